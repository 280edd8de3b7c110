"""Gymnasium's spaces for a game. With no mask, an action space draws among the ids that are legal now."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces

from emptychair.engine.generator import MAX_SEED
from emptychair.kit.encoding import Array, Encoding


def observation_space(encoding: Encoding[Any], rows: tuple[int, ...] = ()) -> spaces.Box:
    """Its bounds are finite, as Gymnasium asks."""
    low, high = np.clip(encoding.bounds, np.finfo(np.float32).min, np.finfo(np.float32).max).tolist()
    return spaces.Box(low, high, rows + encoding.shape, encoding.observe(encoding.opening, 0).dtype.type)


class Actions(spaces.Discrete[np.int64]):
    def __init__(self, ids: int, legal: Callable[[], Array | None]) -> None:
        super().__init__(ids)
        self._legal = legal
        self.drawn: np.int64 | None = None
        """The very object that was last drawn with no mask."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None:
            legal = self._legal()
            self.drawn = super().sample(None if legal is None else legal.view(np.int8))
            return self.drawn
        is_bool = isinstance(mask, np.ndarray) and mask.dtype == bool
        return super().sample(mask.view(np.int8) if is_bool else mask, probability)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, such as a saved model holds, is Gymnasium's own space and needs no game."""
        return spaces.Discrete, (self.n,), vars(spaces.Discrete(self.n, seed=self._np_random))


class RowsOfActions(spaces.MultiDiscrete):
    def __init__(self, rows: int, ids: int, random_ids: Callable[[int], Array | None]) -> None:
        super().__init__(np.full(rows, ids))
        self._random_ids = random_ids

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """A mask may also be one array, with a row for each game."""
        if probability is None and isinstance(mask, np.ndarray):
            return (mask * (1 + self.np_random.random(mask.shape, np.float32))).argmax(axis=1)
        if probability is None and mask is None:
            drawn = self._random_ids(int(self.np_random.random() * MAX_SEED))
            if drawn is not None:
                return drawn
        return super().sample(mask, probability)

    def __reduce__(self) -> tuple[Any, ...]:
        plain = spaces.MultiDiscrete(self.nvec, seed=self._np_random)
        return spaces.MultiDiscrete, (self.nvec,), vars(plain)
