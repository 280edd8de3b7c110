"""An owner's taps become a map that the game then plays on."""

import pytest

import emptychair
from emptychair.engine.game import ruleset_of
from emptychair.table.corrections import Corrections
from emptychair.table.screens import survey_step
from tests.helpers import play_to_end
from tests.table.tapping import Screen


class Survey(Screen):
    def __init__(self, home):
        super().__init__(home, "floods", "areas", survey_step)

    def go(self, name):
        self.name = name
        return self.apply({})

    def mark(self, *names):
        return self.tap(*(f"area-{name}" for name in names))

    def use(self):
        self.go("floods")
        assert self.shown["onward"]["label"] == "Use this map"
        return self.apply(self.shown["onward"])


def kept(home):
    return Corrections(home).show("floods")["data"]


def world(home, **options):
    return ruleset_of(emptychair.load("floods", data=kept(home), **options)).world


def borders(world):
    return {cell.name: {world.names[near] for near in cell.neighbours} for cell in world.cells}


def strip(home):
    """In one row: Gold, a wide sea, Marble, Bronze, and a sea that reaches round to the Gold."""
    survey = Survey(home).press("Enter my own islands", "Gold", 5).mark("a2").press("Sea").mark("c2", "g2")
    survey.press("Marble").mark("e2").press("Bronze", 2).mark("f2")
    return survey.go("starts").mark("e2", "a2")


def test_a_map_counts_once_it_is_used(home):
    survey = strip(home).go("floods").enter(None, **{"Flood 1": 1})
    assert kept(home) is None
    assert "not in use" in survey.shown["draft"]["label"]
    assert survey.use().shown["draft"] is None
    made = world(home)
    assert borders(made) == {
        **{"a2": {"g2", "c2"}, "c2": {"a2", "e2"}, "e2": {"c2", "f2"}},
        **{"f2": {"e2", "g2"}, "g2": {"f2", "a2"}},
    }
    assert [(cell.ore, cell.altitude) for cell in made.cells] == [(1, 5), (0, 0), (4, 5), (2, 2), (0, 0)]
    assert [made.names[start] for start in made.starts] == ["e2", "a2"]
    assert kept(home)["maps"]["2"]["thresholds"] == [1, 8, 12, 16]
    assert play_to_end(emptychair.load("floods", data=kept(home), solo=True).new_state(), 1).winners()


def test_corrected_borders_outlast_a_later_change(home):
    survey = strip(home).go("borders").mark("c2").press("Tap to tick or untick").mark("e2", "f2")
    assert survey.headline == "c2 touches a2 and f2."
    survey.use()
    Survey(home).press("Change this map", "Granite").mark("c2").use()
    assert borders(world(home))["c2"] == {"a2", "f2"}
    assert world(home).cells[1].ore == 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_changing_one_area_of_our_map_keeps_its_borders_and_starts(home, seats):
    ours = world(home, seats=seats)
    Survey(home).apply({"values": {"options": {"seats": seats}}}).press("Change this map", "Marble").mark("a1").use()
    theirs = world(home, seats=seats)
    assert list(kept(home)["maps"]) == [str(seats)]
    assert (borders(theirs), theirs.starts) == (borders(ours), ours.starts)
    assert [(cell.ore, cell.altitude) for cell in theirs.cells[:2]] == [(4, 1), (0, 0)]


def test_a_map_whose_start_is_erased_cannot_be_used(home):
    survey = strip(home).go("areas").press("Erase").mark("a2").go("floods")
    assert survey.headline == "This map cannot be used yet. Give Blue a starting place, in step 3."
    assert survey.shown["onward"]["data"] is None


def test_an_area_that_touches_nothing_is_pointed_out(home):
    survey = strip(home).go("borders").mark("f2").press("Tap to tick or untick").mark("e2", "g2")
    assert "Cut off from the rest: f2." in survey.go("floods").words()


def test_the_arrows_reach_the_far_corner_and_changes_can_be_dropped(home):
    survey = Survey(home).press("Enter my own islands").tap(*["go-east"] * 4, "go-south", "go-south").mark("x10")
    assert "1 area of land" in survey.words()
    assert survey.press("Drop my changes…", "Yes, drop them").shown["draft"] is None


def test_a_map_from_a_file_is_left_alone(home):
    cells = [
        {"name": "cape", "ore": "gold", "altitude": 5, "start": 0, "at": [0, 0], "neighbours": ["isle"]},
        {"name": "isle", "ore": "marble", "altitude": 5, "start": 1, "at": [6, 0]},
    ]
    Corrections(home).change("floods", {"data": {"maps": {"2": {"cells": cells}}}})
    survey = Survey(home)
    assert "comes from your file" in survey.words()
    for step in ("borders", "starts", "floods"):
        assert (survey.go(step).shown["draft"], survey.shown["onward"]["data"]) == (None, None)
