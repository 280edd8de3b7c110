"""The words of the score sheet."""

from emptychair.engine.ruleset import ScoreRow
from emptychair.games.floods.formats import notation
from emptychair.games.floods.rules import scoring
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import words
from emptychair.inputs.errors import join_words


def score_sheet(state: FloodsState) -> list[ScoreRow]:
    seats = range(state.seats)
    return [
        ScoreRow(f"{notation.THINGS[thing].title()}s", [scoring.relic_points(state, thing, seat) for seat in seats])
        for thing in words.relics(state.setup)
    ] + [
        ScoreRow(f"Most {words.MAJORITIES[majority]}", [scoring.bonus(state, majority, seat) for seat in seats])
        for majority in range(scoring.majorities(state.setup))
    ]


def progress(state: FloodsState, seat: int) -> dict[str, int]:
    """For each majority, by how many the seat leads."""
    leads = {}
    for majority in range(scoring.majorities(state.setup)):
        standing = scoring.standing(state, majority)
        rival = max(own(standing, other) for other in range(state.seats) if other != seat)
        leads[f"the race for most {words.MAJORITIES[majority]}"] = own(standing, seat) - rival
    return leads


def tie_break(state: FloodsState) -> str:
    scores = [state.score(seat) for seat in range(state.seats)]
    tied = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(tied) == 1:
        return ""
    trees = scoring.standing(state, scoring.MOST_TREES)
    counts = join_words(f"{words.COLOURS[seat]} has {own(trees, seat)}" for seat in tied)
    return f"Of equal totals the most trees wins, and equal trees share the win: {counts}."
