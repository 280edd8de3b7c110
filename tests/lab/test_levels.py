"""Levels that data adds, options that it carries, and keys that reach into lists."""

import pytest

from emptychair import InputError, compare, load, simulate
from emptychair.cli.common import chosen_game
from emptychair.inputs.fields import Field
from emptychair.kit.reference import reference_cards
from emptychair.lab.settings import changed, components_of, setting_of, settings_of
from emptychair.table.corrections import Corrections
from emptychair.table.shelf import list_games


def courses(game, player):
    return [row["course"] for row in simulate(game, player, 4, workers=1).rows]


@pytest.mark.parametrize(
    ("name", "table", "new", "player"), [("tokaido", "tracks", 7, "casual"), ("floods", "automa", 4, "novice")]
)
def test_a_copy_of_a_level_plays_as_it_does_and_leaves_the_others_alone(name, table, new, player):
    data = {table: {str(new): components_of(load(name))[table]["1"]}}
    added = load(name, solo=True, level=new, data=data)
    assert courses(added, player) == courses(load(name, solo=True, level=1), player)
    assert courses(load(name, solo=True, data=data), player) == courses(load(name, solo=True), player)
    assert f"evel {new}" in str(reference_cards(added)[0].to_json())
    assert added.new_state().svg()


@pytest.mark.parametrize(
    ("name", "options", "data", "message"),
    [
        ("tokaido", {"level": 7}, {}, r"level is 7; it must be 1, 2, 3, 4, 5 or 6\. .* as tracks\.7"),
        ("tokaido", {"artist_level": 7}, {}, "artist_level is 7"),
        ("floods", {"automas": [None, 4]}, {}, r"automas\[1\] is 4; .* as automa\.4"),
        ("tokaido", {}, {"tracks": {"8": {}}}, r"tracks\.8 skips a level; call it tracks\.7"),
        ("tokaido", {}, {"tracks": {"7": {}}}, r"tracks\.7\.pilgrim"),
    ],
)
def test_a_level_must_be_there_whole_and_in_turn(name, options, data, message):
    with pytest.raises(InputError, match=message):
        load(name, data=data, **options)


def test_the_command_that_replays_a_game_of_an_added_level_loads_it():
    game = load("tokaido", solo=True, level=7, data={"tracks": {"7": components_of(load("tokaido"))["tracks"]["1"]}})
    again = chosen_game("tokaido", settings_of(game), None, {})
    assert (again.options, again.data) == (game.options, game.data)


def test_data_gives_the_options_that_nothing_else_does(tmp_path):
    (path := tmp_path / "a.toml").write_text("[Options]\nLevel = 5\nartist_level = 1\n")
    game = load("tokaido", solo=True, data=path, artist_level=3)
    assert (game.options["level"], game.options["artist_level"], game.data) == (5, 3, {})
    found = compare(load("tokaido", solo=True), "random", 3, against_data=path).summary["against"][0]
    assert found["steps"] == simulate(load("tokaido", solo=True, level=5, artist_level=1), "random", 3).summary["steps"]
    path.write_text("[options]\nlevle = 5\n")
    with pytest.raises(InputError, match="Did you mean level"):
        load("tokaido", data=path)


@pytest.mark.parametrize("key", ["bot.classes.1.1", "Bot.classes[1][1]"])
def test_a_key_reaches_into_lists(key):
    game = changed(load("imhotep", data={"bot": {"classes": [[3, 0], [2, 1]]}}), {key: 0})
    assert game.data == {"bot": {"classes": [[3, 0], [2, 0]]}}
    assert setting_of(game, key) == "bot.classes.1.1=0"
    with pytest.raises(InputError, match=r'bot\.classes is a list with no value "2"; .* from 0 to 1'):
        changed(game, {"bot.classes.2": [1, 1]})


def test_the_table_offers_and_plays_a_level_from_your_box(home):
    corrections = Corrections(home)
    corrections.change("tokaido", {"data": {"tracks": {"7": components_of(load("tokaido"))["tracks"]["1"]}}})
    (tokaido,) = (game for game in list_games(corrections) if game["name"] == "tokaido")
    (level,) = (option for option in tokaido["options"] if option["name"] == "level")
    assert [choice["value"] for choice in level["choices"]] == [1, 2, 3, 4, 5, 6, 7]
    game, _ = corrections.game_for(Field({"game": "tokaido", "options": {"solo": True, "level": 7}}))
    assert courses(game, "random") == courses(load("tokaido", solo=True, level=1), "random")
