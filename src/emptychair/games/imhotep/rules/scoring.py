"""Standing scores: what each seat has if the game ends now."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.imhotep.rules.constants import (
    DARK,
    FIRST_ACTION_TILE,
    FIRST_TEMPLE,
    FIRST_TOMB,
    LIGHT,
    OBELISK,
    OBELISK_SITE,
    PYRAMID_SITE,
    TEMPLE_SITE,
    TILE_KINDS,
    TOMB_SITE,
)
from emptychair.games.imhotep.rules.state import ImhotepState


def obelisk(state: ImhotepState, seat: i64) -> i64:
    """A: each tile, and strictly the most (IMH-29). B: a race to five, and more for ten (IMH-34)."""
    setup = state.setup
    tiles = state.held(seat, OBELISK)
    if not setup.on_side_b(OBELISK_SITE):
        majority = setup.obelisk_majority if tiles > state.held(1 - seat, OBELISK) else i64(0)
        return tiles * setup.obelisk_per_tile + majority
    if tiles >= setup.obelisk_complete_at:
        return setup.obelisk_complete
    if tiles >= setup.obelisk_race_to:
        return setup.obelisk_first if state.first_five == seat else setup.obelisk_second
    return 0


def temple(state: ImhotepState, seat: i64) -> i64:
    """A: each symbol (IMH-30). B: sets of tiles that all differ (IMH-35)."""
    points: i64 = 0
    if not state.setup.on_side_b(TEMPLE_SITE):
        for symbols in range(1, i64(5)):
            points += symbols * state.held(seat, FIRST_TEMPLE + symbols - 1)
        return points * state.setup.temple_per_symbol
    sets: i64 = 0
    while True:
        size: i64 = 0
        for tile in range(FIRST_TEMPLE, i64(LIGHT)):
            if state.held(seat, tile) > sets:
                size += 1
        if size == 0:
            return points
        points += state.setup.temple_sets[size - 1]
        sets += 1


def pyramid(state: ImhotepState, seat: i64) -> i64:
    """A: each colour by its count (IMH-31). B: only the colour with fewer tiles (IMH-36)."""
    light, dark = state.held(seat, LIGHT), state.held(seat, DARK)
    if state.setup.on_side_b(PYRAMID_SITE):
        return state.setup.pyramid_b[min(light, dark)]
    return state.setup.pyramid_a[light] + state.setup.pyramid_a[dark]


def tomb_group(state: ImhotepState, length: i64) -> i64:
    """A: by its length, up to five (IMH-33). B: the same for any length (IMH-37)."""
    if state.setup.on_side_b(TOMB_SITE):
        return state.setup.tomb_per_group
    return state.setup.tomb_groups[min(length, len(state.setup.tomb_groups)) - 1]


def tomb(state: ImhotepState, seat: i64) -> i64:
    """A group is a run of consecutive numbers; 12 does not touch 1 (IMH-32)."""
    points: i64 = 0
    length: i64 = 0
    for tile in range(FIRST_TOMB, i64(FIRST_ACTION_TILE)):
        if state.held(seat, tile) > 0:
            length += 1
        elif length > 0:
            points += tomb_group(state, length)
            length = 0
    return points + tomb_group(state, length) if length > 0 else points


def action_tiles_held(state: ImhotepState, seat: i64) -> i64:
    count: i64 = 0
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        count += state.held(seat, tile)
    return count


def action_tiles(state: ImhotepState, seat: i64) -> i64:
    """Each unplayed action tile (IMH-38); the bot's are worth more (IMH-S28)."""
    return action_tiles_held(state, seat) * state.setup.action_tile_points[seat]


def meeples(state: ImhotepState, seat: i64) -> i64:
    """Each meeple still in the harbour (IMH-38)."""
    return count_bits(state.squares(seat)) * state.setup.meeple_points


def total(state: ImhotepState, seat: i64) -> i64:
    sites = obelisk(state, seat) + temple(state, seat) + pyramid(state, seat) + tomb(state, seat)
    return sites + action_tiles(state, seat) + meeples(state, seat)


def wins_by(state: ImhotepState, seat: i64, margin: i64) -> bool:
    """The higher total wins (IMH-39); of equal totals, the player who did not start (IMH-40)."""
    return margin > 0 or (margin == 0 and seat != state.starter)


def has_won(state: ImhotepState, seat: i64) -> bool:
    return wins_by(state, seat, total(state, seat) - total(state, 1 - seat))
