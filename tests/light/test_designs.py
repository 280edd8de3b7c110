"""Imhotep's levels and users' designs in light mode: the same bot as in the full game, for few taps."""

from collections import Counter

import pytest

import emptychair
from emptychair import CHANCE
from emptychair.matches.match import PERSON
from emptychair.testing import check_game
from tests.beside import evenings
from tests.helpers import play
from tests.light.twins import ImhotepTwins
from tests.workshop.samples import design, sample_file

LEVELS = [2, 3, 4]
PRINTED = {"do": "as printed"}
DESIGNS = {
    "a deck": sample_file("imhotep"),
    "a die": design(
        {"do": "play", "on": [1, 2]},
        {"do": "place", "on": [1, 3], "prefer": ["most pairs", "least distance"]},
        {"do": "unload", "on": 4, "prefer": "most breaks"},
        PRINTED,
        die=5,
    ),
    "no luck": design({"do": "play"}, {"do": "place"}, {"do": "done"}, {"do": "unload"}, PRINTED),
}


def light(data, **position):
    return emptychair.load("imhotep", light=True, data=data).state_from(position)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_makes_the_same_moves_for_few_taps(level):
    played = [ImhotepTwins(seed, "greedy", level=level).play() for seed in range(6)]
    taps = sum((twins.taps for twins in played), Counter())
    assert 1 < (taps.total() - taps["rolls"]) / sum(twins.full.round for twins in played) <= 2.5


@pytest.mark.parametrize("name", DESIGNS)
def test_a_design_makes_the_same_moves(name):
    played = [ImhotepTwins(seed, data=DESIGNS[name], first="random").play() for seed in range(6)]
    verbs = {step.partition(" ")[0] for twins in played for step in twins.steps}
    assert {"pick", "gain", "play"} <= verbs
    assert ("automa" in verbs) == (name != "no luck")


@pytest.mark.parametrize("options", [{"level": 4}, {"data": DESIGNS["a deck"]}, {"data": DESIGNS["a die"]}])
def test_the_contract(options):
    check_game(emptychair.load("imhotep", light=True, **options))


def test_a_design_that_picks_for_itself_asks_nothing():
    tied = {"meeples": [[6, 8], [9]]}
    assert light(None, **tied).actions() == ["pick R3", "pick C3"]
    assert light(design({"do": "unload"}, PRINTED), **tied).actions() == ["unload R3"]


def test_its_luck_comes_before_a_question_and_lasts_through_it():
    state = light(design({"do": "place", "on": 1}, PRINTED, die=2), meeples=[[6, 8], [9]])
    assert state.to_move == CHANCE
    state.play("automa die 2")
    assert (state.to_move, state.actions()) == (0, ["pick R3", "pick C3"])
    play(state, "pick C3")
    assert state.game.state_from(state.position()).actions() == state.actions() == ["unload C3"]


@pytest.mark.parametrize("tracking", ["solo", "light"])
def test_the_instructions_alone_keep_a_real_table_in_step_with_each_level(monkeypatch, tracking):
    way = "imhotep, light" if tracking == "light" else "imhotep"
    monkeypatch.setitem(evenings.SEATINGS, way, [({tracking: True, "level": level}, [PERSON]) for level in LEVELS])
    assert sum(evenings.play(way, number).follow() for number in range(len(LEVELS))) >= 50
