"""Entering a map as it lies on a real table: any tiles in any order, and then each seat's capital.

The steps are chance, since whoever deals answers them. They use the frames and the verbs of building a map.
"""

from collections.abc import Sequence

from emptychair.engine.core import Moves
from emptychair.games.newdawn import maps, notation
from emptychair.games.newdawn.opening import layout, steps, tiling
from emptychair.games.newdawn.pieces import do, frames
from emptychair.games.newdawn.pieces.parts import NONE, Frame, Stage
from emptychair.games.newdawn.state import DawnState


class _Pick(steps.SetUpStage):
    """The next tile, or `done` once every seat can have a capital."""

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        laid = steps.laid_tiles(state)
        return [face for face in range(len(notation.FACES)) if face // 2 not in laid]

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        super().offer(state, frame, moves)
        if len(state.board.capitals) >= state.seats:
            moves.add(do.DONE)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.push(frames.TURN_TILE, frame.seat, 0, number)

    def decline(self, state: DawnState, frame: Frame) -> None:
        state.set_up = [*state.set_up, notation.action_name(state, do.DONE)]
        state.pop()


class _Turn(steps.SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return range(6)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.push(frames.LAY_TILE, frame.seat, number, frame.item)


class _Lay(steps.SetUpStage):
    repeats = False

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return tiling.touching_anchors(state.board, frame.item % 2, frame.left)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        placement = maps.Placement(frame.item, notation.anchor(number), frame.left)
        steps.lay(state, placement)
        state.tell("entered", frame.item, state.board.spaces[placement.anchor])
        state.push(frames.PICK_TILE, frame.seat)


class _Capital(steps.SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return [space for space in state.board.capitals if state.owner(space) == NONE]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        layout.found_capital(state, frame.seat, number)
        state.tell("settled", frame.seat, number)


STAGES: dict[int, Stage] = {
    frames.PICK_TILE: _Pick(do.TILE),
    frames.TURN_TILE: _Turn(do.TURN),
    frames.LAY_TILE: _Lay(do.LAY),
    frames.DEAL_CAPITAL: _Capital(do.CITY),
}
