"""The side panels: each seat's stock, supply and Legacy, and the building chart."""

from emptychair.drawing.palette import BODY, GOLD, HEADING, INK, OCHRE, PANEL_WIDTH, PAPER, SMALL, SOFT_INK, ink_on
from emptychair.drawing.pieces import mat
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, group, markup, rect, text
from emptychair.engine.view import Panel
from emptychair.games.floods.board import art, ids
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.formats.options import level_name
from emptychair.games.floods.rules import constants, scoring
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import things, words
from emptychair.kit.wording import count_of

_MARGIN = 6
_INSIDE = PANEL_WIDTH - 2 * _MARGIN
_TILE_HEIGHT = 44


def _across(index: int, count: int) -> float:
    return _MARGIN + (index + 0.5) * _INSIDE / count


def _tile(id: str, title: str, about: str, index: int, count: int, y: float, *contents: Svg) -> Svg:
    width = _INSIDE / count - 3
    plate = rect(-width / 2, -_TILE_HEIGHT / 2, width, _TILE_HEIGHT, PAPER, 6, stroke=OCHRE, stroke_width=0.6)
    return spot(
        id, title, box_outline(width, _TILE_HEIGHT), plate, *contents, about=about, x=_across(index, count), y=y
    )


def _stock(state: FloodsState, seat: int) -> list[Svg]:
    kinds = constants.KINDS if state.setup.advanced else constants.COPPER
    tiles = []
    for kind in range(kinds):
        units = state.held(seat, kind)
        face = markup(
            at(-13, -7, art.GOODS[kind], scale=0.9, opacity=None if units else 0.4),
            text(12, -7, units, 18 if units < 100 else SMALL, INK if units else SOFT_INK, bold=units > 0),
            text(0, 13, words.kind(kind), SMALL),
        )
        title = f"{words.COLOURS[seat]}’s {words.kind(kind)}: {units}"
        tiles.append(_tile(ids.stock_id(seat, kind), title, "", kind, kinds, 55, face))
    return tiles


def _counted(counts: list[int]) -> list[str]:
    return [count_of(count, noun) for count, noun in zip(counts, words.PIECES, strict=True)][::-1]


def _supply(state: FloodsState, seat: int) -> Svg:
    spare = _counted([state.in_supply(seat, piece) for piece in range(constants.PIECES)])
    line = text(0, 0, f"In supply: {', '.join(spare)}", SMALL, SOFT_INK)
    return at(PANEL_WIDTH / 2, 89, group(line, id=ids.supply_id(seat)))


def _dead(state: FloodsState, seat: int) -> str:
    counts = [own(state.dead[piece], seat) for piece in range(constants.PIECES)]
    return ", ".join(told for told, count in zip(_counted(counts), counts[::-1], strict=True) if count)


def _legacy(state: FloodsState, seat: int) -> list[Svg]:
    """Each item shows what is counted, and the points that it would bring if the game ended now."""
    setup = state.setup
    items = []
    for thing in words.relics(setup):
        name, count = f"{THINGS[thing].title()}s", own(state.built[thing], seat)
        about = f"{count} built, at {count_of(setup.points[thing], 'point')} each, whether or not they still stand."
        items.append((name, art.building(thing), count, scoring.relic_points(state, thing, seat), about))
    icons = (art.TREE, *map(art.thing_icon, (constants.BOAT, constants.WARRIOR, constants.MINE)))
    for majority in range(scoring.majorities(setup)):
        counts, name = scoring.standing(state, majority), words.MAJORITIES[majority]
        standings = ", ".join(f"{words.COLOURS[other]} {own(counts, other)}" for other in range(state.seats))
        about = f"{setup.majority_points} points for strictly the most {name} at the end. Now: {standings}."
        items.append((f"Most {name}", icons[majority], own(counts, seat), scoring.bonus(state, majority, seat), about))
    tiles = []
    for index, (name, icon, count, points, about) in enumerate(items):
        worth = count_of(points, "pt")
        face = markup(
            at(-10, -9, icon, scale=0.75),
            text(11, -8, count, BODY),
            rect(-21, 4, 42, 15, GOLD, 7) if points else None,
            text(0, 11.5, worth, SMALL, INK if points else SOFT_INK, bold=points > 0)
            if setup.advanced or points
            else text(0, 11.5, name, SMALL, SOFT_INK),
        )
        title = f"{words.COLOURS[seat]}, {name}: {count_of(points, 'point')}"
        tiles.append(_tile(ids.legacy_id(seat, index), title, about, index, len(items), 123, face))
    return tiles


def seat_panel(state: FloodsState, seat: int) -> Panel:
    level, colour = state.setup.levels[seat], art.COLOURS[seat]
    name = words.COLOURS[seat] + (f" · {level_name(level)}" if level else "")
    dead = _dead(state, seat)
    height = 165 if dead else 151
    legacy = text(PANEL_WIDTH - 12, 14.5, f"Legacy {state.score(seat)}", HEADING, ink_on(colour), "end", bold=True)
    body = markup(mat(height, name, colour), legacy, _stock(state, seat), _supply(state, seat), _legacy(state, seat))
    body = markup(body, text(PANEL_WIDTH / 2, 154, f"Dead: {dead}", SMALL, SOFT_INK) if dead else None)
    return Panel(f"seat-{seat}", name, PANEL_WIDTH, height, body, "seat", seat)


def chart_panel(state: FloodsState) -> Panel:
    setup = state.setup
    rows = len(setup.prices)
    tiles = []
    for row, price in enumerate(setup.prices, 1):
        result = {constants.DOUBLE_ROW: "build 2", constants.WONDER_ROW: "Wonder"}.get(row, "build 1")
        face = markup(
            text(0, -13, count_of(row, "kind"), SMALL),
            text(0, 0, f"{price} each" if row > 1 else price, SMALL + 1, bold=True),
            text(0, 13, result, SMALL, SOFT_INK),
        )
        about = f"{price} each of {count_of(row, 'kind', 'different kinds')} buy {words.purchase(row)}."
        tiles.append(_tile(ids.row_id(row), f"Pay with {count_of(row, 'kind')}", about, row - 1, rows, 55, face))
    effects = things.effects(setup)
    columns = 3 if setup.advanced else 2
    for index, (thing, (brief, full)) in enumerate(effects.items()):
        name, left = THINGS[thing].title(), 8 - _INSIDE / columns / 2
        face = markup(
            at(left + 10, -8, art.thing_icon(thing), scale=0.85),
            text(left + 25, -8, name, SMALL + 1, anchor="start", bold=True),
            text(left, 12, brief, SMALL, SOFT_INK, "start"),
        )
        tiles.append(
            _tile(f"key-{THINGS[thing]}", name, full, index % columns, columns, 106 + 47 * (index // columns), face)
        )
    height = 87 + 47 * (len(effects) // columns)
    return Panel("chart", "Building chart", PANEL_WIDTH, height, markup(mat(height, "Building chart"), tiles))
