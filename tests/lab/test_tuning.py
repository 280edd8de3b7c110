"""`tune`, on Tokaido against `greedy`, whose games are quick."""

import itertools
import tomllib

import pytest

from emptychair import BatchError, InputError, load, simulate, tune
from emptychair.lab.settings import components_of
from emptychair.lab.tuning.space import Space
from tests.cli.running import json_of, run

SOLO = load("tokaido", solo=True)
BOT = load("imhotep", solo=True)


def every_setting(game, key):
    """Through every position of one knob's dials."""
    space = Space(game, {key: None})
    points = itertools.product(*(range(dial.size) for dial in space.dials))
    return sorted({repr(space.settings(point)[key]) for point in points})


def test_a_new_level_is_found_written_and_played(tmp_path):
    out = tmp_path / "seven.toml"
    flags = ("--players", "greedy", "--vary", "tracks.7", "--target", "50%", "--tolerance", 0.08, "--games", 200)
    found = json_of("tune", "tokaido", *flags, "--out", out, "--workers", 2, "--report", tmp_path / "a.html")
    assert found["reached"]
    assert found["low"] < 0.5 < found["high"]
    assert set(tomllib.loads(out.read_text(encoding="utf-8"))["tracks"]) == {"7"}
    game = load("tokaido", solo=True, data=out)
    assert game.options["level"] == 7
    assert simulate(game, "greedy", 200).summary["players"][0]["win_rate"] == found["win_rate"]
    assert "look-ups" in (tmp_path / "a.html").read_text(encoding="utf-8")

    alone = tune("tokaido", "greedy", "tracks.7", tolerance=0.08, games=200, workers=1)
    assert alone.summary["candidates"] == found["candidates"]
    assert components_of(alone.game) == components_of(game)
    games = sorted(each["games"] for each in found["candidates"])
    assert games[len(games) // 2] <= 20 < 400 == games[-1]

    refused = run("tune", "tokaido", *flags, "--out", out)
    assert (refused.returncode, "--force" in refused.stderr) == (2, True)


def test_the_search_never_sees_the_seeds_that_confirm():
    tuner = tune(SOLO, "random", {"level": [1, 2]}, 0, games=40, workers=1)._tuner
    fresh, searched = tuner.confirmation.batches[0], tuner.search.candidates[0].batch
    assert not set(map(fresh.seed_of, range(40))) & set(map(searched.seed_of, range(80)))


def test_a_gain_that_needs_two_changes_is_found_and_a_needless_one_is_taken_back():
    """`random` outscores the bot only if it never unloads and its action tiles cost it. A name changes nothing."""
    game = load("imhotep", solo=True, data={"bot": {"action_tile": 900}})
    vary = {
        "bot.classes": [[], [[3, 0], [2, 1], [2, 0], [1, 2], [1, 1]]],
        "bot.action_tile": [-900, 900],
        "persona": None,
    }
    best = load("imhotep", solo=True, data={"bot": {"classes": [], "action_tile": -900}})
    target = simulate(best, "random", 1000).summary["players"][0]["win_rate"]
    found = tune(game, "random", vary, target, tolerance=0.1, games=300, workers=1)
    assert found.settings == {"bot.classes": [], "bot.action_tile": -900, "persona": "akhenaten"}


@pytest.mark.parametrize(
    ("levels", "target", "outcome", "nearest", "words"),
    [
        ([5, 6], 0.9, "out of reach", 5, "90% is out of reach: it is above"),
        ([1, 6], 0.3, "between settings", 6, "some below"),
    ],
)
def test_a_target_that_is_missed_is_said_to_be(levels, target, outcome, nearest, words):
    found = tune(SOLO, "greedy", {"level": levels}, target, games=100, workers=1)
    assert (found.summary["reached"], found.summary["outcome"], found.summary["tried"]) == (False, outcome, 2)
    assert found.settings == {"level": nearest}
    assert words in str(found)


def test_a_list_is_reordered_and_shortened_as_far_as_the_game_allows():
    assert len(every_setting(BOT, "bot.priorities")) == 6
    ways = [[], ["class"], ["closeness"], ["class", "closeness"], ["closeness", "class"]]
    assert every_setting(BOT, "bot.unload_by") == sorted(map(repr, ways))
    shortened = load("imhotep", solo=True, data={"bot": {"unload_by": []}})
    assert every_setting(shortened, "bot.unload_by") == sorted(map(repr, ways))


@pytest.mark.parametrize(
    ("game", "key", "ranges"),
    [
        (SOLO, "level", {"level": "1 to 6"}),
        (SOLO, "artist_level", {"artist_level": "1 to 6"}),
        (SOLO, "boards.carry", {"boards.carry": "1 to 9"}),
        (SOLO, "tracks.3.artist", {"tracks.3.artist.numbers": "50% to 200% of each number"}),
        (BOT, "die_map", {"die_map": "in any order"}),
        (BOT, "Bonus", {"bonus.action_tile": "0 to 6", "bonus.meeple": "0 to 6"}),
    ],
)
def test_a_key_with_no_values_finds_its_range(game, key, ranges):
    assert Space(game, {key: None}).ranges() == ranges


def test_a_refused_candidate_plays_no_games():
    found = tune(SOLO, "random", {"boards.carry": [4, 5, 10]}, 1, games=10, workers=1)
    assert (found.summary["tried"], found.summary["refused"]) == (2, 1)
    assert "boards.carry is 10" in str(found)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"vary": ()}, "nothing to tune"),
        ({"vary": "levle"}, "Did you mean level"),
        ({"vary": "automa.prioritis"}, "Did you mean automa.priorities"),
        ({"vary": "tracks.9"}, "a new one is tracks.7"),
        ({"vary": "nothing.here"}, "unknown key"),
        ({"vary": ["tracks.2", "tracks.2.artist.numbers"]}, "varied twice"),
        ({"vary": {"level": [0, 9]}}, "refuses every candidate"),
        ({"vary": {"level": []}}, "no values"),
        ({"vary": {"boards.carry": range(10**9)}}, "too many values"),
        ({"target": 50}, "as in 0.5 or 50%"),
        ({"out": "a.json"}, "end its name in .toml"),
    ],
)
def test_bad_input_is_named(more, message):
    with pytest.raises(InputError, match=message):
        tune(SOLO, "random", **({"vary": "level"} | more))


