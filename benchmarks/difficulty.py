"""How hard each opponent of a game is, on one scale: the study `levels` of benchmarks/studies.py."""

import itertools
import json
import random
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import emptychair
from benchmarks.duels import Maker, automa, duel, named, scaled
from emptychair.advice.difficulty import FILE, NEWCOMERS_RATING
from emptychair.advice.opponents import Opponent, label, levels_of
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import Core
from emptychair.engine.game import Game
from emptychair.engine.generator import Generator
from emptychair.inputs.fields import Json
from emptychair.lab.ratings import Encounter, Ratings
from emptychair.lab.statistics import interval
from emptychair.players.chooser import Chooser
from emptychair.players.greedy import GreedyChooser
from emptychair.players.tuning import BEGINNER, LEVELS

NEWCOMER = "newcomer"
PLAYERS = (NEWCOMER, *LEVELS)
SHARE_OF_MASTER = 1 / 8
# The newcomer beats `random` this often. Its share of slips is found in so many steps, on the seeds for tuning.
_OVER_RANDOM = 0.9
_STEPS = 64
_TUNING_SEED = 5000
_HEAPS = 20


class Plan(NamedTuple):
    options: Json
    games: tuple[int, ...]
    """For each of `PLAYERS`. A meeting has as many as the dearer side can afford."""


PLANS = {
    "imhotep": Plan({}, (1000, 400, 400, 400, 200, 100, 40, 24)),
    "tokaido": Plan({}, (1000, 400, 400, 300, 200, 100, 40, 24)),
    "floods": Plan({"map": "dealt"}, (300, 200, 100, 100, 60, 30, 16, 12)),
    "newdawn": Plan({"max_rounds": 200}, (250, 100, 100, 100, 100, 60, 40, 24)),
    "connect4": Plan({}, (2000, 400, 400, 400, 400, 200, 100, 40)),
}


class Newcomer(Chooser):
    """The stand-in for a person's first game: `greedy`, but a share of its choices are made at random."""

    def __init__(self, slips: float) -> None:
        super().__init__()
        self.slips, self.greedy = slips, GreedyChooser()

    def choose(self, core: Core, generator: Generator) -> int:
        if generator.below(_STEPS) < _STEPS * self.slips:
            return core.random_action(generator, self.moves)
        return self.greedy.choose(core, generator)


def newcomer(slips: float) -> Maker:
    return lambda game: Newcomer(slips)


def find_slips(game: Game, games: int) -> float:
    """By bisection: the most with which the newcomer still beats `random` nine times in ten."""
    low, high = 0, _STEPS
    while high - low > 1:
        middle = (low + high) // 2
        found = duel(game, newcomer(middle / _STEPS), named("random"), games, _TUNING_SEED)
        low, high = (middle, high) if found.points >= _OVER_RANDOM * found.games else (low, middle)
    return low / _STEPS


def _pairs(levels: list[int]) -> Iterator[tuple[str, Opponent]]:
    yield from ((NEWCOMER, other) for other in ("random", "novice", "casual"))
    yield from itertools.pairwise(PLAYERS)
    yield from itertools.product((name for name in PLAYERS if name not in (BEGINNER, "master")), levels)


def _meet(name: str, first: str, second: Opponent, slips: float, times: float) -> Json:
    plan, began = PLANS[name], time.process_time()
    special = {NEWCOMER: newcomer(slips), "master": scaled("master", SHARE_OF_MASTER)}
    games = min(count for player, count in zip(PLAYERS, plan.games, strict=True) if player in (first, second))
    makers = [automa if isinstance(side, int) else special.get(side) or named(side) for side in (first, second)]
    solo: Json = {}
    if isinstance(second, int):
        solo = {"solo": True} | ({"level": second} if len(levels_of(ruleset_class(name))) > 1 else {})
    found = duel(emptychair.load(name, **plan.options, **solo), *makers, max(2, round(times * games)))
    print(f"{name}, {first} against {second}: {found.cell()}, {time.process_time() - began:.0f} s", file=sys.stderr)
    return {"sides": [first, second], "games": found.games, "points": found.points}


