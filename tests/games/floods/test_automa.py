"""The automa's page, rule by rule. It is Red, and its level's lists are cut down to the rules under test."""

import re
import tomllib
from pathlib import Path

import pytest

import emptychair
from emptychair.engine.core import Moves
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.engine.generator import Generator
from tests.games.floods.tables import cell, phase, stock, table
from tests.helpers import play, play_to_end

SIX_KINDS = dict.fromkeys(("wood", "gold", "bronze", "granite", "marble", "copper"), 1)
NEIGHBOURS = {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}


def automa(cells, plan=None, **position):
    return table(cells, automas=[3, None], data={"automa": {"3": plan or {}}}, to_move=0, **position)


def turn(state):
    """The automa's actions up to its `done`, or up to another seat's answer."""
    names = []
    while state.to_move == 0 and state.actions() != ["done"]:
        names += state.actions()
        assert state.explain()
        state.play(names[-1])
    return names


def moves(state):
    names = turn(state)
    return [f"{count.split()[1]} {move.partition(' ')[2]}" for move, count in zip(names[::2], names[1::2], strict=True)]


@pytest.mark.parametrize(
    ("rule", "cells", "round", "expected"),
    [
        ("sail", {"b3": {"workers": [1]}, "b2": {"boats": [1]}}, 1, []),
        ("sail", {"c3": {"workers": [1]}, "d3": {"boats": [1]}, "e3": {"lost": True}}, 1, ["1 boats d3 c2"]),
        ("rescue", {"b3": {"warriors": [2]}, "c3": {"workers": [2], "warriors": [0, 2]}}, 1, ["2 warriors b3 c3"]),
        ("rescue", {"b3": {"warriors": [1]}, "c3": {"workers": [2], "warriors": [0, 2]}}, 1, []),
        (
            "raid",
            {"b3": {"warriors": [2], "workers": [0, 1]}, "a3": {"workers": [0, 1]}, "c3": {"workers": [0, 3]}},
            1,
            ["1 warriors b3 c3"],
        ),
        ("raid", {"b3": {"warriors": [1]}, "c3": {"workers": [0, 3], "warriors": [0, 1]}}, 1, []),
        ("flee", {"b4": {"workers": [2]}}, 10, ["2 workers b4 b3"]),
        ("flee", {"b4": {"workers": [2]}}, 9, []),
        ("claim", {"a3": {"workers": [2]}, "a2": {"dolmens": [1]}}, 8, ["1 workers a3 b3"]),
        ("claim", {"a3": {"workers": [2]}}, 7, []),
        ("staff", {"b3": {"workers": [2], "mine": True}, "c3": {"workers": [2]}}, 1, ["1 workers c3 b3"]),
        ("settle", {"c3": {"workers": [2]}, "c2": {"boats": [1]}}, 1, ["1 workers c3 d1"]),
        ("settle", {"c3": {"workers": [1]}, "c2": {"boats": [1]}}, 1, []),
        ("spread", {"b3": {"workers": [6]}}, 1, ["3 workers b3 a2"]),
        ("spread", {"b3": {"workers": [6]}, "a2": {"warriors": [2, 1]}}, 1, ["3 workers b3 a2"]),
        ("spread", {"b3": {"workers": [6]}, "a2": {"warriors": [1, 1]}}, 1, ["3 workers b3 a3"]),
        ("relay", {"c3": {"workers": [4]}, "b3": {"workers": [3]}, "b4": {"lost": True}}, 1, ["1 workers b3 a2"]),
    ],
)
def test_a_movement_rule(rule, cells, round, expected):
    assert moves(automa(cells, {"movement": [rule]}, round=round)) == expected


BARE = {name: {"trees": 0} for name in ("a5", "d5", "e5")}


@pytest.mark.parametrize(
    ("here", "elsewhere", "work"),
    [
        ({"workers": [4], "mine": True}, {}, "3 1"),
        ({"workers": [2], "trees": 1}, {}, "1 1"),
        ({"workers": [2], "trees": 1, "warriors": [1]}, {}, "1 0"),
        ({"workers": [2], "trees": 1}, BARE | {"f3": {"workers": [0, 1]}}, "1 0"),
        ({"workers": [2], "trees": 1, "dolmens": [2]}, BARE | {"f3": {"workers": [0, 1]}}, "1 1"),
        ({"workers": [2], "trees": 1, "fanatics": 1}, BARE | {"f3": {"workers": [0, 1]}}, "1 1"),
    ],
    ids=["quarry first", "no flood near", "guarded", "flood while behind", "flood while ahead", "cell would fall"],
)
def test_the_harvest_and_the_last_tree(here, elsewhere, work):
    assert turn(automa({"b3": here} | elsewhere, phase="harvest")) == [f"harvest b3 {work}"]


