"""The map: sea, islands and all that stands on them."""

import math

from emptychair.drawing.palette import (
    DEEP_WATER,
    EBONY,
    GOLD,
    INK,
    PAPER,
    SHALLOWS,
    SOFT_INK,
    WATER,
    WHITE,
    blend,
    ink_on,
)
from emptychair.drawing.spots import label, near_or_far, path_outline, piece, spot
from emptychair.drawing.svg import Point, Svg, at, circle, group, markup, path, rect, stroke, text, through
from emptychair.engine.view import Panel
from emptychair.games.floods.board import art, gauge, ids
from emptychair.games.floods.board.atlas import RADIUS, SPACING, Atlas
from emptychair.games.floods.board.diagram import PLAIN_BUILDINGS, contents, slaves, terrain
from emptychair.games.floods.formats.notation import PIECES, THINGS
from emptychair.games.floods.rules import constants, land, nature
from emptychair.games.floods.rules.actions import first_of, second_of
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import words
from emptychair.kit.wording import sentence

_BORDER = 6
_LEAST_WIDTH = 480
# Below this many pixels a unit, as on a phone, a cell shows only its name, altitude and counts in writing.
_NEAR = 0.74
# The rows of a land cell, from its centre.
_NAME_ROW, _NATURE_ROW, _PAWN_ROW, _BUILDING_ROW = -44, -23, 6, 34
# The width of the row of pawns, how far it is enlarged on land, and the gap between Boats.
_ROOM_FOR_PAWNS, _LARGEST_PAWNS, _WAKE = 94, 1.05, 8
# Below this many pixels a unit, the page leaves out the initial on a pawn of full size.
_INITIALS_SHOW = 0.81
# A stack is drawn as up to this many figures, and its badge gives the count.
_FIGURES = 3
_REMEMBERED = 1000


def _scaled(outline: list[Point], share: float) -> str:
    return through([(x * share, y * share) for x, y in outline], closed=True)


def _row(y: float, room: float, items: list[tuple[float, Svg]], largest: float = 1) -> Svg:
    """Items side by side, each with its width, shrunk to fit the room."""
    width = sum(across for across, _ in items)
    placed, left = [], -width / 2
    for across, item in items:
        placed.append(at(left + across / 2, 0, item))
        left += across
    return at(0, y, placed, scale=min(largest, room / width)) if items else markup()


def _stack(
    kind: str, cell: int, count: int, figure: Svg, home: str | None, mark: Svg | None = None
) -> tuple[float, Svg]:
    """Every piece is its own element, so that those that leave are seen to travel."""
    shown = min(count, _FIGURES)
    spread = 6 * (shown - 1)
    width = 30 + spread + (12 if count > 1 else 0)
    left = 15 - width / 2
    figures = [
        at(left + 6 * min(index, shown - 1), 0, piece(kind, f"{cell}-{index}", figure, home=home))
        for index in range(min(count, 12))
    ]
    disc = at(6, 5, circle(0, 0, 9, WHITE, stroke=INK), text(0, 0, count, 15 if count < 10 else 12, bold=True))
    counter = label(width / 2 - 15, 1, disc, grows=2.6)
    return width, markup(figures, at(left + spread, 0, mark) if mark else None, counter if count > 1 else None)


def _stacks(state: FloodsState, cell: int) -> list[tuple[float, Svg]]:
    found = []
    for kind in range(constants.PIECES):
        for seat in range(state.seats):
            if count := own(state.pieces(kind)[cell], seat):
                chains = art.CHAINS if kind == constants.WORKERS and own(slaves(state, cell), seat) else None
                found.append(
                    _stack(f"{PIECES[kind]}-{seat}", cell, count, art.figure(kind, seat), ids.supply_id(seat), chains)
                )
    if state.fanatics[cell]:
        found.append(_stack(f"fanatics-{cell}", cell, state.fanatics[cell], art.FANATIC, None))
    return found


