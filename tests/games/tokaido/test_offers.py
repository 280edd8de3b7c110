"""The words in which moves are offered."""

from emptychair.engine.game import core_of, named_actions, ruleset_of
from tests.games.tokaido.tables import duo, holding


def wave_labels(**keys):
    """Green's Pilgrim steps from station 5 to the Seashore at 6."""
    state = duo({"pilgrim": 5}, waves=holding("crafty", holder=1), **keys)
    state.play("take pilgrim")
    state.play("move 6")
    return [ruleset_of(state.game).offer(core_of(state), action).label for action in named_actions(state).values()]


def test_a_wave_tile_is_offered_with_its_effect():
    assert "Merchant’s tile, from Purple. Crafty: each ware sold fetches 1 more coin" in wave_labels()


def test_both_effects_are_told_if_the_taker_chooses_the_side():
    label = wave_labels(options={"choose_wave_side": True})[1]
    assert label.endswith("1 more coin; or Robust: the Merchant draws one more ware and carries one more")
