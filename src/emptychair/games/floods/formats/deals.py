"""What a deal number settles: a map of our own (FLO-66), and who starts (FLO-67).

A save holds only the number, so no number may ever give another map. A new kind of map needs a new value of `map`.
"""

import functools
from collections.abc import Iterable, Sequence
from typing import TypeVar

from emptychair.engine.generator import Generator, derive
from emptychair.games.floods.formats.maps import HIGHEST
from emptychair.kit import hexes

# One seat's share of the map. Its east edge joins the next seat's west edge, so within one share the columns wrap.
_COLUMNS, _ROWS = 4, 5
_START_COLUMN = 1
# Of its land but the start cell, as on the standard maps, so that the sea rises at the same pace.
_ALTITUDES = (1, 2, 3, 3, 4, 4, 5, 5)
_HOME_SIZES = (4, 5, 5, 6)
# From one share to the next, each ore gives way to the next in its circle. The first is seat 0's own.
_CIRCLES = {2: ("GB", "RM"), 3: ("GBR", "M"), 4: ("GBRM",)}
_MAP_STREAM, _LOT_STREAM = 0, 1

Place = tuple[int, int]
"""A column and a row. Columns past the edge of a share lie in its neighbours'."""
Item = TypeVar("Item")


def _pick(dice: Generator, items: Sequence[Item]) -> Item:
    return items[dice.below(len(items))]


def _drawn(dice: Generator, items: Iterable[Item], count: int) -> list[Item]:
    bag = list(items)
    return [bag.pop(dice.below(len(bag))) for _ in range(count)]


@functools.cache
def _beside(place: Place) -> frozenset[Place]:
    column, row = place
    return frozenset((q + r // 2, r) for q, r in hexes.neighbours((column - row // 2, row)) if 0 <= r < _ROWS)


def _around(places: Iterable[Place]) -> set[Place]:
    return {near for place in places for near in _beside(place)}


def _folded(places: Iterable[Place], columns: int = _COLUMNS) -> set[Place]:
    return {(column % columns, row) for column, row in places}


def _groups(places: Iterable[Place], columns: int) -> list[list[Place]]:
    """The groups of places that hang together, if so many columns wrap."""
    left, groups = sorted(places), []
    while left:
        groups.append(group := [left.pop(0)])
        for place in group:
            near = _folded(_beside(place), columns)
            group += [other for other in left if other in near]
            left = [other for other in left if other not in near]
    return groups


def _home(dice: Generator) -> list[Place]:
    """The start cell, three cells beside it for the first Workers, and perhaps more. The last column stays clear."""
    start = _START_COLUMN, _pick(dice, range(1, _ROWS - 1))
    home = [start, *_drawn(dice, sorted(_beside(start)), 3)]
    for _ in range(len(home), _pick(dice, _HOME_SIZES)):
        home.append(_pick(dice, sorted(near for near in _around(home) - set(home) if 0 <= near[0] < _COLUMNS - 1)))
    return home


def _share(dice: Generator, circles: Sequence[str]) -> dict[Place, str] | None:
    """Seat 0's land, as in `rows`; None if what was drawn breaks FLO-66."""
    home = _home(dice)
    everywhere = {(column, row) for column in range(_COLUMNS) for row in range(_ROWS)}
    offshore, count = sorted(everywhere - _folded(_around(home))), 1 + len(_ALTITUDES) - len(home)
    if len(offshore) < count:
        return None
    outlying = _drawn(dice, offshore, count)
    sea, islands = everywhere - {*home, *outlying}, _groups(outlying, _COLUMNS)
    seas = _groups(sea | {(column + _COLUMNS, row) for column, row in sea}, 2 * _COLUMNS)
    if len(seas) > 1 or len(islands) < 2:
        return None
    own, *others = list("".join(circles))
    ores = dict.fromkeys(home, own)
    for island in islands:
        ores |= dict.fromkeys(island, _pick(dice, others))
    altitudes = dict(zip(home + outlying, [HIGHEST, *_drawn(dice, _ALTITUDES, len(_ALTITUDES))], strict=True))
    # The land that one Boat joins to the home island, and that the first two floods leave.
    berths = [near for near in _around(home) if _folded([near]) <= sea]
    lasting = {(column, row) for column, row in _around(berths) if altitudes.get((column % _COLUMNS, row), 0) > 2}
    reached = {_passed_on(ores[column % _COLUMNS, row], column // _COLUMNS, circles) for column, row in lasting}
    if not reached >= set(others) or sum(altitudes[place] >= HIGHEST - 1 for place in home) < 3:
        return None
    return {place: f"{ore}{altitudes[place]}{'*' * (place == home[0])}" for place, ore in ores.items()}


def _passed_on(word: str, shares: int, circles: Sequence[str]) -> str:
    """A cell as it is so many shares to the east."""
    for circle in circles:
        if word[0] in circle:
            return circle[(circle.index(word[0]) + shares) % len(circle)] + word[1:]
    return word


@functools.lru_cache(maxsize=64)
def rows_of(deal: int, seats: int) -> tuple[str, ...]:
    """The deal's map, as the `rows` of a data file. Every seat has the same share of it, but for the names of ores."""
    dice, circles = Generator(derive(deal, _MAP_STREAM, seats)), _CIRCLES[seats]
    while not (land := _share(dice, circles)):
        pass
    return tuple(
        " ".join(
            _passed_on(land.get((column, row), "~"), share, circles)
            for share in range(seats)
            for column in range(_COLUMNS)
        )
        for row in range(_ROWS)
    )


def first_of(deal: int, seats: int) -> int:
    """The seat on which the lot falls."""
    return Generator(derive(deal, _LOT_STREAM, seats)).below(seats)
