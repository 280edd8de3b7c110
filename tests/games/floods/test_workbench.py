"""What a designer has to work with. The automa is Red, and each value is worked out from the rules."""

import pytest

import emptychair
from emptychair.engine.core import Moves
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.games.floods.text.workbench import KINDS, workbench
from tests.games.floods.tables import table
from tests.helpers import play

CELLS = {
    "a2": {"workers": [1], "fanatics": 2, "trees": 1, "granary": True},
    "b2": {"boats": [1]},
    "a3": {"workers": [1], "warriors": [1], "port": True, "monument": 0},
    "b3": {"workers": [6], "mine": True, "dolmens": [1], "barracks": True},
    "c3": {"workers": [0, 3]},
    "b4": {"workers": [0, 1], "warriors": [0, 2]},
    "f2": {"boats": [0, 3]},
}
STOCK = [{"wood": 5, "gold": 6, "marble": 2}, {"bronze": 4, "gold": 1}]
OFFERED = ["trade 1", "offer gold bronze", "units 1 3"]
# A phase, the steps before, the action that is measured, and its measures.
CASES = [
    (
        "movement",
        [],
        "done",
        {"sea level": 0, "last round": 0, "boats": 1, "warriors": 1, "workers": 8, "unborn": 16, "mines": 1}
        | {"granaries": 1, "ports": 1, "barracks": 1, "dolmen room": 5, "wood": 5, "goods": 13, "copper output": 1}
        | {"boats short": 3, "warriors short": 2, "mines short": 0},
    ),
    (
        "movement",
        [],
        "move warriors a3 b3",
        {"altitude": 5, "sinking": 0, "labour": 6, "free jobs": 0, "output": 4, "trees": 3, "at a mine": 1}
        | {"dolmens": 1, "fanatics": 0, "guards": 0, "rival workers": 0, "threat": 2, "prey": 3},
    ),
    ("movement", ["move warriors a3 b3", "count 1"], "move workers b3 a3", {"free jobs": 2, "output": 1, "prey": 0}),
    ("movement", [], "move workers b3 a3", {"spare": 2, "can leave": 1, "in danger": 0, "guards": 1}),
    ("movement", [], "move workers a2 b3", {"spare": 0, "can leave": 0}),
    ("movement", [], "move workers b3 a2", {"fanatics": 2, "trees": 1, "altitude": 4, "at a mine": 0}),
    ("movement", [], "move boats b2 c2", {"new ores": 0, "empty cells": 0}),
    ("movement", ["move workers b3 a3"], "count 5", {"pieces": 5, "jobless": 3, "jobs left": 3}),
    ("harvest", [], "harvest b3 3 2", {"quarried": 3, "cut": 2, "idle": 1, "trees left": 1}),
    ("trade", [], "trade 1", {"partner score": 6, "fair swaps": 3}),
    ("trade", OFFERED[:1], OFFERED[1], {"pile given": 6, "pile asked": 0}),
    ("trade", OFFERED[:2], OFFERED[2], {"given": 1, "received": 3, "buying power": 1}),
    ("building", [], "pay wood gold", {"kinds paid": 2, "units paid": 8, "wood paid": 4, "piles": 11}),
    ("building", [], "build boat h4", {"price": 2, "new ores": 1, "empty cells": 2}),
]


def measured(state, name, wanted):
    core, action = core_of(state), named_actions(state)[name]
    numbers = {measure.name: measure.number for measure in ruleset_of(state.game).workbench().measures}
    return {measure: core.measure(numbers[measure], action) for measure in wanted}


@pytest.mark.parametrize(("phase", "steps", "action", "expected"), CASES)
def test_measures(phase, steps, action, expected):
    state = table(CELLS, phase=phase, stock=STOCK)
    play(state, *steps)
    assert measured(state, action, expected) == expected


LATE = {"b4": {"workers": [2], "warriors": [1]}, "b3": {"workers": [1]}, "c3": {"workers": [0, 2], "warriors": [0, 3]}}
LATE_CASES = {
    "move workers b3 b4": {"sinking": 1, "free jobs": 0, "in danger": 0},
    "move workers b4 b3": {"sinking": 0, "free jobs": 2, "in danger": 1},
    "move warriors b4 c3": {"rival workers": 2, "rival warriors": 3},
}


def test_measures_of_danger():
    state = table(LATE, round=10, to_move=0)
    assert {action: measured(state, action, expected) for action, expected in LATE_CASES.items()} == LATE_CASES
    late = table({"b3": {"workers": [1]}}, round=13, level=2)
    assert measured(late, "done", ["last round", "sea level"]) == {"last round": 1, "sea level": 2}


def test_every_measure_is_tested():
    tested = {name for *_, expected in CASES for name in expected} | {
        name for each in LATE_CASES.values() for name in each
    }
    assert tested == {measure.name for measure in workbench(None).own_measures}


def test_an_answer_is_measured_as_the_partner_sees_it():
    state = table(CELLS, phase="trade", stock=STOCK)
    play(state, *OFFERED)
    expected = {"given": 3, "received": 1, "buying power": 0, "wood": 0, "boats": 3}
    assert measured(state, "accept", expected) == expected


def test_each_action_has_the_kind_of_its_name():
    kinds = {}
    rich = [dict.fromkeys(("wood", "gold", "bronze", "granite", "marble", "copper"), 4)] * 2
    for phase, steps in [
        *(("movement", steps) for steps in ([], ["move workers b3 a3"])),
        *(("trade", OFFERED[:count]) for count in range(4)),
        *(("building", steps) for steps in ([], ["pay wood gold"], ["pay " + " ".join(rich[0])])),
        ("harvest", []),
        ("growth", []),
    ]:
        state = table(CELLS, phase=phase, stock=rich, dead=[{"workers": 15}])
        play(state, *steps)
        for name, action in named_actions(state).items():
            kinds.setdefault(KINDS[core_of(state).kind_of(action)].name, set()).add(name)
    starts = {"sail": "move boats", "march": "move warriors", "walk": "move workers", "wonder site": "build wonder"}
    assert set(kinds) == {kind.name for kind in KINDS}
    assert kinds.pop("wonder") == {"pay wood gold bronze granite marble copper"}
    for kind, names in kinds.items():
        assert all(name.removeprefix("build ").startswith(kind) or name.startswith(starts[kind]) for name in names)


def test_an_automa_is_allowed_all_that_a_player_is():
    player, automa = (table(CELLS, phase="building", stock=STOCK, automas=[level, None]) for level in (None, 1))
    moves = Moves()
    core_of(automa).allowed(moves)
    assert moves.as_list() == list(named_actions(player).values())


@pytest.mark.parametrize("kind", ["granary", "wonder"])
def test_a_banned_building_is_never_built(kind):
    def builds(data):
        state = emptychair.load("floods", automas=[3, 3], data=data).new_state()
        steps = []
        while state.actions():
            steps += state.actions()
            state.play(steps[-1])
        return sum(step.startswith(f"build {kind}") for step in steps)

    assert (builds(None) > 0, builds({"ban": {"all": [kind]}})) == (True, 0)
