"""The steps in which an owner enters the islands of their own board. Only the last makes a correction."""

from emptychair.games.floods.companion.survey import steps
from emptychair.kit.forms import Screen

STEPS = (
    Screen("areas", "Land and sea", steps.areas),
    Screen("borders", "Borders", steps.borders),
    Screen("starts", "Starting places", steps.starts),
    Screen("floods", "The floods", steps.floods),
)
