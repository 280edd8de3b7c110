import dataclasses

import pytest

import emptychair
from emptychair.advice import difficulty
from emptychair.advice.record import opponents, record
from emptychair.engine.catalogue import game_of, ruleset_class
from emptychair.matches.match import Match, Result
from emptychair.players.tuning import LADDER, LEVELS

WON, LOST, SHARED = [0], [1], [0, 1]
# For every game, as far as it has these levels.
SCALE = ["beginner", "novice", 1, "casual", 2, "club", 3, "strong", "expert", 4, "master", 5, 6]


@pytest.fixture(autouse=True)
def scale(monkeypatch):
    """The rules of suggesting are tested apart from what was last measured."""
    wins = {"beginner": 0.9, "novice": 0.5, 1: 0.49}
    known = {each: difficulty.Measured(100 * place, False, wins.get(each)) for place, each in enumerate(SCALE)}
    for module in ("difficulty", "record"):
        monkeypatch.setattr(f"emptychair.advice.{module}.measured", lambda kind: known)


@dataclasses.dataclass
class Played:
    winners: list
    options: dict
    players: tuple = ("you",)
    count: int = 1
    assisted: bool = False
    from_opening: bool = True
    data: tuple = ()


def solo(level, winners, **more):
    return Played(winners, {"solo": True, "level": level}, **more)


def against(name, winners, **more):
    return Played(winners, {}, ("you", name), **more)


def results_of(name, history):
    return [
        vars(played) | {"options": emptychair.load(name, **played.options).options, "players": list(played.players)}
        for played in history
        for _ in range(played.count)
    ]


def record_after(name, *history):
    """The last of the history is the match that has just ended."""
    match = Match(emptychair.load(name, **history[-1].options).new_state(), history[-1].players, 0)
    match.result, match.assisted = Result([], history[-1].winners, False, [], "", 1), history[-1].assisted
    return record(match, results_of(name, history))


def test_wins_are_counted_by_opponent_and_seat_with_assisted_ones_apart():
    found = record_after(
        "floods",
        solo(1, WON, count=3),
        solo(1, SHARED, data=("sea",)),
        solo(1, WON, assisted=True),
        solo(1, LOST, from_opening=False),
        Played([1], {"automas": [1, None]}),
        Played([0], {}, (LADDER[0], "you")),
        # These were not against our automa.
        solo(1, WON, data=("design",)),
        solo(1, LOST, data=("sea", "ban")),
        # These have no one opponent, or no one person.
        Played([0], {"seats": 3, "automas": [None, 1, 3]}),
        Played([0], {}, ("you", "you")),
    )
    rows = {row["opponent"]: row for row in found["opponents"]}
    assert list(rows) == [each for each in SCALE if each in (*LEVELS, 1, 2, 3)]
    assert [rows[1][outcome] for outcome in ("won", "drawn", "lost")] == [4, 1, 0]
    assert rows[1]["assisted"] == {"won": 1, "drawn": 0, "lost": 1}
    assert (rows[LADDER[0]]["won"], rows[LADDER[0]]["lost"], rows[3]["won"]) == (0, 1, 0)
    assert found["next"] is None


@pytest.mark.parametrize(
    ("history", "suggested"),
    [
        ([solo(2, WON)], 3),
        ([solo(3, WON), solo(2, WON)], 4),
        ([solo(2, WON, assisted=True)], 2),
        ([solo(2, LOST, count=2)], 2),
        ([solo(2, LOST, count=3)], 1),
        ([solo(1, LOST, count=3)], "novice"),
        ([against("beginner", LOST, count=3)], "beginner"),
        ([solo(2, WON), solo(2, LOST, count=3)], 2),
        ([against("beginner", LOST), solo(2, LOST)], "beginner"),
        ([against("beginner", WON, assisted=True), solo(2, LOST)], "beginner"),
        ([against("beginner", WON), solo(2, LOST)], 2),
        ([solo(6, WON)], 6),
        ([against("beginner", WON)], "novice"),
        ([against("novice", WON)], 1),
        ([solo(1, WON), against("novice", WON)], "casual"),
        ([against("master", WON)], 5),
        ([against("beginner", WON), against("uct:5", LOST)], "novice"),
    ],
)
def test_whom_to_play_next(history, suggested):
    following = record_after("tokaido", *history)["next"]
    game, players = game_of(following["match"]), following["match"]["players"]
    assert following["opponent"] == suggested
    assert opponents(ruleset_class("tokaido"), results_of("tokaido", history))["suggested"] == suggested
    if isinstance(suggested, int):
        assert (game.automa_seats, game.options["level"], players) == ([1], suggested, ["you"])
    else:
        assert (game.automa_seats, players) == ([], ["you", suggested])


def test_tokaidos_level_is_that_of_her_cards_and_the_next_match_raises_them_all():
    def cards(*levels):
        names = ("pilgrim_level", "merchant_level", "artist_level")
        return Played(WON, {"solo": True, "level": 4} | dict(zip(names, levels, strict=True)))

    found = record_after("tokaido", cards(1, None, None), cards(1, 1, 1))
    assert [(row["opponent"], row["won"]) for row in found["opponents"] if row["won"]] == [(1, 1)]
    assert game_of(found["next"]["match"]).options == emptychair.load("tokaido", solo=True, level=2).options
    assert "data" not in found["next"]["match"]


@pytest.mark.parametrize(("name", "options", "level"), [("floods", {"level": 3}, "strong"), ("newdawn", {}, "club")])
def test_beating_the_hardest_automa_leads_to_a_harder_level_of_the_ladder(name, options, level):
    following = record_after(name, Played(WON, {"solo": True} | options))["next"]
    assert (game_of(following["match"]).automa_seats, following["match"]["players"]) == ([], ["you", level])


def test_a_step_down_from_light_mode_is_a_fully_tracked_match():
    following = record_after("tokaido", Played(LOST, {"light": True, "level": 1}, count=3))["next"]
    assert (game_of(following["match"]).options["light"], following["match"]["players"]) == (False, ["you", "novice"])


@pytest.mark.parametrize("history", [[], [Played(WON, {}, ("you", "you"))], [solo(3, WON, data=("design",))]])
def test_with_no_record_the_hardest_that_a_newcomer_beats_half_the_time_is_suggested(history):
    assert opponents(ruleset_class("tokaido"), results_of("tokaido", history))["suggested"] == "novice"
