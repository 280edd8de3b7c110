"""The pad on which the bot's roll is entered."""

from emptychair.engine.view import Token
from emptychair.games.imhotep.companion.light.state import LightImhotepState
from emptychair.games.imhotep.companion.pad import die_tokens
from emptychair.games.imhotep.rules import constants


def tokens(state: LightImhotepState) -> list[Token]:
    return die_tokens() if state.full.stage == constants.ROLLING else []
