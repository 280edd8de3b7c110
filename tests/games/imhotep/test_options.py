"""Every option."""

import pytest

import emptychair
from emptychair import InputError
from tests.games.imhotep.tables import ONLY_R1_AND_R2, bot_turn, deal, held, solo, table
from tests.helpers import play, walk


def test_the_defaults():
    assert emptychair.load("imhotep").options == {
        "light": False,
        "solo": False,
        "level": 1,
        "first": 0,
        "sides": "AAAA",
        "die_map": [1, 2, 3, 4, 5, 6, 7, 8, 9],
        "swap_boat": "priority",
        "keep_place_unload": False,
        "place_two": False,
        "persona": "akhenaten",
    }


@pytest.mark.parametrize(
    ("options", "starter"), [({}, 0), ({"first": 1}, 1), ({"solo": True}, 1), ({"solo": True, "first": 0}, 0)]
)
def test_who_starts(options, starter):
    assert table(options=options).to_move == starter


def test_lots_for_the_start_come_before_the_deal():
    state = emptychair.load("imhotep", first="random").new_state()
    assert (state.actions(), state.weights()) == (["start 0", "start 1"], [1, 1])
    assert (state.position()["starter"], state.position()["turn"]) == (None, None)
    play(state, "start 1")
    assert (deal(state).to_move, state.position()["starter"]) == (1, 1)


@pytest.mark.parametrize(
    ("sides", "long", "points"),
    [
        ("A", "AAAA", 7 + 4 + 3 + 1),
        ("BAAA", "BAAA", 0 + 4 + 3 + 1),
        ("ABAA", "ABAA", 7 + 1 + 3 + 1),
        ("AABA", "AABA", 7 + 4 - 6 + 1),
        ("AAAB", "AAAB", 7 + 4 + 3 + 4),
        ("B", "BBBB", 0 + 1 - 6 + 4),
    ],
)
def test_each_site_has_its_own_side(sides, long, points):
    state = table(tiles=("O T4 L L G1", ""), options={"sides": sides})
    assert (state.game.options["sides"], state.scores()[0]) == (long, points)


@pytest.mark.parametrize(("taken", "roll", "square"), [([], 2, 8), ([8], 2, 9), ([8, 9], 2, 1)])
def test_a_blocked_roll_counts_down_in_die_numbers(taken, roll, square):
    state = solo(person=taken, options={"die_map": [9, 8, 7, 6, 5, 4, 3, 2, 1]})
    assert bot_turn(state, roll) == ["roll", f"place {square}"]


@pytest.mark.parametrize(
    ("reading", "steps"), [("priority", ["swap R1 1 2", "unload R1"]), ("best", ["swap R2 1 2", "unload R2"])]
)
def test_swap_boat(reading, steps):
    boats = {"R1": "T1 T1 T1", "R2": "T2 TAKE T2"}
    state = solo([5], [2, 3, 6], "", "SWAP", {"swap_boat": reading}, gone=ONLY_R1_AND_R2, **boats)
    assert bot_turn(state) == ["play SWAP", *steps]


@pytest.mark.parametrize(("keep", "tiles"), [(False, "T1 T3"), (True, "T1 T3 PLACE-UNLOAD")])
def test_keep_place_unload(keep, tiles):
    state = solo([1], [], "", "PLACE-UNLOAD", {"keep_place_unload": keep}, R1="T1 T2 T3")
    assert bot_turn(state, 2) == ["play PLACE-UNLOAD", "place 2", "unload R1", "done"]
    assert held(state)[1] == tiles


def test_place_two():
    options = {"place_two": True}
    assert bot_turn(solo([], [1, 5], "", "PLACE", options), 9, 9) == ["play PLACE", "place 9", "place 8"]
    assert solo([], [1, 5, 9], "", "PLACE", options).actions() == ["roll"]


def test_the_persona_is_only_a_name():
    games = [emptychair.load("imhotep", solo=True, persona=persona) for persona in ("akhenaten", "nefertiti")]
    first, second = ([name for _, name in walk(game.new_state(), seed=1)] for game in games)
    assert first == second
    assert solo(options={"persona": "nefertiti"}, turn=0).play("place 1")[0].text.startswith("Nefertiti places")


@pytest.mark.parametrize(
    ("option", "value", "would_do"),
    [
        ("solo", "maybe", "true or false"),
        ("first", 2, "0, 1 or random"),
        ("sides", "AB", "four such letters"),
        ("sides", "AAAC", "four such letters"),
        ("die_map", [1, 2, 3], "needs 9"),
        ("die_map", [1, 1, 3, 4, 5, 6, 7, 8, 9], "lacks 2"),
        ("swap_boat", "any", "priority or best"),
        ("keep_place_unload", 2, "true or false"),
        ("place_two", [], "true or false"),
        ("persona", "ramses", "akhenaten or nefertiti"),
    ],
)
def test_a_bad_option_is_named_with_what_would_do(option, value, would_do):
    with pytest.raises(InputError, match=f"{option}.*{would_do}"):
        emptychair.load("imhotep", **{option: value})
