from xml.etree import ElementTree

from emptychair.advice.statistics import statistics, trend
from emptychair.advice.trend import trend_plot
from emptychair.engine.catalogue import ruleset_class


def result(scores, automas=(None, 1, 1), **more):
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    usual = {"players": ["you"], "assisted": False, "from_opening": True, "ended": "2026-05-01T18:30:00+00:00"}
    return usual | {"options": {"automas": list(automas)}, "scores": scores, "winners": winners} | more


def of(*results):
    return statistics(ruleset_class("floods"), results)


def test_margins_are_over_the_best_other_seat_and_help_sets_no_best():
    found = of(
        result([9, 20, 3], automas=(3, None, 3)),
        result([10, 4, 7]),
        result([12, 2, 20]),
        result([50, 0, 0], assisted=True),
        result([40, 0, 0], from_opening=False),
        result([1, 0, 0]) | {"scores": None},
        result([99, 0, 0], automas=(None, 1, 2)),
    )
    assert [match["margin"] for match in found["matches"]] == [11, 3, -8, 50, 40, None]
    first, third = found["opponents"]
    assert (first["won"], first["lost"], first["assisted"]["won"]) == (2, 1, 2)
    assert (first["best_score"], first["best_margin"], first["mean_margin"]) == (12, 3, -2.5)
    assert (third["label"], third["best_score"]) == ("Our automa, level 3", 20)


def test_the_trend_is_the_mean_of_the_last_five():
    assert trend([10, 0, 2, 4, 4, 5]) == [10, 5, 4, 4, 4, 3]


def test_the_plot_has_the_last_forty_without_help_with_wins_above_losses():
    matches = of(*[result([0, 9, 0])] * 45, result([9, 0, 0]), result([9, 0, 0], assisted=True))["matches"]
    heights = [float(dot.get("cy")) for dot in ElementTree.fromstring(trend_plot(matches)).findall(".//{*}circle")]
    assert len(heights) == 40
    assert heights[-1] < min(heights[:-1])
    assert trend_plot(matches[-1:]) is None
