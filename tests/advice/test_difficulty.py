"""What the files of measured opponents must hold, and that they still tell the truth of the first opponent."""

import json

import pytest

import emptychair
from benchmarks.difficulty import PLANS, newcomer
from benchmarks.duels import duel, named
from emptychair.advice.difficulty import FILE, easiest_first, first_opponent, measured
from emptychair.engine.catalogue import ruleset_class
from emptychair.players.tuning import LEVELS


@pytest.mark.parametrize("name", emptychair.game_names())
def test_every_opponent_is_measured_and_a_newcomer_can_beat_the_first(name):
    kind = ruleset_class(name)
    assert set(measured(kind)) == set(easiest_first(kind))
    assert [each for each in easiest_first(kind) if each in LEVELS] == list(LEVELS)
    assert measured(kind)[first_opponent(kind)].newcomer >= 0.5


@pytest.mark.parametrize(("name", "games"), [("imhotep", 200), ("tokaido", 200), ("floods", 60)])
def test_the_newcomer_still_beats_beginner_on_other_seeds(name, games):
    if not emptychair.COMPILED:
        pytest.skip("It would take minutes.")
    slips = json.loads((ruleset_class(name).tuning / FILE).read_text("utf-8"))["slips"]
    found = duel(emptychair.load(name, **PLANS[name].options), newcomer(slips), named("beginner"), games, 9000)
    assert found.points >= found.games / 2
