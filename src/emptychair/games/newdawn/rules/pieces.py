"""Putting pieces on the map and taking them off, with all that follows them."""

from mypy_extensions import i64

from emptychair.games.newdawn.rules import cards, cell, frames, push
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD, ONE_NATURAL
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.state import DawnState


def set_piece(state: DawnState, space: i64, seat: i64, piece: i64) -> None:
    """Puts a seat's piece on a space in place of any other, or with NONE and 0 clears it.

    All that goes with the space follows it (DAWN-15, DAWN-68), which may push frames.
    """
    old = state.cells[space]
    loser = state.owner(space)
    state.cells[space] = old & ~(cell.OWNERS | cell.PIECE) | (piece | only(seat) if piece else 0)
    state.changed = True
    if loser != NONE:
        count_piece(state.players[loser], old, -1)
    if seat != NONE:
        count_piece(state.players[seat], state.cells[space], 1)
    if loser != seat:
        if old & cell.WONDER:
            pass_wonder(state, state.wonder_at(space), loser, seat)
            state.log.wonder_passed(state.wonder_at(space), loser, seat, space)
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


def mark_neighbours(state: DawnState, space: i64) -> None:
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


def pass_wonder(state: DawnState, wonder: i64, loser: i64, seat: i64) -> None:
    """DAWN-68, DAWN-161."""
    if loser != NONE:
        state.players[loser].powers &= ~only(wonder)
        if wonder == cards.GREAT_ZIMBABWE:
            state.players[loser].stored = 0
        elif wonder == cards.POTALA_PALACE:
            state.push(frames.RETURN_PACTS, loser)
    if seat != NONE:
        state.players[seat].powers |= only(wonder)
    state.changed = True


def pass_natural(state: DawnState, space: i64, loser: i64, seat: i64) -> None:
    natural = state.board.features[space]
    state.spent &= ~only(natural)
    if loser != NONE:
        state.players[loser].naturals &= ~only(natural)
        unseat(state.players[loser], natural)
    if seat != NONE:
        state.players[seat].naturals |= only(natural)
        push.seat_natural(state, seat, natural)
    state.log.natural_passed(space, loser, seat)


def unseat(player: Player, natural: i64) -> None:
    """Takes a natural wonder off America's focus card."""
    for slot in range(i64(cards.SLOTS)):
        if player.natural(slot) == natural:
            player.row[slot] &= ONE_NATURAL - 1


def pass_city_state(state: DawnState, space: i64, loser: i64, seat: i64) -> None:
    """A city-state is conquered while a piece is on its space (DAWN-88, DAWN-89, DAWN-201)."""
    bit: i64 = only(state.board.features[space])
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
    state.log.city_state_passed(space, seat)


def weaken(state: DawnState, space: i64, rule: str) -> None:
    """Turns a reinforced token over, or destroys one that is not. `rule` is the id of the rule that does it."""
    seat = state.owner(space)
    if state.cells[space] & cell.REINFORCED:
        state.log.turned_over(seat, space, rule)
        set_piece(state, space, seat, cell.TOKEN)
    else:
        destroy(state, space, rule)


def destroy(state: DawnState, space: i64, rule: str) -> None:
    state.log.destroyed(state.owner(space), space, state.cells[space] & cell.CITY != 0, rule)
    set_piece(state, space, NONE, 0)


def move_caravan(state: DawnState, seat: i64, caravan: i64, to: i64) -> None:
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


def send_caravans_home(state: DawnState, space: i64, spared: i64, destroyed: bool) -> None:
    """DAWN-55, DAWN-187."""
    for seat in range(state.seats):
        for caravan in range(i64(cards.CARAVANS)):
            if seat != spared and state.players[seat].caravans[caravan] == space:
                move_caravan(state, seat, caravan, ON_CARD)
                if destroyed:
                    state.log.caravan_destroyed(seat, space)
                else:
                    state.log.caravan_evicted(seat, space)


def move_barbarian(state: DawnState, letter: i64, to: i64) -> None:
    """Puts a barbarian on a space, or with NONE off the map."""
    left = state.barbarians[letter]
    state.barbarians[letter] = to
    if left != NONE and barbarian_at(state, left) == NONE:
        state.cells[left] &= ~cell.BARBARIAN
    if to != NONE:
        state.cells[to] |= cell.BARBARIAN


def barbarian_at(state: DawnState, space: i64) -> i64:
    """The latest letter on a space, or NONE."""
    letter: i64 = cards.BARBARIANS - 1
    while letter != NONE and state.barbarians[letter] != space:
        letter -= 1
    return letter


def remove_barbarian(state: DawnState, space: i64, rule: str) -> None:
    letter = barbarian_at(state, space)
    state.log.barbarian_removed(letter, space, rule)
    move_barbarian(state, letter, NONE)
