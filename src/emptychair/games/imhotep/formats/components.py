"""The reader of components.toml."""

from collections.abc import Sequence

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.imhotep.automa import contests
from emptychair.games.imhotep.formats.notation import LINE_CODES, SITES, TILE_CODES
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import read_priorities

_MOST_POINTS = 999
_MOST_COPIES = 15
_PRIORITIES = {"play": actions.DO_PLAY, "unload": actions.DO_UNLOAD, "place": actions.DO_ROLL}
_LINE_MEASURES = {"class": contests.CLASS, "closeness": contests.DISTANCE}
_TAKE_MEASURES = {"gain": contests.GAIN, "advantage": contests.ADVANTAGE}
_SWAP_MEASURES = {"action tiles": contests.ACTION_TILES} | _TAKE_MEASURES


def _points(field: Field) -> int:
    return field.integer(-_MOST_POINTS, _MOST_POINTS)


def _table(field: Field, length: int, why: str) -> vec[i64]:
    return vec[i64]([_points(item) for item in field.items(length, why=why)])


def _read_tiles(setup: Setup, table: Field) -> None:
    fields = table.record(code for code in TILE_CODES if not code.startswith("G"))
    counts = [fields[code].integer(0, _MOST_COPIES) if code in fields else 1 for code in TILE_CODES]
    setup.tile_counts = vec[i64](counts)
    setup.full_supply = sum(counts) - constants.SLOTS - counts[constants.TAKE]
    if setup.full_supply < 0 or setup.full_supply % 3:
        table.fail(
            f"leaves {setup.full_supply} tiles for the supply once the boats and the reserve are dealt; "
            "that must be 0, 3, 6 and so on, since each refill takes 3."
        )


def _read_sites(setup: Setup, tables: dict[str, Field]) -> None:
    obelisk = tables["obelisk"].record(
        ["per_tile", "majority", "race_to", "first", "second", "complete_at", "complete"]
    )
    setup.obelisk_per_tile = _points(obelisk["per_tile"])
    setup.obelisk_majority = _points(obelisk["majority"])
    setup.obelisk_race_to = obelisk["race_to"].integer(1, _MOST_COPIES)
    setup.obelisk_first = _points(obelisk["first"])
    setup.obelisk_second = _points(obelisk["second"])
    setup.obelisk_complete_at = obelisk["complete_at"].integer(1, _MOST_COPIES)
    setup.obelisk_complete = _points(obelisk["complete"])

    temple = tables["temple"].record(["per_symbol", "side_b"])
    setup.temple_per_symbol = _points(temple["per_symbol"])
    setup.temple_sets = _table(temple["side_b"], 4, "one for each size of set from 1 to 4")

    pyramid = tables["pyramid"].record(["side_a", "side_b"])
    most = max(setup.tile_counts[constants.LIGHT], setup.tile_counts[constants.DARK])
    why = f"one for each count from 0 to {most}"
    setup.pyramid_a = _table(pyramid["side_a"], most + 1, why)
    setup.pyramid_b = _table(pyramid["side_b"], most + 1, why)

    tomb = tables["tomb"].record(["side_a", "per_group"])
    setup.tomb_groups = _table(tomb["side_a"], 5, "one for each length of group from 1 to 5")
    setup.tomb_per_group = _points(tomb["per_group"])


def _read_classes(field: Field) -> vec[i64]:
    classes = [0] * 16
    for number, item in enumerate(field.items(most=5), 1):
        its, yours = item.items(2, why="the bot's meeples and yours")
        bot, person = its.integer(1, 3), yours.integer(0, 2)
        if not 2 <= bot + person <= 3:
            item.fail(f"adds up to {bot + person}; a line is unloaded with 2 or 3 meeples.")
        if classes[4 * bot + person]:
            item.fail("is listed twice; each class must differ.")
        classes[4 * bot + person] = number
    return vec[i64](classes)


def _ranks(field: Field, names: Sequence[str]) -> vec[i64]:
    order = field.ordering(names)
    return vec[i64]([order.index(index) for index in range(len(names))])


def read_setup(options: Json, components: Field, handicap: int) -> Setup:
    setup = Setup()
    setup.solo = options["solo"]
    setup.level = options["level"]
    setup.first = constants.NONE if options["first"] == "random" else options["first"]
    setup.b_sides = sum(1 << site for site, side in enumerate(options["sides"]) if side == "B")
    setup.die_squares = vec[i64]([square - 1 for square in options["die_map"]])
    setup.swap_any_boat = options["swap_boat"] == "best"
    setup.keep_place_unload = options["keep_place_unload"]
    setup.place_two = options["place_two"]

    tables = components.record(["tiles", *SITES, "bonus", "bot", "levels"])
    _read_tiles(setup, tables["tiles"])
    _read_sites(setup, tables)
    bonus = tables["bonus"].record(["action_tile", "meeple"])
    bot = tables["bot"].record(
        ["priorities", "classes", "unload_by", "take_by", "swap_by", "action_tile", "line_order", "tile_order"]
    )
    usual, bots = _points(bonus["action_tile"]), _points(bot["action_tile"]) + handicap
    setup.action_tile_points = vec[i64]([usual, bots if setup.solo else usual])
    setup.meeple_points = _points(bonus["meeple"])
    verbs = list(_PRIORITIES.values())
    setup.priorities = vec[i64]([verbs[index] for index in bot["priorities"].ordering(list(_PRIORITIES))])
    setup.line_classes = _read_classes(bot["classes"])
    setup.line_measures = vec[i64](read_priorities(bot["unload_by"], _LINE_MEASURES))
    setup.take_measures = vec[i64](read_priorities(bot["take_by"], _TAKE_MEASURES))
    setup.swap_measures = vec[i64](read_priorities(bot["swap_by"], _SWAP_MEASURES))
    setup.line_ranks = _ranks(bot["line_order"], LINE_CODES)
    setup.tile_ranks = _ranks(bot["tile_order"], TILE_CODES[constants.FIRST_ACTION_TILE :])
    return setup
