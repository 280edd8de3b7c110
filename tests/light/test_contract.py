"""A light game keeps every promise of the contract that does not need a computer player."""

import pytest

import emptychair
from emptychair.testing import check_game
from tests.light.twins import SETTINGS, TWINS

GAMES = list(TWINS)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setting", [0, 2])
def test_the_contract(game, setting):
    check_game(emptychair.load(game, light=True, **SETTINGS[game][setting]))


@pytest.mark.parametrize("game", GAMES)
def test_light_mode_is_solo_play(game):
    assert emptychair.load(game, light=True).automa_seats == [1]
    with pytest.raises(emptychair.InputError, match="light is true, which is for solo play, but solo is false"):
        emptychair.load(game, light=True, solo=False)
