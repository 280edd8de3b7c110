"""The general rules that no worked case shows."""

import json
from pathlib import Path

import pytest

import emptychair
from emptychair import OVER
from emptychair.engine.game import core_of, named_actions
from emptychair.games.newdawn.core import flow
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import actions, cell
from tests.games.newdawn.soak import soak
from tests.games.newdawn.tables import (
    EAST,
    FLOWER,
    WEST,
    beat,
    event,
    offered,
    on_map,
    resolving,
    row,
    seat,
    strip,
    table,
    trade,
    turn_is_over,
    values,
)
from tests.helpers import play, play_to_end, walk

LONG = "G " * 14
WIDE = "r=5 q=0 " + "G " * 31


def all_tokens(count=31):
    return {"tokens": [f"{q},5" for q in range(count)]}


def test_a_token_needs_free_land_beside_a_city_within_the_slot():
    land = ["r=-1 q=0 W F", "r=0 q=-1 G:bA G H G", "r=1 q=-1 G:Kabul G"]
    assert offered(resolving("Early Empire", 2, land, rival={"tokens": ["0,1"]}), "place") == {"1,0"}


def test_a_token_collects_a_resource_and_trade_buys_more_tokens():
    state = resolving("Early Empire", 1, [FLOWER[0], "r=0 q=-1 G G G:oi"], {"trade": {"culture": 1}})
    play(state, "place 1,0", "place -1,0", "spend 1", "place 0,-1")
    assert (seat(state)["resources"], state.position()["resources"], turn_is_over(state)) == ({"oil": 1}, [], True)


def test_with_no_stock_a_token_comes_off_the_map():
    state = resolving("Early Empire", 1, ["G G", WIDE], all_tokens(), victory=["Civilized"])
    play(state, "place 1,0", "lift 7,5")
    assert on_map(state, "tokens") == set(all_tokens()["tokens"]) - {"7,5"} | {"1,0"}


def test_a_claim_takes_one_of_the_31_tokens():
    state = resolving("Astrology", 1, ["G", WIDE], all_tokens() | {"dial": 23}, victory=["Technophile", "Civilized"])
    assert len(offered(state, "lift")) == len(state.actions()) == 31


def test_economy_trade_helps_every_caravan():
    state = resolving("Currency", 1, LONG, {"trade": {"economy": 2}, "caravans": ["card", "3,0"]})
    play(state, "spend 2", "caravan 3,0", "move 9,0", "caravan card")
    assert offered(state, "move") == strip(*range(1, 7))


def test_caravans_set_out_from_mature_cities_and_pass_through_rivals():
    me, rival = {"cities": ["2,0"], "tokens": ["3,0"]}, {"cities": ["4,0"]}
    state = resolving("Foreign Trade", 1, "G W G G G G G", me, rival)
    state.play("caravan card")
    assert offered(state, "move") == strip(3, 4, 5)


def test_a_city_state_has_two_cards():
    state = resolving("Foreign Trade", 1, "G G:Kabul", rival={"has": ["Kabul"]}, third={"has": ["Kabul"]})
    play(state, "caravan card", "move 1,0")
    assert (turn_is_over(state), trade(state)) == (True, {"military": 2})


def test_a_city_site():
    land = "G G G G:oi N:Pantanal G G G G G:Kabul"
    state = resolving("Urbanization", 5, land, {"tokens": ["5,0"], "caravans": ["2,0"]}, {"tokens": ["7,0"]})
    assert offered(state, "city") == strip(2, 5, 6)
    state.play("city 5,0")
    assert (seat(state)["tokens"], seat(state)["cities"]) == ([], ["5,0"])


def test_a_new_city_sends_a_rival_caravan_home():
    state = resolving("Pottery", 1, "G G G", {"caravans": ["2,0"]}, {"caravans": ["2,0"]})
    state.play("city 2,0")
    assert (seat(state)["caravans"], seat(state, 1)["caravans"]) == (["2,0"], ["card"])


def test_a_wonder_needs_a_city_without_one():
    state = resolving("Nationalism", 5, "G", wonders={"Oracle": "0,0"})
    assert state.actions() == ["done"]


