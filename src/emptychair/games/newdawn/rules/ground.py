"""The map: terrain, paths, and putting pieces on it."""

from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn.pieces import cards, cell, frames
from emptychair.games.newdawn.pieces.parts import FAR, NONE, ON_CARD, ONE_NATURAL, Player

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState


def terrain_powers(state: "DawnState", seat: i64, bits: i64, placing: bool) -> i64:
    """A bit for each power that changes a cell's difficulty for a seat, which may be `placing` a token."""
    powers: i64 = 1 << cards.MOHENJO_DARO if placing else 0
    if bits & (cell.RIM_DESERT | cell.RIM_MOUNTAINS) and seat == state.turn:
        powers |= 1 << cards.JAPAN
    if bits & cell.FOREST and state.card >> 2 in (cards.CULTURE, cards.INDUSTRY):
        powers |= 1 << cards.KUMASI
    player = state.players[seat]
    return powers & player.powers & ~player.unused


def difficulty(state: "DawnState", seat: i64, bits: i64, placing: bool) -> i64:
    """A cell's difficulty for a seat, which may be `placing` a token (DAWN-5, DAWN-6, DAWN-176)."""
    level, powers = printed_difficulty(bits), terrain_powers(state, seat, bits, placing)
    if (powers >> cards.JAPAN) & 1:
        level = state.setup.figures[cards.JAPAN]
    if (powers >> cards.KUMASI) & 1:
        level = state.setup.figures[cards.KUMASI]
    if (powers >> cards.MOHENJO_DARO) & 1:
        level -= state.setup.figures[cards.MOHENJO_DARO]
    return level


def tell_difficulty(state: "DawnState", seat: i64, space: i64, placing: bool) -> None:
    """Names the powers that give a space another difficulty than its printed one."""
    bits = state.cells[space]
    level = difficulty(state, seat, bits, placing)
    if level != printed_difficulty(bits):
        state.tell("terrain_changed", space, level, terrain_powers(state, seat, bits, placing))


def tell_if_eased(state: "DawnState", seat: i64, space: i64, limit: i64, placing: bool) -> None:
    """Explains a piece's coming onto a space whose printed difficulty is above the limit."""
    if state.events is not None and printed_difficulty(state.cells[space]) > limit:
        tell_difficulty(state, seat, space, placing)


def printed_difficulty(bits: i64) -> i64:
    if bits & (cell.GRASSLAND | cell.WATER):
        return 1
    if bits & (cell.HILLS | cell.FOREST):
        return 2 if bits & cell.HILLS else 3
    return 4 if bits & (cell.DESERT | cell.RIM_DESERT) else 5


def too_hard(state: "DawnState", seat: i64, limit: i64, placing: bool) -> i64:
    """The barrier of all the land whose difficulty is above the limit."""
    barrier: i64 = 0
    ground: i64 = cell.GRASSLAND
    while ground <= cell.RIM_MOUNTAINS:
        if printed_difficulty(ground) > limit or ground & (cell.FOREST | cell.RIM_DESERT | cell.RIM_MOUNTAINS):
            barrier |= ground if difficulty(state, seat, ground, placing) > limit else 0
        ground <<= 1
    return barrier & cell.LAND


def rivals(seat: i64) -> i64:
    return cell.OWNERS & ~(1 << seat)


def is_own(bits: i64, seat: i64, piece: i64) -> bool:
    return bits & piece != 0 and (bits >> seat) & 1 != 0


def is_rival(bits: i64, seat: i64, piece: i64) -> bool:
    return bits & piece != 0 and (bits >> seat) & 1 == 0


def around(state: "DawnState", space: i64) -> i64:
    """The cells of the six neighbours, merged."""
    merged: i64 = 0
    for direction in range(i64(6)):
        merged |= state.cells[state.board.beside(space, direction)]
    return merged


def count_around(state: "DawnState", space: i64, bits: i64) -> i64:
    """How many neighbours have all of these bits."""
    count: i64 = 0
    for direction in range(i64(6)):
        if state.cells[state.board.beside(space, direction)] & bits == bits:
            count += 1
    return count


def gaps(state: "DawnState", space: i64) -> i64:
    """How many neighbours keep a city from being mature (DAWN-11, DAWN-138, DAWN-174)."""
    seat = state.owner(space)
    player = state.players[seat]
    friends: i64 = cell.OWNERS if player.has(cards.SYDNEY_OPERA_HOUSE) else 1 << seat
    if player.pacts:
        for owner in range(state.seats):
            if player.has_pact(owner, cards.OPEN_BORDERS):
                friends |= 1 << owner
    count: i64 = 0
    for direction in range(i64(6)):
        bits = state.cells[state.board.beside(space, direction)]
        if not (bits & (cell.WATER | cell.OFF_MAP) or (bits & cell.TOKEN and bits & friends)):
            count += 1
    return count