def _buildings(state: FloodsState, cell: int) -> list[tuple[float, Svg]]:
    found = [(thing, None, 0) for thing in PLAIN_BUILDINGS if state.has(cell, thing)]
    standing: list[tuple[int, int | None, int]] = [*found]
    for thing in words.relics(state.setup):
        standing += [
            (thing, seat, copy) for seat in range(state.seats) for copy in range(own(state.relics(thing)[cell], seat))
        ]
    return [
        (
            18 if thing == constants.MONUMENT else 25,
            piece(f"{THINGS[thing]}-{cell}", f"{seat}-{copy}", art.building(thing, seat)),
        )
        for thing, seat, copy in standing
    ]


def _ground(state: FloodsState, cell: int, outline: list[Point], tide: int) -> Svg:
    """The island itself, which fades when it drowns. Higher land stands on a deeper cliff."""
    altitude = state.setup.altitude[cell]
    colour = blend(EBONY, art.LAND[altitude], 0.25) if state.ground[cell] == constants.LOST else art.LAND[altitude]
    shore = _scaled(outline, 0.96)
    cliff = at(0, int(altitude - state.level), path(shore, blend(colour, INK, 0.5)))
    master = land.controller(state, cell)
    border = (
        None
        if master == constants.NONE
        else path(_scaled(outline, 0.93), "none", stroke=art.COLOURS[master], stroke_width=2.5, stroke_linejoin="round")
    )
    wash = None
    if state.phase != constants.ENDED and altitude <= max(tide, state.level + 1):
        coming = altitude <= tide
        wash = markup(
            path(
                _scaled(outline, 0.87),
                SHALLOWS if coming else "none",
                fill_opacity=0.55,
                stroke=SHALLOWS,
                stroke_width=11,
            ),
            path(
                _scaled(outline, 0.87),
                "none",
                stroke=DEEP_WATER,
                stroke_width=2.5,
                stroke_dasharray=None if coming else "7 6",
            ),
        )
    return piece(f"land-{cell}", "sea", cliff, path(shore, colour, stroke=blend(colour, INK, 0.5)), wash, border)


def _name(state: FloodsState, cell: int, name: str) -> Svg:
    if state.ground[cell] == constants.LAND:
        ink, ground = INK, art.LAND[state.setup.altitude[cell]]
    else:
        ink, ground = blend(SHALLOWS, WHITE, 0.6), DEEP_WATER if state.ground[cell] == constants.SEA else EBONY
    said = text(0, -1, name, 13, ink, stroke=ground, stroke_width=2.5, stroke_linejoin="round", paint_order="stroke")
    return label(0, _NAME_ROW + 2, said, grows=3)


def _owners(state: FloodsState, cell: int) -> Svg | None:
    """The initial of each colour in a cell, for when its pieces are too small to bear theirs."""
    counts = [state.pieces(kind)[cell] for kind in range(constants.PIECES)]
    seats = [seat for seat in range(state.seats) if any(own(count, seat) for count in counts)]
    if not seats:
        return None
    at_sea = state.ground[cell] == constants.SEA
    width = sum(across + _WAKE * at_sea for across, _ in _stacks(state, cell))
    tags = [at(11 * (place - (len(seats) - 1) / 2), 0, art.owner_tag(seat)) for place, seat in enumerate(seats)]
    shrunk = min(_LARGEST_PAWNS, _ROOM_FOR_PAWNS / width)
    return near_or_far(_INITIALS_SHOW / shrunk, None, label(0, _BUILDING_ROW + 11, tags, grows=7))


