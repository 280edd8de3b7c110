"""Imhotep for learning programs."""

import numpy as np

from emptychair.engine.encoding import Encoding, Parts, Viewpoint, bit_flags, one_hot, one_hots
from emptychair.games.imhotep import pieces
from emptychair.games.imhotep.state import ImhotepState

# Every few turns unload a boat, so the tiles bound a game's length.
_STEPS_FOR_A_TILE = 20


class ImhotepEncoding(Encoding[ImhotepState]):
    decisions = range(pieces.DO_ROLL)
    outcomes = range(pieces.DO_START, pieces.DO_DRAW + pieces.TILE_KINDS)

    def set_up(self) -> None:
        self.most_steps = _STEPS_FOR_A_TILE * sum(self.opening.setup.tile_counts)

    def describe(self, core: ImhotepState, seat: int) -> Parts:
        view = Viewpoint(seat, 2)
        counts = np.reshape(list(core.counts), (-1, pieces.TILE_KINDS))
        return view.turn(core) | {
            "meeples": bit_flags([core.squares(each) for each in view.seats], pieces.SQUARES).reshape(2, 3, 3),
            "boats": bit_flags(core.boats, pieces.LINES),
            "cargo": one_hots(list(core.slots), pieces.TILE_KINDS).reshape(pieces.LINES, 3, -1),
            "tiles": counts[view.seats],
            "discards": counts[pieces.DISCARDS],
            "unseen": counts[pieces.BAG],
            "stacks": [core.supply, core.reserve],
            "starter": view.flags(core.starter),
            "first_five": view.flags(core.first_five),
            "stage": one_hot(core.stage, pieces.REFILLING + 1),
            "playing": one_hot(core.playing, pieces.TILE_KINDS)[pieces.FIRST_ACTION_TILE :],
            "placed": [core.placed if core.playing == pieces.PLACE else 0],
            "die": one_hot(core.die, pieces.SQUARES),
            "swapped_line": one_hot(core.swapped_line, pieces.LINES),
        }


ENCODING = ImhotepEncoding
