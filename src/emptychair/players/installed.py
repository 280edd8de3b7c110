"""The players that other packages offer through an entry point. Their names begin with @, and name no code."""

import functools
import re
from typing import TYPE_CHECKING

from emptychair.inputs.fields import show

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "emptychair.players"
NAME = re.compile(r"@[a-z0-9][a-z0-9._-]{0,29}")


@functools.cache
def entry_points() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points

    named = {f"@{entry.name.lower()}": entry for entry in entry_points(group=GROUP)}
    return {name: entry for name, entry in sorted(named.items()) if NAME.fullmatch(name)}


def label(name: str) -> str:
    """`@deep-thought` is "Deep thought"."""
    return re.sub("[._-]+", " ", name.removeprefix("@")).capitalize()


def why_missing(name: str) -> str:
    """Nothing for any other player."""
    if not NAME.fullmatch(name) or name in entry_points():
        return ""
    return f"The player {show(label(name))} comes from a package that is not installed here."
