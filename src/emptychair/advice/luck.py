"""What a run of draws and rolls was worth: where it led, against where others might have led.

Both are searched alike, so luck averages nothing however search errs, as it would not if it were taken from the
chances before and after.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from emptychair.advice.lines import after
from emptychair.engine.core import CHANCE, OVER, Core, Moves, legal_actions
from emptychair.engine.game import State, core_of
from emptychair.engine.generator import Generator, derive
from emptychair.players.appraisal import appraise

# Runs are drawn until there are this many different ones, which for one die is all of them.
_OTHER_RUNS, _MOST_DRAWS = 12, 400
_LOOKS_AT_THE_RUN = 4


def runs_on(core: Core, between_turns: bool) -> bool:
    """Called after a step: whether a run of luck goes on. It ends with its turn, or at a choice."""
    if core.to_move == OVER or core.at_turn_start() != between_turns:
        return False
    return core.to_move == CHANCE or (not between_turns and len(legal_actions(core)) == 1)


def _draw_run(start: Core, generator: Generator) -> tuple[tuple[int, ...], Core]:
    core, moves, run = start.clone(), Moves(), list[int]()
    while not run or runs_on(core, start.at_turn_start()):
        run.append(core.sample(generator, moves) if core.to_move == CHANCE else legal_actions(core)[0])
        core.apply(run[-1])
    return tuple(run), core


def luck_of(state: State, run: Sequence[str], effort: float, seed: int) -> list[float]:
    """The gain in each seat's chances."""
    generator, drawn, ends = Generator(seed), Counter[tuple[int, ...]](), {}
    for _ in range(_MOST_DRAWS):
        other, end = _draw_run(core_of(state), generator)
        if other not in drawn and len(drawn) == _OTHER_RUNS:
            break
        drawn[other] += 1
        ends[other] = end
    cores = [*[core_of(after(state, run))] * _LOOKS_AT_THE_RUN, *ends.values()]
    each = effort / (_LOOKS_AT_THE_RUN + _OTHER_RUNS)
    chances = [appraise(core, each, derive(seed, 0, index), lines=0).chances for index, core in enumerate(cores)]
    return [
        fmean(column[:_LOOKS_AT_THE_RUN]) - fmean(column[_LOOKS_AT_THE_RUN:], list(drawn.values()))
        for column in zip(*chances, strict=True)
    ]
