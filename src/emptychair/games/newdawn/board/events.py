"""The event dial, the direction marker, and what lies beside the map."""

import functools
import math

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import mat
from emptychair.drawing.spots import box_outline, piece, round_outline, spot
from emptychair.drawing.svg import Point, Svg, at, circle, markup, path, stroke, text
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.lettering import fitted
from emptychair.games.newdawn.board.art.stamps import inked
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit import hexes

_HEIGHT = 148
_RADIUS = 45
# In the order of `notation.EVENTS`.
_CAPTIONS = ("nothing", "barbarians move", "cities trade", "barbarians return")


def _rim(share: float, radius: float) -> Point:
    """A point so far round the dial, clockwise from the top."""
    return round(radius * math.sin(math.tau * share), 1), round(-radius * math.cos(math.tau * share), 1)


def _sign(event: int) -> Svg | None:
    if event == cards.MOVE_EVENT:
        return at(0, 2, figures.barbarian(""), scale=0.62)
    if event == cards.SPAWN_EVENT:
        return at(0, 1, figures.camp(""), scale=1.2)
    return at(0, 0, figures.trade(), scale=1.3) if event == cards.TRADE_EVENT else None


@functools.lru_cache(maxsize=64)
def dial(events: tuple[int, ...], now: int) -> Svg:
    count, sections = len(events), []
    for index, event in enumerate(events):
        (x, y), (end_x, end_y) = (_rim((index + half) / count, _RADIUS) for half in (-0.5, 0.5))
        wedge = f"M0 0L{x:g} {y:g}A{_RADIUS} {_RADIUS} 0 0 1 {end_x:g} {end_y:g}Z"
        sections.append(path(wedge, p.SHALLOWS if index == now else p.PAPER, stroke=p.OCHRE))
        sections.append(at(*_rim(index / count, 30), _sign(event)))
    hand = at(0, 0, inked(("M-5 2 0-19 5 2a5 5 0 0 1-10 0Z", p.RED)), turn=360 * now / count)
    coming = [events[(now + ahead) % count] for ahead in range(1, count + 1)]
    about = (
        f"The dial turns as each round begins. Next round: {words.EVENT_TEXTS[coming[0]]} "
        f"In the rounds after that: {', '.join(_CAPTIONS[event] for event in coming[1:])}."
    )
    face = circle(0, 0, _RADIUS + 2, p.DARK_WOOD), sections, hand
    caption = fitted(-48, 58, f"Next round: {_CAPTIONS[coming[0]]}", 200, anchor="start", bold=True)
    return spot(ids.EVENT_DIAL_ID, "Event dial", round_outline(_RADIUS + 2), face, caption, about=about, x=58, y=80)


@functools.cache
def _marker() -> Svg:
    ways = [terrain.centre(*direction) for direction in hexes.DIRECTIONS]
    spokes = stroke("".join(f"M0 0 {x * 0.6:g} {y * 0.6:g}" for x, y in ways), p.SOFT_INK, 2)
    dice = [at(x * 0.66, y * 0.66, figures.roll(face, 0, 1), scale=1.25) for face, (x, y) in enumerate(ways, 1)]
    hub = at(0, 0, path(terrain.HEX, p.PAPER, stroke=p.OCHRE, stroke_width=2), figures.barbarian(""), scale=0.62)
    faces = ", ".join(f"{face} {name}" for face, name in enumerate(hexes.DIRECTION_NAMES, 1))
    about = f"One die moves every barbarian: {faces}. They cross water, and turn back at the map’s edge."
    return spot(ids.DIRECTIONS, "Direction marker", round_outline(_RADIUS), spokes, hub, dice, about=about, x=162, y=78)


@functools.lru_cache(maxsize=256)
def _supply(counts: tuple[int, ...]) -> Svg:
    piles = [
        at((kind - 1.5) * 34, 8, at(-7, 0, figures.resource(name), scale=0.8), text(9, 0, count, p.BODY, bold=True))
        for kind, (name, count) in enumerate(zip(notation.RESOURCES, counts, strict=True))
    ]
    about = f"{join_words(f'{count} {name}' for name, count in zip(notation.RESOURCES, counts, strict=True))}."
    caption = text(0, -13, "Supply", p.SMALL, p.SOFT_INK)
    return spot(ids.SUPPLY, "Supply of resources", box_outline(138, 46), caption, piles, about=about, x=285, y=57)


@functools.lru_cache(maxsize=256)
def _beaten(letters: tuple[str, ...]) -> Svg:
    gap = min(28, 104 / max(1, len(letters) - 1))
    waiting = [
        at(
            (order - (len(letters) - 1) / 2) * gap,
            12,
            piece(f"barbarian-{letter}", "off", figures.barbarian(letter)),
            scale=0.85,
        )
        for order, letter in enumerate(letters)
    ]
    caption = text(0, -19, "Beaten barbarians", p.SMALL, p.SOFT_INK)
    about = f"{join_words(letters) or 'None'}. Each returns at the next spawn event, if its home is empty."
    shown = waiting or text(0, 6, "none", p.SMALL, p.SOFT_INK)
    return spot(ids.CAMP, "Beaten barbarians", box_outline(138, 56), caption, shown, about=about, x=285, y=112)


def events_panel(state: DawnState) -> Panel:
    events, homes = tuple(state.setup.events), state.board.homes
    beaten = (
        letter for index, letter in enumerate(notation.LETTERS) if state.barbarians[index] == NONE != homes[index]
    )
    order = f"{notation.SEAT_NAMES[state.first]} plays first" if state.victory_cards else "setting up"
    body = markup(
        mat(_HEIGHT, f"Round {state.round}"),
        text(p.PANEL_WIDTH - 12, 15, order, p.SMALL, p.SOFT_INK, "end"),
        dial(events, (state.round - 1) % len(events)),
        _marker(),
        _supply(tuple(state.supply)),
        _beaten(tuple(beaten)),
    )
    return Panel("events", "Events", p.PANEL_WIDTH, _HEIGHT, body)
