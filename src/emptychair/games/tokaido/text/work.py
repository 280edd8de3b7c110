"""What each of Automa's reasons costs a person who runs her by hand."""

from emptychair.engine.bits import count_bits
from emptychair.games.tokaido.rules.events import Reasons
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs

COSTS: Costs = {
    # Its Rank is read off her card, and its steps are counted out on the map.
    Reasons.listed: LOOK_UP + SUM,
    Reasons.tied: LOOK_UP,
    Reasons.no_seashore: LOOK_UP,
    Reasons.no_advance: LOOK_UP,
    Reasons.for_seashore: LOOK_UP,
    Reasons.for_advance: LOOK_UP,
    Reasons.heads_list: FREE,
    Reasons.route: FREE,
    Reasons.candidates: lambda holder, tiles, ranks: LOOK_UP * count_bits(tiles),
    Reasons.best_tile: FREE,
}
