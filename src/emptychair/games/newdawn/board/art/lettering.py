"""Text that must fit a narrow card in any font."""

import textwrap

from emptychair.drawing.palette import INK, SMALL
from emptychair.drawing.svg import Svg, markup, text

# Widths as a share of the type size, in the widest font that we expect.
_NARROW = dict.fromkeys("ijlI.,:'’ ", 0.3) | dict.fromkeys("frt-", 0.39) | dict.fromkeys("mwMW+", 0.9)
_USUAL = 0.62
_BOLDER = 1.13
LINE = 12.5


def breadth(words: str, size: float = SMALL, bold: bool = False) -> float:
    return sum(_NARROW.get(letter, _USUAL) for letter in words) * size * (_BOLDER if bold else 1)


def fitted(
    x: float,
    y: float,
    words: str,
    room: float,
    size: float = SMALL,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
) -> Svg:
    """One line, narrowed if it might be wider than its room."""
    if breadth(words, size, bold) <= room:
        return text(x, y, words, size, fill, anchor, bold)
    return text(x, y, words, size, fill, anchor, bold, textLength=room, lengthAdjust="spacingAndGlyphs")


def title(x: float, y: float, words: str, room: float) -> Svg:
    """A name in bold on one line or two, centred on `y`."""
    lines = [words]
    if breadth(words, bold=True) > room:
        wraps = (textwrap.wrap(words, letters, break_long_words=False) for letters in range(1, len(words) + 1))
        lines = next(lines for lines in wraps if len(lines) <= 2)
    top = y - LINE * (len(lines) - 1) / 2
    return markup(fitted(x, top + LINE * row, line, room, bold=True) for row, line in enumerate(lines))
