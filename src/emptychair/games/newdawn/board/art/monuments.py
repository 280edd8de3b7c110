"""The 24 wonders, each about 40 across and 36 high, standing on y = 16."""

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Svg
from emptychair.games.newdawn.board.art.stamps import disc, inked, stamp

_LINE = "none"
_SEA = ("M-20 12H20v4H-20Z", p.WATER)
_COPPER = p.blend(p.SHALLOWS, p.FOREST, 0.4)


def _posts(lefts: range, top: int, width: int, height: int) -> str:
    return "".join(f"M{left} {top}h{width}v{height}h-{width}Z" for left in lefts)


def _arches(lefts: range, foot: int, width: int, height: int) -> str:
    return "".join(f"M{left} {foot}v-{height}a1 1 0 0 1 {width} 0v{height}Z" for left in lefts)


def _eaves(*roofs: tuple[int, int]) -> str:
    return "".join(f"M-{half} {y}q4 0 6-5H{half - 6}q2 5 6 5Z" for half, y in roofs)


# By a word of the wonder's name.
_SHAPES = {
    "stonehenge": [(_posts(range(-18, 18, 10), -4, 6, 20), p.STONE), ("M-20-10h19v6h-19ZM1-10h19v6H1Z", p.STONE)],
    "gardens": [
        ("M-19 16V6h6V-3h6v-9H7v9h6V6h6V16Z", p.SAND),
        (
            "M-20 6q3-6 8-2 3 7-3 6ZM20 6q-3-6-8-2-3 7 3 6ZM-14-3q3-6 8-2 2 7-4 6Z"
            "M14-3q-3-6-8-2-2 7 4 6ZM-8-12q8-10 16 0-8 5-16 0Z",
            p.LEAF,
        ),
        ("M-2-6H2V16H-2Z", p.SHALLOWS),
    ],
    "forbidden": [
        ("M-18 16V5H18V16ZM-12 2V-9H12V2Z", p.RED),
        (_eaves((21, 5), (16, -7)), p.GOLD),
        (_arches(range(-12, 12, 10), 16, 4, 4), p.INK),
    ],
    "chichen": [("M-20 16v-6h4V4h4v-6h4v-5H8v5h4v6h4v6h4v6Z", p.STONE), ("M-5-7v-8H5v8ZM-3-7H3L5 16H-5Z", p.PARCHMENT)],
    "sydney": [
        ("M2 10Q8-6 20-3L15 10ZM-7 10Q-3-13 12-15L6 10ZM-17 10Q-15-6-2-9L-4 10Z", p.WHITE),
        ("M-19 9H19v3H-19Z", p.OCHRE),
        _SEA,
    ],
    "eiffel": [("M0-20Q1 2 13 16H7Q0 5-7 16h-6Q-1 2 0-20Z", p.WOOD), ("M-8 6H8M-4-3H4", _LINE)],
    "colossus": [
        _SEA,
        ("M-10 12-4-1V-9H4L8-15 10-14 5-5V-1L10 12H6L0 2-6 12Z" + disc(0, -12, 3), p.OCHRE),
        (disc(10, -17, 2.5), p.GOLD),
    ],
    "lighthouse": [
        ("M0-14-19-19v9ZM0-14 19-19v9Z", p.GOLD),
        _SEA,
        ("M-8 12-6-2H6L8 12ZM-4-2-3-11H3L4-2Z", p.PAPER),
        ("M-3-11v-5l3-3 3 3v5Z", p.CLAY),
    ],
    "zimbabwe": [
        ("M1 6 4-14H11L14 6Z", p.OCHRE),
        ("M-20 16V0Q0 6 20 0V16Z", p.STONE),
        ("M-20 6Q0 12 20 6M-4 16V9H2v7", _LINE),
    ],
    "machu": [
        ("M-6 10 7-18 20 10Z", p.FOREST),
        ("M-20 16v-5h4V6H8v5H20v5Z", p.MEADOW),
        ("M-14 6V0l4-5 4 5V6ZM-4 6V1l4-4 4 4V6Z", p.STONE),
    ],
    "ben": [
        ("M-5 16V-10H5V5H19V16Z", p.SAND),
        ("M-6-10 0-21 6-10Z", p.SLATE),
        (disc(0, -4, 4), p.WHITE),
        ("M0-7v3h2M-2 3V14M2 3V14M10 8v6M15 8v6", _LINE),
    ],
    "maracana": [
        ("M-20 0V7a20 9 0 0 0 40 0V0Z", p.STONE),
        ("M-20 0a20 10 0 1 0 0-.1Z", p.WHITE),
        ("M-12 0a12 5 0 1 0 0-.1Z", p.LEAF),
        ("M0-5V5", _LINE),
    ],
    "oracle": [(_posts(range(-14, 14, 8), -6, 4, 18), p.WHITE), ("M-18-6 0-17 18-6ZM-18 12H18v4H-18Z", p.PARCHMENT)],
    "pyramids": [("M0 16 11-4 21 16Z", p.OCHRE), ("M-21 16-4-14 13 16Z", p.SAND), ("M-4-14 13 16H2Z", p.OCHRE)],
    "porcelain": [
        ("M-6 16V-14H6V16Z", p.WHITE),
        (_eaves((14, 10), (12, 2), (11, -6), (9, -13)), _COPPER),
        ("M0-18v-3", _LINE),
    ],
    "potala": [
        ("M-20 16-17-2H17L20 16Z", p.WHITE),
        ("M-8 6-7-11H7L8 6Z", p.RED),
        (_eaves((9, -11)), p.GOLD),
        ("M-14 3v2M-11 9v2M14 3v2M11 9v2M-3-6v3M3-6v3M0 10v3", _LINE),
    ],
    "oxford": [
        ("M-13 16V0H13V16ZM-2-12v-5l2-3 2 3v5Z", p.SAND),
        ("M-10 0a10 12 0 0 1 20 0Z", p.SLATE),
        (_arches(range(-10, 10, 8), 14, 4, 6), p.DARK_WOOD),
    ],
    "kremlin": [
        ("M-20 16V4h3v2h3V4h3v2h6V-5H5V6h6V4h3v2h3V4h3V16Z", p.RED),
        ("M-5-5 0-18 5-5Z", p.FOREST),
        (disc(0, -18, 2) + disc(0, 1, 2.5), p.GOLD),
    ],
    "petra": [
        ("M-19 16-17-16 16-18 19 16Z", p.CLAY),
        ("M-11 16V0L0-5 11 0V16ZM-10-4v-9h5v7ZM10-4v-9H5v7ZM-3-6v-7l3-3 3 3v7Z", p.BLOSSOM),
        ("M-2 16V6H2V16M-7 2V16M7 2V16", p.INK),
    ],
    "terracotta": [
        ("".join(f"M{x - 5} 16V-1q5-5 10 0V16Z{disc(x, -8, 4)}{disc(x + 1, -13, 1.5)}" for x in (-13, 0, 13)), p.CLAY),
        ("M-18 6h10M-5 6H5M8 6H18", _LINE),
    ],
    "alhambra": [
        ("M-19 16V-2h9v-12h4v3h4v-3h4v3h4v-3h4V-2h9V16Z", p.blend(p.CLAY, p.SAND, 0.5)),
        (_arches(range(-15, 15, 12), 16, 6, 8) + _arches(range(-5, 5, 7), -2, 3, 3), p.DARK_WOOD),
    ],
    "arsenal": [
        ("M-19 12V-12h3v2h2v-2h3V12ZM11 12V-12h3v2h2v-2h3V12Z", p.CLAY),
        _SEA,
        ("M-9 7H9L5 13H-5Z", p.WOOD),
        ("M-1 7V-11L8 4H-1Z", p.WHITE),
    ],
    "ruhr": [
        (disc(9, -16, 3.5) + disc(2, -17, 2.5), p.STONE),
        ("M-19 16V2l8-6V2l8-6V2l8-6V2h5V-11h5V2h4V16Z", p.SLATE),
        (_posts(range(-15, 15, 9), 7, 4, 4), p.GOLD),
    ],
    "pentagon": [
        ("M-19-4-12 16H12L19-4Z", p.SLATE),
        ("M0-16 19-4 12 11H-12L-19-4Z", p.STONE),
        ("M0-8 9-2 6 5H-6L-9-2Z", p.LEAF),
    ],
}


@stamp
def _monument(word: str) -> Svg:
    return inked(*_SHAPES[word], width=0.9)


def monument(name: str) -> Svg:
    """The picture of the wonder with this name; a temple if an owner has renamed it."""
    return _monument(next((word for word in name.lower().split() if word in _SHAPES), "oracle"))
