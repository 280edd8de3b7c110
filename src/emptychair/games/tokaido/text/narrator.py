"""The narrator of every event and reason."""

from emptychair.games.tokaido.rules.events import Events, Reasons
from emptychair.games.tokaido.text.drafting import DraftingNarrator
from emptychair.games.tokaido.text.moving import MovingNarrator
from emptychair.games.tokaido.text.painting import PaintingNarrator
from emptychair.games.tokaido.text.preparing import PreparingNarrator
from emptychair.games.tokaido.text.rank_tracks import RankTrackNarrator
from emptychair.games.tokaido.text.reasons import ReasonNarrator
from emptychair.games.tokaido.text.rounds import RoundNarrator
from emptychair.games.tokaido.text.trading import TradingNarrator
from emptychair.games.tokaido.text.visiting import VisitingNarrator


class TokaidoNarrator(
    PreparingNarrator,
    DraftingNarrator,
    MovingNarrator,
    VisitingNarrator,
    TradingNarrator,
    PaintingNarrator,
    RankTrackNarrator,
    RoundNarrator,
    ReasonNarrator,
    covers=[Events, Reasons],
):
    pass
