"""The automa's rules by number, and the contest by which a rule picks among its options."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.games.floods.rules.actions import first_of, second_of, third_of
from emptychair.games.floods.rules.constants import NONE
from emptychair.games.floods.rules.state import FloodsState

# Movement.
SAIL: Final = 0
RESCUE: Final = 1
RAID: Final = 2
FLEE: Final = 3
CLAIM: Final = 4
STAFF: Final = 5
SETTLE: Final = 6
SPREAD: Final = 7
RELAY: Final = 8
# Building.
DEFEND: Final = 9
FOUND: Final = 10
EXPLORE: Final = 11
MUSTER: Final = 12
NURSE: Final = 13
SMELT: Final = 14
DIG: Final = 15
POLICE: Final = 16
RAISE_WONDER: Final = 17
RAISE_DOLMEN: Final = 18
OUTDO: Final = 19
HARBOUR: Final = 23
GARRISON: Final = 24
# What every level does.
LEFTOVER: Final = 20
BARTER: Final = 21
BREED: Final = 22

# What put an option behind the best.
FIRST_MEASURE: Final = 0
SECOND_MEASURE: Final = 1
LISTED_ORDER: Final = 2


@final
class Contest:
    """The options of one rule. The higher first measure wins, then the second, then the earlier place."""

    def __init__(self, state: FloodsState, rule: i64) -> None:
        self.state = state
        self.rule: i64 = rule
        self.action: i64 = NONE
        self.first: i64 = 0
        self.second: i64 = 0
        self.count: i64 = 0
        self.entries = vec[i64]()  # each option and its two measures, if somebody asked why

    def would_lead(self, action: i64, first: i64, second: i64) -> bool:
        margin = first - self.first if first != self.first else second - self.second
        return self.action == NONE or margin > 0 or (margin == 0 and place_of(action) < place_of(self.action))

    def enter(self, action: i64, first: i64, second: i64 = 0, count: i64 = 1) -> None:
        """`count` is how many pieces or units the option takes; with none it is no option."""
        if count <= 0:
            return
        if self.state.reasons is not None:
            self.entries = append(append(append(self.entries, action), first), second)
        if self.would_lead(action, first, second):
            self.action = action
            self.first = first
            self.second = second
            self.count = count

    def close(self) -> bool:
        """Gives the reasons for the result, and says whether the rule found anything."""
        if self.action == NONE:
            self.state.why.found_nothing(self.rule)
            return False
        self.state.why.chose(self.rule, self.action, self.count)
        for index in range(0, i64(len(self.entries)), 3):
            action, first, second = self.entries[index], self.entries[index + 1], self.entries[index + 2]
            if action != self.action:
                measure = (
                    FIRST_MEASURE if first < self.first else SECOND_MEASURE if second < self.second else LISTED_ORDER
                )
                self.state.why.outdone(action, measure)
        self.state.why.compared(self.rule)
        return True


def place_of(action: i64) -> i64:
    """The last tie-break: cell order, and for a move that of its start and then of its end (FLO-S1)."""
    return first_of(action) << 16 | second_of(action) << 8 | third_of(action)