def is_mature(state: "DawnState", space: i64) -> bool:
    return gaps(state, space) == 0


def mature_cities(state: "DawnState", seat: i64) -> i64:
    count: i64 = 0
    cells = state.cells
    for space in range(state.board.size):
        if is_own(cells[space], seat, cell.CITY) and is_mature(state, space):
            count += 1
    return count


@final
class Walk:
    """A search outward from some spaces. `reached` lists the first `count` spaces found, nearest first."""

    def __init__(self, size: i64) -> None:
        self.steps = vec[i64]([FAR] * (size + 1))
        self.reached = vec[i64]([0] * size)
        self.count: i64 = 0

    def start(self, space: i64) -> None:
        if self.steps[space]:
            self.steps[space] = 0
            self.reached[self.count] = space
            self.count += 1

    def start_from(self, state: "DawnState", seat: i64, unless: i64) -> None:
        """Starts from each of the seat's spaces that has none of the bits `unless`."""
        cells = state.cells
        own: i64 = 1 << seat
        for space in range(state.board.size):
            if cells[space] & (own | unless) == own:
                self.start(space)

    def spread(self, state: "DawnState", barrier: i64, ends: i64, reach: i64) -> None:
        """Walks up to `reach` steps. It never enters `barrier`, and enters `ends` but goes no further."""
        cells, neighbours, steps, reached = state.cells, state.board.neighbours, self.steps, self.reached
        barrier |= cell.OFF_MAP
        count = self.count
        index: i64 = 0
        while index < count:
            space = reached[index]
            index += 1
            onward = steps[space] + 1
            if onward > reach:
                break
            if onward > 1 and cells[space] & ends:
                continue
            for side in range(6 * space, 6 * space + 6):
                other = neighbours[side]
                if steps[other] == FAR and not cells[other] & barrier:
                    steps[other] = onward
                    reached[count] = other
                    count += 1
        self.count = count

    def shortfall(self, state: "DawnState", space: i64, reach: i64) -> i64:
        """The obstacle to a space, if the walk did not reach it."""
        if self.steps[space] != FAR:
            return 0
        for index in range(self.count):
            start = self.reached[index]
            if self.steps[start] == 0 and state.board.distance(start, space) <= reach:
                return cell.NO_PATH
        return cell.TOO_FAR


def set_piece(state: "DawnState", space: i64, seat: i64, piece: i64) -> None:
    """Puts a seat's piece on a space in place of any other, or with NONE and 0 clears it.

    All that goes with the space follows it (DAWN-15, DAWN-68), which may push frames.
    """
    old = state.cells[space]
    loser = state.owner(space)
    state.cells[space] = old & ~(cell.OWNERS | cell.PIECE) | (piece | 1 << seat if piece else 0)
    state.changed = True
    if loser != NONE:
        count_piece(state.players[loser], old, -1)
    if seat != NONE:
        count_piece(state.players[seat], state.cells[space], 1)
    if loser != seat:
        if old & cell.WONDER:
            pass_wonder(state, state.wonder_at(space), loser, seat)
            state.tell("wonder_passed", state.wonder_at(space), loser, seat, space)
        if old & cell.NATURAL:
            pass_natural(state, space, loser, seat)
        if old & cell.CITY_STATE_SITE:
            pass_city_state(state, space, loser, seat)
    if (old | piece) & (cell.CITY | cell.CITY_STATE_SITE):
        for direction in range(i64(6)):
            mark_neighbours(state, state.board.beside(space, direction))
        if old & cell.CARAVAN and state.cells[space] & (cell.CITY | cell.CITY_STATE_SITE):
            send_caravans_home(state, space, seat, False)


def count_piece(player: Player, bits: i64, change: i64) -> None:
    if bits & cell.CITY:
        player.cities += change
    else:
        player.tokens += change
    if bits & cell.REINFORCED:
        player.reinforced += change
    if bits & cell.RIM:
        player.rim += change


def mark_neighbours(state: "DawnState", space: i64) -> None:
    """Notes in a cell which cities and city-states are beside it."""
    if space == state.board.size:
        return
    bits = state.cells[space] & ~(cell.BESIDE_CITY | cell.BESIDE_CITY_STATE)
    for direction in range(i64(6)):
        other = state.cells[state.board.beside(space, direction)]
        if other & cell.CITY:
            bits |= (other & cell.OWNERS) << cell.BESIDE_SHIFT
        elif other & cell.CITY_STATE_SITE:
            bits |= cell.BESIDE_CITY_STATE
    state.cells[space] = bits