def test_it_offers_what_evens_out_both_stocks_and_does_not_ask_twice():
    state = automa(NEIGHBOURS, phase="trade", stock=[{"gold": 7}, {"bronze": 4}])
    assert turn(state) == ["trade 1", "offer gold bronze", "units 2 2"]
    state.play("refuse")
    assert state.actions() == ["done"]


@pytest.mark.parametrize(
    ("held", "units", "answer"),
    [
        ({"gold": 6}, "2 2", "accept"),
        ({"gold": 6}, "1 2", "refuse"),
        ({"gold": 2, "bronze": 1}, "1 1", "refuse"),
        ({"gold": 4, "wood": 4}, "1 1", "refuse"),
        ({"gold": 1, "bronze": 3, "wood": 4}, "1 1", "accept"),
    ],
    ids=["evens out", "unequal", "no more even", "costs a construction", "pays for one more"],
)
def test_it_accepts_only_what_helps(held, units, answer):
    state = table(NEIGHBOURS, automas=[None, 1], phase="trade", stock=[{"bronze": 3}, held])
    play(state, "trade 1", "offer bronze gold", f"units {units}")
    assert state.actions() == [answer]
    assert answer in state.explain()[-1].text


@pytest.mark.parametrize(
    ("rule", "cells", "expected"),
    [
        ("defend", {"b3": {"workers": [2]}, "a3": {"workers": [3]}, "c3": {"warriors": [0, 1]}}, "warrior b3"),
        ("defend", {"b3": {"workers": [2]}, "c3": {"warriors": [0, 3]}}, None),
        ("found", {"b3": {"workers": [1]}, "a3": {"workers": [2]}, "b4": {"workers": [3]}}, "mine a3"),
        ("found", {"b3": {"workers": [1], "mine": True}, "a3": {"workers": [2]}}, None),
        ("muster", {"a3": {"workers": [1]}, "b3": {"workers": [1]}, "c3": {"workers": [0, 2]}}, "warrior b3"),
        ("barracks", {"a3": {"workers": [1]}, "b3": {"workers": [1]}, "c3": {"workers": [0, 2]}}, "barracks b3"),
        ("barracks", {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}, None),
        ("barracks", {"b4": {"workers": [1]}, "c3": {"workers": [0, 2]}}, None),
        (
            "barracks",
            {"a3": {"workers": [1], "barracks": True}, "b3": {"workers": [1]}, "c3": {"workers": [0, 2]}},
            None,
        ),
        ("barracks", {"a3": {"warriors": [4]}, "b3": {"workers": [1]}, "c3": {"workers": [0, 2]}}, None),
        ("granary", {"b3": {"workers": [3], "mine": True}, "c3": {"workers": [1]}}, "granary c3"),
        ("copper", {"b3": {"workers": [1]}, "c3": {"workers": [3], "mine": True}}, "monument c3"),
        ("copper", {"b3": {"workers": [1]}, "a5": {"workers": [1]}}, None),
        ("mine", {"b3": {"workers": [1], "mine": True}, "c3": {"workers": [3]}, "a5": {"workers": [1]}}, "mine a5"),
        ("police", {"b3": {"workers": [2]}, "c3": {"workers": [1], "fanatics": 1}}, "warrior c3"),
        ("dolmen", {"b3": {"workers": [1]}, "b4": {"workers": [1]}}, "dolmen b4"),
        ("outdo", {"b3": {"workers": [1]}}, None),
    ],
)
def test_a_building_rule(rule, cells, expected):
    state = automa(cells, {"building": [rule]}, phase="building", stock=[{"gold": 10}])
    assert turn(state) == (["pay gold", f"build {expected}"] if expected else [])


def test_equal_piles_are_spent_in_the_order_of_the_kinds():
    state = automa({"b3": {"workers": [1]}}, {"building": ["dolmen"]}, phase="building", stock=[SIX_KINDS])
    assert state.actions() == ["pay wood gold bronze granite marble"]


def test_it_pays_the_longest_row_from_its_largest_piles():
    state = automa(
        {"b3": {"workers": [1]}},
        {"building": ["wonder", "dolmen"]},
        phase="building",
        stock=[SIX_KINDS | {"wood": 2, "gold": 5, "marble": 5}],
    )
    assert turn(state) == [
        "pay wood gold bronze granite marble copper",
        "build wonder b3",
        "pay gold marble",
        "build dolmen b3",
    ]


@pytest.mark.parametrize(("wood", "expected"), [(4, ["build boat a4"]), (3, [])])
def test_it_explores_or_keeps_its_wood_for_that(wood, expected):
    held = {"wood": wood, "gold": 2, "granite": 2}
    state = automa({"a3": {"workers": [1]}}, {"building": ["explore", "dolmen"]}, phase="building", stock=[held])
    assert turn(state) == expected
    assert stock(state)["gold"] == 2


def test_in_the_last_round_it_reaches_for_a_majority():
    cells = {"b3": {"workers": [1], "dolmens": [2]}, "f3": {"workers": [0, 1], "mine": True}}
    assert turn(automa(cells, phase="building", round=13, stock=[{"gold": 10}])) == ["pay gold", "build warrior b3"]


