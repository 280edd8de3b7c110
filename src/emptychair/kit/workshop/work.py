"""What each of a design's reasons costs a person who runs it by hand."""

from emptychair.kit.contest import ContestReasons, Measured
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs, Work
from emptychair.kit.workshop.bench import Workbench
from emptychair.kit.workshop.reasons import DESIGN, DesignReasons


def costs_of(bench: Workbench, printed: Costs) -> Costs:
    """A measure costs its sums, or else a look-up, for each option that it is taken of."""
    once = {measure.number: SUM * measure.sums if measure.sums else LOOK_UP for measure in bench.measures}
    theirs = printed.get(ContestReasons.narrowed)

    def narrowed(subject: int, measure: int, best: int, measured: Measured) -> Work:
        if subject == DESIGN:
            return once[measure] * len(measured)
        return theirs(subject, measure, best, measured) if callable(theirs) else LOOK_UP * len(measured)

    return {
        **printed,
        ContestReasons.narrowed: narrowed,
        DesignReasons.has_luck: LOOK_UP,
        DesignReasons.not_on_offer: LOOK_UP,
        DesignReasons.other_luck: LOOK_UP,
        DesignReasons.checked: lambda rule, measure, value, holds: once[measure],
        DesignReasons.dropped: FREE,
        DesignReasons.sifted: lambda rule, measure, looked_at, kept: once[measure] * looked_at,
        DesignReasons.said: LOOK_UP,
        DesignReasons.applies: LOOK_UP,
        DesignReasons.first_listed: LOOK_UP,
        DesignReasons.chose: FREE,
        DesignReasons.only_choice: FREE,
        DesignReasons.banned: LOOK_UP,
    }
