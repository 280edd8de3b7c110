"""What stands on the map or lies on a card."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die
from emptychair.drawing.spots import label
from emptychair.drawing.svg import Svg, at, circle, ellipse, markup, path, stroke, text
from emptychair.games.newdawn.board.art.stamps import disc, inked, stamp

COLOURS = (p.RED, p.BLUE, p.GREEN, p.PURPLE)
# Each seat's pieces carry its emblem, so that colour never stands alone.
_EMBLEMS = (
    "M0-6 6 4.5H-6Z",
    "M2-6a6 6 0 1 0 4 9A5.5 5.5 0 0 1 2-6Z",
    "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4Z",
    "M0-7 5.5 0 0 7-5.5 0Z",
)
_STAR = "M0-6 1.8-2 6-1.8 2.8 1 3.7 5.2 0 3-3.7 5.2-2.8 1-6-1.8-1.8-2Z"
_SILVER = p.blend(p.SHALLOWS, p.STONE, 0.7)

TYPE_COLOURS = {
    "culture": p.blend(p.PURPLE, p.RED, 0.3),
    "science": p.DEEP_WATER,
    "economy": p.GOLD,
    "industry": p.WOOD,
    "military": p.blend(p.RED, p.INK, 0.3),
}
_SIGNS = {
    "culture": [
        ("M-8-9Q0-6 8-9V0Q8 8 0 10-8 8-8 0Z", p.PAPER),
        ("M-5-2q2-2 3 0M2-2q2-2 3 0", "none"),
        ("M-4 3H4Q0 9-4 3Z", p.RED),
    ],
    "science": [
        ("M-3-9H3V-3L9 8Q9 10 7 10H-7Q-9 10-9 8L-3-3Z", p.PAPER),
        ("M-5 2H5L8 9H-8Z", p.SHALLOWS),
        ("M-5-9H5", "none"),
    ],
    "economy": [
        ("M-3-4-6-10H6L3-4Q10 1 9 7 8 10 0 10T-9 7Q-10 1-3-4Z", p.PAPER),
        ("M-4-4H4", "none"),
        (disc(0, 3.5, 3.5), p.GOLD),
    ],
    "industry": [("M-9 8 1-3 4 0-6 10Z", p.SAND), ("M-4-7 0-10Q6-8 10-1L6 3Z", p.PAPER)],
    "military": [("M-8-8Q0-11 8-8V1Q7 7 0 10-7 7-8 1Z", p.PAPER), ("M0-7 2-4V2H4V3.5H1V7H-1V3.5H-4V2H-2V-4Z", p.SLATE)],
}
_RESOURCES = {
    "marble": [("M-7-3 0-7 7-3 0 1Z", p.WHITE), ("M-7-3 0 1V8L-7 4Z", p.PARCHMENT), ("M7-3 0 1V8L7 4Z", p.STONE)],
    "mercury": [("M0-8Q7 1 6 3A6 5.5 0 0 1-6 3Q-7 1 0-8Z", _SILVER), ("M-3 2q0 3 3 3", "none")],
    "oil": [("M-5-7H5Q7 0 5 7H-5Q-7 0-5-7Z", p.EBONY), ("M-6-2H6V2H-6Z", p.GOLD)],
    "diamond": [("M-4-6H4L8-1 0 8-8-1Z", p.SHALLOWS), ("M-3-1 0-6 3-1 0 8Z", p.WHITE), ("M-8-1H8", "none")],
}
_RESOURCE_GROUNDS = {"marble": p.SLATE, "mercury": p.CLAY, "oil": p.PAPER, "diamond": p.DEEP_WATER}


def _shadow(y: float, across: float) -> Svg:
    return ellipse(0, y, across, across / 4, p.INK, opacity=0.3)


@stamp
def emblem(seat: int) -> Svg:
    return path(_EMBLEMS[seat], p.ink_on(COLOURS[seat]))


@stamp
def sign(type: str) -> Svg:
    """The sign of a type of focus card, 20 across."""
    return inked(*_SIGNS[type], width=0.9)


@stamp
def resource(kind: str) -> Svg:
    return markup(inked((disc(0, 0, 11), _RESOURCE_GROUNDS[kind])), inked(*_RESOURCES[kind], width=0.7))


@stamp
def trade() -> Svg:
    """A trade token, 16 across."""
    return markup(inked((disc(0, 0, 7.5), p.GOLD)), stroke("M-4-2H4L2-4M4 2H-4L-2 4", p.DARK_WOOD, 1.3))


@stamp
def border(seat: int) -> Svg:
    """The rim of a friendly space."""
    lining = path("M0-25 22-12.5V12.5L0 25-22 12.5V-12.5Z", "none", stroke=p.PAPER, stroke_width=1.5)
    return markup(lining, path("M0-28 24.3-14V14L0 28-24.3 14V-14Z", "none", stroke=COLOURS[seat], stroke_width=3.6))


@stamp
def token(seat: int, reinforced: bool) -> Svg:
    """A control token. The reinforced side has a wall with battlements."""
    merlons = circle(0, 0, 14, "none", stroke=p.INK, stroke_width=5, stroke_dasharray="6.8 4.2")
    wall = markup(merlons, inked((disc(0, 0, 13), p.PAPER), width=1.4)) if reinforced else None
    return markup(wall or circle(0, 0, 12, p.PAPER), inked((disc(0, 0, 10), COLOURS[seat]), width=1.2), emblem(seat))


@stamp
def city(seat: int, capital: bool) -> Svg:
    colour = COLOURS[seat]
    light, dark = p.blend(colour, p.PAPER, 0.75), p.blend(colour, p.INK, 0.2)
    if capital:
        skyline = [
            ("M-19 2V-9h8V2ZM11 2V-9h8V2ZM-8 2V-9H8V2Z", light),
            ("M-21-9-15-18-9-9ZM9-9 15-18 21-9Z", dark),
            ("M-9-9Q-9-19 0-20 9-19 9-9Z", p.GOLD),
            ("M-20 14V-2h5v3h5v-3h5v3H5v-3h5v3h5v-3h5V14Z", colour),
        ]
    else:
        skyline = [
            ("M-14 2V-6h9V2ZM5 2V-4h9V2ZM-5 2V-11h9V2Z", light),
            ("M-16-6-10-12-5-6ZM4-4 10-10 16-4ZM-7-11 0-19 6-11Z", dark),
            ("M-16 14V0h4v2h4V0h4v2H4V0h4v2h4V0h4V14Z", colour),
        ]
    star = at(0, -23, inked((_STAR, p.WHITE), width=0.9), scale=0.9) if capital else None
    return markup(_shadow(14, 20), inked(*skyline, width=1.1), star, at(0, 7.7, emblem(seat), scale=0.75))


@stamp
def laurel() -> Svg:
    """The wreath round a mature city."""
    branch = "M-9 20Q-25 15-22-8M9 20Q25 15 22-8"
    return markup(stroke(branch, p.INK, 5.5, stroke_dasharray="2 5"), stroke(branch, p.GOLD, 4, stroke_dasharray="2 5"))


@stamp
def city_state(type: str) -> Svg:
    town = inked(
        ("M-17 10V-8h3v2h2v-2h3V10ZM9 10V-8h3v2h2v-2h3V10Z", p.PAPER),
        ("M-9 10V-11H9V10Z", p.PARCHMENT),
        ("M-11-11 0-21 11-11Z", TYPE_COLOURS[type]),
    )
    return markup(_shadow(10, 20), town, at(0, -1, seal(type), scale=0.85))


@stamp
def seal(type: str) -> Svg:
    """A type's sign on a disc of its colour."""
    return markup(inked((disc(0, 0, 10), TYPE_COLOURS[type])), at(0, 0, sign(type), scale=0.7))


