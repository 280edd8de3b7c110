"""A seat's focus row and tech dial."""

import functools
from typing import NamedTuple

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Svg, at, group, markup, path, rect, stroke, tag, text
from emptychair.engine.bits import members
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.lettering import LINE, fitted, title
from emptychair.games.newdawn.board.spaces import GROUND_LETTERS, LANDMARKS
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, turn
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, readings, words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of

ROW_HEIGHT = 152
DIAL_HEIGHT = 44
_WIDTH, _HEIGHT, _PITCH = 67, 126, 70
_ROOM = _WIDTH - 5
_TOP = -ROW_HEIGHT / 2

# Three short lines for each card, in the order of `notation.CARDS`.
_GISTS = (
    *(f"{{tokens}}|by cities|{more}" for more in ("", "+ shift 1", "+ 1 more", "+ convert")),
    *(f"tech +{{slot}}|{more}" for more in ("", "+ 1 trade", "+ resource", "+ strike|in slot 5")),
    *(f"{{caravans}}|{{reach}} steps|{more}" for more in ("", "+ rout", "+ swap", "+ a card")),
    *["wonder {production}|or city at|range {reach}"] * cards.LEVELS,
    *(f"{{attacks}}|range {{reach}}{{bonus}}|{join} reinforce" for join in ("or", "or", "+", "+")),
)
_AUTOMA_GISTS = (
    *(f"{{tokens}}|by cities|{more}" for more in ("", "", "+ 1 more", "+ weaken")),
    *(f"tech +5|{more}" for more in ("", "+ 1 trade", "+ upgrade", "+ raze")),
    *(f"{{caravans}}|{{reach}} steps|{more}" for more in ("", "+ rout", "+ resource", "+ a card")),
    *["wonder {production}|and city at|range {reach}"] * cards.LEVELS,
    *["{attacks}|range {reach}{bonus}|+ reinforce"] * cards.LEVELS,
)


class _Slot(NamedTuple):
    card: int
    automa: bool
    strength: int
    trade: int
    natural: int
    conquests: tuple[int, ...]
    caravans: tuple[int, ...]
    resolving: bool


def _gist(setup: Setup, slot: _Slot) -> list[str]:
    card = setup.cards[slot.card + cards.FOCUS_CARDS * slot.automa]
    said = (_AUTOMA_GISTS if slot.automa else _GISTS)[slot.card].format(
        tokens=count_of(card.tokens, "token"),
        caravans=count_of(card.caravans, "caravan"),
        attacks=count_of(card.attacks, "attack"),
        reach=card.reach,
        bonus=f" +{card.bonus}" if card.bonus else "",
        slot=slot.strength,
        production=card.production if slot.automa or slot.strength == cards.SLOTS else slot.strength,
    )
    return [line for line in said.split("|") if line]


@functools.cache
def _blank(type: str) -> Svg:
    """A card of a type, from its top edge down."""
    colour, left = figures.TYPE_COLOURS[type], -_WIDTH / 2
    return markup(
        rect(left, 0, _WIDTH, _HEIGHT, p.PAPER, 6),
        path(f"M{left} 38V6q0-6 6-6h{_WIDTH - 12}q6 0 6 6V38Z", colour),
        at(-15, 13, figures.sign(type)),
        fitted(0, 31, type.capitalize(), _ROOM, fill=p.ink_on(colour), bold=True),
        rect(left, 106, _WIDTH, 20, p.blend(colour, p.PAPER, 0.8), 6),
        rect(left, 0, _WIDTH, _HEIGHT, "none", 6, stroke=p.INK),
    )


@functools.cache
def _step(slot: int) -> Svg:
    """The focus bar under a slot: its number, and the hardest terrain that it opens."""
    letter = GROUND_LETTERS[slot]
    bar = rect(-_WIDTH / 2, -11, _WIDTH, 22, p.blend(terrain.GROUNDS[letter], p.PAPER, 0.35), 5, stroke=p.OCHRE)
    return markup(bar, text(-13, 0, slot + 1, p.HEADING, bold=True), at(12, 0, terrain.ground(letter, 0), scale=0.42))


def _about(setup: Setup, index: int, slot: _Slot) -> str:
    type = slot.card // cards.LEVELS
    lines = [effects.card_text(setup, slot.card, slot.automa)]
    if slot.strength != index + 1 and not slot.automa:
        lines.append(f"It resolves as if in slot {slot.strength}.")
    lines.append(f"It holds {slot.trade} trade of at most {cards.MOST_TRADE}. {words.TRADE_TEXTS[type]}")
    extras = [notation.POWERS[power] for power in slot.conquests]
    extras += [notation.NATURALS[slot.natural]] if slot.natural != NONE else []
    if extras:
        lines.append(f"{join_words(extras)} can be spent as trade here, once a turn.")
    if slot.caravans:
        lines.append(f"Waiting on it: {count_of(len(slot.caravans), 'caravan')}.")
    return "\n".join(lines)


