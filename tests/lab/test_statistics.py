import random
from collections import Counter

import pytest

import emptychair
from benchmarks.false_alarms import Case, share_found
from emptychair.lab.batch import Row, plan_batch
from emptychair.lab.pairs import Pairs
from emptychair.lab.seats import on_seats
from emptychair.lab.statistics import difference_of_means, difference_of_rates, interval, percentile
from emptychair.lab.totals import Totals


def totals_of(*rows):
    totals = Totals(plan_batch(emptychair.load("connect4"), ["random", "greedy"], len(rows), seed=0))
    totals.add(rows)
    return totals


def pairs_of(before, after):
    pairs = Pairs(totals_of(*before), totals_of(*after))
    pairs.add(before, after)
    return pairs


def capped(number):
    return Row(number, 0, 9, 100, True, (0, 0), (False, False), 0, number)


def failed(number):
    return Row(number, 0, 9, error="LookupError")


def games(**counts):
    """So many games won and lost by the first player, who changes seats, then so many capped and failed."""
    kinds = {
        "won": lambda number: row(number, (1, 0) if number % 2 == 0 else (0, 1)),
        "lost": lambda number: row(number, (0, 1) if number % 2 == 0 else (1, 0)),
        "capped": capped,
        "failed": failed,
    }
    return [kinds[kind](number) for number, kind in enumerate(Counter(counts).elements())]


def three_seats(*wins):
    """Each seat wins so many games, and seat 0 starts them all."""
    winners = [seat for seat, count in enumerate(wins) for _ in range(count)]
    rows = [row(number, tuple(int(seat == winner) for seat in range(3))) for number, winner in enumerate(winners)]
    totals = Totals(plan_batch(emptychair.load("floods", seats=3), ["random"] * 3, len(rows), seed=0))
    totals.add(rows)
    return totals, rows


def row(number, scores, course=None, starter=0, rounds=5):
    won = tuple(score == max(scores) for score in scores)
    return Row(number, 0, 9, rounds, False, scores, won, starter, number if course is None else course)


