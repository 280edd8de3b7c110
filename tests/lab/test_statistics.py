import random
from collections import Counter

import pytest

import emptychair
from emptychair.lab.batch import Row, plan_batch
from emptychair.lab.pairs import Pairs
from emptychair.lab.statistics import difference_of_means, difference_of_rates, interval, percentile, student
from emptychair.lab.totals import Totals


def totals_of(*rows):
    totals = Totals(plan_batch(emptychair.load("connect4"), ["random", "greedy"], len(rows), seed=0))
    totals.add(rows)
    return totals


def row(number, scores, course=None, starter=0, rounds=5):
    won = tuple(score == max(scores) for score in scores)
    return Row(number, 0, 9, rounds, False, scores, won, starter, number if course is None else course)


@pytest.mark.parametrize(("wins", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_wilsons_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("freedom", "tabled"), [(5, 2.571), (10, 2.228), (30, 2.042), (10**6, 1.960)])
def test_students_t_agrees_with_the_tables(freedom, tabled):
    assert student(freedom) == pytest.approx(tabled, abs=1e-3)


def test_percentiles():
    assert [percentile(Counter({1: 1, 4: 8, 9: 1}), share) for share in (0.1, 0.5, 0.95)] == [1, 4, 9]


def test_a_difference_of_means():
    """1 to 6 have a mean of 3.5 and a variance of 3.5, so the interval is 2.571 √(3.5 / 6) each way."""
    found = difference_of_means(Counter(range(1, 7)), 6)
    assert (found.difference, found.low, found.high) == pytest.approx((3.5, 1.537, 5.463), abs=1e-3)


def test_a_difference_of_rates():
    """Of 98 pairs 20 gain and 10 lose. With one more of each: 0.1 ± 1.96 √(32 - 10² / 100) / 100."""
    found = difference_of_rates(Counter({1: 20, -1: 10, 0: 68}), 1, 98)
    assert (found.difference, found.low, found.high) == pytest.approx((10 / 98, -0.0091, 0.2091), abs=1e-4)
    assert not found.is_evident


def test_five_pairs_are_never_evidence():
    assert not difference_of_rates(Counter({1: 5}), 1, 5).is_evident
    assert not difference_of_means(Counter({7: 5}), 5).is_evident


@pytest.mark.parametrize(("gain", "loss", "pairs"), [(0.25, 0.25, 50), (0.02, 0.0, 100), (0.4, 0.1, 30)])
def test_the_paired_interval_holds_the_truth_nineteen_times_in_twenty(gain, loss, pairs):
    generator = random.Random(1)
    samples = (generator.choices((1, -1, 0), (gain, loss, 1 - gain - loss), k=pairs) for _ in range(1000))
    intervals = [difference_of_rates(Counter(sample), 1, pairs) for sample in samples]
    assert sum(found.low <= gain - loss <= found.high for found in intervals) >= 930


def test_a_shared_win_counts_as_a_share():
    players = totals_of(row(0, (3, 3)), row(1, (5, 1))).summary()["players"]
    assert [(player["win_rate"], player["mean_score"]) for player in players] == [(0.25, 2), (0.75, 4)]


def test_the_starter_is_whoever_began_and_not_seat_0():
    totals = totals_of(row(0, (0, 1), starter=1), row(1, (1, 0), starter=0), row(2, (0, 1), starter=1))
    assert (totals.starter_rate().win_rate, totals.seat_rate(0).win_rate) == (1, pytest.approx(1 / 3))


def test_identical_games_count_once_in_the_interval():
    totals = totals_of(*(row(2 * number, (1, 0), course=number % 10) for number in range(1000)))
    assert totals.player_rate(1) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert totals.repeats().startswith("Only 10 of the 1,000 games were different")


def test_the_most_lopsided_wins_are_kept_for_each_player():
    leads = [(0, 4, 0), (2, 9, 1), (4, 9, 1), (6, 1, 2), (8, 7, 3), (10, 5, 4), (1, 2, 5)]
    totals = totals_of(*(row(number, (lead, 0), course) for number, lead, course in leads))
    assert [[game.number for game in routs] for routs in totals.routs] == [[2, 8, 10], [1]]


def test_pairs_follow_a_player_from_seat_to_seat():
    before, after = [row(0, (1, 5)), row(1, (5, 1))], [row(0, (1, 5)), row(1, (5, 9), rounds=9)]
    pairs = Pairs(totals_of(*before), totals_of(*after))
    pairs.add(before, after)
    assert (pairs.changed, pairs.wins(0).difference, pairs.wins(1).difference) == (1, 0.5, -0.5)
    assert (pairs.score(0).difference, pairs.score(1).difference, pairs.rounds().difference) == (4, 0, 2)


def test_a_change_that_favours_the_starter_is_told_though_the_players_stay_level():
    before, after = ([row(number, scores) for number in range(20)] for scores in ((0, 1), (1, 0)))
    pairs = Pairs(totals_of(*before), totals_of(*after))
    pairs.add(before, after)
    winning, starting, *_ = pairs.verdict()
    assert winning.startswith("There is no evidence of a difference in who wins: random goes from 50.0% to 50.0%")
    assert starting.startswith("The wins of whoever starts go from 0.0% to 100.0%, +100.0 percentage points")
