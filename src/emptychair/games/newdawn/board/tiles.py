"""Building the map: the tiles in hand, their six turns, and the places where one may be laid."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.spots import box_outline, label, preview, spot
from emptychair.drawing.svg import Svg, at, circle, group, markup, path, rect, stroke, tag, text
from emptychair.engine.bits import members
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.stamps import stamp
from emptychair.games.newdawn.board.spaces import GROUND_LETTERS, LANDMARKS, OUTLINE
from emptychair.games.newdawn.formats import maps, notation
from emptychair.games.newdawn.rules import actions, cell, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.games.newdawn.text.phase import numbers_of
from emptychair.kit import hexes
from emptychair.kit.wording import sentence

LONGEST = 4  # spaces, from end to end of a tile
_BREADTH = 270  # the most that a tile needs, however it is turned
_PLACES = 6  # in the tray: three tiles with two sides, or six turns


def is_building(state: DawnState) -> bool:
    return not state.board.size or (
        not state.setup.board.size and frames.DEAL_LEADER <= state.frame.kind <= frames.LAY_TILE
    )


def _icon(setup: Setup, space: maps.Printed) -> Svg | None:
    if space.capital:
        return at(0, 0, figures.star(p.GOLD), scale=3.2)
    if space.home != NONE:
        return figures.barbarian(notation.LETTERS[space.home])
    if space.bits & cell.RESOURCE:
        return at(0, 0, figures.resource(notation.RESOURCES[cell.resource_in(space.bits)]), scale=1.4)
    if space.bits & cell.CITY_STATE:
        return figures.city_state(notation.TYPES[setup.envoy_types[space.feature]])
    return terrain.landmark(LANDMARKS[space.feature]) if space.bits & cell.NATURAL else None


@functools.cache
def _rim(side: int, turns: int) -> str:
    offsets = maps.shape(side, turns)
    return "".join(
        terrain.sides(
            (way for way, other in enumerate(hexes.neighbours(offset)) if other not in offsets), terrain.centre(*offset)
        )
        for offset in offsets
    )


@stamp
def _footprint(side: int, turns: int) -> Svg:
    ground = [at(*terrain.centre(*offset), path(terrain.HEX, p.WHITE)) for offset in maps.shape(side, turns)]
    return markup(group(ground, opacity=0.4), stroke(_rim(side, turns), p.WOOD, 1.5, stroke_dasharray="3 5"))


@functools.lru_cache(maxsize=256)
def tile(setup: Setup, face: int, turns: int) -> Svg:
    """One side of a tile, with its space 0 at the origin."""
    printed = zip(maps.shape(face % 2, turns), map(maps.printed, setup.faces[face]), strict=True)
    spaces = (
        at(*terrain.centre(*offset), terrain.land(GROUND_LETTERS[words.terrain(space.bits)], 0), _icon(setup, space))
        for offset, space in printed
    )
    return markup(stroke(_rim(face % 2, turns), p.DARK_WOOD, 7), spaces)


def thumbnail(setup: Setup, face: int, turns: int, size: float, pinned: bool = False) -> Svg:
    """A tile that fits a square about the origin."""
    xs, ys = zip(*(terrain.centre(*offset) for offset in maps.shape(face % 2, turns)), strict=True)
    pin = at(0, 0, figures.pin(), scale=1.6) if pinned else None
    centred = at(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2, tile(setup, face, turns), pin)
    return at(0, 0, centred, scale=size / _BREADTH)


def tray_height(width: float) -> float:
    return round(width / _PLACES + 34)


def tray(state: DawnState, width: float) -> Svg:
    """Above the map: both sides of the builder's tiles, and then the chosen side in its six turns."""
    setup, frame, size = state.setup, state.frame, width / _PLACES - 10
    shown: list[tuple[str, str, int, int]] = []
    if frame.kind == frames.PICK_TILE:
        faces = [2 * held + side for held in members(state.players[frame.seat].tiles) for side in (0, 1)]
        shown = [(ids.face(face), f"Tile {notation.FACES[face]}", face, 0) for face in faces]
    elif frame.kind in (frames.TURN_TILE, frames.LAY_TILE):
        shown = [(ids.turn(turns), f"Turned {60 * turns}°", frame.face, turns) for turns in range(6)]
    spots = []
    for order, (id, name, face, turns) in enumerate(shown):
        chosen = frame.kind == frames.LAY_TILE and turns == frame.turns
        back = rect(-size / 2, -size / 2 - 12, size, size + 24, p.GOLD if chosen else p.PAPER, 8, stroke=p.OCHRE)
        picture = at(0, -10, thumbnail(setup, face, turns, size, pinned=chosen))
        caption = label(0, size / 2 - 2, text(0, 0, name.split()[-1], round(size / 6), bold=True), grows=2.5)
        x, y = width / 2 + (order - (len(shown) - 1) / 2) * (size + 8), size / 2 + 14
        about = f"{sentence(readings.tile_contents(setup, face))}."
        spots.append(spot(id, name, box_outline(size, size + 24, 8), back, picture, caption, about=about, x=x, y=y))
    return markup(spots)


@stamp
def _socket() -> Svg:
    ring = path(terrain.HEX, p.PAPER, fill_opacity=0.6, stroke=p.SOFT_INK, stroke_dasharray="4 4")
    return markup(ring, circle(0, 0, 4, p.SOFT_INK), at(0, 0, figures.pin(), scale=0.9))


def anchors(state: DawnState) -> Svg | None:
    """The places off the map where the pinned space of the chosen tile may go."""
    frame = state.frame
    if frame.kind != frames.LAY_TILE or state.ties:
        return None
    laid = tile(state.setup, frame.face, frame.turns)
    ghost = preview(tag("use", href="#tile-in-hand"))
    footprints, spots = [], []
    for place in map(notation.anchor, numbers_of(state, actions.LAY)):
        x, y = terrain.centre(*place)
        # A tile that is entered may go all round the map, where so many footprints would only blur.
        footprints += [] if state.setup.enters else [at(x, y, _footprint(frame.face % 2, frame.turns))]
        name = f"Open place {words.bearing(*place)}"
        spots.append(spot(ids.place_id(place), name, OUTLINE, ghost, _socket(), x=x, y=y))
    return group(tag("defs", group(laid, id="tile-in-hand")), footprints, spots, id="anchors")
