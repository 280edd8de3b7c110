"""The automa's reference card, and which of its clauses settled a decision."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from emptychair.engine.notes import Note
from emptychair.games.floods.automa import buying, contests
from emptychair.games.floods.board import figures
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.formats.options import level_name
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.events import Reasons
from emptychair.games.floods.rules.setup import Plan, Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text.priorities import RULES
from emptychair.kit.cards import Clause, Section
from emptychair.kit.wording import count_of

_TERMS = (
    "Labour beyond a cell’s jobs is spare. A cell is sinking if the gauge drowns it this round, and an ore is new if "
    "it has no labour on it. After each move or purchase, start the list again."
)
_FOR_A_DESIGN = [
    Clause("It may do whatever a player may, one step at a time.", "FLO-S31"),
    Clause("A cell is open if its Workers may enter and be safe from the sea, Fanatics and capture.", "FLO-S2"),
    Clause("A Worker can leave if labour there exceeds Fanatics and it is not the last on its ore.", "FLO-S2"),
]
_LAST_TREE = [
    Clause("Cut it if the cell will not be harvested again.", "FLO-S13", Reasons.too_late_to_spare),
    Clause("Cut it if one more Fanatic would take the cell.", "FLO-S13", Reasons.dares_not_idle),
    Clause("Spare it if the Warriors there can remove all Fanatics.", "FLO-S13", Reasons.spares_under_guard),
    Clause("Spare it if cutting brings a flood and it is not ahead.", "FLO-S13", Reasons.spares_for_the_sea),
    Clause("Cut it.", "FLO-S13", Reasons.strips),
]
_ANSWERS = [
    Clause("Refuse to give more units than it gets.", "FLO-S15", Reasons.short_changed),
    Clause("Accept if it could then build more, and refuse if less.", "FLO-S15", Reasons.counted_gain),
    Clause("Accept if the swap evens out its stock.", "FLO-S15", Reasons.compared_piles),
]


def _deeds(plan: Plan) -> dict[int, str]:
    high = f"on land {plan.high_ground} above the sea"
    return {
        contests.SAIL: "a Boat goes where it touches more new ores, or rejoins its Workers",
        contests.RESCUE: "Warriors go where its Workers are being taken, if that at least evens the fight",
        contests.RAID: "Warriors go to win a cell with rival Workers",
        contests.FLEE: "Workers leave a cell that is sinking or being taken",
        contests.CLAIM: f"from round {plan.claims_from}, a Worker goes to a cell with none of its labour or Dolmens",
        contests.STAFF: "a Worker goes to a free place in a Mine",
        contests.SETTLE: "Workers go to an ore that it lacks",
        contests.SPREAD: "spare Workers fill free jobs",
        contests.RELAY: "a Worker leaves a full cell that a spare Worker could refill",
        contests.DEFEND: f"a Warrior where a rival could outnumber its Warriors by at most {plan.defends_against}",
        contests.FOUND: f"a Mine {high}, if it has none",
        contests.EXPLORE: f"a Boat beside a new ore, up to {count_of(plan.boats, 'Boat')}",
        contests.MUSTER: f"a Warrior in reach of unguarded rival Workers, up to {count_of(plan.warriors, 'Warrior')}",
        contests.GARRISON: f"one Barracks {high}, in reach of unguarded rival Workers, while it has fewer than "
        f"{count_of(plan.warriors, 'Warrior')}",
        contests.NURSE: f"one Granary {high}, with at least {count_of(plan.unborn, 'Worker')} in supply",
        contests.SMELT: f"a Monument {high}, if it quarries no Copper",
        contests.DIG: f"a Mine {high}, up to {count_of(plan.mines, 'Mine')}",
        contests.POLICE: "a Warrior where there are Fanatics and no Warrior",
        contests.RAISE_WONDER: "a Wonder, if it can pay all six kinds",
        contests.HARBOUR: "in the last round, Boats from its Port for that majority; first a Port, if only that price "
        "lets its Wood pay for them",
        contests.RAISE_DOLMEN: "a Dolmen",
        contests.OUTDO: f"in the last round, Boats for a majority, a Warrior or a Mine for one within "
        f"{plan.outdoes_within}, or a Monument",
        contests.LEFTOVER: "a construction that is paid for and that no rule wants",
        contests.BARTER: "offer a swap, one for one, that evens out both stocks",
        contests.BREED: "each birth goes to a cell of its choice",
    }


def _clauses(plan: Plan, rules: Iterable[int]) -> list[Clause]:
    deeds = _deeds(plan)
    return [
        Clause(
            f"{RULES[rule].name}: {deeds[rule]}. Prefer {', then '.join(RULES[rule].measures)}.", RULES[rule].id, rule
        )
        for rule in rules
    ]


def sections(setup: Setup, seat: int) -> list[Section]:
    level = setup.levels[seat]
    plan = setup.plans[level - 1]

    def keys(names: str) -> list[str]:
        return [f"automa.{level}.{name}" for name in names.split()]

    building = [rule for rule in plan.building if setup.advanced or not buying.is_advanced(rule)]
    general = [
        Clause(f"A cell’s jobs are its quarry places and up to {count_of(plan.cutters, 'cutter')}.", "FLO-S2"),
        Clause("In the Harvest it fills each quarry, and the rest cut.", "FLO-S12", Reasons.works),
        *_clauses(plan, [contests.BREED]),
    ]
    return [
        Section(f"Level {level}, the {level_name(level)}", general, keys("cutters"), ordered=False, note=_TERMS),
        Section("Movement: the first that finds a move", _clauses(plan, plan.movement), keys("movement claims_from")),
        Section("A cell’s last tree", _LAST_TREE if plan.spares else [Clause("Cut it.", "FLO-S13")], keys("spares")),
        Section(
            "Offers",
            _clauses(plan, [contests.BARTER]) if plan.offers else [Clause("It makes none.", "FLO-S14")],
            keys("offers"),
            ordered=False,
        ),
        Section("Answers to offers", _ANSWERS),
        Section(
            "Building: the first that it can pay for",
            _clauses(plan, [*building, contests.LEFTOVER]),
            keys("building boats mines warriors defends_against high_ground unborn outdoes_within"),
            note="The highest land always counts as high enough. It pays the longest row that it can.",
            figure=figures.high_ground(plan.high_ground),
        ),
    ]


def beside_a_design(setup: Setup, seat: int, left: Collection[str]) -> list[Section]:
    """The terms, and its level's way with the kinds of action that a design leaves to it."""
    general, moving, last_tree, offers, answers, building = sections(setup, seat)
    jobs, harvest, births = general.lines
    parts = [
        (moving, ("sail", "march", "walk", "count")),
        (last_tree, ("harvest",)),
        (offers, ("trade", "offer", "units")),
        (answers, ("accept", "refuse")),
        (building, ("pay", "wonder site", *THINGS)),
    ]
    lines = [*_FOR_A_DESIGN, jobs, *[harvest] * ("harvest" in left), *[births] * ("birth" in left)]
    printed = [section for section, kinds in parts if any(kind in left for kind in kinds)]
    return [*printed, replace(general, heading="Also", lines=lines)]


def fired(core: FloodsState, notes: Sequence[Note]) -> Iterator[Hashable]:
    """A move, an offer and a purchase each take several decisions, and count once."""
    if core.stage in (constants.COUNTING, constants.OFFERING, constants.PRICING) or any(
        note.kind is Reasons.pays for note in notes
    ):
        return
    if core.stage == constants.ANSWERING:
        yield notes[-1].kind
    else:
        yield from (chose[0] if (chose := note.of(Reasons.chose)) else note.kind for note in notes)
