"""The automa's reasons in words. The modules of automa/ record them while they decide; nothing is decided here."""

from dataclasses import dataclass

from emptychair.engine.events import Event
from emptychair.games.floods import pieces, words
from emptychair.games.floods.automa import contest
from emptychair.games.floods.maps import Map
from emptychair.games.floods.narration import EventNarrator
from emptychair.games.floods.notation import split
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS, GAUGE_ID, cell_id
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence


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
    contest.SAIL: _Rule(
        "Sail",
        "FLO-S3",
        "to reach more ores that it lacks, or to rejoin its Workers",
        "no Boat can reach more new ores",
        _BERTH_MEASURES,
    ),
    contest.RESCUE: _Rule(
        "Rescue",
        "FLO-S4",
        "to free its Workers from rival Warriors",
        "its Warriors can free none of its Workers",
        ("more of its Workers", "a larger force"),
    ),
    contest.RAID: _Rule(
        "Raid",
        "FLO-S5",
        "to enslave rival Workers",
        "its Warriors can win no cell with rival Workers",
        ("more rival Workers", "a larger force"),
    ),
    contest.FLEE: _Rule(
        "Flee",
        "FLO-S6",
        "to escape the sea or capture",
        "no Worker in danger has a job to flee to",
        ("more free jobs", "higher land"),
    ),
    contest.CLAIM: _Rule(
        "Claim",
        "FLO-S7",
        "to gain room for Dolmens",
        "no Worker can be sent to a new empty cell",
        (_SCARCEST, "more labour to draw on"),
    ),
    contest.STAFF: _Rule(
        "Staff",
        "FLO-S8",
        "to fill a Mine",
        "no Worker can be sent to a Mine with a free place",
        ("a fuller Mine", "more spare labour to draw on"),
    ),
    contest.SETTLE: _Rule(
        "Settle",
        "FLO-S9",
        "to quarry an ore that it lacks",
        "no Worker can be sent to an ore that it lacks",
        ("higher land", "more spare labour to draw on"),
    ),
    contest.SPREAD: _Rule(
        "Spread",
        "FLO-S10",
        "to give spare Workers jobs",
        "no spare Worker can reach a free job",
        (_SCARCEST, "more free jobs"),
    ),
    contest.RELAY: _Rule(
        "Relay",
        "FLO-S11",
        "to make way for a spare Worker",
        "nobody can make way for a spare Worker",
        (_SCARCEST, "more free jobs"),
    ),
    contest.BARTER: _Rule(
        "Barter",
        "FLO-S14",
        "to even out both stocks",
        "no swap would even out both stocks",
        ("a kind that it holds less of", "a larger pile to give from"),
    ),
    contest.DEFEND: _Rule(
        "Defend",
        "FLO-S17",
        "since rival Warriors can reach that cell",
        "there is no threat that a new Warrior could meet",
        ("more labour", "higher land"),
    ),
    contest.FOUND: _Rule("Found", "FLO-S18", "since it has no Mine", _NO_SITE, _MINE_MEASURES, "it has a Mine"),
    contest.EXPLORE: _Rule(
        "Explore",
        "FLO-S19",
        "to reach an ore that it lacks",
        "no new Boat could reach a new ore",
        _BERTH_MEASURES,
        "it has all the Boats that its level wants",
    ),
    contest.MUSTER: _Rule(
        "Muster",
        "FLO-S20",
        "to raid the unguarded Workers within reach",
        "it has no place from which a new Warrior could raid",
        ("more rival Workers within reach", "more labour"),
        "it has all the Warriors that its level wants",
    ),
    contest.NURSE: _Rule(
        "Granary",
        "FLO-S21",
        "to breed Workers",
        _NO_SITE,
        ("more labour", "higher land"),
        "it has one, or few Workers left to be born",
    ),
    contest.SMELT: _Rule(
        "Copper",
        "FLO-S22",
        "to gain Copper",
        "no high cell’s ore is one that it also quarries elsewhere",
        ("an ore that it quarries more of", "more pawns quarrying"),
        "it already quarries Copper",
    ),
    contest.DIG: _Rule(
        "Mine", "FLO-S23", "to quarry more", _NO_SITE, _MINE_MEASURES, "it has all the Mines that its level wants"
    ),
    contest.POLICE: _Rule(
        "Police",
        "FLO-S24",
        "to remove Fanatics",
        "it has no unguarded cell with Fanatics that it can arm",
        ("more Fanatics", "more labour"),
    ),
    contest.RAISE_WONDER: _Rule("Wonder", "FLO-S25", "for its points", "it has no cell without one", _LOW_MEASURES),
    contest.RAISE_DOLMEN: _Rule("Dolmen", "FLO-S26", "for its points", "it has no room for one", _LOW_MEASURES),
    contest.OUTDO: _Rule(
        "Outdo",
        "FLO-S27",
        "for a majority or a last point",
        "no majority or Monument is within reach",
        ("a majority in view", "a majority that needs fewer purchases"),
    ),
    contest.LEFTOVER: _Rule(
        "Leftover", "FLO-S16", "since what is paid for must be placed", "", ("a Dolmen", "a Warrior")
    ),
    contest.BREED: _Rule(
        "Births", "FLO-S28", "since its supply is short", "", ("a free cell that stays dry", "more free jobs")
    ),
}
_LOSERS_NAMED = 3
_STOPS = {
    pieces.MOVEMENT: ("No rule finds another move, so the rest stay.", "FLO-S1"),
    pieces.HARVEST: ("Every cell is harvested.", "FLO-S12"),
    pieces.TRADE: ("It has no further offer to make.", "FLO-S14"),
    pieces.BUILDING: ("No rule finds a purchase, so it keeps the rest of its stock.", "FLO-S16"),
    pieces.GROWTH: ("Its supply of Workers is used up.", "FLO-S28"),
}


