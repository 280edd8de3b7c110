"""Placing control tokens, and the culture cards."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, cell, frames, ground, holdings, pieces, push, walks
from emptychair.games.newdawn.rules.constants import FAR, NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.stages import NOTHING, SEAT, PickSpace, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState


def occupy(state: DawnState, seat: i64, space: i64, arrival: i64) -> None:
    """Puts a token on a space, once the seat has one in stock (DAWN-33, DAWN-34, DAWN-36)."""
    if state.stock(seat) <= 0:
        push.occupy(state, seat, space, arrival)
        return
    bits = state.cells[space]
    player = state.players[seat]
    if arrival == frames.PLACED and bits & cell.HILLS and player.has(cards.STONEHENGE):
        state.push(frames.CHAIN, seat, 1, space)
    state.log.occupied(seat, space, arrival, state.owner(space))
    if bits & cell.RESOURCE:
        kind = cell.resource_in(bits)
        state.cells[space] &= ~cell.RESOURCE
        player.resources[kind] += 1
        state.log.collected(seat, kind, space)
    pieces.set_piece(state, space, seat, cell.TOKEN | (cell.REINFORCED if arrival == frames.GARRISON else 0))


@final
class Lift(PickSpace):
    """With no token in stock, one comes off the map: for a space (DAWN-36), or for a victory card (DAWN-208)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        if frame.kind == frames.FREE_MARKER:
            return SEAT if state.stock(frame.seat) < 0 else drop(state)
        if state.cells[frame.space] & (cell.CAPITAL | cell.BARBARIAN | cell.WATER):
            return drop(state)
        if state.stock(frame.seat) <= 0:
            return SEAT
        state.pop()
        occupy(state, frame.seat, frame.space, frame.arrival)
        return NOTHING

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        return 0 if ground.is_own(state.cells[space], frame.seat, cell.TOKEN) else cell.NOT_YOUR_TOKEN

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.log.lifted(frame.seat, number)
        pieces.set_piece(state, number, NONE, 0)

    def decline(self, state: DawnState, frame: Frame) -> None:
        """The beaten piece leaves all the same (DAWN-306)."""
        state.pop()
        if state.cells[frame.space] & ground.rivals(frame.seat):
            pieces.destroy(state, frame.space, "DAWN-306")


def france_bonus(state: DawnState, player: Player) -> i64:
    """DAWN-128."""
    latest: i64 = 0
    if player.has(cards.FRANCE):
        for wonder in range(i64(cards.WONDERS)):
            if holds(player.powers, wonder):
                latest = max(latest, cards.era_of(wonder) + 1)
    return latest * state.setup.figures[cards.FRANCE]


def hardest(state: DawnState, frame: Frame) -> i64:
    """The highest difficulty on which a frame places tokens."""
    return state.setup.figures[cards.HANGING_GARDENS] if frame.kind == frames.GARDEN else state.strength


def token_barrier(state: DawnState, frame: Frame) -> i64:
    """DAWN-31, DAWN-32. Stonehenge's tokens ignore the slot (DAWN-159)."""
    barrier: i64 = cell.WATER | cell.BARBARIAN | cell.CITY | cell.TOKEN | cell.CITY_STATE
    if frame.kind == frames.CHAIN:
        return barrier
    return barrier | ground.too_hard(state, frame.seat, hardest(state, frame), True)


def out_of_touch(state: DawnState, frame: Frame, space: i64) -> i64:
    """The obstacle to a space that is not beside what the frame asks for."""
    bits = state.cells[space]
    if frame.kind == frames.CHAIN:
        if not bits & cell.HILLS:
            return cell.NOT_HILLS
    elif bits & cell.FOREST and not bits & cell.FILLED and state.players[frame.seat].has(cards.CHICHEN_ITZA):
        return 0
    if frame.kind == frames.PLACE_BESIDE_FRIEND:
        return 0 if ground.is_beside_own(state, space, frame.seat) else cell.NOT_BESIDE_FRIEND
    if frame.kind in (frames.CHAIN, frames.PLACE_AROUND):
        return 0 if state.board.distance(space, frame.space) == 1 else cell.NOT_BESIDE_IT
    return 0 if bits & cell.beside_city_of(frame.seat) else cell.NOT_BESIDE_CITY


def offer_places(state: DawnState, frame: Frame, moves: Moves) -> None:
    barrier = token_barrier(state, frame)
    candidates: i64 = cell.LAND
    if frame.kind in (frames.PLACE, frames.GARDEN) and not state.players[frame.seat].has(cards.CHICHEN_ITZA):
        candidates = cell.beside_city_of(frame.seat)
    cells = state.cells
    for space in range(state.board.size):
        if cells[space] & candidates and not cells[space] & barrier and not out_of_touch(state, frame, space):
            moves.add(actions.PLACE + space)


