import math
from collections import Counter

import pytest

from emptychair import InputError, load, tournament
from emptychair.lab.batch import Row
from emptychair.lab.meetings import Scorecard, plan_meetings
from emptychair.lab.ratings import Encounter, Ratings
from tests.cli.running import json_of, output, run
from tests.lab.players import Leftmost, Moody, Talkative


def heaps(won, lost, split=0):
    """Deals that the first player won twice, lost twice, and won once."""
    return [[2, 0]] * won + [[0, 2]] * lost + [[1, 1]] * split


def test_three_wins_in_four_are_191_elo():
    ratings = Ratings(2, [Encounter(0, 1, [[3000, 1000]] * 10)])
    assert ratings.gap(0, 1).value == pytest.approx(400 * math.log10(3), abs=0.5)
    assert ratings.of(0).value + ratings.of(1).value == pytest.approx(3000)


def test_gaps_add_up_between_players_that_never_met():
    ratings = Ratings(3, [Encounter(0, 1, [[1000, 100]] * 10), Encounter(1, 2, [[1000, 100]] * 10)])
    assert ratings.gap(0, 2).value == pytest.approx(800, abs=3)


def test_an_interval_is_that_of_the_deals_and_not_of_the_games():
    """200 deals won or lost whole are 200 tosses: 1.96 * 2 / sqrt(200) in log odds, which is 48 Elo."""
    whole = Ratings(2, [Encounter(0, 1, heaps(100, 100))]).gap(0, 1)
    assert (whole.low, whole.high) == pytest.approx((-48, 48), abs=6)
    # Where the deal and not the player decides, the swap cancels it.
    split = Ratings(2, [Encounter(0, 1, heaps(0, 0, 200))]).gap(0, 1)
    assert -10 < split.low < 0 < split.high < 10


@pytest.mark.parametrize(("deals", "is_clear"), [(1, False), (10, True)])
def test_a_clean_sweep_is_finite_and_proves_little_if_short(deals, is_clear):
    gap = Ratings(2, [Encounter(0, 1, heaps(deals, 0))]).gap(0, 1)
    assert gap.low < gap.value < gap.high < 2000
    assert (gap.low > 0) == is_clear


