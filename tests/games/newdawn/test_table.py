"""The picture, the prompts, and what a person is told before and instead of a move."""

from xml.etree import ElementTree

import pytest

import emptychair
from emptychair import IllegalAction
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import frames
from tests.helpers import play, walk

# Red's capital is at 1,1 and Blue's at 6,1.
MAP = ["G M W G G G G G", "F G:cap H G G F G:cap G", "G:ma D G G G G G G", "G G G G:Kabul G G G G:bA"]
ROW = ["science", "economy", "culture", "military", "industry"]


def table(red=(), blue=(), **keys):
    players = [{"row": ROW} | dict(red), {"row": ROW} | dict(blue)]
    return emptychair.load("newdawn").state_from({"map": MAP, "players": players} | keys)


def prompt(state):
    return ruleset_of(state.game).prompt(core_of(state))


def offers(state):
    ruleset = ruleset_of(state.game)
    return {name: ruleset.offer(core_of(state), action) for name, action in named_actions(state).items()}


def elements(state):
    return {element.get("id"): element for element in ElementTree.fromstring(state.svg()).iter() if element.get("id")}


def about(state, id):
    return elements(state)[id].get("data-about")


def test_choosing_a_card_lights_every_legal_space():
    state = table()
    assert offers(state)["focus culture"].taps == [["slot-0-3"]]
    play(state, "focus culture")
    lit = {taps[0] for offer in offers(state).values() for taps in offer.taps}
    assert lit == {"space_0_1", "space_2_1", "space_0_2"}


@pytest.mark.parametrize(
    ("steps", "spot", "why"),
    [
        ([], "space_0_1", "Choose a focus card first."),
        (["focus culture"], "space_1_0", "Mountains need slot 5; this card is in slot 3."),
        (["focus culture"], "space_1_2", "A desert needs slot 4; this card is in slot 3."),
        (["focus culture"], "space_2_0", "It must be land."),
        (["focus culture"], "space_4_1", "It is not beside one of your cities."),
        (["focus culture", "place 0,1"], "space_0_1", "Red’s token is already here."),
        (["focus industry"], "space_2_1", "A city cannot be founded beside another city."),
        (["focus industry"], "space_3_2", "A city cannot be founded beside a city-state."),
        (["focus industry"], "space_4_0", "It is too far: this card reaches 2 from your spaces."),
        (["focus economy", "caravan card"], "space_0_1", "A forest needs slot 3; this card is in slot 2."),
        (["focus economy", "caravan card"], "space_2_0", "This card cannot use water."),
        (["focus economy", "caravan card"], "space_5_2", "It is too far: the caravan has 3 steps."),
        (["focus military"], "space_7_3", "It is too far: this card attacks within 2 of your spaces."),
    ],
)
def test_a_tap_on_any_other_space_says_why_not(steps, spot, why):
    state = table()
    play(state, *steps)
    assert prompt(state).refusals[spot] == why


def test_a_typed_move_is_refused_for_the_same_reason():
    state = table()
    play(state, "focus culture")
    with pytest.raises(IllegalAction, match="Mountains need slot 5; this card is in slot 3"):
        state.play("place 1,0")
    with pytest.raises(IllegalAction, match="no space 9,9"):
        state.play("place 9,9")


def test_the_refusal_counts_a_lowered_difficulty():
    state = table({"diplomacy": ["Mohenjo Daro"]}, map=[row.replace("Kabul", "Mohenjo_Daro") for row in MAP])
    play(state, "focus culture")
    assert prompt(state).refusals["space_1_0"] == "Mountains need slot 4; this card is in slot 3."


def test_a_wonder_out_of_reach_says_what_is_missing():
    state = table({"resources": {"oil": 1, "diamond": 3}}, face_up=["Pyramids"])
    play(state, "focus industry")
    assert "It costs you 9, and you can raise 7: 5 from the card and 2 from" in prompt(state).refusals["deck-science"]


