"""Shapes that are defined once in a picture and stamped wherever they are needed, which keeps a large map small."""

import functools
import re
from collections.abc import Callable
from typing import ParamSpec, cast

from emptychair.drawing.palette import INK
from emptychair.drawing.svg import Svg, group, path, tag

Arguments = ParamSpec("Arguments")

_SHAPES: dict[str, Svg] = {}
_STAMPED = re.compile(r'href="#(_[^"]+)"')


def stamp(draw: Callable[Arguments, Svg]) -> Callable[Arguments, Svg]:
    """Makes a drawing function return a reference to its shape. Its arguments are numbers or single words.

    The shape must hold no text, since the page sizes each piece of text where it stands.
    """

    def stamped(*arguments: Arguments.args, **named: Arguments.kwargs) -> Svg:
        id = "_".join(["", draw.__name__.strip("_"), *map(str, (*arguments, *named.values()))])
        _SHAPES[id] = group(draw(*arguments, **named), id=id)
        return tag("use", href=f"#{id}")

    return cast(Callable[Arguments, Svg], functools.cache(functools.wraps(draw)(stamped)))


def definitions(*bodies: str, id: str = "stamps") -> Svg:
    """The shapes that these bodies stamp, and those that the shapes stamp in turn."""
    needed: set[str] = set()
    found = set(_STAMPED.findall("".join(bodies)))
    while found:
        needed |= found
        found = set(_STAMPED.findall("".join(_SHAPES[id] for id in found))) - needed
    return tag("defs", [_SHAPES[name] for name in sorted(needed)], id=id)


def inked(*shapes: tuple[str, str], width: float = 1) -> Svg:
    """Shapes, each a path and its fill, with a dark edge."""
    paths = [path(commands, fill) for commands, fill in shapes]
    return group(paths, stroke=INK, stroke_width=width, stroke_linejoin="round", stroke_linecap="round")


def disc(x: float, y: float, radius: float) -> str:
    """A circle, as the commands of a path."""
    return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 0 0-.01Z"