def test_a_player_that_fails_when_it_is_losing_is_not_found_better():
    gap = Ratings(2, [Encounter(0, 1, heaps(50, 10), failed=80)]).gap(0, 1)
    assert gap.low < 0 < 200 < gap.value


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_deal_is_played_twice_with_every_seat_swapped(seats):
    meetings = plan_meetings(load("floods", seats=seats), ["random", "greedy", "novice"], 12, seed=5)
    assert [each.sides for each in meetings] == [("random", "greedy"), ("random", "novice"), ("greedy", "novice")]
    [seeds] = {tuple(map(meeting.seed_of, range(12))) for meeting in meetings}
    assert seeds[::2] == seeds[1::2]
    assert len(set(seeds)) == 6
    seated = [meetings[0].seated_players(number) for number in range(12)]
    for first, second in zip(seated[::2], seated[1::2], strict=True):
        assert all(one != other for one, other in zip(first, second, strict=True))
        assert Counter(first)["random"] in (seats // 2, (seats + 1) // 2)
    if seats == 3:
        assert len(set(map(tuple, seated))) == 6


def test_points_are_shares_and_several_automas_count_as_one_player():
    [duel] = plan_meetings(load("floods", seats=4), ["random", "greedy"], 2, 0)
    assert duel.points(Row(0, 0, 0, won=(True, False, True, False))) == [1, 0]
    assert duel.points(Row(1, 0, 0, won=(True, False, False, False))) == [0, 1]
    assert duel.points(Row(0, 0, 0, won=(False,) * 4)) == [0.5, 0.5]
    [solo] = plan_meetings(load("floods", seats=3, automas=[None, 1, 1]), ["random"], 3, 0)
    card = Scorecard(solo)
    card.add(Row(seat, 0, 0, won=tuple(seat == each for each in range(3)), course=seat) for seat in range(3))
    assert card.points == [1, 1]


def test_the_command_ranks_players_and_any_workers_give_the_same(tmp_path):
    asked = ("tournament", "connect4", "--players", "Random, search:200,greedy", "--games", 20)
    found = json_of(*asked, "--workers", 2, "--csv", tmp_path / "a.csv", "--report", tmp_path / "a.html")
    assert [player["name"] for player in found["players"]] == ["search:200", "greedy", "random"]
    assert found["players"][0]["low"] > found["players"][2]["high"]
    assert [sum(meeting["points"]) for meeting in found["meetings"]] == [20] * 3
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<svg" in page
    assert "emptychair tournament connect4 --players random,search:200,greedy --games 20 --seed 0" in page

    # It also goes on from the middle of a deal.
    tournament("connect4", "random,search:200,greedy", 7, workers=1, csv=tmp_path / "b.csv")
    again = tournament("connect4", "random,search:200,greedy", 20, workers=1, csv=tmp_path / "b.csv")
    assert again.summary["players"] == found["players"]
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.csv").read_bytes()


def test_a_file_that_is_there_is_replaced_only_by_force(tmp_path):
    (report := tmp_path / "mine.html").write_text("mine")
    asked = ("tournament", "connect4", "--players", "random,greedy", "--games", 2, "--report", report)
    assert run(*asked).returncode == 2
    assert report.read_text() == "mine"
    assert "Elo" in output(*asked, "--force", "--built-in")
    assert "A tournament of Connect Four" in report.read_text(encoding="utf-8")


def test_in_a_solo_game_the_automa_is_rated_too():
    found = tournament(load("imhotep", solo=True), ["random", "greedy"], 30, workers=1).summary
    assert [meeting["players"] for meeting in found["meetings"]] == [["random", "automa"], ["greedy", "automa"]]
    assert {player["name"]: player["games"] for player in found["players"]} == {
        "random": 30,
        "greedy": 30,
        "automa": 60,
    }
    assert found["players"][-1]["name"] == "random"


def test_identical_deals_count_once():
    one, many = (tournament("connect4", [Leftmost, Talkative], games, workers=1) for games in (2, 600))
    for key in ("rating", "low", "high"):
        assert many.summary["players"][0][key] == pytest.approx(one.summary["players"][0][key])
    assert "299 of the 300 deals were identical" in str(many)


def test_capped_games_give_no_rating(tmp_path):
    results = tournament(load("newdawn", max_rounds=1), "random,greedy", 2, workers=1, report=tmp_path / "a.html")
    assert [(player["rating"], player["capped"]) for player in results.summary["players"]] == [(None, 2)] * 2
    assert "2 games reached the last round" in str(results)
    assert "No game was decided" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_failed_games_are_told_and_the_rest_are_rated(home):
    with pytest.warns(RuntimeWarning, match="no idea"):
        results = tournament("connect4", [Moody, "random"], 20, workers=1)
    failed = sum(row["seed"] % 2 == 0 for row in results.rows)
    assert 0 < results.summary["failed"] == failed < 20
    assert sum(results.summary["meetings"][0]["points"]) == 20 - failed
    done = run("tournament", "connect4", "--players", "tests.lab.players:Cheat,random,greedy", "--games", 2)
    assert done.returncode == 1
    assert "play it again: emptychair play connect4 --players tests.lab.players:Cheat,random" in done.stderr
    assert "unknown" in next(line for line in done.stdout.splitlines() if "Cheat" in line)


@pytest.mark.parametrize(
    ("options", "players", "why"),
    [
        ({}, "random", "from 2 to 16 players, not 1"),
        ({}, [f"uct:{count + 1}" for count in range(17)], "not 17"),
        ({}, "random,RANDOM", "random is named twice"),
        ({}, "random,you", "no seat for a person"),
        ({}, "random,gredy", "no player"),
        ({"automas": [1, 1], "seats": 2}, "random,greedy", "Automas have every seat"),
    ],
)
def test_refusals(options, players, why):
    with pytest.raises(InputError, match=why):
        tournament(load("floods", **options), players)
