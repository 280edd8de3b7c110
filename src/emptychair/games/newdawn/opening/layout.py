"""The table before the first turn: what is printed on the map, and which steps of set-up are still to come."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn import released, words
from emptychair.games.newdawn.pieces import cards, cell, frames
from emptychair.games.newdawn.pieces.parts import NONE, UNUSED, Board, Frame, Player, Setup
from emptychair.games.newdawn.rules import flow, ground, holdings
from emptychair.games.newdawn.state import DawnState

DEALT_TILES = 2


def bare_state(setup: Setup, board: Board) -> DawnState:
    """A state with only the printed pieces on the map, and nothing to do."""
    players = []
    for seat in range(setup.seats):
        row = vec[i64]([cards.LEVELS * type for type in released.TYPES])
        player = Player(row, vec[i64]([0] * cards.RESOURCES), vec[i64]([UNUSED] * cards.CARAVANS))
        player.automa = bool(setup.automas >> seat & 1)
        player.unused = setup.unused_by_automa if player.automa else 0
        players.append(player)
    state = DawnState(setup, board, players, Frame(frames.END_TURN, 0, 0, NONE, NONE, None))
    state.round_cap = setup.round_cap
    state.face_up = vec[i64]([NONE] * cards.DECKS)
    spread_out(state, board)
    return state


def spread_out(state: DawnState, board: Board) -> None:
    """Puts the barbarians and the resources, as far as they last, on a new board (DAWN-3, DAWN-18)."""
    state.board = board
    state.cells = board.cells[:]
    state.barbarians = vec[i64]([NONE] * cards.BARBARIANS)
    state.supply = vec[i64]([cards.EACH_RESOURCE] * cards.RESOURCES)
    for letter, home in enumerate(board.homes):
        ground.move_barbarian(state, letter, home)
    for space, bits in enumerate(board.cells):
        if bits & cell.RESOURCE and state.supply[words.resource(bits)]:
            state.supply[words.resource(bits)] -= 1
        elif bits & cell.RESOURCE:
            state.cells[space] &= ~cell.RESOURCE
    for player in state.players:
        player.cities = player.rim = 0


def found_capital(state: DawnState, seat: int, space: int) -> None:
    state.players[seat].capital = space
    ground.set_piece(state, space, seat, cell.CITY | cell.CAPITAL)


def give_leader(state: DawnState, seat: int, leader: int) -> None:
    player = state.players[seat]
    player.leader = leader
    player.powers |= 1 << leader
    player.row = vec[i64]([cards.LEVELS * type for type in state.setup.rows[leader - cards.AMERICA]])


def new_state(setup: Setup) -> DawnState:
    state = bare_state(setup, setup.board)
    for seat, space in enumerate(setup.capitals):
        found_capital(state, seat, space)
    for seat, leader in enumerate(setup.leaders):
        if leader is not None and leader != NONE:
            give_leader(state, seat, leader)
        holdings.muster(state, seat)
    seats = range(setup.seats)
    steps = [(frames.DEAL_LEADER, seat, 1) for seat in seats if setup.leaders[seat] is None]
    if setup.enters:
        steps += [(frames.PICK_TILE, 0, 1), *((frames.DEAL_CAPITAL, seat, 1) for seat in seats)]
    elif setup.builds:
        steps += [(frames.DEAL_CAPITAL, seat, 1) for seat in seats] + [(frames.CORE_SIDE, 0, 1)]
        steps += [(frames.DEAL_TILE, seat, DEALT_TILES) for seat in seats if not state.players[seat].automa]
        steps.append((frames.FIRST_BUILDER, 0, 1))
    if setup.first == NONE:
        steps.append((frames.FIRST_PLAYER, 0, 1))
    state.first = state.turn = max(setup.first, 0)
    for kind, seat, count in reversed([*steps, (frames.DRAW_VICTORY, 0, setup.victory_cards)]):
        state.push(kind, seat, count)
    flow.settle(state)
    return state
