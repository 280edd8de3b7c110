import pytest

import emptychair
from emptychair.lab.batch import Row, plan_batch
from emptychair.lab.statistics import Totals, interval


@pytest.mark.parametrize(("wins", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_wilsons_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)


def test_a_shared_win_counts_as_a_share():
    totals = Totals(plan_batch(emptychair.load("connect4"), ["random", "greedy"], 2, seed=0))
    totals.add([Row(0, 0, 9, 5, False, [0, 1], [3, 3], [0, 1]), Row(1, 0, 9, 5, False, [1, 0], [5, 1], [0])])
    players = totals.summary(seconds=1)["players"]
    assert [(player["win_rate"], player["mean_score"]) for player in players] == [(0.25, 2), (0.75, 4)]
