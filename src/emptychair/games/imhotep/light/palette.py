"""The palette on which the bot's roll is entered."""

from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import Token
from emptychair.games.imhotep import pieces
from emptychair.games.imhotep.light.state import LightImhotepState
from emptychair.games.imhotep.palette import die_tokens


def tokens(ruleset: Ruleset[LightImhotepState], state: LightImhotepState) -> list[Token]:
    return die_tokens() if state.table.stage == pieces.ROLLING else []
