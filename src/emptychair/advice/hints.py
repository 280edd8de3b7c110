"""The best actions in a position, with winning chances, margins and reasons."""

import itertools
from collections.abc import Sequence
from statistics import fmean

from emptychair.advice.forecast import Prospect, forecast, solve_margins
from emptychair.advice.lines import (
    HINT_EFFORT,
    LEAST_EFFORT,
    after,
    describe,
    finished,
    look,
    read_effort,
    refuse_light_mode,
)
from emptychair.advice.reasons import Reasons
from emptychair.advice.results import Hint, Suggestion
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.game import State, core_of, find_action, read_seed, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.kit.wording import sentence
from emptychair.players.appraisal import glance, is_ending

# So many lines are followed to their end. Near the end of the game each takes a search of its own.
_FOLLOWED, _FOLLOWED_IN_AN_ENDING = 10, 5
# The efforts of search and of the trials, as shares of `HINT_EFFORT`. Where the winner is plain, margins matter more.
_SHARES, _SHARES_IF_DECIDED = (1.0, 0.35), (0.3, 1.0)
_DECIDED, _ONE_SIDED = 0.02, 0.05
# Actions go by their margins if their chances are this near, in an open game and in a one-sided one.
_SAME_CHANCE, _SAME_CHANCE_IF_ONE_SIDED = 0.002, 0.01


def refuse_hint(state: State) -> None:
    """Says why not, unless a seat has a decision to make."""
    refuse_light_mode(state.game, "hint")
    if state.to_move == OVER:
        raise InputError("The game is over, so there is no hint to give; a review judges its turns.")
    if state.to_move == CHANCE:
        raise InputError("This is a chance step, so there is no hint to give; enter the draw or the roll first.")
    if (seat := ruleset_of(state.game).seats[state.to_move]).automa:
        raise InputError(
            sentence(f"{seat.name} is to move, and an automa has no choice, so there is no hint to give; ")
            + "`emptychair explain` says what it does and why."
        )


def _twins(state: State, prospects: Sequence[Prospect]) -> dict[Prospect, Prospect]:
    """For each line that leads to the very position of an earlier one, that one."""
    ends = [(after(state, each.line).position(), each.exact) for each in prospects]
    return {
        each: first
        for each, end in zip(prospects, ends, strict=True)
        if (first := prospects[ends.index(end)]) is not each
    }


def _by_margin(alike: Sequence[Prospect]) -> list[Prospect]:
    """Sorts actions whose chances cannot be told apart. Those that change places share their mean chance."""
    ranked = sorted(alike, key=lambda each: (-each.holds_out, -each.margin))
    pools = list[list[Prospect]]()
    for each in ranked:
        pools.append([each])
        while len(pools) > 1 and fmean(one.win for one in pools[-1]) > fmean(one.win for one in pools[-2]):
            pools[-2:] = [pools[-2] + pools[-1]]
    for pool in pools:
        shared = fmean(each.win for each in pool)
        for each in pool:
            each.win = shared
    return ranked


def _ranked(prospects: Sequence[Prospect], reasons: Reasons) -> list[Prospect]:
    """By chance and then by margin. A margin is larger than the one before it only if that is more than noise."""
    ranked, waiting = list[Prospect](), list(prospects)
    while waiting:
        best = waiting[0]
        is_one_sided = min(best.win, 1 - best.win) < _ONE_SIDED
        near = 0 if best.exact else _SAME_CHANCE_IF_ONE_SIDED if is_one_sided else _SAME_CHANCE
        count = next(
            (n for n, each in enumerate(waiting) if each.exact != best.exact or best.win - each.win > near),
            len(waiting),
        )
        ranked += _by_margin(waiting[:count])
        del waiting[:count]
    for earlier, each in itertools.pairwise(ranked):
        if each.margin > earlier.margin and not each.solved and reasons.margins_are_alike(earlier, each):
            each.margin = earlier.margin
    return ranked


