"""The reader of components.toml. The map's part is in maps.py."""

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.maps import Island, check_standing, read_island, read_places, read_standing
from emptychair.games.tokaido.formats.notation import CHARACTERS, COLOURS, places_of
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import one
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import read_priorities
from emptychair.kit.levels import read_levels

_MOST_POINTS = 250
_MOST_COUNT = 12
_MOST_SPACES = 20
_PRINTED_LEVELS = 6
_PRIORITIES = {"wave": constants.WAVE_TILE, "advance": constants.ADVANCE}


def row_of(values: Iterable[int]) -> int:
    return sum(value * one(index) for index, value in enumerate(values))


def _points(field: Field, fewest: int, most: int, why: str) -> list[int]:
    items = field.items(most=most, why=why)
    if len(items) < fewest:
        field.fail(f"has too few values and needs {fewest} to {most}, {why}.")
    return [item.integer(0, _MOST_POINTS) for item in items]


def _span(field: Field) -> tuple[int, int]:
    first, last = field.items(2, why="the first count and the last")
    low = first.integer(0, _MOST_COUNT - 1)
    return low, last.integer(low + 1, _MOST_COUNT)


def _read_dice(setup: Setup, section: Field) -> None:
    fields = section.record(CHARACTERS)
    dice = [
        sorted(item.integer(1, 6) for item in die.items(constants.FACES, why="one for each face"))
        for die in fields.values()
    ]
    if 1 not in dice[constants.PILGRIM]:
        fields["pilgrim"].fail(
            "needs a face with 1, so that a Pilgrim can reach every station and a game is sure to end."
        )
    setup.faces = vec[i64]([face for die in dice for face in die])


def _read_wares(setup: Setup, section: Field) -> None:
    wares = [entry.record(["count", "prices"]) for entry in section.record(notation.WARES).values()]
    setup.wares = row_of(ware["count"].integer(0, 30) for ware in wares)
    setup.boutiques = vec[i64](
        [
            constants.PRICES * kind + price.integer(1, 9)
            for kind, ware in enumerate(wares)
            for price in ware["prices"].items(2, why="one for each of its boutiques")
        ]
    )


def _read_boards(setup: Setup, section: Field, paintings: Field) -> None:
    fields = section.record(["temple", "garden", "slab_points", "painting_points", "carry", "coins_per_slab"])
    setup.first_temple, setup.last_temple = _span(fields["temple"])
    setup.first_garden, setup.last_garden = _span(fields["garden"])
    why = "one for each count from 0"
    setup.slab_points = vec[i64](_points(fields["slab_points"], 2, _MOST_COUNT + 1, why))
    setup.gift_points = vec[i64](_points(fields["painting_points"], 2, _MOST_COUNT + 1, why))
    setup.carry = fields["carry"].integer(1, 9)
    setup.slab_price = fields["coins_per_slab"].integer(1, 20)
    mixes = []
    for mix in paintings.record(COLOURS).values():
        counts = [count.integer(0, _MOST_COUNT) for count in mix.record(notation.SYMBOLS).values()]
        if sum(counts) != setup.last_gift():
            mix.fail(
                f"adds up to {sum(counts)}; it must add up to {setup.last_gift()}, "
                f"as {fields['painting_points'].where} counts."
            )
        mixes.append(row_of(counts))
    setup.paintings = vec[i64](mixes)


def _pace(lengths: list[int]) -> int:
    """Of the last of these tracks. The evaluator knows the printed levels, so an added one goes by its length."""
    if len(lengths) <= _PRINTED_LEVELS:
        return len(lengths)
    return 1 + min(range(_PRINTED_LEVELS), key=lambda level: abs(lengths[level] - lengths[-1]))