@stamp
def caravan(seat: int) -> Svg:
    wagon = inked(
        ("M-10 1Q-12-9-6-9H6Q12-9 10 1Z", COLOURS[seat]),
        ("M-11 1H11V5H-11Z", p.SAND),
        (disc(-6, 6, 3.2) + disc(6, 6, 3.2), p.PAPER),
    )
    return markup(stroke("M-9 6V-7H9V6", p.WHITE, 6, opacity=0.8), wagon, at(0, -4, emblem(seat), scale=0.6))


@stamp
def _raider() -> Svg:
    return markup(
        _shadow(15, 14),
        inked(
            ("M13 14V-16", "none"),
            ("M13-15Q20-18 21-11T13-8Z", _SILVER),
            ("M-11 15Q-13-4-5-6H5Q13-4 11 15Z", p.EBONY),
            (disc(0, -9, 6), p.SAND),
            ("M-5-13Q-13-14-11-22-9-17-3-17ZM5-13Q13-14 11-22 9-17 3-17Z", p.WHITE),
            ("M-7-10a7 8 0 0 1 14 0Z", p.SLATE),
            ("M-6-7Q0-4 6-7 4 1 0 1T-6-7Z", p.CLAY),
        ),
        circle(-3, 7, 8, p.INK, stroke=p.PAPER, stroke_width=1.4),
    )


def barbarian(letter: str) -> Svg:
    disc = circle(0, 0, 6.5, p.INK), text(0, 0, letter, 11, p.WHITE, bold=True)
    return markup(_raider(), label(-3, 7, disc, grows=2.1) if letter else None)


@stamp
def _tent() -> Svg:
    return inked(("M-9 6 0-9 9 6Z", p.PARCHMENT), ("M-2-12 0-9 2-12", "none"), width=0.8)


def camp(letter: str) -> Svg:
    """A barbarian's home."""
    return markup(_tent(), text(0, 1.5, letter, 8, bold=True))


def star(colour: str) -> Svg:
    return inked((_STAR, colour), width=0.8)


@stamp
def scroll(colour: str) -> Svg:
    """A diplomacy card, sealed in a colour given without its #."""
    paper = inked(("M-10-13H10V13H-10Z", p.WHITE), ("M-12-15H12v4H-12ZM-12 11H12v4H-12Z", p.SAND), width=0.8)
    return markup(paper, stroke("M-6-7H6M-6-3H6", p.SOFT_INK), inked((disc(0, 5, 4.5), f"#{colour}"), width=0.8))


@stamp
def swords() -> Svg:
    blade = inked(("M-2 8V-13L0-17 2-13V8Z", p.WHITE), ("M-6 8H6v3H2v6H-2v-6H-6Z", p.GOLD))
    return markup(at(0, 0, blade, turn=45), at(0, 0, blade, turn=-45))


@stamp
def pin() -> Svg:
    """Marks the space by which a tile is laid."""
    return inked(("M0 8Q-12-8-12-14a12 12 0 0 1 24 0Q12-8 0 8Z", p.RED), (disc(0, -14, 4.5), p.WHITE), width=1.5)


@stamp
def roll(face: int, order: int, among: int) -> Svg:
    """A small die, as one of a row."""
    return at((order - (among - 1) / 2) * 16, 0, die(face, p.EBONY, 15))
