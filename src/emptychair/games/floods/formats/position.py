"""Positions: a state as plain data, and back (docs/games/floods.md). pending.py has the half-made turn."""

from collections.abc import Sequence

from emptychair.engine.core import OVER
from emptychair.games.floods.core import settle, untouched
from emptychair.games.floods.formats import pending
from emptychair.games.floods.formats.maps import KINDS, Map
from emptychair.games.floods.formats.notation import PHASES, PIECES, THINGS
from emptychair.games.floods.rules import constants, land, turn
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import leader, most, own, tally, total
from emptychair.inputs.fields import Field, FieldError, Json
from emptychair.kit.wording import count_of

KEYS = ("round", "phase", "to_move", "level", "cells", "stock", "dead", "ruins", "pending")

# No game gets near it. A count that starts there and grows is written as it, so that it can be read back.
_MOST = 9999
_FLAGS = {THINGS[thing]: thing for thing in (constants.MINE, constants.PORT, constants.BARRACKS, constants.GRANARY)}
_OWNED = {"monument": constants.MONUMENT, "wonder": constants.WONDER}
_RUINS = {"dolmens": constants.DOLMEN, "monuments": constants.MONUMENT, "wonders": constants.WONDER}
_DEAD = {"workers": constants.WORKERS, "warriors": constants.WARRIORS}
_TALLIES = ("workers", "warriors", "boats", "dolmens", "slaves")
_COUNTS = ("fanatics", "trees", "quarried", "cut")
_CELL_KEYS = (*_TALLIES, *_COUNTS, "lost", *_FLAGS, *_OWNED)
_ADVANCED_ONLY = ("port", "barracks", "granary", "monument", "wonder", "monuments", "wonders", "copper")
_PHASES_OF = {
    "slaves": ("movement",),
    "quarried": ("harvest",),
    "cut": ("harvest", "trade", "building", "growth", "nature"),
}
_SEATS = "one for each seat"


def _seat_list(state: FloodsState, counts: int) -> list[int]:
    return [own(counts, seat) for seat in range(state.seats)]


def _written_cell(state: FloodsState, cell: int) -> Json:
    """The keys of a cell that are not at their defaults."""
    tallies = {"workers": state.workers, "warriors": state.warriors, "boats": state.boats, "dolmens": state.dolmens}
    found: Json = {key: _seat_list(state, by_cell[cell]) for key, by_cell in tallies.items() if by_cell[cell]}
    if state.ground[cell] == constants.LOST:
        found["lost"] = True
    if state.ground[cell] == constants.LAND:
        if state.phase == constants.MOVEMENT and state.slaves[cell] != land.enslaved(state, cell):
            found["slaves"] = _seat_list(state, state.slaves[cell])
        counts = {"fanatics": state.fanatics, "trees": state.trees, "quarried": state.quarried, "cut": state.cut}
        for key, by_cell in counts.items():
            if by_cell[cell] != (state.setup.trees if key == "trees" else 0):
                found[key] = min(by_cell[cell], _MOST)
        found |= {key: True for key, thing in _FLAGS.items() if state.has(cell, thing)}
        found |= {key: leader(state.relics(thing)[cell]) for key, thing in _OWNED.items() if state.has(cell, thing)}
    return found


def _ruins(state: FloodsState, thing: int, seat: int) -> int:
    return own(state.built[thing], seat) - sum(own(counts, seat) for counts in state.relics(thing))


def write(state: FloodsState, world: Map) -> Json:
    seats = range(state.seats)
    position: Json = {
        "round": state.round,
        "phase": PHASES[state.phase],
        "to_move": state.to_move,
        "level": state.level,
        "cells": {name: keys for cell, name in enumerate(world.names) if (keys := _written_cell(state, cell))},
        "stock": [
            {key: min(count, _MOST) for kind, key in enumerate(KINDS) if (count := state.held(seat, kind))}
            for seat in seats
        ],
        "dead": [
            {key: count for key, piece in _DEAD.items() if (count := own(state.dead[piece], seat))} for seat in seats
        ],
        "ruins": [
            {key: min(count, _MOST) for key, thing in _RUINS.items() if (count := _ruins(state, thing, seat))}
            for seat in seats
        ],
    }
    if state.stage != constants.TURN_START:
        position["pending"] = pending.write(state, world)
    return position


