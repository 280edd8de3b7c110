"""The map tiles as shapes, and where one fits (DAWN-247, DAWN-249).

A set of places is one number, with a bit for each `lay`.
"""

import functools
from collections.abc import Iterable

from emptychair.games.newdawn.formats import maps, notation
from emptychair.games.newdawn.rules import actions
from emptychair.games.newdawn.rules.constants import CORE_TILES
from emptychair.games.newdawn.rules.setup import Board, Tiles
from emptychair.kit import hexes
from emptychair.kit.hexes import Hex

_CONTACT = 4
_FARTHEST_ANCHOR = 30
_ORIGIN = (actions.GRID + 1) * actions.GRID // 2


def _step(place: Hex) -> int:
    return actions.GRID * place[0] + place[1]


def _as_set(places: Iterable[Hex]) -> int:
    return sum(1 << _ORIGIN + _step(place) for place in places)


def _anchors(places: int, offset: Hex) -> int:
    """The anchors from which the offset leads to one of the places."""
    return places >> _step(offset) if _step(offset) >= 0 else places << -_step(offset)


def _any(places: int, offsets: Iterable[Hex]) -> int:
    return functools.reduce(int.__or__, (_anchors(places, offset) for offset in offsets))


def _border(places: Iterable[Hex]) -> set[Hex]:
    inside = set(places)
    return {other for place in inside for other in hexes.neighbours(place)} - inside


@functools.cache
def _outline(side: int, turns: int) -> set[Hex]:
    return _border(maps.shape(side, turns))


def _fits(laid: int, side: int, turns: int, contact: int = _CONTACT) -> int:
    touching = [-1] + [0] * contact  # the anchors that touch at least so many spaces
    for offset in _outline(side, turns):
        for count in range(contact, 0, -1):
            touching[count] |= touching[count - 1] & _anchors(laid, offset)
    return touching[contact] & ~_any(laid, maps.shape(side, turns))


@functools.lru_cache(maxsize=64)
def legal_anchors(board: Board) -> dict[tuple[int, int], list[int]]:
    """For each side and turn that has a legal place, the numbers of its `lay` actions. All tiles have one shape."""
    tiles = [placement.places() for placement in maps.placements(str(board.source))]
    core = [place for tile in tiles[:CORE_TILES] for place in tile]
    shore = _border(core)
    ring = [place for tile in tiles[CORE_TILES:] if shore.intersection(tile) for place in tile]
    laid = _as_set(board.places)
    fits = {(side, turns): _fits(laid, side, turns) for side in range(2) for turns in range(6)}
    for wanted in (_as_set(core), _as_set(ring), laid):
        found = {way: anchors & _any(wanted, _outline(*way)) for way, anchors in fits.items()}
        if any(found.values()):
            break
    return {way: _numbers(anchors) for way, anchors in found.items() if anchors}


@functools.lru_cache(maxsize=64)
def touching_anchors(board: Board, side: int, turns: int) -> list[int]:
    """Where a tile of a real table may be entered: anywhere beside those before it, or in a gap between them."""
    laid = {place for placement in maps.placements(str(board.source)) for place in placement.places()}
    if not laid:
        return [_ORIGIN]

    def is_in_bounds(number: int) -> bool:
        places = laid | {hexes.shifted(offset, notation.anchor(number)) for offset in maps.shape(side, turns)}
        near = max(map(abs, notation.anchor(number))) <= _FARTHEST_ANCHOR
        return near and len(places) + len(maps.gaps(places)) <= maps.MOST_SPACES

    return list(filter(is_in_bounds, _numbers(_fits(_as_set(laid), side, turns, contact=1))))


def _numbers(places: int) -> list[int]:
    found = []
    while places:
        found.append(places.bit_length() - 1)
        places ^= 1 << found[-1]
    return found[::-1]


class PrintedTiles(Tiles):
    """Set-up is brief and works on the maps' notation, so this part of it is not compiled."""

    def __init__(self, faces: list[list[str]], cores: list[str]) -> None:
        self._faces, self._cores = faces, cores

    def _with(self, board: Board, placement: str) -> Board:
        return maps.board_of(f"{board.source} {placement}".strip(), self._faces)

    def laid(self, board: Board) -> list[int]:
        return [placement.face // 2 for placement in maps.placements(str(board.source))]

    def last_spaces(self, board: Board) -> list[int]:
        return [board.spaces[place] for place in maps.placements(str(board.source))[-1].places()]

    def with_tile(self, board: Board, face: int, anchor: int, turns: int) -> Board:
        return self._with(board, str(maps.Placement(face, notation.anchor(anchor), turns)))

    def with_core_tile(self, board: Board, face: int) -> Board:
        place = self._cores[face % 2].split()[len(self.laid(board))]
        return self._with(board, str(maps.placements(notation.FACES[face] + place)[0]))

    def legal_anchors(self, board: Board) -> dict[tuple[int, int], list[int]]:
        return legal_anchors(board)

    def touching_anchors(self, board: Board, side: int, turns: int) -> list[int]:
        return touching_anchors(board, side, turns)
