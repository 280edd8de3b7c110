import pytest

import emptychair
from emptychair.testing import check_game


@pytest.mark.parametrize("solo", [False, True])
def test_the_contract(solo):
    check_game(emptychair.load("lowtide", solo=solo))


def test_a_wave_takes_the_bucket():
    state = emptychair.load("lowtide").state_from({"pools": [0, 0, 1, 1, 1, 1], "bucket": 5})
    state.play("roll 1 2")
    assert (state.scores(), state.turn_owner) == ([0, 0], 1)
