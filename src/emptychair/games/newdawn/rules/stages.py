"""What many stages share."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.pieces import do
from emptychair.games.newdawn.pieces.parts import LUCK, NOTHING, SEAT, Frame, Stage

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState


def drop(state: "DawnState") -> i64:
    """Ends the top frame, for a `settle` that has nothing to ask."""
    state.pop()
    return NOTHING


def offer_bits(moves: Moves, verb: i64, numbers: i64) -> None:
    """Adds the verb with each member of a set."""
    number: i64 = 0
    while numbers >> number:
        if (numbers >> number) & 1:
            moves.add(verb + number)
        number += 1


class PickOne(Stage):
    """A choice among a few numbers. A frame with none to choose from is dropped."""

    def __init__(self, verb: i64, optional: bool) -> None:
        self.verb: i64 = verb
        self.optional = optional

    def options(self, state: "DawnState", frame: Frame) -> i64:
        """A bit for each number."""
        raise NotImplementedError

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return SEAT if self.options(state, frame) else drop(state)

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        offer_bits(moves, self.verb, self.options(state, frame))
        if self.optional:
            moves.add(do.DONE)


class PickSpace(Stage):
    """A choice among the spaces with no obstacle. A frame with none to choose from is dropped."""

    def __init__(self, verb: i64, optional: bool, needs: i64) -> None:
        self.verb: i64 = verb
        self.optional = optional
        self.needs: i64 = needs  # only a cell with one of these bits is worth asking about

    def is_possible(self, state: "DawnState", frame: Frame) -> bool:
        for space in range(state.board.size):
            if state.cells[space] & self.needs and not self.obstacle(state, frame, space):
                return True
        return False

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return SEAT if self.is_possible(state, frame) else drop(state)

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        cells = state.cells
        for space in range(state.board.size):
            if cells[space] & self.needs and not self.obstacle(state, frame, space):
                moves.add(self.verb + space)
        if self.optional:
            moves.add(do.DONE)


class Roll(Stage):
    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return LUCK

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        for face in range(1, i64(7)):
            moves.add(do.DIE + face)
