"""A game as fixed ranges of numbers, for learning programs."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeAlias

import numpy as np
from numpy.typing import NDArray

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.ruleset import GameCore, Ruleset

# A number, an array, or nested lists of numbers. NumPy's own alias does not take mypyc's integers.
Numbers: TypeAlias = Any
Parts: TypeAlias = dict[str, Numbers]
Array: TypeAlias = NDArray[Any]


def one_hot(index: int, size: int) -> list[int]:
    """All zeros for a negative index, which stands for none."""
    flags = [0] * size
    if index >= 0:
        flags[index] = 1
    return flags


def one_hots(indexes: Numbers, size: int) -> Array:
    """As `one_hot`, along a new last axis."""
    return np.equal.outer(indexes, np.arange(size))


def bit_flags(sets: Numbers, size: int) -> Array:
    """The lowest bits of a set, or of each of several, along a new last axis."""
    flags: Array = np.right_shift.outer(np.asarray(sets, np.int64), np.arange(size)) & 1
    return flags


class Viewpoint:
    """The seats as one of them sees the table: itself first, then the others in seat order."""

    def __init__(self, seat: int, seats: int) -> None:
        self.seats = [(seat + step) % seats for step in range(seats)]

    def flags(self, seat: int) -> list[int]:
        """A flag for each seat. None is set for a number that is not a seat."""
        return [int(seat == each) for each in self.seats]

    def turn(self, core: Core) -> Parts:
        """What every game's state has."""
        return {
            "observer": one_hot(self.seats[0], len(self.seats)),
            "to_move": [*self.flags(core.to_move), core.to_move == CHANCE, core.to_move == OVER],
            "turn_owner": self.flags(core.turn_owner()),
            "round": [core.round],
        }


class Encoding(ABC, Generic[GameCore]):
    """Ids for a game's actions, and its states as arrays. Both depend on its options and components alone."""

    dtype: ClassVar[type[np.generic]] = np.float32
    bounds: ClassVar[tuple[float, float]] = (-np.inf, np.inf)

    decisions: Sequence[int]
    """Every action that a seat could ever play. Its place here is its id."""
    outcomes: Sequence[int] = ()
    """Likewise for chance, whose ids also start from 0."""
    most_steps: int
    """A limit that no game played in earnest comes near. The adapters stop a game there."""

    def __init__(self, ruleset: Ruleset[GameCore]) -> None:
        self.ruleset = ruleset
        self.opening = ruleset.new_core()
        self.set_up()

    def set_up(self) -> None:
        """Settles whatever depends on the options and components."""

    @abstractmethod
    def describe(self, core: GameCore, seat: int) -> Parts:
        """The whole state as the seat sees it, in named arrays whose shapes never change."""

    def label(self, action: int) -> str:
        """An action's name where it is not legal. A game overrides this if its names depend on the state."""
        return self.ruleset.action_name(self.opening, action)

    @functools.cached_property
    def _ids(self) -> tuple[dict[int, int], ...]:
        return tuple({action: id for id, action in enumerate(actions)} for actions in (self.decisions, self.outcomes))

    def numbered(self, core: GameCore) -> dict[int, int]:
        """The legal actions or possible outcomes, by id. Not called when over."""
        moves = Moves()
        core.legal(moves)
        ids = self._ids[core.to_move == CHANCE]
        return {ids[action]: action for action in moves.as_list()}

    @functools.cached_property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        return {name: np.shape(part) for name, part in self.describe(self.opening, 0).items()}

    def observe(self, core: GameCore, seat: int) -> Array:
        """The parts one after another in a new array. A game with one part may keep its shape."""
        return np.concatenate([np.asarray(part, self.dtype).ravel() for part in self.describe(core, seat).values()])

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation, as views of it."""
        ends = np.cumsum([np.prod(shape, dtype=int) for shape in self.shapes.values()])
        pieces = np.split(observation.reshape(-1), ends[:-1])
        return {name: piece.reshape(shape) for (name, shape), piece in zip(self.shapes.items(), pieces, strict=True)}
