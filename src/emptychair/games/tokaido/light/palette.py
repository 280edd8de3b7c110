"""The palette on which a roll is entered."""

from emptychair.engine.view import Token
from emptychair.games.tokaido import palette
from emptychair.games.tokaido.light.ruleset import LightTokaido
from emptychair.games.tokaido.light.state import LightTokaidoState


def tokens(ruleset: LightTokaido, state: LightTokaidoState) -> list[Token]:
    return palette.tokens(ruleset.full, state.full)
