"""The quick helpers. Every expected figure is worked from the rulebook."""

import random

import pytest

from emptychair import InputError
from emptychair.engine.catalogue import game_names, ruleset_class
from emptychair.engine.rulebook import read_rulebook
from emptychair.table import screens
from emptychair.table.corrections import Corrections
from tests.table.tapping import Screen

KINDS = [ruleset_class(name) for name in game_names()]
EVERY_SCREEN = [
    pytest.param(kind, screen.name, write, id=f"{kind.name}-{screen.name}")
    for kind in KINDS
    for listed, write in ((screens.helpers_of, screens.helper), (screens.survey_of, screens.survey_step))
    for screen in listed(kind)
]


@pytest.mark.parametrize(("kind", "name", "write"), EVERY_SCREEN)
def test_any_taps_give_a_screen_whose_rules_exist(home, kind, name, write):
    screen, luck = Screen(home, kind.name, name, write), random.Random(1)
    for _ in range(40 if write is screens.helper else 5):
        assert {block["rule"] for block in screen.blocks("words")} <= {"", *read_rulebook(kind.folder).rules}
        taps = [choice for block in screen.blocks("buttons") for choice in block["choices"]]
        taps += [choice for block in screen.blocks("picture") for choice in block["taps"].values()]
        taps += [{"values": {block["key"]: luck.choice([-5, 1, 3, 999])}} for block in screen.blocks("number")]
        if not taps:
            break
        screen.apply(luck.choice(taps))
        assert all(block["low"] <= block["value"] <= block["high"] for block in screen.blocks("number"))


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("scores", {}, 'no helper "scores"; choose score'),
        ("score", {"values": {"solo": "yes"}}, 'values.solo is "yes"'),
        ("score", {"values": []}, "must be an object"),
        ("score", {"value": {}}, "Did you mean values"),
    ],
)
def test_a_bad_request_says_why(home, name, body, message):
    with pytest.raises(InputError, match=message):
        screens.helper(Corrections(home).copy_of("imhotep"), name, body)


def imhotep_pad(home):
    pad = Screen(home, "imhotep", "score")
    pad.enter("White", Obelisk=6, Light=3, Dark=4, Unplayed=1, Meeples=2, **{"1-": 2, "4-": 1})
    pad.enter("Black", Obelisk=5, Light=2, Unplayed=2, **{"2-": 1})
    return pad.press(1, 2, 3, 7, 12, within="White").press(7, 8, within="Black")


def test_imhotep_on_the_a_sides(home):
    pad = imhotep_pad(home)
    assert pad.rows() == {
        "Obelisk": [6 + 6, 5],
        "Temple": [1 + 1 + 4, 2],
        "Pyramids": [6 + 10, 3],
        "Tomb": [9 + 1, 4],
        "Unplayed action tiles": [1, 2],
        "Meeples in the harbour": [2, 0],
        "Total": [47, 16],
    }
    assert pad.headline == "White 47 · Black 16. Winner: White."


def test_imhotep_on_the_b_sides_against_the_bot(home):
    pad = imhotep_pad(home).press("Obelisk", "Temple", "Pyramid", "Tomb", "You and the solo bot")
    pad.press("The bot", within="Who first had 5 obelisk tiles")
    assert list(pad.rows().values())[:5] == [[6, 12], [4 + 1, 1], [10, -6], [8, 4], [1, 6]]
    assert pad.enter("The bot", Obelisk=4).rows()["Obelisk"] == [12, 0]


def test_imhotep_breaks_a_tie_and_notices_too_many_tiles(home):
    pad = Screen(home, "imhotep", "score").enter("White", Obelisk=6).enter("Black", Obelisk=6)
    assert pad.headline.endswith("Winner: Black.")
    assert pad.press("Black").headline.endswith("Winner: White.")
    assert pad.enter("Black", Obelisk=8).headline == "No winner yet. Obelisk tiles: 14 are entered, and the box has 12."
    pad.enter("Black", Obelisk=6, Unplayed=7).enter("White", Unplayed=6)
    assert pad.headline == "No winner yet. Unplayed action tiles: 13 are entered, and the box has 12."


def test_a_pad_uses_the_owners_corrections(home):
    Corrections(home).change("imhotep", {"data": {"obelisk": {"majority": 9}}})
    assert Screen(home, "imhotep", "score").enter("White", Obelisk=1).rows()["Obelisk"] == [10, 0]


