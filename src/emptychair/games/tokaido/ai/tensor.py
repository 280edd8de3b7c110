"""Tokaido Duo for learning programs."""

import itertools

from emptychair.games.tokaido.ai.observation import TokaidoEncoder
from emptychair.games.tokaido.rules import actions, constants
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.constants import CHARACTERS, NONE
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.kit.encoding import Encoding


class TokaidoEncoding(Encoding[TokaidoState]):
    most_steps = 5000

    def set_up(self) -> TokaidoEncoder:
        setup = self.opening.setup
        places = [place for place in range(constants.PLACES) if setup.kinds[place] != NONE]
        dice = range(CHARACTERS)
        sides = range(constants.NO_SIDE)
        decisions = {
            actions.DO_TAKE: dice,
            actions.DO_MOVE: places,
            actions.DO_WAVE: dice,
            actions.DO_FLIP: sides,
            actions.DO_RETURN: range(constants.WARES),
            # The Robust side carries one ware more.
            actions.DO_SELL: range(setup.carry + 2),
        }
        outcomes = {
            actions.DO_FLIP: sides,
            actions.DO_DRAW: range(constants.WARES),
            actions.DO_REVEAL: range(constants.SYMBOLS),
            actions.DO_ROLL: sorted(
                {constants.PIPS * (at // constants.FACES) + face for at, face in enumerate(setup.faces)}
            ),
            actions.DO_ORDER: [CHARACTERS * top + middle for top, middle in itertools.permutations(dice, 2)],
            actions.DO_DEAL: sorted(set(setup.boutiques)),
            actions.DO_LEAD: range(2),
        }
        self.decisions, self.outcomes = (
            [verb + number for verb, numbers in verbs.items() for number in numbers] for verbs in (decisions, outcomes)
        )
        self.decisions = [*self.decisions, actions.DO_PAINT, actions.DO_GIVE, actions.DO_REPEAT, actions.DO_DONE]
        return TokaidoEncoder(places)

    def label(self, action: int) -> str:
        name = super().label(action)
        if split(action)[0] != actions.DO_DEAL:
            return name
        verb, _town, boutique = name.split(" ", 2)
        return f"{verb} {boutique}"
