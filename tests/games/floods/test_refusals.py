"""What a person is told of an action that the rules forbid, and of a fix that no game could reach."""

import pytest

from emptychair import InputError
from emptychair.engine.game import core_of, ruleset_of
from emptychair.matches.fixes import fix_by
from emptychair.table.fixing import edits_of
from tests.games.floods.tables import ATOLL, table
from tests.helpers import play

RED, BLUE = {"workers": [2]}, {"workers": [0, 1]}
RICH = {"wood": 20, "gold": 20, "bronze": 20, "granite": 20, "marble": 20, "copper": 20}
MOVING = {
    "cells": {
        "cape": {"workers": [2], "warriors": [1]},
        "marsh": BLUE,
        "dune": {"lost": True},
        "peak": {"workers": [1], "warriors": [0, 1]},
        "deep": {"boats": [1]},
    }
}
HARVESTING = {"cells": {"cape": RED, "hill": RED}, "phase": "harvest"}
TRADING = {
    "cells": {"cape": RED, "hill": BLUE},
    "phase": "trade",
    "stock": [{"wood": 1, "gold": 1}, {"wood": 1}],
}
BUILDING = {
    "cells": {"cape": RED | {"mine": True}, "ridge": RED, "deep": {"boats": [0, 1]}},
    "phase": "building",
    "stock": [RICH],
}
BREEDING = {"cells": {"cape": {"workers": [9]}}, "phase": "growth", "dead": [{"workers": 13}]}
PAID = ["pay wood gold bronze granite"]


@pytest.mark.parametrize(
    ("position", "steps", "action", "reason"),
    [
        (MOVING, [], "move warriors hill cape", "You have no Warrior there."),
        (MOVING, [], "move workers peak ridge", "Slaves never move."),
        (MOVING, [], "move boats deep cape", "Boats stay at sea."),
        (MOVING, [], "move workers cape lagoon", "Pawns stay on land."),
        (MOVING, [], "move workers cape dune", "Nobody can enter a Lost cell."),
        (MOVING, [], "move workers cape marsh", "only where you already have a Warrior."),
        (MOVING, [], "move workers cape ridge", "There is no way from cape to ridge in one move."),
        (MOVING, [], "birth cape", "It is the Movement phase."),
        (MOVING, ["move workers cape hill"], "done", "The move waits for its count."),
        (MOVING, ["move workers cape hill", "count 1"], "move warriors cape hill", "too late to move a Warrior."),
        (MOVING, ["move workers cape hill", "count 1"], "move workers hill cape", "moves only once a round."),
        (HARVESTING, [], "harvest peak 1 0", "You have no free Worker there"),
        (HARVESTING, [], "harvest cape 2 2", "There are 2 labourers in cape"),
        (HARVESTING, [], "done", "Every cell with labour must be harvested."),
        (HARVESTING, ["harvest cape 1 1"], "harvest cape 1 1", "That cell has been harvested."),
        (TRADING, [], "trade 0", "An offer is made to another seat."),
        (TRADING, ["trade 1", "offer gold wood"], "units 2 1", "which both sides must hold."),
        (BUILDING, [], "build mine ridge", "Pay a row of the chart first"),
        (BUILDING, [], "build boat cape", "A Boat is built at sea."),
        (BUILDING, [], "build boat deep", "Another colour’s Boat is there."),
        (BUILDING, [], "build boat sound", "A Boat is built next to a cell that you control."),
        (BUILDING, PAID, "build boat lagoon", "a Boat is bought apart from them."),
        (BUILDING, PAID, "build wonder cape", "Six kinds buy a Wonder and nothing else"),
        (BUILDING, PAID, "build mine hill", "You can build only on land that you control."),
        (BUILDING, PAID, "build mine cape", "That cell already has a Mine."),
        (BUILDING, PAID, "build port ridge", "A Port must touch the sea."),
        (BUILDING, PAID, "done", "What has been paid for must be placed first."),
        (BREEDING, [], "birth hill", "No birth of yours is due there."),
        (BREEDING, [], "done", "Births are compulsory."),
        (BREEDING, ["birth cape", "birth cape"], "birth cape", "You have no Worker left in your supply."),
    ],
)
def test_a_forbidden_action_is_refused_with_its_cause(position, steps, action, reason):
    state = table(data=ATOLL, **position)
    play(state, *steps)
    assert action not in state.actions()
    assert reason in ruleset_of(state.game).why_not(core_of(state), action)


@pytest.mark.parametrize(
    ("data", "cells", "spot", "edit", "sentence"),
    [
        (
            {"pieces": {"warriors": 2}},
            {"cape": {"warriors": [0, 2]}},
            "legacy-1-0",
            ("Warriors dead", "1"),
            "Blue has only 2 warriors, counting those on the board and the dead. Remove one elsewhere first.",
        ),
        (
            {"building": {"dolmens_per_cell": 2}},
            {"cape": {"dolmens": [2]}},
            "cell-0",
            ("Red Dolmens", "Add one"),
            "A cell has room for 2 Dolmens of one colour.",
        ),
        (
            {"building": {"dolmens_per_cell": 1}},
            {"cape": {"dolmens": [1]}},
            "cell-0",
            ("Red Dolmens", "Add one"),
            "A cell has room for 1 Dolmen of one colour.",
        ),
        (
            {},
            {"cape": {"warriors": [1, 1]}},
            "",
            ("Start the phase", "Harvest"),
            "A cell has warriors of two colours, which can be only before Combat. Remove some first.",
        ),
    ],
)
def test_a_fix_that_no_game_could_reach_is_refused_in_a_players_words(data, cells, spot, edit, sentence):
    state = table(cells | {"hill": RED}, data=ATOLL | data)
    (change,) = (offered.change for offered in edits_of(state, spot) if (offered.group, offered.label) == edit)
    with pytest.raises(InputError) as refusal:
        fix_by(change, state, "")
    assert str(refusal.value) == sentence
