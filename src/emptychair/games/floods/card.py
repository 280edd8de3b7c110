"""The automa's reference card, and which of its lines settled a decision."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from emptychair.engine.notes import Note
from emptychair.games.floods import pieces
from emptychair.games.floods.automa import buying, contest
from emptychair.games.floods.options import LEVELS
from emptychair.games.floods.pieces import Plan
from emptychair.games.floods.reasons import RULES
from emptychair.games.floods.ruleset import Floods
from emptychair.games.floods.state import FloodsState
from emptychair.kit.cards import Clause, Section
from emptychair.kit.wording import count_of

_LAST_TREE = [
    Clause("Cut it if the cell will not be harvested again.", "FLO-S13", "too_late_to_spare"),
    Clause("Cut it if one more Fanatic would take the cell.", "FLO-S13", "dares_not_idle"),
    Clause("Spare it if the Warriors there can remove all Fanatics.", "FLO-S13", "spares_under_guard"),
    Clause("Spare it if cutting brings a flood and it is not ahead.", "FLO-S13", "spares_for_the_sea"),
    Clause("Cut it.", "FLO-S13", "strips"),
]
_ANSWERS = [
    Clause("Refuse to give more units than it gets.", "FLO-S15", "short_changed"),
    Clause("Accept if it could then build more, and refuse if less.", "FLO-S15", "counted_gain"),
    Clause("Accept if the swap evens out its stock.", "FLO-S15", "compared_piles"),
]


def _deeds(plan: Plan) -> dict[int, str]:
    high = f"on land {plan.high_ground} above the sea"
    return {
        contest.SAIL: "a Boat goes where it touches more new ores, or rejoins its Workers",
        contest.RESCUE: "Warriors go where its Workers are being taken, if that at least evens the fight",
        contest.RAID: "Warriors go to win a cell with rival Workers",
        contest.FLEE: "Workers leave a cell that is sinking or being taken",
        contest.CLAIM: f"from round {plan.claims_from}, a Worker goes to a cell with none of its labour or Dolmens",
        contest.STAFF: "a Worker goes to a free place in a Mine",
        contest.SETTLE: "Workers go to an ore that it lacks",
        contest.SPREAD: "spare Workers fill free jobs",
        contest.RELAY: "a Worker leaves a full cell that a spare Worker could refill",
        contest.DEFEND: f"a Warrior where a rival could outnumber its Warriors by at most {plan.defends_against}",
        contest.FOUND: f"a Mine {high}, if it has none",
        contest.EXPLORE: f"a Boat beside a new ore, up to {count_of(plan.boats, 'Boat')}",
        contest.MUSTER: f"a Warrior in reach of unguarded rival Workers, up to {count_of(plan.warriors, 'Warrior')}",
        contest.NURSE: f"one Granary {high}, with at least {count_of(plan.unborn, 'Worker')} in supply",
        contest.SMELT: f"a Monument {high}, if it quarries no Copper",
        contest.DIG: f"a Mine {high}, up to {count_of(plan.mines, 'Mine')}",
        contest.POLICE: "a Warrior where there are Fanatics and no Warrior",
        contest.RAISE_WONDER: "a Wonder, if it can pay all six kinds",
        contest.RAISE_DOLMEN: "a Dolmen",
        contest.OUTDO: f"in the last round, Boats for a majority, a Warrior or a Mine for one within "
        f"{plan.outdoes_within}, or a Monument",
        contest.LEFTOVER: "a construction that is paid for and that no rule wants",
        contest.BARTER: "offer a swap, one for one, that evens out both stocks",
        contest.BREED: "each birth goes to a cell of its choice",
    }


def _lines(plan: Plan, rules: Iterable[int]) -> list[Clause]:
    deeds = _deeds(plan)
    return [
        Clause(
            f"{RULES[rule].name}: {deeds[rule]}. Prefer {', then '.join(RULES[rule].measures)}.", RULES[rule].id, rule
        )
        for rule in rules
    ]


def sections(ruleset: Floods, seat: int) -> list[Section]:
    setup = ruleset.setup
    level = setup.levels[seat]
    plan = setup.plans[level - 1]

    def keys(names: str) -> list[str]:
        return [f"automa.{level}.{name}" for name in names.split()]

    building = [rule for rule in plan.building if setup.advanced or not buying.is_advanced(rule)]
    general = [
        Clause(f"A cell’s jobs are its quarry places and up to {count_of(plan.cutters, 'cutter')}.", "FLO-S2"),
        Clause("In the Harvest it fills each quarry, and the rest cut.", "FLO-S12", "works"),
        *_lines(plan, [contest.BREED]),
    ]
    return [
        Section(f"Level {level}, the {LEVELS[level - 1]}", general, keys("cutters"), ordered=False),
        Section("Movement: the first that finds a move", _lines(plan, plan.movement), keys("movement claims_from")),
        Section("A cell’s last tree", _LAST_TREE if plan.spares else [Clause("Cut it.", "FLO-S13")], keys("spares")),
        Section(
            "Offers",
            _lines(plan, [contest.BARTER]) if plan.offers else [Clause("It makes none.", "FLO-S14")],
            keys("offers"),
            ordered=False,
        ),
        Section("Answers to offers", _ANSWERS),
        Section(
            "Building: the first that it can pay for",
            _lines(plan, [*building, contest.LEFTOVER]),
            keys("building boats mines warriors defends_against high_ground unborn outdoes_within"),
        ),
    ]


def fired(core: FloodsState, notes: Sequence[Note]) -> Iterator[Hashable]:
    """A move, an offer and a purchase each take several decisions, and count once."""
    if core.stage in (pieces.COUNTING, pieces.OFFERING, pieces.PRICING) or any(note.kind == "pays" for note in notes):
        return
    if core.stage == pieces.ANSWERING:
        yield notes[-1].kind
    else:
        yield from (note.values[0] if note.kind == "chose" else note.kind for note in notes)
