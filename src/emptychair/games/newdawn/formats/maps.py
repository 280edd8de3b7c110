"""Maps as text: tile placements (DAWN-212) or rows of spaces, and the boards that they make."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Board
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, show
from emptychair.inputs.repairs import plain_signs
from emptychair.kit import hexes
from emptychair.kit.hexes import Hex

FARTHEST = 40
MOST_SPACES = 200
TILE_SHAPE = ((0, 0), (0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (1, -2), (0, -2), (1, -3))

_PLACE = r"(-?\d{1,2}), ?(-?\d{1,2})"
_PLACEMENT = re.compile(rf"(\d\d?[AB])@{_PLACE}/([0-5])", re.IGNORECASE)
_ROW = re.compile(r"r=(-?\d{1,2}) +q=(-?\d{1,2}) +(.*)", re.IGNORECASE)
_GROUNDS = {
    "G": cell.GRASSLAND,
    "H": cell.HILLS,
    "F": cell.FOREST,
    "D": cell.DESERT,
    "M": cell.MOUNTAINS,
    "N": cell.NATURAL,
    "W": cell.WATER,
}
_ON_THE_RIM = {cell.DESERT: cell.RIM_DESERT, cell.MOUNTAINS: cell.RIM_MOUNTAINS}
_CODES = (
    "G, H, F, D, M, W or N, and after a colon ma, me, oi, di, cap, bA to bI, "
    "a city-state (G:Kabul) or a natural wonder (N:Grand_Mesa)"
)


class Placement(NamedTuple):
    face: int
    anchor: Hex
    turns: int

    def __str__(self) -> str:
        return f"{notation.FACES[self.face]}@{notation.place_name(self.anchor)}/{self.turns}"

    def places(self) -> list[Hex]:
        """Where the tile's spaces 0 to 9 lie."""
        return [hexes.shifted(offset, self.anchor) for offset in shape(self.face % 2, self.turns)]


class Printed(NamedTuple):
    """What is printed on a space."""

    bits: int
    feature: int = NONE
    home: int = NONE
    capital: bool = False


@functools.cache
def shape(side: int, turns: int) -> tuple[Hex, ...]:
    return tuple(hexes.rotated(hexes.mirrored(offset) if side else offset, turns) for offset in TILE_SHAPE)


@functools.cache
def _legend() -> dict[str, Printed]:
    legend = {letter: Printed(ground) for letter, ground in _GROUNDS.items() if letter != "N"}
    for letter in "GHFDM":
        ground = _GROUNDS[letter]
        legend[f"{letter}:cap"] = Printed(ground, capital=True)
        for kind, name in enumerate(notation.RESOURCES):
            legend[f"{letter}:{name[:2]}"] = Printed(ground | 1 << cell.RESOURCE_SHIFT + kind)
        for home, name in enumerate(notation.LETTERS):
            legend[f"{letter}:b{name}"] = Printed(ground | cell.HOME, home=home)
    for power in cards.CITY_STATES:
        legend[f"G:{notation.POWERS[power]}"] = Printed(cell.GRASSLAND | cell.CITY_STATE | cell.CITY_STATE_SITE, power)
    for natural, name in enumerate(notation.NATURALS):
        legend[f"N:{name}"] = Printed(cell.NATURAL, natural)
    return {code.replace(" ", "_").lower(): printed for code, printed in legend.items()}


def printed(code: str, place: Hex | None = None) -> Printed:
    if code.lower() not in _legend():
        where = "" if place is None else f" at {notation.place_name(place)}"
        raise InputError(f"has the space {show(code)}{where}; a space is {_CODES}.")
    return _legend()[code.lower()]


def placements(text: str) -> list[Placement]:
    found = []
    for word in text.split():
        match = _PLACEMENT.fullmatch(word)
        if not match or match[1].upper() not in notation.FACES:
            raise InputError(f'has {show(word)}; a tile from 1A to 16B is placed as in "13A@0,-2/5".')
        found.append(Placement(notation.FACES.index(match[1].upper()), (int(match[2]), int(match[3])), int(match[4])))
    return found