def test_one_button_pays_for_a_wonder_without_waste():
    state = table({"resources": {"marble": 3}, "trade": {"industry": 2}}, face_up=["Hanging Gardens"])
    play(state, "focus industry", "wonder Hanging Gardens")
    (shortcut,) = prompt(state).shortcuts
    assert sorted(shortcut.actions) == ["pay marble", "pay trade"]
    play(state, *shortcut.actions)
    assert state.actions() == ["house 1,1"]


def test_a_card_that_would_do_nothing_asks_first():
    found = offers(table())
    assert "would do nothing" in found["focus military"].detail
    assert [name for name, offer in found.items() if offer.detail] == ["focus military"]


def siege():
    red = {"tokens": ["4,1"], "trade": {"military": 2}, "diplomacy": ["Joint War 1"]}
    state = table(red, {"reinforced": ["5,1", "5,2"], "trade": {"military": 1}}, wonders={"Terracotta Army": "1,1"})
    play(state, "focus military")
    return state


def test_an_attack_shows_both_values_item_by_item_and_the_chance():
    state = siege()
    # A lead of 1 wins 21 of the 36 rolls, and a lead of 2 wins 26.
    assert offers(state)["attack 5,1"].detail.splitlines() == [
        "Attack: a die + 6 (slot 4, Terracotta Army 2)",
        "Defence: a die + 5 (forest 3, reinforced tokens 2)",
        "Chance to win: 58%, or 72% with your 2 and their 1 trade spent. A tie loses.",
        "A win takes the space; a loss costs no piece.",
        "Win or lose, you give back Blue’s Joint War.",
    ]
    assert "58%" in "".join(elements(state)["over-the-map"].itertext())


def test_the_chance_shown_is_how_often_the_rules_give_a_win():
    state = table({"tokens": ["4,1"]}, {"tokens": ["5,1"]}, wonders={"Petra": "6,1"})
    play(state, "focus military")
    wins = 0
    for attack in range(1, 7):
        for defence in range(1, 7):
            fought = state.clone()
            play(fought, "attack 5,1", f"die {attack}", f"die {defence}")
            wins += "5,1" in fought.position()["players"][0]["tokens"]
    assert f"Chance to win: {round(100 * wins / 36)}%." in offers(state)["attack 5,1"].detail


def test_each_side_is_told_what_its_trade_would_do():
    state = siege()
    play(state, "attack 5,1", "die 2", "die 3")
    assert [offer.label for offer in offers(state).values()] == [
        "Spend none: lose, 8 to 8",
        "Spend 1: win, 9 to 8, unless they spend 1",
        "Spend 2: win, 10 to 8",
    ]
    play(state, "spend 1")
    assert [offer.label for offer in offers(state).values()] == ["Spend none: lose, 8 to 9", "Spend 1: hold, 9 to 9"]


def test_science_says_which_marks_each_trade_reaches():
    state = table({"dial": 1, "trade": {"science": 1}})
    play(state, "focus science")
    assert [offer.label for offer in offers(state).values()] == [
        "Spend none: dial to 2",
        "Spend 1: dial to 3, level II",
    ]


def test_a_barbarian_says_where_it_may_go_and_walks_there():
    state = table(round=2, turn=1)
    assert "1 sends it to the grassland at D7" in about(state, "space_7_3")
    assert "barbarian-A-at-space_7_3" in elements(state)
    play(state, "focus science", "die 1")
    assert elements(state)["barbarian-A-at-space_6_3"].get("data-piece") == "barbarian-A"


def test_cards_and_holdings_can_be_read():
    state = table({"leader": "Scythia", "diplomacy": ["Kabul"], "dial": 7}, wonders={"Petra": "1,1"})
    spots = {element.get("data-spot"): element.get("data-about") for element in elements(state).values()}
    assert "grassland or hills" in spots["Tomyris of Scythia"]
    assert "+2 in defence" in spots["Petra"]
    assert "+3 when attacking a city" in spots["Kabul"]
    assert "Place 2 tokens" in spots["Slot 3: culture I, Early Empire"]
    assert "10 gives a level-III card" in spots["Tech dial: 7"]
    assert "diplomacy card (1 left)" in about(state, "space_3_3")


