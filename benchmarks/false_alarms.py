"""How often a command finds something, in made-up games whose truth is known: `python -m benchmarks.false_alarms`.

With --sweep it plays Imhotep's 16 `sides` between two random players instead, once for each seed.

Its figures are in docs/statistics.md.
"""

import argparse
import functools
import itertools
import random
from typing import Any, NamedTuple

import emptychair
from emptychair.lab.batch import Batch, Row, plan_batch
from emptychair.lab.comparison import Sweeps
from emptychair.lab.totals import Totals


class Case(NamedTuple):
    """Equal players in equal seats, unless there is a `gain`."""

    games: int
    settings: int = 1
    """Beside the baseline. With none, it is a `simulate`."""
    seats: int = 2
    changed: float = 1.0
    """The share of games that a setting plays anew."""
    capped: float = 0.0
    """The share of the last setting's games that are capped."""
    failing: float = 0.0
    """The share of the first player's losses under the last setting that raise an error instead."""
    gain: float = 0.0
    """What the last setting adds to the first player's chance, or in a `simulate` to the last seat's."""
    players: int = 1
    """How many play the whole sweep. Only the last of them has the gain."""


CASES = {
    "`simulate`, 3 seats, 100 games": Case(100, 0, 3),
    "`simulate`, 4 seats, 100 games, 40% capped": Case(100, 0, 4, capped=0.4),
    **{f"1 setting, {games} pairs": Case(games) for games in (7, 8, 9, 10, 200)},
    "1 setting that changes 5% of 200 pairs": Case(200, changed=0.05),
    "1 setting, 4 seats, 100 pairs": Case(100, seats=4),
    "1 setting that caps 90% of 200 games": Case(200, capped=0.9),
    "1 setting that fails in 40% of a player's losses, 200 pairs": Case(200, failing=0.4),
    "15 settings, 10 pairs": Case(10, 15),
    "15 settings, 100 pairs": Case(100, 15),
    "4 settings, 3 players, 100 pairs": Case(100, 4, players=3),
    "4 settings that change 5% of 100 pairs, 3 players": Case(100, 4, changed=0.05, players=3),
    "Real: a seat of 3 wins 53%, 100 games": Case(100, 0, 3, gain=0.2),
    "Real: 50% becomes 70%, 1 setting, 200 pairs": Case(200, gain=0.2),
    "Real: 50% becomes 70%, 1 of 15 settings, 200 pairs": Case(200, 15, gain=0.2),
    "Real: 50% becomes 70% for 1 of 2 players, 600 pairs": Case(600, gain=0.2, players=2),
}


@functools.cache
def _batch(seats: int) -> Batch:
    return plan_batch(emptychair.load("floods", seats=seats), ["random"] * seats, 1, seed=0)


def _game(case: Case, number: int, generator: random.Random, is_last: bool) -> Row:
    first = _batch(case.seats).seating(number).index(0)
    favoured = first if case.settings else case.seats - 1
    scores = sorted(generator.sample(range(20, 60), case.seats))
    winner = favoured
    if generator.random() >= 1 / case.seats + case.gain * is_last:
        winner = generator.choice([seat for seat in range(case.seats) if seat != favoured])
    best = scores.pop()
    generator.shuffle(scores)
    scores.insert(winner, best)
    if is_last and winner != first and generator.random() < case.failing:
        return Row(number, 0, 1, error="LookupError")
    capped = is_last and generator.random() < case.capped
    won = tuple(seat == winner and not capped for seat in range(case.seats))
    rounds, starter = generator.randint(9, 11), generator.randrange(case.seats)
    return Row(number, 0, 1, rounds, capped, tuple(scores), won, starter, generator.getrandbits(48))


def summary(case: Case, generator: random.Random) -> dict[str, Any]:
    """As `--json` gives it."""
    rows = []
    for player in range(1, case.players + 1):
        rows.append(before := [_game(case, number, generator, not case.settings) for number in range(case.games)])
        for setting in range(1, case.settings + 1):
            is_last = (player, setting) == (case.players, case.settings)
            rows.append(
                [
                    _game(case, row.number, generator, is_last) if generator.random() < case.changed else row
                    for row in before
                ]
            )
    totals = [Totals(_batch(case.seats)) for _ in rows]
    for each, own in zip(totals, rows, strict=True):
        each.add(own)
    if not case.settings:
        return totals[0].summary()
    sweeps = Sweeps(totals, case.players)
    sweeps.add(rows)
    return sweeps.summary()


def finds_anything(found: object) -> bool:
    """That a setting caps more games is left aside, since where one does it is true."""
    if isinstance(found, dict):
        is_found = found.get("evident") is True or bool(found.get("clearly_above"))
        return is_found or any(finds_anything(found[key]) for key in found.keys() - {"capped"})
    return isinstance(found, list) and any(map(finds_anything, found))


def share_found(case: Case, trials: int) -> float:
    """Of commands that find the real gain if there is one, and otherwise anything at all."""
    generator, count = random.Random(1), 0
    for _ in range(trials):
        found = summary(case, generator)
        if case.gain and case.players > 1:
            count += not found["agreement"]["agree"]
        elif case.gain:
            count += found["against" if case.settings else "seats"][-1]["evident"]
        else:
            count += finds_anything(found)
    return count / trials


def share_settled(case: Case, trials: int) -> float:
    """Of close pairs with a real gain, those that are evident in a batch as long as was advised."""
    generator, outcomes = random.Random(1), []
    while len(outcomes) < trials:
        found = summary(case, generator)
        # The advice is for a gap that is truly as it seems.
        if abs(found["against"][0]["difference"] - case.gain) < 0.011 and (
            more := found["ranking"][0]["over_next"]["more_games"]
        ):
            outcomes.append(summary(case._replace(games=case.games + more), generator)["against"][0]["evident"])
    return sum(outcomes) / trials


def sweep(seeds: int, games: int) -> str:
    """The sides do change the scores, so only a finding about the players' wins is known to be false."""
    against, false, true = {"sides": list(map("".join, itertools.product("AB", repeat=4)))}, 0, 0
    for seed in range(seeds):
        found = emptychair.compare("imhotep", "random,random", games, against=against, seed=seed, workers=1).summary
        players = [player for each in found["against"] for player in each["differences"]["players"]]
        false += any(player["win_rate"]["evident"] for player in players)
        true += any(player["mean_score"]["evident"] for player in players)
    return f"Of {seeds} sweeps of {games} games, {false} found a difference in wins, and {true} one in scores."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, help="commands for each figure; 1000, or 300 with many settings")
    parser.add_argument("--sweep", type=int, metavar="SEEDS")
    parser.add_argument("--games", type=int, default=200, help="of a sweep")
    given = parser.parse_args()
    if given.sweep:
        print(sweep(given.sweep, given.games))
        return
    print("| Command | Finds something |\n|---|--:|")
    for name, case in CASES.items():
        trials = given.trials or (300 if case.settings * case.players > 1 else 1000)
        print(f"| {name} | {share_found(case, trials):.1%} |", flush=True)
    settled = share_settled(Case(100, gain=0.1), given.trials or 300)
    print(f"| Real: 50% becomes 60%, close after 100 pairs, with the further games advised | {settled:.1%} |")


if __name__ == "__main__":
    main()
