"""Matches between two players for the benchmarks, which also need players that have no name."""

import dataclasses
import time
from collections.abc import Callable
from dataclasses import dataclass

import emptychair
from emptychair.engine.core import Core, Moves
from emptychair.engine.game import Game, awaits_deal, dealt, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.lab.statistics import interval
from emptychair.players.chooser import Chooser, RandomChooser
from emptychair.players.game_loop import Trail, play_game
from emptychair.players.roster import chooser_for
from emptychair.players.search import LevelSearch, TurnClock, Uct
from emptychair.players.timed import TimedSearch
from emptychair.players.tuning import Tuning, tuning_for

GAMES = ("imhotep", "tokaido", "floods", "newdawn")
# Levels were tuned on seeds from 5000, and evaluators fitted on seeds from 10**12.
FIRST_SEED = 100
# Games with no luck start from different openings, played at random for one round's first phase.
IN_THE_OPENING = {"floods": lambda core: core.round == 1 and core.phase == 0, "connect4": lambda core: core.round == 1}

Maker = Callable[[Game], Chooser]


def load(name: str, **options: object) -> Game:
    return emptychair.load(name, **({"max_rounds": 60} if name == "newdawn" else {}), **options)


def tuning_of(game: Game) -> Tuning:
    return tuning_for(ruleset_of(game).new_core())


def named(name: str) -> Maker:
    return lambda game: chooser_for(name, game, 0)


def automa(game: Game) -> Chooser:
    """It has one legal action, so any chooser plays it."""
    return RandomChooser()


def scaled(name: str, share: float) -> Maker:
    """A level with a share of its simulations."""

    def make(game: Game) -> Chooser:
        level = tuning_of(game).ladder[name]
        return LevelSearch(dataclasses.replace(level, simulations=round(share * level.simulations)))

    return make


def timed_search(seconds: float, tuning: Tuning | None = None) -> Maker:
    """On one core and by CPU time, so that other programs do not sway it."""

    def make(game: Game) -> Chooser:
        search = TimedSearch(TurnClock(seconds, time.process_time), None)
        search.tuning = tuning
        return search

    return make


def timed_uct(seconds: float) -> Maker:
    return lambda game: Uct(TurnClock(seconds, time.process_time))


class Stopwatch(Chooser):
    """Keeps the CPU seconds of each turn in which its player chose."""

    def __init__(self, chooser: Chooser) -> None:
        super().__init__()
        self.chooser = chooser
        self.turns = [0.0]

    def decide(self, core: Core, generator: Generator) -> int:
        if core.at_turn_start() and self.turns[-1]:
            self.turns.append(0.0)
        return super().decide(core, generator)

    def choose(self, core: Core, generator: Generator) -> int:
        began = time.process_time()
        action = self.chooser.decide(core, generator)
        self.turns[-1] += time.process_time() - began
        return action


@dataclass(frozen=True)
class Outcome:
    games: int
    """Distinct ones."""
    points: float
    """The first player's wins; a draw, or a game that nobody won, is a half."""
    margin: float
    turns: tuple[list[float], list[float]]

    def cell(self) -> str:
        low, high = interval(self.points, self.games)
        return f"{self.points / self.games:.0%} ({100 * low:.0f}–{100 * high:.0f})"

    def milliseconds(self, player: int) -> float:
        return 1000 * sum(self.turns[player]) / len(self.turns[player])


def opening(game: Game, seed: int) -> Core:
    core, generator, moves = ruleset_of(game).new_core(), Generator(seed), Moves()
    while game.name in IN_THE_OPENING and not ruleset_of(game).is_dealt and IN_THE_OPENING[game.name](core):
        core.apply(core.random_action(generator, moves))
    return core


def duel(game: Game, first: Maker, second: Maker, games: int, seed: int = FIRST_SEED) -> Outcome:
    """Each deal is played from both sides, but in a solo game the first player keeps seat 0."""
    players = Stopwatch(first(game)), Stopwatch(second(game))
    results: dict[tuple[int, ...], tuple[float, int]] = {}
    for number in range(3 * games):
        deal, seat = (number, 0) if game.automa_seats else divmod(number, 2)
        table = dealt(game, seed + deal)
        if awaits_deal(game):
            players[0].chooser, players[1].chooser = first(table), second(table)
        core, trail = opening(table, seed + deal), Trail()
        play_game(core, list(players[:: 1 - 2 * seat]), seed + deal, trail)
        points = (1 + core.is_winner(seat) - core.is_winner(1 - seat)) / 2
        results.setdefault((seat, trail.fingerprint()), (points, core.score(seat) - core.score(1 - seat)))
        if len(results) == games:
            break
    points, margin = map(sum, zip(*results.values(), strict=True))
    return Outcome(len(results), points, margin / len(results), (players[0].turns, players[1].turns))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*cells: str, text: int = 1) -> None:
    """The first columns hold text, and the others figures."""
    print()
    print_row(*cells)
    print(f"|{'---|' * text}{'--:|' * (len(cells) - text)}")