def test_a_conquered_city_state_is_trade_that_is_never_used_up():
    state = resolving("Astrology", 1, "G W G:Seoul", {"cities": ["2,0"], "trade": {"science": 3}})
    assert offered(state, "spend") == set("01234")
    play(state, "spend 1", "focus science", "focus science")
    assert offered(state, "spend") == set("01234")


def test_conquest_takes_every_copy_of_the_card_out_of_play():
    state = resolving("Masonry", 5, "G G G:Seoul", rival={"has": ["Seoul"]})
    beat(state, "2,0")
    assert (seat(state)["cities"], seat(state, 1)["diplomacy"]) == (["2,0"], [])


def test_an_attack_hands_back_the_targets_cards_even_if_it_fails():
    state = resolving(
        "Masonry", 1, "r=0 q=-1 G:Seoul G G", {"has": ["Seoul", "Kabul", "Embassy 1"]}, {"tokens": ["1,0"]}
    )
    play(state, "attack -1,0", "die 1", "die 6", "attack 1,0")
    assert seat(state)["diplomacy"] == ["Kabul"]


@pytest.mark.parametrize(("answer", "holder"), [("spend 2", 1), ("spend 1", 0)])
def test_the_defender_spends_last(answer, holder):
    state = resolving("Masonry", 1, "G G", {"trade": {"military": 1}}, {"tokens": ["1,0"], "trade": {"military": 2}})
    play(state, "attack 1,0", "die 4", "die 3", "spend 1")
    assert (state.to_move, state.turn_owner) == (1, 0)
    state.play(answer)
    assert seat(state, holder)["tokens"] == ["1,0"]


def test_a_reinforced_token_helps_itself_and_its_neighbours():
    assert values(resolving("Masonry", 1, "G H G", rival={"reinforced": ["1,0", "2,0"]}), "1,0") == (1, 4)


def test_a_beaten_capital_gives_up_its_wonder():
    state = resolving("Masonry", 5, "G G G", rival={"capital": "2,0"}, wonders={"Oracle": "2,0"})
    beat(state, "2,0")
    state.play("house 0,0")
    assert state.position()["wonders"] == {"Oracle": "0,0"}


def test_the_event_dial_turns_from_round_two():
    state, shown = table("G G W G G", rival={"capital": "3,0"}), []
    while state.round < 8:
        events = play(state, "focus industry", "done")
        shown += [event.text.split()[6] for event in events if event.rule == "DAWN-181"]
    assert shown == ["blank.", "move.", "trade.", "move.", "spawn.", "blank.", "move."]


def test_barbarians_cross_water_and_destroy_the_caravans_on_their_way():
    me = {"row": row("Steam Power", 1), "caravans": ["2,0", "4,0"]}
    state = event(3, "G G:bA W W G G:bB W", me)
    state.play(EAST)
    assert (state.position()["barbarians"], seat(state)["caravans"]) == ({"A": "4,0", "B": "5,0"}, ["card", "card"])


def test_barbarians_free_a_conquered_city_state():
    state = event(3, "G G G:Kabul G:bA", {"cities": ["2,0"]})
    assert "Kabul is free again" in state.play(WEST)[-1].text


def test_a_stack_that_no_roll_parts_stays():
    state = event(3, "G W W", barbarians={"A": "4,20", "B": "4,20"})
    play(state, *[EAST] * 21)
    assert state.to_move == 0


@pytest.mark.parametrize(
    ("agenda", "enough", "land", "key"),
    [
        ("Civilized", 7, "G G " * 7, "cities"),
        ("Populous", 4, "G W " * 7, "cities"),
        ("Explorer", 14, "G G " * 14, "tokens"),
        ("Warmonger", 2, "G:Kabul G G:Seoul", "cities"),
        ("Preservationist", 2, "N:Pantanal G N:Grand_Mesa", "tokens"),
    ],
)
def test_agendas_of_the_map(agenda, enough, land, key):
    for count in (enough, enough - 1):
        state = table(["G", f"r=5 q=0 {land}"], {key: [f"{2 * q},5" for q in range(count)]}, victory=[agenda])
        assert state.scores() == [count == enough, 0]


