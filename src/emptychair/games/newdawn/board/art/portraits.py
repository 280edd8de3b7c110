"""The eight leaders, each on a medallion 40 across."""

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Svg, markup
from emptychair.games.newdawn.board.art.stamps import disc, inked, stamp

_PALE = p.blend(p.SAND, p.BLOSSOM, 0.4)
_TAN = p.blend(p.OCHRE, p.CLAY, 0.25)
_SHOULDERS = "M-14 14Q-9 8 0 8T14 14A20 20 0 0 1-14 14Z"
_FACE = "M-7-2a7 8.5 0 1 0 0-.1Z"

# By nation: the skin, the robe, what is behind the head and what is in front of it.
_LOOKS = {
    "america": (
        _PALE,
        p.SLATE,
        [],
        [
            ("M-13-7H13L7-9 5-16H-5L-7-9Z", p.OCHRE),
            ("M-5 4Q0-1 5 4Z", p.WOOD),
            (disc(-3, -2, 2.4) + disc(3, -2, 2.4), "none"),
        ],
    ),
    "aztec": (
        _TAN,
        p.RED,
        [("M-6-2-17-8-10-9-12-16-5-13 0-19 5-13 12-16 10-9 17-8 6-2Z", p.GREEN)],
        [("M-8-5V-10H8V-5Z" + disc(-8, 2, 2) + disc(8, 2, 2), p.GOLD)],
    ),
    "egypt": (
        _TAN,
        p.GOLD,
        [("M-11 9V-4a11 11 0 0 1 22 0V9Z", p.EBONY)],
        [("M-8-5Q0-15 8-5Z", p.EBONY), ("M-9-8H-2L0-15 2-8H9V-6H-9Z", p.GOLD)],
    ),
    "france": (
        _PALE,
        p.EBONY,
        [("M0 13-15 5-11 0H11L15 5Z", p.WHITE), (disc(0, -5, 9.5), p.WOOD)],
        [("M-6-9-8-17-3-13 0-18 3-13 8-17 6-9Z", p.GOLD)],
    ),
    "japan": (
        p.SAND,
        p.RED,
        [("M-14 6-9-7H9L14 6Z", p.EBONY)],
        [("M-10-5a10 9 0 0 1 20 0Z", p.EBONY), ("M0-7Q-11-10-8-18-6-11 0-11T8-18Q11-10 0-7Z", p.GOLD)],
    ),
    "rome": (
        _PALE,
        p.PURPLE,
        [],
        [("M-7-4Q-8-13 0-13T7-4Q0-10-7-4Z", p.STONE), ("M-8-2Q-13-10-3-12-4-6-8-2ZM8-2Q13-10 3-12 4-6 8-2Z", p.LEAF)],
    ),
    "scythia": (
        p.SAND,
        p.FOREST,
        [("M-11 12-8-6H8L11 12Z", p.DARK_WOOD)],
        [("M-8-6 1-19 8-6Z", p.RED), ("M-9-8H9V-5H-9Z", p.GOLD)],
    ),
    "sumeria": (
        _TAN,
        p.BLUE,
        [(disc(0, -1, 10), p.EBONY)],
        [("M-7 1Q0 6 7 1L5 15H-5Z", p.EBONY), ("M-8-6V-12Q0-18 8-12V-6Z", p.GOLD)],
    ),
}


@stamp
def portrait(nation: str) -> Svg:
    skin, robe, behind, before = _LOOKS[nation]
    eyes = ("M-3-2.5v1M3-2.5v1M-1.5 3.5h3", "none")
    figure = inked((_SHOULDERS, robe), *behind, (_FACE, skin), eyes, *before, width=0.8)
    return markup(inked((disc(0, 0, 20), p.PAPER), width=1.2), figure)
