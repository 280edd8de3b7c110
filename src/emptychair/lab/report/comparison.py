"""What a report says of a comparison."""

from collections.abc import Callable, Sequence

from emptychair.drawing.svg import Content, tag
from emptychair.lab.comparison import Comparison
from emptychair.lab.pairs import Pairs, figure, span
from emptychair.lab.report import plots, simulation
from emptychair.lab.report.parts import beside, caution, note, section, table
from emptychair.lab.report.plots import Estimate
from emptychair.lab.statistics import Difference
from emptychair.lab.summary import WIDENED, cautions_by_setting, handwork_table, rate_cells, undecided_column


def _differences(pairs: Sequence[Pairs], measure: str, of: Callable[[Pairs], Difference], scale: int = 1) -> Content:
    found = {each.other.batch.label: of(each) for each in pairs}
    estimates = [
        Estimate(label, scale * each.difference, each.low and scale * each.low, each.high and scale * each.high)
        for label, each in found.items()
        if each.difference is not None
    ]
    if not estimates:
        return None
    rows = [
        [label, tag("strong" if each.is_evident else "span", figure(each, scale)), span(each, scale)]
        for label, each in found.items()
    ]
    return beside(plots.intervals(estimates, measure, 0), table(["Setting", "Change", "95% interval"], rows))


def _win_rates(experiment: Comparison) -> Content:
    rates = [(totals.batch.label, totals.player_rate(0)) for totals in experiment.totals]
    if not experiment.totals[0].decided:
        return note("No game of the baseline was decided.")
    baseline, *others = (Estimate(label, *rate) for label, rate in rates if rate)
    plot = plots.intervals([baseline._replace(label="baseline"), *others], "Share of the wins", baseline.value, True)
    cells = [["Setting", "Wins", "95% interval"], *([label, *rate_cells(rate)] for label, rate in rates)]
    headings, *rows = (own + more for own, more in zip(cells, undecided_column(*experiment.totals), strict=True))
    why = "Every setting has the same seeds, so the paired change is the surer guide. Clear ones are bold."
    return [beside(plot, table(headings, rows)), note(why)]


def _figures(experiment: Comparison) -> Content:
    name, pairs = experiment.first_title, [each for each in experiment.pairs if each.count]
    if not pairs:
        return None
    wins = _differences(pairs, "Change in percentage points", lambda each: each.wins(0), 100)
    starters = len(experiment.totals[0].starting_players())
    starter = _differences(pairs, "Change in percentage points", Pairs.starter, 100) if starters > 1 else None
    return [
        section(f"How often {name} wins", _win_rates(experiment), wins),
        section("How often whoever starts wins", starter) if starter else None,
        section(f"The score of {name}", _differences(pairs, "Change in points", lambda each: each.score(0))),
        section("The length of a game", _differences(pairs, "Change in rounds", Pairs.rounds)),
    ]


def findings(experiment: Comparison) -> Content:
    verdicts = [
        tag("p", tag("strong", f"With {pairs.other.batch.label}. "), " ".join(pairs.verdict()))
        for pairs in experiment.pairs
    ]
    each = [
        tag("details", tag("summary", totals.batch.label), simulation.findings(totals, level=3))
        for totals in experiment.totals
    ]
    by_hand = handwork_table(experiment)
    return [
        tag(
            "p", "Each setting plays the same seeds as the baseline, ", tag("strong", experiment.batches[0].label), "."
        ),
        map(caution, cautions_by_setting(experiment)),
        section("What changed", verdicts, note(WIDENED)),
        _figures(experiment),
        section("Work by hand", table(by_hand[0], by_hand[1:])) if by_hand else None,
        section("Each setting in full", each),
    ]
