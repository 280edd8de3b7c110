"""A game as fixed ranges of numbers, for learning programs. NumPy is imported when an array is first asked for."""

import functools
import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from emptychair.engine.core import Moves
from emptychair.engine.encoder import MAX_IDS, Encoder, by_id
from emptychair.engine.ruleset import GameCore, Ruleset
from emptychair.engine.tensor import FLOAT32, Tensor
from emptychair.inputs.errors import IllegalAction, InputError, one_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array: TypeAlias = NDArray[Any]
else:
    Array = Any


# Fewer numbers than this are copied sooner than they are lent.
_WORTH_LENDING = 8192


class _Loan:
    """Lends NumPy the memory of a `vec`, whose own buffer can only be read, and keeps it alive meanwhile."""

    def __init__(self, viewed: Array) -> None:
        self._viewed = viewed
        described = viewed.__array_interface__
        self.__array_interface__ = described | {"data": (described["data"][0], False)}


def array_of(numbers: Any, dtype: str, shape: tuple[int, ...]) -> Array:
    """A `vec` that compiled code has done with, as an array that its new owner may change."""
    import numpy as np

    if len(numbers) < _WORTH_LENDING:
        return np.ndarray(shape, dtype, bytearray(numbers))
    return np.asarray(_Loan(np.ndarray(shape, dtype, numbers)))


def read_id(given: Any) -> int:
    """An integer of any kind, or an array that holds just one. Whatever can be no id gives -1."""
    if getattr(given, "shape", ()) and math.prod(given.shape) == 1:
        given = given.item()
    try:
        id = -1 if isinstance(given, bool) else operator.index(given)
    except TypeError:
        return -1
    return id if 0 <= id < MAX_IDS else -1


class Encoding(ABC, Generic[GameCore]):
    """Ids for a game's actions, and its states as arrays. Both depend on its options and components alone."""

    width: int = FLOAT32
    bounds: tuple[float, float] = (-math.inf, math.inf)
    is_flat: bool = True
    """If not, the game has one part, and its array keeps that part's shape."""

    decisions: Sequence[int]
    """Every action that an agent could ever play. Its place here is its id."""
    automa_decisions: Sequence[int] = ()
    """Those that only an automa plays. Their ids follow the others', and the adapters never show them."""
    outcomes: Sequence[int] = ()
    """Likewise for chance, whose ids also start from 0."""
    most_steps: int
    """A limit that no game played in earnest comes near. The adapters stop a game there."""

    def __init__(self, ruleset: Ruleset[GameCore]) -> None:
        self.ruleset = ruleset
        self.opening = ruleset.new_core()
        self.encoder = self.set_up()
        self.encoder.number([*self.decisions, *self.automa_decisions], list(self.outcomes))

    @abstractmethod
    def set_up(self) -> Encoder:
        """Settles whatever depends on the options and components, and makes the compiled half."""

    def label(self, action: int) -> str:
        """An action's name where it is not legal. A game overrides this if its names depend on the state."""
        return self.ruleset.action_name(self.opening, action)

    def numbered(self, core: GameCore) -> dict[int, int]:
        """The legal actions or possible outcomes by id, ascending. There are none when over."""
        choices = Moves()
        self.encoder.list_choices(core, choices)
        return by_id(choices)

    def action_name(self, core: GameCore, legal: dict[int, int], given: object, of_chance: bool = False) -> str:
        """The name of an id, which need not be among the `legal` ones."""
        id = read_id(given)
        if id in legal:
            return self.ruleset.action_name(core, legal[id])
        known = self.outcomes if of_chance else self.decisions
        if id not in range(len(known)):
            raise InputError(f"There is no action {given!r}; the ids run from 0 to {len(known) - 1}.")
        return self.label(known[id])

    def refusal(self, core: GameCore, legal: dict[int, int], given: object) -> IllegalAction:
        given = given.item() if getattr(given, "shape", None) == () and hasattr(given, "item") else given
        if not legal:
            return IllegalAction(f"Action {given!r} cannot be played: the game is over.")
        allowed = [f"{id} ({self.ruleset.action_name(core, action)})" for id, action in legal.items()]
        return IllegalAction(f"Action {given!r} cannot be played now. It must be {one_of(allowed)}.")

    @functools.cached_property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        return self.encoder.shapes(self.opening)

    @functools.cached_property
    def size(self) -> int:
        """The numbers in an observation."""
        return sum(map(math.prod, self.shapes.values()))

    @functools.cached_property
    def shape(self) -> tuple[int, ...]:
        return (self.size,) if self.is_flat else next(iter(self.shapes.values()))

    def view(self, tensor: Tensor, rows: tuple[int, ...] = ()) -> Array:
        """What has been written: one observation, or so many rows of them."""
        return array_of(tensor.buffer(), "f" if self.width == FLOAT32 else "b", rows + self.shape)

    def observe(self, core: GameCore, seat: int) -> Array:
        """The parts one after another, in a new array."""
        return self.view(self.encoder.observe(core, seat, self.size, self.width))

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation, as views of it."""
        flat, parts, end = observation.reshape(-1), {}, 0
        if flat.size != self.size:
            raise InputError(f"One observation has {self.size} numbers, and this array has {flat.size}.")
        for name, shape in self.shapes.items():
            start, end = end, end + math.prod(shape)
            parts[name] = flat[start:end].reshape(shape)
        return parts
