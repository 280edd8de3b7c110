"""The commands `hint` and `review`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from emptychair.advice import words
from emptychair.advice.hints import hint, refuse_hint
from emptychair.advice.lines import read_effort
from emptychair.advice.report import report
from emptychair.advice.results import Hint, JudgedTurn, Play, Review, Suggestion
from emptychair.advice.review import finish, refuse_review, reviewing
from emptychair.cli.common import end_on_sigterm, open_and_warn, print_json, say_if_uncompiled
from emptychair.engine.game import State, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.files import is_same_place, naming
from emptychair.kit.wording import sentence
from emptychair.matches.targets import check_target, is_our_report, writing_target
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool

_MOST_ACTIONS = 10
_MOST_FAULTS = 5
_MOST_WORKERS = 16


def _print_table(head: Sequence[str], rows: Sequence[Sequence[str]], figures: Sequence[int]) -> None:
    table = Table(box=box.SIMPLE)
    for index, heading in enumerate(head):
        table.add_column(Text(heading), justify="right" if index in figures else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


def _told(line: Play) -> str:
    return " ".join([*line["events"], line["effect"]]).strip()


def hint_file(path: Path, effort: float, as_json: bool) -> None:
    state = open_and_warn(path).state
    with naming(path):
        refuse_hint(state)
    say_if_uncompiled()
    found = hint(state, effort=effort)
    if as_json:
        print_json(found)
    else:
        print_hint(state, found)


def _why_and_then(action: Suggestion) -> str:
    then = ", ".join(action["line"]["steps"][1:])
    return action["why"] + (f" Then: {then}." if then else "")


def print_hint(state: State, found: Hint) -> None:
    actions = found["actions"]
    rows = [
        (
            action["name"],
            words.percent(action["win"]),
            words.lead(action["margin"]) if found["has_points"] else "",
            _why_and_then(action),
        )
        for action in actions[:_MOST_ACTIONS]
    ]
    print(sentence(f"{ruleset_of(state.game).seats[found['seat']].name} is to move."))
    _print_table(("Action", "Wins", "Final lead" if found["has_points"] else "", "Why"), rows, [1, 2])
    if len(actions) > len(rows):
        print(f"{len(actions) - len(rows)} more are no better; `emptychair hint --json` lists them all.")
    print(f"With the first: {_told(actions[0]['line']) or actions[0]['line']['labels'][0]}")


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """A bar in a terminal, and elsewhere a line for each quarter."""
    console, quarters = Console(stderr=True), [0.25, 0.5, 0.75]
    columns = ("Reviewing", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())

    def show(share: float) -> None:
        bar.update(task, completed=share)
        if quarters and share >= quarters[0] and not console.is_terminal:
            print(f"Reviewing: {share:.0%}", file=sys.stderr)
            quarters[:] = [quarter for quarter in quarters if quarter > share]

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("review", total=1)
        yield show


def _turn_row(review: Review, turn: JudgedTurn) -> list[str]:
    played = ", ".join(step for choice in turn["choices"] for step in choice["played"]["steps"])
    luck = words.points(turn["luck"][words.viewer(review)])
    figures = [words.turn_cost(turn), luck if luck != "0" else ""]
    chances = words.percent(turn["chances"][words.viewer(review)])
    return [words.whose(review, turn), played, words.verdict(turn), *figures, chances]


def _print_review(review: Review) -> None:
    names = [seat["name"] for seat in review["seats"]]
    print(f"{review['title']}. Luck and winning chances are for {names[words.viewer(review)]}.")
    rows = [_turn_row(review, turn) for turn in review["turns"]]
    _print_table(("Turn", "Played", "Verdict", "Cost", "Luck", "Wins"), rows, [3, 4, 5])
    print("The turns that cost most:" if words.costliest(review) else words.NO_FAULT)
    for choice in words.costliest(review)[:_MOST_FAULTS]:
        print(f"\n  {words.whose(review, choice)}. {words.charge(choice)}")
        for kind, line in words.lines(choice).items():
            print(f"    {kind.title()}: {', '.join(line['steps'])}. {_told(line)}".rstrip())
        print(f"    {choice['why']}")
    for missed in words.missed_wins(review):
        print(missed)
    _print_table(("", *names), words.overview(review), range(1, len(names) + 1))
    print(*words.notes(review), sep="\n")


def review_file(path: Path, effort: float, as_json: bool, report_path: Path | None, force: bool) -> None:
    match, effort = open_and_warn(path), read_effort(effort)
    with naming(path):
        refuse_review(match)
    if report_path and is_same_place(report_path, path):
        raise InputError(f"{path} is the save itself; write the report to another file.")
    if report_path:
        check_target(report_path, force, is_our_report)
    say_if_uncompiled()
    end_on_sigterm()
    with closing(Pool(min(cores(), _MOST_WORKERS))) as workers, _progress() as progress:
        review = finish(reviewing(match, workers.run, effort), progress)
    if report_path:
        with writing_target(report_path, force, is_our_report) as file:
            file.write(report(match, review))
    if as_json:
        print_json(review)
    else:
        _print_review(review)
