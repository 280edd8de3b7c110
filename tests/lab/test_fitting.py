import json

import numpy as np
import pytest

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.features import Features
from emptychair.engine.game import core_of
from emptychair.lab.fitting.learning import Lessons
from emptychair.lab.fitting.plan import plan_for
from emptychair.lab.fitting.selfplay import Record
from emptychair.lab.fitting.training import fit, weights_text
from emptychair.lab.fitting.trial import trial
from emptychair.players.tuning import network_from, read_weights
from tests.helpers import play


def test_targets_blend_the_result_with_later_estimates_and_forgive_slips():
    """The first seat lost, after throwing away 0.2 in its second position; the third row is from the other side."""
    columns = ([[0]] * 3, [1] * 3, [1, 1, -1], [0, 0.2, 0])
    lessons = Lessons([Record(*(np.array(column, np.float32) for column in columns), result=0, lead=0.4)])
    chances = np.array([0.5, 0.6, 0.7], np.float32)
    last = 0.25 * 0.4
    second = 0.5 * last + 0.5 * (1 - 0.7) + 0.2
    assert lessons.targets(chances, 0.5, 0.25) == pytest.approx([0.5 * second + 0.5 * 0.6, second, 1 - last])


@pytest.mark.parametrize("hidden", [0, 8])
def test_self_play_learns_that_the_middle_is_better_than_the_edge(hidden):
    *_, last = fit(plan_for("connect4", games=900, hidden=hidden), workers=1)
    network = network_from(json.loads(weights_text("connect4", last.weights)))

    def lead_after(*actions):
        state, row = emptychair.load("connect4").new_state(), Features()
        play(state, *actions)
        core_of(state).describe(0, 1, row)
        return network.lead(row)

    assert len(last.weights["hidden"]) == hidden
    assert lead_after("drop 4", "drop 1", "drop 4", "drop 7") > lead_after("drop 1", "drop 4", "drop 7", "drop 4") + 0.5


def test_hidden_units_come_in_eights():
    with pytest.raises(emptychair.InputError, match="multiple of 8"):
        plan_for("imhotep", hidden=12)


def ours(game):
    return ruleset_class(game).tuning / "weights.json"


@pytest.mark.parametrize("game", emptychair.game_names())
def test_weights_name_their_game_and_released_ones_that_do_not_still_load(game, tmp_path):
    weights = json.loads(ours(game).read_text())
    assert weights.pop("game") == game
    (tmp_path / "released.json").write_text(json.dumps(weights))
    assert read_weights(tmp_path / "released.json", game) == read_weights(ours(game), game) == weights


def test_another_games_weights_are_refused():
    with pytest.raises(emptychair.InputError, match='for "imhotep", and not for tokaido'):
        read_weights(ours("imhotep"), "tokaido")


def test_a_trial_tells_good_weights_from_their_opposite():
    plan, good = plan_for("connect4", games=22), read_weights(ours("connect4"), "connect4")
    bad = good | {key: [-weight for weight in good[key]] for key in ("linear", "output")}
    assert np.mean(trial(plan, good, bad, workers=1)) > 0.8
    assert np.mean(trial(plan, bad, good, workers=1)) < 0.2
