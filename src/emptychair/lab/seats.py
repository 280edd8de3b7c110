"""Whether the first turn, or any seat, wins more or less than an even share: the verdicts in words."""

from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of
from emptychair.lab.totals import Totals


def _could_overturn(totals: Totals) -> str:
    return f"the {count_of(totals.failed, 'game')} that raised an error could overturn it"


def _of_decided(totals: Totals) -> str:
    return " of the decided games" * (totals.decided < totals.games)


def _on_starting(totals: Totals) -> str:
    rate, edge = totals.starter_rate(), totals.starter_edge()
    if not rate or not totals.everyone_started:
        starters = join_words([totals.batch.titles[player] for player in sorted(totals.starting_players())], "or")
        return (
            f"Every {'decided ' * (totals.decided < totals.games)}game was started by {starters}, so these games "
            "cannot tell the worth of starting from the strength of the player. "
            "Compare with a setting in which another starts."
        )
    found = (
        f"Whoever starts wins {rate.win_rate:.1%}{_of_decided(totals)} ({rate.low:.1%} to {rate.high:.1%}), "
        f"where an even share is {totals.even_share:.1%}."
    )
    if edge.is_withheld:
        return f"{found} There is no verdict on the first turn: {_could_overturn(totals)}."
    if edge.is_evident:
        return f"{found} The first turn is {'an advantage' if edge.direction > 0 else 'a disadvantage'}."
    return f"{found} There is no evidence that the first turn is an advantage or a disadvantage."


def _on_seat(totals: Totals, seat: int) -> str:
    rate, edge = totals.seat_rate(seat), totals.seat_edge(seat)
    assert rate
    verdict = {1: "more than an even share", -1: "less than an even share", 0: "not clearly more or less than even"}
    said = f"no verdict, since {_could_overturn(totals)}" if edge.is_withheld else verdict[edge.direction]
    return f"{totals.seat_titles[seat]}, wins {rate.win_rate:.1%}{_of_decided(totals)}: {said}."


def on_seats(totals: Totals) -> list[str]:
    """A few sentences, or none if there is nothing to judge."""
    seats = totals.batch.game.seats
    if seats == 1 or not totals.decided:
        return []
    said = [_on_starting(totals)]
    if seats > 2 or len(totals.starting_seats()) > 1:
        said += [_on_seat(totals, seat) for seat in range(seats)]
        if totals.batch.game.automa_seats:
            said.append("An automa keeps its seat, so the seats’ wins also show how strong it is.")
    return said
