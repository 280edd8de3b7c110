"""A design gives its reasons from the little that light mode knows."""

import pytest

import emptychair
from tests.helpers import walk
from tests.workshop.samples import sample_file


@pytest.mark.parametrize(("name", "rare"), [("tokaido", "Wave tile”"), ("imhotep", "“Unload")])
def test_a_design_explains_every_choice(name, rare):
    game = emptychair.load(name, data=sample_file(name), light=True)
    states = (state for seed in range(12) for state, _ in walk(game.new_state(), seed))
    said = [reason.text for state in states if state.to_move in game.automa_seats for reason in state.explain()]
    assert any(text.startswith("So it chooses") and rare in text for text in said)
