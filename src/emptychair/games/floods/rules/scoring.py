"""Legacy points (FLO-60, FLO-A26 to FLO-A35)."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.constants import BOATS, DOLMEN, MINE, MONUMENT, NONE, WARRIORS, WONDER
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import leader, own, tally

# The majorities. The basic game has only the first.
MOST_TREES: Final = 0
MOST_BOATS: Final = 1
MOST_WARRIORS: Final = 2
MOST_MINES: Final = 3


def majorities(setup: Setup) -> i64:
    return MOST_MINES + 1 if setup.advanced else MOST_TREES + 1


def standing(state: FloodsState, majority: i64) -> i64:
    """A tally of what counts towards a majority (FLO-A35)."""
    if majority == MOST_BOATS:
        return state.on_board(BOATS)
    if majority == MOST_WARRIORS:
        return state.on_board(WARRIORS)
    counts: i64 = 0
    workers, warriors = state.workers, state.warriors
    for cell in state.setup.lands:
        if workers[cell] | warriors[cell]:
            count = state.trees[cell] if majority == MOST_TREES else i64(state.has(cell, MINE))
            seat = land.controller(state, cell) if count else i64(NONE)
            if seat != NONE:
                counts += tally(seat, count)
    return counts


def bonus(state: FloodsState, majority: i64, seat: i64) -> i64:
    """A tie for first place gives nothing (FLO-A33)."""
    return state.setup.majority_points if leader(standing(state, majority)) == seat else 0


def relic_points(state: FloodsState, thing: i64, seat: i64) -> i64:
    """What was built scores whether or not it still stands."""
    return own(state.built[thing], seat) * state.setup.points[thing]


def built_points(state: FloodsState, seat: i64) -> i64:
    return relic_points(state, MONUMENT, seat) + relic_points(state, DOLMEN, seat) + relic_points(state, WONDER, seat)


def legacy(state: FloodsState, seat: i64) -> i64:
    points = built_points(state, seat)
    for majority in range(majorities(state.setup)):
        points += bonus(state, majority, seat)
    return points


def has_won(state: FloodsState, seat: i64) -> bool:
    """The highest score wins, then the most trees; seats that are still tied share the win (FLO-61)."""
    points = legacy(state, seat)
    for other in range(state.seats):
        if other != seat:
            margin = points - legacy(state, other)
            if margin == 0:
                trees = standing(state, MOST_TREES)
                margin = own(trees, seat) - own(trees, other)
            if margin < 0:
                return False
    return True
