"""Whether the margins and reasons of hints come true, and whether the slips of reviews are real.

uv run python -m benchmarks.margins [hints|slips] [--only GAME] [--seed S]

Its figures are in docs/advice-reference.md.
"""

import argparse
import math
import random
import re
import time
from statistics import fmean, variance
from typing import NamedTuple

import emptychair
from benchmarks.duels import FIRST_SEED, load, named, print_head, print_row
from emptychair.advice.lines import after
from emptychair.advice.results import Suggestion
from emptychair.engine.game import Game, State, core_of, ruleset_of
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from emptychair.players.game_loop import play_game

# For each table: how many positions, each from a game of its own, and how many games are played out after a move.
TABLES = {
    ("imhotep", True): (20, 60),
    ("imhotep", False): (16, 40),
    ("tokaido", True): (20, 100),
    ("floods", True): (24, 24),
    ("newdawn", True): (24, 60),
    ("newdawn", False): (16, 30),
}
PLAYER = "club"
SHOWN = 4
REVIEWED = {"novice": 2, "expert": 2}
GAMES_FOR_A_SLIP = 80
_ITEM = re.compile(r"(?:in|and) ([A-Z][^()]*) \(([+−])")


class Check(NamedTuple):
    told: float
    found: list[float]


def played(game: Game, player: str, seed: int) -> Match:
    match = Match(game.new_state(), [player] * (game.seats - len(game.automa_seats)), seed)
    while match.waiting:
        match.advance()
    return match


def position(game: Game, seed: int) -> State:
    """Any choice of the first seat's, from a game by a player who errs about as a person does."""
    match = played(game, "casual", seed)
    steps = [at for at, entry in enumerate(match.entries) if entry.seat == 0]
    random.Random(seed).shuffle(steps)
    return next(state for at in steps if len((state := match.state_at(at)).actions()) > 1)


def played_out(state: State, line: list[str], games: int) -> list[dict[str, int]]:
    """The first seat's lead in each item of the score, in games whose seeds no hint uses."""
    ends, start = [], core_of(after(state, line))
    for number in range(games):
        core = start.clone()
        play_game(core, [named(PLAYER)(state.game) for _ in range(core.seats)], 10**6 + number)
        ends.append({row.label: row.points[0] - row.points[1] for row in ruleset_of(state.game).score_sheet(core)})
    return ends


def leads(ends: list[dict[str, int]]) -> list[float]:
    return [sum(end.values()) for end in ends]


def differences(one: list[float], other: list[float]) -> list[float]:
    return [own - theirs for own, theirs in zip(one, other, strict=True)]


def error(checks: list[Check]) -> float:
    """The root of the mean squared miss, less what the played-out games' own noise adds to it."""
    return math.sqrt(max(fmean((told - fmean(found)) ** 2 - variance(found) / len(found) for told, found in checks), 0))


def named_items(action: Suggestion) -> list[tuple[str, int]]:
    """What a reason says is gained or lost by the end."""
    return [
        (label, 1 if sign == "+" else -1) for label, sign in _ITEM.findall(action["why"].partition("by the end")[2])
    ]


def hints_row(game: Game, first_seed: int, positions: int, games: int) -> None:
    margins, gaps, items, seconds = list[Check](), list[Check](), list[bool](), list[float]()
    for seed in range(first_seed, first_seed + positions):
        state, began = position(game, seed), time.process_time()
        first, *others = [action for action in emptychair.hint(state)["actions"] if not action["same_as"]][:SHOWN]
        seconds.append(time.process_time() - began)
        best = played_out(state, first["line"]["steps"], games)
        margins.append(Check(first["margin"], leads(best)))
        if others:
            other = random.Random(seed).choice(others)
            ends = played_out(state, other["line"]["steps"], games)
            gaps.append(Check(first["margin"] - other["margin"], differences(leads(best), leads(ends))))
            for label, way in named_items(other):
                items.append(way * sum(own[label] - theirs[label] for own, theirs in zip(ends, best, strict=True)) > 0)
    print_row(
        game.title + ", solo" * bool(game.automa_seats),
        f"{positions} × {games}",
        f"{fmean(math.sqrt(variance(found)) for _, found in margins):.1f}",
        f"{fmean(told - fmean(found) for told, found in margins):+.1f}",
        f"{error(margins):.1f}",
        f"{error(gaps):.1f}",
        f"{error([Check(0, found) for _, found in gaps]):.1f}",
        f"{sum(items)} of {len(items)}",
        f"{fmean(seconds):.1f}",
    )


def slips_row(player: str, first_seed: int) -> None:
    game, choices, slips, seconds = load("imhotep", solo=True), 0, list[Check](), list[float]()
    for seed in range(first_seed, first_seed + REVIEWED[player]):
        match, began = played(game, player, seed), time.process_time()
        review = emptychair.review(write_save(match))
        seconds.append(time.process_time() - began)
        choices += sum(len(turn["choices"]) for turn in review["turns"])
        for slip in (choice for choice in review["costliest"] if choice["points"]):
            state, lines = match.state_at(slip["at"]), (slip["better"], slip["played"])
            better, worse = (leads(played_out(state, line["steps"], GAMES_FOR_A_SLIP)) for line in lines if line)
            slips.append(Check(slip["points"], differences(better, worse)))
    upheld = sum(fmean(found) > 0 for _, found in slips)
    means = (
        f"{fmean(each.told for each in slips):.1f} and {fmean(fmean(each.found) for each in slips):.1f}"
        if slips
        else ""
    )
    print_row(f"`{player}`", choices, len(slips), upheld, means, f"{fmean(seconds):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", nargs="?", choices=("hints", "slips"), default="hints")
    parser.add_argument("--only", metavar="GAME")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    if given.part == "slips":
        print_head("Player", "Choices", "Slips", "Upheld", "Mean cost: told and played out", "Seconds")
        for player in REVIEWED:
            slips_row(player, given.seed)
        return
    columns = ("Spread", "Bias", "Error", "Error of a gap", "If all were level", "Items upheld", "Seconds")
    print_head("Game", "Positions × games", *columns)
    for (name, solo), sizes in TABLES.items():
        if given.only in (None, name):
            hints_row(load(name, solo=solo), given.seed, *sizes)


if __name__ == "__main__":
    main()
