"""An automa that is written in Python."""

import itertools
import json
import pickle
import sys
from typing import ClassVar

import pytest

import emptychair
from emptychair import IllegalAction, InputError
from emptychair.kit.workshop import python
from emptychair.matches.files import open_document, save_text
from emptychair.matches.match import Match
from tests.helpers import skip_chance, walk
from tests.installing import run
from tests.workshop.samples import GAMES, solo


class Grasping(emptychair.Automa):
    def choose(self, state, allowed):
        gains = {action: self.measure("gain", action) for action in allowed}
        if not any(gains.values()):
            return None
        best = max(allowed, key=gains.get)
        self.because(f"It gains {gains[best]}.")
        return best


class Last(emptychair.Automa):
    name = "The last word"

    def choose(self, state, allowed):
        state.play(allowed[0])
        self.because("It takes the last of what it may do.")
        return allowed[-1 if self.kind(allowed[-1]) != "done" else 0]


class Fickle(emptychair.Automa):
    deck: ClassVar = ["low", "high"]

    def choose(self, state, allowed):
        return "place 1" if self.luck == "low" else "place 9"


def opened(automa, **keys):
    state = emptychair.load("imhotep", automa=automa).state_from(keys)
    while state.actions()[0].startswith("draw"):
        state.play(state.actions()[0])
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("automa", [Grasping, Last])
def test_it_plays_a_whole_game_in_the_automas_seat_and_says_why(name, automa):
    game, decided = solo(name, automa=automa), 0
    for state, step in walk(game.new_state(), 1):
        if state.to_move in game.automa_seats and (decided := decided + 1) < 40:
            assert state.actions() == [step]
            assert state.explain()
    assert decided


def test_it_is_given_what_the_solo_rules_allow():
    seen = []

    class Watcher(emptychair.Automa):
        def choose(self, state, allowed):
            seen.append(allowed)

    # The top row holds only your meeples, so it may not be unloaded (IMH-S12). The bottom row may.
    assert opened(Watcher, meeples=[[1, 2, 3], [7, 8, 9, 5]]).actions() == ["unload R3"]
    assert seen[0] == ["unload R3", "unload C1", "unload C2", "unload C3"]


def test_one_that_picks_differently_in_the_same_position_is_refused():
    turns = itertools.count()

    class Restless(emptychair.Automa):
        def choose(self, state, allowed):
            return allowed[next(turns) % 2]

    with pytest.raises(InputError, match=r'Restless does not always choose the same.*"place 1", and then "place 2"'):
        opened(Restless).actions()


def test_its_reasons_and_its_name_are_shown():
    state = opened(Last)
    assert [reason.text for reason in state.explain()] == [
        "It takes the last of what it may do.",
        "So it chooses “Roll the die”.",
    ]
    assert state.game.data == {"design": {"python": "The last word"}}


def test_it_draws_its_luck_from_the_game():
    state = opened(Fickle)
    state.play("automa card high")
    assert state.actions() == ["place 9"]


def test_a_pick_that_is_not_allowed_names_the_automa():
    state = opened(Fickle, meeples=[[9], []])
    state.play("automa card high")
    with pytest.raises(IllegalAction, match=r'The automa Fickle chose "place 9"; it may only choose place 1, '):
        state.actions()


def test_only_a_class_can_be_seated_and_only_where_there_is_an_automa():
    with pytest.raises(InputError, match=r"must be a subclass of emptychair\.Automa, and not an instance"):
        emptychair.load("imhotep", automa=Last())
    with pytest.raises(InputError, match="Only a built-in game with an automa takes one"):
        emptychair.load("connect4", automa=Last)


def test_a_pickle_brings_its_class(monkeypatch):
    state = skip_chance(emptychair.load("imhotep", automa=Last).new_state())
    pickled = pickle.dumps(state)
    monkeypatch.setattr(python, "_seated", {})
    assert pickle.loads(pickled).actions() == ["roll"]


def test_without_its_package_a_save_can_be_read_but_not_played(monkeypatch):
    match = Match(emptychair.load("imhotep", automa=Last).new_state(), ["greedy"], 5)
    for _ in range(9):
        match.advance()
    text = save_text(match)
    assert __name__ not in text
    monkeypatch.setattr(python, "_seated", {})
    again = open_document(json.loads(text))
    assert (again.entries, again.state.position()) == (match.entries, match.state.position())
    missing = 'The automa "The last word" is written in Python, and the package that holds it is not installed'
    with pytest.raises(InputError, match=missing):
        again.advance()
    with pytest.raises(InputError, match=missing):
        emptychair.load_position(match.state.position())


def test_a_class_that_no_worker_can_import_plays_a_batch_in_workers():
    class Local(emptychair.Automa):
        def choose(self, state, allowed):
            return allowed[0]

    game = emptychair.load("imhotep", automa=Local)
    alone, shared = (emptychair.simulate(game, ["random"], games=30, workers=count) for count in (1, 2))
    assert alone.rows == shared.rows
    assert alone.summary["failed"] == 0


def test_the_command_line_seats_a_class_from_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import emptychair\n"
        "class Corner(emptychair.Automa):\n"
        "    def choose(self, state, allowed):\n"
        "        return allowed[0]\n"
    )
    command = (sys.executable, "-m", "emptychair")
    asked = ("imhotep", "--set", "automa=mine:Corner", "--players", "random")
    assert "places a meeple on square 1" in run(*command, "play", *asked, cwd=tmp_path).stdout
    found = json.loads(run(*command, "simulate", *asked, "--games", 8, "--workers", 2, "--json", cwd=tmp_path).stdout)
    assert (found["games"], found["failed"]) == (8, 0)
