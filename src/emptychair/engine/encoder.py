"""The compiled half of a game's encoding: the ids of its legal actions, and its observations."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.tensor import HASH_ONLY, Tensor

# A listed choice holds an action in so many bits, and its id above them, so that choices sort by id.
ACTION_BITS: Final = 38
ACTION_MASK: Final = (1 << ACTION_BITS) - 1
MAX_IDS: Final = 1 << 24
NO_ACTION: Final = -1

# Odd, and long enough to leave a run of neighbouring actions behind.
_STRIDE: Final = 7919


def action_with(choices: Moves, id: i64) -> i64:
    """The action that has this id, or `NO_ACTION`. It reads on to the end, since a branch would be mispredicted."""
    listed, found = choices.actions, i64(NO_ACTION)
    for index in range(choices.count):
        choice = listed[index]
        found = choice & ACTION_MASK if choice >> ACTION_BITS == id else found
    return found


def ids_in(choices: Moves) -> list[int]:
    return [choices.actions[index] >> ACTION_BITS for index in range(choices.count)]


def by_id(choices: Moves) -> dict[int, int]:
    return {choice >> ACTION_BITS: choice & ACTION_MASK for choice in choices.as_list()}


def _slot(table: vec[i64], action: i64) -> i64:
    """Where an action's choice is in a hash table, or would go. A dict would box every number."""
    last = len(table) - 1
    slot = (action if action <= last else action + (action >> 8) * 40503 + (action >> 16) * 30011) & last
    while table[slot] >= 0 and table[slot] & ACTION_MASK != action:
        slot = (slot + _STRIDE) & last
    return slot


def _choice(table: vec[i64], action: i64) -> i64:
    """A small action is usually in the slot of its own number."""
    choice = table[action & (len(table) - 1)]
    return choice if choice & ACTION_MASK == action else _far_choice(table, action)


def _far_choice(table: vec[i64], action: i64) -> i64:
    choice = table[_slot(table, action)]
    if choice < 0:
        raise LookupError(f"The game's encoding has no id for its action {action}.")
    return choice


def _table(actions: list[int]) -> vec[i64]:
    table = vec[i64]([NO_ACTION] * (8 << len(actions).bit_length()))
    for id, action in enumerate(actions):
        table[_slot(table, action)] = id << ACTION_BITS | action
    return table


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder:
    """Each game has a subclass. All the states of a game share one."""

    def __init__(self) -> None:
        self.decisions = _table([])
        self.outcomes = _table([])

    def describe(self, core: Core, out: Tensor) -> None:
        """Writes the whole position as `out.seat` sees it, in parts whose shapes never change."""
        raise NotImplementedError

    def number(self, decisions: list[int], outcomes: list[int]) -> None:
        """Gives each action, and each outcome, its place in the list as its id."""
        self.decisions = _table(decisions)
        self.outcomes = _table(outcomes)

    def list_choices(self, core: Core, choices: Moves) -> None:
        """The legal actions or possible outcomes, each with its id, ascending. There are none when over."""
        choices.count = 0
        if core.to_move == OVER:
            return
        core.legal(choices)
        table, listed = self.outcomes if core.to_move == CHANCE else self.decisions, choices.actions
        highest: i64 = -1
        for index in range(choices.count):
            choice = _choice(table, listed[index])
            # An insertion sort, since the rules list them nearly in order.
            place = index
            if choice > highest:
                highest = choice
            else:
                while place > 0 and listed[place - 1] > choice:
                    listed[place] = listed[place - 1]
                    place -= 1
            listed[place] = choice

    def id_of_outcome(self, outcome: i64) -> i64:
        return _choice(self.outcomes, outcome) >> ACTION_BITS

    def observe(self, core: Core, seat: i64, size: i64, width: i64) -> Tensor:
        out = Tensor(size, width)
        out.begin(0, seat, core.seats)
        self.describe(core, out)
        return out

    def shapes(self, core: Core) -> dict[str, tuple[int, ...]]:
        """Those of an observation's parts, in order."""
        shapes: dict[str, tuple[int, ...]] = {}
        out = Tensor(0, HASH_ONLY)
        out.shapes = shapes
        out.begin(0, 0, core.seats)
        self.describe(core, out)
        return shapes

    def key(self, core: Core) -> int:
        """A hash of seat 0's observation, which holds the whole position and nothing else."""
        return self.observe(core, 0, 0, HASH_ONLY).hash
