"""A sweep's ranking and its players' agreement, on made-up games and on real ones."""

import pandas as pd
import pytest

from benchmarks.false_alarms import Case, share_found, share_settled
from emptychair import InputError, compare, load, simulate
from emptychair.lab.batch import Row, plan_batch
from emptychair.lab.comparison import Sweeps
from emptychair.lab.totals import Totals

SOLO = load("tokaido", solo=True)


def sweeps_of(*players, games=200, failed=0):
    """Each player has a number of wins under each setting. They are the first games, and the failed ones the last."""
    rows, totals = [], []
    for name, wins in zip(["greedy", "casual"], players, strict=False):
        for label, won in zip("abc", wins, strict=False):
            own = [Row(n, 0, 9, 9, False, (1, 1), (n < won, n >= won), 0, n) for n in range(games - failed)]
            rows.append(own + [Row(n, 0, 9, error="LookupError") for n in range(games - failed, games)])
            totals.append(Totals(plan_batch(SOLO, [name], games, 0, label)))
            totals[-1].add(rows[-1])
    sweeps = Sweeps(totals, len(players))
    for part in (slice(0, 77), slice(77, None)):
        sweeps.add([own[part] for own in rows])
    return sweeps.summary()


def test_settings_are_ranked_against_each_other():
    top, middle, bottom = sweeps_of([40, 150, 153])["ranking"]
    assert [(each["setting"], each["win_rate"]) for each in (top, middle, bottom)] == [
        ("c", 0.765),
        ("b", 0.75),
        ("a", 0.2),
    ]
    assert top["over_next"]["difference"] == pytest.approx(0.015)
    assert (top["over_next"]["evident"], top["clearly_above"]) == (False, ["a"])
    assert top["over_next"]["more_games"] > 200
    assert (middle["over_next"]["evident"], middle["over_next"]["more_games"], bottom["over_next"]) == (
        True,
        None,
        None,
    )


def test_two_settings_are_set_against_each_other_as_against_a_baseline():
    found = sweeps_of([150, 100, 60])
    assert found["ranking"][0]["over_next"]["low"] == -found["against"][0]["high"]
    assert found["ranking"][1]["over_next"]["difference"] == pytest.approx(0.2)
    assert found["ranking"][1]["over_next"]["evident"]


def test_no_number_of_games_is_promised_for_a_tie_or_after_errors():
    assert sweeps_of([90, 90])["ranking"][0]["over_next"]["more_games"] is None
    assert sweeps_of([90, 91], failed=2)["ranking"][0]["over_next"]["more_games"] is None


def test_the_games_advised_usually_settle_a_close_pair():
    assert share_settled(Case(40, gain=0.2), 40) > 0.65


@pytest.mark.parametrize(
    ("second", "failed", "agree", "words"),
    [
        ([30, 80], 0, True, "agree: there is no evidence"),
        ([50, 50], 0, False, "how much the settings matter"),
        ([150, 100], 0, False, "which setting gives more wins"),
        ([50, 50], 20, None, "no verdict"),
    ],
)
def test_players_agree_if_the_settings_change_their_wins_alike(second, failed, agree, words):
    found = sweeps_of([100, 150], second, failed=failed)["agreement"]
    assert (found["agree"], words in found["verdict"]) == (agree, True)


def test_several_players_seldom_give_a_false_alarm():
    assert share_found(Case(60, 2, players=2), 60) <= 0.1


def test_each_player_plays_the_whole_sweep(tmp_path):
    files = {"csv": tmp_path / "a.csv", "report": tmp_path / "a.html"}
    results = compare(SOLO, "greedy", 30, against={"level": 6}, also_player="random", workers=1, **files)
    rows = pd.DataFrame(results.rows)
    own = rows[rows.setting == "level=6, player random"].drop(columns="setting").to_dict("records")
    assert own == simulate(load("tokaido", solo=True, level=6), "random", 30, workers=1).rows
    assert [each["player"] for each in results.summary["also"]] == ["random"]
    assert "depends on the player" in str(results)
    assert "Whether the players agree" in files["report"].read_text(encoding="utf-8")
    again = compare(SOLO, "greedy", 30, against={"level": 6}, also_player="random", workers=1, csv=files["csv"])
    assert again.summary["agreement"] == results.summary["agreement"]
    with pytest.raises(InputError, match="only one of them"):
        compare(SOLO, "greedy", against_player="casual", also_player="random")
