"""What each of the automa's reasons costs a person who runs it by hand."""

from emptychair.games.floods.automa import contests
from emptychair.games.floods.rules.events import Reasons
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs

COSTS: Costs = {
    Reasons.found_nothing: LOOK_UP,
    Reasons.chose: LOOK_UP + SUM,
    Reasons.outdone: lambda action, measure: SUM if measure == contests.FIRST_MEASURE else SUM * 2,
    Reasons.compared: FREE,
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
