"""What a state keeps or shares to save time changes nothing."""

import random

import pytest

import emptychair
from emptychair.engine.core import OVER, Moves, legal_actions
from emptychair.engine.game import State, core_of
from emptychair.engine.generator import Generator


def judged(core):
    return core.quick_action(Generator(0), Moves()), core.progress_digest(), list(map(core.evaluate, range(core.seats)))


@pytest.mark.parametrize("options", [{"seats": 3}, {"automas": [3, 3], "map": "dealt", "deal": 3}])
def test_a_state_is_judged_as_a_fresh_one_and_no_copy_disturbs_it(options):
    game, luck = emptychair.load("floods", **options), random.Random(1)
    core = core_of(game.new_state())
    while core.to_move != OVER:
        position, found = State(game, core).position(), judged(core)
        assert found == judged(core_of(game.state_from(position)))
        following = core.clone()
        following.apply(luck.choice(legal_actions(core)) if luck.random() < 0.15 else found[0])
        assert State(game, core).position() == position
        core = following
