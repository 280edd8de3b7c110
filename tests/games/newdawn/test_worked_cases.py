"""Positions and their right results, worked out from the rules. The cases are numbered from 275 to 304."""

import pytest

from emptychair import CHANCE, OVER
from tests.games.newdawn.tables import (
    EAST,
    WEST,
    beat,
    event,
    offered,
    resolving,
    seat,
    strip,
    table,
    trade,
    turn_is_over,
    values,
)
from tests.helpers import play

EIGHT_CITIES = {"cities": [f"{q},5" for q in range(0, 14, 2)]}
SUBURBS = "r=5 q=0 " + "G . " * 7


def test_275_a_played_card_goes_to_slot_one():
    state = table("G G", {"row": ["science", "economy", "military", "culture", "industry"]})
    state.play("focus military")
    assert state.position()["pending"]["card"]["strength"] == 3
    state.play("done")
    assert seat(state)["row"] == ["Masonry", "Astrology", "Foreign Trade", "Early Empire", "Pottery"]


def test_276_accepted_resources_add_two_each():
    state = resolving("Pottery", 3, "G", {"resources": {"marble": 1, "oil": 2}}, face_up=["Forbidden City"])
    play(state, "wonder Forbidden City", "pay marble", "pay oil", "pay oil", "house 0,0")
    assert state.position()["wonders"] == {"Forbidden City": "0,0"}
    assert seat(state)["resources"] == {}


def test_277_other_resources_add_nothing():
    held = {"marble": 1, "oil": 1, "diamond": 1}
    state = resolving("Pottery", 3, "G", {"resources": held}, face_up=["Forbidden City"])
    assert "Forbidden City" not in offered(state, "wonder")


def test_278_discounts_add_up_and_a_natural_wonder_is_kept():
    me = {"has": ["Egypt", "Brussels", "Buenos Aires"], "cities": ["3,0"], "tokens": ["1,0"]}
    state = resolving("Pottery", 5, "G N:Mt._Everest W G", me, face_up=["Eiffel Tower"])
    assert "cost of 7" in state.play("wonder Eiffel Tower")[0].text
    play(state, "pay Mt. Everest", "house 0,0")
    assert state.position()["wonders"] == {"Eiffel Tower": "0,0"}
    assert seat(state)["tokens"] == ["1,0"]


def test_279_every_mark_gives_a_card():
    state = resolving("Astrology", 4, "G", {"dial": 2})
    play(state, "upgrade culture", "upgrade military")
    assert seat(state)["dial"] == 6
    assert {"Drama and Poetry", "Iron Working"} < set(seat(state)["row"])
    assert turn_is_over(state)


def test_280_the_step_after_24_is_15():
    state = resolving("Astrology", 5, "G", {"dial": 22}, victory=["Technophile", "Civilized"])
    state.play("upgrade military")
    assert (seat(state)["dial"], state.scores()) == (17, [1, 0])
    assert "Flight" in seat(state)["row"]
    assert turn_is_over(state)


def test_281_levels_may_be_skipped():
    state = resolving("Astrology", 1, "G", {"dial": 9, "trade": {"culture": 2}})
    assert offered(state, "upgrade") == {"culture", "science", "economy", "industry", "military"}
    state.play("upgrade culture")
    assert (seat(state)["row"][1], seat(state)["trade"][1]) == ("Civil Service", 2)


def test_282_excess_trade_is_lost():
    state = resolving("Foreign Trade", 1, "G G:Seoul", {"trade": {"science": 2}})
    play(state, "caravan card", "move 1,0")
    assert trade(state) == {"science": 3}
    assert state.actions() == ["envoy Seoul", "done"]


def test_283_one_visit_to_a_place_in_a_turn():
    state = resolving("Currency", 1, "G G G:Geneva G")
    play(state, "caravan card", "move 2,0", "done", "caravan card")
    assert offered(state, "move") == strip(1, 3)