def _read_tally(state: FloodsState, field: Field, most: int = _MOST) -> int:
    return sum(tally(seat, item.integer(0, most, 0)) for seat, item in enumerate(field.padded(state.seats, _SEATS)))


def _refuse_in_basic_game(state: FloodsState, key: str, field: Field) -> None:
    if key in _ADVANCED_ONLY and not state.setup.advanced:
        field.fail("belongs to the advanced game; leave it out, or set the option advanced to true.")


def _read_counts(state: FloodsState, field: Field, keys: Sequence[str]) -> list[tuple[int, str, int, Field]]:
    """A seat list of objects, as a seat, a key, a count above 0 and its place for each entry."""
    found = []
    for seat, item in enumerate(field.padded(state.seats, _SEATS)):
        for key, entry in item.record(keys).items():
            if count := entry.integer(0, _MOST, 0):
                _refuse_in_basic_game(state, key, entry)
                found.append((seat, key, count, entry))
    return found


def _take_from_supply(state: FloodsState, piece: int, counts: int, field: Field) -> None:
    for seat in range(state.seats):
        if own(counts, seat) > state.in_supply(seat, piece):
            supply = f"{state.setup.supply[piece]} {PIECES[piece]}"
            field.fail(
                f"leaves seat {seat} a negative supply: it has {supply} in all, on the board and dead together.",
                plainly=f"seat {seat} has only {supply}, counting those on the board and the dead. "
                "Remove one elsewhere first.",
            )
    state.supply[piece] -= counts


def _stated(state: FloodsState, cell: int, keys: dict[str, Field]) -> dict[str, int]:
    """A cell's keys that are not at their defaults, as numbers. An owner is a tally of one."""
    stated = {key: _read_tally(state, keys[key]) for key in _TALLIES}
    stated |= {key: keys[key].integer(0, _MOST, 0) for key in _COUNTS}
    stated |= {key: int(keys[key].flag(False)) for key in ("lost", *_FLAGS)}
    stated |= {key: tally(keys[key].integer(0, state.seats - 1), 1) for key in _OWNED if keys[key].given}
    stated = {key: value for key, value in stated.items() if value}
    for key in stated:
        _refuse_in_basic_game(state, key, keys[key])
        if state.ground[cell] == constants.SEA and key != "boats":
            drowned = f" with the sea at level {state.level}" if state.setup.altitude[cell] else ""
            keys[key].fail(f"is at sea{drowned}, where there may be only boats.")
        if state.ground[cell] != constants.SEA and key == "boats":
            keys[key].fail("is on land; Boats may be only at sea.")
        if "lost" in stated and key != "lost":
            keys[key].fail("is in a Lost cell, which holds nothing; leave it out.")
    return stated


def _check_phase(state: FloodsState, key: str, field: Field) -> None:
    if PHASES[state.phase] not in _PHASES_OF[key]:
        field.fail(f"cannot be set in the phase {PHASES[state.phase]}, only in {', '.join(_PHASES_OF[key])}.")


def _check_dolmens(state: FloodsState, field: Field) -> None:
    limit = state.setup.dolmen_limit
    try:
        _read_tally(state, field, limit)
    except FieldError as error:
        error.plainly = f"A cell has room for {count_of(limit, 'Dolmen')} of one colour."
        raise


