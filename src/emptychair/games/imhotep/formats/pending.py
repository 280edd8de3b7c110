"""The key `pending` of a position: the turn that is under way."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits, has
from emptychair.games.imhotep.automa import meeples
from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules import action_tiles, constants, geometry, placing, unloading
from emptychair.games.imhotep.rules.constants import DISCARDS, NONE
from emptychair.games.imhotep.rules.events import UNASKED
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.inputs.fields import Field, Json

KEYS = ("next", "tile", "placed", "die", "line")
_NEXT_STEPS = {
    constants.ROLLING: "die",
    constants.PLACING: "place",
    constants.TAKING: "take",
    constants.SWAPPING: "swap",
    constants.UNLOADING: "unload",
    constants.UNLOADING_AGAIN: "unload again",
    constants.REFILLING: "refill",
}
_ACTION_TILES = TILE_CODES[constants.FIRST_ACTION_TILE :]


def write(state: ImhotepState) -> Json:
    pending: Json = {"next": _NEXT_STEPS[state.stage]}
    if state.playing != NONE:
        pending["tile"] = TILE_CODES[state.playing]
    if state.playing == constants.PLACE:
        pending["placed"] = state.placed
    if state.die != NONE:
        pending["die"] = state.die + 1
    if state.swapped_line != NONE:
        pending["line"] = LINE_CODES[state.swapped_line]
    return pending


def fewest_in_reserve(state: ImhotepState) -> int:
    return state.setup.tile_counts[constants.TAKE] - state.held(DISCARDS, constants.TAKE)


def read(state: ImhotepState, field: Field, other_keys: Sequence[str] = ()) -> None:
    fields = field.record([*KEYS, *other_keys])
    state.stage = list(_NEXT_STEPS)[fields["next"].choice(list(_NEXT_STEPS.values()))]
    if fields["tile"].given:
        state.playing = constants.FIRST_ACTION_TILE + fields["tile"].choice(_ACTION_TILES)
    state.placed = fields["placed"].integer(0, 2 if state.playing == constants.PLACE else 0, default=0)
    state.die = fields["die"].integer(1, constants.SQUARES, default=0) - 1
    state.swapped_line = fields["line"].choice(LINE_CODES, default=NONE)
    if state.starter == NONE or state.has_ended() or not _is_reachable(state):
        field.fail("is not a point that a turn can reach in this position; leave it out to start the turn afresh.")


def _is_reachable(state: ImhotepState) -> bool:
    return _fits_the_turn(state) and _follows_its_steps(state) and _can_go_on(state)


def _fits_the_turn(state: ImhotepState) -> bool:
    """Whether the parts of `pending` belong together, and the tile in play is where it should be."""
    bot, stage, tile = state.is_bot(state.turn), state.stage, state.playing
    stages: dict[int, tuple[int, ...]] = {
        NONE: (constants.ROLLING, constants.PLACING, constants.REFILLING) if bot else (constants.REFILLING,),
        constants.TAKE: (constants.TAKING, constants.REFILLING),
        constants.PLACE: (constants.ROLLING, constants.PLACING),
        constants.PLACE_UNLOAD: (
            *(
                constants.ROLLING,
                constants.PLACING,
                constants.UNLOADING,
                constants.UNLOADING_AGAIN,
                constants.REFILLING,
            ),
        ),
        constants.SWAP: (constants.SWAPPING, constants.UNLOADING, constants.REFILLING),
    }
    unloaded = stage in (constants.UNLOADING_AGAIN, constants.REFILLING)
    may_pick_a_square = state.setup.picks_squares and bot and stage == constants.PLACING and tile != NONE
    still_held = bot and tile == constants.PLACE_UNLOAD and (state.setup.keep_place_unload or not unloaded)
    return (
        stage in stages[tile]
        and (bot or stage != constants.ROLLING)
        and ((state.die != NONE) == (bot and stage == constants.PLACING) or may_pick_a_square)
        and (state.swapped_line != NONE) == (bot and tile == constants.SWAP and stage == constants.UNLOADING)
        and (tile == NONE or state.held(state.turn if still_held else DISCARDS, tile) > 0)
    )


def _follows_its_steps(state: ImhotepState) -> bool:
    """Whether the boats and the harbour show what the turn has done so far."""
    if state.stage not in (constants.UNLOADING_AGAIN, constants.REFILLING):
        just_placed = (
            1 if (state.playing, state.stage) == (constants.PLACE_UNLOAD, constants.UNLOADING) else state.placed
        )
        return not state.unfilled and count_bits(state.squares(state.turn)) >= just_placed
    if state.playing == constants.TAKE:
        return count_bits(state.unfilled) == 1
    return any(_just_unloaded(state, line) for line in range(constants.LINES))


def _just_unloaded(state: ImhotepState, line: int) -> bool:
    """Whether a line is clear of meeples, and its boat alone is removed or being refilled from slot 1."""
    if state.occupied() & geometry.squares_of(line):
        return False
    if state.boats != constants.ALL_LINES:
        return not has(state.boats, line) and not state.unfilled
    still_empty = (slots << (3 * line) for slots in (0b111, 0b110, 0b100, 0b000))
    return state.supply < state.setup.full_supply and state.unfilled in still_empty


def _can_go_on(state: ImhotepState) -> bool:
    """Whether the step that `pending` waits for can be played."""
    bot = state.is_bot(state.turn)
    ready = meeples.lines_that_qualify(state, UNASKED) if bot else unloading.ready_lines(state.boats, state.occupied())
    match state.stage:
        case constants.REFILLING:
            return state.unfilled != 0
        case constants.TAKING:
            return action_tiles.site_tile_slots(state) != 0 and state.reserve > fewest_in_reserve(state)
        case constants.SWAPPING:
            return ready != 0
        case constants.UNLOADING if state.swapped_line != NONE:
            return has(ready, state.swapped_line)
        case constants.UNLOADING:
            return bot or ready != 0
        case constants.UNLOADING_AGAIN:
            return True
    in_hand = state.in_hand(state.turn)
    if state.playing == constants.PLACE:
        needed = meeples.meeples_needed(state.setup, constants.PLACE) if bot else 2
        return in_hand + state.placed >= needed and (in_hand > 0 or not bot)
    return in_hand > 0 if bot else placing.squares_before_unloading(state) != 0
