"""A line: one seat's steps in a row, up to chance, another seat's answer or the end of the turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from emptychair.advice.results import Play
from emptychair.engine.core import legal_actions
from emptychair.engine.game import Game, State, core_of, find_action, play_action, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field
from emptychair.kit.wording import signed
from emptychair.players.appraisal import appraise

LEAST_EFFORT = 0.01
_MOST_EFFORT = 100
_LONGEST_LINE = 100
# In units of `appraise`: about a second.
HINT_EFFORT = 4

Chances = Sequence[float]


@dataclass(frozen=True)
class Look:
    """An appraisal in names, which mean the same in every process."""

    chances: tuple[float, ...]
    wins: dict[str, float]
    """The mover's chance after each action, best first."""
    lines: dict[str, list[str]]
    """The line that each action starts, as far as search has followed it."""
    exact: bool = False
    """Whether the chances are proved."""
    proved: dict[str, Chances] = field(default_factory=dict)
    """Each seat's chance after those actions for which it is."""
    holds_out: dict[str, int] = field(default_factory=dict)
    """If all are sure to lose, how many choices the rivals must get right after each."""


def read_effort(effort: object) -> float:
    return Field(effort, ("effort",)).number(LEAST_EFFORT, _MOST_EFFORT)


def refuse_light_mode(game: Game, advice: str) -> None:
    if ruleset_of(game).is_light:
        raise InputError(f"Light mode does not track the whole table, so there is no {advice}; use full tracking.")


def goes_on(state: State, seat: int) -> bool:
    """Called after a step of the seat's: whether its line goes on."""
    return state.to_move == seat and not state.at_turn_start


def after(state: State, line: Sequence[str]) -> State:
    state = state.clone()
    for name in line:
        core_of(state).apply(find_action(state, name)[1])
    return state


def is_same(state: State, line: Sequence[str], played: Sequence[str]) -> bool:
    """Whether a line is the played one, or comes to the same."""
    return line[: len(played)] == played or after(state, line).position() == after(state, played).position()


def _named(state: State, actions: Sequence[int]) -> list[str]:
    seat, state, names = state.to_move, state.clone(), []
    for action in actions:
        names.append(ruleset_of(state.game).action_name(core_of(state), action))
        core_of(state).apply(action)
        if not goes_on(state, seat):
            break
    return names


def look(state: State, effort: float, seed: int, followed: int = 1, every_action: bool = False) -> Look:
    """Only the best `followed` actions get their lines, which are dear where turns are long."""
    found = appraise(core_of(state), effort, seed, followed, every_action)
    lines = [_named(state, candidate.line) for candidate in found.candidates]
    wins = {line[0]: candidate.win for line, candidate in zip(lines, found.candidates, strict=True)}
    proved: dict[str, Chances] = {
        name: each.proved for name, each in zip(wins, found.candidates, strict=True) if each.proved
    }
    holds_out = {name: each.holds_out for name, each in zip(wins, found.candidates, strict=True)}
    return Look(found.chances, wins, {line[0]: line for line in lines}, found.exact, proved, holds_out)


def best_line(state: State, effort: float, seed: int) -> list[str]:
    """The mover's best line, to its end. Where one search has not seen that far, a shorter one takes over."""
    seat, line = state.to_move, list[str]()
    while len(line) < _LONGEST_LINE and (not line or goes_on(state, seat)):
        if len(legal_actions(core_of(state))) == 1:
            more = state.actions()
        else:
            more = next(iter(look(state, effort, seed).lines.values()))
            effort = max(effort / 2, LEAST_EFFORT)
        state = after(state, more)
        line += more
    return line


def finished(state: State, line: Sequence[str], effort: float, seed: int) -> list[str]:
    """A line that search has not followed, with the best way to end it."""
    end = after(state, line)
    return [*line, *(best_line(end, effort, seed) if goes_on(end, state.to_move) else ())]


def describe(state: State, line: Sequence[str]) -> Play:
    """What a line does, by playing it: its steps in words, their places, its events and the change in the scores."""
    ruleset, before, state = ruleset_of(state.game), state.scores(), state.clone()
    offers, events = [], []
    for name in line:
        action = find_action(state, name)[1]
        offers.append(ruleset.offer(core_of(state), action))
        events += play_action(state, action)
    gains = [now - then for now, then in zip(state.scores(), before, strict=True)]
    changes = ", ".join(f"{seat.name} {signed(gain)}" for seat, gain in zip(ruleset.seats, gains, strict=True) if gain)
    tapped = [list(offer.taps[0]) for offer in offers if offer.taps]
    return {
        "steps": list(line),
        "labels": [offer.label for offer in offers],
        "places": tapped or [[mark] for event in events if event.gist for mark in event.marks],
        "events": [event.text for event in events],
        "gains": gains,
        "effect": f"Scores: {changes}." if changes else "",
    }
