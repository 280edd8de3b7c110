"""The narrator of every event and reason."""

from emptychair.games.newdawn.rules.events import Events, Reasons
from emptychair.games.newdawn.text.abilities import AbilitiesNarrator
from emptychair.games.newdawn.text.automa import AutomaNarrator
from emptychair.games.newdawn.text.barbarians import BarbariansNarrator
from emptychair.games.newdawn.text.culture import CultureNarrator
from emptychair.games.newdawn.text.diplomacy import DiplomacyNarrator
from emptychair.games.newdawn.text.economy import EconomyNarrator
from emptychair.games.newdawn.text.entering import EnteringNarrator
from emptychair.games.newdawn.text.ground import GroundNarrator
from emptychair.games.newdawn.text.holdings import HoldingsNarrator
from emptychair.games.newdawn.text.industry import IndustryNarrator
from emptychair.games.newdawn.text.military import MilitaryNarrator
from emptychair.games.newdawn.text.opening import OpeningNarrator
from emptychair.games.newdawn.text.pieces import PiecesNarrator
from emptychair.games.newdawn.text.reasons import ReasonNarrator
from emptychair.games.newdawn.text.science import ScienceNarrator
from emptychair.games.newdawn.text.scoring import ScoringNarrator
from emptychair.games.newdawn.text.turn import TurnNarrator
from emptychair.kit.contest import ContestReasons


class DawnNarrator(
    OpeningNarrator,
    EnteringNarrator,
    TurnNarrator,
    ScoringNarrator,
    AbilitiesNarrator,
    HoldingsNarrator,
    GroundNarrator,
    PiecesNarrator,
    CultureNarrator,
    ScienceNarrator,
    EconomyNarrator,
    DiplomacyNarrator,
    IndustryNarrator,
    MilitaryNarrator,
    BarbariansNarrator,
    AutomaNarrator,
    ReasonNarrator,
    covers=[Events, Reasons, ContestReasons],
):
    pass