def test_the_top_level_builds_barracks_and_then_musters_two_warriors_for_one_price():
    cells = {"b3": {"workers": [1], "mine": True}, "c3": {"workers": [0, 2]}}
    state = automa(cells, phase="building", stock=[{"gold": 20}])
    assert turn(state) == ["pay gold", "build barracks b3", "pay gold", "build warrior b3"]
    assert cell(state, "b3")["warriors"] == [2, 0]


# Blue has one Boat, so the majority takes two: 8 Wood, or 4 at a Port. The sea beside b3 is b2 and a4.
PORT_AND_BOATS = ["build port b3", "build boat b2", "build boat b2"]


@pytest.mark.parametrize(
    ("held", "here", "more", "expected"),
    [
        ({"wood": 4, "gold": 10}, {}, {}, ["pay gold", *PORT_AND_BOATS]),
        ({"wood": 5, "gold": 1, "bronze": 1, "marble": 1}, {}, {}, ["pay wood gold bronze marble", *PORT_AND_BOATS]),
        ({"wood": 4}, {"port": True}, {}, PORT_AND_BOATS[1:]),
        ({"wood": 4, "gold": 4}, {}, {}, []),
        ({"wood": 3, "gold": 10}, {}, {}, []),
        ({"wood": 8, "gold": 10}, {}, {}, []),
        ({"wood": 4, "gold": 10}, {}, {"round": 8}, []),
    ],
    ids=["buys it", "with spare Wood", "has one", "needs that Wood", "too little", "needs none", "too early"],
)
def test_it_builds_a_port_only_to_win_the_majority_of_boats(held, here, more, expected):
    cells = {"b3": {"workers": [1]} | here, "f2": {"boats": [0, 1]}}
    state = automa(cells, {"building": ["port"]}, **{"phase": "building", "round": 13, "stock": [held]} | more)
    assert turn(state) == expected


def test_the_top_level_wins_that_majority_before_its_dolmens_use_up_the_wood():
    cells = {"b3": {"workers": [1]}, "f2": {"boats": [0, 1]}}
    state = automa(cells, phase="building", round=13, stock=[{"wood": 4, "gold": 14}])
    assert turn(state) == ["pay gold", *PORT_AND_BOATS]
    assert state.scores() == [6, 0], "the most Boats, and the most trees"


def test_computer_players_look_ahead_without_those_two_rules():
    cells = {"b3": {"workers": [1], "mine": True}, "c3": {"workers": [0, 2]}}
    state = table(cells, phase="building", stock=[{"gold": 10}])
    state.play("pay gold")
    assert named_actions(state)["build warrior b3"] == core_of(state).quick_action(Generator(0), Moves())


def test_scarce_births_go_where_there_is_work():
    state = automa(
        {"b3": {"workers": [3], "trees": 1}, "c3": {"workers": [3], "mine": True}},
        phase="growth",
        dead=[{"workers": 17}],
    )
    assert (phase(state), turn(state)) == ("growth", ["birth c3"])


def test_its_reasons_give_the_rules_that_failed_the_one_that_fired_and_the_losers():
    reasons = automa({"b3": {"workers": [6]}}, {"movement": ["settle", "spread"]}).explain()
    assert [(reason.rule, reason.verdict) for reason in reasons] == [
        ("FLO-S9", "lost"),
        ("FLO-S10", "chosen"),
        ("FLO-S1", "lost"),
    ]
    assert "3 Workers from b3 to a2" in reasons[1].text
    assert "b3 to a3, b3 to c3 and b3 to b4" in reasons[2].text


@pytest.mark.parametrize("advanced", [True, False])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_beats_random_play(level, advanced):
    game = emptychair.load("floods", solo=True, level=level, advanced=advanced)
    assert [play_to_end(game.new_state(), seed).winners() for seed in range(3)] == [[1]] * 3


def test_the_printed_page_has_the_lists_of_the_data_and_the_words_of_the_rulebook():
    folder = ruleset_of(emptychair.load("floods")).folder
    page = (Path(__file__).parents[3] / "docs/games/floods-automa.md").read_text(encoding="utf-8")
    levels = tomllib.loads((folder / "components.toml").read_text(encoding="utf-8"))["automa"].values()
    for key in ("movement", "building"):
        assert " | ".join(", ".join(level[key]) for level in levels) in page
    assert " | ".join("{boats}, {mines}, {warriors}".format(**level) for level in levels) in page
    rules = re.findall(
        r"\*\*FLO-(S\d+)\*\* \*\*.*?\*\* (.*) \*\[ours\]", (folder / "rulebook.md").read_text(encoding="utf-8")
    )
    assert sorted(rules) == sorted(re.findall(r"^- \*\*.*?\*\* \((S\d+)\) (.*)", page, re.MULTILINE))
