"""A stage is the rules of one kind of frame. core/stages.py says which serves which."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.state import DawnState

# What a stage waits for.
NOTHING: Final = 0
SEAT: Final = 1
LUCK: Final = 2


class Stage:
    """The rules of one kind of frame, while it is the top one."""

    def __init__(self, verb: i64 = NONE, other_verb: i64 = NONE) -> None:
        """The verbs that it plays, beside `done`."""
        self.verb: i64 = verb
        self.other_verb: i64 = other_verb

    def settle(self, state: DawnState, frame: Frame) -> i64:
        """What the frame waits for. Before saying NOTHING, it does what needs no choice and changes the stack."""
        return SEAT

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        """Adds the legal actions or outcomes."""

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        """Plays an action with one of its verbs."""
        raise NotImplementedError

    def decline(self, state: DawnState, frame: Frame) -> None:
        """Plays `done`."""
        state.pop()

    def weight(self, state: DawnState, number: i64) -> i64:
        return 1

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        """The bits of cell.py that keep a space from being chosen, or 0 if it can be."""
        return cell.NOT_ASKED


def drop(state: DawnState) -> i64:
    """Ends the top frame, for a `settle` that has nothing to ask."""
    state.pop()
    return NOTHING


def offer_bits(moves: Moves, verb: i64, numbers: i64) -> None:
    """Adds the verb with each member of a set."""
    number: i64 = 0
    while numbers >> number:
        if holds(numbers, number):
            moves.add(verb + number)
        number += 1


class PickOne(Stage):
    """A choice among a few numbers. A frame with none to choose from is dropped."""

    def __init__(self, verb: i64, optional: bool) -> None:
        super().__init__(verb)
        self.optional = optional

    def options(self, state: DawnState, frame: Frame) -> i64:
        """A bit for each number."""
        raise NotImplementedError

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return SEAT if self.options(state, frame) else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        offer_bits(moves, self.verb, self.options(state, frame))
        if self.optional:
            moves.add(actions.DONE)


class PickSpace(Stage):
    """A choice among the spaces with no obstacle. A frame with none to choose from is dropped."""

    def __init__(self, verb: i64, optional: bool, needs: i64) -> None:
        super().__init__(verb)
        self.optional = optional
        self.needs: i64 = needs  # only a cell with one of these bits is worth asking about

    def is_possible(self, state: DawnState, frame: Frame) -> bool:
        for space in range(state.board.size):
            if state.cells[space] & self.needs and not self.obstacle(state, frame, space):
                return True
        return False

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return SEAT if self.is_possible(state, frame) else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        cells = state.cells
        for space in range(state.board.size):
            if cells[space] & self.needs and not self.obstacle(state, frame, space):
                moves.add(self.verb + space)
        if self.optional:
            moves.add(actions.DONE)


class Roll(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        return LUCK

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        for face in range(1, i64(7)):
            moves.add(actions.DIE + face)
