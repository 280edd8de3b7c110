"""What a person is told of an action, or of a fix, that the rules forbid."""

import re

import pytest

from emptychair import InputError
from emptychair.engine.game import core_of
from emptychair.games.tokaido.rules.constants import SEASHORE
from tests.games.tokaido.tables import duo, holding
from tests.table.test_fixing import fix, match_at


def under_way(die, step, green, options=None, waves=None, **pending):
    others = {name: 1 for name in ("pilgrim", "merchant", "artist") if name != die}
    position = duo(green, options=options, waves=waves or {}).position()
    turn = {"die": die, "number": 1, "next": step} | pending
    return duo(options=options).game.state_from(position | {"dice": others, "pending": turn})


def told(state, name, said):
    with pytest.raises(InputError, match=re.escape(f"cannot be played now. {said}")):
        state.play(name)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("move M1", "A Pilgrim stops only at the stations of the coast road."),
        ("move 1", "The Pilgrim must leave, and may not come back in the same move."),
        ("move 2", "Purple’s Pilgrim is there, so the Pilgrim cannot stop."),
        ("take artist", "First move the Pilgrim 1 station."),
    ],
)
def test_a_move_is_refused_with_its_cause(name, said):
    state = duo({"pilgrim": 1}, {"pilgrim": 2})
    state.play("take pilgrim")
    told(state, name, said)


def test_a_wave_tile_is_refused_with_its_cause():
    setup = core_of(duo()).setup
    seashore = next(station for station in range(setup.ring) if setup.kinds[station] == SEASHORE)
    waves = holding("hasty") | holding("crafty", holder=1)
    state = under_way("pilgrim", "wave", {"pilgrim": seashore}, {"waves_board_first": True}, waves)
    told(state, "wave pilgrim", "You hold that tile already.")
    told(state, "wave merchant", "While the board has a tile, you must take one from there.")


def test_a_ware_that_is_not_held_cannot_be_returned():
    position = under_way("merchant", "move", {"merchant": "M1"}).position()
    position["players"][0]["wares"] = {"kimono": 3, "doll": 3}
    position["pending"]["next"] = "return"
    told(duo().game.state_from(position), "return fan", "You hold no fans.")


def test_a_gift_needs_a_painting_face_up():
    told(under_way("artist", "paint", {}, **{"from": "N"}), "give", "You have no painting face up.")


def test_a_verb_that_no_rule_plays_is_an_error():
    with pytest.raises(ValueError, match="No rule plays the verb 2048"):
        core_of(duo()).apply(2048)


@pytest.mark.parametrize("options", [{}, {"light": True}])
def test_a_fix_cannot_put_two_characters_on_a_station(options):
    match = match_at("tokaido", {"players": [{"pilgrim": 1}, {"pilgrim": 2}]}, **options)
    with pytest.raises(InputError) as refused:
        fix(match, "place-1", "Move Green’s Pilgrim", to="place-2")
    assert str(refused.value) == "Another character stands there, and that place holds only one. Move the other first."


def test_a_fix_cannot_overload_a_merchant():
    match = match_at("tokaido", {"players": [{"wares": {"kimono": 4}}]})
    with pytest.raises(InputError) as refused:
        fix(match, "green-fan", "2", "Set it to")
    assert (
        str(refused.value)
        == "That would make 6 wares, and this Merchant may carry 5 at most. Lower another ware first."
    )
