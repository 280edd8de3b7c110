"""Letter case, stray spaces and numbers in quotes make no difference to any reader."""

import pytest

import emptychair
from emptychair.matches.files import open_document
from tests.fuzzing import samples
from tests.fuzzing.harm import fuzzed, retyped
from tests.fuzzing.samples import MODES, WITH_DATA, pick


@pytest.mark.parametrize("mode", MODES)
@fuzzed(0.5)
def test_a_retyped_position(mode, dice):
    sample = pick(mode, dice)
    position = dice.choice(samples.moments(sample))[0].position()
    assert emptychair.load_position(retyped(dice, position)).position() == position


@pytest.mark.parametrize("mode", MODES)
@fuzzed(0.15)
def test_a_retyped_save(mode, dice):
    sample = pick(mode, dice)
    save = dice.choice(samples.saves(sample))
    match = open_document(retyped(dice, save))
    assert (match.state.position(), match.notice) == (save["position"], "")


@pytest.mark.parametrize("mode", WITH_DATA)
@fuzzed(0.1)
def test_retyped_components(mode, dice):
    sample = pick(mode, dice)
    game = samples.game(sample)
    corrected = emptychair.load(game.name, data=retyped(dice, samples.components(sample)), **game.options)
    assert corrected.new_state().playouts(3, seed=1) == game.new_state().playouts(3, seed=1)
