"""An author's game for learning programs. Where the author gives no sizes, some random games do."""

from collections import defaultdict

from emptychair.authoring._core import AuthoredCore, RulesError
from emptychair.authoring._rules import Rules
from emptychair.engine.core import CHANCE, OVER
from emptychair.kit.encoding import Encoding, Parts, Viewpoint

_STEPS_IN_A_TURN = 200
_LEAST_IDS = 64
_SPARE_NUMBERS = 8


def _numbers(core: AuthoredCore, view: Viewpoint) -> dict[str, list[float]]:
    found = {}
    for key, shape in core.ruleset.shapes.items():
        value = getattr(core.rules, key)
        found[key] = shape.numbers([value[seat] for seat in view.seats] if shape.per_seat else value)
    return found


class AuthoredEncoding(Encoding[AuthoredCore]):
    """Without `all_actions`, an id is a place in the list of legal actions, as an outcome's always is."""

    def set_up(self) -> None:
        core, view = self.opening, Viewpoint(0, self.opening.seats)
        widest = {True: 0, False: 0}
        sizes: dict[str, set[int]] = defaultdict(set)
        for seen in core.ruleset.sample_steps():
            for key, numbers in _numbers(seen, view).items():
                sizes[key].add(len(numbers))
            if seen.to_move != OVER:
                widest[seen.to_move == CHANCE] = max(widest[seen.to_move == CHANCE], len(seen.names()))
        self._room = {
            key: 2 * max(found) - min(found) + _SPARE_NUMBERS * (not core.ruleset.shapes[key].is_fixed)
            for key, found in sizes.items()
        }
        self._names = list(core.rules.all_actions() or ())
        self._ids_by_name = {name: id for id, name in enumerate(self._names)}
        self.decisions = range(len(self._names) or max(_LEAST_IDS, 4 * widest[False]))
        if type(core.rules).outcomes is not Rules.outcomes:
            # Negative, for `label` to tell them from decisions.
            self.outcomes = range(-1, -1 - max(_LEAST_IDS, 4 * widest[True]), -1)
        self.most_steps = (core.round_cap + 1) * core.seats * _STEPS_IN_A_TURN

    def label(self, action: int) -> str:
        return f"outcome #{~action}" if action < 0 else self._names[action] if self._names else f"action #{action}"

    def numbered(self, core: AuthoredCore) -> dict[int, int]:
        names, by_chance = core.names(), core.to_move == CHANCE
        if self._names and not by_chance:
            if unknown := [name for name in names if name not in self._ids_by_name]:
                raise RulesError(core.rules, f"all_actions lacks {unknown[0]!r}, which is legal now.")
            return {self._ids_by_name[name]: action for action, name in enumerate(names)}
        if len(names) > len(self.outcomes if by_chance else self.decisions):
            method, advice = ("outcomes", "make it two steps") if by_chance else ("actions", "define all_actions")
            raise RulesError(core.rules, f"{method} gave {len(names)} names, more than there are ids; {advice}.")
        return {action: action for action in range(len(names))}

    def describe(self, core: AuthoredCore, seat: int) -> Parts:
        if (own := core.rules.observation(seat)) is not None:
            return {"observation": own}
        view = Viewpoint(seat, core.seats)
        parts = view.turn(core) | {"at_turn_start": [core.rules._at_turn_start]}
        for key, numbers in _numbers(core, view).items():
            if len(numbers) > self._room[key]:
                raise RulesError(core.rules, f"{key} has outgrown its room in the observation; define observation.")
            parts[key] = numbers + [0] * (self._room[key] - len(numbers))
        return parts
