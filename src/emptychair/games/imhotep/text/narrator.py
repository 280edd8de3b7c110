"""The narrator of every event and reason."""

from emptychair.games.imhotep.rules.events import Events, Reasons
from emptychair.games.imhotep.text.action_tiles import ActionTileNarrator
from emptychair.games.imhotep.text.loading import LoadingNarrator
from emptychair.games.imhotep.text.placing import PlacingNarrator
from emptychair.games.imhotep.text.reasons import ReasonNarrator
from emptychair.games.imhotep.text.turn import TurnNarrator
from emptychair.games.imhotep.text.unloading import UnloadingNarrator
from emptychair.kit.contest import ContestReasons


class ImhotepNarrator(
    LoadingNarrator,
    PlacingNarrator,
    UnloadingNarrator,
    ActionTileNarrator,
    TurnNarrator,
    ReasonNarrator,
    covers=[Events, Reasons, ContestReasons],
):
    pass
