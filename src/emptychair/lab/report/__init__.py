"""An experiment as one HTML file that needs no other."""

from pathlib import Path

from emptychair.drawing.svg import Content, Svg, tag
from emptychair.engine.game import ruleset_of
from emptychair.lab.comparison import Comparison
from emptychair.lab.experiment import Experiment
from emptychair.lab.report import comparison, simulation
from emptychair.lab.report.parts import caution, command, note, section, table
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.summary import size_of

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def _failures(experiment: Experiment) -> Content:
    if not experiment.failures:
        return None
    rows = [
        [str(failure.index), [failure.error, tag("br"), failure.save or "", command(failure.command)]]
        for failure in experiment.failures
    ]
    return section(
        "Games that raised an error",
        caution(f"These are {len(rows)} of {experiment.failed:,}.") if experiment.failed > len(rows) else None,
        table(["Game", "Error, save and command"], rows, words=2),
    )


def _findings(experiment: Experiment) -> tuple[str, Content]:
    if isinstance(experiment, RoundRobin):
        from emptychair.lab.report import tournament

        return "tournament", tournament.findings(experiment)
    if isinstance(experiment, Comparison):
        return "comparison", comparison.findings(experiment)
    return "simulation", simulation.findings(experiment.totals[0])


def report(experiment: Experiment) -> str:
    first = experiment.batches[0]
    kind, findings = _findings(experiment)
    title = f"A {kind} of {first.game.title}"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        tag("style", Svg(Path(__file__).with_name("report.css").read_text(encoding="utf-8"))),
    )
    footer = tag(
        "footer",
        tag("p", "These are simulated players, not people. Intervals are 95%, and identical games count once in them."),
        tag("p", f"Made by Empty Chair. {ruleset_of(first.game).credits} {ruleset_of(first.game).caveat}"),
    )
    body = tag(
        "body", tag("main", tag("h1", title), note(size_of(experiment)), findings, _failures(experiment)), footer
    )
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"