def pass_wonder(state: "DawnState", wonder: i64, loser: i64, seat: i64) -> None:
    """DAWN-68, DAWN-161."""
    if loser != NONE:
        state.players[loser].powers &= ~(1 << wonder)
        if wonder == cards.GREAT_ZIMBABWE:
            state.players[loser].stored = 0
        elif wonder == cards.POTALA_PALACE:
            state.push(frames.RETURN_PACTS, loser)
    if seat != NONE:
        state.players[seat].powers |= 1 << wonder
    state.changed = True


def pass_natural(state: "DawnState", space: i64, loser: i64, seat: i64) -> None:
    natural = state.board.features[space]
    state.spent &= ~(1 << natural)
    if loser != NONE:
        state.players[loser].naturals &= ~(1 << natural)
        unseat(state.players[loser], natural)
    if seat != NONE:
        state.players[seat].naturals |= 1 << natural
        state.push(frames.SEAT_NATURAL, seat, 0, natural)
    state.tell("natural_passed", space, loser, seat)


def unseat(player: Player, natural: i64) -> None:
    """Takes a natural wonder off America's focus card."""
    for slot in range(i64(cards.SLOTS)):
        if player.natural(slot) == natural:
            player.row[slot] &= ONE_NATURAL - 1


def pass_city_state(state: "DawnState", space: i64, loser: i64, seat: i64) -> None:
    """A city-state is conquered while a piece is on its space (DAWN-88, DAWN-89, DAWN-201)."""
    bit: i64 = 1 << state.board.features[space]
    state.spent &= ~bit
    if loser != NONE:
        state.players[loser].conquests &= ~bit
    if seat == NONE:
        state.cells[space] |= cell.CITY_STATE
    else:
        state.cells[space] &= ~cell.CITY_STATE
        state.players[seat].conquests |= bit
        for player in state.players:
            player.powers &= ~bit
    state.tell("city_state_passed", space, seat)


def weaken(state: "DawnState", space: i64, rule: i64) -> None:
    """Turns a reinforced token over, or destroys one that is not. `rule` is the number of the rule that does it."""
    seat = state.owner(space)
    if state.cells[space] & cell.REINFORCED:
        state.tell("turned_over", seat, space, rule)
        set_piece(state, space, seat, cell.TOKEN)
    else:
        destroy(state, space, rule)


def destroy(state: "DawnState", space: i64, rule: i64) -> None:
    state.tell("destroyed", state.owner(space), space, state.cells[space] & cell.CITY, rule)
    set_piece(state, space, NONE, 0)


def move_caravan(state: "DawnState", seat: i64, caravan: i64, to: i64) -> None:
    """Puts a caravan on a space, ON_CARD or out of use."""
    left = state.players[seat].caravans[caravan]
    state.players[seat].caravans[caravan] = to
    if left >= 0:
        state.cells[left] &= ~cell.CARAVAN
        for player in state.players:
            for index in range(i64(cards.CARAVANS)):
                if player.caravans[index] == left:
                    state.cells[left] |= cell.CARAVAN
    if to >= 0:
        state.cells[to] |= cell.CARAVAN


def send_caravans_home(state: "DawnState", space: i64, spared: i64, destroyed: bool) -> None:
    """DAWN-55, DAWN-187."""
    for seat in range(state.seats):
        for caravan in range(i64(cards.CARAVANS)):
            if seat != spared and state.players[seat].caravans[caravan] == space:
                move_caravan(state, seat, caravan, ON_CARD)
                state.tell("caravan_destroyed" if destroyed else "caravan_evicted", seat, space)


def move_barbarian(state: "DawnState", letter: i64, to: i64) -> None:
    """Puts a barbarian on a space, or with NONE off the map."""
    left = state.barbarians[letter]
    state.barbarians[letter] = to
    if left != NONE and barbarian_at(state, left) == NONE:
        state.cells[left] &= ~cell.BARBARIAN
    if to != NONE:
        state.cells[to] |= cell.BARBARIAN


def barbarian_at(state: "DawnState", space: i64) -> i64:
    """The latest letter on a space, or NONE."""
    letter: i64 = cards.BARBARIANS - 1
    while letter != NONE and state.barbarians[letter] != space:
        letter -= 1
    return letter


def remove_barbarian(state: "DawnState", space: i64, rule: i64) -> None:
    letter = barbarian_at(state, space)
    state.tell("barbarian_removed", letter, space, rule)
    move_barbarian(state, letter, NONE)
