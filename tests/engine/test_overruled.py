"""An automa's reasons cite no rule that its data has overruled."""

import pytest

from emptychair import load
from tests.helpers import walk


def cited(game):
    state = game.new_state()
    return {reason.rule for _ in walk(state, 1) for reason in state.explain()}


@pytest.mark.parametrize(
    ("name", "options", "data", "overruled", "still_true"),
    [
        ("imhotep", {}, {"bot": {"priorities": ["place", "unload", "play"]}}, "IMH-S4", "IMH-S10"),
        ("tokaido", {}, {"automa": {"priorities": ["advance"]}}, "TOK-A26", "TOK-A12"),
        ("floods", {}, {"automa": {"2": {"boats": 1}}}, "FLO-S19", "FLO-S12"),
        ("newdawn", {"max_rounds": 8}, {"automa": {"preferences": {"token": ["resource"]}}}, "DAWN-259", "DAWN-257"),
    ],
)
def test_reasons_cite_only_rules_that_still_hold(name, options, data, overruled, still_true):
    assert overruled in cited(load(name, solo=True, **options))
    now = cited(load(name, solo=True, data=data, **options))
    assert (overruled in now, still_true in now) == (False, True)
