"""What a designer of automas has to work with: the kinds of action and the measures, by name and in words."""

from emptychair.games.floods.automa import measures
from emptychair.games.floods.formats.maps import HIGHEST
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.text import card, words
from emptychair.kit.workshop.bench import FAR, Kind, Measure, Workbench, flag

_OPTIONAL = ["done"]
_CONSTRUCTIONS = [
    Kind(THINGS[thing], f"build {words.thing(thing)}", "buy") for thing in range(constants.MINE, constants.WONDER)
]
KINDS = (
    Kind("sail", "move Boats", "move", _OPTIONAL),
    Kind("march", "move Warriors", "move", _OPTIONAL),
    Kind("walk", "move Workers", "move", _OPTIONAL),
    Kind("count", "send a number of pieces"),
    Kind("harvest", "harvest a cell"),
    Kind("trade", "pick a partner for a trade", beside=_OPTIONAL),
    Kind("offer", "offer one kind for another"),
    Kind("units", "name the units of an offer"),
    Kind("accept", "accept an offer", beside=["refuse"]),
    Kind("refuse", "refuse an offer", beside=["accept"]),
    Kind("pay", "pay for a construction", beside=_OPTIONAL),
    Kind("wonder", "pay for a Wonder", beside=_OPTIONAL),
    *_CONSTRUCTIONS,
    Kind("wonder site", "place its Wonder"),
    Kind("boat", "buy a Boat", beside=_OPTIONAL),
    Kind("birth", "choose a birth"),
    Kind("done", "end the turn", needs_rule=False),
)

