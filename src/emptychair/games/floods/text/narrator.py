"""The narrator of every event and reason."""

from emptychair.games.floods.rules.events import Events, Reasons
from emptychair.games.floods.text.building import BuildingNarrator
from emptychair.games.floods.text.combat import CombatNarrator
from emptychair.games.floods.text.growth import GrowthNarrator
from emptychair.games.floods.text.harvest import HarvestNarrator
from emptychair.games.floods.text.movement import MovementNarrator
from emptychair.games.floods.text.nature import NatureNarrator
from emptychair.games.floods.text.reasons import ReasonNarrator
from emptychair.games.floods.text.trade import TradeNarrator
from emptychair.games.floods.text.turn import TurnNarrator
from emptychair.kit.contest import ContestReasons


class FloodsNarrator(
    MovementNarrator,
    CombatNarrator,
    HarvestNarrator,
    TradeNarrator,
    BuildingNarrator,
    GrowthNarrator,
    NatureNarrator,
    TurnNarrator,
    ReasonNarrator,
    covers=[Events, Reasons, ContestReasons],
):
    pass
