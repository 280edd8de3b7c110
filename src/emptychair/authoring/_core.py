"""An author's game as the engine's `Core`. An action is its place in the list of those that are legal now."""

import bisect
import dataclasses
import itertools
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from emptychair.authoring._rules import Rules
from emptychair.authoring._shapes import copied
from emptychair.engine.core import CHANCE, MAX_SOURCES, OVER, Core, Moves
from emptychair.engine.events import Event
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.engine.notes import Note
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import Narrator, tells
from emptychair.kit.wording import sentence

if TYPE_CHECKING:
    from emptychair.authoring._features import Fitted
    from emptychair.authoring._ruleset import AuthoredRuleset

_MOST_WEIGHT = 2**31 - 1


class RulesError(RuntimeError):
    """A game's own code has broken a promise."""

    def __init__(self, rules: Rules, fault: str) -> None:
        super().__init__(f"{type(rules).__name__}.{fault}")

    def __reduce__(self) -> tuple[Any, ...]:
        return RuntimeError, self.args


class _Told:
    def said(self, event: Event) -> None:
        """An author's events and reasons are words already."""


class AuthoredNarrator(Narrator, covers=[_Told]):
    @tells(_Told.said)
    def said(self, event: Event) -> Event:
        return event


def _notes(events: Iterable[Event]) -> list[Note]:
    return [Note(_Told.said, (event,)) for event in events]


def _heard(rules: Rules, deed: Callable[[], object]) -> list[Event]:
    told: list[Event] = []
    rules._told = told
    try:
        deed()
    finally:
        rules._told = None
    return told


def _with_gist(event: Event, mover: str) -> Event:
    """A sentence that starts with the mover's name is one of the turn's deeds."""
    gist = event.text.removeprefix(f"{sentence(mover)} ")
    return event if gist == event.text else dataclasses.replace(event, gist=gist.rstrip(".!"))


def _bare_event(mover: str | None, action: str) -> Event:
    if mover is not None:
        return Event(sentence(f"{mover} chooses “{action}”."), "")
    word, *rest = action.split()
    return Event(f"The roll is {join_words(rest)}." if word == "roll" and rest else f"Chance gives “{action}”.", "")


class AuthoredCore(Core):
    def __init__(self, ruleset: "AuthoredRuleset", rules: Rules) -> None:
        super().__init__(rules.seats)
        self.ruleset = ruleset
        self.rules = rules
        self._names: list[str] | None = None
        self._weights: list[int] = []

    def clone(self) -> "AuthoredCore":
        rules = object.__new__(type(self.rules))
        values = rules.__dict__
        values.update(self.rules.__dict__)
        for key in self.ruleset.shapes:
            values[key] = copied(values[key])
        twin = AuthoredCore(self.ruleset, rules)
        twin.copy_core(self)
        twin._names, twin._weights = self._names, self._weights
        return twin

    def settle(self) -> None:
        """Takes over where the rules now stand."""
        rules = self.rules
        if rules.to_move not in range(OVER, rules.seats) or rules.turn not in range(rules.seats):
            found = f"to_move is {rules.to_move!r} and turn is {rules.turn!r}"
            raise RulesError(rules, f"{found}; each must be a seat from 0, though to_move may be CHANCE or OVER.")
        self._names = None
        self.capped = rules.to_move != OVER and 0 < self.round_cap < rules.round
        self.to_move = OVER if self.capped else rules.to_move
        self.round = self.round_cap if self.capped else rules.round

    def names(self) -> list[str]:
        """Those of the legal actions or possible outcomes."""
        if self._names is None:
            self._names = self._outcomes() if self.to_move == CHANCE else self._actions()
        return self._names

    def _outcomes(self) -> list[str]:
        outcomes = self.rules.outcomes()
        weights = list(outcomes.values()) if isinstance(outcomes, Mapping) else []
        if set(map(type, weights)) != {int} or min(weights) < 1 or sum(weights) > _MOST_WEIGHT:
            wanted = "a mapping from names to positive integers, which add up to less than 2**31"
            raise RulesError(self.rules, f"outcomes gave {outcomes!r}; it must give {wanted}.")
        self._weights = weights
        return list(outcomes)

    def _actions(self) -> list[str]:
        actions = self.rules.actions()
        names = [] if actions is None or isinstance(actions, str) else list(actions)
        if set(map(type, names)) != {str}:
            raise RulesError(self.rules, f"actions gave {actions!r}; it must give a list of one name or more.")
        if not self.ruleset.seats[self.to_move].automa:
            return names
        chosen = self.rules.automa()
        if chosen not in names:
            raise RulesError(self.rules, f"automa chose {chosen!r}, which is not among the actions {names}.")
        return [chosen]

    def legal(self, moves: Moves) -> None:
        for action in range(len(self.names())):
            moves.add(action)
        if self.reasons is not None:
            self.reasons.extend(_notes(_heard(self.rules, self.rules.automa)))

    def apply(self, action: i64) -> None:
        rules, name = self.rules, self.names()[action]
        mover = None if self.to_move == CHANCE else rules.seat_names[self.to_move]
        if mover is not None:
            rules._at_turn_start = False
        if self.events is None:
            rules.play(name)
        else:
            owner = rules.seat_names[rules.turn]
            told = _heard(rules, lambda: rules.play(name)) or [_bare_event(mover, name)]
            self.events.extend(_notes(_with_gist(event, owner) for event in told))
        self.settle()

    def weight(self, outcome: i64) -> i64:
        self.names()
        return self._weights[outcome]

    def sample(self, generator: Generator, moves: Moves) -> i64:
        self.names()
        ends = list(itertools.accumulate(self._weights))
        return bisect.bisect(ends, generator.below(ends[-1]))

    def chance_source(self) -> i64:
        """Outcomes that start with the same word share a stream, so that one more roll does not change a deal."""
        return zlib.crc32(self.names()[0].partition(" ")[0].encode()) % MAX_SOURCES

    def turn_owner(self) -> i64:
        return self.rules.turn

    def at_turn_start(self) -> bool:
        return self.to_move != OVER and self.rules._at_turn_start

    def tuned_as(self) -> str:
        return ""

    def is_endless(self) -> bool:
        """Nobody has promised otherwise."""
        return True

    def score(self, seat: i64) -> i64:
        scores = self.rules.scores()
        if len(scores) != self.rules.seats or not isinstance(scores[seat], int):
            raise RulesError(self.rules, f"scores gave {scores!r}; it must give an integer for each seat.")
        return scores[seat]

    def has_won(self, seat: i64) -> bool:
        return seat in self.rules.winners()

    def evaluate(self, seat: i64) -> float:
        if self.seats == 1:
            return self.ruleset.par.lead(self)
        return self.rules.evaluate(seat) / self.ruleset.telling_lead

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        self.ruleset.describe(self, seat, rival % self.seats, row)

    def fitted(self) -> "Fitted | None":
        """Search asks for the weights that lie beside the class."""
        return self.ruleset.fitted()
