"""Imhotep for learning programs."""

from emptychair.games.imhotep.ai.observation import ImhotepEncoder
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.encoding import Encoding

# Every few turns unload a boat, so the tiles bound a game's length.
_STEPS_FOR_A_TILE = 20


class ImhotepEncoding(Encoding[ImhotepState]):
    decisions = range(actions.DO_ROLL)
    automa_decisions = (actions.DO_ROLL,)
    outcomes = range(actions.DO_START, actions.DO_DRAW + constants.TILE_KINDS)

    def set_up(self) -> ImhotepEncoder:
        self.most_steps = _STEPS_FOR_A_TILE * sum(self.opening.setup.tile_counts)
        return ImhotepEncoder()
