"""Chooses the largest type in which a card fills no more than its sheet.

A file with no script cannot measure itself, so lengths are worked out here, a little generously, from the widths of
Helvetica and the measures of card.css. They are in ems of the card's type unless they say otherwise.
"""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from emptychair.drawing.palette import BODY
from emptychair.kit.cards import Clause, Figure, Section

# In points: what is inside the frame, and the type of its head and foot.
_WIDTH, _HEIGHT = 503, 695
_TITLE, _BYLINE, _CREDITS = 20, 9.5, 7
_LEADING, _GAP, _INDENT = 1.25, 1.5, 1.45
_TALLEST_BESIDE_TEXT = 26
_LONGEST_KEPT_WHOLE = 7
_WIDTHS = (
    dict.fromkeys("ijl’' ", 0.26) | dict.fromkeys("ftI.,:;!/", 0.28) | dict.fromkeys("r-()", 0.34)
) | dict.fromkeys("mwMW", 0.85)


@dataclass(frozen=True)
class Fit:
    points: float
    columns: int


_FITS = [
    *(Fit(half / 2, 2) for half in range(24, 16, -1)),
    *(Fit(quarter / 4, 3) for quarter in range(34, 25, -1)),
]


def stands_beside(figure: Figure) -> bool:
    """A low figure stands beside its line, and any other beneath it."""
    return figure.height <= _TALLEST_BESIDE_TEXT


def may_break(section: Section) -> bool:
    """Whether a section may go on in the next column."""
    return len(section.lines) > _LONGEST_KEPT_WHOLE


def _breadth(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    return 1 if unicodedata.east_asian_width(letter) in "WF" else 0.72 if letter.isupper() else 0.56


def _rows(text: str, width: float) -> int:
    rows, used = 0, math.inf
    for word in text.split():
        breadth = sum(map(_breadth, word))
        used += _breadth(" ") + breadth
        if used > width:
            rows, used = rows + math.ceil(breadth / width), breadth % width
    return rows


def _figure(figure: Figure | None, width: float) -> float:
    return min(1, width * BODY / figure.width) * figure.height / BODY + 0.5 if figure else 0


def _line(line: Clause, width: float) -> float:
    words, room = (line.on_paper or line.text) + " M" * line.changed, width - _INDENT
    if line.figure and stands_beside(line.figure):
        room = max(room - line.figure.width / BODY - 0.5, 1)
        return max(_LEADING * _rows(words, room), line.figure.height / BODY) + 0.2
    return _LEADING * _rows(words, room) + _figure(line.figure, room) + 0.2


def _blocks(section: Section, width: float) -> Iterator[float]:
    """The heights of the parts that stay in one column."""
    parts = [_line(line, width) for line in section.lines] or [0]
    parts[0] += _LEADING * _rows(section.heading, (width - 1) / 1.08) + 0.7 + _figure(section.figure, width)
    asides = [*(f"Left out: {line.on_paper or line.text}" for line in section.left_out), section.note]
    parts[-1] += sum(_LEADING * _rows(aside, width) + 0.2 for aside in asides if aside) + 0.7
    yield from parts if may_break(section) else [sum(parts)]


def _fits(fit: Fit, sections: Sequence[Section], points_free: float) -> bool:
    width, height = (_WIDTH / fit.points - _GAP * (fit.columns - 1)) / fit.columns, points_free / fit.points
    columns, used = 1, 0.0
    for block in (block for section in sections for block in _blocks(section, width)):
        if block > height:
            return False
        used += block
        if used > height:
            columns, used = columns + 1, block
    return columns <= fit.columns


def fit_of(title: str, bylines: Sequence[str], sections: Sequence[Section], credits: Sequence[str]) -> Fit:
    """A card too long even for the smallest type goes on to a second page, and loses nothing."""
    texts = [(title, _TITLE), *((line, _BYLINE) for line in bylines), *((line, _CREDITS) for line in credits)]
    taken = sum(_LEADING * size * _rows(text, _WIDTH / size / 1.1) for text, size in texts) + 32
    return next((fit for fit in _FITS if _fits(fit, sections, _HEIGHT - taken)), _FITS[-1])
