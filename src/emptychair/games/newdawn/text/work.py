"""What each of the Automated Player's reasons costs a person who runs it by hand."""

from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.rules.events import Reasons
from emptychair.kit.contest import ContestReasons, Measured
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs, Work

# The preferences for which spaces are counted or strengths added up. Any other is seen at a glance.
_WORKED_OUT = {
    choices.BESIDE_MOST_CITIES,
    choices.NEAREST_MATURITY,
    choices.BEST_DEFENCE,
    choices.BESIDE_MOST_PRIZES,
    choices.BESIDE_FEWEST_CITIES,
    choices.NEAREST_GOAL,
    choices.WEAK_CITY,
    choices.NEAREST_TARGET,
    choices.WEAKEST,
    choices.CLOSEST_TO_GOAL,
}


def _narrowing(subject: int, choice: int, best: int, measured: Measured) -> Work:
    return (SUM if choice in _WORKED_OUT else LOOK_UP) * len(measured)


COSTS: Costs = {
    Reasons.last_slot: LOOK_UP,
    Reasons.always_conquers: FREE,
    Reasons.spends_all: LOOK_UP,
    Reasons.spends_on_steps: SUM,
    Reasons.outbids: SUM * 2,
    Reasons.spends_to_win: SUM * 2,
    Reasons.spends_to_hold: SUM,
    Reasons.trade_is_surplus: SUM,
    Reasons.spares_city_state: LOOK_UP,
    Reasons.city_too_strong: SUM * 2,
    Reasons.considered: LOOK_UP,
    ContestReasons.narrowed: _narrowing,
    Reasons.decided: FREE,
}
