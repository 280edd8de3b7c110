"""The twenty focus cards (DAWN-104 to DAWN-124)."""

import pytest

from tests.games.newdawn.tables import (
    FLOWER,
    beat,
    offered,
    on_map,
    resolving,
    seat,
    strip,
    trade,
    turn_is_over,
    values,
)
from tests.helpers import play

LONG = "G " * 14


def tokens_placed(state):
    """Places tokens for as long as the first action is one."""
    count = 0
    while state.actions()[0].startswith("place"):
        state.play(state.actions()[0])
        count += 1
    return count


def test_early_empire():
    state = resolving("Early Empire", 1, FLOWER)
    assert tokens_placed(state) == 2
    assert turn_is_over(state)


def test_drama_and_poetry():
    state = resolving("Drama and Poetry", 1, "r=0 q=-2 G:ma G G G M", {"reinforced": ["1,0"]})
    play(state, "place -1,0", "done")
    assert offered(state, "select") == {"1,0"}
    play(state, "select 1,0", "move 2,0")
    assert (seat(state)["reinforced"], seat(state)["tokens"]) == (["2,0"], ["-1,0"])
    assert tokens_placed(resolving("Drama and Poetry", 1, FLOWER)) == 2


def test_civil_service():
    state = resolving("Civil Service", 1, "r=0 q=-2 H G G G G G")
    play(state, "place -1,0", "place 1,0")
    assert offered(state, "place") == {"2,0"}
    state.play("place 2,0")
    assert turn_is_over(state)


def test_mass_media():
    assert tokens_placed(resolving("Mass Media", 1, FLOWER)) == 3
    rival = {"tokens": ["2,0", "3,0"], "reinforced": ["-2,0"]}
    state = resolving("Mass Media", 1, "r=0 q=-2 M W G W M G", rival=rival)
    state.play("done")
    assert offered(state, "subvert") == strip(-2, 2)
    other = state.clone()
    state.play("subvert 2,0")
    other.play("subvert -2,0")
    assert seat(state)["tokens"] == ["2,0"]
    assert (seat(other)["tokens"], on_map(other, "tokens", 1)) == ([], strip(-2, 2, 3))


def test_astrology():
    assert seat(resolving("Astrology", 2, "G"))["dial"] == 2


def test_mathematics():
    state = resolving("Mathematics", 1, "G")
    play(state, "trade science", "spend 1")
    assert (seat(state)["dial"], trade(state)) == (2, {})


def test_replaceable_parts():
    state = resolving("Replaceable Parts", 2, "G", {"resources": {"oil": 1}}, {"resources": {"marble": 8}})
    assert offered(state, "gain") == {"mercury", "diamond"}
    state.play("gain diamond")
    assert (seat(state)["resources"], seat(state)["dial"]) == ({"oil": 1, "diamond": 1}, 2)


def test_nuclear_power():
    me, rival = {"tokens": ["1,0"]}, {"tokens": ["4,0"], "reinforced": ["2,0"], "cities": ["3,0"]}
    state = resolving("Nuclear Power", 5, LONG, me, rival)
    state.play("strike 2,0")
    assert (seat(state)["tokens"], seat(state)["dial"]) == ([], 5)
    assert (on_map(state, "tokens", 1), seat(state, 1)["cities"]) == (strip(2, 4), ["3,0"])
    state = resolving("Nuclear Power", 4, LONG, me, rival)
    assert (offered(state, "strike"), seat(state)["dial"]) == (set(), 4)


@pytest.mark.parametrize(
    ("card", "caravans", "steps", "swims"),
    [
        ("Foreign Trade", 1, 3, False),
        ("Currency", 2, 4, False),
        ("Steam Power", 2, 6, True),
        ("Capitalism", 3, 6, True),
    ],
)
def test_caravans_and_their_steps(card, caravans, steps, swims):
    state = resolving(card, 1, "r=0 q=-2 H W " + LONG)
    for _ in range(caravans):
        state.play("caravan card")
        assert offered(state, "move") == strip(*range(1, steps + 1), *[-1] * swims)
        state.play("move 1,0")
    assert seat(state)["caravans"] == ["1,0"] * caravans


def test_currency():
    state = resolving("Currency", 1, "r=0 q=-1 H:bB G G:bA G", {"has": ["Sumeria"]})
    state.play("caravan card")
    assert offered(state, "move") == {"1,0"}
    play(state, "move 1,0", "caravan card", "done")
    assert (state.position()["barbarians"], trade(state), seat(state)["resources"]) == ({"B": "-1,0"}, {}, {})
    state = resolving("Currency", 1, "G G:Kabul", barbarians={"A": "1,0"})
    play(state, "caravan card", "move 1,0")
    assert (state.position()["barbarians"], trade(state)) == ({}, {"military": 2})


