"""Has a model table follow the instructions of whole games: `python -m benchmarks.in_step [GAMES] [WAY ...]`.

A table that gets out of step raises an error. Its figures are in docs/measurements.md.
"""

import sys

from tests.beside.evenings import SEATINGS, play


def main(games: str = "200", *ways: str) -> None:
    for way in ways or SEATINGS:
        compared, kinds = 0, dict[str, int]()
        for number in range(int(games)):
            evening = play(way, number)
            try:
                compared += evening.follow()
            except Exception as error:
                error.add_note(f"In game {number} of {way}.")
                raise
            kinds = dict.fromkeys(evening.kinds(), number) | kinds
        print(f"{way}: in step at all {compared:,} comparisons of {games} games")
        print(f"  The first game with each kind of instruction: {kinds}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
