"""What a report says of a tournament."""

from emptychair.drawing.svg import Content
from emptychair.lab.ratings import MEAN_RATING
from emptychair.lab.report import plots
from emptychair.lab.report.parts import beside, caution, command, note, section, table
from emptychair.lab.report.plots import Estimate
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.standings import SCALE, cautions, meetings_table, ratings_table


def _ratings(tournament: RoundRobin) -> Content:
    rated = [player for player in tournament.standings["players"] if player["rating"] is not None]
    if not rated:
        return note("No game was decided.")
    estimates = [Estimate(player["name"], player["rating"], player["low"], player["high"]) for player in rated]
    headings, *rows = ratings_table(tournament)
    return [beside(plots.intervals(estimates, "Elo rating", MEAN_RATING), table(headings, rows)), note(SCALE)]


def findings(tournament: RoundRobin) -> Content:
    headings, *rows = meetings_table(tournament)
    entrants = dict.fromkeys(name for batch in tournament.batches for name in batch.players)
    how = "A win is a point, and a shared win or a draw is a share of one. A gap comes from all the meetings together."
    return [
        command(tournament.batches[0].batch_command("tournament", list(entrants))),
        map(caution, cautions(tournament)),
        section("Ratings", _ratings(tournament)),
        section("Meetings", table(headings, rows), note(how)),
    ]