def test_tokaido_for_two_and_against_automa(home):
    pad = Screen(home, "tokaido", "score").enter("Green", Temple=7, Garden=4, slabs=3, Paintings=5)
    pad.enter("Purple", Temple=5, Garden=3, slabs=6, Coins=1)
    assert pad.headline == "Green 60 · Purple 60. Winner: Purple."
    pad.press("You and Automa").enter("Automa", Pilgrim=14, Merchant=7, Artist=7).press("Artist")
    # Level 2: the bracketed 42, the 12 on space 8, and the 15 beyond the tile that covers it.
    assert [row[1] for row in pad.rows().values()] == [42, 12, 15, 69]
    pad.press("Her cards differ in level").press(6, within="Her Merchant’s level")
    assert pad.rows()["Merchant"][1] == 26


def test_floods_majorities_and_the_tie_break(home):
    pad = Screen(home, "floods", "score").press(3)
    pad.enter("Red", Monuments=2, Dolmens=1, Trees=14, Boats=3, Warriors=2, Mines=1)
    pad.enter("Blue", Wonders=1, Trees=9, Boats=3, Warriors=12)
    pad.enter("Green", Dolmens=2, Trees=2, Mines=25)
    rows = pad.rows()
    assert [rows[f"Most {what}"] for what in ("trees", "Boats", "Warriors", "Mines")] == [
        *([3, 0, 0], [0, 0, 0]),
        *([0, 3, 0], [0, 0, 3]),
    ]
    assert pad.headline == "Red 7 · Blue 8 · Green 7. Winner: Blue."
    assert pad.enter("Red", Monuments=3).headline.endswith("Blue 8 · Green 7. Winner: Red.")
    assert pad.press("Basic game").rows()["Total"] == [5, 0, 4]


@pytest.mark.parametrize(
    ("defence", "attack", "values"),
    [
        (["Barbarian", "Forest"], ["II Iron Working", 2], [2 + 3, 3]),
        (["Token", "Forest"], ["II Iron Working", 2], [2 + 1, 3]),
        (["Reinforced token", "Natural wonder"], [], [5, 5 + 1]),
        (["City or capital", "Hills", "Petra", "Scythia"], ["IV Flight", "Kabul"], [5 + 3 + 3, 4 + 2 + 3]),
        (["City or capital", "Desert", "Scythia", "Ruhr Valley"], [1, "Machu Picchu", "Alhambra"], [3 + 2, 8 + 5]),
        (["City or capital", "Mountains"], ["Japan", "The target borders water or the edge"], [5, 6]),
        (["Reinforced token"], ["Kremlin"], [5, 2]),
        (["Reinforced token"], ["Kremlin", "More reinforced tokens than the rival"], [5 + 4, 2]),
        (["City-state"], ["Kabul", "Carthage", "Scythia"], [5 + 3 + 1 + 3, 8]),
        (["City-state", "Kabul"], ["Kabul"], [5, 8]),
        (["City-state", "Carthage"], ["Carthage", "Terracotta Army", "Pentagon"], [5 + 4, 8]),
    ],
)
def test_combat_values(home, defence, attack, values):
    calculator = Screen(home, "newdawn", "combat").press(*defence, within="Defence").press(*attack, within="Attack")
    assert calculator.rows()["Added to the die"] == values


def test_combat_counts_neighbours_caravans_allies_and_pacts(home):
    calculator = Screen(home, "newdawn", "combat").press("City or capital")
    calculator.press("Big Ben", "Carthage", within="Attack").enter("Attack", Caravans=2, Own=6, Joint=2)
    calculator.press("Big Ben", "Carthage", within="Defence").enter("Defence", reinforced=6, Caravans=1, Own=6, Pact=1)
    assert calculator.rows()["Added to the die"] == [5 + 4 + 6 + 4, 2 + 6 + 2 + (6 + 1) + 2]


def test_combat_odds_and_the_roll(home):
    calculator = Screen(home, "newdawn", "combat").press("Token", "Mountains")
    # Of 36 rolls the attacker wins 15 when level, 21 with a lead of 1, 26 with 2, and 10 when 1 behind.
    assert calculator.headline == "Die + 5 against die + 5: the attack wins 42%."
    calculator.enter("Attack", Trade=2).enter("Defence", Trade=1)
    assert calculator.rows(1) == {"0": ["42%", "28%"], "1": ["58%", "42%"], "2": ["72%", "58%"]}
    calculator.press(4, within="Defence die")
    assert [calculator.press(die, within="Attack die").headline for die in (2, 3, 4, 6)] == [
        "7 against 9. The defence holds.",
        "8 against 9. The defence holds, by spending up to 1 trade.",
        "9 against 9. The attack wins by spending 2 trade.",
        "11 against 9. The attack wins.",
    ]


