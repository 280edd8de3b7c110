"""What an experiment found, as text."""

from collections.abc import Sequence

from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of
from emptychair.lab import standings
from emptychair.lab.comparison import Comparison, Sweep, Sweeps
from emptychair.lab.experiment import Experiment, Failure
from emptychair.lab.handwork import handwork_in_words, handwork_of
from emptychair.lab.kinds import kinds_note, kinds_table
from emptychair.lab.pairs import figure, span
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.seats import on_seats
from emptychair.lab.statistics import RISK, difference_of_means, mean
from emptychair.lab.totals import Rate, Totals

_FAILURES_TOLD = 5
WIDENED = (
    "The differences’ intervals are widened for how many there are, so that luck alone gives a finding "
    "in no more than about one comparison in twenty."
)

Table = list[list[str]]
Parts = list[str | Table]


def rate_cells(rate: Rate | None) -> list[str]:
    return [f"{rate.win_rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"] if rate else ["unknown", "unknown"]


def undecided_column(*batches: Totals) -> Table:
    """A heading and a cell for each batch, or no cells if every game was decided."""
    cells = ["Undecided", *(f"{totals.games - totals.decided:,} of {totals.games:,}" for totals in batches)]
    return [[cell] if any(totals.decided < totals.games for totals in batches) else [] for cell in cells]


def _scores_table(totals: Totals) -> Table:
    """For a game that is played for its score alone."""
    scores = totals.scores[0]
    found = difference_of_means(scores, min(1.0, totals.distinct.count / totals.finished), RISK)
    span = "unknown" if found.low is None else f"{found.low:.1f} to {found.high:.1f}"
    row = [totals.batch.titles[0], f"{mean(scores):.1f}", span, str(min(scores)), str(max(scores))]
    return [["Player", "Mean score", "95% interval", "Least", "Most"], row]


def players_table(totals: Totals) -> Table:
    if totals.batch.is_for_score:
        return _scores_table(totals)
    rows = [
        [title, *rate_cells(totals.player_rate(player)), f"{mean(totals.scores[player]):.1f}"]
        for player, title in enumerate(totals.batch.titles)
    ]
    wins = "Wins" if totals.decided == totals.games else f"Wins of {totals.decided:,} decided"
    return [["Player", wins, "95% interval", "Mean score"], *rows]


def _scores_by_setting(sweep: Sweep) -> Table:
    def row(totals: Totals, *difference: str) -> list[str]:
        score, rounds = (f"{mean(each):.1f}" if each else "unknown" for each in (totals.scores[0], totals.rounds))
        return [totals.batch.label, score, *difference, rounds]

    return [
        ["Setting", "Mean score", "Difference", "95% interval", "Rounds"],
        row(sweep.totals[0], "baseline", ""),
        *(row(pairs.other, figure(pairs.score(0)), span(pairs.score(0))) for pairs in sweep.pairs),
    ]


def settings_table(sweep: Sweep) -> Table:
    """The first player under each setting."""
    if sweep.totals[0].batch.is_for_score:
        return _scores_by_setting(sweep)

    def row(totals: Totals, *difference: str) -> list[str]:
        means = (f"{mean(counts):.1f}" if counts else "unknown" for counts in (totals.scores[0], totals.rounds))
        return [totals.batch.label, rate_cells(totals.player_rate(0))[0], *difference, *means]

    rows = [
        ["Setting", f"Wins of {sweep.first_title}", "Difference", "95% interval", "Mean score", "Rounds"],
        row(sweep.totals[0], "baseline", ""),
        *(row(pairs.other, figure(pairs.wins(0), 100), span(pairs.wins(0), 100)) for pairs in sweep.pairs),
    ]
    undecided = undecided_column(*sweep.totals)
    return [[*cells[:2], *beside, *cells[2:]] for cells, beside in zip(rows, undecided, strict=True)]


def handwork_table(sweep: Sweep) -> Table:
    """Each automa under each setting, or nothing if none plays."""
    rows = [
        [
            totals.batch.label + f", seat {work.seat}" * (len(totals.batch.game.automa_seats) > 1),
            "no card" if work.lines is None else str(work.lines),
            *(f"{figure:.1f}" for figure in (work.look_ups, work.sums, work.turns)),
        ]
        for totals in sweep.totals
        for work in handwork_of(totals.batch.game)
    ]
    return [["The automa by hand", "Lines", "Look-ups a turn", "Sums a turn", "Turns"], *rows] if rows else []


def cautions(totals: Totals) -> list[str]:
    """What a reader must know before trusting a batch's figures."""
    said = [totals.repeats()]
    if totals.capped:
        said.append(
            f"{totals.capped:,} of the games reached the last round allowed, with no winner. "
            "They are left out of the wins; their scores and lengths count as they stood."
        )
    if totals.failed:
        said.append(
            f"{totals.failed:,} of the games raised an error; the figures are of the other {totals.finished:,}, "
            "and the intervals allow for any result of those that failed."
        )
    if totals.drawn and totals.batch.game.seats > 1:
        said.append(f"{totals.drawn:,} of the games ended with no winner, and count as nobody’s win.")
    return list(filter(None, said))


