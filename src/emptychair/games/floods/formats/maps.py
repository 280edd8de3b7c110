"""A map is a graph of cells (FLO-9). Rows of hexagons are shorthand for one (FLO-62)."""

import itertools
import math
import string
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from emptychair.inputs.errors import suggestion
from emptychair.inputs.fields import Field, show
from emptychair.inputs.repairs import composed, plain_signs, tidy
from emptychair.kit import hexes
from emptychair.kit.wording import count_of

KINDS = ("wood", "gold", "bronze", "granite", "marble", "copper")
HIGHEST = 5
MOST_CELLS = 250
_ORE_LETTERS = {"G": "gold", "B": "bronze", "R": "granite", "M": "marble"}
_FARTHEST = 100_000
# No two cells are drawn closer together than this share of the map's width or height.
_CLOSEST = 1 / 250


@dataclass
class Cell:
    name: str
    at: tuple[float, float]
    ore: int = 0
    altitude: int = 0
    """0 for sea."""
    neighbours: set[int] = field(default_factory=set)


@dataclass
class Map:
    name: str
    cells: list[Cell]
    starts: list[int]
    columns: int = 0
    """0 unless the cells are rows of hexagons."""

    def __post_init__(self) -> None:
        self.names = [cell.name for cell in self.cells]


def _join(cells: list[Cell], one: int, other: int) -> None:
    if one != other:
        cells[one].neighbours.add(other)
        cells[other].neighbours.add(one)


def _read_hexagon(row: Field, word: str, name: str, at: tuple[float, float]) -> Cell:
    if word == "~":
        return Cell(name, at)
    found = f"has {show(word)} at {name}"
    letter, altitude = word[0].upper(), word[1:].removesuffix("*")
    if letter not in _ORE_LETTERS:
        row.fail(f"{found}, an unknown ore; a cell is ~ (sea), or starts with G, B, R (Granite) or M.")
    if altitude not in map(str, range(1, HIGHEST + 1)):
        row.fail(f"{found}; after its ore, land needs an altitude from 1 to {HIGHEST}, as in G3, or G3* for a start.")
    return Cell(name, at, KINDS.index(_ORE_LETTERS[letter]), int(altitude))


def _read_rows(name: str, rows: Field, seats: int) -> Map:
    lines = [(row, row.text(400).split()) for row in rows.items(most=30)]
    lengths = [len(words) for _, words in lines]
    columns = max(lengths, key=lengths.count, default=0)
    if not 1 <= columns <= len(string.ascii_lowercase) or columns * len(lines) > MOST_CELLS:
        rows.fail(f"has {len(lines)} rows of {columns} cells; a row needs 1 to 26, and a map at most {MOST_CELLS}.")
    cells: list[Cell] = []
    starts = []
    for south, (row, words) in enumerate(lines):
        if len(words) != columns:
            row.fail(f"has {count_of(len(words), 'cell')} and needs {columns}: row {south + 1} is ragged.")
        for column, word in enumerate(words):
            if word.endswith("*"):
                starts.append(len(cells))
            at = hexes.centre((column - south // 2, south), 1)
            cells.append(_read_hexagon(row, word, f"{string.ascii_lowercase[column]}{south + 1}", at))
    for index in range(len(cells)):
        south, column = divmod(index, columns)
        for q, r in hexes.neighbours((column - south // 2, south)):
            if 0 <= r < len(lines):
                _join(cells, index, r * columns + (q + r // 2) % columns)  # The west and east edges join (FLO-5).
    if len(starts) < seats:
        rows.fail(f"has {count_of(len(starts), 'start cell')} and needs {seats}; mark each with *, as in G5*.")
    return Map(name, cells, starts[:seats], columns)


def _is_name(name: str) -> bool:
    """Many scripts write vowels as marks, and Persian and Sinhala have joiners within a word."""
    fits = (unicodedata.category(each)[0] in "LMN" or each in "_-\u200c\u200d" for each in name)
    return name[:1].isalpha() and all(fits)


def _read_name(field: Field) -> str:
    """In lower case, as in actions. The form for comparing would misspell some names, such as those that end in ς."""
    typed = field.text(12)
    name = tidy(typed) if tidy(typed).isascii() else composed(plain_signs(typed).lower())
    if not _is_name(name) or " " in tidy(name):
        field.reject("a letter followed by letters, digits or dashes, with no space")
    return name


def _read_area(keys: dict[str, Field]) -> Cell:
    name = _read_name(keys["name"])
    x, y = (number.number(-_FARTHEST, _FARTHEST) for number in keys["at"].items(2, why="east and south"))
    if not keys["ore"].given:
        if keys["altitude"].given or keys["start"].given:
            keys["ore"].reject("gold, bronze, granite or marble, since only land has an altitude or a start")
        return Cell(name, (x, y))
    return Cell(name, (x, y), 1 + keys["ore"].choice(KINDS[1:-1]), keys["altitude"].integer(1, HIGHEST))


def _read_graph(name: str, listed: Field, seats: int) -> Map:
    records = [
        entry.record(("name", "ore", "altitude", "start", "at", "neighbours"))
        for entry in listed.items(most=MOST_CELLS)
    ]
    cells: list[Cell] = []
    known: dict[str, int] = {}
    for index, keys in enumerate(records):
        cells.append(cell := _read_area(keys))
        if known.setdefault(tidy(cell.name), index) != index:
            keys["name"].fail(f"is {show(cell.name)}, as an earlier cell's is; each needs a name of its own.")
    names = [cell.name for cell in cells]
    starts: dict[int, int] = {}
    for index, keys in enumerate(records):
        for near in keys["neighbours"].items(most=MOST_CELLS):
            typed = tidy(near.text())
            if known.get(typed, index) == index:
                near.reject(
                    "the name of another cell of this map", suggestion(typed, names[:index] + names[index + 1 :])
                )
            _join(cells, index, known[typed])
        if keys["start"].given and starts.setdefault(seat := keys["start"].integer(0, seats - 1), index) != index:
            keys["start"].fail(f"is {seat}, but that seat already starts in {names[starts[seat]]}.")
    if len(starts) < seats:
        seat = min(set(range(seats)) - set(starts))
        listed.fail(f"has {count_of(len(starts), 'start cell')} and needs {seats}; give a land cell start = {seat}.")
    span = max(max(axis) - min(axis) for axis in zip(*(cell.at for cell in cells), strict=True))
    for one, other in itertools.combinations(range(len(cells)), 2):
        if math.dist(cells[one].at, cells[other].at) <= max(span * _CLOSEST, 1e-6):
            records[other]["at"].fail(f"is too close to that of {names[one]}; each cell needs room to be drawn.")
    return Map(name, cells, [starts[seat] for seat in range(seats)])


def hexagons(name: str, rows: Sequence[str], seats: int) -> Map:
    return _read_rows(name, Field(list(rows)), seats)


def read_map(keys: dict[str, Field], seats: int) -> Map:
    name = keys["name"].text(30)
    return _read_graph(name, keys["cells"], seats) if keys["cells"].given else _read_rows(name, keys["rows"], seats)