@pytest.mark.parametrize(("wins", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_wilsons_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)


def test_percentiles():
    assert [percentile(Counter({1: 1, 4: 8, 9: 1}), share) for share in (0.1, 0.5, 0.95)] == [1, 4, 9]


def test_a_difference_of_means():
    """1 to 6 lie 17.5 in squares about 3.5, and (6 h)² = 1.96² (17.5 + 6 h²) gives h = 2.278."""
    found = difference_of_means(Counter(range(1, 7)), 1, 0.05)
    assert (found.difference, found.low, found.high) == pytest.approx((3.5, 1.222, 5.778), abs=1e-3)


def test_a_difference_of_rates():
    """Newcombe's example of unpaired rates, 56 of 70 less 48 of 80, has the interval 0.0428 to 0.3422.

    No game here is decided under both settings. The two added pairs widen it by less than 0.004.
    """
    found = difference_of_rates(Counter({(1, None): 48, (0, None): 32, (None, 1): 56, (None, 0): 14}), 1, 0.05)
    assert found.difference == pytest.approx(0.2)
    assert 0.0428 - 0.004 < found.low < 0.0428
    assert 0.3422 < found.high < 0.3422 + 0.004


def test_pairing_finds_a_small_change_that_always_goes_one_way():
    """The chance that 20 changes all go one way is 2 in a million, though the rates are only 50% and 52%."""
    assert difference_of_rates(Counter({(0, 1): 20, (1, 1): 500, (0, 0): 480}), 1, 0.05).is_evident


def test_five_pairs_are_never_evidence():
    assert not difference_of_rates(Counter({(0, 1): 5}), 1, 0.05).is_evident
    assert not difference_of_means(Counter({7: 5}), 1, 0.05).is_evident


@pytest.mark.parametrize(("gain", "loss", "pairs"), [(0.25, 0.25, 50), (0.02, 0, 100), (0.4, 0.1, 30), (0.5, 0.5, 8)])
def test_the_paired_interval_holds_the_truth_nineteen_times_in_twenty(gain, loss, pairs):
    generator, same = random.Random(1), (1 - gain - loss) / 2
    kinds = [(0, 1), (1, 0), (0, 0), (1, 1)]
    samples = (generator.choices(kinds, (gain, loss, same, same), k=pairs) for _ in range(1000))
    intervals = [difference_of_rates(Counter(sample), 1, 0.05) for sample in samples]
    assert sum(found.low <= gain - loss <= found.high for found in intervals) >= 940


@pytest.mark.parametrize(
    "case",
    [
        Case(7),
        Case(8),
        Case(10),
        Case(60),
        Case(30, settings=4),
        Case(60, capped=0.8),
        Case(60, failing=0.5),
        Case(60, settings=0, seats=4, capped=0.4),
    ],
    ids=str,
)
def test_a_whole_command_seldom_finds_what_is_not_there(case):
    """At a true 5%, 100 commands give more than 10 false alarms about once in 100."""
    assert share_found(case, 100) <= 0.1


@pytest.mark.parametrize("case", [Case(200, gain=0.25), Case(200, 4, gain=0.3), Case(100, 0, 3, gain=0.25)], ids=str)
def test_a_real_difference_is_found(case):
    assert share_found(case, 10) >= 0.9


def test_a_sweep_asks_more_of_each_setting():
    """26 gains and 10 losses come by luck once in 90: rare for one setting, but not among 15."""
    before, after = games(lost=26, won=10), games(won=26, lost=10)
    pairs = pairs_of(before, after)
    assert pairs.wins(0).is_evident
    for _ in range(14):
        Pairs(pairs.baseline, totals_of(*before))
    assert not pairs.wins(0).is_evident


def test_wins_are_shares_of_the_decided_games():
    summary = totals_of(*games(won=30, lost=30, capped=40)).summary()
    assert (summary["decided"], summary["capped"]) == (60, 40)
    assert [player["win_rate"] for player in summary["players"]] == [0.5, 0.5]
    assert (summary["starter"]["low"], summary["starter"]["high"]) == pytest.approx(interval(30, 60))


def test_with_no_decided_game_there_is_no_win_rate():
    found = pairs_of(games(won=20), games(capped=20)).summary()
    assert (found["players"][0]["win_rate"], found["difference"], found["evident"]) == (None, None, False)
    assert found["verdict"].startswith("There is no verdict on who wins")


def test_more_capped_games_are_told_as_that_and_not_as_fewer_wins():
    found = pairs_of(games(won=100, lost=100), games(won=20, lost=20, capped=160)).summary()
    assert (found["difference"], found["evident"]) == (0, False)
    assert "The games that reach the last round allowed go from 0.0% to 80.0%" in found["verdict"]


@pytest.mark.parametrize("after", [games(won=50, failed=50), games(won=25, failed=50, lost=25)])
def test_there_is_no_verdict_that_failed_games_could_overturn(after):
    """The first looks like a gain and the second like none, but the failed games could make either the other."""
    found = pairs_of(games(won=50, lost=50), after).summary()
    assert (found["evident"], found["withheld"]) == (False, True)
    assert found["verdict"].startswith("There is no verdict on who wins: the 50 games that raised an error")
    assert "never came into play" not in found["verdict"]
    assert found["players"][0]["low"] < 0.5


def test_a_verdict_that_failed_games_cannot_overturn_stands():
    found = pairs_of(games(won=50, lost=50), games(won=98, failed=2)).summary()
    assert (found["evident"], found["withheld"]) == (True, False)
    assert found["differences"]["players"][0]["mean_score"]["evident"]


def test_failed_games_can_withhold_a_verdict_on_length():
    before = [row(number, (1, 0), rounds=5 + number % 10) for number in range(100)]
    after = [failed(each.number) if each.rounds > 9 else each._replace(rounds=each.rounds + 1) for each in before]
    found = pairs_of(before, after).rounds()
    assert (found.difference, found.is_evident, found.is_withheld) == (1, False, True)


def test_failed_games_can_withhold_a_verdict_on_the_first_turn():
    totals = totals_of(*(row(number, (1, 0)) for number in range(40)), *map(failed, range(40, 80)))
    assert not totals.summary()["starter"]["evident"]
    assert "There is no verdict on the first turn" in on_seats(totals)[0]


def test_every_seat_is_judged():
    totals, _ = three_seats(28, 18, 54)
    assert [seat["evident"] for seat in totals.summary()["seats"]] == [False, True, True]
    assert on_seats(totals)[2:] == [
        "Seat 1, Blue, wins 18.0%: less than an even share.",
        "Seat 2, Green, wins 54.0%: more than an even share.",
    ]


def test_a_change_that_moves_wins_between_later_seats_is_told():
    (baseline, before), (other, after) = three_seats(60, 60, 60), three_seats(60, 0, 120)
    pairs = Pairs(baseline, other)
    pairs.add(before, after)
    assert not any(pairs.wins(player).is_evident for player in range(3))
    assert "The wins of seat 2 go from 33.3% to 66.7%" in " ".join(pairs.verdict())


def test_draws_do_not_make_the_first_turn_a_disadvantage():
    draws = [capped(number)._replace(capped=False) for number in range(100, 400)]
    totals = totals_of(*games(won=100), *draws)
    assert "wins 12.5%" in on_seats(totals)[0]
    assert "an even share is 12.5%. There is no evidence" in on_seats(totals)[0]


def test_a_strong_automa_that_never_starts_does_not_make_the_first_turn_a_disadvantage():
    totals = Totals(plan_batch(emptychair.load("floods", seats=3, automas=[None, None, 3]), ["random"] * 2, 60, seed=0))
    totals.add(row(number, (0, 0, 1)) for number in range(60))
    assert not totals.summary()["starter"]["evident"]
    assert "cannot tell the worth of starting" in on_seats(totals)[0]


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
    pairs = pairs_of(before, after)
    assert (pairs.changed, pairs.wins(0).difference, pairs.wins(1).difference) == (1, 0.5, -0.5)
    assert (pairs.score(0).difference, pairs.score(1).difference, pairs.rounds().difference) == (4, 0, 2)


def test_a_change_that_favours_the_starter_is_told_though_the_players_stay_level():
    before, after = ([row(number, scores) for number in range(20)] for scores in ((0, 1), (1, 0)))
    winning, starting, *_ = pairs_of(before, after).verdict()
    assert winning.startswith("There is no evidence of a difference in who wins: random goes from 50.0% to 50.0%")
    assert starting.startswith("The wins of whoever starts go from 0.0% to 100.0%, +100.0 percentage points")