def _laid(text: str, faces: Sequence[Sequence[str]]) -> dict[Hex, str]:
    codes: dict[Hex, str] = {}
    tiles = set()
    for placement in placements(text):
        if placement.face // 2 in tiles:
            raise InputError(f"uses tile {placement.face // 2 + 1} twice.")
        tiles.add(placement.face // 2)
        for place, code in zip(placement.places(), faces[placement.face], strict=True):
            if place in codes:
                raise InputError(f"lays {placement} over another tile, at {notation.place_name(place)}.")
            codes[place] = code
    return codes | dict.fromkeys(gaps(set(codes)), "W")


def gaps(codes: set[Hex]) -> set[Hex]:
    """The places that the tiles enclose (DAWN-247)."""
    if not codes:
        return set()
    qs, rs = zip(*codes, strict=True)
    free = {(q, r) for q in range(min(qs) - 1, max(qs) + 2) for r in range(min(rs) - 1, max(rs) + 2)} - codes
    outside = [(min(qs) - 1, min(rs) - 1)]
    free.remove(outside[0])
    for place in outside:
        found = free.intersection(hexes.neighbours(place))
        free -= found
        outside += found
    return free


def _written(rows: Sequence[str]) -> dict[Hex, str]:
    codes: dict[Hex, str] = {}
    for index, row in enumerate(rows):
        match = _ROW.fullmatch(row)
        r, start, text = (int(match[1]), int(match[2]), match[3]) if match else (index, 0, row)
        for q, code in enumerate(text.split(), start):
            if code != "." and (q, r) in codes:
                raise InputError(f"has the space {q},{r} twice.")
            if code != ".":
                codes[q, r] = code
    return codes


def _check(spaces: dict[Hex, Printed]) -> None:
    if len(spaces) > MOST_SPACES:
        raise InputError(f"has {len(spaces)} spaces and may have at most {MOST_SPACES}.")
    seen: dict[Printed, Hex] = {}
    for place, space in spaces.items():
        name = notation.place_name(place)
        if max(map(abs, place)) > FARTHEST:
            raise InputError(f"has a space at {name}; q and r must be from -{FARTHEST} to {FARTHEST}.")
        icon = space._replace(bits=0)
        if (space.feature != NONE or space.home != NONE) and seen.setdefault(icon, place) != place:
            raise InputError(f"has the same icon at {notation.place_name(seen[icon])} and {name}; there is one of it.")


def _check_resources(spaces: dict[Hex, Printed]) -> None:
    for kind, name in enumerate(notation.RESOURCES):
        places = [place for place, space in spaces.items() if space.bits >> cell.RESOURCE_SHIFT + kind & 1]
        if len(places) > cards.EACH_RESOURCE:
            extra = notation.place_name(places[cards.EACH_RESOURCE])
            raise InputError(f"has one {name} too many at {extra}; there are {cards.EACH_RESOURCE}.")


@functools.lru_cache(maxsize=256)
def make_board(source: str | tuple[str, ...], faces: tuple[tuple[str, ...], ...]) -> Board:
    """The board of tile placements or of rows. An error's text follows the name of the key at fault."""
    codes = _laid(source, faces) if isinstance(source, str) else _written(source)
    spaces = {place: printed(codes[place], place) for place in sorted(codes, key=lambda place: place[::-1])}
    _check(spaces)
    if not isinstance(source, str):
        _check_resources(spaces)
    board = Board(source, list(spaces))
    index, size = board.spaces, board.size
    around = [[index.get(other, size) for other in hexes.neighbours(place)] for place in spaces]
    plain = [space.bits for space in spaces.values()] + [cell.OFF_MAP]
    cells = []
    for bits, others in zip(plain, around, strict=False):
        near = functools.reduce(int.__or__, (plain[other] for other in others))
        if near & (cell.WATER | cell.OFF_MAP):
            ground = bits & cell.LAND
            bits = bits & ~ground | _ON_THE_RIM.get(ground, ground) | cell.RIM
        bits |= cell.EDGE if near & cell.OFF_MAP else 0
        cells.append(bits | (cell.BESIDE_CITY_STATE if near & cell.CITY_STATE else 0))
    homes = {space.home: index[place] for place, space in spaces.items()}
    board.neighbours = vec[i64]([other for others in around for other in others])
    board.cells = vec[i64]([*cells, cell.OFF_MAP])
    board.features = vec[i64]([space.feature for space in spaces.values()])
    board.landmarks = vec[i64]([index[place] for place, space in spaces.items() if space.feature != NONE])
    board.homes = vec[i64]([homes.get(letter, NONE) for letter in range(cards.BARBARIANS)])
    board.capitals = [index[place] for place, space in spaces.items() if space.capital]
    return board


def board_of(source: str | tuple[str, ...], faces: Sequence[Sequence[str]]) -> Board:
    return make_board(source, tuple(map(tuple, faces)))


def read_source(field: Field) -> str | tuple[str, ...]:
    if isinstance(field.value, str):
        return " ".join(plain_signs(field.text(600)).upper().split())
    if not isinstance(field.value, list | tuple):
        field.reject('tile placements such as "13A@0,0/0 15A@-3,2/2", or a list of rows such as "G:cap H F W"')
    return tuple(" ".join(plain_signs(row.text(1000)).split()) for row in field.items(most=2 * FARTHEST))


def read_board(field: Field, faces: Sequence[Sequence[str]]) -> Board:
    source = read_source(field)
    try:
        return board_of(source, faces)
    except InputError as error:
        field.fail(str(error))


def read_space(field: Field, board: Board) -> int:
    """A space written as "q,r"."""
    match = re.fullmatch(_PLACE, " ".join(plain_signs(field.value).split())) if isinstance(field.value, str) else None
    if not match:
        field.reject('a space, written as "q,r"')
    if (place := (int(match[1]), int(match[2]))) not in board.spaces:
        field.fail(f"is {show(field.value)}, which is off the map.")
    return board.spaces[place]
