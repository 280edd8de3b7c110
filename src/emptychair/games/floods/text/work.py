"""What each of the automa's reasons costs a person who runs it by hand."""

from emptychair.games.floods.automa import contests
from emptychair.games.floods.rules.events import Reasons
from emptychair.kit.contest import ContestReasons, Measured, losers_of
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs, Work


def _narrowing(subject: int, measure: int, best: int, measured: Measured) -> Work:
    """An option that loses only on a tie has been measured twice."""
    return SUM * (1 if measure == contests.FIRST_MEASURE else 2) * len(losers_of(best, measured))


COSTS: Costs = {
    ContestReasons.narrowed: _narrowing,
    Reasons.found_nothing: LOOK_UP,
    Reasons.chose: LOOK_UP + SUM,
    Reasons.carried_on: FREE,
    Reasons.stops: FREE,
    Reasons.too_early: LOOK_UP,
    Reasons.works: LOOK_UP + SUM,
    # Each test of a last tree comes after those above it on the card.
    Reasons.too_late_to_spare: LOOK_UP,
    Reasons.dares_not_idle: LOOK_UP + SUM,
    Reasons.spares_under_guard: LOOK_UP + SUM * 2,
    Reasons.spares_for_the_sea: LOOK_UP + SUM * 3,
    Reasons.strips: LOOK_UP + SUM * 3,
    Reasons.no_offers: LOOK_UP,
    Reasons.rebuffed: LOOK_UP,
    Reasons.priced: SUM,
    Reasons.short_changed: LOOK_UP,
    # What it could build before the swap, and after.
    Reasons.counted_gain: SUM * 2,
    Reasons.compared_piles: LOOK_UP * 2,
    Reasons.has_enough: LOOK_UP,
    Reasons.out_of_season: LOOK_UP,
    Reasons.cannot_pay: LOOK_UP,
    Reasons.saves_wood: LOOK_UP,
    Reasons.pays: SUM,
}