_LAND = ("march", "walk", "harvest", "buy", "wonder site", "birth")
_SEA, _SWAP = ("sail", "boat"), ("units", "accept")
_SHORT = "It is 0 while it has that majority."
_OF_THE_TABLE = (
    Measure("sea level", measures.SEA_LEVEL, "flood{s} so far", high=constants.LAST_LEVEL - 1),
    flag("last round", measures.LAST_ROUND, "the last flood due this round"),
    Measure("boats", measures.ITS_BOATS, "Boat{s} of its own"),
    Measure("warriors", measures.ITS_WARRIORS, "Warrior{s} of its own"),
    Measure("workers", measures.ITS_WORKERS, "Worker{s} of its own", help="On the board, Slaves included."),
    Measure("unborn", measures.UNBORN, "Worker{s} in its supply"),
    Measure("mines", measures.ITS_MINES, "Mine{s} under its control"),
    Measure("granaries", measures.ITS_GRANARIES, "cell{s} of its own with a Granary"),
    Measure("ports", measures.ITS_PORTS, "Port{s} under its control"),
    Measure("barracks", measures.ITS_BARRACKS, "cell{s} of its own with Barracks"),
    Measure("dolmen room", measures.DOLMEN_ROOM, "free place{s} for its Dolmens", sums=1),
    Measure("wood", measures.WOOD_HELD, "Wood in stock"),
    Measure("goods", measures.GOODS_HELD, "unit{s} in stock", sums=1),
    Measure("copper output", measures.COPPER_OUTPUT, "pawn{s} of its own quarrying Copper"),
    Measure("boats short", measures.BOATS_SHORT, "Boat{s} short of the majority", sums=1, help=_SHORT),
    Measure("warriors short", measures.WARRIORS_SHORT, "Warrior{s} short of the majority", sums=1, help=_SHORT),
    Measure("mines short", measures.MINES_SHORT, "Mine{s} short of the majority", sums=1, help=_SHORT),
)
_OF_A_CELL = (
    Measure("altitude", measures.ALTITUDE, "level{s} of altitude", _LAND, 1, HIGHEST, help="A move’s cell is its end."),
    flag("sinking", measures.SINKING, "a flood due there this round", _LAND),
    Measure("labour", measures.LABOUR, "labourer{s} of its own there", _LAND, help="Its free Workers and its Slaves."),
    Measure("free jobs", measures.FREE_JOBS, "free job{s} there", _LAND, sums=1, help="0 unless the cell is open."),
    Measure("output", measures.OUTPUT, "pawn{s} of its own quarrying that ore", _LAND, sums=1, help="In all cells."),
    Measure("trees", measures.TREES, "tree{s} there", _LAND),
    flag("at a mine", measures.HAS_MINE, "a Mine there", _LAND),
    Measure("dolmens", measures.ITS_DOLMENS, "Dolmen{s} of its own there", _LAND),
    Measure("fanatics", measures.FANATICS, "Fanatic{s} there", _LAND),
    Measure("guards", measures.GUARDS, "Warrior{s} of its own there", _LAND),
    Measure("rival workers", measures.RIVAL_WORKERS, "rival Worker{s} there", _LAND),
    Measure("rival warriors", measures.RIVAL_WARRIORS, "rival Warrior{s} there", _LAND, help="Of the strongest rival."),
    Measure(
        "threat",
        measures.THREAT,
        "unmatched rival Warrior{s} in reach",
        _LAND,
        sums=1,
        help="The most that one rival could move there, less its own Warriors there.",
    ),
    Measure(
        "prey", measures.PREY, "unguarded rival Worker{s} in reach", _LAND, sums=1, help="The most in any one cell."
    ),
    Measure("spare", measures.SPARE, "spare labourer{s} at the start", ["walk"], sums=1),
    flag("can leave", measures.CAN_LEAVE, "a Worker that can leave", ["walk"]),
    flag("in danger", measures.IN_DANGER, "a start that is sinking or being taken", ["walk"]),
    Measure(
        "new ores",
        measures.NEW_ORES,
        "new ore{s} beside it",
        _SEA,
        high=constants.COPPER,
        sums=1,
        help="In open cells, and not counting ores that its Boats already touch.",
    ),
    Measure(
        "empty cells",
        measures.VACANCIES,
        "empty open cell{s} beside it",
        _SEA,
        sums=1,
        help="0 unless it has Workers beside that sea too.",
    ),
    Measure("price", measures.PRICE, "Wood to pay", ["boat"], low=1),
)
_OF_AN_AMOUNT = (
    Measure("pieces", measures.MOVERS, "piece{s} moving", ["count"], low=1),
    Measure("jobless", measures.JOBLESS, "Worker{s} arriving to no job", ["count"], sums=1),
    Measure("jobs left", measures.JOBS_LEFT, "Worker{s} leaving a job", ["count"], sums=1),
    Measure("quarried", measures.QUARRIED, "unit{s} of ore", ["harvest"]),
    Measure("cut", measures.CUT, "tree{s} cut", ["harvest"]),
    Measure("idle", measures.IDLE, "idle pawn{s}", ["harvest"]),
    Measure("trees left", measures.TREES_LEFT, "tree{s} left", ["harvest"]),
    Measure("partner score", measures.PARTNER_SCORE, "point{s} to that partner’s name", ["trade"], sums=1),
    Measure("fair swaps", measures.FAIR_SWAPS, "swap{s} that would even out both stocks", ["trade"], sums=3),
    Measure("pile given", measures.PILE_GIVEN, "unit{s} held of the kind given", ["offer"], low=1),
    Measure("pile asked", measures.PILE_ASKED, "unit{s} held of the kind asked for", ["offer"]),
    Measure("given", measures.UNITS_GIVEN, "unit{s} given", _SWAP, low=1),
    Measure("received", measures.UNITS_TAKEN, "unit{s} received", _SWAP, low=1),
    Measure(
        "buying power",
        measures.CONSTRUCTIONS_GAINED,
        "construction{s} gained",
        _SWAP,
        -FAR,
        sums=2,
        help="How many more it could pay for after the swap. A Wonder counts as 3.",
    ),
    Measure("kinds paid", measures.KINDS_PAID, "kind{s} paid", ["pay"], 1, constants.DOUBLE_ROW),
    Measure("units paid", measures.UNITS_PAID, "unit{s} paid", ["pay"], low=1),
    Measure("wood paid", measures.WOOD_PAID, "Wood paid", ["pay"]),
    Measure("piles", measures.PILES_PAID, "unit{s} in the piles paid from", ["pay"], low=1, sums=1),
)


def workbench(setup: Setup) -> Workbench:
    return Workbench(
        KINDS,
        (*_OF_THE_TABLE, *_OF_A_CELL, *_OF_AN_AMOUNT),
        "the first cell, row by row, and a step before a convoy; the fewest pieces or units; the fewest idle, and then "
        "the fewest trees cut; the longest row of the chart, from the last kinds",
        lambda seat, done, left: card.beside_a_design(setup, seat, left),
        {"move": "move pieces", "buy": "build what it has paid for"},
    )