def _land(state: FloodsState, cell: int, tide: int) -> Svg:
    altitude = state.setup.altitude[cell]
    lost = state.ground[cell] == constants.LOST
    threatened = state.phase != constants.ENDED and altitude <= max(tide, state.level + 1)
    peak = DEEP_WATER if threatened else PAPER
    triangle = path("M0-13 13 9H-13Z", peak, stroke=INK, stroke_linejoin="round")
    crag = path("M0-11 5-6 8 6H-8L-5-6Z", peak, stroke=INK, stroke_width=0.6, stroke_linejoin="round")
    heading = near_or_far(
        _NEAR,
        at(-37, _NATURE_ROW + 1, triangle, text(0, 1.5, altitude, 13, ink_on(peak), bold=True)),
        label(-37, _NATURE_ROW + 5, crag, text(0, 0, altitude, 13, ink_on(peak), bold=True), grows=2.4),
    )
    if lost:
        return markup(
            heading, at(0, 0, art.FANATIC, scale=1.2), text(0, _BUILDING_ROW - 2, "Lost", 14, WHITE, bold=True)
        )
    trees = [
        (14.0, piece(f"tree-{cell}", str(index), art.TREE) if index < state.trees[cell] else art.STUMP)
        for index in range(state.setup.trees)
    ]
    ore = land.ore(state, cell)
    stacks, buildings = _stacks(state, cell), _buildings(state, cell)
    return markup(
        at(-3, 0, _row(_NATURE_ROW - 1, 42, trees)),
        at(34, _NATURE_ROW, art.GOODS[ore], scale=1.1),
        heading,
        _row(_BUILDING_ROW - (3 if len(buildings) > 2 else 0), 84, buildings, 0.9)
        or text(0, _BUILDING_ROW, words.kind(ore), 12, blend(SOFT_INK, INK, 0.6)),
        _row(_PAWN_ROW, _ROOM_FOR_PAWNS, stacks, _LARGEST_PAWNS),
    )


def _sea(state: FloodsState, cell: int) -> Svg:
    stacks = _stacks(state, cell)
    foam = blend(WATER, WHITE, 0.3)
    return markup(
        _row(2, _ROOM_FOR_PAWNS, [(width + _WAKE, stack) for width, stack in stacks], 1.45)
        or [at(x, y, art.waves(foam, 1.5), opacity=0.6) for x, y in ((-10, -2), (10, 12))],
        text(0, _BUILDING_ROW + 2, "drowned", 12, WHITE) if state.setup.altitude[cell] else None,
    )


def _about(state: FloodsState, atlas: Atlas, cell: int, tide: int) -> str:
    world, altitude = atlas.world, state.setup.altitude[cell]
    told = [sentence("; ".join(contents(state, cell)))]
    if (master := land.controller(state, cell)) != constants.NONE:
        told.append(f"{words.COLOURS[master]} controls it")
    if state.ground[cell] == constants.LAND:
        told.append(f"Its quarry employs {land.quarry_places(state, cell)}")
    if state.ground[cell] != constants.SEA and state.phase != constants.ENDED:
        later = "It never drowns" if altitude > constants.LAST_LEVEL else f"It drowns in flood {altitude}"
        told.append("The sea takes it this round" if altitude <= tide else later)
    if neighbours := sorted(world.cells[cell].neighbours):
        told.append("Next to " + ", ".join(world.names[near] for near in neighbours))
    return ". ".join(filter(None, told)) + "."


def _wrapped_halves(state: FloodsState, atlas: Atlas) -> list[Svg]:
    """In the notches of the west and east edges, a faint half of the cell that lies across the seam (FLO-5)."""
    columns, halves = atlas.world.columns, []
    for row, start in enumerate(range(0, len(atlas.centres), columns) if len(atlas.centres) > columns else ()):
        cell, side = (start + columns - 1, 1) if row % 2 else (start, -1)
        x, y = atlas.centres[cell]
        reach = side * SPACING / 2
        half = through([(0, -RADIUS), (reach, -RADIUS / 2), (reach, RADIUS / 2), (0, RADIUS)], closed=True)
        at_sea = state.ground[cell] == constants.SEA
        colour = DEEP_WATER if at_sea else blend(art.LAND[state.setup.altitude[cell]], DEEP_WATER, 0.25)
        name = text(reach / 2, 0, atlas.world.names[cell], 12, ink_on(colour), font_style="italic")
        halves.append(
            at(x - side * columns * SPACING, y, path(half, colour, stroke=WATER, stroke_dasharray="4 4"), name)
        )
    return halves


def _links(atlas: Atlas) -> list[Svg]:
    """On a map of irregular areas, a dotted line joins each pair of neighbours.

    Those that lie most of the map apart meet across its west and east edges (FLO-5), so each gets a stub outwards.
    """
    links = []
    for cell, (x, y) in enumerate(atlas.centres):
        for east, south in (atlas.centres[near] for near in sorted(atlas.world.cells[cell].neighbours) if near > cell):
            step = SPACING / math.dist((x, y), (east, south))
            wraps = abs(east - x) > max(atlas.size[0] / 2, 4 * SPACING)
            parts = [(-0.52 * step, -step), (1 + 0.52 * step, 1 + step)] if wraps else [(0.52 * step, 1 - 0.52 * step)]
            line = "".join(
                through([(x + (east - x) * part, y + (south - y) * part) for part in ends]) for ends in parts
            )
            links += [stroke(line, INK, 5, opacity=0.5), stroke(line, WHITE, 3, stroke_dasharray="1 6")]
    return links


