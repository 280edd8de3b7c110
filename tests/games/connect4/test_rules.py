"""Connect Four against answers that are known from outside."""

import re
from collections import Counter

import pytest

import emptychair
from emptychair import OVER, IllegalAction, InputError
from emptychair.engine.core import Moves
from emptychair.engine.game import core_of
from tests.helpers import play

GAME = emptychair.load("connect4")
# Pairs of columns filled in opposite colours, two discs at a time, leave no four in any direction.
DRAWN_GAME = "121221211212" "343443433434" "565665655656" "777777"  # fmt: skip


def after(columns):
    state = GAME.new_state()
    play(state, *(f"drop {column}" for column in columns))
    return state


def test_move_sequence_counts_to_depth_eight():
    """Sequences that reach the same grid are carried forward together, with their number."""
    start, moves = core_of(GAME.new_state()), Moves()
    grids, ways, counts = {None: start}, Counter([None]), []
    for _ in range(8):
        reached, next_ways = {}, Counter()
        for key, core in grids.items():
            if core.to_move != OVER:
                core.list_moves(moves)
                for action in moves.as_list():
                    child = core.clone()
                    child.apply(action)
                    reached[child.filled, child.red] = child
                    next_ways[child.filled, child.red] += ways[key]
        grids, ways = reached, next_ways
        counts.append(ways.total())
    assert counts == [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]


def test_named_actions_give_the_same_counts():
    def sequences(state, depth):
        children = [(state.clone(), name) for name in state.actions()]
        for child, name in children:
            child.play(name)
        return len(children) if depth == 1 else sum(sequences(child, depth - 1) for child, _ in children)

    assert [sequences(GAME.new_state(), depth) for depth in (1, 2, 3, 4)] == [7, 49, 343, 2401]


@pytest.mark.parametrize(
    ("columns", "winner"),
    [
        pytest.param("1212121", 0, id="up"),
        pytest.param("4455667", 0, id="across"),
        pytest.param("1122443", 0, id="across, closed in the middle"),
        pytest.param("12233434474", 0, id="rising"),
        pytest.param("76655454414", 0, id="falling"),
        pytest.param("17271727", 1, id="yellow"),
    ],
)
def test_four_in_a_line_wins(columns, winner):
    state = after(columns)
    assert (state.to_move, state.actions(), state.winners()) == (OVER, [], [winner])
    assert state.scores() == [1 - winner, winner]
    assert GAME.state_from(state.position()).winners() == [winner]


def test_a_line_does_not_run_from_the_top_of_a_column_into_the_next():
    assert GAME.state_from({"columns": [[1, 1, 1, 0, 0, 0], [0, 1]]}).to_move == 0


def test_a_full_grid_is_a_draw():
    state = after(DRAWN_GAME)
    assert (state.to_move, state.winners(), state.scores(), state.capped) == (OVER, [], [0, 0], False)
    assert GAME.state_from(state.position()).to_move == OVER


def test_a_full_column_is_refused():
    state = after("444444")
    assert state.actions() == [f"drop {column}" for column in (1, 2, 3, 5, 6, 7)]
    with pytest.raises(IllegalAction, match="column is full"):
        state.play("drop 4")


def test_a_position_lists_each_column_from_the_bottom():
    assert after("441").position()["columns"] == [[0], [], [], [0, 1], [], [], []]
    state = GAME.state_from({"columns": [[0], [], [], [0, 1]]})
    assert (state.to_move, state.round) == (1, 2)
    assert GAME.state_from({}).position() == GAME.new_state().position()


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([[]] * 8, "columns has 8 values and may have at most 7"),
        ([[0, 1, 0, 1, 0, 1, 0]], "columns[0] has 7 values and may have at most 6"),
        ([[2]], "columns[0][0] is 2; it must be 0 or 1"),
        ([[1]], "seat 0 must have as many, or one more"),
        ([[0, 0]], "seat 0 must have as many, or one more"),
        ([[0, 0, 0, 0], [1, 1, 1], [1]], "four in a row for seat 0"),
    ],
)
def test_an_impossible_position_is_refused(columns, message):
    with pytest.raises(InputError, match=re.escape(message)):
        GAME.state_from({"columns": columns})


@pytest.mark.parametrize("player", ["search:3000", "uct:10000"])
@pytest.mark.parametrize(
    ("columns", "best"),
    [
        pytest.param("121212", "1", id="wins at once rather than block"),
        pytest.param("12121", "1", id="blocks three in a column"),
        pytest.param("3344", "25", id="makes an open three"),
        pytest.param("334", "25", id="forestalls an open three"),
    ],
)
def test_search_finds_a_forced_win_and_blocks_a_forced_loss(player, columns, best):
    assert emptychair.player(player, seed=1).choose(after(columns)) in [f"drop {column}" for column in best]
