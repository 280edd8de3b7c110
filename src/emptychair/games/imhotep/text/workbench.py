"""What a designer of bots has to work with: the kinds of action and the measures, by name and in words."""

from emptychair.games.imhotep.automa import measures
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.text import card, words
from emptychair.kit.workshop.bench import FAR, Kind, Measure, Workbench

_PLAYS = [
    Kind(f"play {name.lower().replace(' & ', '-')}", f"play a {name} tile", "play")
    for name in words.ACTION_TILES.values()
]
KINDS = (
    Kind("place", "place a meeple on a square", beside=["roll"]),
    Kind("roll", "roll the die and place a meeple", beside=["place"]),
    Kind("unload", "unload a line"),
    *_PLAYS,
    Kind("take", "take a tile from a boat", in_light_mode=False),
    Kind("swap", "swap two tiles of a line", in_light_mode=False),
    Kind("done", "stop", needs_rule=False),
    Kind("pass", "pass", needs_rule=False),
)

_LINE, _SQUARE = ("unload", "swap"), ("place",)
MEASURES = (
    Measure("in hand", measures.IN_HAND, "meeple{s} in its hand", high=4),
    Measure("in your hand", measures.IN_YOUR_HAND, "meeple{s} in your hand", high=4),
    Measure("boats left", measures.BOATS_LEFT, "boat{s} left", low=2, high=6),
    Measure("supply", measures.SUPPLY, "tile{s} in the supply"),
    Measure("action tiles", measures.ACTION_TILES_HELD, "action tile{s} of its own"),
    Measure("lines ready", measures.LINES_READY, "line{s} that it may unload", high=6),
    Measure("its meeples", measures.ITS_MEEPLES, "meeple{s} of its own in line", (*_LINE, *_SQUARE), high=3),
    Measure("your meeples", measures.YOUR_MEEPLES, "meeple{s} of yours in line", (*_LINE, *_SQUARE), high=4),
    Measure("distance", measures.DISTANCE, "step{s} to the mooring", (*_LINE, *_SQUARE), high=6),
    Measure(
        "action tiles won", measures.ACTION_TILES_WON, "action tile{s} for itself", _LINE, 0, 3, in_light_mode=False
    ),
    Measure("boats", measures.BOATS_SERVED, "boat{s} in line", _SQUARE, high=2),
    Measure("free lines", measures.FREE_LINES, "line{s} free of your meeples", _SQUARE, high=2),
    Measure("own pairs", measures.OWN_PAIRS, "line{s} holding just one meeple, its own", _SQUARE, high=2),
    Measure("your pairs", measures.YOUR_PAIRS, "line{s} holding two meeples of yours", _SQUARE, high=2),
    Measure("cuts in", measures.CUTS_IN, "meeple{s} of yours behind it", _SQUARE, high=4),
    Measure("points due", measures.POINTS_DUE, "point{s} in the tiles due", _SQUARE, -FAR, in_light_mode=False, sums=3),
)


def workbench(setup: Setup) -> Workbench:
    return Workbench(
        KINDS,
        MEASURES,
        "the lowest square, and rows before columns, from the top and from the left",
        lambda seat, done, left: card.beside_a_design(setup, done, left),
        {"play": "play an action tile"},
    )
