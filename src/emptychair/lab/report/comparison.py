"""What a report says of a comparison."""

from collections.abc import Callable, Sequence

from emptychair.drawing.svg import Content, tag
from emptychair.lab.comparison import Comparison, Sweep, Sweeps
from emptychair.lab.pairs import Pairs, figure, span
from emptychair.lab.report import plots, simulation
from emptychair.lab.report.parts import beside, caution, note, section, table
from emptychair.lab.report.plots import Estimate
from emptychair.lab.statistics import Difference
from emptychair.lab.summary import (
    WIDENED,
    Table,
    agreement_table,
    cautions_by_setting,
    handwork_table,
    rate_cells,
    undecided_column,
)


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


def _win_rates(sweep: Sweep) -> Content:
    rates = [(totals.batch.label, totals.player_rate(0)) for totals in sweep.totals]
    if not sweep.totals[0].decided:
        return note("No game of the baseline was decided.")
    baseline, *others = (Estimate(label, *rate) for label, rate in rates if rate)
    plot = plots.intervals([baseline._replace(label="baseline"), *others], "Share of the wins", baseline.value, True)
    cells = [["Setting", "Wins", "95% interval"], *([label, *rate_cells(rate)] for label, rate in rates)]
    headings, *rows = (own + more for own, more in zip(cells, undecided_column(*sweep.totals), strict=True))
    why = "Every setting has the same seeds, so the paired change is the surer guide. Clear ones are bold."
    return [beside(plot, table(headings, rows)), note(why)]


def _figures(sweep: Sweep) -> Content:
    name, pairs = sweep.first_title, [each for each in sweep.pairs if each.count]
    if not pairs:
        return None
    wins = _differences(pairs, "Change in percentage points", lambda each: each.wins(0), 100)
    starters = len(sweep.totals[0].starting_players())
    starter = _differences(pairs, "Change in percentage points", Pairs.starter, 100) if starters > 1 else None
    return [
        None if sweep.totals[0].batch.is_for_score else section(f"How often {name} wins", _win_rates(sweep), wins),
        section("How often whoever starts wins", starter) if starter else None,
        section(f"The score of {name}", _differences(pairs, "Change in points", lambda each: each.score(0))),
        section("The length of a game", _differences(pairs, "Change in rounds", Pairs.rounds)),
    ]


def _table(cells: Table) -> Content:
    return table(cells[0], cells[1:])


def _sweep(sweep: Sweep, whose: str) -> Content:
    verdicts = [
        tag("p", tag("strong", f"With {pairs.other.batch.label}. "), " ".join(pairs.verdict())) for pairs in sweep.pairs
    ]
    ranking = sweep.ranking.table(sweep.first_title)
    advice = "The further games are those that would usually settle a close pair, if its gap is truly as it seems."
    return [
        section(f"What changed{whose}", verdicts, note(WIDENED)),
        section(f"The settings ranked{whose}", _table(ranking), note(advice)) if ranking else None,
        _figures(sweep),
    ]


def _agreement(sweeps: Sweeps) -> Content:
    if not sweeps.agreement:
        return None
    verdict = [tag("p", said) for said in sweeps.agreement.verdict()]
    return section("Whether the players agree", verdict, _table(agreement_table(sweeps)))


def findings(experiment: Comparison) -> Content:
    sweeps = experiment.sweeps
    each = [
        tag("details", tag("summary", totals.batch.label), simulation.findings(totals, level=3))
        for totals in experiment.totals
    ]
    by_hand = handwork_table(sweeps.each[0])
    return [
        tag(
            "p", "Each setting plays the same seeds as the baseline, ", tag("strong", experiment.batches[0].label), "."
        ),
        map(caution, cautions_by_setting(experiment)),
        _agreement(sweeps),
        [_sweep(sweep, f" for {sweep.first_title}" * (len(sweeps.each) > 1)) for sweep in sweeps.each],
        section("Work by hand", _table(by_hand)) if by_hand else None,
        section("Each setting in full", each),
    ]
