"""The map, and what is shown over it: odds, the combat under way, and where barbarians may go."""

import functools
import string
from collections import defaultdict

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die
from emptychair.drawing.spots import label, layer
from emptychair.drawing.svg import Point, Svg, Value, at, group, markup, rect, stroke, text
from emptychair.engine.view import Layer, Panel
from emptychair.games.newdawn.board import ids, tiles
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.spaces import name_plates, space_spots
from emptychair.games.newdawn.rules import cell, combat, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import odds, readings, words

LAYERS = (Layer("raids", "Barbarian steps"), Layer("coordinates", "Grid"))
_MARGIN = 36
# More room on the left, for the letters of the rows.
_GUTTER = 36
_LEAST_WIDTH = 360
# The dice of a combat grow with a map wider than this, to stay readable on a phone.
_PHONE_SIZED = 480
# The frames whose `space` is a piece that has been picked up, or a place that is in question.
_POINTING = (frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN, frames.NAME_TOKENS, frames.CONQUER, *odds.IN_COMBAT)


def _centre(board: Board, space: int) -> Point:
    return terrain.centre(*board.places[space])


@functools.lru_cache(maxsize=32)
def _extent(board: Board, building: bool) -> tuple[float, float, float, float]:
    """The left, top, width and height. A map that is being built has room for a tile on every side."""
    xs, ys = zip(*(terrain.centre(*place) for place in board.places or [(0, 0)]), strict=True)
    across, down = (_MARGIN + tiles.LONGEST * building * step for step in (terrain.ACROSS, terrain.DOWN))
    width = max(max(xs) - min(xs) + 2 * across, _LEAST_WIDTH)
    return (max(xs) + min(xs) - width) / 2 - _GUTTER, min(ys) - down, width + _GUTTER, max(ys) - min(ys) + 2 * down


@functools.lru_cache(maxsize=32)
def _edge(board: Board) -> Svg:
    commands = "".join(
        terrain.sides([side for side in range(6) if board.beside(space, side) == board.size], _centre(board, space))
        for space in range(board.size)
        if board.cells[space] & cell.EDGE
    )
    return stroke(commands, p.DARK_WOOD, 7)


@functools.lru_cache(maxsize=32)
def _grid(board: Board) -> Svg:
    """Each row's letter stands before its first space. A space's own reference shows while it is marked."""
    halo: dict[str, Value] = {
        "stroke": p.PAPER,
        "stroke_width": 3.5,
        "stroke_linejoin": "round",
        "paint_order": "stroke",
    }
    letters, references = [], []
    for space in range(board.size):
        (x, y), reference = _centre(board, space), words.grid_reference(board, space)
        row = reference.rstrip(string.digits)
        if reference == f"{row}1":
            letters.append(label(x - 33, y, text(0, 0, row, 16, p.DARK_WOOD, "end", bold=True), grows=3.2))
        name = label(x, y - 17, text(0, 0, reference, 12, p.INK, "middle", True, **halo), grows=4.2)
        references.append(layer("coordinates", name, names=ids.space_id(board, space)))
    return markup(group(letters, id="rows", pointer_events="none"), references)


@functools.lru_cache(maxsize=2048)
def _tag(x: float, y: float, said: str, colour: str) -> Svg:
    width = 8 * len(said) + 8
    plate = rect(-width / 2, -7, width, 14, colour, 7, stroke=p.PAPER)
    return label(x, y, plate, text(0, 0, said, 11, p.ink_on(colour), bold=True), grows=2.6)


def _raids(state: DawnState) -> Svg:
    """On each space, the faces of the die that would bring a barbarian to it."""
    faces: dict[int, set[int]] = defaultdict(set)
    for start in state.barbarians:
        for face, end in enumerate(readings.landings(state, start) if start != NONE else (), 1):
            if end != start:
                faces[end].add(face)
    marks = []
    for space, rolls in sorted(faces.items()):
        x, y = _centre(state.board, space)
        marks.append(at(x, y + 9, [figures.roll(face, order, len(rolls)) for order, face in enumerate(sorted(rolls))]))
    return layer("raids", marks)


def _chances(state: DawnState) -> list[Svg]:
    labels = []
    for space in odds.targets(state):
        attack, defence = odds.sides(state, space)
        x, y = _centre(state.board, space)
        labels.append(_tag(x, y + 21, f"{odds.percent(attack.value - defence.value)}%", p.INK))
    return labels


def _battle(state: DawnState) -> Svg:
    """Each side's die and total, the attacker's on the left."""
    defender = combat.defender(state, state.frame.space)
    colours = figures.COLOURS[state.turn], p.EBONY if defender == NONE else figures.COLOURS[defender]
    halves = [
        (at(66 * way, 0, die(rolled or None, colour, 28)), text(34 * way, 0, total, p.LARGE, bold=True))
        for way, colour, rolled, total in zip((-1, 1), colours, odds.dice(state), odds.totals(state), strict=True)
    ]
    return markup(rect(-86, -20, 172, 40, p.PAPER, 10, stroke=p.INK, stroke_width=2), figures.swords(), halves)


def _picked(state: DawnState) -> int:
    """The space of the piece that is being moved or fought for, or NONE."""
    frame = state.frame
    if frame.kind == frames.TRAVEL:
        return max(NONE, state.players[frame.seat].caravans[frame.caravan])
    return frame.space if frame.kind in _POINTING else NONE


def world_panel(state: DawnState) -> Panel:
    board, building = state.board, tiles.is_building(state)
    left, top, width, height = _extent(board, building)
    over = name_plates(state) + _chances(state)
    if (picked := _picked(state)) != NONE:
        x, y = _centre(board, picked)
        over.append(at(x, y, stroke(terrain.HEX, p.INK, 7), stroke(terrain.HEX, p.WHITE, 3.5)))
        if state.frame.kind in odds.IN_COMBAT:
            scale = max(1, width / _PHONE_SIZED)
            inside, lift = min(max(x, left + 90 * scale), left + width - 90 * scale), 34 + 20 * scale
            over.append(
                at(inside, y - lift if y - 2 * lift > top else y + lift, label(0, 0, _battle(state)), scale=scale)
            )
    above = tiles.tray_height(width) * building
    land = at(
        -left,
        above - top,
        _edge(board),
        space_spots(state),
        tiles.anchors(state),
        _raids(state),
        _grid(board),
        group(over, id="over-the-map", pointer_events="none"),
        id="world",
    )
    tray = at(0, 6, tiles.tray(state, width), id="tray") if building else None
    height += above
    cloth = rect(0, 0, width, height, p.PARCHMENT, 14)
    return Panel("map", "The map", width, height, markup(cloth, land, tray), "board", zooms=True)