def test_steam_power():
    state = resolving("Steam Power", 1, "G", {"resources": {"oil": 1}})
    play(state, "caravan card", "done", "caravan card", "done", "give oil", "gain marble")
    assert seat(state)["resources"] == {"marble": 1}


def test_capitalism():
    state = resolving("Capitalism", 3, "G")
    play(state, *["caravan card", "done"] * 3)
    assert offered(state, "focus") == {"culture", "science", "industry", "military"}
    state.play("focus science")
    assert (seat(state)["dial"], seat(state)["row"][:3]) == (1, ["Capitalism", "Early Empire", "Astrology"])
    assert turn_is_over(state)


@pytest.mark.parametrize(
    ("card", "reach", "swims"),
    [("Pottery", 2, False), ("Animal Husbandry", 3, False), ("Nationalism", 4, True), ("Urbanization", 5, True)],
)
def test_the_range_of_a_city(card, reach, swims):
    state = resolving(card, 1, "r=0 q=-2 G W " + LONG)
    assert offered(state, "city") == strip(*range(2, reach + 1), *[-2] * swims)


@pytest.mark.parametrize(("card", "sites"), [("Animal Husbandry", range(6, 13)), ("Pottery", [])])
def test_animal_husbandry(card, sites):
    state = resolving(card, 1, "G W " + LONG, {"caravans": ["9,0"]})
    assert offered(state, "city") == strip(*sites)


@pytest.mark.parametrize(
    ("card", "slot", "builds"), [("Nationalism", 5, True), ("Nationalism", 4, False), ("Pottery", 5, False)]
)
def test_nationalism(card, slot, builds):
    assert ("Stonehenge" in offered(resolving(card, slot, "G", face_up=["Stonehenge"]), "wonder")) == builds


@pytest.mark.parametrize("card", ["Pottery", "Animal Husbandry", "Urbanization"])
def test_other_industry_cards_give_five_in_slot_five(card):
    state = resolving(card, 5, "G", {"resources": {"marble": 1}}, face_up=["Stonehenge", "Oracle"])
    assert offered(state, "wonder") == {"Stonehenge"}


def test_urbanization():
    state = resolving("Urbanization", 1, ["G G G G G", ". G G H"])
    state.play("city 3,0")
    assert offered(state, "place") == {"2,0", "4,0", "2,1"}
    assert tokens_placed(state) == 2


@pytest.mark.parametrize(
    ("card", "attacks", "reach", "bonus", "against_barbarians", "swims"),
    [
        ("Masonry", 2, 2, 0, 0, False),
        ("Iron Working", 2, 3, 1, 3, False),
        ("Mass Production", 2, 3, 2, 2, True),
        ("Flight", 3, 5, 3, 3, True),
    ],
)
def test_attacks(card, attacks, reach, bonus, against_barbarians, swims):
    land, near = "r=0 q=-2 G:bA W " + LONG, f"{reach},0"
    assert offered(resolving(card, 1, LONG, rival={"tokens": [f"{reach + 1},0"]}), "attack") == set()
    state = resolving(card, 1, land, rival={"reinforced": [near]})
    assert offered(state, "attack") == {near, *["-2,0"] * swims}
    assert (values(state, near)[0], values(state, "-2,0")[0]) == (1 + bonus, 1 + against_barbarians)
    for _ in range(attacks):
        play(state, f"attack {near}", "die 1", "die 6")
    assert turn_is_over(state)


@pytest.mark.parametrize("card", ["Masonry", "Iron Working"])
def test_early_military_cards_reinforce_or_attack(card):
    state = resolving(card, 2, LONG, {"tokens": ["1,0", "2,0", "3,0"]}, {"tokens": ["4,0"]})
    other = state.clone()
    state.play("reinforce 1,0")
    assert offered(state, "attack") == set()
    state.play("reinforce 2,0")
    assert turn_is_over(state)
    beat(other, "4,0")
    assert offered(other, "reinforce") == set()


def test_mass_production():
    state = resolving("Mass Production", 3, LONG, {"tokens": ["1,0", "2,0", "3,0"]}, {"tokens": ["4,0"]})
    beat(state, "4,0")
    play(state, "done", "reinforce 1,0", "reinforce 4,0")
    assert turn_is_over(state)


def test_flight():
    state = resolving("Flight", 1, "G G G:Kabul G:bA G G", {"tokens": ["1,0"]}, {"tokens": ["4,0", "5,0"]})
    state.play("reinforce 1,0")
    assert offered(state, "attack") == strip(2, 3, 4, 5)
