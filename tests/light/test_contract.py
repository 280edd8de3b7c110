"""A light game keeps every promise of the contract that does not need a computer player."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import emptychair
from emptychair.testing import check_game
from tests.contract.test_damaged_input import SEEDED, damage, show_and_finish
from tests.light.twins import SETTINGS, TWINS

GAMES = list(TWINS)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setting", [0, 2])
def test_the_contract(game, setting):
    check_game(emptychair.load(game, light=True, **SETTINGS[game][setting]))


@pytest.fixture(scope="module", params=GAMES)
def positions(request):
    twins = TWINS[request.param](3).play()
    state, found = twins.light.game.new_state(), []
    for name in twins.steps:
        state.play(name)
        found.append({key: value for key, value in state.position().items() if key not in ("game", "options")})
    return state.game, found


@SEEDED
@given(data=st.data())
def test_a_damaged_position_is_refused_or_can_be_played(positions, data):
    game, found = positions
    try:
        state = game.state_from(damage(data, data.draw(st.sampled_from(found))))
    except emptychair.InputError:
        return
    show_and_finish(state)


@pytest.mark.parametrize("game", GAMES)
def test_light_mode_is_solo_play(game):
    assert emptychair.load(game, light=True).automa_seats == [1]
    with pytest.raises(emptychair.InputError, match="options.light is true, which is for solo play, but solo is false"):
        emptychair.load(game, light=True, solo=False)
