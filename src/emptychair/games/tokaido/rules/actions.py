"""An action is a verb plus a number. A batch's CSV holds a hash of its games' actions, so none is ever renumbered."""

from typing import Final

from mypy_extensions import i64

VERB_STEP: Final = 64  # every number is below this
DO_TAKE: Final = 0
DO_MOVE: Final = 64
DO_WAVE: Final = 128
DO_FLIP: Final = 192
DO_RETURN: Final = 256
DO_SELL: Final = 320
DO_PAINT: Final = 384
DO_GIVE: Final = 448
DO_REPEAT: Final = 512
DO_DONE: Final = 576
DO_DRAW: Final = 640
DO_REVEAL: Final = 704
DO_ROLL: Final = 768  # PIPS * character + number
DO_ORDER: Final = 832  # CHARACTERS * top die + middle die
DO_DEAL: Final = 896
DO_LEAD: Final = 960


def split(action: i64) -> tuple[i64, i64]:
    """An action's verb and number."""
    number = action & (VERB_STEP - 1)
    return action - number, number
