"""A piece on a city-state's space is not the city-state (DAWN-54, DAWN-102, DAWN-196, DAWN-263, DAWN-318)."""

import pytest

import emptychair
from emptychair.table.fixing import edits_of
from tests.games.newdawn.tables import after, offered, resolving, seat, strip, table, trade, values

AUTOMA = {"automas": [1, None]}
HOLDINGS = pytest.mark.parametrize("piece", ["cities", "reinforced", "tokens"])
KABUL = "G G G:Kabul G G"


def test_the_automa_attacks_the_nearest_barbarian_though_another_is_on_a_city_state():
    position = {
        "map": ["G:bA G:cap G G:Kabul G:bB . G:cap"],
        "turn": 1,
        "barbarians": {"A": "0,0", "B": "3,0"},
        "players": [
            {"capital": "6,0"},
            {"capital": "1,0", "row": ["culture", "science", "economy", "industry", "military"]},
        ],
    }
    state = after(emptychair.load("newdawn", solo=True, leaders="none").state_from(position), "focus military")
    assert state.actions() == ["attack 0,0"]


def test_an_automa_that_prefers_city_states_does_not_take_a_barbarian_for_one():
    data = {"automa": {"preferences": {"target": ["city-state", "nearest target"]}}}
    land, barbarians = "r=0 q=-2 G:Seoul G G G:Kabul G:bA", {"A": "1,0"}
    state = resolving("military III", 5, land, options=AUTOMA, data=data, barbarians=barbarians)
    assert state.actions() == ["attack -2,0"]


@HOLDINGS
def test_a_rivals_conquest_is_visited_as_a_city(piece):
    state = after(resolving("Foreign Trade", 1, KABUL, rival={piece: ["2,0"]}), "caravan card")
    told = [event.text for event in state.play("move 2,0")]
    assert "Red visits conquered Kabul as a city of Blue, and the caravan goes home." in told
    after(state, "trade science", "trade culture")
    assert (trade(state), seat(state)["caravans"]) == ({"science": 1, "culture": 1}, ["card"])
    assert offered(state, "pact") == {"Joint War 1", "Defensive Pact 1", "Open Borders 1", "Embassy 1"}
    assert seat(after(state, "pact Embassy 1"))["diplomacy"] == ["Embassy 1"]
    assert (state.turn_owner, seat(state)["resources"]) == (1, {})


@HOLDINGS
def test_a_conquest_is_visited_once_a_turn(piece):
    state = resolving("Currency", 1, KABUL, rival={piece: ["2,0"]})
    after(state, "caravan card", "move 2,0", "trade science", "trade science", "done", "caravan card")
    assert offered(state, "move") == strip(1, 3, 4)


@HOLDINGS
def test_a_caravan_stays_on_its_owners_conquest(piece):
    state = after(resolving("Foreign Trade", 1, KABUL, {piece: ["2,0"]}), "caravan card", "move 2,0")
    assert (seat(state)["caravans"], trade(state)) == (["2,0"], {})


def test_a_token_that_takes_a_city_state_sends_the_losers_caravan_home():
    rival = {"tokens": ["2,0"], "caravans": ["2,0"]}
    state = after(resolving("Mass Media", 1, KABUL, rival=rival), "done", "subvert 2,0")
    assert (seat(state)["tokens"], seat(state, 1)["caravans"]) == (["2,0"], ["card"])


@HOLDINGS
def test_no_city_is_built_beside_a_conquest(piece):
    land = "G G G G:Kabul G G"
    assert offered(resolving("Pottery", 1, land, rival={piece: ["3,0"]}), "city") == set()
    own_site = set() if piece == "cities" else strip(3)
    assert offered(resolving("Pottery", 1, land, {piece: ["3,0"]}), "city") == strip(5) | own_site


@HOLDINGS
def test_the_automas_caravan_heads_for_a_conquest_as_for_a_rival_city(piece):
    """It holds Seoul's card, so the nearer Seoul comes after any rival city."""
    land = "r=0 q=-1 G:Seoul G G G:Kabul"
    state = resolving("economy", 5, land, {"has": ["Seoul"]}, {piece: ["2,0"]}, options=AUTOMA)
    assert after(state, "caravan card").actions() == ["aim 2,0"]
    assert "visits conquered Kabul" in after(state, "aim 2,0").play("move 2,0")[1].text


def test_a_caravan_that_older_rules_left_on_a_held_city_state_heads_elsewhere():
    land, rival = "G G G:Kabul G G G G:Seoul", {"reinforced": ["2,0"]}
    state = resolving("economy", 5, land, {"caravans": ["2,0"], "has": ["Seoul"]}, rival, options=AUTOMA)
    assert after(state, "caravan 2,0").actions() == ["aim 6,0"]


def test_the_table_is_not_fixed_so_that_a_caravan_stays_on_a_rivals_conquest():
    state = table(KABUL, rival={"reinforced": ["2,0"]})
    red, blue = (edit for edit in edits_of(state, "space_2_0") if edit.label == "Caravan")
    position = state.position()
    with pytest.raises(emptychair.InputError, match="cannot stay"):
        red.change(position)
    blue.change(position)
    assert [player["caravans"] for player in position["players"]] == [["card"], ["2,0"]]


def test_in_combat_a_token_on_a_city_state_is_a_token_that_can_be_liberated():
    """Kabul's card adds nothing against it, and it defends with the grassland's 1 and its own reinforcement."""
    state = resolving("Masonry", 1, "G G G:Seoul . G:Kabul", {"has": ["Kabul"]}, {"reinforced": ["2,0"]})
    assert values(state, "2,0") == (1, 2)
    assert after(state, "attack 2,0", "die 6", "die 1").actions() == ["conquer", "liberate"]


def test_carthage_counts_straight_across_a_gap_and_under_a_barbarian():
    """The slot's 1, and 1 each for the capital and Seoul, which are 2 from the token. Carthage is too far."""
    land, rival = "G G G . G:Seoul . G:Carthage G:bA", {"tokens": ["2,0"]}
    state = resolving("Masonry", 1, land, {"has": ["Carthage"]}, rival, barbarians={"A": "4,0"})
    assert values(state, "2,0")[0] == 3
