"""How long a review takes, and whether the faults that it finds stand up to a much deeper search.

uv run python -m benchmarks.review [GAMES] [NAME...]

Its figures are in docs/measurements.md.
"""

import sys
import time
from contextlib import closing
from functools import partial
from statistics import fmean

import emptychair
from emptychair.advice.lines import after, look
from emptychair.advice.review import finish, reviewing
from emptychair.inputs.fields import Json
from emptychair.matches.match import Match
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool

OPTIONS: dict[str, Json] = {
    "connect4": {},
    "imhotep": {"solo": True},
    "tokaido": {"solo": True},
    "floods": {"solo": True},
    "newdawn": {"solo": True, "max_rounds": 60},
}
# It errs about as a person does.
PLAYER = "casual"
# At least 16 times the effort of one of a review's samples.
DEEP = 16
FAULTS_CHECKED = 5


def played(name: str, seed: int) -> Match:
    game = emptychair.load(name, **OPTIONS[name])
    match = Match(game.new_state(), [PLAYER] * (game.seats - len(game.automa_seats)), seed)
    while match.waiting:
        match.advance()
    return match


def deep_loss(match: Match, fault: Json, workers: Pool) -> float:
    ends = [after(match.state_at(fault["at"]), fault[line]["steps"]) for line in ("better", "played")]
    better, worse = workers.run([partial(look, end, DEEP, 1) for end in ends])
    return float(better.chances[fault["seat"]] - worse.chances[fault["seat"]])


def row(name: str, games: int) -> str:
    seconds, choices, faults, losses = [], 0, 0, []
    for seed in range(games):
        match, began = played(name, seed), time.perf_counter()
        with closing(Pool(cores())) as workers:
            review = finish(reviewing(match, workers.run))
            seconds.append(time.perf_counter() - began)
            # Taken evenly from the worst to the least.
            by_chances = [fault for fault in review["costliest"] if not fault["points"]]
            checked = by_chances[:: max(1, -(-len(by_chances) // FAULTS_CHECKED))]
            losses += [(fault["loss"], deep_loss(match, fault, workers)) for fault in checked]
        choices += sum(len(turn["choices"]) for turn in review["turns"])
        faults += len(review["costliest"])
    # A fault is upheld if the deep search finds at least half of its loss.
    upheld = sum(deep >= told / 2 for told, deep in losses)
    means = " and ".join(f"{100 * fmean(column):.1f}" for column in zip(*losses, strict=True))
    times = f"{fmean(seconds):.0f} | {max(seconds):.0f}"
    return f"| {name} | {times} | {choices} | {faults} | {upheld} of {len(losses)} | {means} |"


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 3
    print("| Game | Mean seconds | Longest | Choices | Faults | Upheld | Mean loss, told and deep |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name in sys.argv[2:] or OPTIONS:
        print(row(name, games), flush=True)


if __name__ == "__main__":
    main()
