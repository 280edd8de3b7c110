"""How the computer players fare, as the tables of docs/strength.md. All of them take about an hour of one core.

uv run --group benchmarks python -m benchmarks.strength [TABLE...] [--only GAME]
"""

import argparse
import dataclasses
import itertools
import time

from benchmarks.duels import (
    GAMES,
    automa,
    duel,
    load,
    named,
    print_head,
    print_row,
    scaled,
    timed_search,
    timed_uct,
    tuning_of,
)
from emptychair.engine.core import Core
from emptychair.engine.game import Game
from emptychair.engine.generator import Generator
from emptychair.lab.fitting.plan import plan_for
from emptychair.lab.fitting.training import fit
from emptychair.lab.pairs import with_sign
from emptychair.players.chooser import Chooser
from emptychair.players.tuning import LADDER, network_from

GAMES_IN_A_MATCH = 200
# Against `expert`, `master` plays fewer games, with this share of its simulations.
GAMES_OF_MASTER = 60
SHARE_OF_MASTER = 1 / 4
TOP_AUTOMAS = {"imhotep": {"level": 4}, "tokaido": {"level": 6}, "floods": {"level": 3}, "newdawn": {}}
# The shares of master's simulations with which it meets them.
SHARES = {
    "imhotep": (1 / 256, 1 / 64),
    "tokaido": (1 / 256, 1 / 64, 1 / 16),
    "floods": (1 / 256,),
    "newdawn": (1 / 32,),
}
SECONDS_A_TURN = {"imhotep": 0.002, "tokaido": 0.002, "floods": 0.006, "newdawn": 0.005, "connect4": 0.002}


def ladder(names: list[str]) -> None:
    print_head("Game", "Level", "Games", "Wins against the level below", "Mean turn, ms", "Longest", text=2)
    for name in names:
        for lower, level in itertools.pairwise(LADDER):
            game, games = load(name), GAMES_OF_MASTER if level == "master" else GAMES_IN_A_MATCH
            found = duel(game, scaled(level, SHARE_OF_MASTER if level == "master" else 1), named(lower), games)
            times = f"{found.milliseconds(0):.1f}", f"{1000 * max(found.turns[0]):.0f}"
            print_row(game.title, f"`{level}`", found.games, found.cell(), *times)


def automas(names: list[str]) -> None:
    print_head("Game", "Share of `master`'s simulations", "Games", "Wins against the top automa", "Mean margin")
    for name in names:
        game = load(name, solo=True, **TOP_AUTOMAS[name])
        for share in SHARES[name]:
            found = duel(game, scaled("master", share), automa, GAMES_IN_A_MATCH)
            print_row(game.title, f"1/{1 / share:.0f}", found.games, found.cell(), with_sign(found.margin))


def baseline(names: list[str]) -> None:
    """Search must judge each action once, which may take longer than it is given; then `uct` gets as long."""
    print_head("Game", "Games", "`search` against `uct`", "Its mean turn, ms", "`uct`'s")
    for name in names:
        game, seconds = load(name), SECONDS_A_TURN[name]
        taken = duel(game, timed_search(seconds), timed_uct(seconds), 10).milliseconds(0) / 1000
        found = duel(game, timed_search(seconds), timed_uct(max(seconds, 1.2 * taken)), GAMES_IN_A_MATCH)
        print_row(game.title, found.games, found.cell(), *(f"{found.milliseconds(side):.1f}" for side in (0, 1)))


class TheirBot(Chooser):
    """OpenSpiel's C++ MCTSBot, with its solver, on its own Connect Four."""

    def __init__(self, simulations: int) -> None:
        import pyspiel

        super().__init__()
        self.seconds: list[float] = []
        self.game = pyspiel.load_game("connect_four")
        evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
        self.bot = pyspiel.MCTSBot(self.game, evaluator, 2, simulations, 1000, True, 1, False)

    def state_for(self, core: Core) -> object:
        """Any order of drops that leads to the grid will do."""

        def drops(filled: int, seat: int) -> list[int] | None:
            if filled == core.filled:
                return []
            for column in range(7):
                landing = (filled + (1 << 7 * column)) & ~filled
                if landing & core.discs(seat) and filled | landing not in dead_ends:
                    if (rest := drops(filled | landing, 1 - seat)) is not None:
                        return [column, *rest]
                    dead_ends.add(filled | landing)
            return None

        state, dead_ends = self.game.new_initial_state(), set()
        for column in drops(0, 0):
            state.apply_action(column)
        return state

    def choose(self, core: Core, generator: Generator) -> int:
        state, began = self.state_for(core), time.process_time()
        action = self.bot.step(state)
        self.seconds.append(time.process_time() - began)
        return action


def openspiel(names: list[str]) -> None:
    """Their bot counts simulations, so a first match finds how long that takes, and ours gets as long."""
    print_head("Game", "Games", "`search` against `MCTSBot`", "Its mean turn, ms", "`MCTSBot`'s")
    game, theirs = load("connect4"), TheirBot(1000)
    duel(game, named("club"), lambda game: theirs, 4)
    seconds, theirs.seconds = sum(theirs.seconds) / len(theirs.seconds), []
    found = duel(game, timed_search(seconds), lambda game: theirs, GAMES_IN_A_MATCH)
    times = found.milliseconds(0), 1000 * sum(theirs.seconds) / len(theirs.seconds)
    print_row(game.title, found.games, found.cell(), *(f"{each:.1f}" for each in times))


def _linear(game: Game) -> object:
    """It has far fewer weights to learn, so it gets a tenth of the games."""
    *_, last = fit(plan_for(game.name, games=plan_for(game.name).games // 10, hidden=0), workers=1)
    return network_from(last.weights)


def evaluators(names: list[str]) -> None:
    print_head("Game", "Hidden units", "The network against a linear model", "Its mean turn, ms", "The model's")
    for name in names:
        game = load(name)
        ours = dataclasses.replace(tuning_of(game), horizon=0)
        players = (timed_search(0.001, each) for each in (ours, dataclasses.replace(ours, network=_linear(game))))
        found = duel(game, *players, GAMES_IN_A_MATCH)
        times = (f"{found.milliseconds(side):.1f}" for side in (0, 1))
        print_row(game.title, len(ours.network.output), found.cell(), *times)


TABLES = {table.__name__: table for table in (ladder, automas, baseline, openspiel, evaluators)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)}")
    parser.add_argument("--only", action="append", choices=[*GAMES, "connect4"], metavar="GAME")
    given = parser.parse_args()
    if unknown := set(given.tables) - set(TABLES):
        parser.error(f"there is no table {min(unknown)}")
    for table in given.tables or TABLES:
        TABLES[table](given.only or [*GAMES, *["connect4"] * (table in ("baseline", "evaluators"))])


if __name__ == "__main__":
    main()
