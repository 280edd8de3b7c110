"""The form for the final scores: six lines for each side, which scoring.py then tallies."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence

from emptychair.engine.ruleset import ScoreRow
from emptychair.games.imhotep.core import opening
from emptychair.games.imhotep.formats.notation import SITES
from emptychair.games.imhotep.rules import constants, scoring
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.scoring import SCORE_ROWS
from emptychair.kit.light import Item, numbers

_WORDS = ("obelisks", "temple", "light", "dark", "tomb", "unplayed")
_OWNERS = ("Your", "The bot’s")
_TEMPLES = range(constants.FIRST_TEMPLE, constants.LIGHT)
_TOMBS = range(constants.FIRST_TOMB, constants.FIRST_ACTION_TILE)


def _possible_points(
    setup: Setup, points: Callable[[ImhotepState, int], int], tiles: range, holdings: Iterable[Sequence[int]]
) -> list[int]:
    found = set()
    for counts in holdings:
        state = opening(setup)
        for tile, count in zip(tiles, counts, strict=True):
            state.add_tiles(PERSON, tile, count)
        found.add(points(state, PERSON))
    return sorted(found, key=lambda value: (value != 0, value))


def _runs(room: int, longest: int) -> Iterable[list[int]]:
    """One row of tomb tiles for each mix of runs: 1 where it is owned."""
    yield [0] * room
    for length in range(1, min(room, longest) + 1):
        for rest in _runs(max(room - length - 1, 0), length):
            yield ([1] * length + [0] + rest)[:room]


@functools.lru_cache(maxsize=16)
def _tomb_points(setup: Setup) -> list[int]:
    return _possible_points(setup, scoring.tomb, _TOMBS, _runs(len(_TOMBS), len(_TOMBS)))


@functools.lru_cache(maxsize=16)
def _temple_set_points(setup: Setup) -> list[int]:
    """On side B it does not matter which kind of temple has which count."""
    copies = sorted(setup.tile_counts[tile] for tile in _TEMPLES)
    rising = itertools.combinations_with_replacement(range(copies[-1] + 1), len(_TEMPLES))
    holdings = (counts for counts in rising if all(count <= most for count, most in zip(counts, copies, strict=True)))
    return _possible_points(setup, scoring.temple, _TEMPLES, holdings)


def _counts(entered: Sequence[int], seat: int) -> dict[str, int]:
    return dict(zip(_WORDS, entered[len(_WORDS) * seat :], strict=False))


def _lines_of(full: ImhotepState, seat: int, taken: dict[str, int]) -> list[Item]:
    """`taken` is what the other side has claimed already."""
    setup, owner = full.setup, _OWNERS[seat]

    def count(word: str, label: str, stock: int, rule: str, default: int = 0) -> Item:
        choices, most = numbers(range(stock + 1)), stock - taken.get(word, 0)
        return Item(word, f"{owner} {label}", choices, rule, min(default, most), most)

    def points(word: str, possible: list[int], rule: str) -> Item:
        return Item(word, f"{owner} {word} points", numbers(possible), rule)

    def rule_of(site: int, side_a: str, side_b: str) -> str:
        return side_b if setup.on_side_b(site) else side_a

    if setup.on_side_b(constants.TEMPLE_SITE):
        temple = points("temple", _temple_set_points(setup), "IMH-35")
    else:
        symbols = sum(number * setup.tile_counts[tile] for number, tile in enumerate(_TEMPLES, 1))
        temple = count("temple", "temple symbols", symbols, "IMH-30")
    obelisk, pyramid = (
        rule_of(constants.OBELISK_SITE, "IMH-29", "IMH-34"),
        rule_of(constants.PYRAMID_SITE, "IMH-31", "IMH-36"),
    )
    unplayed = sum(setup.tile_counts[tile] - full.held(constants.DISCARDS, tile) for tile in words.ACTION_TILES)
    known = scoring.action_tiles_held(full, BOT) if seat == BOT else 0
    return [
        count("obelisks", "obelisks", setup.tile_counts[constants.OBELISK], obelisk),
        temple,
        count("light", "light stones", setup.tile_counts[constants.LIGHT], pyramid),
        count("dark", "dark stones", setup.tile_counts[constants.DARK], pyramid),
        points("tomb", _tomb_points(setup), rule_of(constants.TOMB_SITE, "IMH-33", "IMH-37")),
        count("unplayed", "unplayed action tiles", unplayed, "IMH-38", known),
    ]


def _race_is_open(setup: Setup, entered: Sequence[int]) -> bool:
    """Whether the score depends on who reached five obelisks first, and the counts do not show it (IMH-34)."""
    if not setup.on_side_b(constants.OBELISK_SITE) or len(entered) < 2 * len(_WORDS):
        return False
    fewer = min(_counts(entered, seat)["obelisks"] for seat in (PERSON, BOT))
    return setup.obelisk_race_to <= fewer < setup.obelisk_complete_at


def lines(full: ImhotepState, entered: Sequence[int]) -> list[Item]:
    found = _lines_of(full, PERSON, {}) + _lines_of(full, BOT, _counts(entered, PERSON))
    if _race_is_open(full.setup, entered):
        question = f"Who was first to own {full.setup.obelisk_race_to} obelisks?"
        found.append(Item("first", question, {PERSON: "I was", BOT: "The bot was"}, "IMH-34"))
    return found


def note(setup: Setup) -> str:
    sites = [constants.TEMPLE_SITE] * setup.on_side_b(constants.TEMPLE_SITE) + [constants.TOMB_SITE]
    return " ".join(f"{SITES[site].title()}: {words.site_rule(setup, site)}" for site in sites)


def sheet(full: ImhotepState, entered: Sequence[int]) -> list[ScoreRow]:
    """Lays the counts out as tiles, and scores those."""
    setup, counts = full.setup, [_counts(entered, seat) for seat in (PERSON, BOT)]
    end = opening(setup)
    end.meeples = full.meeples
    stand_ins = {
        "obelisks": constants.OBELISK,
        "light": constants.LIGHT,
        "dark": constants.DARK,
        "unplayed": constants.FIRST_ACTION_TILE,
    }
    given = {scoring.tomb: "tomb"}
    if setup.on_side_b(constants.TEMPLE_SITE):
        given[scoring.temple] = "temple"
    else:
        stand_ins["temple"] = constants.FIRST_TEMPLE
    for seat, its in enumerate(counts):
        for word, tile in stand_ins.items():
            end.add_tiles(seat, tile, its[word])
    leader = int(counts[BOT]["obelisks"] > counts[PERSON]["obelisks"])
    end.first_five = entered[-1] if _race_is_open(setup, entered) else leader
    return [
        ScoreRow(
            label, [its[given[points]] if points in given else points(end, seat) for seat, its in enumerate(counts)]
        )
        for label, points in SCORE_ROWS.items()
    ]