def _lost(rule: int, why: str) -> Event:
    return Event(f"{RULES[rule].name}: {why}.", RULES[rule].id, verdict="lost")


def _marks(*actions: int) -> tuple[str, ...]:
    cells = []
    for verb, first, second, _ in map(split, actions):
        cells += [first, second] if verb == pieces.DO_MOVE else [] if verb == pieces.DO_OFFER else [first]
    return tuple(map(cell_id, dict.fromkeys(cells)))


class FloodsNarrator(EventNarrator):
    def __init__(self, state: FloodsState, world: Map) -> None:
        super().__init__(state, world)
        self._losers: dict[int, list[int]] = {}
        self._penniless = False
        self._closing = False

    def _option(self, action: int) -> str:
        verb, first, second, third = split(action)
        match verb:
            case pieces.DO_MOVE:
                return f"{self.cells[first]} to {self.cells[second]}"
            case pieces.DO_OFFER:
                return f"{words.kind(first)} for {COLOURS[third]}’s {words.kind(second)}"
            case pieces.DO_BUILD:
                return f"{words.thing(second)} in {self.cells[first]}"
        return f"a birth in {self.cells[first]}"

    def passed(self, rule: int) -> Event:
        return _lost(rule, RULES[rule].lack)

    def has_enough(self, rule: int) -> Event:
        return _lost(rule, RULES[rule].enough)

    def too_early(self, first_round: int) -> Event:
        return _lost(contest.CLAIM, f"not before round {first_round}")

    def out_of_season(self, rule: int) -> Event | None:
        if rule == contest.OUTDO:
            return _lost(rule, "only in the last round")
        said, self._closing = self._closing, True
        return None if said else Event("This is the last round, so it builds only for points.", "FLO-S16", (GAUGE_ID,))

    def cannot_pay(self, rule: int) -> Event | None:
        if rule == contest.RAISE_WONDER:
            return _lost(rule, "it cannot spend all six kinds")
        said, self._penniless = self._penniless, True
        return None if said else Event("It can pay for no construction.", "FLO-S16", verdict="lost")

    def saves_wood(self, action: int) -> Event:
        text = f"Explore: it wants {self._option(action)}, and keeps its Wood until it can pay."
        return Event(text, "FLO-S19", _marks(action), verdict="lost")

    def pays(self, kinds: int) -> Event:
        paid = words.payment(self.state.setup, kinds)
        return Event(f"It pays the longest row that it can, from its largest piles: {paid}.", "FLO-S16")

    def chose(self, rule: int, action: int, count: int) -> Event:
        deed = self._option(action)
        if pieces.verb_of(action) == pieces.DO_MOVE:
            deed = f"{count_of(count, words.PIECES[pieces.third_of(action)])} {words.route(self.world, action)}"
        return Event(
            f"{RULES[rule].name}: {deed}, {RULES[rule].aim}.", RULES[rule].id, _marks(action), verdict="chosen"
        )

    def outdone(self, action: int, measure: int) -> None:
        self._losers.setdefault(measure, []).append(action)

    def compared(self, rule: int) -> list[Event]:
        events = []
        for measure, actions in sorted(self._losers.items()):
            named = [self._option(action) for action in actions[:_LOSERS_NAMED]]
            named += [count_of(len(actions) - len(named), "other")] if len(actions) > len(named) else []
            if measure == contest.LISTED_ORDER:
                text, id = f"it ties with {join_words(named)}, and comes first in order", "FLO-S1"
            else:
                text, id = f"it beats {join_words(named)} by having {RULES[rule].measures[measure]}", RULES[rule].id
            events.append(
                Event(f"{sentence(text.replace('it', 'that choice', 1))}.", id, _marks(*actions), verdict="lost")
            )
        self._losers = {}
        return events

    def carried_on(self) -> Event:
        return Event("Its page would not have begun this step, so it finishes it in the simplest way.", "FLO-S1")

    def stops(self, phase: int) -> Event:
        return Event(*_STOPS[phase], verdict="chosen")

    def works(self, cell: int, labour: int, quarrying: int) -> Event:
        left = labour - quarrying
        rest = f", which leaves {left} for {count_of(self.state.trees[cell], 'tree')}" if left else ""
        text = f"In {self.cells[cell]} it fills the quarry first, with {quarrying} of {count_of(labour, 'pawn')}{rest}."
        return Event(text, "FLO-S12", (cell_id(cell),), verdict="chosen")

    def _last_tree(self, cell: int, text: str) -> Event:
        return Event(text, "FLO-S13", (cell_id(cell),))

    def too_late_to_spare(self, cell: int) -> Event:
        return self._last_tree(cell, "It cuts the last tree, since this cell will not be harvested again.")

    def dares_not_idle(self, cell: int) -> Event:
        return self._last_tree(cell, "It cuts the last tree, since one more Fanatic would take the cell.")

    def spares_under_guard(self, cell: int) -> Event:
        return self._last_tree(cell, "It spares the last tree, since its Warriors there can remove the Fanatics.")

    def spares_for_the_sea(self, cell: int) -> Event:
        return self._last_tree(cell, "It spares the last tree: cutting it would bring a flood, and it is not ahead.")

    def strips(self, cell: int, tips_the_sea: int) -> Event:
        why = "that brings a flood, but it is ahead" if tips_the_sea else "that brings no flood yet"
        return self._last_tree(cell, f"It cuts the last tree rather than make a Fanatic: {why}.")

    def no_offers(self, made: int) -> Event:
        return _lost(contest.BARTER, "it has made all its offers" if made else "this level makes no offers")

    def rebuffed(self, partner: int) -> Event:
        return _lost(contest.BARTER, f"{COLOURS[partner]} has refused it this turn, and is not asked again")

    def priced(self, units: int) -> Event:
        return Event(f"It offers {units} for {units}: as many as even out both stocks.", "FLO-S14", verdict="chosen")

    def short_changed(self, given: int, taken: int) -> Event:
        return Event(f"It refuses to give {given} units for only {taken}.", "FLO-S15", verdict="chosen")

    def counted_gain(self, more: int) -> Event:
        if not more:
            return Event("After the swap it could pay for just as much as now.", "FLO-S15")
        change = count_of(abs(more), "more construction" if more > 0 else "fewer construction")
        text = f"It {'accepts' if more > 0 else 'refuses'}: after the swap it could pay for {change}."
        return Event(text, "FLO-S15", verdict="chosen")

    def compared_piles(self, given: int, kept: int, taken: int, had: int, evens_out: int) -> Event:
        verdict = "accepts, since the swap evens" if evens_out else "refuses, since the swap does not even"
        piles = f"it would keep {words.goods(kept, given)}, and now holds {words.goods(had, taken)}"
        return Event(f"It {verdict} out its stock: {piles}.", "FLO-S15", verdict="chosen")
