"""The quick helpers. Each lays out a small position and asks the game's own rules about it."""

from emptychair.games.newdawn.companion.helpers import aid, calculator, dial
from emptychair.kit.forms import Screen

HELPERS = (
    Screen("combat", "Combat calculator", calculator.write),
    Screen("events", "Event dial", dial.write),
    Screen("aid", "Player aid", aid.write, printed=True),
)
