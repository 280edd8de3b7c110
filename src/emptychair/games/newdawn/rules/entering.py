"""Entering a map as it lies on a real table: any tiles in any order, and then each seat's capital.

The steps are chance, since whoever deals answers them. They use the frames and the verbs of building a map.
"""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, frames, layout, opening, push
from emptychair.games.newdawn.rules.constants import NONE, TILES
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.state import DawnState


@final
class PickTile(opening.SetUpStage):
    """The next tile, or `done` once every seat can have a capital."""

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        laid = state.setup.tiles.laid(state.board)
        return [face for face in range(2 * TILES) if face // 2 not in laid]

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        super().offer(state, frame, moves)
        if len(state.board.capitals) >= state.seats:
            moves.add(actions.DONE)

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        push.turn_tile(state, frame.seat, number)

    def decline(self, state: DawnState, frame: Frame) -> None:
        state.set_up = [*state.set_up, actions.DONE]
        state.pop()


@final
class TurnTile(opening.SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return list(range(6))

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        push.lay_tile(state, frame.seat, frame.face, number)


@final
class LayTile(opening.SetUpStage):
    repeats = False

    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return state.setup.tiles.touching_anchors(state.board, frame.face % 2, frame.turns)

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        board = state.setup.tiles.with_tile(state.board, frame.face, number, frame.turns)
        opening.lay(state, board)
        state.log.entered(frame.face, state.setup.tiles.last_spaces(board)[0])
        state.push(frames.PICK_TILE, frame.seat)


@final
class PickCapital(opening.SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> list[int]:
        return [space for space in state.board.capitals if state.owner(space) == NONE]

    def take(self, state: DawnState, frame: Frame, number: i64) -> None:
        layout.found_capital(state, frame.seat, number)
        state.log.settled(frame.seat, number)