def test_284_a_conquered_city_state_is_a_rival_city():
    state = resolving("Foreign Trade", 1, "G G G:Kabul", rival={"cities": ["2,0"]})
    play(state, "caravan card", "move 2,0", "trade culture", "trade science", "pact Joint War 1")
    assert seat(state)["diplomacy"] == ["Joint War 1"]
    assert trade(state) == {"culture": 1, "science": 1}
    assert turn_is_over(state)


@pytest.mark.parametrize(("slot", "sites"), [(2, set()), (3, {"2,0"})])
def test_285_the_path_to_a_city_obeys_the_slot(slot, sites):
    assert offered(resolving("Pottery", slot, "G F G"), "city") == sites


@pytest.mark.parametrize(("spent", "cities"), [(0, []), (1, ["2,0"])])
def test_286_a_tie_holds_and_trade_comes_after_the_dice(spent, cities):
    state = resolving("Masonry", 5, "G G G:Kabul", {"trade": {"military": 1}})
    play(state, "attack 2,0", "die 5", "die 2", f"spend {spent}")
    assert seat(state)["cities"] == cities


def test_287_only_friendly_reinforced_tokens_help():
    rival = {"cities": ["2,0"], "reinforced": ["3,0", "2,1"]}
    state = resolving("Masonry", 1, ["G G F G", ". . G"], {"reinforced": ["1,0"]}, rival)
    assert play(state, "attack 2,0", "die 1", "die 3")[-1].text.endswith("fails, 2 to 11.")


def test_288_terrain_never_limits_an_attack():
    state = resolving("Iron Working", 2, "G M:bA")
    assert "wins, 9 to 8" in play(state, "attack 1,0", "die 4", "die 3")[-2].text
    state.play("trade science")
    assert (state.position()["barbarians"], trade(state)) == ({}, {"science": 1})


def test_289_a_city_state_blocks_an_attack():
    assert offered(resolving("Masonry", 1, "G G:Brussels G", rival={"tokens": ["2,0"]}), "attack") == {"1,0"}


def test_290_no_attack_starts_from_a_fresh_capture():
    state = resolving("Masonry", 5, "G G G G", rival={"tokens": ["2,0", "3,0"]})
    beat(state, "2,0")
    assert seat(state)["tokens"] == ["2,0"]
    assert state.actions() == ["done"]


def test_291_a_capital_keeps_a_wonder_that_has_no_city_to_go_to():
    rival = {"capital": "2,0", "trade": {"science": 1}}
    state = resolving("Masonry", 5, "G G G", rival=rival, wonders={"Oracle": "2,0", "Pyramids": "0,0"})
    beat(state, "2,0")
    play(state, "discard science", "trade culture", "done")
    assert (trade(state), trade(state, 1), seat(state)["claims"]) == ({"culture": 1}, {}, ["Warmonger"])
    assert (seat(state, 1)["capital"], state.position()["wonders"]["Oracle"]) == ("2,0", "2,0")


def test_292_a_reinforced_token_stands_in_for_a_ninth_city():
    state = resolving("Masonry", 5, ["G G G:Carthage", SUBURBS], EIGHT_CITIES)
    assert "conquers Carthage" in beat(state, "2,0")[-1].text
    assert seat(state)["reinforced"] == ["2,0"]


def test_293_liberation_frees_the_city_state_and_its_cards():
    rival = {"capital": "4,0", "cities": ["2,0"]}
    state = resolving("Masonry", 5, "G G G:Geneva G G", rival=rival)
    beat(state, "2,0")
    play(state, "liberate", "done")
    assert (seat(state)["cities"], seat(state, 1)["cities"], seat(state)["diplomacy"]) == ([], [], ["Geneva"])
    play(state, "focus economy", "caravan card", "move 2,0")
    assert "envoy Geneva" in state.actions()


def test_294_a_barbarian_shields_a_city_state():
    state = resolving("Masonry", 1, "G G:Kumasi", barbarians={"A": "1,0"})
    assert values(state, "1,0") == (1, 1)
    beat(state, "1,0")
    assert (state.position()["barbarians"], seat(state)["cities"]) == ({}, [])
    state = resolving("Foreign Trade", 1, "G G:Kumasi", barbarians={"A": "1,0"})
    state.play("caravan card")
    assert state.actions() == ["done"]