def _heaps(meeting: Json, dice: random.Random) -> list[list[float]]:
    """Its games, shared out at random for the resampling that gives the intervals."""
    points = [min(max(meeting["points"] - number, 0), 1) for number in range(meeting["games"])]
    dice.shuffle(points)
    heaps = [points[heap::_HEAPS] for heap in range(_HEAPS)]
    return [[sum(heap), len(heap) - sum(heap)] for heap in heaps]


def _ratings(sides: list[Opponent], meetings: list[Json]) -> Iterator[Json]:
    """Of all but the first side, which is the newcomer."""
    rated, dice = [each for each in meetings if "random" not in each["sides"]], random.Random(0)
    ratings = Ratings(len(sides), [Encounter(*map(sides.index, each["sides"]), _heaps(each, dice)) for each in rated])
    for index, side in enumerate(sides[1:], 1):
        figures = (round(NEWCOMERS_RATING + figure) for figure in ratings.gap(index, 0))
        yield {"opponent": side, **dict(zip(("rating", "low", "high"), figures, strict=True))}


def measure(name: str, times: float, changed: Sequence[str]) -> Json:
    """What the game's file holds. If some sides are named as `changed`, the other meetings are taken from it."""
    plan, levels = PLANS[name], levels_of(ruleset_class(name))
    before = _kept(name) if changed else {"meetings": []}
    known = {
        tuple(each["sides"]): each for each in before["meetings"] if set(changed).isdisjoint(map(str, each["sides"]))
    }
    if changed and NEWCOMER not in changed:
        slips = before["slips"]
    else:
        slips = find_slips(emptychair.load(name, **plan.options), max(2, round(times * plan.games[0])))
    meetings = [known.get(pair) or _meet(name, *pair, slips, times) for pair in _pairs(levels)]
    ratings = list(_ratings([*PLAYERS, *levels], meetings))
    return {"slips": slips, "shares": {"master": SHARE_OF_MASTER}, "ratings": ratings, "meetings": meetings}


def _file(name: str) -> Path:
    return ruleset_class(name).tuning / FILE


def _kept(name: str) -> Json:
    return json.loads(_file(name).read_text("utf-8"))


def keep(name: str, found: Json) -> None:
    """With a line for each rating and each meeting, so that a change can be read."""

    def written(value: object) -> str:
        if not isinstance(value, list):
            return json.dumps(value)
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"

    keys = ",\n".join(f'  "{key}": {written(value)}' for key, value in found.items())
    _file(name).write_text(f"{{\n{keys}\n}}\n", encoding="utf-8", newline="\n")


def table(name: str, found: Json) -> str:
    kind = ruleset_class(name)
    met = {tuple(each["sides"]): each for each in found["meetings"]}

    def wins(player: str, opponent: Opponent) -> str:
        if not (each := met.get((player, opponent))):
            return ""
        low, high = interval(each["points"], each["games"])
        return f"{each['points'] / each['games']:.0%} ({100 * low:.0f}–{100 * high:.0f}) of {each['games']}"

    def row(*cells: object) -> str:
        return f"| {' | '.join(map(str, cells))} |"

    below = {level: lower for lower, level in itertools.pairwise(LEVELS)}
    lines = [
        f"**{kind.title}**. The newcomer makes {found['slips']:.0%} of its choices at random, "
        f"and against `random` wins {wins(NEWCOMER, 'random')}.\n",
        row("Opponent", "Rating", "The newcomer wins", "The level below wins"),
        "|---|--:|--:|--:|",
    ]
    for each in sorted(found["ratings"], key=lambda each: each["rating"]):
        side, rating = each["opponent"], f"{each['rating']} ({each['low']}–{each['high']})"
        lines.append(row(label(kind, side), rating, wins(NEWCOMER, side), wins(below.get(side, ""), side)))
    if levels := levels_of(kind):
        players = [player for player in LEVELS if (player, levels[0]) in met]
        lines += ["", row("Wins against", *(f"`{player}`" for player in players)), "|---|" + "--:|" * len(players)]
        lines += [row(label(kind, level), *(wins(player, level) for player in players)) for level in levels]
    return "\n".join([*lines, ""])


def kept_tables() -> list[str]:
    return [table(name, _kept(name)) for name in PLANS if _file(name).exists()]
