"""`load(MyRules)`: a game with no entry point, whose class may exist only in a notebook or a script.

The program passes a game about by its name. This game's name therefore carries its rules, to other processes too,
and a game keeps the class that it was loaded from. A name that is read from a file is only text, and means the class
that was last loaded under it.
"""

import dataclasses
import functools
import hashlib
import inspect
import io
import pickle
import sys
import types
import typing
import uuid
import weakref
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

import cloudpickle

from emptychair.authoring._rules import Rules
from emptychair.authoring._ruleset import AuthoredRuleset, ruleset_for
from emptychair.engine import catalogue
from emptychair.engine.components import built_in
from emptychair.engine.rulebook import read_rulebook
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError

_LOADED_HERE: "weakref.WeakValueDictionary[str, type[AuthoredRuleset]]" = weakref.WeakValueDictionary()
_CACHED = type(functools.cache(len))


class OwnName(str):
    """The name of a game that was loaded from its class."""

    kind: type[AuthoredRuleset]
    token: str
    """Tells this loading from any other, in any process."""

    def _own_ruleset(self) -> type[AuthoredRuleset]:
        return self.kind

    def __deepcopy__(self, memo: object) -> "OwnName":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (str(self), self.token, str(self.kind.folder), _packed(self.kind.RULES))

    def version(self) -> str:
        """A hash of the class's code and values as they are now, with all of its module that they use."""
        parts = _substance(self.kind.RULES, self.kind.RULES.__module__, set())
        return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


def _substance(thing: Any, module: str, seen: set[int]) -> Iterator[str]:
    """Nothing of where it stands in a file or in memory, so that a restarted notebook gives the same."""
    if isinstance(thing, property | staticmethod | classmethod | _CACHED):
        thing = thing.fget if isinstance(thing, property) else thing.__wrapped__
    inner: Any = ()
    if isinstance(thing, str | bytes | int | float | range | None):
        yield repr(thing)
    elif isinstance(thing, set | frozenset):
        yield from sorted("".join(_substance(item, module, seen)) for item in thing)
    elif isinstance(thing, list | tuple):
        inner = [len(thing), *thing]
    elif id(thing) in seen:
        return
    elif isinstance(thing, dict | types.MappingProxyType):
        inner = [part for pair in thing.items() for part in pair]
    elif isinstance(thing, types.CodeType):
        inner = [thing.co_code, thing.co_names, thing.co_consts]
    elif isinstance(thing, types.FunctionType) and thing.__module__ == module:
        used = [thing.__globals__[name] for name in _names(thing.__code__) if name in thing.__globals__]
        held = inspect.getclosurevars(thing).nonlocals
        inner = [thing.__code__, thing.__defaults__, thing.__kwdefaults__, held, used]
    elif isinstance(thing, type) and thing.__module__ == module:
        inner = [thing.__bases__, [pair for pair in vars(thing).items() if not pair[0].startswith("__")]]
    elif dataclasses.is_dataclass(thing) and not isinstance(thing, type):
        inner = [getattr(thing, field.name) for field in dataclasses.fields(thing)]
    elif hasattr(thing, "tolist") and not isinstance(thing, type):
        inner = [thing.tolist()]
    if isinstance(thing, type | types.FunctionType):
        seen.add(id(thing))
    for part in inner:
        yield from _substance(part, module, seen)


def _names(code: types.CodeType) -> list[str]:
    return [*code.co_names, *(name for each in code.co_consts if inspect.iscode(each) for name in _names(each))]


def _cached(function: Any, settings: dict[str, Any]) -> Any:
    return functools.lru_cache(**settings)(function)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Also sends by value a function with `functools.cache`, which cloudpickle would only name."""

    def __init__(self, file: io.BytesIO, module: str) -> None:
        super().__init__(file)
        self.modules = {module, "__main__"}

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, _CACHED) and thing.__module__ in self.modules:
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        return super().reducer_override(thing)


def _annotated(hint: Any, found: dict[type, dict[str, Any]]) -> None:
    """The annotations of the rules and of the dataclasses in their state, with any that are text resolved."""
    is_new = isinstance(hint, type) and hint not in found and not hint.__module__.startswith("emptychair.")
    if is_new and (issubclass(hint, Rules) or dataclasses.is_dataclass(hint)):
        resolved = typing.get_type_hints(hint, include_extras=True)
        found[hint] = {key: resolved[key] for key in inspect.get_annotations(hint)}
        for inner in (*hint.__bases__, *found[hint].values()):
            _annotated(inner, found)
    for inner in typing.get_args(hint):
        _annotated(inner, found)


def _packed(rules: type[Rules]) -> bytes:
    """By value, unless a worker would find the class's module on its path."""
    module, file = sys.modules.get(rules.__module__), io.BytesIO()
    annotations: dict[type, dict[str, Any]] = {}
    hidden = module if module and not PathFinder.find_spec(rules.__module__.partition(".")[0]) else None
    try:
        _annotated(rules, annotations)
        if hidden:
            cloudpickle.register_pickle_by_value(hidden)
        _Packer(file, rules.__module__).dump((rules, annotations))
    except (pickle.PicklingError, TypeError, NameError) as error:
        raise InputError(
            f"{rules.__name__} uses something that cannot be sent to another process ({error}). "
            "Keep that out of the rules, or give workers=1."
        ) from error
    finally:
        if hidden:
            with suppress(ValueError):
                cloudpickle.unregister_pickle_by_value(hidden)
    return file.getvalue()


def _registered(rules: type[Rules], name: str, token: str, folder: Path) -> OwnName:
    own = OwnName(name)
    own.kind, own.token = ruleset_for(rules, own, folder), token
    catalogue.LOADED_CLASSES[name] = own.kind
    return own


@functools.lru_cache(maxsize=8)
def _unpacked(name: str, token: str, folder: str, packed: bytes) -> OwnName:
    rules, annotations = pickle.loads(packed)
    for kind, resolved in annotations.items():
        kind.__annotations__ = resolved
    return _registered(rules, name, token, Path(folder))


def _received(name: str, token: str, folder: str, packed: bytes) -> str:
    """Pickles name this function."""
    kind = _LOADED_HERE.get(token)
    return kind.name if kind else _unpacked(name, token, folder, packed)


def _folder(rules: type[Rules]) -> Path:
    """That of its file; a notebook's is the current one."""
    file = getattr(sys.modules.get(rules.__module__), "__file__", None)
    return Path(file).absolute().parent if file and Path(file).is_file() else Path.cwd()


def load_class(rules: type[Rules]) -> type[Ruleset[Any]]:
    """Reads the class and the files beside it afresh. An installed game's own class is that game."""
    name, installed = rules.__name__.lower(), catalogue.game_names()
    if name in installed:
        with suppress(InputError):
            if getattr(kind := catalogue.ruleset_class(name), "RULES", None) is rules:
                return kind
        name = f"my-{name}"
    built_in.cache_clear()
    read_rulebook.cache_clear()
    try:
        own = _registered(rules, name, uuid.uuid4().hex, _folder(rules))
    except (TypeError, NameError) as error:
        raise InputError(f"{rules.__name__} cannot be loaded. {error}") from error
    _LOADED_HERE[own.token] = own.kind
    return own.kind
