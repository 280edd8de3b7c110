"""Floods for learning programs."""

import itertools
from collections.abc import Iterable

from emptychair.games.floods.ai.observation import FloodsEncoder
from emptychair.games.floods.rules import actions, constants
from emptychair.games.floods.rules.actions import act
from emptychair.games.floods.rules.constants import KINDS
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.kit.encoding import Encoding

# In one round: two steps to move each piece, one to harvest with it or bear it, and these for trade and building.
_STEPS_FOR_A_PIECE = 4
_OTHER_STEPS = 100


def _decisions(setup: Setup) -> list[int]:
    lands, waters = list(setup.lands), list(setup.waters)
    units = range(1, setup.most_units + 1)
    sailings = [(cell, near) for cell in waters for near in setup.neighbours[cell] if near in waters]
    # A chain of Boats can join any two cells of land.
    marches = list(itertools.permutations(lands, 2))
    numbers: dict[int, Iterable[tuple[int, ...]]] = {
        actions.DO_DONE: [()],
        actions.DO_MOVE: [(*way, piece) for piece, ways in enumerate((sailings, marches, marches)) for way in ways],
        actions.DO_COUNT: itertools.product(range(1, max(setup.supply) + 1)),
        actions.DO_HARVEST: itertools.product(lands, range(setup.mine_places + 1), range(setup.trees + 1)),
        actions.DO_TRADE: itertools.product(range(setup.seats)),
        actions.DO_OFFER: itertools.permutations(range(KINDS), 2),
        actions.DO_UNITS: itertools.product(units, units),
        actions.DO_ACCEPT: [()],
        actions.DO_REFUSE: [()],
        actions.DO_PAY: itertools.product(range(1, 1 << KINDS)),
        actions.DO_BUILD: [
            *itertools.product(lands, range(constants.BOAT)),
            *itertools.product(waters, [constants.BOAT]),
        ],
        actions.DO_BIRTH: itertools.product(lands),
    }
    return [act(verb, *each) for verb, listed in numbers.items() for each in listed]


class FloodsEncoding(Encoding[FloodsState]):
    def set_up(self) -> FloodsEncoder:
        setup = self.opening.setup
        self.decisions = _decisions(setup)
        self.most_steps = constants.LAST_ROUND * setup.seats * (_STEPS_FOR_A_PIECE * sum(setup.supply) + _OTHER_STEPS)
        return FloodsEncoder()
