"""The Automated Player (DAWN-255 to DAWN-264). It has seat 0 here."""

import pytest

from emptychair import CHANCE
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import read_rulebook
from tests.games.newdawn.tables import (
    offered,
    on_map,
    resolving,
    seat,
    strip,
    table,
    trade,
    values,
)
from tests.helpers import play

LONG = "G " * 14


def automa(card, land, me=(), rival=(), **keys):
    return resolving(card, 5, land, me, rival, options={"automas": [1, None]}, **keys)


def run(state, *dice):
    """Plays out its turn with these dice and the first of each other outcome, and returns its actions."""
    dice, actions = list(dice), []
    while state.turn_owner == 0:
        name = f"die {dice.pop(0)}" if "die 1" in state.actions() else state.actions()[0]
        actions += [name] if state.to_move == 0 else []
        state.play(name)
    return actions


def arguments(actions, verb):
    return [name.partition(" ")[2] for name in actions if name.split()[0] == verb]


def test_it_resolves_the_card_in_slot_five_and_says_so():
    state = table("G", options={"automas": [1, None]})
    assert state.actions() == ["focus military"]
    assert [(reason.rule, reason.verdict) for reason in state.explain()] == [("DAWN-257", "chosen")]


def test_tokens_go_to_a_natural_wonder_a_resource_a_home_and_hard_terrain_in_that_order():
    land = ["r=-1 q=0 G G:bA", "r=0 q=-1 M G G:oi", "r=1 q=-1 D N:Pantanal"]
    state = automa("culture II", land, {"trade": {"culture": 1}}, barbarians={})
    assert run(state) == ["place 0,1", "place 1,0", "place 1,-1", "spend 1", "place -1,0"]


def test_its_reasons_name_the_rule_that_fired_and_what_lost():
    reasons = automa("culture I", "r=0 q=-1 M G G:oi").explain()
    assert [(reason.text, reason.verdict) for reason in reasons[1:]] == [
        ("It prefers a natural wonder, but there is none.", "lost"),
        ("It prefers a resource: the grassland at A3.", ""),
        ("That rules out the mountains at A1.", "lost"),
        ("It chooses the grassland at A3.", "chosen"),
    ]


def test_tokens_go_beside_most_cities_and_then_the_ripest():
    state = automa("culture I", ["r=0 q=-1 M G G G G", "r=1 q=-1 M"], {"cities": ["2,0"]})
    assert run(state) == ["place 1,0", "place 3,0"]


def test_a_tie_is_a_chance_step():
    state = automa("culture I", "r=0 q=-1 G G G")
    assert (state.to_move, state.actions()) == (CHANCE, ["lot 1", "lot 2"])
    state.play("lot 2")
    assert state.actions() == ["place 1,0"]


def test_a_token_with_no_space_becomes_trade():
    state = automa("culture II", "G G")
    run(state)
    assert trade(state) == {"culture": 2}


def test_culture_three_reaches_for_prizes():
    state = automa("culture III", "r=0 q=-2 G M G G G:oi")
    assert arguments(run(state), "place") == ["1,0", "-1,0", "2,0"]


def test_culture_four_weakens_its_neighbours_first():
    state = automa("culture IV", "r=0 q=-2 M G G G G", rival={"tokens": ["1,0", "2,0"], "reinforced": ["-1,0"]})
    assert arguments(run(state), "place") == ["1,0"]
    assert (on_map(state, "tokens", 1), trade(state)) == (strip(-1, 2), {"culture": 3})


def test_science_spends_all_and_raises_a_lowest_card():
    cards = ["culture II", "economy II", "industry II", "military", "science II"]
    state = automa("science II", "G", {"row": cards, "trade": [1, 0, 0, 1, 1]})
    assert run(state)[:3] == ["trade industry", "spend 1", "upgrade military"]
    assert seat(state)["dial"] == 6
    assert sorted(card.split()[1] for card in seat(state)["row"]) == ["II"] * 4 + ["III"]


def test_science_three_raises_the_lowest_card_in_the_highest_slot():
    assert automa("science III", "G").actions() == ["upgrade military"]


def test_science_four_costs_each_person_a_city_of_their_choice():
    state = automa("science IV", LONG, rival={"cities": ["4,0", "8,0"], "reinforced": ["3,0", "6,0"]})
    assert (state.to_move, offered(state, "yield")) == (1, strip(4, 8))
    state.play("yield 4,0")
    assert (seat(state, 1)["cities"], seat(state, 1)["reinforced"]) == (["8,0"], ["6,0"])


def test_caravans_take_different_goals_in_order_of_preference():
    land, me = "r=0 q=-3 G G G:Seoul G G G G G G G G:Kabul", {"has": ["Seoul"]}
    actions = run(automa("economy II", land, me, {"cities": ["-3,0"]}))
    assert (arguments(actions, "aim"), arguments(actions, "move")) == (["7,0", "-3,0"], ["4,0", "-3,0"])


@pytest.mark.parametrize(("goal", "spent"), [(3, 0), (5, 2), (9, 3)])
def test_it_spends_the_economy_trade_that_is_of_use(goal, spent):
    assert automa("economy I", "G " * goal + "G:Kabul", {"trade": {"economy": 3}}).actions() == [f"spend {spent}"]


