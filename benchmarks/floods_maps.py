"""Whether the dealt maps of Floods are fair: `python benchmarks/floods_maps.py`.

One kind of player takes every seat, and each deal is played once with each seat starting. So the wins by seat show what
the map favours, and the wins by place in the first round show what starting is worth. The games of one deal are not
independent, so an interval comes from how much the deals differ.

Its figures are in docs/measurements.md.
"""

import argparse
import math
import statistics
from collections.abc import Sequence

import emptychair
from emptychair.engine.game import core_of
from emptychair.inputs.fields import Json
from emptychair.players.game_loop import play_game
from emptychair.players.roster import chooser_for


def played(player: str, seats: int, deal: int, first: int, standard: bool) -> emptychair.State:
    """A player is a level of the automa, or a computer player's name."""
    automas = [int(player)] * seats if player.isdigit() else None
    options: Json = {} if standard else {"map": "dealt", "deal": deal}
    game = emptychair.load("floods", seats=seats, automas=automas, first=first, **options)
    state = game.new_state()
    play_game(core_of(state), [chooser_for("random" if automas else player, game, deal) for _ in range(seats)], deal)
    return state


def share(state: emptychair.State, seat: int) -> float:
    return (seat in state.winners()) / len(state.winners())


def in_words(by_deal: Sequence[Sequence[float]]) -> str:
    """Each column's mean, and the widest of their 95% intervals."""
    columns = list(zip(*by_deal, strict=True))
    error = 1.96 * max(map(statistics.stdev, columns)) / math.sqrt(len(by_deal))
    return ", ".join(f"{100 * statistics.mean(column):.0f}" for column in columns) + f" ± {100 * error:.0f}"


def measure(player: str, seats: int, deals: int, standard: bool) -> str:
    everyone, by_seat, by_place, points, rounds = range(seats), [], [], [], []
    for deal in range(deals):
        ends = [played(player, seats, deal, first, standard) for first in everyone]
        by_seat.append([statistics.mean(share(end, seat) for end in ends) for seat in everyone])
        by_place.append(
            [statistics.mean(share(ends[first], (first + place) % seats) for first in everyone) for place in everyone]
        )
        points += [score for end in ends for score in end.scores()]
        rounds += [end.round for end in ends]
    name = f"level {player}" if player.isdigit() else f"`{player}`"
    means = f"{statistics.mean(points):.0f} | {statistics.mean(rounds):.1f}"
    return f"| {seats} | {name} | {deals} | {in_words(by_seat)} | {in_words(by_place)} | {means} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", nargs="*", default=["2", "3"], help="such as 3 or greedy")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seats", type=int, nargs="+", default=(2, 3, 4), choices=(2, 3, 4))
    parser.add_argument("--standard", action="store_true", help="the standard map, where only a player's choices vary")
    given = parser.parse_args()
    if given.deals < 2:
        parser.error("it needs at least two deals")
    print("| Seats | Players | Deals | Wins by seat, % | By place in round 1, % | Points | Rounds |")
    print("|--:|---|--:|---|---|--:|--:|")
    for seats in given.seats:
        for player in given.players:
            try:
                print(measure(player, seats, given.deals, given.standard), flush=True)
            except emptychair.InputError as error:
                parser.error(str(error))


if __name__ == "__main__":
    main()
