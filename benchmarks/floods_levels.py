"""How strong the levels of the Floods automa are: `python benchmarks/floods_levels.py`.

Floods has no luck, so every game starts from a different opening: all seats play the first round's Movement at
random. Each opening is played once with the first-named player in each seat and the other in all the rest.
Games that end in the same position count once. The games of one opening are not independent, so an interval
is as wide as for one game an opening.

Its figures are in docs/measurements.md.
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator

import emptychair
from emptychair.engine.game import core_of
from emptychair.inputs.fields import Json
from emptychair.lab.statistics import interval
from emptychair.players.game_loop import play_game
from emptychair.players.roster import chooser_for

PAIRINGS = ("1,random", "2,1", "3,2")


def openings(options: Json, count: int, seed: int) -> Iterator[Json]:
    """Different positions at the first Harvest."""
    game, wanderer = emptychair.load("floods", **options), emptychair.player("random", seed)
    seen: set[str] = set()
    for _ in range(50 * count):
        state = game.new_state()
        while (position := state.position())["phase"] == "movement":
            state.play(wanderer.choose(state))
        del position["options"]
        if (key := json.dumps(position)) not in seen:
            seen.add(key)
            yield position
        if len(seen) == count:
            return


def measure(first: str, other: str, options: Json, count: int, seed: int) -> str:
    """A player is a level of the automa, or a computer player's name."""
    seats = options["seats"]
    tables = [[first if seat == place else other for seat in range(seats)] for place in range(seats)]
    games = [
        emptychair.load("floods", **options, automas=[int(name) if name.isdigit() else None for name in names])
        for names in tables
    ]
    results: dict[str, tuple[int, float, int, float, int]] = {}
    for number, position in enumerate(openings(options, count, seed)):
        for place, (game, names) in enumerate(zip(games, tables, strict=True)):
            state = game.state_from(position)
            choosers = [chooser_for("random" if name.isdigit() else name, game, seed) for name in names]
            play_game(core_of(state), choosers, seed + number)
            scores, winners = state.scores(), state.winners()
            share, rest = (place in winners) / len(winners), (sum(scores) - scores[place]) / (seats - 1)
            results.setdefault(json.dumps(state.position()), (number, share, scores[place], rest, state.round))
    numbers, shares, points, rivals, rounds = zip(*results.values(), strict=True)
    rate, samples = statistics.mean(shares), len(set(numbers))
    low, high = interval(rate * samples, samples)
    return (
        f"{first} against {other}: wins {rate:.1%} ({low:.1%} to {high:.1%}) of {len(results)} distinct games; "
        f"points {statistics.mean(points):.1f} to {statistics.mean(rivals):.1f}; "
        f"rounds {min(rounds)}, {statistics.median(rounds):g}, {max(rounds)} (least, median, most)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help="such as 3,2 or greedy,1 or search:500,random")
    parser.add_argument("--openings", type=int, default=500)
    parser.add_argument("--seats", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--basic", action="store_true", help="play the basic game")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.openings < 1 or any(pairing.count(",") != 1 for pairing in given.pairings):
        parser.error("it needs at least one opening, and each pairing must name two players, as in 3,2")
    options = {"seats": given.seats, "advanced": not given.basic}
    print(f"{given.seats} seats, {'basic' if given.basic else 'advanced'} game; an even share is {1 / given.seats:.0%}")
    for pairing in given.pairings:
        first, other = pairing.split(",")
        started = time.process_time()
        try:
            line = measure(first, other, options, given.openings, given.seed)
        except emptychair.InputError as error:
            parser.error(str(error))
        print(f"{line}; {time.process_time() - started:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