@pytest.mark.parametrize(("west", "east", "spent"), [(7, 7, 0), (9, 9, 2), (3, 11, 1)])
def test_its_caravans_share_the_steps_of_the_colossus(west, east, spent):
    land = f"r=0 q=-{west} G:Seoul {'G ' * (west + east - 1)}G:Kabul"
    state = automa("economy II", land, {"has": ["Colossus"], "trade": {"economy": 3}})
    assert state.actions() == [f"spend {spent}"]
    run(state)
    assert seat(state)["diplomacy"] == ["Seoul", "Kabul"]


def test_economy_two_to_four():
    assert automa("economy II", "G M:bA G:bB").position()["barbarians"] == {"B": "2,0"}
    state = automa("economy III", "G")
    run(state)
    assert sum(seat(state)["resources"].values()) == 1
    state = automa("economy IV", "G", {"row": ["culture", "industry", "military", "science", "economy IV"]})
    run(state)
    assert (seat(state)["dial"], seat(state)["row"][0], seat(state)["row"][4]) == (5, "economy IV", "science I")


@pytest.mark.parametrize(("victory", "wonder"), [("Scholarly", "Oracle"), ("Populous", "Petra")])
def test_industry_builds_a_wonder_and_a_city(victory, wonder):
    face_up = ["Eiffel Tower", "Oracle", "Big Ben", "Petra"]
    me = {"cities": ["-2,0"], "resources": {"mercury": 1}}
    state = automa("industry III", "r=0 q=-2 M W G G G G G:oi", me, face_up=face_up, victory=[victory])
    actions = run(state)
    assert [arguments(actions, verb) for verb in ("wonder", "house", "city")] == [[wonder], ["-2,0"], ["3,0"]]


@pytest.mark.parametrize(("held", "paid"), [(1, ["marble"]), (2, ["trade", "trade"])])
def test_it_pays_the_least_that_succeeds(held, paid):
    me = {"resources": {"marble": 1}, "trade": {"industry": held}}
    state = automa("industry I", "G", me, face_up=["Stonehenge", "Kremlin", "Big Ben", "Pentagon"])
    assert arguments(run(state), "pay") == paid


def test_an_idle_industry_card_goes_up_a_level():
    state = automa("industry I", "G")
    run(state)
    assert seat(state)["row"][0] == "industry II"


def test_industry_four_resolves_and_resets_culture():
    state = automa("industry IV", "G M", wonders={"Oracle": "0,0"})
    assert arguments(run(state), "place") == ["1,0"]
    assert seat(state)["row"][:2] == ["culture I", "industry IV"]


@pytest.mark.parametrize(
    ("card", "west", "east", "target"),
    [
        ("military I", "M:bA", "G", "-2,0"),
        ("military I", "G", "H", "2,0"),
        ("military I", "G", "F", "-2,0"),
        ("military II", "G:Kabul", "M", None),
        ("military III", "G:Kabul", "M", "-2,0"),
    ],
)
def test_its_targets(card, west, east, target):
    rival = {"cities": ["2,0"], "tokens": ["-2,0"] if west == "G" else []}
    state = automa(card, f"r=0 q=-2 {west} G G G {east}", rival=rival)
    assert state.actions() == [f"attack {target}" if target else "done"]
    rules = read_rulebook(ruleset_of(state.game).folder)
    assert all(rules.is_ours(reason.rule) for reason in state.explain())


def test_it_spends_the_least_that_wins_and_reinforces_the_rest():
    me = {"trade": {"military": 3}, "cities": ["-4,0"], "tokens": ["-1,0", "-2,0", "-3,0", "-6,0", "-7,0"]}
    state = automa("military I", "r=0 q=-7 " + "G " * 8 + "M:bA", me, wonders={"Oracle": "-4,0"})
    actions = run(state, 2, 3)
    assert arguments(actions, "spend") == ["2"]
    assert (arguments(actions, "reinforce")[:2], len(seat(state)["reinforced"])) == (["-3,0", "-1,0"], 4)


@pytest.mark.parametrize(("die", "held", "reply", "spent"), [(3, 3, 1, 2), (4, 2, 2, 2), (3, 2, 2, 1), (4, 1, 2, 0)])
def test_it_outbids_the_defender_if_it_can(die, held, reply, spent):
    state = automa(
        "military I", "G M", {"trade": {"military": held}}, {"tokens": ["1,0"], "trade": {"military": reply}}
    )
    play(state, "attack 1,0", f"die {die}", "die 3")
    assert (state.actions(), [reason.rule for reason in state.explain()]) == ([f"spend {spent}"], ["DAWN-315"])


def test_the_trade_of_science_two_is_the_publishers_rule():
    assert {reason.rule for reason in automa("science II", "G").explain()} == {"DAWN-260"}


def test_it_spends_the_least_that_holds():
    rival = {"tokens": ["1,0"], "trade": {"military": 3}}
    state = resolving("Masonry", 1, "G G", rival=rival, options={"solo": True})
    play(state, "attack 1,0", "die 4", "die 2")
    assert state.actions() == ["spend 2"]


def test_it_always_conquers():
    state = automa("military I", "G G G:Kabul", rival={"cities": ["2,0"]})
    assert "conquer" in run(state, 6, 1)


def test_it_uses_only_abilities_that_need_no_decision():
    state = automa("military I", "G G:bA", {"has": ["Sumeria", "Terracotta Army"]})
    assert values(state, "1,0")[0] == 7
    assert arguments(run(state, 6, 1), "gain") == []


def test_its_preferences_are_data():
    data = {"automa": {"preferences": {"token": ["highest difficulty"]}}}
    assert automa("culture I", "r=0 q=-1 M G G:oi", data=data).actions() == ["place -1,0"]
