"""The quick helpers. Their figures come from the owner's components."""

from emptychair.games.floods.companion.helpers import aid, pad, stock
from emptychair.kit.forms import Screen, score_pad

HELPERS = (
    score_pad(pad.write),
    Screen("stock", "What a stock buys", stock.write),
    Screen("aid", "Player aid", aid.write, printed=True),
)
