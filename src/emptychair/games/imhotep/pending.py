"""The key `pending` of a position: the turn that is under way."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits
from emptychair.engine.fields import Field, Json
from emptychair.games.imhotep import automa, pieces, rules
from emptychair.games.imhotep.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.pieces import DISCARDS, NONE
from emptychair.games.imhotep.state import ImhotepState

KEYS = ("next", "tile", "placed", "die", "line")
# By the stages of pieces.py, from ROLLING.
_NEXT_STEPS = ("die", "place", "take", "swap", "unload", "unload again", "refill")
_ACTION_TILES = TILE_CODES[pieces.FIRST_ACTION_TILE :]


def write(state: ImhotepState) -> Json:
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


def fewest_in_reserve(state: ImhotepState) -> int:
    return state.setup.tile_counts[pieces.TAKE] - state.held(DISCARDS, pieces.TAKE)


def read(state: ImhotepState, field: Field, other_keys: Sequence[str] = ()) -> None:
    fields = field.record([*KEYS, *other_keys])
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
            return rules.site_tile_slots(state) != 0 and state.reserve > fewest_in_reserve(state)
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
