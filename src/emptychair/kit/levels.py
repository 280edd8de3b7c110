"""An automa's levels: the game's own, and those that a data file adds after them."""

from collections.abc import Iterable

from emptychair.engine.options import MOST_LEVELS
from emptychair.inputs.errors import one_of
from emptychair.inputs.fields import Field


def _how_to_add(key: str) -> str:
    return f" A data file can add a level, as {key}; `tune --vary {key}` writes one, starting from a level that exists."


def read_levels(table: Field, own: int, played: Iterable[Field]) -> list[Field]:
    """Each level's part of the data, in order. `played` are the options that name a level, which must be there."""
    levels = table.record(str(level) for level in range(1, MOST_LEVELS + 1))
    count = max([own, *(int(level) for level, field in levels.items() if field.given)])
    found = list(levels.values())[:count]
    if gaps := [level for level, field in enumerate(found, 1) if level > own and not field.given]:
        found[-1].fail(f"skips a level; call it {table.where}.{gaps[0]}.")
    for option in played:
        if option.given and option.value > count:
            option.reject(one_of(range(1, count + 1)), _how_to_add(f"{table.where}.{count + 1}"))
    return found
