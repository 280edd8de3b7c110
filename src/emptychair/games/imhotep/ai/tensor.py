"""Imhotep for learning programs."""

import numpy as np

from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.encoding import Encoding, Parts, Viewpoint, bit_flags, one_hot, one_hots

# Every few turns unload a boat, so the tiles bound a game's length.
_STEPS_FOR_A_TILE = 20


class ImhotepEncoding(Encoding[ImhotepState]):
    decisions = range(actions.DO_ROLL)
    outcomes = range(actions.DO_START, actions.DO_DRAW + constants.TILE_KINDS)

    def set_up(self) -> None:
        self.most_steps = _STEPS_FOR_A_TILE * sum(self.opening.setup.tile_counts)

    def describe(self, core: ImhotepState, seat: int) -> Parts:
        view = Viewpoint(seat, 2)
        counts = np.reshape(list(core.counts), (-1, constants.TILE_KINDS))
        return view.turn(core) | {
            "meeples": bit_flags([core.squares(each) for each in view.seats], constants.SQUARES).reshape(2, 3, 3),
            "boats": bit_flags(core.boats, constants.LINES),
            "cargo": one_hots(list(core.slots), constants.TILE_KINDS).reshape(constants.LINES, 3, -1),
            "tiles": counts[view.seats],
            "discards": counts[constants.DISCARDS],
            "unseen": counts[constants.BAG],
            "stacks": [core.supply, core.reserve],
            "starter": view.flags(core.starter),
            "first_five": view.flags(core.first_five),
            "stage": one_hot(core.stage, constants.REFILLING + 1),
            "playing": one_hot(core.playing, constants.TILE_KINDS)[constants.FIRST_ACTION_TILE :],
            "placed": [core.placed if core.playing == constants.PLACE else 0],
            "die": one_hot(core.die, constants.SQUARES),
            "swapped_line": one_hot(core.swapped_line, constants.LINES),
        }
