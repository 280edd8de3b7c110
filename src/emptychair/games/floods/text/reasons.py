"""The automa's reasons in words. The modules of automa/ record them while they decide; nothing is decided here."""

from emptychair.engine.events import Event
from emptychair.games.floods.automa import buying, contests
from emptychair.games.floods.board.ids import GAUGE_ID, cell_id
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants
from emptychair.games.floods.rules.actions import split, third_of, verb_of
from emptychair.games.floods.rules.events import Reasons
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import PhaseNarrator
from emptychair.games.floods.text.priorities import RULES
from emptychair.games.floods.text.words import COLOURS
from emptychair.inputs.errors import join_words
from emptychair.kit.contest import ContestReasons, Measured
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence

_LOSERS_NAMED = 3
_STOPS = {
    constants.MOVEMENT: ("No rule finds another move, so the rest stay.", "FLO-S1"),
    constants.HARVEST: ("Every cell is harvested.", "FLO-S12"),
    constants.TRADE: ("It has no further offer to make.", "FLO-S14"),
    constants.BUILDING: ("No rule finds a purchase, so it keeps the rest of its stock.", "FLO-S16"),
    constants.GROWTH: ("Its supply of Workers is used up.", "FLO-S28"),
}


def _lost(rule: int, why: str) -> Event:
    return Event(f"{RULES[rule].name}: {why}.", RULES[rule].id, verdict="lost")


def _marks(*options: int) -> tuple[str, ...]:
    cells = []
    for verb, first, second, _ in map(split, options):
        cells += [first, second] if verb == actions.DO_MOVE else [] if verb == actions.DO_OFFER else [first]
    return tuple(map(cell_id, dict.fromkeys(cells)))


