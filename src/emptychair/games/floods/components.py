"""The reader of components.toml."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.options import settle_automas
from emptychair.games.floods import pieces
from emptychair.games.floods.automa import contest, moving
from emptychair.games.floods.maps import Map, read_map
from emptychair.games.floods.pieces import Plan, Setup
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import read_priorities

MOVEMENT_RULES = {
    "sail": contest.SAIL,
    "rescue": contest.RESCUE,
    "raid": contest.RAID,
    "flee": contest.FLEE,
    "claim": contest.CLAIM,
    "staff": contest.STAFF,
    "settle": contest.SETTLE,
    "spread": contest.SPREAD,
    "relay": contest.RELAY,
}
BUILDING_RULES = {
    "defend": contest.DEFEND,
    "found": contest.FOUND,
    "explore": contest.EXPLORE,
    "muster": contest.MUSTER,
    "granary": contest.NURSE,
    "copper": contest.SMELT,
    "mine": contest.DIG,
    "police": contest.POLICE,
    "wonder": contest.RAISE_WONDER,
    "dolmen": contest.RAISE_DOLMEN,
    "outdo": contest.OUTDO,
}

_MOST = 99
_MOST_IN_A_CELL = 9
_PLAN_NUMBERS = (
    *("cutters", "claims_from", "boats", "mines", "warriors"),
    *("defends_against", "high_ground", "unborn", "outdoes_within"),
)


def _read_plan(field: Field) -> Plan:
    keys = field.record(("movement", "building", "offers", "spares", *_PLAN_NUMBERS))
    plan = Plan()
    movement = read_priorities(keys["movement"], MOVEMENT_RULES)
    if movement != sorted(movement, key=moving.piece_of):
        keys["movement"].fail("must list sail, then rescue and raid, then the rest: the order of FLO-24.")
    plan.movement = vec[i64](movement)
    plan.building = vec[i64](read_priorities(keys["building"], BUILDING_RULES))
    plan.offers = keys["offers"].flag()
    plan.spares = keys["spares"].flag()
    for name in _PLAN_NUMBERS:
        setattr(plan, name, keys[name].integer(0, _MOST))
    return plan


def _read_thresholds(field: Field) -> list[int]:
    thresholds = [item.integer(1, 999) for item in field.items(pieces.LAST_LEVEL, why="one for each sea level")]
    if thresholds != sorted(thresholds):
        field.fail("must not fall from one level to the next.")
    return thresholds


def _read_pieces(setup: Setup, tables: dict[str, Field]) -> None:
    keys = tables["pieces"].record(("start_workers", "workers", "warriors", "boats"))
    workers = keys["workers"].integer(1, _MOST)
    setup.supply = vec[i64]([keys["boats"].integer(0, _MOST), keys["warriors"].integer(0, _MOST), workers])
    setup.full_supply = vec[i64](
        [sum(pieces.tally(seat, count) for seat in range(setup.seats)) for count in setup.supply]
    )
    setup.start_workers = keys["start_workers"].integer(1, workers)
    keys = tables["land"].record(("trees", "quarry_places", "mine_places"))
    setup.trees = keys["trees"].integer(1, _MOST_IN_A_CELL)
    setup.quarry_places = keys["quarry_places"].integer(1, _MOST_IN_A_CELL)
    setup.mine_places = keys["mine_places"].integer(setup.quarry_places, _MOST_IN_A_CELL)
    keys = tables["combat"].record(("fanatics_per_warrior",))
    setup.fanatics_per_warrior = keys["fanatics_per_warrior"].integer(0, _MOST)
    keys = tables["growth"].record(("pawns_per_birth", "with_granary"))
    setup.pawns_per_birth = keys["pawns_per_birth"].integer(1, _MOST)
    setup.granary_pawns_per_birth = keys["with_granary"].integer(1, _MOST)


def _read_prices(setup: Setup, tables: dict[str, Field]) -> None:
    keys = tables["trade"].record(("needs_contact", "offers", "most_units"))
    setup.needs_contact = keys["needs_contact"].flag()
    setup.offers = keys["offers"].integer(0, 9)
    setup.most_units = keys["most_units"].integer(1, 9)
    keys = tables["building"].record(("basic_chart", "advanced_chart", "boat", "boat_at_port", "dolmens_per_cell"))
    basic, advanced = (
        [item.integer(1, _MOST) for item in keys[chart].items(rows, why=f"one for each of 1 to {rows} kinds")]
        for chart, rows in (("basic_chart", pieces.DOUBLE_ROW - 1), ("advanced_chart", pieces.WONDER_ROW))
    )
    setup.prices = vec[i64](advanced if setup.advanced else basic)
    setup.boat_price = keys["boat"].integer(1, _MOST)
    setup.port_price = keys["boat_at_port"].integer(1, setup.boat_price)
    setup.dolmen_limit = keys["dolmens_per_cell"].integer(1, _MOST_IN_A_CELL)
    keys = tables["points"].record(("monument", "dolmen", "wonder", "majority", "basic_forest"))
    points = {name: field.integer(0, _MOST) for name, field in keys.items()}
    by_thing = {pieces.MONUMENT: "monument", pieces.DOLMEN: "dolmen", pieces.WONDER: "wonder"}
    setup.points = vec[i64]([points[by_thing[thing]] if thing in by_thing else 0 for thing in range(pieces.THINGS)])
    setup.majority_points = points["majority" if setup.advanced else "basic_forest"]


def _read_world(setup: Setup, tables: dict[str, Field]) -> Map:
    """Every map is checked, so that a fault is found whatever the number of players."""
    sea = tables["sea"].record(("first_melt_round", "melt", "thresholds"))
    setup.first_melt = sea["first_melt_round"].integer(1, pieces.LAST_ROUND)
    setup.melt = setup.seats * sea["melt"].integer(0, _MOST)
    setup.thresholds = vec[i64]([setup.seats * threshold for threshold in _read_thresholds(sea["thresholds"])])
    maps = {}
    for seats, field in tables["maps"].record("234").items():
        keys = field.record(("name", "rows", "cells", "thresholds"))
        maps[int(seats)] = read_map(keys, int(seats))
        thresholds = _read_thresholds(keys["thresholds"]) if keys["thresholds"].given else None
        if thresholds and int(seats) == setup.seats:
            setup.thresholds = vec[i64](thresholds)
    world = maps[setup.seats]
    setup.cells = len(world.cells)
    setup.neighbours = vec[vec[i64]]([vec[i64](sorted(cell.neighbours)) for cell in world.cells])
    setup.ore = vec[i64]([cell.ore for cell in world.cells])
    setup.altitude = vec[i64]([cell.altitude for cell in world.cells])
    setup.lands = vec[i64]([index for index, cell in enumerate(world.cells) if cell.altitude])
    setup.waters = vec[i64]([index for index, cell in enumerate(world.cells) if cell.altitude <= pieces.LAST_LEVEL])
    setup.starts = vec[i64](world.starts)
    return world


def read_setup(options: Json, data: Field) -> tuple[Setup, Map]:
    tables = data.record(("pieces", "land", "combat", "trade", "building", "growth", "sea", "points", "maps", "automa"))
    setup = Setup()
    setup.seats = options["seats"]
    setup.advanced = options["advanced"]
    setup.levels = vec[i64](settle_automas(options))
    setup.plans = [_read_plan(field) for field in tables["automa"].record("123").values()]
    _read_pieces(setup, tables)
    _read_prices(setup, tables)
    return setup, _read_world(setup, tables)
