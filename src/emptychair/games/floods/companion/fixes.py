"""Fixing the table: what can be changed by a tap on each spot."""

from collections.abc import Iterator

from emptychair.games.floods.board import ids
from emptychair.games.floods.formats import position
from emptychair.games.floods.formats.maps import KINDS, Map
from emptychair.games.floods.formats.notation import PHASES, PIECES, THINGS
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.kit.edits import Change, Edit, at, counts, drop, put, refuse, together, turns

_BUILDINGS = (constants.MINE, constants.PORT, constants.BARRACKS, constants.GRANARY)
_PHASES_WITH_TURNS = (constants.MOVEMENT, constants.HARVEST, constants.TRADE, constants.BUILDING, constants.GROWTH)
# A counter is offered from nothing up to this much more than it shows.
_HEADROOM = 6


def _tally(cell: Json, key: str, seat: int) -> int:
    return int(cell[key][seat]) if key in cell else 0


def _shift(state: FloodsState, name: str, key: str, seat: int, by: int) -> Change:
    """Adds to a seat's pieces in a cell. Who is a Slave there then follows from the pieces."""

    def change(changed: Json) -> None:
        cell = at(changed, ("cells", name))
        cell.setdefault(key, [0] * state.seats)[seat] += by
        cell.pop("slaves", None)
        if key in PIECES[: constants.WORKERS] and state.phase > constants.COMBAT and sum(map(bool, cell[key])) > 1:
            raise InputError(f"After Combat, a cell holds {key.title()} of one colour only. Remove the others first.")
        # Of the mover's pieces there, no more can have moved, or be due to breed, than are left.
        for marks in (changed.get("pending", {}).get(kind, {}) for kind in ("moved", "due")):
            if name in marks and seat == state.turn and key == changed["pending"].get("pieces", "workers"):
                marks[name] = min(marks[name], cell[key][seat])

    return change


def _piece_edits(state: FloodsState, world: Map, now: Json, here: int, key: str) -> Iterator[Edit]:
    name = world.names[here]
    alike = [cell for cell in range(len(world.names)) if cell != here and state.ground[cell] == state.ground[here]]
    for seat in range(state.seats):
        count, group = _tally(now["cells"].get(name, {}), key, seat), f"{words.COLOURS[seat]} {key.title()}"
        lacking = key in PIECES and not state.in_supply(seat, PIECES.index(key))
        none_left = refuse(f"{words.COLOURS[seat]} has no {key.title()} in supply. Move one here instead.")
        yield Edit("Add one", none_left if lacking else _shift(state, name, key, seat, 1), group)
        if count:
            yield Edit("Remove one", _shift(state, name, key, seat, -1), group)
        moves = {"Move one": 1} | ({f"Move all {count}": count} if count > 1 else {})
        for label, many in moves.items() if count and key in PIECES else ():
            for cell in alike:
                move = together(
                    _shift(state, name, key, seat, -many), _shift(state, world.names[cell], key, seat, many)
                )
                yield Edit(label, move, group, ids.cell_id(cell))


def _land_edits(state: FloodsState, world: Map, now: Json, here: int) -> Iterator[Edit]:
    name, setup = world.names[here], state.setup
    cell, place = now["cells"].get(name, {}), ("cells", name)
    for key in ("workers", "warriors", "dolmens"):
        yield from _piece_edits(state, world, now, here, key)
    yield from counts("Trees", (*place, "trees"), state.trees[here], range(setup.trees + 1), drop((*place, "cut")))
    fanatics = state.fanatics[here]
    yield from counts("Fanatics", (*place, "fanatics"), fanatics, range(fanatics + _HEADROOM))
    for thing in _BUILDINGS if setup.advanced else (constants.MINE,):
        key = THINGS[thing]
        change = together(put((*place, key), key not in cell), drop((*place, "quarried")))
        yield Edit(f"{'Remove the' if key in cell else 'Add:'} {key.title()}", change, "Buildings")
    for key in ("monument", "wonder") if setup.advanced else ():
        for seat in (seat for seat in range(state.seats) if cell.get(key) != seat):
            yield Edit(f"Built by {words.COLOURS[seat]}", put((*place, key), seat), key.title())
        if key in cell:
            yield Edit("Remove it", drop((*place, key)), key.title())
    yield Edit("The cell is Lost, with all in it", together(*_cleared(name), put(place, {"lost": True})), "Lost")


def _cleared(name: str) -> list[Change]:
    def forget(changed: Json) -> None:
        for kind in ("moved", "due"):
            changed.get("pending", {}).get(kind, {}).pop(name, None)

    return [drop(("cells", name)), forget]


def _level_edits(state: FloodsState, world: Map) -> Iterator[Edit]:
    """The sea takes what stood on the land that it covers, and leaves no Boat on land that it gives back."""
    for level in (level for level in range(constants.LAST_LEVEL) if level != state.level):
        low, high = sorted((level, state.level))
        shore = [world.names[cell] for cell in state.setup.lands if low < state.setup.altitude[cell] <= high]
        cleared = (change for name in shore for change in _cleared(name))
        yield Edit(str(level), together(put(("level",), level), *cleared), "Sea level")


def _clock_edits(state: FloodsState, now: Json) -> Iterator[Edit]:
    def unharvest(changed: Json) -> None:
        for cell in changed["cells"].values():
            for key in ("slaves", "quarried", "cut"):
                cell.pop(key, None)

    yield from turns("to_move", words.COLOURS[: state.seats], None if "pending" in now else state.to_move)
    afresh = together(drop(("pending",)), put(("to_move",), None), unharvest)
    for phase in _PHASES_WITH_TURNS:
        yield Edit(words.PHASES[phase], together(put(("phase",), PHASES[phase]), afresh), "Start the phase")
    near = range(max(1, state.round - 2), min(state.round + 2, constants.LAST_ROUND) + 1)
    yield from counts("Round", ("round",), state.round, near)


def _seat_edits(state: FloodsState, now: Json, seat: int, spot: str) -> Iterator[Edit]:
    for kind, key in enumerate(KINDS):
        if spot == ids.stock_id(seat, kind):
            units = state.held(seat, kind)
            yield from counts("Set it to", ("stock", seat, key), units, range(max(0, units - 20), units + _HEADROOM))
    if ids.is_legacy_of(seat, spot):
        tallies = [("ruins", f"{THINGS[thing]}s", "drowned or Lost") for thing in words.relics(state.setup)]
        for pile, key, fate in [*tallies, ("dead", "workers", "dead"), ("dead", "warriors", "dead")]:
            count = now[pile][seat].get(key, 0)
            yield from counts(f"{key.title()} {fate}", (pile, seat, key), count, range(count + _HEADROOM))


def edits(state: FloodsState, world: Map, spot: str) -> Iterator[Edit]:
    now = position.write(state, world)
    here = next((cell for cell in range(len(world.names)) if ids.cell_id(cell) == spot), None)
    if here is not None and state.ground[here] == constants.SEA:
        yield from _piece_edits(state, world, now, here, "boats")
    elif here is not None and state.ground[here] == constants.LOST:
        yield Edit("The cell is not Lost", put(("cells", world.names[here]), {"trees": 0}))
    elif here is not None:
        yield from _land_edits(state, world, now, here)
    elif spot == ids.GAUGE_ID and state.phase != constants.ENDED:
        yield from _level_edits(state, world)
    elif not spot and state.phase != constants.ENDED:
        yield from _clock_edits(state, now)
    for seat in range(state.seats):
        yield from _seat_edits(state, now, seat, spot)
