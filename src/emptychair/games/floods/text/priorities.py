"""What each of the automa's rules is called, and how its reasons and its card speak of it."""

from dataclasses import dataclass

from emptychair.games.floods.automa import contests


@dataclass(frozen=True)
class _Rule:
    name: str
    id: str
    aim: str
    lack: str
    """Why it found nothing."""
    measures: tuple[str, str]
    """What the better option has, first and on a tie."""
    enough: str = ""


_SCARCEST = "an ore that it quarries less of"
_NO_SITE = "no high cell of its own can take one"
_MINE_MEASURES = ("an ore with fewer of its Mines", "more labour")
_LOW_MEASURES = ("lower land, whose room drowns sooner", "less labour")
_BERTH_MEASURES = ("more new ores", "more empty cells beside it")
RULES = {
    contests.SAIL: _Rule(
        "Sail",
        "FLO-S3",
        "to reach more ores that it lacks, or to rejoin its Workers",
        "no Boat can reach more new ores",
        _BERTH_MEASURES,
    ),
    contests.RESCUE: _Rule(
        "Rescue",
        "FLO-S4",
        "to free its Workers from rival Warriors",
        "its Warriors can free none of its Workers",
        ("more of its Workers", "a larger force"),
    ),
    contests.RAID: _Rule(
        "Raid",
        "FLO-S5",
        "to enslave rival Workers",
        "its Warriors can win no cell with rival Workers",
        ("more rival Workers", "a larger force"),
    ),
    contests.FLEE: _Rule(
        "Flee",
        "FLO-S6",
        "to escape the sea or capture",
        "no Worker in danger has a job to flee to",
        ("more free jobs", "higher land"),
    ),
    contests.CLAIM: _Rule(
        "Claim",
        "FLO-S7",
        "to gain room for Dolmens",
        "no Worker can be sent to a new empty cell",
        (_SCARCEST, "more labour to draw on"),
    ),
    contests.STAFF: _Rule(
        "Staff",
        "FLO-S8",
        "to fill a Mine",
        "no Worker can be sent to a Mine with a free place",
        ("a fuller Mine", "more spare labour to draw on"),
    ),
    contests.SETTLE: _Rule(
        "Settle",
        "FLO-S9",
        "to quarry an ore that it lacks",
        "no Worker can be sent to an ore that it lacks",
        ("higher land", "more spare labour to draw on"),
    ),
    contests.SPREAD: _Rule(
        "Spread",
        "FLO-S10",
        "to give spare Workers jobs",
        "no spare Worker can reach a free job",
        (_SCARCEST, "more free jobs"),
    ),
    contests.RELAY: _Rule(
        "Relay",
        "FLO-S11",
        "to make way for a spare Worker",
        "nobody can make way for a spare Worker",
        (_SCARCEST, "more free jobs"),
    ),
    contests.BARTER: _Rule(
        "Barter",
        "FLO-S14",
        "to even out both stocks",
        "no swap would even out both stocks",
        ("a kind that it holds less of", "a larger pile to give from"),
    ),
    contests.DEFEND: _Rule(
        "Defend",
        "FLO-S17",
        "since rival Warriors can reach that cell",
        "there is no threat that a new Warrior could meet",
        ("more labour", "higher land"),
    ),
    contests.FOUND: _Rule("Found", "FLO-S18", "since it has no Mine", _NO_SITE, _MINE_MEASURES, "it has a Mine"),
    contests.EXPLORE: _Rule(
        "Explore",
        "FLO-S19",
        "to reach an ore that it lacks",
        "no new Boat could reach a new ore",
        _BERTH_MEASURES,
        "it has all the Boats that its level wants",
    ),
    contests.MUSTER: _Rule(
        "Muster",
        "FLO-S20",
        "to raid the unguarded Workers within reach",
        "it has no place from which a new Warrior could raid",
        ("more rival Workers within reach", "more labour"),
        "it has all the Warriors that its level wants",
    ),
    contests.GARRISON: _Rule(
        "Barracks",
        "FLO-S30",
        "to raid with two Warriors for the price of one",
        "it has no high cell from which new Warriors could raid",
        ("more rival Workers within reach", "more labour"),
        "it has one, or no use for two more Warriors",
    ),
    contests.NURSE: _Rule(
        "Granary",
        "FLO-S21",
        "to breed Workers",
        _NO_SITE,
        ("more labour", "higher land"),
        "it has one, or few Workers left to be born",
    ),
    contests.SMELT: _Rule(
        "Copper",
        "FLO-S22",
        "to gain Copper",
        "no high cell’s ore is one that it also quarries elsewhere",
        ("an ore that it quarries more of", "more pawns quarrying"),
        "it already quarries Copper",
    ),
    contests.DIG: _Rule(
        "Mine", "FLO-S23", "to quarry more", _NO_SITE, _MINE_MEASURES, "it has all the Mines that its level wants"
    ),
    contests.POLICE: _Rule(
        "Police",
        "FLO-S24",
        "to remove Fanatics",
        "it has no unguarded cell with Fanatics that it can arm",
        ("more Fanatics", "more labour"),
    ),
    contests.RAISE_WONDER: _Rule("Wonder", "FLO-S25", "for its points", "it has no cell without one", _LOW_MEASURES),
    contests.HARBOUR: _Rule(
        "Port",
        "FLO-S29",
        "to have the most Boats, at a Port’s price",
        "no Port that it has, or can build, would win it the majority of Boats",
        ("higher land", "more sea without a rival’s Boat beside it"),
    ),
    contests.RAISE_DOLMEN: _Rule("Dolmen", "FLO-S26", "for its points", "it has no room for one", _LOW_MEASURES),
    contests.OUTDO: _Rule(
        "Outdo",
        "FLO-S27",
        "for a majority or a last point",
        "no majority or Monument is within reach",
        ("a majority in view", "a majority that needs fewer purchases"),
    ),
    contests.LEFTOVER: _Rule(
        "Leftover", "FLO-S16", "since what is paid for must be placed", "", ("a Dolmen", "a Warrior")
    ),
    contests.BREED: _Rule(
        "Births", "FLO-S28", "since its supply is short", "", ("a free cell that stays dry", "more free jobs")
    ),
}
