"""A seat's panel: its leader, focus row, tech dial, stock and holdings."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import mat
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.bits import members
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board import focus, ids, tiles
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.lettering import fitted, title
from emptychair.games.newdawn.board.art.monuments import monument
from emptychair.games.newdawn.board.art.portraits import portrait
from emptychair.games.newdawn.board.spaces import LANDMARKS
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, readings, words
from emptychair.kit.wording import sentence

_ROW_TOP = 34
_DIAL_TOP = _ROW_TOP + focus.ROW_HEIGHT + 2
_STOCK_TOP = _DIAL_TOP + focus.DIAL_HEIGHT + 2
_LINE = 46  # of the stock, and of holdings
_CHIP = 114
_CHIPS_ACROSS = 3


@functools.lru_cache(maxsize=256)
def _heading(setup: Setup, seat: int, leader: int, automa: bool) -> Svg:
    emblem = at(p.PANEL_WIDTH - 15, 14.5, figures.emblem(seat), scale=1.3)
    if leader == NONE:
        return emblem
    name, ink = words.leader(leader), p.ink_on(figures.COLOURS[seat])
    face = at(96, 0, portrait(notation.POWERS[leader].lower()), scale=0.72)
    about = effects.power_text(setup, leader) + _unused(setup, leader, automa)
    label = fitted(77, 0, name, 176 if automa else 186, 12, ink, "end", bold=True)
    return markup(
        emblem, spot(ids.holding(leader, seat), name, box_outline(226, 28), face, label, about=about, x=218, y=15)
    )


def _unused(setup: Setup, power: int, automa: bool) -> str:
    return " The Automated Player never uses this." if automa and setup.unused_by_automa >> power & 1 else ""


@functools.lru_cache(maxsize=2048)
def _counter(place: int, id: str, name: str, count: int, picture: Svg, about: str) -> Svg:
    number = text(13, -7, count, p.HEADING if count < 10 else p.BODY, p.INK if count else p.SOFT_INK, bold=True)
    face = at(-10, -7, picture, opacity=None if count else 0.4), number, fitted(0, 13, name, 47)
    heading = f"{sentence(name)}: {count}"
    return spot(id, heading, box_outline(48, 44), face, about=about, x=30 + 50 * place, y=_STOCK_TOP + 22)


@functools.cache
def _pile(seat: int, kind: int, count: int) -> Svg:
    name = notation.RESOURCES[kind]
    return markup(
        [piece(name, f"{seat}-{one}", figures.resource(name)) for one in range(count)] or figures.resource(name)
    )


def _stock(state: DawnState, seat: int) -> list[Svg]:
    player = state.players[seat]
    use = "Each adds 2 production for a wonder that accepts it."
    counters = [
        (ids.resource(seat, kind), name, player.resources[kind], _pile(seat, kind, player.resources[kind]), use)
        for kind, name in enumerate(notation.RESOURCES)
    ]
    lent = functools.reduce(int.__or__, (other.pacts for other in state.players))
    pacts = [pact for pact in range(cards.PACT_KINDS * seat, cards.PACT_KINDS * (seat + 1)) if not lent >> pact & 1]
    texts = "".join(f"\n{readings.pact(pact)}: {readings.pact_text(state.setup, pact)}" for pact in pacts)
    town = at(0, 2, figures.city(seat, False), scale=0.65)
    scroll = at(0, 0, figures.scroll(figures.COLOURS[seat][1:]), scale=0.75)
    counters += [
        (
            ids.stock(seat, "tokens"),
            "tokens",
            state.stock(seat),
            figures.token(seat, False),
            f"In stock. On the map: {player.tokens}.",
        ),
        (
            ids.stock(seat, "cities"),
            "cities",
            cards.CITIES - player.cities,
            town,
            f"In stock. On the map: {player.cities}.",
        ),
        (
            ids.stock(seat, "pacts"),
            "to lend",
            len(pacts),
            scroll,
            f"Diplomacy cards for rivals’ caravans to take.{texts}",
        ),
    ]
    return [_counter(place, *counter) for place, counter in enumerate(counters)]


@functools.lru_cache(maxsize=2048)
def _chip(place: int, id: str, name: str, picture: Svg, about: str, note: str = "") -> Svg:
    down, across = divmod(place, _CHIPS_ACROSS)
    back = rect(-_CHIP / 2, -21, _CHIP, 42, p.PAPER, 6, stroke=p.OCHRE)
    label = (fitted(18, -7, name, 70, bold=True), fitted(18, 8, note, 72)) if note else title(18, 0, name, 70)
    x, y = p.PANEL_WIDTH / 2 + (across - 1) * (_CHIP + 3), _STOCK_TOP + _LINE * (down + 1) + 22
    return spot(id, name, box_outline(_CHIP, 44), back, at(-37, 0, picture, scale=0.82), label, about=about, x=x, y=y)


def _holdings(state: DawnState, seat: int) -> list[Svg]:
    setup, player = state.setup, state.players[seat]
    chips: list[tuple[str, str, Svg, str, str]] = []
    for power in members(player.powers):
        id, name, unused = ids.holding(power, seat), notation.POWERS[power], _unused(setup, power, player.automa)
        if power < cards.WONDERS:
            stored = f"{player.stored} trade" if power == cards.GREAT_ZIMBABWE and player.stored else ""
            chips.append((id, name, monument(name), readings.wonder(setup, power) + unused, stored))
        elif power in cards.CITY_STATES:
            scroll = figures.scroll(figures.TYPE_COLOURS[readings.envoy_type(setup, power)][1:])
            chips.append((id, name, scroll, f"Diplomacy card. {effects.power_text(setup, power)}{unused}", "diplomacy"))
    for pact in members(player.pacts):
        scroll = figures.scroll(figures.COLOURS[pact // cards.PACT_KINDS][1:])
        chips.append((ids.pact(pact), readings.pact(pact), scroll, readings.pact_text(setup, pact), ""))
    for natural in members(player.naturals):
        note = "spent" if state.spent >> natural & 1 else notation.RESOURCES[setup.natural_resources[natural]]
        view = terrain.landmark(LANDMARKS[natural])
        chips.append((ids.natural(natural), notation.NATURALS[natural], view, readings.natural(setup, natural), note))
    for power in members(player.conquests):
        type = readings.envoy_type(setup, power)
        about = f"Conquered. It counts as 1 trade on the {type} card, once a turn."
        note = "spent" if state.spent >> power & 1 else "conquered"
        chips.append((ids.conquest(power), notation.POWERS[power], at(0, 5, figures.city_state(type)), about, note))
    for tile in members(player.tiles):
        about = (
            f"Side A: {readings.tile_contents(setup, 2 * tile)}. Side B: {readings.tile_contents(setup, 2 * tile + 1)}."
        )
        chips.append((ids.tile(tile), f"Tile {tile + 1}", tiles.thumbnail(setup, 2 * tile, 0, 52), about, "to lay"))
    return [_chip(place, *chip) for place, chip in enumerate(chips)]


def seat_panel(state: DawnState, seat: int, name: str) -> Panel:
    setup, player, holdings = state.setup, state.players[seat], _holdings(state, seat)
    height = _STOCK_TOP + _LINE * (1 + -(-len(holdings) // _CHIPS_ACROSS)) + 4
    body = markup(
        mat(height, notation.SEAT_NAMES[seat] + " (AP)" * player.automa, figures.COLOURS[seat]),
        _heading(setup, seat, player.leader, player.automa),
        at(0, _ROW_TOP, focus.row(state, seat)),
        at(0, _DIAL_TOP, focus.dial(setup, seat, player.dial)),
        _stock(state, seat),
        holdings,
    )
    return Panel(f"seat-{seat}", sentence(name), p.PANEL_WIDTH, height, body, "seat", seat)