@pytest.mark.parametrize(
    ("agenda", "wonders"),
    [
        ("Money Grubber", ["Colossus", "Big Ben"]),
        ("Aesthetic", ["Stonehenge", "Eiffel Tower"]),
        ("Paranoid", ["Petra", "Pentagon"]),
        ("Scholarly", ["Oracle", "Kremlin"]),
    ],
)
def test_agendas_of_wonders(agenda, wonders):
    assert table("G", {"has": wonders}, victory=[agenda]).scores() == [1, 0]
    assert table("G", {"has": wonders[:1]}, {"has": wonders[1:]}, victory=[agenda]).scores() == [0, 0]


def test_victory_waits_for_the_round_and_wonders_break_a_tie():
    me, rival = {"dial": 23, "tokens": ["1,0", "2,0"]}, {"dial": 24, "has": ["Petra"]}
    state = resolving("Astrology", 1, "G G G", me, rival, victory=["Technophile"])
    state.play("done")
    assert (state.scores(), state.to_move) == ([1, 1], 1)
    play(state, "focus industry", "done")
    assert (state.to_move, state.winners()) == (OVER, [1])


def test_a_capped_game_has_no_winner():
    state = table("G", {"dial": 24}, options={"max_rounds": 1}, victory=["Technophile"])
    play(state, *["focus industry", "done"] * 2)
    assert (state.to_move, state.capped, state.winners(), state.round) == (OVER, True, [], 1)


@pytest.mark.parametrize(("seats", "eras"), [(2, [0, 1, 2, 2]), (3, [0, 1, 1, 2, 2]), (4, [0, 0, 1, 1, 2, 2])])
def test_a_deck_is_shorter_with_fewer_players(seats, eras):
    game, built = emptychair.load("newdawn", seats=seats), []
    places = [*zip(notation.WONDERS[:6], ["0,0", "1,0", "0,1", "1,-1", "0,-1", "-1,1"], strict=True)]
    while shown := [
        name
        for name in game.state_from({"wonders": dict(places[i] for i in built), "round": 1}).position()["face_up"]
        if name in notation.WONDERS[:6]
    ]:
        built.append(notation.WONDERS.index(shown[0]))
    assert [wonder // 2 for wonder in built] == eras


def test_an_obstacle_is_named_exactly_where_no_action_is_offered():
    for seed, seats in ((0, 2), (1, 3)):
        start = emptychair.load("newdawn", seats=seats, max_rounds=45).new_state()
        for state, _ in walk(start, seed):
            core, legal = core_of(state), map(actions.split, named_actions(state).values())
            listed = {number for verb, number in legal if actions.takes_space(verb)}
            assert {space for space in range(core.board.size) if not flow.obstacle(core, space)} == listed


def test_an_obstacle_tells_distance_from_a_blocked_path():
    core = core_of(resolving("Pottery", 3, "r=0 q=-2 G W G G M G"))
    obstacles = [flow.obstacle(core, space) for space in (0, 4, 5)]
    assert obstacles == [cell.NO_PATH, cell.RIM_MOUNTAINS, cell.TOO_FAR]


def test_always_taking_the_first_action_ends():
    state = emptychair.load("newdawn", seats=3, map="build", max_rounds=40).new_state()
    while state.to_move != OVER:
        state.play(state.actions()[0])
    assert state.round <= 40


@pytest.mark.parametrize("player", ["greedy", "search:30"])
def test_computer_players_pursue_a_victory(player):
    game = emptychair.load("newdawn", max_rounds=60)
    assert all(play_to_end(game.new_state(), seed, player).winners() for seed in range(3))


def test_random_games_break_no_invariant():
    assert soak(35)["checks"] > 35


def test_the_position_in_the_manual_answers_its_question():
    page = (Path(__file__).parents[3] / "docs/games/newdawn.md").read_text(encoding="utf-8")
    state = emptychair.load_position(json.loads(page.partition("```json")[2].partition("```")[0]))
    state.play("focus industry")
    assert state.actions() == ["done"]
