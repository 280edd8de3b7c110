"""What a game shows: pictures, and which of their elements each action belongs to.

The page knows no rules. docs/architecture.md says how it reads these pictures.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

SVG_ATTRIBUTES = 'xmlns="http://www.w3.org/2000/svg" font-family="system-ui, sans-serif"'
ICON_SIZE = 56
_GAP = 12


@dataclass(frozen=True)
class Panel:
    """One picture of the table. Element ids are unique across all the panels of a game."""

    id: str
    title: str
    width: float
    height: float
    body: str
    """SVG markup, without the outer element."""
    role: Literal["board", "status", "shared", "seat"] = "shared"
    """A game has one `board`. The others are `drawing.palette.PANEL_WIDTH` wide, to be read on a phone.

    A `status` is a low strip that stays next to the board, whatever part of the board is in view.
    """
    seat: int | None = None
    zooms: bool = False

    def svg(self, placement: str = "") -> str:
        return f'<svg {SVG_ATTRIBUTES} viewBox="0 0 {self.width:g} {self.height:g}"{placement}>{self.body}</svg>'


@dataclass(frozen=True)
class Offer:
    """How a person plays one legal action."""

    label: str
    taps: Sequence[Sequence[str]] = ()
    """The ways to play it on the picture: each is the ids to tap, in order. With none it is a button.

    Where several actions share their taps, the page asks which is meant, by their labels.
    """
    detail: str = ""
    """What to show before it is played, such as the odds of an attack. The page then asks to confirm."""


@dataclass(frozen=True)
class Shortcut:
    """A button that plays several of one seat's actions in a row, such as a suggested harvest."""

    label: str
    actions: Sequence[str]


@dataclass(frozen=True)
class Token:
    """One button of the pad on which a draw or a roll is entered. It is dimmed unless its action is legal."""

    name: str
    label: str
    icon: str = ""
    """SVG markup, drawn about the origin within `ICON_SIZE`."""
    caption: str = ""
    """A word or two beneath the icon."""


@dataclass(frozen=True)
class Blank:
    """One line of a form. The person picks one of `choices`: an action's name, and its label."""

    label: str
    choices: Sequence[tuple[str, str]]
    default: int = 0
    stock: str = ""
    """Lines with the same stock count pieces of one kind, so together they may not pass the highest choice."""


@dataclass(frozen=True)
class Prompt:
    """What is asked of whoever is to move."""

    text: str
    """What to do, with no subject: "place a meeple or unload a boat". Or a whole question, with its mark."""
    refusals: Mapping[str, str] = field(default_factory=dict)
    """For the id of an element that plays nothing now, why not.

    After a first tap, the key "FIRST SECOND" (two ids with a space between) is looked up before the id alone.
    """
    shortcuts: Sequence[Shortcut] = ()
    form: Sequence[Blank] = ()
    """The next few steps, asked all at once and played in order, as when final scores are entered."""
    note: str = ""
    """Small print beneath the text."""
    marks: Sequence[str] = ()
    """The ids of the elements that it speaks of, which the page marks and keeps in view."""


@dataclass(frozen=True)
class Layer:
    """The elements with `data-layer` set to this id, which a person can show and hide."""

    id: str
    label: str
    shown: bool = False


def icon_svg(body: str) -> str:
    """An icon as a picture of its own, or nothing if it has no body."""
    corner = -ICON_SIZE // 2
    return body and f'<svg {SVG_ATTRIBUTES} viewBox="{corner} {corner} {ICON_SIZE} {ICON_SIZE}">{body}</svg>'


def compose(title: str, panels: Sequence[Panel]) -> str:
    """All the panels as one self-contained picture: the board, then the others in columns beside it."""
    board = next(panel for panel in panels if panel.role == "board")
    others = [panel for panel in panels if panel is not board]
    scale = 640 / max(board.width, board.height)
    placed = [(board, 0.0, 0.0, scale)]
    column_height = max([board.height * scale, *(panel.height for panel in others)]) * 1.15
    width, height = board.width * scale, board.height * scale
    left, top = width + _GAP, 0.0
    for panel in others:
        if top + panel.height > column_height:
            left, top = width + _GAP, 0.0
        placed.append((panel, left, top, 1))
        width, height = max(width, left + panel.width), max(height, top + panel.height)
        top += panel.height + _GAP
    body = "".join(
        panel.svg(f' x="{x:g}" y="{y:g}" width="{panel.width * size:g}" height="{panel.height * size:g}"')
        for panel, x, y, size in placed
    )
    frame = f'viewBox="0 0 {width:g} {height:g}" width="{width:g}" height="{height:g}"'
    return f'<svg {SVG_ATTRIBUTES} {frame} role="img"><title>{escape(title)}</title>{body}</svg>'