def test_295_a_barbarian_raids_a_capital_and_falls_back():
    state = event(3, "G G:bA", {"trade": {"science": 2, "culture": 1}})
    play(state, WEST, "discard science", "discard culture")
    assert (trade(state), state.position()["barbarians"]) == ({"science": 1}, {"A": "1,0"})


def test_296_a_barbarian_falls_back_across_water():
    state = event(3, "G G W W G:bA", {"reinforced": ["1,0"]})
    state.play(WEST)
    assert (seat(state)["tokens"], state.position()["barbarians"]) == (["1,0"], {"A": "4,0"})


def test_297_a_barbarian_turns_at_the_edge():
    state = event(3, "G N:Grand_Mesa G:bA", {"tokens": ["1,0"]})
    assert "Grand Mesa, which goes back to its space" in state.play(EAST)[-1].text
    assert (seat(state)["tokens"], state.position()["barbarians"]) == ([], {"A": "1,0"})


def test_298_barbarians_roll_until_they_are_apart():
    state = event(3, "G G:bA G:bB")
    play(state, WEST, "die 2")
    assert (state.to_move, state.position()["barbarians"]) == (CHANCE, {"A": "1,0", "B": "1,0"})
    state.play(EAST)
    assert (state.to_move, state.position()["barbarians"]) == (0, {"A": "1,0", "B": "2,0"})


def test_299_a_razed_wonder_waits_for_the_next_piece():
    state = event(3, "G G G:bA", {"cities": ["1,0"]}, wonders={"Colossus": "1,0"})
    assert "loses Colossus" in state.play(WEST)[-1].text
    state = resolving("Early Empire", 1, "G G", wonders=state.position()["wonders"])
    assert state.play("place 1,0")[-1].text == "Red gains Colossus."


def test_300_only_a_caravan_gives_way_to_a_spawn():
    state = event(6, "G G:bB G:bD", {"tokens": ["1,0"], "caravans": ["2,0"]}, barbarians={})
    assert (state.position()["barbarians"], seat(state)["caravans"]) == ({"D": "2,0"}, ["card"])


def test_301_seoul_shifts_only_onto_land():
    state = table("G G G:bA W G", {"has": ["Seoul"]})
    play(state, "use Seoul", "select 2,0")
    assert offered(state, "move") == {"1,0"}


def test_302_america_has_one_natural_wonder_to_a_card():
    me = {"has": ["America"], "tokens": ["-1,0"], "on_cards": {"Pantanal": 1}}
    state = resolving("Early Empire", 5, "r=0 q=-1 N:Pantanal G N:Grand_Mesa", me)
    state.play("place 1,0")
    assert offered(state, "put") == {"culture", "economy", "industry", "military"}


def test_303_a_claim_stands():
    me = {"tokens": ["1,0", "2,0"]}
    state = event(3, "G N:Pantanal N:Grand_Mesa G:bA", me, victory=["Preservationist", "Civilized"])
    state.play(WEST)
    assert (seat(state)["tokens"], state.scores()) == (["1,0"], [1, 0])


@pytest.mark.parametrize(("mine", "theirs", "winners"), [(19, 21, [1]), (21, 21, [0, 1])])
def test_304_spaces_break_a_tie_of_wonders(mine, theirs, winners):
    names = ["Oracle", "Petra", "Colossus", "Pyramids", "Stonehenge", "Alhambra"]
    wonders = {name: f"{1 + index % 3},{index // 3}" for index, name in enumerate(names)}
    claims = ["Civilized", "Explorer", "Warmonger"]
    me, rival = ({"claims": claims, "tokens": [f"{q},{r}" for q in range(1, n)]} for r, n in enumerate((mine, theirs)))
    state = event(2, ["G " * 21] * 2, me, rival, wonders=wonders)
    assert (state.to_move, state.winners(), state.capped) == (OVER, winners, False)
