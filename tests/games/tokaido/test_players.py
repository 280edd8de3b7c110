"""The evaluator, as the computer players use it."""

import pytest

import emptychair
from tests.games.tokaido.tables import duo
from tests.helpers import play


@pytest.mark.parametrize("name", ["greedy", "search:10000"])
def test_a_player_takes_the_die_that_makes_a_rich_sale(name):
    state = duo({"pilgrim": 2, "merchant": "M4", "wares": {"kimono": 5}}, spring=0)
    player = emptychair.player(name)
    for expected in ("take merchant", "move C0", "sell 5"):
        assert player.choose(state) == expected
        state.play(expected)


@pytest.mark.parametrize("name", ["greedy", "search:300"])
def test_a_player_who_is_ahead_gives_the_last_painting(name):
    state = duo({"given": 9, "face_up": ["waterfall"]}, {"temple": 6, "garden": 5})
    play(state, "take artist", "move NE")
    assert emptychair.player(name).choose(state) == "give"


def test_greedy_beats_random():
    wins = 0
    for seed in range(10):
        state = emptychair.load("tokaido").new_state()
        greedy, other = emptychair.player("greedy", seed), emptychair.player("random", seed)
        while state.to_move != emptychair.OVER:
            state.play((greedy if state.to_move == seed % 2 else other).choose(state))
        wins += state.winners() == [seed % 2]
    assert wins >= 9