def cautions_by_setting(experiment: Experiment) -> list[str]:
    settings: dict[str, list[str]] = {}
    for totals in experiment.totals:
        for said in cautions(totals):
            settings.setdefault(said, []).append(totals.batch.label)
    return [f"With {join_words(labels)}: {said}" for said, labels in settings.items()]


def _aligned(table: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  " + "   ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in table
    )


def _simulation(totals: Totals) -> Parts:
    if not totals.finished:
        return [*cautions(totals)]
    # A lone player's seat, like an automa's, would only repeat its wins.
    seats = on_seats(totals) if len(totals.batch.players) > 1 or totals.everyone_started else []
    length = f"A game lasts {'at least ' * bool(totals.capped)}{mean(totals.rounds):.1f} rounds."
    said = "\n".join([length, *seats, *handwork_in_words(totals.batch.game)])
    kinds = kinds_table(totals.batch, totals.details)
    on_kinds = kinds_note(totals.batch, totals.details, totals.decided) if kinds else ""
    return [players_table(totals), said, *cautions(totals), kinds, on_kinds]


def agreement_table(sweeps: Sweeps) -> Table:
    """Each setting's wins for each player, with the change from that player's baseline."""

    def column(sweep: Sweep) -> list[str]:
        changes = ["baseline", *(figure(pairs.wins(0), 100) for pairs in sweep.pairs)]
        rates = (rate_cells(totals.player_rate(0))[0] for totals in sweep.totals)
        return [
            f"Wins of {sweep.first_title}",
            *(f"{rate} ({change})" for rate, change in zip(rates, changes, strict=True)),
        ]

    labels = ["Setting", *(totals.batch.label for totals in sweeps.each[0].totals)]
    return list(map(list, zip(labels, *map(column, sweeps.each), strict=True)))


def _sweep(sweep: Sweep) -> Parts:
    parts: Parts = [settings_table(sweep)] if sweep.totals[0].finished else []
    parts += ["\n  ".join([f"With {pairs.other.batch.label}:", *pairs.verdict()]) for pairs in sweep.pairs]
    return [*parts, sweep.ranking.table(sweep.first_title)]


def _comparison(experiment: Comparison) -> Parts:
    sweeps = experiment.sweeps
    parts = [part for sweep in sweeps.each for part in _sweep(sweep)]
    if sweeps.agreement:
        parts += [agreement_table(sweeps), "\n  ".join(sweeps.agreement.verdict())]
    return [*parts, handwork_table(sweeps.each[0]), "\n".join(cautions_by_setting(experiment)), WIDENED]


def _tournament(tournament: RoundRobin) -> Parts:
    tables = standings.ratings_table(tournament), standings.meetings_table(tournament)
    return [*tables, "\n".join(standings.cautions(tournament)), standings.SCALE]


def size_of(experiment: Experiment) -> str:
    games, batches = f"{experiment.done:,} game{'s' * (experiment.done != 1)}", len(experiment.batches)
    if isinstance(experiment, RoundRobin):
        return games + f" in each of {batches} meetings" * (batches > 1)
    if isinstance(experiment, Comparison):
        players = len(experiment.sweeps.each)
        return f"{games} for each of {batches // players} settings" + f" and {players} players" * (players > 1)
    return f"{games}, {experiment.totals[0].steps:,} steps"


def heading_of(experiment: Experiment) -> str:
    return f"{experiment.batches[0].game.title}: {size_of(experiment)}, {experiment.seconds:.1f} s"


def parts_of(experiment: Experiment) -> Parts:
    """The tables and the paragraphs."""
    if isinstance(experiment, RoundRobin):
        parts = _tournament(experiment)
    elif isinstance(experiment, Comparison):
        parts = _comparison(experiment)
    else:
        parts = _simulation(experiment.totals[0])
    if experiment.positions is not None:
        parts.append(f"{experiment.arrangements.positions} holds {experiment.positions:,} decisions.")
    return [part for part in parts if part]


def in_words(experiment: Experiment) -> str:
    parts = [part if isinstance(part, str) else _aligned(part) for part in parts_of(experiment)]
    return "\n\n".join([heading_of(experiment), *parts])


def _failure(failure: Failure) -> str:
    setting = f" with {failure.setting}" if failure.setting else ""
    lines = [f"Game {failure.index}{setting}, seed {failure.seed}: {failure.error}"]
    facts = {"raised at": failure.where, "saved as": failure.save, "play it again": failure.command}
    return "\n  ".join(lines + [f"{what}: {fact}" for what, fact in facts.items() if fact])


def failures_in_words(experiment: Experiment) -> str:
    told = experiment.failures[:_FAILURES_TOLD]
    untold = experiment.failed - len(told)
    more = [f"And {count_of(untold, 'more game')}; the CSV’s column error marks each."] * bool(untold)
    return "\n".join([*map(_failure, told), *more])
