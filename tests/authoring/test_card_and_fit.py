"""An added game's card, and its fitted evaluator."""

import json
from pathlib import Path

import pytest

import emptychair
from emptychair import InputError, simulate
from emptychair.authoring import Part
from emptychair.lab.batch import plan_batch
from tests.authoring.orchard.rules import Orchard
from tests.authoring.test_loading import cell

# Taking 1 to 3 of 9 sticks, the last one wins. Its scores say nothing until the end.
STICKS = """
class Sticks(Rules):
    title = "Sticks"
    left: int = 9

    def actions(self):
        return [f"take {count}" for count in (1, 2, 3) if count <= self.left]

    def play(self, action):
        self.left -= int(action[-1])
        if self.left:
            self.end_turn()
        else:
            self.to_move = OVER

    def scores(self):
        return [int(not self.left and seat == self.turn) for seat in range(2)]

    def fit_features(self, seat):
        return {"safe": (self.left % 4 == 0) != (seat == self.turn)}
"""


class Carded(Orchard):
    __module__ = Orchard.__module__

    def automa_card(self):
        picture = '<svg viewBox="0 0 40 40"><circle id="tree" r="9"/></svg>'
        lines = [("Plant <last>.", "WASP-1"), (f"A plum is worth {self.components['fruit']['plum']}.", "WASP-2")]
        return [Part("Its turn", lines, picture=picture), Part("Also", ["It never stings."], ordered=False)]

    def automa(self):
        self.because("The last free tree.", "WASP-1")
        return self.actions()[-1]


def test_a_card_is_shown_printed_and_marked(tmp_path):
    assert "2. A plum is worth 4. [WASP-2]" in str(emptychair.card(Carded))
    shown = emptychair.card(emptychair.load(Carded, data={"fruit": {"plum": 9}}), tmp_path / "card.html")
    assert "2. A plum is worth 9. [changed]" in str(shown)
    assert (tmp_path / "card.html").read_text("utf-8") == shown.html
    for part in ("<h1>The wasp</h1>", "Orchard &lt;b&gt;", "Plant &lt;last&gt;.", 'id="tree"'):
        assert part in shown.html
    with pytest.raises(InputError, match="exists"):
        emptychair.card(Carded, tmp_path / "card.html")


def test_a_report_counts_the_lines_of_the_card(tmp_path):
    """Of nine trees the wasp, going second, plants four."""
    simulate(emptychair.load(Carded, solo=True), "random", 2, report=tmp_path / "report.html", workers=1)
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "4.00" in report.partition("Plant &lt;last&gt;.")[2][:120]
    assert "1 rule never fired" in report


def test_a_card_of_another_shape_is_refused():
    kind = type("Odd", (Orchard,), {"__module__": Orchard.__module__, "automa_card": lambda self: ["Plant."]})
    with pytest.raises(RuntimeError, match="must give a list of Part"):
        emptychair.card(kind)


def test_search_uses_the_weights_that_fit_puts_beside_the_class(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sticks = cell(STICKS)["Sticks"]
    game = emptychair.load(sticks)

    def chances(left):
        return emptychair.load(sticks).state_from({"left": left, "turn": 1}).fast().evaluate()[1]

    code = plan_batch(game, ["club"] * 2, 1, 0).code
    assert chances(8) == chances(7) == 0.5
    emptychair.fit(game, "weights.json", games=220, hidden=0, workers=1)
    assert chances(8) < 0.2 < chances(7) - 0.2
    assert plan_batch(game, ["club"] * 2, 1, 0).code != code
    assert "Against the game's own evaluate" in capsys.readouterr().out

    weights = json.loads(Path("weights.json").read_text("utf-8"))
    Path("weights.json").write_text(json.dumps(weights | {"game": "another"}))
    assert chances(8) == 0.5
    Path("weights.json").write_text(json.dumps(weights | {"linear": [1]}))
    with pytest.raises(InputError, match=r"weights.json.* not whole"):
        chances(8)


def test_a_game_for_one_seat_is_fitted_alike_by_any_number_of_workers(tmp_path, monkeypatch):
    monkeypatch.setattr("emptychair.lab.fitting.trial._FEWEST_GAMES", 4)
    game = emptychair.load(cell("ROUNDS = 2")["Market"])
    for workers in (1, 2):
        emptychair.fit(game, tmp_path / f"{workers}.json", games=22, workers=workers)
    assert (tmp_path / "1.json").read_text() == (tmp_path / "2.json").read_text()
    assert {"shown is 8", "deck.pile.8", "refused"} <= set(json.loads((tmp_path / "1.json").read_text())["features"])
