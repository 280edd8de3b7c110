"""Before the first turn: what is printed on the map, and which steps of set-up are still to come."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn.rules import cards, cell, frames, holdings, pieces
from emptychair.games.newdawn.rules.constants import DEALT_TILES, NONE
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState


def spread_out(state: DawnState, board: Board) -> None:
    """Puts the barbarians and the resources, as far as they last, on a new board (DAWN-3, DAWN-18)."""
    state.board = board
    state.cells = board.cells[:]
    state.barbarians = vec[i64]([NONE] * cards.BARBARIANS)
    state.supply = vec[i64]([cards.EACH_RESOURCE] * cards.RESOURCES)
    for letter, home in enumerate(board.homes):
        pieces.move_barbarian(state, letter, home)
    for space, bits in enumerate(board.cells):
        if bits & cell.RESOURCE and state.supply[cell.resource_in(bits)]:
            state.supply[cell.resource_in(bits)] -= 1
        elif bits & cell.RESOURCE:
            state.cells[space] &= ~cell.RESOURCE
    for player in state.players:
        player.cities = player.rim = 0


def found_capital(state: DawnState, seat: i64, space: i64) -> None:
    state.players[seat].capital = space
    pieces.set_piece(state, space, seat, cell.CITY | cell.CAPITAL)


def give_leader(state: DawnState, seat: i64, leader: i64) -> None:
    player = state.players[seat]
    player.leader = leader
    player.powers |= only(leader)
    player.row = vec[i64]([cards.LEVELS * type for type in state.setup.rows[leader - cards.AMERICA]])


def begin_set_up(state: DawnState) -> None:
    setup = state.setup
    for seat, space in enumerate(setup.capitals):
        found_capital(state, seat, space)
    for seat, leader in enumerate(setup.leaders):
        if leader is not None and leader != NONE:
            give_leader(state, seat, leader)
        holdings.muster(state, seat)
    state.first = state.turn = max(setup.first, 0)
    # The last step is pushed first.
    state.push(frames.DRAW_VICTORY, 0, setup.victory_cards)
    if setup.first == NONE:
        state.push(frames.FIRST_PLAYER, 0, 1)
    if setup.enters:
        push_for_seats(state, frames.DEAL_CAPITAL)
        state.push(frames.PICK_TILE, 0, 1)
    elif setup.builds:
        state.push(frames.FIRST_BUILDER, 0, 1)
        push_for_seats(state, frames.DEAL_TILE)
        state.push(frames.CORE_SIDE, 0, 1)
        push_for_seats(state, frames.DEAL_CAPITAL)
    push_for_seats(state, frames.DEAL_LEADER)


def push_for_seats(state: DawnState, kind: i64) -> None:
    """A deal to each seat that needs it. The Automated Player gets no tiles but its capital's."""
    for back in range(state.seats):
        seat = state.seats - 1 - back
        if kind == frames.DEAL_TILE:
            if not state.is_automa(seat):
                state.push(kind, seat, DEALT_TILES)
        elif kind != frames.DEAL_LEADER or state.setup.leaders[seat] is None:
            state.push(kind, seat, 1)