@final
class Place(Stage):
    """Every frame that places tokens."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        if frame.kind == frames.CHAIN:
            barrier = token_barrier(state, frame)
            for direction in range(i64(6)):
                bits = state.cells[state.board.beside(frame.space, direction)]
                if bits & cell.HILLS and not bits & barrier and state.stock(frame.seat) > 0:
                    frame.left = 1
                    return SEAT
            return drop(state)
        if frame.left or (frame.kind == frames.PLACE and holdings.spendable(state, frame.seat, state.slot)):
            return SEAT
        return drop(state)

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        barred = state.cells[space] & token_barrier(state, frame) | out_of_touch(state, frame, space)
        return barred if frame.left else cell.NOT_ASKED

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        before = moves.count
        offer_places(state, frame, moves)
        if frame.left == 0 and moves.count > before:
            moves.count = before
            moves.add(actions.SPEND + actions.PAIR * state.slot + 1)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if verb == actions.SPEND:
            frame.left += 1
            holdings.spend(state, frame.seat, state.slot, 1)
        else:
            frame.left -= 1
            if frame.kind != frames.CHAIN:
                ground.tell_if_eased(state, frame.seat, number, hardest(state, frame), True)
            occupy(state, frame.seat, number, frames.PLACED)

    def decline(self, state: DawnState, frame: Frame) -> None:
        state.pop()
        if frame.kind == frames.PLACE and frame.left and state.players[frame.seat].automa:
            state.log.tokens_to_trade(frame.seat, frame.left)
            holdings.add_trade(state, frame.seat, state.slot, frame.left)


@final
class Shift(Stage):
    """A piece goes one step onto empty land: a token by Drama and Poetry (DAWN-105), or a barbarian by Seoul."""

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        bits = state.cells[space]
        if frame.space != NONE:
            apart = 0 if state.board.distance(space, frame.space) == 1 else cell.NOT_BESIDE_IT
            return apart | bits & (cell.FILLED | cell.WATER)
        if not can_shift(bits, frame):
            return cell.NOT_YOUR_TOKEN if frame.kind == frames.SHIFT_TOKEN else cell.NO_BARBARIAN
        for direction in range(i64(6)):
            if not state.cells[state.board.beside(space, direction)] & (cell.FILLED | cell.WATER | cell.OFF_MAP):
                return 0
        return cell.NO_ROOM

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return SEAT if frame.space == NONE or can_shift(state.cells[frame.space], frame) else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        if frame.space == NONE:
            for space in range(state.board.size):
                if can_shift(state.cells[space], frame) and not self.obstacle(state, frame, space):
                    moves.add(actions.SELECT + space)
        else:
            for direction in range(i64(6)):
                space = state.board.beside(frame.space, direction)
                if space != state.board.size and not self.obstacle(state, frame, space):
                    moves.add(actions.MOVE + space)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if verb == actions.SELECT:
            frame.space = number
            return
        state.pop()
        if frame.kind == frames.SHIFT_BARBARIAN:
            letter = pieces.barbarian_at(state, frame.space)
            state.log.shifted_barbarian(frame.seat, letter, frame.space, number)
            pieces.move_barbarian(state, letter, number)
        else:
            piece = state.cells[frame.space] & cell.PIECE
            state.log.shifted_token(frame.seat, frame.space, number)
            pieces.set_piece(state, frame.space, NONE, 0)
            pieces.set_piece(state, number, frame.seat, piece)


def can_shift(bits: i64, frame: Frame) -> bool:
    if frame.kind == frames.SHIFT_BARBARIAN:
        return bits & cell.BARBARIAN != 0
    return ground.is_own(bits, frame.seat, cell.TOKEN)


def broadcast(state: DawnState, seat: i64) -> walks.Walk:
    walk = walks.Walk(state.board.size)
    walk.start_from(state, seat, 0)
    walk.spread(state, 0, 0, state.text().reach)
    return walk


@final
class Subvert(Stage):
    """Mass Media (DAWN-107)."""

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        if not ground.is_rival(state.cells[space], frame.seat, cell.TOKEN):
            return cell.NOT_RIVAL_TOKEN
        return cell.TOO_FAR if broadcast(state, frame.seat).steps[space] == FAR else 0

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        walk = broadcast(state, frame.seat)
        for index in range(walk.count):
            if ground.is_rival(state.cells[walk.reached[index]], frame.seat, cell.TOKEN):
                moves.add(actions.SUBVERT + walk.reached[index])
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        if state.cells[number] & cell.REINFORCED:
            pieces.weaken(state, number, "DAWN-107")
        else:
            occupy(state, frame.seat, number, frames.SWAPPED_IN)
