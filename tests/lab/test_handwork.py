"""How much work an automa is by hand."""

import pytest

from emptychair import compare, game_names, load, simulate
from emptychair.engine.core import legal_actions
from emptychair.engine.game import core_of, ruleset_of
from emptychair.engine.notes import Note, kinds_in
from emptychair.games.imhotep.automa.contests import ADVANTAGE, WHICH_LINE
from emptychair.kit.contest import ContestReasons
from emptychair.kit.manifest import manifest_class, manifest_of
from emptychair.kit.work import Work, work_of
from emptychair.kit.workshop.reasons import DesignReasons
from emptychair.lab.handwork import handwork_of
from tests.cli.running import json_of

WITH_AUTOMA = [name for name in game_names() if manifest_class(name).automa_name]


def work_now(state):
    core, notes = core_of(state), []
    core.reasons = notes
    legal_actions(core)
    core.reasons = None
    return work_of(manifest_of(state.game).costs(), notes)


@pytest.mark.parametrize("name", WITH_AUTOMA)
def test_every_kind_of_reason_declares_its_cost(name):
    game = load(name, solo=True)
    told = ruleset_of(game).narrator(ruleset_of(game).new_core())._tellers
    reasons = {kind for kind in told if "Reasons." in kind.__qualname__}
    assert reasons
    assert reasons == set(manifest_of(game).costs())


def test_every_reason_of_a_design_declares_its_cost():
    game = load("imhotep", data={"design": {"name": "Mine", "rules": [{"do": "as printed"}]}})
    assert {*kinds_in(DesignReasons), *kinds_in(ContestReasons)} <= set(manifest_of(game).costs())


def test_the_card_says_it_too():
    (work,) = handwork_of(load("imhotep", solo=True))
    found = json_of("card", "imhotep")
    assert found["by_hand"] == [work.to_json()]
    assert work.lines == sum(len(section["lines"]) for section in found["cards"][0]["sections"])


def test_advantage_is_two_sums_for_each_option_and_mere_words_are_a_look_up():
    costs = manifest_of(load("imhotep", solo=True)).costs()
    narrowed = Note(ContestReasons.narrowed, (WHICH_LINE, ADVANTAGE, 4, ((0, 4), (1, -1), (5, 0))))
    assert work_of(costs, [narrowed, Note(print, ())]) == Work(look_ups=1, sums=6)


def test_the_bots_first_turn_is_four_look_ups():
    """No action tile, no line, a meeple in hand, and an empty square."""
    state = load("imhotep", solo=True).new_state()
    while state.to_move != 1:
        state.play(state.actions()[0])
    deciding = work_now(state)
    state.play("roll")
    state.play("die 5")
    assert deciding + work_now(state) == Work(look_ups=4)


def test_each_of_the_five_classes_of_line_is_a_line_of_the_card():
    (printed,) = handwork_of(load("imhotep", solo=True))
    (idle,) = handwork_of(load("imhotep", solo=True, data={"bot": {"classes": []}}))
    assert idle.lines == printed.lines - 5


def test_an_automa_has_one_figure_whoever_plays_it(tmp_path):
    game = load("tokaido", solo=True)
    batch = simulate(game, "random", 2, report=tmp_path / "a.html")
    sweep = compare(game, "greedy", 2, against={"automa.priorities": [[]]}, seed=5, report=tmp_path / "b.html")
    (work,) = batch.summary["by_hand"]
    assert sweep.summary["baseline"]["by_hand"] == [work]
    assert sweep.summary["against"][0]["by_hand"][0]["look_ups"] < work["look_ups"]
    pages = [(tmp_path / name).read_text(encoding="utf-8") for name in ("a.html", "b.html")]
    assert all(f"{work['look_ups']:.1f} look-ups" in text for text in [str(batch), *pages])
    assert "Look-ups a turn" in str(sweep)
    assert simulate("connect4", "random,random", 2).summary["by_hand"] == []
