"""The reply that one line allows and another prevents, found by playing the other seats' turns after both."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from emptychair.advice.lines import after
from emptychair.advice.trials import Trials, lead_of
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.game import State, core_of, named_actions, play_action
from emptychair.engine.generator import derive
from emptychair.engine.luck import Luck
from emptychair.players.evaluator import LONGEST_RUN

# Where luck comes between, a deed must follow in so many trials out of so many.
_NEEDED, _TRIALS = 6, 8
# Each choice gets this share of the simulations of `appraise`.
_SEARCH_SHARE = 0.002


@dataclass(frozen=True)
class Reply:
    deed: str
    """Such as "the bot unloads the top row’s boat"."""
    wins: bool
    """Whether the game is then lost."""
    scores: bool
    """Whether it then costs points that the other line keeps."""
    is_sure: bool
    """Whether it followed in every trial."""


@dataclass
class _Answer:
    """What the other seats did, up to the seat's next turn."""

    steps: list[str] = field(default_factory=list)
    deeds: dict[str, int] = field(default_factory=dict)
    """With their weights, in order."""
    harm: int = 0
    wins: bool = False
    met_chance: bool = False


def _answer(trials: Trials, start: State, number: int, wished: Sequence[str] = ()) -> _Answer:
    """The others play the wished steps wherever they can, to show whether a reply is still open to them."""
    state, seat, seed, found = start.clone(), trials.seat, derive(trials.seed, 5, number), _Answer()
    core, luck, before, waiting = core_of(state), Luck(seed), None, list(wished)
    simulations = max(1, int(_SEARCH_SHARE * trials.tuning.advice))
    for _ in range(LONGEST_RUN):
        if core.to_move == OVER or (core.at_turn_start() and core.to_move == seat):
            break
        mover, owner = core.to_move, core.turn_owner()
        if before is None and mover not in (seat, CHANCE):
            before = lead_of(core, seat)
        if mover == CHANCE:
            action, found.met_chance = luck.draw(core), True
        elif mover != seat and waiting and (step := waiting.pop(0)) in (legal := named_actions(state)):
            action = legal[step]
        else:
            action = trials.choose(core, seed, simulations)
        if mover not in (seat, CHANCE):
            found.steps.append(trials.ruleset.action_name(core, action))
        for event in play_action(state, action):
            doer = owner if event.doer is None else event.doer
            if event.gist and not event.heading and doer != seat and before is not None:
                # What is in brackets, such as a new total, does not make it another deed.
                found.deeds[f"{trials.ruleset.seats[doer].name} {event.gist.partition(' (')[0]}"] = event.weight
    if before is not None:
        found.harm = before - lead_of(core, seat)
        found.wins = bool(state.winners()) and seat not in state.winners()
    return found


def prevented(state: State, line: Sequence[str], other: Sequence[str], seed: int) -> Reply | None:
    """The weightiest deed that nearly always answers the other line, and can never answer this one as well."""
    trials, kept, allowed = Trials(state, 0, seed), after(state, line), after(state, other)
    counts, pairs = Counter[str](), list[tuple[_Answer, _Answer]]()
    still_open, weights = set[str](), dict[str, int]()
    for number in range(_TRIALS):
        theirs = _answer(trials, allowed, number)
        ours = _answer(trials, kept, number, theirs.steps)
        pairs.append((theirs, ours))
        counts.update(theirs.deeds.keys())
        weights |= theirs.deeds
        # A winning move that can still be played, but no longer wins, is prevented.
        still_open |= set() if theirs.wins and not ours.wins else ours.deeds.keys()
        deeds = [deed for deed in counts if deed not in still_open and len(pairs) - counts[deed] <= _TRIALS - _NEEDED]
        if not deeds:
            return None
        if not (theirs.met_chance or ours.met_chance):
            break
    deed = max(deeds, key=lambda deed: (weights[deed], counts[deed]))
    met = [(theirs, ours) for theirs, ours in pairs if deed in theirs.deeds]
    wins = all(theirs.wins and not ours.wins for theirs, ours in met)
    scores = all(theirs.harm > max(ours.harm, 0) for theirs, ours in met)
    return Reply(deed, wins, scores, len(met) == len(pairs))
