"""The reader of components.toml."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.options import settle_automas
from emptychair.games.floods.automa import contests, moving
from emptychair.games.floods.formats import deals
from emptychair.games.floods.formats.maps import Map, hexagons, read_map
from emptychair.games.floods.formats.options import LEVELS
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.setup import Plan, Setup
from emptychair.games.floods.rules.tallies import tally
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import read_priorities
from emptychair.kit.levels import read_levels

MOVEMENT_RULES = {
    "sail": contests.SAIL,
    "rescue": contests.RESCUE,
    "raid": contests.RAID,
    "flee": contests.FLEE,
    "claim": contests.CLAIM,
    "staff": contests.STAFF,
    "settle": contests.SETTLE,
    "spread": contests.SPREAD,
    "relay": contests.RELAY,
}
BUILDING_RULES = {
    "defend": contests.DEFEND,
    "found": contests.FOUND,
    "explore": contests.EXPLORE,
    "muster": contests.MUSTER,
    "granary": contests.NURSE,
    "copper": contests.SMELT,
    "mine": contests.DIG,
    "police": contests.POLICE,
    "wonder": contests.RAISE_WONDER,
    "dolmen": contests.RAISE_DOLMEN,
    "outdo": contests.OUTDO,
    "port": contests.HARBOUR,
    "barracks": contests.GARRISON,
}
_SINCE_REVISION_2 = (contests.HARBOUR, contests.GARRISON)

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
    plan.cutters = keys["cutters"].integer(0, _MOST)
    plan.claims_from = keys["claims_from"].integer(0, _MOST)
    plan.boats = keys["boats"].integer(0, _MOST)
    plan.mines = keys["mines"].integer(0, _MOST)
    plan.warriors = keys["warriors"].integer(0, _MOST)
    plan.defends_against = keys["defends_against"].integer(0, _MOST)
    plan.high_ground = keys["high_ground"].integer(0, _MOST)
    plan.unborn = keys["unborn"].integer(0, _MOST)
    plan.outdoes_within = keys["outdoes_within"].integer(0, _MOST)
    return plan


def _read_policy(field: Field) -> Plan:
    """The top level without Port and Barracks: the policy for which the evaluator and the ladder are fitted."""
    plan = _read_plan(field)
    plan.building = vec[i64]([rule for rule in plan.building if rule not in _SINCE_REVISION_2])
    return plan


def unchanged_since(setup: Setup) -> int:
    """Revision 2 differs only where an automa may build a Port or Barracks."""
    rules = {rule for level in setup.levels if level for rule in setup.plans[level - 1].building}
    return 2 if setup.advanced and rules & set(_SINCE_REVISION_2) else 1


def _read_thresholds(field: Field) -> list[int]:
    thresholds = [item.integer(1, 999) for item in field.items(constants.LAST_LEVEL, why="one for each sea level")]
    if thresholds != sorted(thresholds):
        field.fail("must not fall from one level to the next.")
    return thresholds


def _read_pieces(setup: Setup, sections: dict[str, Field]) -> None:
    keys = sections["pieces"].record(("start_workers", "workers", "warriors", "boats"))
    workers = keys["workers"].integer(1, _MOST)
    setup.supply = vec[i64]([keys["boats"].integer(0, _MOST), keys["warriors"].integer(0, _MOST), workers])
    setup.full_supply = vec[i64]([sum(tally(seat, count) for seat in range(setup.seats)) for count in setup.supply])
    setup.start_workers = keys["start_workers"].integer(1, workers)
    keys = sections["land"].record(("trees", "quarry_places", "mine_places"))
    setup.trees = keys["trees"].integer(1, _MOST_IN_A_CELL)
    setup.quarry_places = keys["quarry_places"].integer(1, _MOST_IN_A_CELL)
    setup.mine_places = keys["mine_places"].integer(setup.quarry_places, _MOST_IN_A_CELL)
    keys = sections["combat"].record(("fanatics_per_warrior",))
    setup.fanatics_per_warrior = keys["fanatics_per_warrior"].integer(0, _MOST)
    keys = sections["growth"].record(("pawns_per_birth", "with_granary"))
    setup.pawns_per_birth = keys["pawns_per_birth"].integer(1, _MOST)
    setup.granary_pawns_per_birth = keys["with_granary"].integer(1, _MOST)


def _read_prices(setup: Setup, sections: dict[str, Field]) -> None:
    keys = sections["trade"].record(("needs_contact", "offers", "most_units"))
    setup.needs_contact = keys["needs_contact"].flag()
    setup.offers = keys["offers"].integer(0, 9)
    setup.most_units = keys["most_units"].integer(1, 9)
    keys = sections["building"].record(("basic_chart", "advanced_chart", "boat", "boat_at_port", "dolmens_per_cell"))
    basic, advanced = (
        [item.integer(1, _MOST) for item in keys[chart].items(rows, why=f"one for each of 1 to {rows} kinds")]
        for chart, rows in (("basic_chart", constants.DOUBLE_ROW - 1), ("advanced_chart", constants.WONDER_ROW))
    )
    setup.prices = vec[i64](advanced if setup.advanced else basic)
    setup.boat_price = keys["boat"].integer(1, _MOST)
    setup.port_price = keys["boat_at_port"].integer(1, setup.boat_price)
    setup.dolmen_limit = keys["dolmens_per_cell"].integer(1, _MOST_IN_A_CELL)
    keys = sections["points"].record(("monument", "dolmen", "wonder", "majority", "basic_forest"))
    points = {name: field.integer(0, _MOST) for name, field in keys.items()}
    by_thing = {constants.MONUMENT: "monument", constants.DOLMEN: "dolmen", constants.WONDER: "wonder"}
    setup.points = vec[i64]([points[by_thing[thing]] if thing in by_thing else 0 for thing in range(constants.THINGS)])
    setup.majority_points = points["majority" if setup.advanced else "basic_forest"]


def _read_world(setup: Setup, sections: dict[str, Field], options: Json) -> Map:
    """Every map is checked, so that a fault is found whatever the number of players."""
    sea = sections["sea"].record(("first_melt_round", "melt", "thresholds"))
    setup.first_melt = sea["first_melt_round"].integer(1, constants.LAST_ROUND)
    setup.melt = setup.seats * sea["melt"].integer(0, _MOST)
    setup.thresholds = vec[i64]([setup.seats * threshold for threshold in _read_thresholds(sea["thresholds"])])
    maps = {}
    for seats, field in sections["maps"].record("234").items():
        keys = field.record(("name", "rows", "cells", "thresholds"))
        maps[int(seats)] = read_map(keys, int(seats))
        thresholds = _read_thresholds(keys["thresholds"]) if keys["thresholds"].given else None
        if thresholds and int(seats) == setup.seats and options["map"] == "standard":
            setup.thresholds = vec[i64](thresholds)
    world, deal = maps[setup.seats], options["deal"] or 0
    if options["map"] == "dealt":
        world = hexagons(f"Our map {deal}", deals.rows_of(deal, setup.seats), setup.seats)
    setup.cells = len(world.cells)
    setup.neighbours = vec[vec[i64]]([vec[i64](sorted(cell.neighbours)) for cell in world.cells])
    setup.ore = vec[i64]([cell.ore for cell in world.cells])
    setup.altitude = vec[i64]([cell.altitude for cell in world.cells])
    setup.lands = vec[i64]([index for index, cell in enumerate(world.cells) if cell.altitude])
    setup.waters = vec[i64]([index for index, cell in enumerate(world.cells) if cell.altitude <= constants.LAST_LEVEL])
    setup.starts = vec[i64](world.starts)
    return world


def is_dealt(options: Json) -> bool:
    return bool(options["map"] == "dealt" or options["first"] == "random")


def _read_first(options: Json) -> int:
    if options["deal"] is not None and not is_dealt(options):
        Field(options["deal"], ("options", "deal")).fail(
            'does nothing unless map is "dealt" or first is "random"; set one of those, or leave it out.'
        )
    if options["first"] == "random":
        return deals.first_of(options["deal"] or 0, options["seats"])
    return Field(options["first"], ("options", "first")).integer(0, options["seats"] - 1)


def read_setup(options: Json, data: Field) -> tuple[Setup, Map]:
    sections = data.record(
        ("pieces", "land", "combat", "trade", "building", "growth", "sea", "points", "maps", "automa")
    )
    setup = Setup()
    setup.seats = options["seats"]
    setup.advanced = options["advanced"]
    setup.first = _read_first(options)
    setup.levels = vec[i64](settle_automas(options))
    played = [Field(options["level"], ("options", "level")), *Field(options["automas"], ("options", "automas")).items()]
    levels = read_levels(sections["automa"], len(LEVELS), played)
    setup.plans = [_read_plan(field) for field in levels]
    setup.policy = _read_policy(levels[len(LEVELS) - 1])
    _read_pieces(setup, sections)
    _read_prices(setup, sections)
    return setup, _read_world(setup, sections, options)