@pytest.mark.parametrize(("section", "change"), [("Defence", "Token"), ("Defence", "Hills"), ("Attack", "IV Flight")])
def test_dice_belong_to_the_fight_that_they_were_rolled_for(home, section, change):
    calculator = Screen(home, "newdawn", "combat").press("Barbarian", "Grassland", "I Masonry")
    calculator.press(4, within="Attack die").press(2, within="Defence die")
    assert calculator.enter("Attack", Trade=1).headline == "9 against 3. The attack wins."
    assert calculator.press(change, within=section).headline.startswith("Die + ")
    assert calculator.press("Barbarian", "Grassland", "I Masonry").headline.startswith("Die + ")
    assert calculator.press("Same fight: keep 4 and 2").headline == "9 against 3. The attack wins."
    assert calculator.press(change, within=section).press(6, within="Attack die").headline.startswith("Die + ")


def test_the_dial_goes_round(home):
    dial = Screen(home, "newdawn", "events")
    assert "no event" in dial.headline
    for expected in ("Nothing happens", "every barbarian moves", "1 trade", "every barbarian moves", "return"):
        assert expected in dial.press("Turn the dial").headline
    assert dial.press("Back a round", 4).headline.endswith("every barbarian moves in direction 4 (west).")
    for _ in range(5):
        assert "direction 4" in dial.press("Turn the dial", "Back a round").headline
    assert "the later letter moves" in dial.press("Roll to part two barbarians").headline
    assert dial.press(1).headline == "Round 5. The die shows 1: every barbarian moves in direction 1 (east)."
    assert "Parting" not in dial.press("Roll to part two barbarians", "Turn the dial", "Back a round").headline


def test_the_dial_rolls_every_face(home):
    dial = Screen(home, "newdawn", "events")
    faces = {dial.apply({}).blocks("buttons")[0]["choices"][0]["values"]["die 2"] for _ in range(150)}
    assert faces == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("die", range(1, 7))
def test_what_barbarians_do(home, die):
    lines = Screen(home, "newdawn", "events").press("Turn the dial", "Turn the dial", die).words().splitlines()
    assert lines[1:9] == [
        "Water. The barbarian keeps going until it is on land.",
        "The map’s edge. The barbarian goes the opposite way instead.",
        "A caravan. It goes back to its economy card, and the barbarian stays there.",
        "A token. It is destroyed, and the barbarian stays there.",
        "A reinforced token. It is turned over, and the barbarian falls back to where it came from.",
        "A city. It is destroyed, and the barbarian stays there.",
        "A capital. Its owner discards 2 trade, and the barbarian falls back to where it came from.",
        "A city or reinforced token of Petra’s owner. The barbarian goes the opposite way instead.",
    ]


def test_what_a_floods_stock_buys(home):
    stock = Screen(home, "floods", "stock").enter("Your stock", Wood=1, Gold=4, Bronze=1)
    assert stock.headline == "It buys nothing yet."
    assert "needs 1 Granite more" in stock.words()
    stock.enter("Your stock", Wood=6, Gold=6, Bronze=2, Granite=2, Marble=2, Copper=1)
    # All six kinds, then five, and then 4 Wood and 4 Gold are left.
    assert stock.headline == "It buys 1 Wonder and 3 constructions, or 1 Boat, or 3 Boats at a Port."
    stock.press(
        "A Wonder: 1 of every kind", "Two constructions: 1 of every kind but Copper", "A Boat at a Port: 2 Wood"
    )
    assert [block["value"] for block in stock.blocks("number")] == [2, 4, 0, 0, 0, 0]
    stock.press("Basic game").enter("Your stock", Wood=1, Gold=11, Bronze=1, Granite=1, Marble=1)
    assert stock.headline == "It buys 2 constructions."


def test_the_floods_aid_has_the_chart_of_the_owners_box(home):
    assert list(Screen(home, "floods", "aid").rows().items()) == [
        *((kinds, [units, "One construction"]) for kinds, units in ((1, 10), (2, 4), (3, 2), (4, 1))),
        (5, [1, "Two constructions"]),
        (6, [1, "A Wonder"]),
    ]
    Corrections(home).change("floods", {"data": {"building": {"basic_chart": [9, 5, 3, 2], "boat": 3}}})
    aid = Screen(home, "floods", "aid").press("Basic game")
    assert [row[0] for row in aid.rows().values()] == [9, 5, 3, 2]
    assert "A Boat. 3 Wood, never" in aid.words()


def test_the_aid_takes_its_figures_from_the_components(home):
    Corrections(home).change("newdawn", {"data": {"combat": {"city_state": 7}, "cards": {"Currency": {"reach": 5}}}})
    aid = Screen(home, "newdawn", "aid")
    assert "a city-state has a die + 7" in aid.words()
    assert aid.rows(1)["Steps"] == [3, 5, 6, 6]
