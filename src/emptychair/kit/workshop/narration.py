"""The words for what a design or a ban adds. Every other note goes to the game's own narrator."""

import itertools
from collections.abc import Callable, Iterable, Sequence

from emptychair.engine.events import Event, Narrates
from emptychair.engine.notes import Note, kinds_in
from emptychair.engine.view import Offer
from emptychair.inputs.errors import join_words, one_of
from emptychair.kit.contest import ContestReasons, Measured, leaders_of, losers_of
from emptychair.kit.narration import Narrator, tells
from emptychair.kit.wording import sentence
from emptychair.kit.workshop import wording
from emptychair.kit.workshop.bench import Workbench
from emptychair.kit.workshop.design import Bounds, Design, Line
from emptychair.kit.workshop.reasons import DESIGN, DesignEvents, DesignReasons

_OURS = {*kinds_in(DesignEvents), *kinds_in(DesignReasons)}
_MOST_NAMED = 4


def is_the_designs(note: Note) -> bool:
    contest = note.of(ContestReasons.narrowed)
    return note.kind in _OURS or (contest is not None and contest[0] == DESIGN)


class DesignNarrator(Narrator, covers=[DesignEvents, DesignReasons, ContestReasons]):
    def __init__(
        self, design: Design, bench: Workbench, who: str, inner: Narrates, option: Callable[[int], Offer]
    ) -> None:
        super().__init__()
        self.design, self.bench, self.who, self.inner, self.option = design, bench, who, inner, option
        self.measures = {measure.number: measure for measure in bench.measures}
        self._rule = 0
        self._dropped: list[int] = []
        self._has_a_verdict = False

    def narrate(self, notes: Iterable[Note]) -> list[Event]:
        events: list[Event] = []
        for are_ours, run in itertools.groupby(notes, is_the_designs):
            self._has_a_verdict = any(event.verdict == "chosen" for event in events)
            listed = list(run)
            events += super().narrate(listed) if are_ours else self.inner.narrate(listed)
        return events

    def _said(self, text: str, actions: Sequence[int] = (), verdict: str = "") -> Event:
        marks = (spot for action in actions for taps in self.option(action).taps[:1] for spot in taps)
        return Event(sentence(text), self.design.cites, tuple(dict.fromkeys(marks)), verdict=verdict)

    def _named(self, actions: Sequence[int]) -> str:
        labels = list(dict.fromkeys(f"“{self.option(action).label.removesuffix('.')}”" for action in actions))
        more = len(labels) - _MOST_NAMED
        return join_words([*labels[:_MOST_NAMED], f"{more} more"] if more > 1 else labels)

    def _line(self, rule: int) -> Line:
        return self.design.lines[rule]

    def _bounds(self, rule: int, measure: int) -> Bounds:
        return next(each for each in self._line(rule).when if each.measure.number == measure)

    @tells(DesignEvents.luck_drawn)
    def luck_drawn(self, face: int, reshuffled: bool) -> Event:
        luck = self.design.luck
        deed = f"draws the card {luck.faces[face - 1]}" if luck.is_deck else f"rolls {face}"
        return self._said(f"{self.who} {deed}.{' Its deck is shuffled again.' * reshuffled}")

    @tells(DesignReasons.has_luck)
    def has_luck(self, face: int) -> Event:
        return self._said(f"This turn it has {wording.luck_of(self.design.luck, frozenset([face]))}.")

    @tells(DesignReasons.not_on_offer)
    def not_on_offer(self, rule: int) -> Event | None:
        """Rules of this sort in a row are told as one."""
        idle = {found[0] for note in self.notes if (found := note.of(DesignReasons.not_on_offer))}
        if rule - 1 in idle:
            return None
        rules = list(itertools.takewhile(idle.__contains__, itertools.count(rule)))
        deeds = one_of(list(dict.fromkeys(self.bench.words_of(name) for at in rules for name in self._line(at).do)))
        which = f"Rule {rule + 1} does" if len(rules) == 1 else f"Rules {join_words(at + 1 for at in rules)} do"
        return self._said(f"{which} not apply: it cannot {deeds} now.", verdict="lost")

    @tells(DesignReasons.other_luck)
    def other_luck(self, rule: int) -> Event:
        needed = wording.luck_of(self.design.luck, self._line(rule).on)
        return self._said(f"Rule {rule + 1} does not apply: it is only for {needed}.", verdict="lost")

    @tells(DesignReasons.checked)
    def checked(self, rule: int, measure: int, value: int, holds: bool) -> Event | None:
        needed, found = wording.within(self._bounds(rule, measure)), wording.amount(self.measures[measure], value)
        text = f"Rule {rule + 1} applies only {needed}, and not {found}."
        return None if holds else self._said(text, verdict="lost")

    @tells(DesignReasons.dropped)
    def dropped(self, rule: int, measure: int, action: int, value: int) -> None:
        self._dropped.append(action)

    @tells(DesignReasons.sifted)
    def sifted(self, rule: int, measure: int, looked_at: int, kept: int) -> Event | None:
        dropped, self._dropped = self._dropped, []
        needed = wording.within(self._bounds(rule, measure))
        if not kept:
            text = f"Rule {rule + 1} does not apply: it cannot {wording.deed(self._line(rule), self.bench)}."
            return self._said(text, dropped, "lost")
        text = f"Rule {rule + 1} needs an option {needed}, which rules out {self._named(dropped)}."
        return self._said(text, dropped, "lost") if dropped else None

    @tells(DesignReasons.said)
    def said(self, text: str) -> Event:
        return Event(text, "")

    @tells(DesignReasons.applies)
    def applies(self, rule: int) -> Event:
        self._rule = rule
        return self._said(f"Rule {rule + 1} applies: {wording.deed(self._line(rule), self.bench)}.")

    @tells(ContestReasons.narrowed)
    def narrowed(self, subject: int, measure: int, best: int, measured: Measured) -> list[Event]:
        liked = next(each for each in self._line(self._rule).prefer if each.measure.number == measure)
        leaders, losers = leaders_of(best, measured), [option for option, _ in losers_of(best, measured)]
        value = wording.amount(liked.measure, best if liked.most else -best)
        if not losers:
            return [self._said(f"It prefers {wording.liking(liked)}, but all tie, {value}.", leaders)]
        found = self._named(leaders) + ("" if liked.measure.is_flag else f", {value}")
        return [
            self._said(f"It prefers {wording.liking(liked)}: {found}.", leaders),
            self._said(f"That rules out {self._named(losers)}.", losers, "lost"),
        ]

    @tells(DesignReasons.first_listed)
    def first_listed(self, action: int) -> Event:
        return self._said("The fixed order on its card breaks the tie.", [action])

    @tells(DesignReasons.chose)
    def chose(self, action: int) -> Event:
        return self._said(f"So it chooses {self._named([action])}.", [action], "chosen")

    @tells(DesignReasons.only_choice)
    def only_choice(self, action: int) -> Event | None:
        text = f"Its solo rules leave it one choice: {self._named([action])}."
        return None if self._has_a_verdict else self._said(text, [action], "chosen")

    @tells(DesignReasons.banned)
    def banned(self, action: int, instead: int) -> list[Event]:
        text = f"So it takes what the program judges best of the rest: {self._named([instead])}."
        return [
            self._said(f"But {self._named([action])} is banned.", [action], "lost"),
            self._said(text, [instead], "chosen"),
        ]
