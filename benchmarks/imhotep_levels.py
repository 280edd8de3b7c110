"""How hard Imhotep's levels are, and how much work: `python -m benchmarks.imhotep_levels [TABLE...]`.

The figures are in docs/games/imhotep.md. Both tables, `players` and `habits`, take about two minutes of one core.
"""

import sys
from collections.abc import Callable
from typing import cast

from benchmarks.duels import Maker, automa, duel, load, named, print_head, print_row, scaled
from emptychair.engine.bits import count_bits
from emptychair.engine.core import Core, legal_actions
from emptychair.engine.generator import Generator
from emptychair.games.imhotep.rules import actions, constants, geometry
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.workshop.core import WorkshopCore
from emptychair.lab.handwork import handwork_of
from emptychair.players.chooser import Chooser, lead

LEVELS = range(1, constants.LEVELS + 1)
PLAYERS: dict[str, tuple[Maker, int]] = {
    "`novice`": (named("novice"), 200),
    "`club`": (named("club"), 400),
    "`master`, 1/64": (scaled("master", 1 / 64), 50),
}
# A habit rates placing in a line, or unloading it, by your meeples and the bot's there.
Habit = Callable[[bool, int, int], int]
HABITS: dict[str, Habit] = {
    "Make a pair of your own and unload it": lambda unloads, yours, its: (
        (9 if yours == 2 else -9) if unloads else 2 * (yours == 1)
    ),
    "Spoil the bot’s pairs, and unload only if you must": lambda unloads, yours, its: (
        yours - 9 if unloads else 2 * (its == 2 and not yours) + (its == 1 and not yours)
    ),
    "Spoil its pairs, and outnumber its single meeples": lambda unloads, yours, its: (
        yours - 9 if unloads else {(0, 2): 4, (1, 1): 3, (0, 1): 2}.get((yours, its), 0)
    ),
    "Spoil its pairs first, then make and unload your own": lambda unloads, yours, its: (
        (5 if yours == 2 else -9) if unloads else 6 * (its == 2 and not yours) + 2 * (yours == 1)
    ),
}


class CreatureOfHabit(Chooser):
    """Of the actions that its habit rates best, it takes the one that looks best at once."""

    def __init__(self, habit: Habit) -> None:
        super().__init__()
        self.habit = habit

    def rating(self, state: ImhotepState, action: int) -> int:
        verb, number = actions.split(action)
        lines = {actions.DO_PLACE: [number // 3, 3 + number % 3], actions.DO_UNLOAD: [number]}.get(verb, [])
        counts = (
            [count_bits(state.squares(seat) & geometry.squares_of(line)) for seat in (0, 1)]
            for line in lines
            if state.boats >> line & 1
        )
        return sum(self.habit(verb == actions.DO_UNLOAD, yours, its) for yours, its in counts)

    def choose(self, core: Core, generator: Generator) -> int:
        state = cast(ImhotepState, core.inner if isinstance(core, WorkshopCore) else core)

        def worth(action: int) -> tuple[int, float]:
            after = state.clone()
            after.apply(action)
            return self.rating(state, action), lead(after, 0)

        return max(legal_actions(core), key=worth)


def row(title: str, player: Maker, games: int) -> None:
    found = [duel(load("imhotep", solo=True, level=level), player, automa, games) for level in LEVELS]
    print_row(title, games, *(f"{each.cell()}, {each.margin:+.0f}".replace("-", "−") for each in found))


def with_habit(habit: Habit) -> Maker:
    return lambda game: CreatureOfHabit(habit)


if __name__ == "__main__":
    tables = sys.argv[1:] or ["players", "habits"]
    print_head("Wins, and mean margin", "Games", *(f"Level {level}" for level in LEVELS))
    for title, (player, games) in PLAYERS.items() if "players" in tables else ():
        row(title, player, games)
    for title, habit in HABITS.items() if "habits" in tables else ():
        row(title, with_habit(habit), 100)
    for level in LEVELS:
        print(f"Level {level}: {handwork_of(load('imhotep', solo=True, level=level))[0].in_words()}.")