def test_victory_cards_show_each_seat_s_progress():
    state = table({"dial": 7}, {"dial": 24}, victory=["Technophile"])
    play(state, "focus science")
    assert "Reach 24 on the tech dial. So far: Red 8, Blue 24." in about(state, "victory-3")
    assert about(state, "victory-3").endswith("Blue has claimed it.")


def test_the_diagram_shows_pieces_by_their_coordinates():
    state = table({"reinforced": ["2,1"], "trade": {"culture": 2}})
    lines = ruleset_of(state.game).diagram(core_of(state)).splitlines()
    assert dict(zip(lines[2].split(), lines[3].split(), strict=True)).items() >= {("2,1", "HrO"), ("6,1", "Gb*")}
    assert any("3 culture I (2 trade)" in line for line in lines)


def late_game(level, leaders, wonders):
    """Two empires side by side, with every kind of thing to use."""
    numeral = notation.LEVELS[level]
    cities = [["1,1", "3,0", "1,3"], ["6,1", "5,3", "7,0"]]
    common = {"row": [f"{type} {numeral}" for type in ROW], "trade": [1] * 5, "resources": {"marble": 2, "oil": 2}}
    red = common | {"leader": leaders[0], "cities": cities[0][1:], "tokens": ["2,1", "3,1", "4,1"]}
    blue = common | {"leader": leaders[1], "cities": cities[1][1:], "tokens": ["5,1", "5,2", "3,3"]}
    red["diplomacy"], blue["diplomacy"] = ["Geneva", "Embassy 1"], ["Seoul"]
    rows = [*MAP, "G:Seoul N:Pantanal H H G:Geneva G G:bB G"]
    return table(red, blue, map=rows, wonders=dict(zip(wonders, cities[0] + cities[1], strict=False)))


def openings():
    yield emptychair.load("newdawn", map="build").new_state()
    for level in (1, 2, 3):
        yield late_game(level, ["Aztec", "America"], ["Oracle", "Eiffel Tower", "Great Zimbabwe", "Hanging Gardens"])
        yield late_game(level, ["America", "Sumeria"], ["Forbidden City", "Estadio do Maracana", "Venetian Arsenal"])


def test_every_choice_can_be_made_and_every_other_space_has_a_reason():
    met = set()
    for seed, state in enumerate(openings()):
        for step, _ in zip(range(220), walk(state, seed), strict=False):
            kind, found, asked = core_of(state).frame.kind, offers(state), prompt(state)
            lit = {taps[0] for offer in found.values() for taps in offer.taps}
            assert len({offer.label for offer in found.values()}) == len(found)
            assert not lit & set(asked.refusals), (seed, step)
            if state.to_move >= 0 and kind < frames.DEAL_LEADER:
                assert {f"space_{q}_{r}" for q, r in core_of(state).board.places} <= lit | set(asked.refusals)
            if kind not in met:
                drawn = elements(state)
                assert all(drawn[id].get("data-spot") for id in lit)
                assert {use.get("href")[1:] for use in drawn["world"].iter() if use.get("href")} <= set(drawn)
            met.add(kind)
    assert met >= {
        *(frames.LAY_TILE, frames.EXCHANGE, frames.NAME_TOKENS, frames.YIELD_TOKEN, frames.DESTROY, frames.GARDEN),
        *(frames.SHIFT_BARBARIAN, frames.SHIFT_TOKEN, frames.SUBVERT, frames.STRIKE, frames.EXTRA_CARD, frames.REPEAT),
        *(frames.SWAP_PACT, frames.PACT, frames.PAY, frames.HOUSE, frames.DEFENCE_SPEND, frames.SWAP_RESOURCE),
    }
