"""The four wonder decks."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, card, mat
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.bits import members
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures
from emptychair.games.newdawn.board.art.lettering import title
from emptychair.games.newdawn.board.art.monuments import monument
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, industry
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings
from emptychair.kit.wording import count_of, sentence

_WIDTH, _HEIGHT = 83, 128
_PANEL_HEIGHT = _HEIGHT + 46


def _face(setup: Setup, wonder: int) -> Svg:
    name = notation.WONDERS[wonder]
    kinds = [notation.RESOURCES[kind] for kind in members(setup.accepts[wonder])]
    gap = 40 / max(2, len(kinds))
    return markup(
        at(0, -20, piece(f"wonder-{wonder}", "deck", monument(name))),
        title(0, 12, name, _WIDTH - 5),
        text(0, 31, readings.era_of(wonder), p.SMALL, p.SOFT_INK),
        at(-25, 50, badge(setup.costs[wonder], p.WOOD, 11)),
        [at(5 + gap * order, 50, figures.resource(kind), scale=0.85) for order, kind in enumerate(kinds)],
    )


@functools.lru_cache(maxsize=512)
def _deck(setup: Setup, deck: int, wonder: int, below: int, costs: tuple[int, ...]) -> Svg:
    type = notation.DECKS[deck]
    colour, left = figures.TYPE_COLOURS[type], f"{count_of(below, 'card')} face down."
    backs = [
        rect(-_WIDTH / 2, -_HEIGHT / 2 + 1.5 * depth, _WIDTH, _HEIGHT, colour, 6, stroke=p.INK, stroke_width=0.6)
        for depth in range(below, 0, -1)
    ]
    if wonder == NONE:
        name, about = f"The {type} wonders", left if below else "All have been built."
        face = at(0, 8, figures.seal(type), scale=2) if below else text(0, 8, "none left", p.SMALL, p.SOFT_INK)
    else:
        name, face, printed = notation.WONDERS[wonder], _face(setup, wonder), setup.costs[wonder]
        cheaper = "".join(
            f" ({cost} for {seat})" for seat, cost in zip(notation.SEAT_NAMES, costs, strict=False) if cost != printed
        )
        price = f"It costs {printed} production{cheaper}; each {readings.accepted(setup, wonder)} gives 2."
        about = f"{readings.wonder(setup, wonder)} {price} {left}"
    x, y = p.PANEL_WIDTH / 2 + (deck - 1.5) * (_WIDTH + 4), 34 + _HEIGHT / 2
    top = card(_WIDTH, _HEIGHT, colour, sentence(type), face)
    return spot(ids.deck_id(deck), name, box_outline(_WIDTH, _HEIGHT), backs, top, about=about, x=x, y=y)


def wonders_panel(state: DawnState) -> Panel:
    decks = []
    for deck in range(cards.DECKS):
        wonder = state.face_up[deck]
        costs = tuple(industry.cost(state, seat, wonder) for seat in range(state.seats) if wonder != NONE)
        decks.append(_deck(state.setup, deck, wonder, industry.deck_left(state, deck), costs))
    return Panel("wonders", "Wonders", p.PANEL_WIDTH, _PANEL_HEIGHT, markup(mat(_PANEL_HEIGHT, "Wonders"), decks))
