"""An author's game for learning programs. Where the author gives no sizes, some random games do."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from mypy_extensions import i64

from emptychair.authoring._core import AuthoredCore, RulesError
from emptychair.authoring._rules import Rules
from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.encoder import ACTION_BITS, Encoder
from emptychair.engine.tensor import Tensor
from emptychair.kit.encoding import Encoding

_STEPS_IN_A_TURN = 200
_LEAST_IDS = 64
_SPARE_NUMBERS = 8


def _numbers(core: AuthoredCore, seats: Sequence[int]) -> dict[str, list[float]]:
    found = {}
    for key, shape in core.ruleset.shapes.items():
        value = getattr(core.rules, key)
        found[key] = shape.numbers([value[seat] for seat in seats] if shape.per_seat else value)
    return found


def _write(out: Tensor, name: str, numbers: Sequence[float], room: int) -> None:
    """An author's numbers need not be whole."""
    out.part(name, room)
    for place, number in enumerate(numbers):
        if number:
            out.put_float(place, number)


class _AuthoredEncoder(Encoder):
    def __init__(self, names: Sequence[str], decisions: int, outcomes: int, room: dict[str, int]) -> None:
        super().__init__()
        self._ids_by_name = {name: id for id, name in enumerate(names)}
        self._decision_ids, self._outcome_ids, self._room = decisions, outcomes, room
        self._own_size: int | None = None

    def number(self, decisions: list[int], outcomes: list[int]) -> None:
        """An author's action is only a place among those that are legal now, so no table can give its id."""

    def _ids(self, core: AuthoredCore) -> Sequence[int]:
        names, by_chance = core.names(), core.to_move == CHANCE
        if self._ids_by_name and not by_chance:
            if core.ruleset.seats[core.to_move].automa:
                return [self._ids_by_name.get(names[0], self._decision_ids)]
            if unknown := [name for name in names if name not in self._ids_by_name]:
                raise RulesError(core.rules, f"all_actions lacks {unknown[0]!r}, which is legal now.")
            return [self._ids_by_name[name] for name in names]
        if len(names) > (self._outcome_ids if by_chance else self._decision_ids):
            method, advice = ("outcomes", "make it two steps") if by_chance else ("actions", "define all_actions")
            raise RulesError(core.rules, f"{method} gave {len(names)} names, more than there are ids; {advice}.")
        return range(len(names))

    def list_choices(self, core: Core, choices: Moves) -> None:
        choices.count = 0
        ids = () if core.to_move == OVER else self._ids(cast(AuthoredCore, core))
        for choice in sorted(id << ACTION_BITS | action for action, id in enumerate(ids)):
            choices.add(choice)

    def id_of_outcome(self, outcome: i64) -> i64:
        return outcome

    def key(self, core: Core) -> int:
        """From the position, since an author's own observation may leave things out."""
        position = json.dumps(cast(AuthoredCore, core).ruleset.write_position(cast(AuthoredCore, core)), sort_keys=True)
        return int.from_bytes(hashlib.blake2b(position.encode(), digest_size=8).digest())

    def describe(self, core: Core, out: Tensor) -> None:
        rules = cast(AuthoredCore, core).rules
        if (own := rules.observation(out.seat)) is not None:
            self._write_own(rules, own, out)
            return
        out.turn(core)
        out.number("at_turn_start", rules._at_turn_start)
        for key, numbers in _numbers(cast(AuthoredCore, core), [*map(out.seat_at, range(core.seats))]).items():
            if len(numbers) > self._room[key]:
                raise RulesError(rules, f"{key} has outgrown its room in the observation; define observation.")
            _write(out, key, numbers, self._room[key])

    def _write_own(self, rules: Rules, own: Sequence[float], out: Tensor) -> None:
        import numpy as np

        numbers = np.asarray(own, np.float32)
        if self._own_size is None:
            self._own_size = numbers.size
        if numbers.size != self._own_size:
            raise RulesError(rules, f"observation gave {numbers.size} numbers, and at first {self._own_size}.")
        _write(out, "observation", numbers.ravel().tolist(), numbers.size)
        if out.shapes is not None:
            out.shapes["observation"] = numbers.shape


class AuthoredEncoding(Encoding[AuthoredCore]):
    """Without `all_actions`, an id is a place in the list of legal actions, as an outcome's always is."""

    def set_up(self) -> Encoder:
        core = self.opening
        widest = {True: 0, False: 0}
        sizes: dict[str, set[int]] = defaultdict(set)
        for seen in core.ruleset.sample_steps():
            for key, numbers in _numbers(seen, range(core.seats)).items():
                sizes[key].add(len(numbers))
            if seen.to_move != OVER:
                widest[seen.to_move == CHANCE] = max(widest[seen.to_move == CHANCE], len(seen.names()))
        room = {
            key: 2 * max(found) - min(found) + _SPARE_NUMBERS * (not core.ruleset.shapes[key].is_fixed)
            for key, found in sizes.items()
        }
        self._names = list(core.rules.all_actions() or ())
        self.decisions = range(len(self._names) or max(_LEAST_IDS, 4 * widest[False]))
        if type(core.rules).outcomes is not Rules.outcomes:
            # Negative, for `label` to tell them from decisions.
            self.outcomes = range(-1, -1 - max(_LEAST_IDS, 4 * widest[True]), -1)
        self.most_steps = (core.round_cap + 1) * core.seats * _STEPS_IN_A_TURN
        return _AuthoredEncoder(self._names, len(self.decisions), len(self.outcomes), room)

    def label(self, action: int) -> str:
        return f"outcome #{~action}" if action < 0 else self._names[action] if self._names else f"action #{action}"
