"""What the table says a die or a move would bring."""

import pytest

from emptychair.engine.game import core_of, named_actions, ruleset_of
from tests.games.tokaido.tables import duo, holding, solo


def labels(state):
    ruleset = ruleset_of(state.game)
    return {name: ruleset.offer(core_of(state), action).label for name, action in named_actions(state).items()}


def test_the_dice_say_what_they_bring_either_seat():
    you = {"merchant": "M3", "wares": {"kimono": 2}, "pilgrim": 23, "face_up": ["mountain"]}
    picture = solo(you, leader=0).svg()
    for words in ("Green: a Wave tile", "Green: sell 2 kimonos for 8, or draw 3 wares", "Green: give a painting, or"):
        assert words in picture
    for words in ("Automa: Seashore, gains a Wave tile", "Automa: Pearl Cove, blocked", "Automa: north, no advance"):
        assert words in picture


@pytest.mark.parametrize(("side", "coins", "wares"), [("crafty", 10, 2), ("robust", 8, 3)])
def test_a_move_says_what_it_brings(side, coins, wares):
    state = duo({"merchant": "M3", "wares": {"kimono": 2}}, waves=holding(side))
    state.play("take merchant")
    assert labels(state)["move C4"] == f"Pine Cape: sell 2 kimonos for {coins}"
    assert labels(state)["move C27"] == "Reed Ferry: nothing to sell"
    assert labels(state)["move M4"] == f"Maple Gate: draw {wares} wares"