class ReasonNarrator(PhaseNarrator):
    def __init__(self, state: FloodsState, world: Map) -> None:
        super().__init__(state, world)
        self._losers: dict[int, list[int]] = {}
        self._penniless = False
        self._closing = False

    def _option(self, action: int) -> str:
        verb, first, second, third = split(action)
        match verb:
            case actions.DO_MOVE:
                return f"{self.cells[first]} to {self.cells[second]}"
            case actions.DO_OFFER:
                return f"{words.kind(first)} for {COLOURS[third]}’s {words.kind(second)}"
            case actions.DO_BUILD:
                return f"{words.thing(second)} in {self.cells[first]}"
        return f"a birth in {self.cells[first]}"

    @tells(Reasons.found_nothing)
    def found_nothing(self, rule: int) -> Event:
        return _lost(rule, RULES[rule].lack)

    @tells(Reasons.has_enough)
    def has_enough(self, rule: int) -> Event:
        return _lost(rule, RULES[rule].enough)

    @tells(Reasons.too_early)
    def too_early(self, first_round: int) -> Event:
        return _lost(contests.CLAIM, f"not before round {first_round}")

    @tells(Reasons.out_of_season)
    def out_of_season(self, rule: int) -> Event | None:
        if buying.is_for_the_end(rule):
            return _lost(rule, "only in the last round")
        said, self._closing = self._closing, True
        return None if said else Event("This is the last round, so it builds only for points.", "FLO-S16", (GAUGE_ID,))

    @tells(Reasons.cannot_pay)
    def cannot_pay(self, rule: int) -> Event | None:
        if rule == contests.RAISE_WONDER:
            return _lost(rule, "it cannot spend all six kinds")
        said, self._penniless = self._penniless, True
        return None if said else Event("It can pay for no construction.", "FLO-S16", verdict="lost")

    @tells(Reasons.saves_wood)
    def saves_wood(self, action: int) -> Event:
        text = f"Explore: it wants {self._option(action)}, and keeps its Wood until it can pay."
        return Event(text, "FLO-S19", _marks(action), verdict="lost")

    @tells(Reasons.pays)
    def pays(self, kinds: int) -> Event:
        paid = words.payment(self.state.setup, kinds)
        return Event(f"It pays the longest row that it can, from its largest piles: {paid}.", "FLO-S16")

    @tells(Reasons.chose)
    def chose(self, rule: int, action: int, count: int) -> list[Event]:
        deed = self._option(action)
        if verb_of(action) == actions.DO_MOVE:
            deed = f"{count_of(count, words.PIECES[third_of(action)])} {words.route(self.world, action)}"
        text = f"{RULES[rule].name}: {deed}, {RULES[rule].aim}."
        return [Event(text, RULES[rule].id, _marks(action), verdict="chosen"), *self._beaten(rule)]

    @tells(ContestReasons.narrowed)
    def narrowed(self, subject: int, measure: int, best: int, measured: Measured) -> None:
        """The losers are told after the winner."""
        if losers := [option for option, value in measured if value != best]:
            self._losers[measure] = losers

    def _beaten(self, rule: int) -> list[Event]:
        events = []
        for measure, options in sorted(self._losers.items()):
            named = [self._option(action) for action in options[:_LOSERS_NAMED]]
            named += [count_of(len(options) - len(named), "other")] if len(options) > len(named) else []
            if measure == contests.LISTED_ORDER:
                text, id = f"it ties with {join_words(named)}, and comes first in order", "FLO-S1"
            else:
                text, id = f"it beats {join_words(named)} by having {RULES[rule].measures[measure]}", RULES[rule].id
            events.append(
                Event(f"{sentence(text.replace('it', 'that choice', 1))}.", id, _marks(*options), verdict="lost")
            )
        self._losers = {}
        return events

    @tells(Reasons.carried_on)
    def carried_on(self) -> Event:
        return Event("Its page would not have begun this step, so it finishes it in the simplest way.", "FLO-S1")

    @tells(Reasons.stops)
    def stops(self, phase: int) -> Event:
        return Event(*_STOPS[phase], verdict="chosen")

    @tells(Reasons.works)
    def works(self, cell: int, labour: int, quarrying: int) -> Event:
        left = labour - quarrying
        rest = f", which leaves {left} for {count_of(self.state.trees[cell], 'tree')}" if left else ""
        text = f"In {self.cells[cell]} it fills the quarry first, with {quarrying} of {count_of(labour, 'pawn')}{rest}."
        return Event(text, "FLO-S12", (cell_id(cell),), verdict="chosen")

    def _last_tree(self, cell: int, text: str) -> Event:
        return Event(text, "FLO-S13", (cell_id(cell),))

    @tells(Reasons.too_late_to_spare)
    def too_late_to_spare(self, cell: int) -> Event:
        return self._last_tree(cell, "It cuts the last tree, since this cell will not be harvested again.")

    @tells(Reasons.dares_not_idle)
    def dares_not_idle(self, cell: int) -> Event:
        return self._last_tree(cell, "It cuts the last tree, since one more Fanatic would take the cell.")

    @tells(Reasons.spares_under_guard)
    def spares_under_guard(self, cell: int) -> Event:
        return self._last_tree(cell, "It spares the last tree, since its Warriors there can remove the Fanatics.")

    @tells(Reasons.spares_for_the_sea)
    def spares_for_the_sea(self, cell: int) -> Event:
        return self._last_tree(cell, "It spares the last tree: cutting it would bring a flood, and it is not ahead.")

    @tells(Reasons.strips)
    def strips(self, cell: int, tips_the_sea: bool) -> Event:
        why = "that brings a flood, but it is ahead" if tips_the_sea else "that brings no flood yet"
        return self._last_tree(cell, f"It cuts the last tree rather than make a Fanatic: {why}.")

    @tells(Reasons.no_offers)
    def no_offers(self, has_offered: bool) -> Event:
        return _lost(contests.BARTER, "it has made all its offers" if has_offered else "this level makes no offers")

    @tells(Reasons.rebuffed)
    def rebuffed(self, partner: int) -> Event:
        return _lost(contests.BARTER, f"{COLOURS[partner]} has refused it this turn, and is not asked again")

    @tells(Reasons.priced)
    def priced(self, units: int) -> Event:
        return Event(f"It offers {units} for {units}: as many as even out both stocks.", "FLO-S14", verdict="chosen")

    @tells(Reasons.short_changed)
    def short_changed(self, given: int, taken: int) -> Event:
        return Event(f"It refuses to give {given} units for only {taken}.", "FLO-S15", verdict="chosen")

    @tells(Reasons.counted_gain)
    def counted_gain(self, more: int) -> Event:
        if not more:
            return Event("After the swap it could pay for just as much as now.", "FLO-S15")
        change = count_of(abs(more), "more construction" if more > 0 else "fewer construction")
        text = f"It {'accepts' if more > 0 else 'refuses'}: after the swap it could pay for {change}."
        return Event(text, "FLO-S15", verdict="chosen")

    @tells(Reasons.compared_piles)
    def compared_piles(self, given: int, kept: int, taken: int, had: int, evens_out: bool) -> Event:
        verdict = "accepts, since the swap evens" if evens_out else "refuses, since the swap does not even"
        piles = f"it would keep {words.goods(kept, given)}, and now holds {words.goods(had, taken)}"
        return Event(f"It {verdict} out its stock: {piles}.", "FLO-S15", verdict="chosen")
