"""Light mode through the table's requests and the command line."""

import json
from contextlib import closing

import pytest

from emptychair import InputError
from emptychair.matches.store import Store
from emptychair.table.matches import Matches
from tests.cli.running import json_of, output, run
from tests.helpers import thought_through
from tests.light.twins import TWINS

LIGHT = {"light": True}


@pytest.fixture
def matches(home):
    with closing(Store(home)) as store:
        yield Matches(store)


def test_a_form_with_an_impossible_line_is_refused_whole(matches):
    position = {"gone": ["R2", "R3", "C1", "C2", "C3"]}
    table = matches.start({"game": "imhotep", "options": LIGHT, "position": position})
    names = [blank["choices"][blank["default"]]["name"] for blank in table["form"]]
    names[0] = names[6] = "obelisks 7"
    with pytest.raises(InputError, match="The bot’s obelisks: at most 5"):
        matches.act(table["id"], {"step": table["step"], "action": names[0], "then": names[1:]})
    assert matches.view(table["id"]) == table
    names[6] = "obelisks 5"
    over = matches.act(table["id"], {"step": table["step"], "action": names[0], "then": names[1:]})
    assert (table["scores"], over["scores"], over["waiting"]) == (None, [7 + 6, 5], None)
    assert matches.undo(table["id"], {"step": over["step"]})["form"] == table["form"]


def test_a_question_is_put_to_the_person_even_when_the_program_deals(matches):
    table = matches.start({"game": "imhotep", "options": LIGHT, "position": {"meeples": [[6, 8], [9]]}})
    assert (table["waiting"], table["prompt"]) == ("person", "Which lettered boat puts the bot furthest ahead?")
    assert [action["taps"] for action in table["actions"]] == [[["boat-R3"]], [["boat-C3"]]]


@pytest.mark.parametrize(("game", "first_roll"), [("imhotep", "die 1"), ("tokaido", "roll pilgrim 1")])
def test_a_person_who_rolls_gets_an_entry_pad(matches, game, first_roll):
    table = matches.start({"game": game, "options": LIGHT, "dealer": "person", "position": {}})
    if table["waiting"] == "program":
        table = thought_through(matches.advance(table["id"], {"step": table["step"]}))
    assert [token["name"] for token in table["entry_pad"]] == [action["name"] for action in table["actions"]]
    assert table["entry_pad"][0]["name"] == first_roll


@pytest.mark.parametrize("game", TWINS)
def test_a_whole_game_is_played_in_the_terminal(game):
    twins = TWINS[game](1, "greedy").play()
    typed = [*twins.entries, *(name for names in twins.forms for name in names)]
    shown = output("play", game, "--set", "light=true", "--seed", 1, input="\n".join(typed))
    assert shown.count("Scores:") == 1
    assert "{} to {}".format(*sorted(twins.full.scores(), reverse=True)) in shown


def test_replay_and_explain_take_a_light_save(tmp_path):
    path = tmp_path / "save.json"
    path.write_text(json.dumps({"game": "imhotep", "options": LIGHT, "steps": ["roll", "die 5", "place 5", "place 6"]}))
    assert json_of("replay", path)["scores"] is None
    assert json_of("explain", path)["action"] == "unload R2"
    refused = run("hint", path)
    assert refused.returncode == 2
    assert "light mode" in refused.stderr.lower()