def _read_land(state: FloodsState, cell: int, keys: dict[str, Field], stated: dict[str, int]) -> None:
    setup = state.setup
    _check_dolmens(state, keys["dolmens"])
    for key, thing in (_FLAGS | _OWNED | {"dolmens": constants.DOLMEN}).items():
        if key in stated:
            state.add_building(cell, thing)
            if key not in _FLAGS:
                state.relics(thing)[cell] = stated[key]
                state.built[thing] += stated[key]
    for key in ("quarried", "cut"):
        if key in stated:
            _check_phase(state, key, keys[key])
    state.fanatics[cell] = stated.get("fanatics", 0)
    state.quarried[cell] = keys["quarried"].integer(0, land.quarry_places(state, cell), 0)
    state.trees[cell] = keys["trees"].integer(0, setup.trees, setup.trees)
    state.cut[cell] = stated.get("cut", 0)
    if state.trees[cell] + state.cut[cell] > setup.trees:
        keys["cut"].fail(
            f"is {state.cut[cell]} with {state.trees[cell]} trees left; together they may be {setup.trees} at most."
        )
    state.slaves[cell] = land.enslaved(state, cell)
    if keys["slaves"].given and stated.get("slaves", 0) != state.slaves[cell]:
        _check_phase(state, "slaves", keys["slaves"])
        state.slaves[cell] = stated.get("slaves", 0)
        for seat in range(state.seats):
            if own(state.slaves[cell], seat) > (workers := own(state.workers[cell], seat)):
                keys["slaves"].fail(f"has more Slaves of seat {seat} than the {workers} among this cell's workers.")


def _read_cell(state: FloodsState, cell: int, field: Field) -> None:
    keys = field.record(_CELL_KEYS)
    stated = _stated(state, cell, keys)
    for piece, key in enumerate(PIECES):
        counts = stated.get(key, 0)
        _take_from_supply(state, piece, counts, keys[key])
        state.pieces(piece)[cell] = counts
        if piece != constants.WORKERS and state.phase > constants.COMBAT and most(counts) < total(counts):
            keys[key].fail(
                f"has {key} of two seats, which can share a cell only in movement and combat.",
                plainly=f"A cell has {key} of two colours, which can be only before Combat. Remove some first.",
            )
    if "lost" in stated:
        land.clear(state, cell, constants.LOST)
    elif state.ground[cell] == constants.LAND:
        _read_land(state, cell, keys, stated)


def _read_clock(state: FloodsState, fields: dict[str, Field]) -> None:
    state.round = fields["round"].integer(1, constants.LAST_ROUND, 1)
    state.phase = fields["phase"].choice(PHASES, constants.MOVEMENT)
    over = state.phase == constants.ENDED
    state.level = fields["level"].integer(0, constants.LAST_LEVEL, constants.LAST_LEVEL if over else 0)
    if over != (state.level == constants.LAST_LEVEL):
        fields["level"].reject("4 when the phase is over" if over else "from 0 to 3 unless the phase is over")
    state.turn = state.first_player()
    if not over:
        state.turn = fields["to_move"].integer(0, state.seats - 1, state.turn)
    elif fields["to_move"].integer(OVER, state.seats - 1, OVER) != OVER:
        fields["to_move"].reject(f"{OVER} when the phase is over")


def read(setup: Setup, world: Map, fields: dict[str, Field]) -> FloodsState:
    state = untouched(setup)
    _read_clock(state, fields)
    for cell in setup.lands:
        if setup.altitude[cell] <= state.level:
            land.clear(state, cell, constants.SEA)
    if not fields["cells"].given:
        settle(state)
    for cell, field in fields["cells"].entries(world.names):
        _read_cell(state, cell, field)
    for seat, key, count, _ in _read_counts(state, fields["stock"], KINDS):
        state.add_goods(seat, KINDS.index(key), count)
    for seat, key, count, field in _read_counts(state, fields["dead"], list(_DEAD)):
        _take_from_supply(state, _DEAD[key], tally(seat, count), field)
        state.dead[_DEAD[key]] += tally(seat, count)
    for seat, key, count, _ in _read_counts(state, fields["ruins"], list(_RUINS)):
        state.built[_RUINS[key]] += tally(seat, count)
    if fields["pending"].given:
        pending.read(state, world, fields["pending"], fields["to_move"])
    else:
        turn.run_on(state)
    return state
