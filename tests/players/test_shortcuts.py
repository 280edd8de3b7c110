"""What is done for speed gives just what the plain way would."""

import json

import pytest

import emptychair
from emptychair.engine.core import OVER, Moves, legal_actions
from emptychair.engine.game import State, core_of
from emptychair.engine.generator import Generator
from emptychair.players.greedy import GreedyChooser, TurnEnds


@pytest.mark.parametrize("name", ["connect4", "imhotep", "tokaido"])
def test_a_random_action_is_a_pick_from_the_list(name):
    for seed in range(40 if name == "connect4" else 2):
        core, ours, plain = core_of(emptychair.load(name).new_state()), Generator(seed), Generator(seed)
        while core.to_move != OVER:
            actions = legal_actions(core)
            action = actions[plain.below(len(actions))]
            assert core.random_action(ours, Moves()) == action
            core.apply(action)


def successors(game, steps):
    """Each position one action away from a game between automas' policies, after the one that it came from."""
    core = core_of(game.new_state())
    for step in range(steps):
        if step % 5 == 0:
            for action in legal_actions(core):
                after = core.clone()
                after.apply(action)
                yield core, after
        core.apply(core.quick_action(Generator(0), Moves()))


def test_a_remembered_turn_is_worth_what_it_is_when_played_out():
    plain, remembering = GreedyChooser(), TurnEnds()
    for before, core in successors(emptychair.load("floods", seats=3), 200):
        worth = plain.evaluate(core, before.to_move, 0)
        remembering.begin(before)
        assert [remembering.worth(core.clone()) for _ in range(2)] == [worth, worth]


def test_positions_that_differ_have_different_digests():
    game, seen = emptychair.load("floods", seats=4), {}
    for before, core in successors(game, 300):
        if core.progress_digest():
            assert core.turn_digest() == before.turn_digest()
            position = json.dumps(State(game, core).position())
            assert seen.setdefault((core.turn_digest(), core.progress_digest()), position) == position
    assert len(seen) > 200
