import dataclasses

import pytest

import emptychair
from emptychair.advice.record import record
from emptychair.engine.catalogue import game_of
from emptychair.matches.match import Match, Result
from emptychair.players.tuning import LADDER

WON, LOST, SHARED = [0], [1], [0, 1]


@dataclasses.dataclass
class Played:
    winners: list
    options: dict
    players: tuple = ("you",)
    count: int = 1
    assisted: bool = False
    from_opening: bool = True


def solo(level, winners, **more):
    return Played(winners, {"solo": True, "level": level}, **more)


def against(name, winners, **more):
    return Played(winners, {}, ("you", name), **more)


def record_after(name, *history):
    """The last of the history is the match that has just ended."""
    games = [emptychair.load(name, **played.options) for played in history]
    results = [
        vars(played) | {"options": game.options, "players": list(played.players)}
        for played, game in zip(history, games, strict=True)
        for _ in range(played.count)
    ]
    match = Match(games[-1].new_state(), history[-1].players, 0)
    match.result, match.assisted = Result([], history[-1].winners, False, [], "", 1), history[-1].assisted
    return record(match, results)


def test_wins_are_counted_by_opponent_and_seat_with_assisted_ones_apart():
    found = record_after(
        "floods",
        solo(1, WON, count=3),
        solo(1, SHARED),
        solo(1, WON, assisted=True),
        solo(1, LOST, from_opening=False),
        Played([1], {"automas": [1, None]}),
        Played([0], {}, (LADDER[0], "you")),
        # These have no one opponent, or no one person.
        Played([0], {"seats": 3, "automas": [None, 1, 3]}),
        Played([0], {}, ("you", "you")),
    )
    rows = {row["opponent"]: row for row in found["opponents"]}
    assert list(rows) == [1, 2, 3, *LADDER]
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
        ([solo(1, LOST, count=3)], 1),
        ([solo(2, WON), solo(2, LOST, count=3)], 2),
        ([solo(6, WON)], "master"),
        ([against(LADDER[0], WON)], LADDER[1]),
        ([against(LADDER[-1], WON)], LADDER[-1]),
        ([against(LADDER[0], WON), against("uct:5", LOST)], LADDER[1]),
    ],
)
def test_whom_to_play_next(history, suggested):
    following = record_after("tokaido", *history)["next"]
    game, players = game_of(following["match"]), following["match"]["players"]
    assert following["opponent"] == suggested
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


@pytest.mark.parametrize(
    ("name", "option", "level"),
    [("imhotep", "solo", "novice"), ("imhotep", "light", "novice"), ("newdawn", "solo", "club")],
)
def test_beating_an_automa_with_no_levels_leads_to_the_ladder(name, option, level):
    following = record_after(name, Played(WON, {option: True}))["next"]
    assert (game_of(following["match"]).automa_seats, following["match"]["players"]) == ([], ["you", level])
