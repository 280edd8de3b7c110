"""The steps of set-up (DAWN-17 to DAWN-21) and of building the map (DAWN-245 to DAWN-249)."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.bits import members
from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import cards, frames, push
from emptychair.games.newdawn.rules.constants import (
    CAPITAL_TILES,
    CITY_STATE_TILES,
    CORE_TILES,
    DEALT_TILES,
    NATURAL_TILES,
    NONE,
    TILES,
)
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.layout import found_capital, give_leader, spread_out
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.stages import LUCK, SEAT, Stage
from emptychair.games.newdawn.rules.state import DawnState


class SetUpStage(Stage):
    """A step of set-up. Its action is kept, since a position in the midst of set-up is read by playing it again."""

    waits: i64 = LUCK
    repeats = True  # whether a frame's `left` counts the draws still to be made

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        raise NotImplementedError

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        """Plays the step. Its frame has been popped."""
        raise NotImplementedError

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return self.waits

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        for number in self.numbers(state, frame):
            moves.add(self.verb + number)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.set_up = [*state.set_up, verb + number]
        state.pop()
        if self.repeats and frame.left > 1:
            push.the_rest(state, frame)
        self.take(state, frame, number)


@final
class DealLeader(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        dealt = [player.leader for player in state.players]
        return [leader for leader in cards.LEADERS if leader not in dealt]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        give_leader(state, frame.seat, number)
        state.log.led(frame.seat, number)


def lay(state: DawnState, board: Board) -> None:
    """Takes a board with one more tile, which numbers the spaces anew."""
    places = state.board.places
    spread_out(state, board)
    for seat in range(state.seats):
        if state.players[seat].capital != NONE:
            found_capital(state, seat, board.spaces[places[state.players[seat].capital]])


@final
class DealTile(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        taken = state.setup.tiles.laid(state.board)
        for player in state.players:
            taken += members(player.tiles)
        capital = frame.kind == frames.DEAL_CAPITAL
        return [tile for tile in range(TILES) if tile not in taken and (tile in CAPITAL_TILES) == capital]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        state.players[frame.seat].tiles |= only(number)
        state.log.dealt_tile(frame.seat, number, frame.kind == frames.DEAL_CAPITAL)


@final
class CoreSide(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return list(range(2))

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        push.core_tiles(state, frame.seat, CORE_TILES, number)
        state.log.core_side(number)


@final
class CoreTile(SetUpStage):
    """Two natural wonder tiles and two city-state tiles, shuffled together."""

    def _left(self, state: DawnState) -> list[list[int]]:
        laid = state.setup.tiles.laid(state.board)
        return [[tile for tile in kind if tile not in laid] for kind in (NATURAL_TILES, CITY_STATE_TILES)]

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return [tile for left in self._left(state) if len(left) > 2 for tile in left]

    def weight(self, state: DawnState, number: i64) -> i64:
        same, other = self._left(state)
        if number not in same:
            same, other = other, same
        return (len(same) - 2) * len(other)

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        face = 2 * number + frame.side
        lay(state, state.setup.tiles.with_core_tile(state.board, face))
        state.log.core_tile(face)


@final
class First(SetUpStage):
    """Who lays the first tile, or takes the first turn."""

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return list(range(state.seats))

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        if frame.kind == frames.FIRST_PLAYER:
            state.log.goes_first(number)
            state.first = state.turn = number
            return
        state.log.builds_first(number)
        seats = [(number + step) % state.seats for step in range(state.seats)]
        automas = [seat for seat in seats if state.players[seat].automa]
        for seat in reversed(automas + [seat for seat in seats if seat not in automas] * (1 + DEALT_TILES)):
            state.push(frames.PICK_TILE, seat)


@final
class PickTile(SetUpStage):
    waits: i64 = SEAT

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.turn = frame.seat
        return SEAT

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        sides = sorted({side for side, _ in state.setup.tiles.legal_anchors(state.board)})
        return [2 * tile + side for tile in members(state.players[frame.seat].tiles) for side in sides]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        push.turn_tile(state, frame.seat, number)
        state.log.picked_tile(frame.seat, number)


@final
class TurnTile(SetUpStage):
    waits: i64 = SEAT

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return [turns for side, turns in state.setup.tiles.legal_anchors(state.board) if side == frame.face % 2]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        push.lay_tile(state, frame.seat, frame.face, number)
        state.log.turned_tile(frame.seat, number)


@final
class LayTile(SetUpStage):
    waits: i64 = SEAT
    repeats = False

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return state.setup.tiles.legal_anchors(state.board)[frame.face % 2, frame.turns]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        board = state.setup.tiles.with_tile(state.board, frame.face, number, frame.turns)
        state.players[frame.seat].tiles &= ~(1 << frame.face // 2)
        state.turn = state.first
        lay(state, board)
        spaces = state.setup.tiles.last_spaces(board)
        state.log.laid(frame.seat, frame.face, spaces[0])
        for space in spaces:
            if space in state.board.capitals:
                found_capital(state, frame.seat, space)
                state.log.settled(frame.seat, space)


@final
class DrawVictory(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return [card for card in range(cards.VICTORY_CARDS) if not holds(state.victory_cards, card)]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        state.victory_cards |= only(number)
        state.log.victory_drawn(number)
        if frame.left == 1:
            state.set_up = []
            state.changed = True
            state.push(frames.CHOOSE, state.first)
            for deck in range(cards.DECKS - 1, -1, -1):
                push.draw_wonder(state, state.first, deck)
