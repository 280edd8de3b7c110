"""How the computer players and the automas fare against each other.

uv run python -m benchmarks.strength
"""

import emptychair

SOLO = {"solo": True}
SIXTY_ROUNDS = {"max_rounds": 60}
# The game, its options, the players and the number of games.
MATCHES = [
    ("imhotep", SOLO, "random", 10_000),
    ("imhotep", SOLO | {"sides": "B"}, "random", 10_000),
    ("imhotep", SOLO, "greedy", 1000),
    ("imhotep", SOLO, "search:2000", 100),
    ("imhotep", {}, "search:500,uct:500", 200),
    *(("tokaido", SOLO | {"level": level}, "random", 5000) for level in range(1, 7)),
    *(("tokaido", SOLO | {"level": level}, "greedy", 500) for level in (2, 4, 6)),
    ("tokaido", {}, "search:2000,greedy", 100),
    ("newdawn", SIXTY_ROUNDS, "greedy,greedy", 200),
    ("newdawn", SIXTY_ROUNDS, "search:200,greedy", 200),
    ("newdawn", SIXTY_ROUNDS, "search:200,search:200", 200),
    ("newdawn", SIXTY_ROUNDS | SOLO, "greedy", 200),
    ("floods", {}, "greedy,random", 40),
    ("floods", {}, "search:200,random", 40),
]


def main() -> None:
    print("| Game | Player | Against | Games | Wins | 95% interval | Mean scores | Capped | Mean rounds |")
    print("|---|---|---|--:|--:|--:|--:|--:|--:|")
    for name, options, players, games in MATCHES:
        summary = emptychair.simulate(emptychair.load(name, **options), players, games, seed=100).summary
        first, second = summary["players"]
        cells = (
            " ".join([name, *(f"{key}={value}" for key, value in options.items() if key != "solo")]),
            *(f"`{first['name']}`", f"`{second['name']}`", f"{games:,}"),
            *(f"{first['win_rate']:.0%}", f"{100 * first['low']:.0f}–{first['high']:.0%}"),
            *(f"{first['mean_score']:.1f} to {second['mean_score']:.1f}", summary["capped"]),
            f"{summary['mean_rounds']:.0f}",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
