"""What a game tells a newcomer: its page of how to play, and the tips of a first match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from emptychair.drawing.palette import OCHRE, PANEL_WIDTH, PARCHMENT, SMALL
from emptychair.drawing.svg import Content, Svg, at, markup, rect, text
from emptychair.engine.game import Game, core_of, ruleset_of
from emptychair.engine.view import Panel
from emptychair.inputs.fields import Json

_LINE = 14


@dataclass(frozen=True)
class Tip:
    """A sentence or two, which a browser shows once for each title."""

    title: str
    text: str
    rule: str
    """The id of the rule that it puts in short."""
    of_printed: bool = False
    """Whether it says how the game's own automa picks, which a user's design need not follow."""


@dataclass(frozen=True)
class Section:
    """A part of the page of how to play. A picture's title is what a screen reader says of it."""

    title: str
    picture: Panel
    paragraphs: Sequence[str]


def line_up(title: str, *things: tuple[Content, str], scale: float = 1) -> Panel:
    """A row of things, each drawn about the origin within 56 units, above its caption. `|` breaks a caption's line."""
    height = 78 + _LINE * max(caption.count("|") + 1 for _, caption in things)
    drawn = [
        at(
            4 + (PANEL_WIDTH - 8) * (place + 0.5) / len(things),
            38,
            at(0, 0, thing, scale=scale),
            [text(0, 41 + _LINE * row, line, SMALL + 1) for row, line in enumerate(caption.split("|"))],
        )
        for place, (thing, caption) in enumerate(things)
    ]
    ground = rect(0.5, 0.5, PANEL_WIDTH - 1, height - 1, PARCHMENT, 10, stroke=OCHRE)
    return Panel("line-up", title, PANEL_WIDTH, height, markup(ground, drawn))


def pictured(title: str, game: Game, position: Json, panel: str) -> Panel:
    """One panel of the table in a position, as a match would show it."""
    panels = ruleset_of(game).panels(core_of(game.state_from(position)))
    return replace(next(each for each in panels if each.id == panel), title=title)


def cropped(panel: Panel, left: float, top: float, width: float, height: float) -> Panel:
    return replace(panel, width=width, height=height, body=at(-left, -top, Svg(panel.body)))
