"""How strong the levels of the Floods automa are: `python benchmarks/floods_levels.py`.

Floods has no luck, so every game starts from a different opening: all seats play the first round's Movement at
random. Each opening is played once with the first-named player in each seat and the other in all the rest.
Games that end in the same position count once. The games of one opening are not independent, so an interval
is as wide as for one game an opening. With `--dealt`, each opening is a dealt map instead. The player `3-` is
level 3 without its rules for a Port and Barracks.

Its figures are in docs/measurements.md.
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator, Sequence

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import built_in
from emptychair.engine.game import core_of
from emptychair.inputs.fields import Json
from emptychair.lab.statistics import interval
from emptychair.players.game_loop import play_game
from emptychair.players.roster import chooser_for

PAIRINGS = ("1,random", "2,1", "3,2", "3,3-")
WITHOUT_BUILDINGS = "3-"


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


def seated(names: Sequence[str], options: Json) -> emptychair.Game:
    """Level 3 without its buildings borrows a level that is not at the table."""
    top, spare = built_in(ruleset_class("floods").folder)["automa"]["3"], "2" if "1" in names else "1"
    plan = top | {"building": [rule for rule in top["building"] if rule not in ("port", "barracks")]}
    levels = [spare if name == WITHOUT_BUILDINGS else name for name in names]
    return emptychair.load(
        "floods",
        **options,
        automas=[int(level) if level.isdigit() else None for level in levels],
        data={"automa": {spare: plan}} if WITHOUT_BUILDINGS in names else None,
    )


def starts(tables: Sequence[Sequence[str]], options: Json, count: int, seed: int) -> Iterator[list[emptychair.State]]:
    """For each opening, its state at each table."""
    if options["map"] == "dealt":
        for deal in range(seed * count, (seed + 1) * count):
            yield [seated(names, options | {"deal": deal}).new_state() for names in tables]
    else:
        games = [seated(names, options) for names in tables]
        for position in openings(options, count, seed):
            yield [game.state_from(position) for game in games]


def measure(first: str, other: str, options: Json, count: int, seed: int) -> str:
    """A player is a level of the automa, or a computer player's name."""
    seats = options["seats"]
    tables = [[first if seat == place else other for seat in range(seats)] for place in range(seats)]
    results: dict[str, tuple[int, float, int, float, int]] = {}
    for number, states in enumerate(starts(tables, options, count, seed)):
        for place, (state, names) in enumerate(zip(states, tables, strict=True)):
            choosers = [chooser_for("random" if name[:1].isdigit() else name, state.game, seed) for name in names]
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
    parser.add_argument("--dealt", action="store_true", help="play on dealt maps")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.openings < 1 or any(pairing.count(",") != 1 for pairing in given.pairings):
        parser.error("it needs at least one opening, and each pairing must name two players, as in 3,2")
    options = {"seats": given.seats, "advanced": not given.basic, "map": "dealt" if given.dealt else "standard"}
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
