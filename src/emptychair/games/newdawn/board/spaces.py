"""One space of the map, with all that stands on it."""

import functools
from typing import NamedTuple

from emptychair.drawing import palette as p
from emptychair.drawing.spots import label, path_outline, piece, spot
from emptychair.drawing.svg import Svg, at, circle, markup, rect
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.lettering import breadth, fitted
from emptychair.games.newdawn.board.art.monuments import monument
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cell, ground
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Board, Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words

GROUND_LETTERS = "GHFDMNW"
# In the order of `notation.NATURALS`.
LANDMARKS = ("towers", "cliffs", "summit", "crater", "mesa", "islands", "volcano", "wetland")
# A little inside the space, so that the spaces drawn after it do not cover its light.
OUTLINE = path_outline("M0-28 24-14V14L0 28-24 14V-14Z")
_NEWS = cell.FILLED | cell.HOME | cell.CITY_STATE_SITE


class _Contents(NamedTuple):
    """All that the picture of a space depends on, beside the printed map."""

    bits: int
    owner: int
    wonder: int
    mature: bool
    letters: tuple[str, ...]
    caravans: tuple[tuple[int, int], ...]
    title: str
    about: str


def _ground(board: Board, space: int) -> Svg:
    q, r = board.places[space]
    bits = board.cells[space]
    shores = [side for side in range(6) if bits & cell.WATER and board.cells[board.beside(space, side)] & cell.LAND]
    land = terrain.land(GROUND_LETTERS[words.terrain(bits)], (q - r + q * r % 2) % terrain.VARIANTS)
    return markup(land, [terrain.shore_on(side) for side in shores])


@functools.cache
def _name_plate(name: str) -> Svg:
    width = min(breadth(name, 9, bold=True) + 4, 62)
    plate = rect(-width / 2, -5.5, width, 11, p.PAPER, 3, stroke=p.INK, stroke_width=0.6)
    return label(0, 21, plate, fitted(0, 0, name, 58, 9, bold=True), grows=1.7)


def name_plates(state: DawnState) -> list[Svg]:
    """Of the free city-states. They lie over all the spaces, since a long name is wider than its own."""
    board = state.board
    return [
        at(*terrain.centre(*board.places[space]), _name_plate(notation.POWERS[board.features[space]]))
        for space in board.landmarks
        if state.cells[space] & cell.CITY_STATE and not state.cells[space] & cell.PIECE
    ]


def printed(setup: Setup, bits: int, feature: int) -> Svg | None:
    """The city-state or the natural wonder of a space that nobody holds."""
    if bits & cell.CITY_STATE:
        return figures.city_state(readings.envoy_type(setup, feature))
    if bits & cell.NATURAL:
        gift = figures.resource(notation.RESOURCES[setup.natural_resources[feature]])
        return markup(at(0, -2, terrain.landmark(LANDMARKS[feature]), scale=1.2), at(15, 10, gift, scale=0.7))
    return None


def _holder(place: str, contents: _Contents) -> Svg:
    bits, seat = contents.bits, contents.owner
    if bits & cell.CITY:
        kind, home, figure = "city", "cities", figures.city(seat, bool(bits & cell.CAPITAL))
    else:
        kind, home, figure = "token", "tokens", figures.token(seat, bool(bits & cell.REINFORCED))
    standing = piece(f"{kind}-{seat}", place, figure, home=ids.stock(seat, home))
    number = terrain.difficulty(GROUND_LETTERS[words.terrain(bits)])
    return markup(figures.border(seat), figures.laurel() if contents.mature else None, number, standing)


def _things(setup: Setup, board: Board, space: int, contents: _Contents) -> list[Svg | None]:
    bits, feature, place = contents.bits, board.features[space], ids.space_id(board, space)
    things: list[Svg | None] = []
    if bits & cell.HOME:
        camp = figures.camp(notation.LETTERS[list(board.homes).index(space)])
        things.append(at(-16, -10, camp, scale=0.8) if bits & cell.FILLED else at(0, 0, camp, scale=1.2))
    things.append(_holder(place, contents) if bits & cell.PIECE else printed(setup, bits, feature))
    if bits & cell.PIECE and feature != NONE:
        natural = bits & cell.NATURAL
        mark = terrain.landmark(LANDMARKS[feature]) if natural else figures.seal(readings.envoy_type(setup, feature))
        things.append(at(-15, -12, mark, scale=0.6 if natural else 0.75))
    if bits & cell.RESOURCE:
        kind = notation.RESOURCES[cell.resource_in(bits)]
        lying = piece(kind, place, figures.resource(kind))
        things.append(at(15, -11, lying, scale=0.7) if bits & (cell.BARBARIAN | cell.CARAVAN) else lying)
    if contents.wonder != NONE:
        plinth = circle(0, 0, 23, p.PAPER, stroke=p.INK, stroke_width=2)
        built = piece(f"wonder-{contents.wonder}", place, plinth, monument(notation.WONDERS[contents.wonder]))
        things.append(at(14, -13, built, scale=0.5) if bits & cell.PIECE else at(0, 0, built, scale=0.7))
    crowded = bits & (cell.PIECE | cell.CITY_STATE | cell.NATURAL) or len(contents.caravans) > 1
    for order, (seat, index) in enumerate(contents.caravans):
        x = order * 28 / max(1, len(contents.caravans) - 1) - 14
        wagon = piece(f"caravan-{seat}-{index}", place, figures.caravan(seat))
        things.append(at(x, 10, wagon, scale=0.9) if crowded else at(0, 2, wagon, scale=1.3))
    for order, letter in enumerate(contents.letters):
        things.append(at(9 * order, 0, piece(f"barbarian-{letter}", place, figures.barbarian(letter))))
    return things


@functools.lru_cache(maxsize=4096)
def _drawn(setup: Setup, board: Board, space: int, contents: _Contents) -> Svg:
    x, y = terrain.centre(*board.places[space])
    things = _ground(board, space), _things(setup, board, space, contents)
    return spot(ids.space_id(board, space), contents.title, OUTLINE, things, about=contents.about, x=x, y=y)


def _contents(state: DawnState, space: int) -> _Contents:
    bits = state.cells[space]
    return _Contents(
        bits & (_NEWS | cell.LAND),
        state.owner(space),
        state.wonder_at(space),
        bool(bits & cell.CITY) and ground.is_mature(state, space),
        tuple(readings.letters_at(state, space)),
        tuple(readings.caravans_at(state, space)),
        readings.space_title(state, space),
        readings.space_text(state, space),
    )


@functools.lru_cache(maxsize=32)
def _bare(setup: Setup, board: Board) -> dict[int, Svg]:
    """The pictures of a map's spaces with nothing on them, as far as they have been needed."""
    return {}


def space_spots(state: DawnState) -> Svg:
    setup, board = state.setup, state.board
    bare, spots = _bare(setup, board), []
    for space in range(board.size):
        if state.cells[space] & _NEWS:
            spots.append(_drawn(setup, board, space, _contents(state, space)))
            continue
        if space not in bare:
            bare[space] = _drawn(setup, board, space, _contents(state, space))
        spots.append(bare[space])
    return Svg("".join(spots))
