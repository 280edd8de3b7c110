"""An owner's map while it is being entered: the map in use, with their taps laid over it.

Each area of the board is marked on one hexagon of a grid, however large it is. An unmarked hexagon belongs to the
nearest mark, and areas that then touch are taken to be neighbours until the owner says otherwise.
"""

import functools
import math
import string
from dataclasses import dataclass
from typing import NamedTuple

from emptychair.games.floods.formats.maps import HIGHEST, KINDS, Map
from emptychair.games.floods.rules import constants
from emptychair.games.floods.text import words
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Json
from emptychair.kit import hexes
from emptychair.kit.forms import Form
from emptychair.kit.owner import OwnersCopy

COLUMNS, ROWS = 24, 10
# A hexagon is known by its place in this list.
NAMES = [f"{letter}{row + 1}" for row in range(ROWS) for letter in string.ascii_lowercase[:COLUMNS]]
ORES = range(1, constants.COPPER)
MOST_ON_THE_GAUGE = 999
Border = tuple[int, int]


class Area(NamedTuple):
    ore: int
    altitude: int


SEA = Area(0, 0)
# What a hexagon can hold. An entry is a place in this list.
MARKS = [None, SEA, *(Area(ore, altitude) for ore in ORES for altitude in range(1, HIGHEST + 1))]


def centre(place: int) -> tuple[float, float]:
    """Neighbours are 1 apart, and every second row lies half a hexagon to the east."""
    row, column = divmod(place, COLUMNS)
    return column + row % 2 / 2, row * math.sqrt(3) / 2


def border(one: int, other: int) -> Border:
    return min(one, other), max(one, other)


@functools.lru_cache(maxsize=8)
def _touching(marked: frozenset[int]) -> frozenset[Border]:
    """The board reaches as far as its marks do, and its west and east edges join (FLO-5)."""
    if not marked:
        return frozenset()
    rows, columns = (
        range(min(axis), max(axis) + 1) for axis in zip(*(divmod(m, COLUMNS) for m in marked), strict=True)
    )

    def owner(place: int) -> int:
        def distance(mark: int) -> tuple[float, int]:
            across, down = (abs(one - other) for one, other in zip(centre(place), centre(mark), strict=True))
            return round(math.hypot(min(across, len(columns) - across), down), 6), mark

        return place if place in marked else min(marked, key=distance)

    owners = {(row, column): owner(row * COLUMNS + column) for row in rows for column in columns}
    found = {
        border(own, owners[r, columns[(q + r // 2 - columns[0]) % len(columns)]])
        for (row, column), own in owners.items()
        for q, r in hexes.neighbours((column - row // 2, row))
        if r in rows
    }
    return frozenset((one, other) for one, other in found if one != other)


@dataclass
class Sketch:
    areas: dict[int, Area]
    borders: set[Border]
    starts: list[int | None]
    gauge: list[int]

    def neighbours(self, place: int) -> list[int]:
        return [other for other in sorted(self.areas) if border(place, other) in self.borders]

    def describe(self, place: int) -> str:
        area = self.areas.get(place)
        what = "empty" if area is None else "sea" if area == SEA else f"{words.kind(area.ore)} {area.altitude}"
        return f"{NAMES[place]}: {what}"

    def fault(self) -> str:
        """Why it cannot be played yet."""
        lacking = [words.COLOURS[seat] for seat, start in enumerate(self.starts) if start is None]
        return f"Give {join_words(lacking)} a starting place, in step 3." if lacking else ""

    def cut_off(self) -> list[int]:
        """The areas to which no way leads from the first."""
        reached = sorted(self.areas)[:1]
        for place in reached:
            reached.extend(near for near in self.neighbours(place) if near not in reached)
        return sorted(set(self.areas) - set(reached))

    def _cell(self, place: int) -> Json:
        area = self.areas[place]
        return {
            "name": NAMES[place],
            **({} if area == SEA else {"ore": KINDS[area.ore], "altitude": area.altitude}),
            **({"start": self.starts.index(place)} if place in self.starts else {}),
            "at": [round(100 * along) for along in centre(place)],
            "neighbours": [NAMES[near] for near in self.neighbours(place) if near > place],
        }

    def correction(self) -> Json:
        cells = [self._cell(place) for place in sorted(self.areas)]
        return {"maps": {str(len(self.starts)): {"name": "Your islands", "cells": cells, "thresholds": self.gauge}}}


def _sketch_of(world: Map, gauge: list[int]) -> Sketch:
    """Empty for a map from a file whose cells are not named after the grid."""
    if not set(world.names) <= set(NAMES):
        return Sketch({}, set(), [None] * len(world.starts), gauge)
    places = [NAMES.index(name) for name in world.names]
    cells = dict(zip(places, world.cells, strict=True))
    return Sketch(
        {place: Area(cell.ore, cell.altitude) for place, cell in cells.items()},
        {border(place, places[near]) for place, cell in cells.items() for near in cell.neighbours},
        [places[start] for start in world.starts],
        gauge,
    )


class Entries:
    """What has been entered for the map of one number of players."""

    def __init__(self, form: Form, copy: OwnersCopy, seats: int) -> None:
        ruleset = copy.ruleset(seats=seats)
        self._form, self.seats, self.name_in_use = form, seats, ruleset.world.name
        self.in_use = _sketch_of(ruleset.world, list(ruleset.setup.thresholds))
        self.sketch = self._entered()

    def key(self, *parts: object) -> str:
        return " ".join(map(str, ("map", self.seats, *parts)))

    def cleared(self) -> Json:
        return dict.fromkeys(self._form.entries(self.key()))

    def _entered(self) -> Sketch:
        count, base = self._form.count, self.in_use
        if count(self.key("afresh"), 0, 1):
            base = Sketch({}, set(), [None] * self.seats, base.gauge)
        marks = (
            MARKS[count(self.key("area", place), 0, len(MARKS) - 1, MARKS.index(base.areas.get(place)))]
            for place in range(len(NAMES))
        )
        areas = {place: area for place, area in enumerate(marks) if area}
        # Where the map in use departs from what touches, so does the sketch.
        touching = _touching(frozenset(base.areas))
        usual = (_touching(frozenset(areas)) | (base.borders - touching)) - (touching - base.borders)
        pairs = ((one, other) for one in areas for other in areas if one < other)
        borders = {pair for pair in pairs if count(self.key("border", *pair), 0, 1, int(pair in usual))}
        starts: list[int | None] = []
        for seat, start in enumerate(base.starts):
            place = count(self.key("start", seat), -1, len(NAMES), -1 if start is None else start)
            starts.append(place if areas.get(place, SEA) != SEA and place not in starts else None)
        gauge: list[int] = []
        for level, threshold in enumerate(base.gauge):
            gauge.append(count(self.key("gauge", level), max(gauge, default=1), MOST_ON_THE_GAUGE, threshold))
        return Sketch(areas, borders, starts, gauge)
