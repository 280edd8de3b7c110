"""A claimed victory card ticks only the agenda that is met."""

import pytest

from emptychair.engine.game import core_of
from emptychair.games.newdawn.board.victory import victory_panel
from tests.games.newdawn.tables import table

TICK = "l3 4 7-8"


@pytest.mark.parametrize(("player", "ticks"), [({}, 0), ({"claims": ["Explorer"]}, 0), ({"dial": 24}, 1)])
def test_ticks(player, ticks):
    state = table("G G G", player, victory=["Technophile", "Explorer", "Civilized"])
    state.play("focus culture")
    assert victory_panel(core_of(state)).svg().count(TICK) == ticks
