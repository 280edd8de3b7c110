"""Positions as plain data (docs/games/imhotep.md). The half-made turn is in pending.py."""

from typing import NoReturn

from emptychair.engine.bits import count_bits, has, members
from emptychair.games.imhotep.core import opening
from emptychair.games.imhotep.formats import pending
from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules import constants, geometry, turn
from emptychair.games.imhotep.rules.constants import BAG, DISCARDS, NONE
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.inputs.fields import Field, Json

KEYS = (
    *("starter", "turn", "round", "meeples", "boats", "gone", "tiles", "discards"),
    *("reserve", "supply", "first_five", "pending"),
)


def codes_of(state: ImhotepState, holder: int) -> list[str]:
    return [code for tile, code in enumerate(TILE_CODES) for _ in range(state.held(holder, tile))]


def _boat(state: ImhotepState, line: int) -> list[str | None]:
    tiles = (state.slots[3 * line + slot] for slot in range(3))
    return [None if tile == NONE else TILE_CODES[tile] for tile in tiles]


def write(state: ImhotepState) -> Json:
    started = state.starter != NONE
    position: Json = {
        "starter": state.starter if started else None,
        "turn": state.turn if started else None,
        "meeples": [[square + 1 for square in members(state.squares(seat))] for seat in (0, 1)],
        "boats": {LINE_CODES[line]: _boat(state, line) for line in members(state.boats)},
        "gone": [LINE_CODES[line] for line in members(constants.ALL_LINES & ~state.boats)],
        "tiles": [codes_of(state, 0), codes_of(state, 1)],
        "discards": codes_of(state, DISCARDS),
        "reserve": state.reserve,
        "supply": state.supply,
        "first_five": None if state.first_five == NONE else state.first_five,
    }
    if state.round > 1:
        position["round"] = state.round
    if state.stage != constants.TURN_START:
        position["pending"] = pending.write(state)
    return position


def read(setup: Setup, fields: dict[str, Field]) -> ImhotepState:
    state = opening(setup)
    read_turn(state, fields)
    read_meeples(state, fields["meeples"])
    read_gone(state, fields["gone"])
    _read_boats(state, fields["boats"])
    for seat, tiles in enumerate(by_seat(fields["tiles"])):
        for item in tiles.items():
            state.add_tiles(seat, _out_of_bag(state, item), 1)
    for item in fields["discards"].items():
        state.add_tiles(DISCARDS, _out_of_bag(state, item), 1)
    _read_stacks(state, fields["reserve"], fields["supply"])
    _read_first_five(state, fields["first_five"])
    if fields["pending"].given:
        pending.read(state, fields["pending"])
    turn.wait_for_next_step(state)
    return state


def by_seat(field: Field) -> list[Field]:
    return field.items(2, why="one list for each seat") if field.given else []


def read_turn(state: ImhotepState, fields: dict[str, Field]) -> None:
    state.starter = fields["starter"].integer(0, 1, default=state.setup.first)
    if state.starter == NONE and fields["turn"].given:
        fields["turn"].fail("is given, but nobody has started; set starter to 0 or 1, or leave turn out.")
    state.turn = fields["turn"].integer(0, 1, default=max(state.starter, 0))
    state.round = fields["round"].integer(1, 1_000_000, default=1)


def read_meeples(state: ImhotepState, field: Field) -> None:
    for seat, squares in enumerate(by_seat(field)):
        for item in squares.items(most=constants.MEEPLES, why="one for each of a seat's meeples"):
            square = item.integer(1, constants.SQUARES) - 1
            if has(state.occupied(), square):
                item.fail(f"uses square {square + 1} a second time; a square holds one meeple.")
            state.meeples |= 1 << (constants.SQUARES * seat + square)


def refuse_copy(field: Field, setup: Setup, tile: int, places: str) -> NoReturn:
    copies = setup.tile_counts[tile]
    field.fail(
        f"is one {TILE_CODES[tile]} too many: the game has {copies} in {places} together.",
        plainly=f"The game has only {copies} of that tile, and all are accounted for.",
    )


def _out_of_bag(state: ImhotepState, field: Field) -> int:
    tile = field.choice(TILE_CODES)
    if state.held(BAG, tile) == 0:
        refuse_copy(field, state.setup, tile, "boats, tiles and discards")
    state.add_tiles(BAG, tile, -1)
    state.in_bag -= 1
    return tile


def read_gone(state: ImhotepState, gone: Field) -> None:
    for item in gone.items():
        line = item.choice(LINE_CODES)
        if not has(state.boats, line):
            item.fail(f"lists {LINE_CODES[line]} a second time; name each line once.")
        state.boats &= ~(1 << line)
    if not state.boats:
        gone.fail(
            "lists all six lines, but the game ends when five are gone; list at most five.",
            plainly="The game ends when five boats are gone, so the last one stays.",
        )


def _read_boats(state: ImhotepState, boats: Field) -> None:
    state.unfilled = geometry.slots_of(state.boats)
    for line, boat in boats.entries(LINE_CODES):
        if not boat.given:
            continue
        if not has(state.boats, line):
            boat.fail("is also in gone; a boat is either here or gone.")
        for slot, item in enumerate(boat.items(3, why="a tile or null for each slot"), 3 * line):
            if item.given:
                state.slots[slot] = _out_of_bag(state, item)
                state.unfilled &= ~(1 << slot)


def read_supply(state: ImhotepState, supply: Field, spare: int) -> None:
    """By default it is as large as the spare tiles allow."""
    full, all_here = state.setup.full_supply, state.boats == constants.ALL_LINES
    state.supply = supply.integer(0, full, default=min(full, max(spare, 0) // 3 * 3) if all_here else 0)
    if state.supply % 3:
        supply.reject(f"one of 0, 3, … {full}")
    if state.supply and not all_here:
        supply.reject(
            "0 once a boat is gone", plainly="A boat has sailed, so the supply is empty. Bring the boat back first."
        )


def _read_stacks(state: ImhotepState, reserve: Field, supply: Field) -> None:
    fewest = pending.fewest_in_reserve(state)
    state.reserve = reserve.integer(fewest, state.setup.tile_counts[constants.TAKE], default=fewest)
    empty = count_bits(state.unfilled)
    spare = state.in_bag - state.reserve - empty
    read_supply(state, supply, spare)
    if state.supply > spare:
        remedy = "lower the supply, or " if spare >= 0 else ""
        supply.fail(
            f"({state.supply}), the reserve ({state.reserve}) and the empty slots ({empty}) need more tiles than "
            f"the {state.in_bag} left in the bag; {remedy}list fewer tiles in boats, tiles and discards.",
            plainly="The supply and the reserve would need more tiles than are still unseen. "
            "Lower the supply, or put another tile back among the unseen first.",
        )


def _read_first_five(state: ImhotepState, field: Field) -> None:
    goal = state.setup.obelisk_race_to
    there = [seat for seat in (0, 1) if state.held(seat, constants.OBELISK) >= goal]
    if len(there) == 2 and not field.given:
        field.reject(f"0 or 1, since both seats have {goal} or more O")
    state.first_five = field.integer(0, 1, default=there[0] if there else NONE)
    if field.given and state.first_five not in there:
        field.reject(f"a seat with {goal} or more O, or null")
