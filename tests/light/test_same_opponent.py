"""Light mode, answered truthfully, is the full game's opponent. `python -m benchmarks.light` plays 1,000 tables."""

from collections import Counter

import pytest

from tests.light.twins import TWINS, table_number

TABLES = 100


@pytest.mark.parametrize(
    ("game", "rare_steps"),
    [
        ("imhotep", {"gain", "no", "yes", "pick", "done", "first"}),
        ("tokaido", {"wave", "repeat", "end", "end earlier", "coins"}),
    ],
)
def test_the_same_moves_scores_and_winners(game, rare_steps):
    steps = {step for number in range(TABLES) for step in table_number(game, number).steps}
    assert rare_steps <= steps | {step.partition(" ")[0] for step in steps}


@pytest.mark.parametrize(("game", "target"), [("imhotep", 2), ("tokaido", 4)])
def test_a_round_takes_few_taps(game, target):
    played = [TWINS[game](seed, "greedy").play() for seed in range(20)]
    taps = sum((twins.taps for twins in played), Counter())
    assert 1 < (taps.total() - taps["rolls"]) / sum(twins.full.round for twins in played) <= target


def test_a_false_answer_would_be_noticed():
    class Careless(TWINS["imhotep"]):
        def worth(self, subject, option):
            return [-value for value in super().worth(subject, option)]

    with pytest.raises(AssertionError, match="after"):
        Careless(1, "greedy").play()
