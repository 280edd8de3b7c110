"""Random games that are played once and then examined by every check."""

import functools
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

from emptychair.engine.core import OVER
from emptychair.engine.events import Event
from emptychair.engine.game import Game, State, ruleset_of, with_an_end
from emptychair.inputs.fields import Json
from emptychair.players.roster import player

PLAYTHROUGHS = 3
MOST_STEPS = 20_000


def expect(holds: object, promise: str) -> None:
    """As `assert`, but Python's -O does not switch it off."""
    if not holds:
        raise AssertionError(promise)


def seen(state: State) -> Json:
    """All that the public interface shows of a state."""
    return {
        "to_move": state.to_move,
        "round": state.round,
        "turn_owner": state.turn_owner,
        "at_turn_start": state.at_turn_start,
        "capped": state.capped,
        "actions": state.actions(),
        "weights": state.weights(),
        "scores": state.scores(),
        "winners": state.winners(),
        "position": state.position(),
    }


def _difference(found: Any, wanted: Any, place: str) -> str:
    if isinstance(found, dict) and isinstance(wanted, dict) and found.keys() == wanted.keys():
        key = next(key for key in found if found[key] != wanted[key])
        return _difference(found[key], wanted[key], f"{place}.{key}" if place else key)
    return f"{place} is {found!r}, and should be {wanted!r}"


def expect_seen(state: State, wanted: Json, promise: str) -> None:
    if (found := seen(state)) != wanted:
        raise AssertionError(f"{promise}: {_difference(found, wanted, '')}.")


@contextmanager
def after(names: Sequence[str], count: int | None = None) -> Iterator[None]:
    """Adds to any error the steps that lead to it."""
    try:
        yield
    except Exception as error:
        error.add_note(f"The steps from the opening state: {list(names[:count])}")
        raise


def walk(state: State, seed: int, chooser: str = "random") -> Iterator[tuple[State, str]]:
    """Plays a state to the end, yielding it before each step with the name of that step."""
    choose = player(chooser, seed).choose
    names: list[str] = []
    with after(names):
        while state.to_move != OVER:
            expect(len(names) < MOST_STEPS, f"A game must end, and this one has gone on for {MOST_STEPS} steps.")
            name = choose(state)
            yield state, name
            names.append(name)
            state.play(name)


@dataclass(frozen=True)
class Step:
    """One step of a game. `state` is a clone; `before` and `after` were seen in the game itself."""

    index: int
    name: str
    state: State
    before: Json
    after: Json
    reasons: list[Event]
    history: Sequence[str]

    def examined(self) -> AbstractContextManager[None]:
        return after(self.history, self.index)


class Playthrough:
    def __init__(self, game: Game, seed: int) -> None:
        self.end = game.new_state()
        found = [(name, state.clone(), seen(state), state.explain()) for state, name in walk(self.end, seed)]
        names = [name for name, *_ in found]
        afters = [*(before for _, _, before, _ in found), seen(self.end)][1:]
        self.steps = [
            Step(index, name, state, before, afters[index], reasons, names)
            for index, (name, state, before, reasons) in enumerate(found)
        ]


class Trial:
    """A game that is sure to end, and its playthroughs."""

    def __init__(self, game: Game) -> None:
        self.game = with_an_end(game)

    @functools.cached_property
    def playthroughs(self) -> list[Playthrough]:
        return [Playthrough(self.game, seed) for seed in range(PLAYTHROUGHS)]

    def thinkers(self, *names: str) -> Sequence[str]:
        """These players, or none in light mode, where there is nothing to think about."""
        return () if ruleset_of(self.game).is_light else names

    def steps(self, *playthroughs: int) -> list[Step]:
        """The steps of these playthroughs, or of all."""
        return [step for number in playthroughs or range(PLAYTHROUGHS) for step in self.playthroughs[number].steps]