def test_a_player_that_always_fails_stops_the_search():
    with pytest.raises(BatchError, match="raised an error under each of the 6"):
        tune(SOLO, "tests.lab.players:Cheat", "level", workers=1)


RULES = [
    {"do": "unload", "when": ["your meeples = 0", "round >= 2"], "prefer": "most its meeples"},
    {"do": "play", "when": "action tiles >= 2"},
    {"do": "as printed"},
]
DESIGNED = {"design": {"name": "The Mason", "rules": RULES}}


def test_a_designs_rules_are_reordered_with_what_varies_within_them(tmp_path):
    """A rule below `as printed` could never fire, so only two of the six orders are played."""
    vary = {"design.rules": None, "design.rules.1.when": ["action tiles >= 2", "action tiles >= 3"]}
    found = tune(load("imhotep", data=DESIGNED), "random", vary, 1, games=10, workers=1, out=tmp_path / "a.toml")
    later = RULES[1] | {"when": "action tiles >= 3"}
    played = [each["settings"]["design.rules"] for each in found.summary["candidates"]]
    assert len(played) == 4
    assert all(
        [*order, RULES[2]] in played for play in (RULES[1], later) for order in itertools.permutations([RULES[0], play])
    )
    assert found.summary["refused"] == 8
    assert load("imhotep", data=tmp_path / "a.toml").data == found.game.data


def test_a_rules_thresholds_and_preferences_and_a_ban_find_their_ranges():
    keys = dict.fromkeys(["design.rules.0.when", "design.rules.0.prefer", "ban.0"])
    ranges = Space(load("imhotep", data=DESIGNED), keys).ranges()
    assert "round >= 7" in ranges["design.rules.0.when.1"]
    assert "least its meeples" in ranges["design.rules.0.prefer"]
    assert "unload" in ranges["ban.0"]