@functools.lru_cache(maxsize=2048)
def _slot_spot(setup: Setup, seat: int, index: int, slot: _Slot) -> Svg:
    id, (type_number, level) = ids.slot_id(seat, index), divmod(slot.card, cards.LEVELS)
    type = notation.TYPES[type_number]
    name = "Automated" if slot.automa else notation.CARDS[slot.card]
    lying = [figures.trade()] * slot.trade + [at(0, 0, figures.city_state(type), scale=0.5) for _ in slot.conquests]
    if slot.natural != NONE:
        lying.append(at(0, 0, terrain.landmark(LANDMARKS[slot.natural]), scale=0.6))
    lying += [at(0, 0, piece(f"caravan-{seat}-{one}", id, figures.caravan(seat)), scale=0.8) for one in slot.caravans]
    gap = min(19, 48 / max(1, len(lying) - 1))
    face = (
        _blank(type),
        text(14, 13, notation.LEVELS[level], p.HEADING, p.ink_on(figures.TYPE_COLOURS[type]), bold=True),
        title(0, 52, name, _ROOM),
        [fitted(0, 73 + LINE * row, line, _ROOM) for row, line in enumerate(_gist(setup, slot))],
    )
    tokens = [at((order - (len(lying) - 1) / 2) * gap, 116, thing) for order, thing in enumerate(lying)]
    glow = rect(-_PITCH / 2 - 1, _TOP - 3, _PITCH + 2, ROW_HEIGHT + 6, p.INK, 8) if slot.resolving else None
    card = at(0, _TOP, piece(f"focus-{seat}-{type}", id, face), tokens)
    heading = f"Slot {index + 1}: {notation.CARD_CODES[slot.card]}" + ("" if slot.automa else f", {name}")
    outline, x = box_outline(_WIDTH, ROW_HEIGHT), p.PANEL_WIDTH / 2 + (index - 2) * _PITCH
    step = at(0, -_TOP - 12, _step(index))
    return spot(id, heading, outline, glow, card, step, about=_about(setup, index, slot), x=x, y=-_TOP)


def row(state: DawnState, seat: int) -> Svg:
    """The five cards, drawn from the top left corner of the row."""
    setup, player, depot = state.setup, state.players[seat], readings.economy_slot(state, seat)
    waiting = tuple(index for index, place in enumerate(player.caravans) if place == ON_CARD)
    conquests, spots = members(player.conquests), []
    for index in range(cards.SLOTS):
        resolving = seat == state.turn and state.card != NONE and state.slot == index
        slot = _Slot(
            player.card(index),
            player.automa,
            state.strength if resolving else turn.strength(state, seat, index),
            player.trade(index),
            player.natural(index),
            tuple(power for power in conquests if setup.envoy_types[power] == player.type(index)),
            waiting if index == depot else (),
            resolving,
        )
        spots.append(_slot_spot(setup, seat, index, slot))
    return markup(spots)


def _along(step: int) -> float:
    return round(-128 + 11.8 * step, 1)


@functools.lru_cache(maxsize=512)
def dial(setup: Setup, seat: int, step: int) -> Svg:
    """The tech dial, unrolled into a track."""
    marks = [(mark, notation.LEVELS[level]) for mark, level in enumerate(setup.marks) if level]
    colour, start = figures.TYPE_COLOURS["science"], _along(0)
    ticks = "".join(f"M{_along(tick):g} -3v6" for tick in range(cards.LAST_TECH + 1))
    numerals = [
        (tag("text", level, x=_along(mark), y=-11, font_weight=700), tag("text", str(mark), x=_along(mark), y=20))
        for mark, level in marks
    ]
    track = (
        at(-158, -5, figures.seal("science")),
        text(-158, 14, "Tech", p.SMALL),
        stroke(f"M{start} 0H{_along(cards.LAST_TECH)}", p.PAPER, 10),
        stroke(f"M{start} 0H{_along(step)}", p.SHALLOWS, 10),
        stroke(ticks, p.SOFT_INK, 0.8),
        stroke("".join(f"M{_along(mark):g} -7v14" for mark, _ in marks), colour, 3),
        group(numerals, font_size=p.SMALL, text_anchor="middle", fill=p.INK),
        at(_along(step), 0, piece(f"tech-{seat}", str(step), badge(step, figures.COLOURS[seat]))),
    )
    gifts = "; ".join(f"{mark} gives a level-{level} card" for mark, level in marks)
    about = f"Reaching {gifts}. The step after {cards.LAST_TECH} is {cards.TECH_AFTER_LAST}."
    outline = box_outline(p.PANEL_WIDTH - 12, DIAL_HEIGHT)
    return spot(ids.dial_id(seat), f"Tech dial: {step}", outline, track, about=about, x=p.PANEL_WIDTH / 2, y=22)
