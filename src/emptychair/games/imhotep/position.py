"""Positions as plain data (docs/games/imhotep.md)."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits, members
from emptychair.engine.fields import Field, Json
from emptychair.games.imhotep import automa, pieces, rules
from emptychair.games.imhotep.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.pieces import BAG, DISCARDS, NONE, Setup
from emptychair.games.imhotep.state import ImhotepState, opening

KEYS = (
    *("starter", "turn", "round", "meeples", "boats", "gone", "tiles", "discards"),
    *("reserve", "supply", "first_five", "pending"),
)
PENDING_KEYS = ("next", "tile", "placed", "die", "line")
# By the stages of pieces.py, from ROLLING.
_NEXT_STEPS = ("die", "place", "take", "swap", "unload", "unload again", "refill")
_ACTION_TILES = TILE_CODES[pieces.FIRST_ACTION_TILE :]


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
        "gone": [LINE_CODES[line] for line in members(pieces.ALL_LINES & ~state.boats)],
        "tiles": [codes_of(state, 0), codes_of(state, 1)],
        "discards": codes_of(state, DISCARDS),
        "reserve": state.reserve,
        "supply": state.supply,
        "first_five": None if state.first_five == NONE else state.first_five,
    }
    if state.round > 1:
        position["round"] = state.round
    if state.stage != pieces.TURN_START:
        position["pending"] = write_pending(state)
    return position


def write_pending(state: ImhotepState) -> Json:
    pending: Json = {"next": _NEXT_STEPS[state.stage - pieces.ROLLING]}
    if state.playing != NONE:
        pending["tile"] = TILE_CODES[state.playing]
    if state.playing == pieces.PLACE:
        pending["placed"] = state.placed
    if state.die != NONE:
        pending["die"] = state.die + 1
    if state.swapped_line != NONE:
        pending["line"] = LINE_CODES[state.swapped_line]
    return pending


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
        read_pending(state, fields["pending"])
    rules.wait_for_next_step(state)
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
        for item in squares.items(most=pieces.MEEPLES, why="one for each of a seat's meeples"):
            square = item.integer(1, pieces.SQUARES) - 1
            if state.occupied() >> square & 1:
                item.fail(f"uses square {square + 1} a second time; a square holds one meeple.")
            state.meeples |= 1 << (pieces.SQUARES * seat + square)


def _out_of_bag(state: ImhotepState, field: Field) -> int:
    tile = field.choice(TILE_CODES)
    if state.held(BAG, tile) == 0:
        copies = state.setup.tile_counts[tile]
        field.fail(f"is one {TILE_CODES[tile]} too many: the game has {copies} in boats, tiles and discards together.")
    state.add_tiles(BAG, tile, -1)
    state.in_bag -= 1
    return tile


def read_gone(state: ImhotepState, gone: Field) -> None:
    for item in gone.items():
        line = item.choice(LINE_CODES)
        if not state.boats >> line & 1:
            item.fail(f"lists {LINE_CODES[line]} a second time; name each line once.")
        state.boats &= ~(1 << line)
    if not state.boats:
        gone.fail("lists all six lines, but the game ends when five are gone; list at most five.")


def _read_boats(state: ImhotepState, boats: Field) -> None:
    state.unfilled = rules.slots_of(state.boats)
    for line, boat in boats.entries(LINE_CODES):
        if not boat.given:
            continue
        if not state.boats >> line & 1:
            boat.fail("is also in gone; a boat is either here or gone.")
        for slot, item in enumerate(boat.items(3, why="a tile or null for each slot"), 3 * line):
            if item.given:
                state.slots[slot] = _out_of_bag(state, item)
                state.unfilled &= ~(1 << slot)


def _fewest_in_reserve(state: ImhotepState) -> int:
    return state.setup.tile_counts[pieces.TAKE] - state.held(DISCARDS, pieces.TAKE)


def read_supply(state: ImhotepState, supply: Field, spare: int) -> None:
    """By default it is as large as the spare tiles allow."""
    full, all_here = state.setup.full_supply, state.boats == pieces.ALL_LINES
    state.supply = supply.integer(0, full, default=min(full, max(spare, 0) // 3 * 3) if all_here else 0)
    if state.supply % 3:
        supply.reject(f"one of 0, 3, … {full}")
    if state.supply and not all_here:
        supply.reject("0 once a boat is gone")


def _read_stacks(state: ImhotepState, reserve: Field, supply: Field) -> None:
    fewest = _fewest_in_reserve(state)
    state.reserve = reserve.integer(fewest, state.setup.tile_counts[pieces.TAKE], default=fewest)
    empty = count_bits(state.unfilled)
    spare = state.in_bag - state.reserve - empty
    read_supply(state, supply, spare)
    if state.supply > spare:
        remedy = "lower the supply, or " if spare >= 0 else ""
        supply.fail(
            f"({state.supply}), the reserve ({state.reserve}) and the empty slots ({empty}) need more tiles than "
            f"the {state.in_bag} left in the bag; {remedy}list fewer tiles in boats, tiles and discards."
        )


def _read_first_five(state: ImhotepState, field: Field) -> None:
    goal = state.setup.obelisk_race_to
    there = [seat for seat in (0, 1) if state.held(seat, pieces.OBELISK) >= goal]
    if len(there) == 2 and not field.given:
        field.reject(f"0 or 1, since both seats have {goal} or more O")
    state.first_five = field.integer(0, 1, default=there[0] if there else NONE)
    if field.given and state.first_five not in there:
        field.reject(f"a seat with {goal} or more O, or null")


def read_pending(state: ImhotepState, field: Field, other_keys: Sequence[str] = ()) -> None:
    fields = field.record([*PENDING_KEYS, *other_keys])
    state.stage = pieces.ROLLING + fields["next"].choice(_NEXT_STEPS)
    if fields["tile"].given:
        state.playing = pieces.FIRST_ACTION_TILE + fields["tile"].choice(_ACTION_TILES)
    state.placed = fields["placed"].integer(0, 2 if state.playing == pieces.PLACE else 0, default=0)
    state.die = fields["die"].integer(1, pieces.SQUARES, default=0) - 1
    state.swapped_line = fields["line"].choice(LINE_CODES, default=NONE)
    if state.starter == NONE or rules.has_ended(state) or not _is_reachable(state):
        field.fail("is not a point that a turn can reach in this position; leave it out to start the turn afresh.")


def _is_reachable(state: ImhotepState) -> bool:
    return _fits_the_turn(state) and _follows_its_steps(state) and _can_go_on(state)


def _fits_the_turn(state: ImhotepState) -> bool:
    """Whether the parts of `pending` belong together, and the tile in play is where it should be."""
    bot, stage, tile = state.is_bot(state.turn), state.stage, state.playing
    stages: dict[int, tuple[int, ...]] = {
        NONE: (pieces.ROLLING, pieces.PLACING, pieces.REFILLING) if bot else (pieces.REFILLING,),
        pieces.TAKE: (pieces.TAKING, pieces.REFILLING),
        pieces.PLACE: (pieces.ROLLING, pieces.PLACING),
        pieces.PLACE_UNLOAD: (
            *(pieces.ROLLING, pieces.PLACING, pieces.UNLOADING, pieces.UNLOADING_AGAIN, pieces.REFILLING),
        ),
        pieces.SWAP: (pieces.SWAPPING, pieces.UNLOADING, pieces.REFILLING),
    }
    unloaded = stage in (pieces.UNLOADING_AGAIN, pieces.REFILLING)
    still_held = bot and tile == pieces.PLACE_UNLOAD and (state.setup.keep_place_unload or not unloaded)
    return (
        stage in stages[tile]
        and (bot or stage != pieces.ROLLING)
        and (state.die != NONE) == (bot and stage == pieces.PLACING)
        and (state.swapped_line != NONE) == (bot and tile == pieces.SWAP and stage == pieces.UNLOADING)
        and (tile == NONE or state.held(state.turn if still_held else DISCARDS, tile) > 0)
    )


def _follows_its_steps(state: ImhotepState) -> bool:
    """Whether the boats and the harbour show what the turn has done so far."""
    if state.stage not in (pieces.UNLOADING_AGAIN, pieces.REFILLING):
        just_placed = 1 if (state.playing, state.stage) == (pieces.PLACE_UNLOAD, pieces.UNLOADING) else state.placed
        return not state.unfilled and count_bits(state.squares(state.turn)) >= just_placed
    if state.playing == pieces.TAKE:
        return count_bits(state.unfilled) == 1
    return any(_just_unloaded(state, line) for line in range(pieces.LINES))


def _just_unloaded(state: ImhotepState, line: int) -> bool:
    """Whether a line is clear of meeples, and its boat alone is removed or being refilled from slot 1."""
    if state.occupied() & pieces.squares_of(line):
        return False
    if state.boats != pieces.ALL_LINES:
        return not state.boats >> line & 1 and not state.unfilled
    still_empty = (slots << (3 * line) for slots in (0b111, 0b110, 0b100, 0b000))
    return state.supply < state.setup.full_supply and state.unfilled in still_empty


def _can_go_on(state: ImhotepState) -> bool:
    """Whether the step that `pending` waits for can be played."""
    bot = state.is_bot(state.turn)
    ready = automa.lines_that_qualify(state, state) if bot else rules.ready_lines(state.boats, state.occupied())
    match state.stage:
        case pieces.REFILLING:
            return state.unfilled != 0
        case pieces.TAKING:
            return rules.site_tile_slots(state) != 0 and state.reserve > _fewest_in_reserve(state)
        case pieces.SWAPPING:
            return ready != 0
        case pieces.UNLOADING if state.swapped_line != NONE:
            return ready >> state.swapped_line & 1 != 0
        case pieces.UNLOADING:
            return bot or ready != 0
        case pieces.UNLOADING_AGAIN:
            return True
    in_hand = state.in_hand(state.turn)
    if state.playing == pieces.PLACE:
        needed = automa.meeples_needed(state.setup, pieces.PLACE) if bot else 2
        return in_hand + state.placed >= needed and (in_hand > 0 or not bot)
    return in_hand > 0 if bot else rules.squares_before_unloading(state) != 0