def _read_tracks(setup: Setup, section: Field, options: Json) -> None:
    """Every card is checked, and those of her levels are kept."""
    own = [f"{name}_level" for name in CHARACTERS]
    played = [Field(options[name], ("options", name)) for name in ("level", *own)]
    levels = [options[name] or options["level"] for name in own]
    setup.levels = row_of(levels)
    lengths: list[list[int]] = [[] for _ in CHARACTERS]
    for level, cards in enumerate(read_levels(section, _PRINTED_LEVELS, played), 1):
        for character, card in enumerate(cards.record(CHARACTERS).values()):
            fields = card.record(["numbers", "icons"])
            numbers = _points(fields["numbers"], 2, _MOST_SPACES + 1, "one for each space and the bracketed one")
            last = len(numbers) - 1
            icons = [item.integer(1, last) for item in fields["icons"].items(most=last)]
            lengths[character].append(last)
            if level == levels[character]:
                setup.paces += _pace(lengths[character]) * one(character)
                setup.last_spaces += last * one(character)
                for space, number in enumerate(numbers):
                    setup.numbers[constants.SPACES * character + space + 1] = number
                    beyond = min((icon for icon in icons if icon > space), default=constants.NONE)
                    setup.next_icons[constants.SPACES * character + space] = beyond


def _read_automa(setup: Setup, section: Field) -> None:
    routes = ["merchant_loop", "artist_loop", "marked_areas", "marked_towns"]
    fields = section.record(["priorities", *routes, "advancing_stations", "wave_order"])
    setup.priorities = vec[i64](read_priorities(fields["priorities"], _PRIORITIES))
    for key, kind in (("merchant_loop", constants.COASTAL), ("artist_loop", constants.AREA)):
        loop = read_places(setup, fields[key], kind)
        if len(loop) < 2:
            fields[key].fail("needs at least 2 places to go round.")
        for place, following in zip(loop, [*loop[1:], loop[0]], strict=True):
            setup.loops[place] = following
    marked = read_places(setup, fields["marked_areas"], constants.AREA) + read_places(
        setup, fields["marked_towns"], constants.COASTAL
    )
    setup.marked = sum(1 << place for place in marked)
    kinds = [item.choice(notation.STATIONS) for item in fields["advancing_stations"].items(most=len(notation.STATIONS))]
    if not {constants.TEMPLE, constants.GARDEN} & set(kinds):
        fields["advancing_stations"].fail("needs temple or garden, so that a game is sure to end.")
    setup.advancing = sum(1 << place for place in places_of(setup, constants.AREA, *kinds)) & ~setup.marked
    setup.wave_order = vec[i64](read_order(fields["wave_order"]))


def read_order(field: Field) -> list[int]:
    """The three characters in some order."""
    each = "pilgrim, merchant and artist once each"
    order = [item.choice(CHARACTERS) for item in field.items(constants.CHARACTERS, why=each)]
    if len(set(order)) != constants.CHARACTERS:
        field.fail(f"repeats a character; it must hold {each}.")
    return order


def read_setup(options: Json, components: Field) -> tuple[Setup, Island]:
    setup = Setup()
    setup.solo = options["solo"]
    setup.waves_board_first = options["waves_board_first"]
    setup.choose_wave_side = options["choose_wave_side"]
    setup.merchants_share = options["merchants_share"]
    setup.artists_share = options["artists_share"]

    sections = components.record(
        [
            "dice",
            "wares",
            "paintings",
            "boards",
            "ring",
            "mountain_towns",
            "areas",
            "starts",
            "automa",
            "tracks",
            "drawing",
        ]
    )
    island = read_island(setup, sections, options["inspired_departure"])
    _read_dice(setup, sections["dice"])
    _read_wares(setup, sections["wares"])
    _read_boards(setup, sections["boards"], sections["paintings"])
    _read_automa(setup, sections["automa"])
    _read_tracks(setup, sections["tracks"], options)
    starts = [start.record(CHARACTERS) for start in sections["starts"].record(COLOURS).values()]
    rows = [
        row_of(read_standing(setup, character, field) for character, field in enumerate(start.values()))
        for start in starts
    ]
    check_standing(setup, rows, starts)
    setup.starts = vec[i64](rows)
    return setup, island
