"""The types that a game's state may have: how each is read from a position, and turned into numbers."""

import copy
import dataclasses
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from emptychair.inputs.errors import one_of
from emptychair.inputs.fields import Field, show

_Item = TypeVar("_Item")
_PER_SEAT = "one for each seat"
PerSeat: TypeAlias = Annotated[list[_Item], _PER_SEAT]

_LARGEST = 10**9
_LONGEST_TEXT = 1000
_SCALARS = (int, str, bool, float, type(None))
ALLOWED = "int, bool, float, str, Literal, X | None, PerSeat, list, tuple, dict with str keys, or a dataclass of these"


@dataclasses.dataclass(frozen=True)
class Shape:
    read: Callable[[Field], Any]
    numbers: Callable[[Any], list[float]]
    """Different values give different numbers, and neither's are the start of the other's."""
    is_fixed: bool = False
    """Whether every value gives the same count of numbers."""
    per_seat: bool = False


def _joined(lists: Iterable[list[float]]) -> list[float]:
    return [number for numbers in lists for number in numbers]


def _read_text(field: Field) -> str:
    field.text(_LONGEST_TEXT)
    return str(field.value)


def _number(read: Callable[[Field], float]) -> Shape:
    return Shape(read, lambda value: [value], is_fixed=True)


_TEXT = Shape(_read_text, lambda text: [len(text), *map(ord, text)])
_SIMPLE: dict[object, Shape] = {
    bool: _number(Field.flag),
    int: _number(lambda field: field.integer(-_LARGEST, _LARGEST)),
    float: _number(lambda field: field.number(-_LARGEST, _LARGEST)),
    str: _TEXT,
}


def _literal(values: tuple[Any, ...]) -> Shape:
    def read(field: Field) -> Any:
        if any(type(value) is type(field.value) and value == field.value for value in values):
            return field.value
        if all(isinstance(value, str) for value in values):
            return values[field.choice(values)]
        return field.reject(one_of([show(value) for value in values]))

    return Shape(read, lambda found: [value == found for value in values], is_fixed=True)


def _optional(shape: Shape) -> Shape:
    return Shape(
        lambda field: shape.read(field) if field.given else None,
        lambda value: [0] if value is None else [1, *shape.numbers(value)],
    )


def _items(field: Field) -> list[Field]:
    return field.items() if field.given else field.reject("a list")


def _sequence(kind: type, shape: Shape) -> Shape:
    return Shape(
        lambda field: kind(map(shape.read, _items(field))),
        lambda values: [len(values), *_joined(map(shape.numbers, values))],
    )


def _row(kind: type, shapes: list[Shape], why: str = "") -> Shape:
    def read(field: Field) -> Any:
        return kind(shape.read(item) for shape, item in zip(shapes, field.items(len(shapes), why=why), strict=True))

    def numbers(values: Iterable[Any]) -> list[float]:
        return _joined(shape.numbers(value) for shape, value in zip(shapes, values, strict=True))

    return Shape(read, numbers, all(shape.is_fixed for shape in shapes), per_seat=why == _PER_SEAT)


def _table(shape: Shape) -> Shape:
    return Shape(
        lambda field: {key: shape.read(item) for key, item in field.pairs()},
        lambda table: [len(table), *_joined(_TEXT.numbers(key) + shape.numbers(table[key]) for key in sorted(table))],
    )


def _record(kind: type, seats: int) -> Shape:
    hints = typing.get_type_hints(kind, include_extras=True)
    shapes = {field.name: shape_of(hints[field.name], seats) for field in dataclasses.fields(kind)}
    return Shape(
        lambda field: kind(**{key: shapes[key].read(item) for key, item in field.record(shapes).items()}),
        lambda value: _joined(shape.numbers(getattr(value, key)) for key, shape in shapes.items()),
        all(shape.is_fixed for shape in shapes.values()),
    )


def shape_of(hint: Any, seats: int) -> Shape:
    """Raises `TypeError` for a type that a position cannot hold."""
    origin, inner = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        if _PER_SEAT in inner[1:]:
            return _row(list, [shape_of(typing.get_args(inner[0])[0], seats)] * seats, _PER_SEAT)
        return shape_of(inner[0], seats)
    if origin is Literal:
        return _literal(inner)
    if origin in (typing.Union, types.UnionType) and len(inner) == 2 and type(None) in inner:
        return _optional(shape_of(inner[inner[0] is type(None)], seats))
    if origin is list or (origin is tuple and inner[1:] == (...,)):
        return _sequence(origin, shape_of(inner[0], seats))
    if origin is tuple:
        return _row(tuple, [shape_of(each, seats) for each in inner])
    if origin is dict and inner[0] is str:
        return _table(shape_of(inner[1], seats))
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _record(hint, seats)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    raise TypeError(hint)


def copied(value: Any) -> Any:
    """As `copy.deepcopy` for these types, and much faster."""
    kind = type(value)
    if kind is list or kind is tuple:
        items = [item if type(item) in _SCALARS else copied(item) for item in value]
        return items if kind is list else tuple(items)
    if kind is dict:
        return {key: copied(item) for key, item in value.items()}
    if kind in _SCALARS:
        return value
    if not dataclasses.is_dataclass(value):
        return copy.deepcopy(value)
    twin = copy.copy(value)
    for field in dataclasses.fields(value):
        object.__setattr__(twin, field.name, copied(getattr(value, field.name)))
    return twin


def plain(value: Any) -> Any:
    """A copy as JSON data."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return value


def read_like(model: Any, field: Field) -> Any:
    """A corrected component, which must have the keys and the types of the built-in one."""
    if isinstance(model, dict):
        return types.MappingProxyType({key: read_like(model[key], item) for key, item in field.record(model).items()})
    if isinstance(model, list):
        models = model or [None]
        return tuple(read_like(models[min(at, len(models) - 1)], item) for at, item in enumerate(_items(field)))
    return _SIMPLE[type(model)].read(field) if type(model) in _SIMPLE else field.value
