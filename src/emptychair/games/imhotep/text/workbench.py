"""What a designer of bots has to work with: the kinds of action and the measures, by name and in words."""

from emptychair.games.imhotep.automa import measures
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.text import design_card, words
from emptychair.kit.workshop.bench import FAR, Kind, Measure, Workbench

# An action tile is usable only when the bot could also do plainly what the tile does (IMH-S20).
_BESIDE = {constants.PLACE: ["place", "roll"], constants.PLACE_UNLOAD: ["place", "roll"], constants.SWAP: ["unload"]}
_PLAYS = [
    Kind(kind, f"play a {words.ACTION_TILES[tile]} tile", "play", _BESIDE.get(tile, ()))
    for tile, kind in design_card.PLAYS.items()
]
KINDS = (
    Kind("place", "place a meeple on a square", beside=["roll"]),
    Kind("roll", "roll the die and place a meeple", beside=["place"]),
    Kind("unload", "unload a line"),
    *_PLAYS,
    Kind("take", "take a tile from a boat", in_light_mode=False),
    Kind("swap", "swap two tiles of a line", in_light_mode=False),
    Kind("done", "stop", needs_rule=False),
    Kind("pass", "pass", needs_rule=False, is_forced=True),
)

_LINE, _SQUARE = ("unload", "swap"), ("place",)
_EITHER = (*_LINE, *_SQUARE)
_IN_LINE = "In the line, or in a square’s row and column while they have their boats."
_DISTANCE = "For a line, from 1 to 3, of its nearest meeple. For a square, added up over the boats that it faces."
_BEHIND = "Those in a square’s row and column that are farther from the boat."
MEASURES = (
    Measure("in hand", measures.IN_HAND, "meeple{s} in its hand", high=4),
    Measure("in your hand", measures.IN_YOUR_HAND, "meeple{s} in your hand", high=4),
    Measure("boats left", measures.BOATS_LEFT, "boat{s} left", low=2, high=6),
    Measure("supply", measures.SUPPLY, "tile{s} in the supply"),
    Measure("action tiles", measures.ACTION_TILES_HELD, "action tile{s} of its own"),
    Measure("lines ready", measures.LINES_READY, "line{s} that it may unload", high=6),
    Measure("your lines", measures.YOUR_LINES, "line{s} with two or more meeples of yours", high=4),
    Measure("its meeples", measures.ITS_MEEPLES, "meeple{s} of its own", _EITHER, high=3, help=_IN_LINE),
    Measure("your meeples", measures.YOUR_MEEPLES, "meeple{s} of yours", _EITHER, high=4, help=_IN_LINE),
    Measure("distance", measures.DISTANCE, "step{s} to the mooring", _EITHER, high=6, help=_DISTANCE),
    Measure(
        "action tiles won", measures.ACTION_TILES_WON, "action tile{s} for itself", _LINE, 0, 3, in_light_mode=False
    ),
    Measure("breaks", measures.BREAKS, "crossing line{s} cut down to one meeple of yours", _LINE, high=2),
    Measure("boats", measures.BOATS_SERVED, "boat{s} in line", _SQUARE, high=2),
    Measure("free lines", measures.FREE_LINES, "line{s} free of your meeples", _SQUARE, high=2),
    Measure("empty lines", measures.EMPTY_LINES, "empty line{s}", _SQUARE, high=2),
    Measure("pairs", measures.PAIRS, "line{s} holding just one meeple", _SQUARE, high=2),
    Measure("own pairs", measures.OWN_PAIRS, "line{s} holding only a single meeple of its own", _SQUARE, high=2),
    Measure("mixed pairs", measures.MIXED_PAIRS, "line{s} holding only a single meeple of yours", _SQUARE, high=2),
    Measure("your pairs", measures.YOUR_PAIRS, "line{s} holding two meeples of yours", _SQUARE, high=2),
    Measure("cuts in", measures.CUTS_IN, "meeple{s} of yours behind it", _SQUARE, high=4, help=_BEHIND),
    Measure(
        "points due",
        measures.POINTS_DUE,
        "point{s} in the tiles due",
        _SQUARE,
        -FAR,
        in_light_mode=False,
        sums=3,
        help="What the tile would score that it would get from each of the two boats, as the meeples stand.",
    ),
)


def workbench(setup: Setup, handicap: int) -> Workbench:
    return Workbench(
        KINDS,
        MEASURES,
        "the first: rows from the top, then columns from the left; squares from 1 to 9",
        lambda seat, done, left: design_card.sections(setup, handicap, done, left),
        {"play": "play an action tile"},
    )