def _name(state: State, prospect: Prospect) -> str:
    return f"“{ruleset_of(state.game).offer(core_of(state), find_action(state, prospect.line[0])[1]).label}”"


def _why_first(ranked: Sequence[Prospect], reasons: Reasons) -> str:
    """Against the next best action that can be told from it."""
    state, (first, *others) = reasons.state, ranked
    alike = [each for each in others if reasons.are_alike(first, each)]
    if not others:
        return "It is the only move." if len(state.actions()) == 1 else "Every move here can come to the same."
    if worse := next((each for each in others if each not in alike), None):
        level = "One other move is" if len(alike) == 1 else f"{len(alike)} other moves are"
        ahead = f"It {reasons.ahead(first, worse, _name(state, worse))}."
        return f"{ahead} {level} about as good as this one." if alike else ahead
    level = reasons.level(first, others[0], _name(state, others[0]))
    return f"It {level}." if len(others) == 1 else f"No move here stands out. This one {level}."


def _why_twin(state: State, twin: Prospect, first: Prospect) -> str:
    opening = "With the steps that follow, it" if len(twin.line) > 1 else "It"
    return f"{opening} comes to the same as {_name(state, first)}."


def _why(index: int, ranked: Sequence[Prospect], reasons: Reasons) -> str:
    each, first = ranked[index], ranked[0]
    if each is first:
        return _why_first(ranked, reasons)
    name = _name(reasons.state, first)
    if reasons.are_alike(first, each):
        return f"It {reasons.level(each, first, name)}."
    return f"It {reasons.behind(each, first, name, with_reply=index < _FOLLOWED)}."


def hint(state: State, *, effort: float = 1, seed: int = 0) -> Hint:
    """Every legal action, best first, with its chance of winning, its margin and why, as `emptychair hint --json`.

    An effort of 1 takes about a second. The state is left as it was.
    """
    if not isinstance(state, State):
        raise InputError(f"A hint is for a State, such as game.new_state(), not a {type(state).__name__}.")
    refuse_hint(state)
    effort, seed, core = HINT_EFFORT * read_effort(effort), read_seed(seed), core_of(state)
    chance, is_late = glance(core)[state.to_move], is_ending(core)
    is_decided = min(chance, 1 - chance) < _DECIDED and not is_late and not core.has_long_turns()
    for_search, for_trials = _SHARES_IF_DECIDED if is_decided else _SHARES
    followed = _FOLLOWED_IN_AN_ENDING if is_late else _FOLLOWED
    seen = look(state, for_search * effort, seed, followed, every_action=True)
    prospects = [
        Prospect(seen.lines[name], win, name in seen.proved, seen.holds_out.get(name, 0))
        for name, win in seen.wins.items()
    ]
    twins = _twins(state, prospects[:followed])
    ranked = [each for each in prospects if each not in twins]
    solve_margins(state, [each for each in ranked if each.exact], effort)
    reasons = Reasons(state, forecast(state, ranked, for_trials * effort, seed), seed)
    if reasons.found.has_points:
        ranked = _ranked(ranked, reasons)
    for each in ranked[:_FOLLOWED_IN_AN_ENDING]:
        each.line = finished(state, each.line, max(effort / 50, LEAST_EFFORT), seed)
    actions = list[Suggestion]()
    for index, each in enumerate(ranked):
        for same in (each, *(twin for twin, first in twins.items() if first is each)):
            why = _why(index, ranked, reasons) if same is each else _why_twin(state, same, each)
            actions.append(
                {
                    "name": same.line[0],
                    "win": round(each.win, 4),
                    "exact": each.exact,
                    "margin": round(each.margin, 2) + 0.0,
                    "as_good": reasons.are_alike(ranked[0], each),
                    "same_as": None if same is each else each.line[0],
                    "why": why,
                    "line": describe(state, same.line),
                }
            )
    return {"seat": state.to_move, "has_points": reasons.found.has_points, "actions": actions}
