"""The lab with a game from outside, which has no card, and whose rules may be wrong."""

import json
from pathlib import Path

import pytest

from emptychair import InputError, compare, simulate
from emptychair.kit.reference import reference_cards
from emptychair.matches.files import open_file
from tests.authoring.orchard.rules import Orchard


def test_a_report_counts_the_automas_reasons(load, tmp_path):
    compare(load(solo=True), "random", 3, against={"rain": True}, report=tmp_path / "report.html", workers=1)
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "The last free tree is in the best row." in report
    assert "Orchard &lt;b&gt;" in report


def test_there_is_no_card_to_print(load):
    with pytest.raises(InputError, match="comes with no card"):
        reference_cards(load())


def test_an_error_in_the_rules_leaves_a_save_whose_last_step_raises_it(load, monkeypatch):
    def rotten(rules, action, play=Orchard.play):
        if action == "plant 0 0" and not rules.has_begun:
            raise KeyError("rot")
        play(rules, action)

    monkeypatch.setattr(Orchard, "play", rotten)
    with pytest.warns(RuntimeWarning, match="KeyError"):
        summary = simulate(load(), "random,random", 60, workers=1).summary
    assert 0 < summary["failed"] < summary["games"] == 60
    failure = summary["failures"][0]
    assert __file__ in failure["where"]
    save = json.loads(Path(failure["save"]).read_text(encoding="utf-8"))
    assert (save["seed"], save["steps"][1:]) == (failure["seed"], ["plant 0 0"])
    with pytest.raises(KeyError, match="rot"):
        open_file(Path(failure["save"]))
