"""What a report says of one batch."""

from collections import Counter

from emptychair.drawing.svg import Content, tag
from emptychair.kit.wording import sentence
from emptychair.lab.handwork import handwork_in_words
from emptychair.lab.kinds import kinds_note, kinds_table
from emptychair.lab.report import plots
from emptychair.lab.report.automas import automa_rules, sample_note
from emptychair.lab.report.parts import beside, caution, command, note, section, table
from emptychair.lab.report.plots import Estimate
from emptychair.lab.seats import on_seats
from emptychair.lab.statistics import mean, percentile
from emptychair.lab.summary import cautions, players_table, rate_cells
from emptychair.lab.totals import Totals, lead

_SPREAD = ("Mean", "Least", "Median", "Most")


def _spread(counts: Counter[int]) -> list[str]:
    return [f"{mean(counts):.1f}", *map(str, (min(counts), percentile(counts, 0.5), max(counts)))]


def _win_rates(totals: Totals) -> Content:
    if totals.batch.is_for_score:
        return None
    if not totals.decided:
        return note("No game was decided.")
    rates = {title: totals.player_rate(player) for player, title in enumerate(totals.batch.titles)}
    estimates = [Estimate(title, *rate) for title, rate in rates.items() if rate]
    headings, *rows = players_table(totals)
    if totals.batch.game.seats == 1:
        return table(headings, rows)
    return [
        beside(plots.intervals(estimates, "Share of the wins", totals.even_share, rates=True), table(headings, rows)),
        note("A shared win counts as a share. The dashed line is an even share."),
    ]


def _seats(totals: Totals) -> Content:
    if not (verdicts := on_seats(totals)):
        return None
    rates = [("Whoever starts", totals.starter_rate())]
    rates += [(title, totals.seat_rate(seat)) for seat, title in enumerate(totals.seat_titles)]
    estimates = [Estimate(name, *rate) for name, rate in rates if rate]
    plot = plots.intervals(estimates, "Share of the wins", totals.even_share, rates=True)
    figures = table(["Seat", "Wins", "95% interval"], [[name, *rate_cells(rate)] for name, rate in rates])
    why = "The verdicts allow for how many there are, so an interval that only just misses the line is not enough."
    return [[tag("p", verdict) for verdict in verdicts], beside(plot, figures), note(why)]


def _scores(totals: Totals) -> Content:
    titles = totals.batch.titles
    rows = [[title, *_spread(scores)] for title, scores in zip(titles, totals.scores, strict=True)]
    return beside(plots.histogram(totals.scores, titles, "Final score"), table(["Player", *_SPREAD], rows))


def _sources(totals: Totals) -> Content:
    details, titles = totals.details, totals.batch.titles
    labels = list(dict.fromkeys(label for label, _ in details.points))
    if not labels:
        return sample_note(totals) or note("This game does not itemise its score.")
    means = [[details.points[label, player] / details.games for label in labels] for player in range(len(titles))]
    rows = [[sentence(label), *(f"{own[index]:.2f}" for own in means)] for index, label in enumerate(labels)]
    plot = plots.bars([sentence(label) for label in labels], means, titles, "Mean points in a game")
    return [beside(plot, table(["Source", *titles], rows)), sample_note(totals)]


def _kinds(totals: Totals) -> Content:
    if not (cells := kinds_table(totals.batch, totals.details)):
        return None
    return [table(cells[0], cells[1:]), note(kinds_note(totals.batch, totals.details, totals.decided))]


def _length(totals: Totals) -> Content:
    short, long = (percentile(totals.rounds, share) for share in (0.05, 0.95))
    said = f"At least nine games in ten last {f'from {short} to {long}' if short < long else short} rounds."
    if totals.capped:
        said += " A game that reached the last round allowed would have lasted longer."
    if not totals.failed:
        said += f" A game has {totals.steps / totals.games:,.0f} steps on average, draws and rolls included."
    figures = table(["Length", *_SPREAD], [["Rounds", *_spread(totals.rounds)]])
    return beside(plots.histogram([totals.rounds], ["rounds"], "Rounds"), [figures, note(said)])


def _routs(totals: Totals) -> Content:
    batch, items = totals.batch, []
    if batch.game.seats == 1:
        return None
    for title, routs in zip(batch.titles, totals.routs, strict=True):
        for row in routs:
            scores = " to ".join(map(str, sorted(row.scores, reverse=True)))
            told = f" wins by {lead(row)} ({scores}) in {row.rounds} rounds: game {row.number}, seed {row.seed}."
            items.append(tag("li", tag("strong", title), told, command(batch.play_command(row.number))))
    if not items:
        return note("No game had a single winner.")
    caveat = "Each command plays its game again, unless a player thinks by the clock or ignores its seed."
    return [tag("ul", items, class_="routs"), note(caveat) if batch.play_command(0) else None]


def findings(totals: Totals, level: int = 2) -> Content:
    opening = [command(totals.batch.batch_command("simulate", totals.batch.players)), map(caution, cautions(totals))]
    if not totals.finished:
        return opening
    parts = {
        "Win rates": _win_rates(totals),
        "The seats and the first turn": _seats(totals),
        "Scores": _scores(totals),
        "Where the points come from": _sources(totals),
        "What winners and losers do": _kinds(totals),
        "Game length": _length(totals),
        "Work by hand": [tag("p", said) for said in handwork_in_words(totals.batch.game)],
        "How often each automa rule fired": automa_rules(totals, level + 1),
        "The most lopsided games": _routs(totals),
    }
    return [opening, [section(heading, part, level=level) for heading, part in parts.items() if part]]
