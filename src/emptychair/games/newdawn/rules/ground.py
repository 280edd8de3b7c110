"""The map: terrain, neighbours and maturity."""

from mypy_extensions import i64

from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.state import DawnState


def terrain_powers(state: DawnState, seat: i64, bits: i64, placing: bool) -> i64:
    """A bit for each power that changes a cell's difficulty for a seat, which may be `placing` a token."""
    powers: i64 = only(cards.MOHENJO_DARO) if placing else 0
    if bits & (cell.RIM_DESERT | cell.RIM_MOUNTAINS) and seat == state.turn:
        powers |= only(cards.JAPAN)
    if bits & cell.FOREST and cards.type_of(state.card) in (cards.CULTURE, cards.INDUSTRY):
        powers |= only(cards.KUMASI)
    player = state.players[seat]
    return powers & player.powers & ~player.unused


def difficulty(state: DawnState, seat: i64, bits: i64, placing: bool) -> i64:
    """A cell's difficulty for a seat, which may be `placing` a token (DAWN-5, DAWN-6, DAWN-176)."""
    level, powers = printed_difficulty(bits), terrain_powers(state, seat, bits, placing)
    if holds(powers, cards.JAPAN):
        level = state.setup.figures[cards.JAPAN]
    if holds(powers, cards.KUMASI):
        level = state.setup.figures[cards.KUMASI]
    if holds(powers, cards.MOHENJO_DARO):
        level -= state.setup.figures[cards.MOHENJO_DARO]
    return level


def tell_difficulty(state: DawnState, seat: i64, space: i64, placing: bool) -> None:
    """Names the powers that give a space another difficulty than its printed one."""
    bits = state.cells[space]
    level = difficulty(state, seat, bits, placing)
    if level != printed_difficulty(bits):
        state.log.terrain_changed(space, level, terrain_powers(state, seat, bits, placing))


def tell_if_eased(state: DawnState, seat: i64, space: i64, limit: i64, placing: bool) -> None:
    """Explains a piece's coming onto a space whose printed difficulty is above the limit."""
    if state.events is not None and printed_difficulty(state.cells[space]) > limit:
        tell_difficulty(state, seat, space, placing)


def printed_difficulty(bits: i64) -> i64:
    if bits & (cell.GRASSLAND | cell.WATER):
        return 1
    if bits & (cell.HILLS | cell.FOREST):
        return 2 if bits & cell.HILLS else 3
    return 4 if bits & (cell.DESERT | cell.RIM_DESERT) else 5


def too_hard(state: DawnState, seat: i64, limit: i64, placing: bool) -> i64:
    """The barrier of all the land whose difficulty is above the limit."""
    barrier: i64 = 0
    ground: i64 = cell.GRASSLAND
    while ground <= cell.RIM_MOUNTAINS:
        if printed_difficulty(ground) > limit or ground & (cell.FOREST | cell.RIM_DESERT | cell.RIM_MOUNTAINS):
            barrier |= ground if difficulty(state, seat, ground, placing) > limit else 0
        ground <<= 1
    return barrier & cell.LAND


def rivals(seat: i64) -> i64:
    return cell.OWNERS & ~only(seat)


def is_own(bits: i64, seat: i64, piece: i64) -> bool:
    return bits & piece != 0 and cell.is_held_by(bits, seat)


def is_rival(bits: i64, seat: i64, piece: i64) -> bool:
    return bits & piece != 0 and not cell.is_held_by(bits, seat)


def around(state: DawnState, space: i64) -> i64:
    """The cells of the six neighbours, merged."""
    merged: i64 = 0
    for direction in range(i64(6)):
        merged |= state.cells[state.board.beside(space, direction)]
    return merged


def is_beside_own(state: DawnState, space: i64, seat: i64) -> bool:
    """Whether a neighbour has the seat's token or city."""
    return cell.is_held_by(around(state, space), seat)


def count_around(state: DawnState, space: i64, bits: i64) -> i64:
    """How many neighbours have all of these bits."""
    count: i64 = 0
    for direction in range(i64(6)):
        if state.cells[state.board.beside(space, direction)] & bits == bits:
            count += 1
    return count


def gaps(state: DawnState, space: i64) -> i64:
    """How many neighbours keep a city from being mature (DAWN-11, DAWN-138, DAWN-174)."""
    seat = state.owner(space)
    player = state.players[seat]
    friends: i64 = cell.OWNERS if player.has(cards.SYDNEY_OPERA_HOUSE) else only(seat)
    if player.pacts:
        for owner in range(state.seats):
            if player.has_pact(owner, cards.OPEN_BORDERS):
                friends |= only(owner)
    count: i64 = 0
    cells, neighbours = state.cells, state.board.neighbours
    for side in range(6 * space, 6 * space + 6):
        bits = cells[neighbours[side]]
        closed = bits & (cell.WATER | cell.OFF_MAP) | (bits & cell.TOKEN) * (bits & friends)
        count += i64(closed == 0)
    return count


def is_mature(state: DawnState, space: i64) -> bool:
    return gaps(state, space) == 0


def mature_cities(state: DawnState, seat: i64) -> i64:
    count: i64 = 0
    cells = state.cells
    for space in range(state.board.size):
        if is_own(cells[space], seat, cell.CITY) and is_mature(state, space):
            count += 1
    return count
