"""The tables of docs/studies.md: `uv run python -m benchmarks.studies levels`, and the same with `readings`."""

import argparse
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import emptychair
from benchmarks import difficulty
from emptychair.lab.pairs import with_sign
from emptychair.players.tuning import LEVELS

PAGE = Path(__file__).parents[1] / "docs/studies.md"
SOLO = {"solo": True}


class Readings(NamedTuple):
    game: str
    options: dict[str, Any]
    players: tuple[str, ...]
    games: int
    others: list[tuple[str, str, str, Any]]
    """The rule, its other reading in words, and the key and value that choose it."""


READINGS = [
    Readings(
        "imhotep",
        SOLO,
        ("greedy",),
        2000,
        [
            ("IMH-S27a", "The bot swaps on whichever boat is best", "swap_boat", "best"),
            ("IMH-S26", "It keeps Place & unload even after unloading", "keep_place_unload", True),
            ("IMH-S20", "It plays Place with two meeples", "place_two", True),
            ("IMH-S5", "The die numbers the squares from the bottom row", "die_map", [7, 8, 9, 4, 5, 6, 1, 2, 3]),
            ("IMH-S23", "It takes the tile of most advantage, not most points", "bot.take_by", ["advantage", "gain"]),
            ("IMH-S29", "Its 3 points for an action tile add to the usual 1", "bot.action_tile", 4),
        ],
    ),
    Readings(
        "imhotep",
        SOLO | {"sides": "B"},
        ("greedy",),
        1000,
        [("IMH-36", "Four pyramid stones score 15, not 18", "pyramid.side_b", [-6, 0, 4, 10, 15, 30, 45])],
    ),
    Readings(
        "tokaido",
        SOLO,
        ("greedy",),
        2000,
        [
            ("TOK-25", "Wave tiles come from the board first", "waves_board_first", True),
            ("TOK-26", "The taker chooses a Wave tile's side", "choose_wave_side", True),
            ("TOK-26", "Inspired counts only the areas entered", "inspired_departure", False),
            ("TOK-33", "Artists may not share an area", "artists_share", False),
        ],
    ),
    Readings(
        "tokaido",
        {},
        ("greedy", "greedy"),
        1000,
        [("TOK-28", "Merchants may not share a Mountain town", "merchants_share", False)],
    ),
    Readings(
        "floods",
        SOLO,
        ("casual",),
        100,
        [
            ("FLO-38", "Trade needs no contact", "trade.needs_contact", False),
            ("FLO-31", "A Warrior removes two Fanatics", "combat.fanatics_per_warrior", 2),
            ("FLO-56", "The ice melts from round 7, not 9", "sea.first_melt_round", 7),
        ],
    ),
    Readings(
        "newdawn",
        SOLO,
        ("greedy",),
        200,
        [
            ("DAWN-263", "It attacks city-states from the start", "automa.attacks.city_states_from", "I"),
            ("DAWN-263", "It attacks whatever is weakest", "automa.preferences.target", ["weakest"]),
        ],
    ),
]


def line(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def timed(what: str, study: Any, *arguments: Any, **more: Any) -> dict[str, Any]:
    began = time.perf_counter()
    summary = study(*arguments, **more).summary
    print(f"{what}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    if summary["failed"]:
        sys.exit(summary["failures"][0]["error"])
    return summary


def change(found: dict[str, Any], scale: int = 1) -> str:
    if found["difference"] is None:
        return "unknown"
    if found["low"] is None:
        return with_sign(found["difference"], scale)
    figure, low, high = (with_sign(found[key], scale) for key in ("difference", "low", "high"))
    return f"{f'**{figure}**' if found['evident'] else figure} ({low} to {high})"


def readings(study: Readings, given: argparse.Namespace) -> Iterator[str]:
    """Against an automa the player's wins are measured, and between equal players those of whoever starts."""
    game, games = emptychair.load(study.game, **study.options), given.games or study.games
    players = given.players * len(study.players) if given.players else study.players
    against = {key: [value] for _, _, key, value in study.others}
    summary = timed(
        study.game, emptychair.compare, game, players, games, against=against, seed=given.seed, workers=given.workers
    )
    baseline, is_solo = summary["baseline"], bool(game.automa_seats)
    who, rate = (f"`{players[0]}`", baseline["players"][0]) if is_solo else ("whoever starts", baseline["starter"])
    settings = "".join(f" with `{key}={value}`" for key, value in study.options.items() if key != "solo")
    seated = f"`{players[0]}` against {'the automa' if is_solo else 'itself'}"
    share = f"{rate['win_rate']:.0%}" if baseline["decided"] else "none"
    share += f" of the {baseline['decided']:,} decided games" * bool(baseline["capped"])
    yield f"**{game.title}**{settings}: {seated}, {games:,} pairs. As we play it, {who} wins {share}.\n"
    yield line("Rule", "Other reading", "Games changed", "Wins, percentage points", "Player's score", "Rounds")
    yield "|---|---|--:|--:|--:|--:|"
    for (rule, words, _, _), found in zip(study.others, summary["against"], strict=True):
        differences = found["differences"]
        own = differences["players"][0]
        wins = change(own["win_rate"] if is_solo else differences["starter"], 100)
        wins += f", {found['capped']:,} undecided" * bool(found["capped"])
        reading, changed = f"{words}: `{found['setting']}`", f"{found['changed'] / games:.0%}"
        yield line(rule, reading, changed, wins, change(own["mean_score"]), change(differences["mean_rounds"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    studies = parser.add_subparsers(dest="study", required=True)
    of_levels, of_readings = studies.add_parser("levels"), studies.add_parser("readings")
    for each in (of_levels, of_readings):
        each.add_argument("--only", choices=list(difficulty.PLANS), help="one game")
        each.add_argument("--write", action="store_true", help="keep the figures, and put them into docs/studies.md")
    of_levels.add_argument("--times", type=float, default=1, help="the usual numbers of games are multiplied by this")
    of_levels.add_argument(
        "--changed",
        nargs="+",
        default=[],
        choices=[*difficulty.PLAYERS, *map(str, range(1, 10))],
        metavar="SIDE",
        help="play only the meetings of these players or levels of the automa, and keep the others",
    )
    of_readings.add_argument("--games", type=int, help="for each figure, in place of the usual numbers")
    of_readings.add_argument("--players", nargs=1, choices=LEVELS, help="in place of the usual one")
    of_readings.add_argument("--seed", type=int, default=1)
    of_readings.add_argument("--workers", type=int)
    given = parser.parse_args()
    if given.study == "readings" and given.write and given.only:
        parser.error("--write needs the readings of every game, so leave out --only")
    printed = []
    for name in [given.only] if given.only else difficulty.PLANS:
        if given.study == "levels":
            found = difficulty.measure(name, given.times, given.changed)
            print(difficulty.table(name, found), flush=True)
            if given.write:
                difficulty.keep(name, found)
            continue
        for study in READINGS:
            if study.game == name:
                printed.append("\n".join([*readings(study, given), ""]))
                print(printed[-1], flush=True)
    if given.write:
        write(given.study, printed or difficulty.kept_tables())


def write(study: str, tables: list[str]) -> None:
    place, page = rf"(?<=<!-- {study} -->\n).*?(?=<!-- end -->)", PAGE.read_text(encoding="utf-8")
    page = re.sub(place, lambda _: "\n".join(["", *tables, ""]), page, count=1, flags=re.DOTALL)
    PAGE.write_text(page, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
