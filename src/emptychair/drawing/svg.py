"""A small SVG builder. Plain strings are escaped; only `Svg` is markup.

Attributes are keywords, with `_` for `-`. Pictures use no `style` and no script, so that the page can forbid both.
"""

import functools
from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeAlias

from emptychair.drawing.palette import BODY, INK


class Svg(str):
    """Finished markup."""


Content: TypeAlias = "str | Iterable[Content] | None"
Value: TypeAlias = str | float | None
Point: TypeAlias = tuple[float, float]


def markup(*contents: Content) -> Svg:
    """Joins markup, text and lists of either. None is left out."""
    parts: list[str] = []
    for content in contents:
        if isinstance(content, Svg):
            parts.append(content)
        elif isinstance(content, str):
            parts.append(escape(content, quote=False))
        elif content is not None:
            parts.append(markup(*content))
    return Svg("".join(parts))


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


@functools.lru_cache(maxsize=8192, typed=True)
def _attribute(name: str, value: Value) -> str:
    if value is None:
        return ""
    # XML would read a bare line break in an attribute as a space.
    written = escape(value).replace("\n", "&#10;") if isinstance(value, str) else _number(value)
    return f' {name.rstrip("_").replace("_", "-")}="{written}"'


def tag(name: str, /, *contents: Content, **attributes: Value) -> Svg:
    start = name + "".join([_attribute(key, value) for key, value in attributes.items()])
    return Svg(f"<{start}>{markup(*contents)}</{name}>" if contents else f"<{start}/>")


def group(*contents: Content, **attributes: Value) -> Svg:
    return tag("g", *contents, **attributes)


def at(x: float, y: float, *contents: Content, scale: float = 1, turn: float = 0, **attributes: Value) -> Svg:
    """Contents drawn about the origin, moved to a place."""
    transform = f"translate({_number(x)} {_number(y)})"
    transform += f" rotate({_number(turn)})" if turn else ""
    transform += f" scale({scale:.3g})" if scale != 1 else ""
    return group(*contents, transform=transform, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **more: Value) -> Svg:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius or None, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str, **more: Value) -> Svg:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def ellipse(x: float, y: float, across: float, down: float, fill: str, **more: Value) -> Svg:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **more)


def path(commands: str, fill: str, **more: Value) -> Svg:
    return tag("path", d=commands, fill=fill, **more)


def outlined(commands: str, fill: str, width: float = 1.2) -> Svg:
    """A filled shape with a line of ink round it."""
    return path(commands, fill, stroke=INK, stroke_width=width, stroke_linejoin="round")


def stroke(commands: str, colour: str, width: float = 1, **more: Value) -> Svg:
    """An open line with round ends."""
    round_ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(commands, "none", stroke=colour, stroke_width=width, **(round_ends | more))


def through(points: Sequence[Point], closed: bool = False) -> str:
    """The commands of a path through these points."""
    return "M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in points) + ("Z" if closed else "")


def text(
    x: float,
    y: float,
    words: object,
    size: float = BODY,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
    **more: Value,
) -> Svg:
    """One line, centred on `y`."""
    weight = 700 if bold else None
    baseline = y + size * 0.35
    return tag(
        "text",
        str(words),
        x=x,
        y=baseline,
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        font_weight=weight,
        **more,
    )
