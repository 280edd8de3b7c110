"""The public face of a game for a user's own search: integer actions, which are checked (docs/fast.md)."""

import functools
from typing import Any, Final, final

from mypy_extensions import i64, u64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.encoder import ACTION_MASK, MAX_IDS, NO_ACTION, Encoder, action_with, by_id, ids_in
from emptychair.engine.game import Game, State, core_of
from emptychair.engine.generator import Generator, scramble
from emptychair.inputs.errors import IllegalAction, InputError
from emptychair.kit.encoding import Array, Encoding, read_id
from emptychair.kit.manifest import manifest_of
from emptychair.players.evaluator import Evaluator, share_of
from emptychair.players.tuning import tuning_for

_UNLISTED: Final = Moves()


@final
class _Shared:
    """What all the copies of one game have in common."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.encoding: Encoding[Any] = manifest_of(game).encoding()
        self.encoder: Encoder = self.encoding.encoder
        tuning = tuning_for(self.encoding.opening)
        self.evaluator = Evaluator(tuning.network, tuning.finishes_turns, 0, 1)


_shared_by: Final = functools.lru_cache(maxsize=16)(_Shared)


def _number(given: object) -> i64:
    if isinstance(given, int) and not isinstance(given, bool) and 0 <= given < MAX_IDS:
        return given
    return read_id(given)


@final
class Fast:
    """One game in progress, with the adapters' ids for actions. `State.fast` makes one."""

    def __init__(self, shared: _Shared, core: Core, seed: u64) -> None:
        self._shared: Final = shared
        self._core: Final = core
        self._generator: Final = Generator(0)
        self._generator.bits = seed
        self._clones: u64 = 0
        # The legal choices are listed when they are first needed. A clone borrows the list, which then stays as it is.
        self._choices = _UNLISTED
        self._is_listed = False
        self._is_lent = True

    def _scratch(self) -> Moves:
        self._is_listed = False
        if self._is_lent:
            self._choices, self._is_lent = Moves(), False
        return self._choices

    def _legal(self) -> Moves:
        if not self._is_listed:
            self._shared.encoder.list_choices(self._core, self._scratch())
            self._is_listed = True
        return self._choices

    @property
    def to_move(self) -> int:
        """A seat from 0, `CHANCE` or `OVER`."""
        return self._core.to_move

    def legal_actions(self) -> list[int]:
        """The ids of the legal actions, or of a chance step's outcomes, ascending. Empty only when over."""
        return ids_in(self._legal())

    def apply(self, id: object) -> None:
        """Plays one step. An illegal id raises `IllegalAction`, and changes nothing."""
        number = _number(id)
        action = action_with(self._legal(), number)
        if action == NO_ACTION:
            raise self._shared.encoding.refusal(self._core, by_id(self._legal()), id)
        self._is_listed = False
        self._core.apply(action)

    def weights(self) -> list[int]:
        """At a chance step, a positive integer for each id in `legal_actions()`; otherwise empty."""
        if self._core.to_move != CHANCE:
            return []
        choices = self._legal()
        return [self._core.weight(choices.actions[index] & ACTION_MASK) for index in range(choices.count)]

    def draw(self) -> int:
        """Plays one outcome of a chance step, by the weights, and returns its id."""
        if self._core.to_move != CHANCE:
            why = "the game is over" if self._core.to_move == OVER else f"seat {self._core.to_move} is to move"
            raise IllegalAction(f"There is nothing to draw: {why}.")
        outcome = self._core.sample(self._generator, self._scratch())
        self._core.apply(outcome)
        return self._shared.encoder.id_of_outcome(outcome)

    def clone(self) -> "Fast":
        """An independent copy. Each has luck of its own, and making one does not change what this one draws."""
        self._clones += 1
        twin = Fast(self._shared, self._core.clone(), scramble(self._generator.bits ^ scramble(self._clones)))
        if self._is_listed:
            twin._choices, twin._is_listed, self._is_lent = self._choices, True, True
        return twin

    def scores(self) -> list[int]:
        """Each seat's score if the game ended now."""
        return [self._core.score(seat) for seat in range(self._core.seats)]

    def winners(self) -> list[int]:
        """The winning seats, ascending; empty until the game is over."""
        return [seat for seat in range(self._core.seats) if self._core.is_winner(seat)]

    def observe(self, seat: object) -> Array:
        """The adapters' observation, in a new array."""
        number = _number(seat)
        if not 0 <= number < self._core.seats:
            raise InputError(f"There is no seat {seat!r}; the seats run from 0 to {self._core.seats - 1}.")
        return self._shared.encoding.observe(self._core, number)

    def key(self) -> int:
        """A hash from 0 to 2**64 - 1, equal for equal positions of a game."""
        return self._shared.encoder.key(self._core)

    def evaluate(self) -> list[float]:
        """Each seat's chance of winning by the fitted evaluator, or its share of the win once the game is over."""
        core, evaluator = self._core, self._shared.evaluator
        if core.to_move == OVER:
            return [share_of(core, seat) for seat in range(core.seats)]
        plays_on = evaluator.finishes_turns or core.has_long_turns()
        chances = evaluator.chances(core.clone() if plays_on else core, 0)
        return [chances[seat] for seat in range(core.seats)]

    def action_name(self, id: object) -> str:
        """The name by which `State.play` knows an id."""
        return self._shared.encoding.action_name(self._core, by_id(self._legal()), id, self._core.to_move == CHANCE)

    def state(self) -> State:
        """A copy as a `State`."""
        return State(self._shared.game, self._core.clone())

    def __copy__(self) -> "Fast":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Fast":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.state(), self._generator.bits, self._clones)

    def __repr__(self) -> str:
        return repr(self.state()).replace("State", "Fast", 1)


def fast_copy(game: Game, core: Core, seed: int) -> Fast:
    return Fast(_shared_by(game), core.clone(), u64(seed))


def _restored(state: State, bits: u64, clones: u64) -> Fast:
    fast = Fast(_shared_by(state.game), core_of(state), bits)
    fast._clones = clones
    return fast