def _draw_cell(state: FloodsState, atlas: Atlas, cell: int, tide: int) -> tuple[Svg, ...]:
    """Its water, its island, its spot and its labels. Each lies over all the cells' earlier ones."""
    (x, y), outline, name = atlas.centres[cell], atlas.outlines[cell], atlas.world.names[cell]
    depth = blend(DEEP_WATER, WATER, 0.3 if state.setup.altitude[cell] else 0.1)
    at_sea = state.ground[cell] == constants.SEA
    drawn = _sea(state, cell) if at_sea else _land(state, cell, tide)
    title, about = f"{name}: {terrain(state, cell)}", _about(state, atlas, cell, tide)
    return (
        at(x, y, path(_scaled(outline, 1), depth, stroke=WATER, stroke_width=1.2)),
        markup() if at_sea else at(x, y, _ground(state, cell, outline, tide)),
        spot(ids.cell_id(cell), title, path_outline(_scaled(outline, 0.97)), drawn, about=about, x=x, y=y),
        at(x, y, _name(state, cell, name), _owners(state, cell)),
    )


def _cells(state: FloodsState, atlas: Atlas) -> list[tuple[Svg, ...]]:
    """A step changes few cells, so most are drawn as they were."""
    tide = nature.forecast(state)
    if len(atlas.drawn) > _REMEMBERED:
        atlas.drawn = {}
    drawn, found = atlas.drawn, []
    facts = (state.ground, state.trees, state.fanatics, state.buildings, state.workers, state.warriors, state.boats)
    for cell, looks in enumerate(zip(*facts, state.dolmens, state.monuments, state.wonders, strict=True)):
        key = (cell, tide, state.level, slaves(state, cell), *looks)
        if key not in drawn:
            drawn[key] = _draw_cell(state, atlas, cell, tide)
        found.append(drawn[key])
    return found


def _arrow(state: FloodsState, atlas: Atlas) -> Svg | None:
    """The move that waits for its count. One that crosses the seam points out over the edge."""
    if state.stage != constants.COUNTING:
        return None
    (x, y), (east, south) = atlas.centres[first_of(state.move)], atlas.centres[second_of(state.move)]
    if girth := atlas.world.columns * SPACING:
        east -= girth * round((east - x) / girth)
    tip = max(math.dist((x, y), (east, south)) - 28, 60)
    shape = through([(34, -5), (tip - 20, -5), (tip - 20, -14), (tip, 0), (tip - 20, 14), (tip - 20, 5), (34, 5)], True)
    heading = math.degrees(math.atan2(south - y, east - x))
    return at(x, y, path(shape, GOLD, stroke=INK, stroke_width=1.5), turn=heading, pointer_events="none")


def map_panel(state: FloodsState, atlas: Atlas) -> Panel:
    world = atlas.world
    water, islands, spots, names = zip(*_cells(state, atlas), strict=True)
    width = max(atlas.size[0] + 2 * _BORDER, _LEAST_WIDTH)
    key_size = width / 70
    height = _BORDER + atlas.size[1] + 2 * key_size
    seam = "The west and east edges join." if world.columns else "Dotted lines join neighbours."
    body = markup(
        rect(0, 0, width, height, blend(DEEP_WATER, INK, 0.25), 12),
        at(
            (width - atlas.size[0]) / 2,
            _BORDER,
            water,
            _wrapped_halves(state, atlas) if world.columns else None,
            islands,
            None if world.columns else group(_links(atlas)),
            spots,
            group(names, pointer_events="none", aria_hidden="true"),
            _arrow(state, atlas),
        ),
        text(width / 2, height - key_size, f"{world.name}. {seam} {gauge.KEY}", key_size, WHITE),
    )
    return Panel("map", world.name or "The map", width, height, body, "board", zooms=True)
