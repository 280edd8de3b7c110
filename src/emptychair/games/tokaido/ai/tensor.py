"""Tokaido Duo for learning programs."""

import itertools

from emptychair.games.tokaido.rules import actions, constants
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.constants import CHARACTERS, NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import Player, TokaidoState
from emptychair.kit.encoding import Encoding, Parts, Viewpoint, bit_flags, one_hot, one_hots


def _parts(row: int, count: int) -> list[int]:
    return [part(row, index) for index in range(count)]


def _boutique(boutique: int) -> list[int]:
    """Its price, under the ware that it buys."""
    return [boutique % constants.PRICES * flag for flag in one_hot(boutique // constants.PRICES, constants.WARES)]


def _face_up(player: Player, slots: int) -> list[int]:
    return [player.painting(slot) if slot < player.shown else NONE for slot in range(slots)]


def _turn_so_far(core: TokaidoState) -> Parts:
    """Each of these outlasts its stage in the state, and counts only during it."""
    in_turn, stage = core.in_turn(), core.stage
    area = core.origin - constants.FIRST_AREA if stage == constants.PAINTING else NONE
    return {
        "stage": one_hot(stage, constants.REPEATING + 1),
        "character": one_hot(core.character if in_turn else NONE, CHARACTERS),
        "steps": one_hot(core.steps() if in_turn else NONE, constants.PIPS),
        "may_repeat": [in_turn and core.may_repeat],
        "origin": one_hot(area, constants.AREAS),
        "tile": one_hot(core.tile if stage == constants.CHOOSING_SIDE else NONE, CHARACTERS),
        "left": [core.left if stage in (constants.DRAWING, constants.REVEALING) else 0],
    }


class TokaidoEncoding(Encoding[TokaidoState]):
    most_steps = 5000

    def set_up(self) -> None:
        setup = self.opening.setup
        self._places = [place for place in range(constants.PLACES) if setup.kinds[place] != NONE]
        dice = range(CHARACTERS)
        sides = range(constants.NO_SIDE)
        decisions = {
            actions.DO_TAKE: dice,
            actions.DO_MOVE: self._places,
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

    def label(self, action: int) -> str:
        name = super().label(action)
        if split(action)[0] != actions.DO_DEAL:
            return name
        verb, _town, boutique = name.split(" ", 2)
        return f"{verb} {boutique}"

    def describe(self, core: TokaidoState, seat: int) -> Parts:
        view, setup = Viewpoint(seat, 2), core.setup
        players = [core.player(each) for each in view.seats]
        places = one_hots([_parts(player.places, CHARACTERS) for player in players], constants.PLACES)
        available = bit_flags(core.available, CHARACTERS)
        column = [NONE] * CHARACTERS if core.column == NONE else _parts(core.column, CHARACTERS)
        return {
            **view.turn(core),
            "places": places[..., self._places],
            "tracks": [[each.temple, each.garden, each.coins, each.slabs, each.given] for each in players],
            "ranks": [_parts(player.tokens, CHARACTERS) for player in players],
            "wares": [_parts(player.wares, constants.WARES) for player in players],
            "face_up": one_hots([_face_up(player, setup.last_gift()) for player in players], constants.SYMBOLS),
            "face_down": [_parts(player.face_down, constants.SYMBOLS) for player in players],
            "boutiques": [_boutique(core.boutiques[town]) for town in setup.towns],
            "wave_holders": [view.flags(holder) for holder in _parts(core.holders, CHARACTERS)],
            "wave_sides": one_hots(_parts(core.sides, CHARACTERS), constants.NO_SIDE).sum(axis=0),
            "spring": view.flags(core.spring),
            "leader": view.flags(core.leader),
            "dice": one_hots(_parts(core.dice, CHARACTERS), constants.PIPS) * available[:, None],
            "column": one_hots(column, CHARACTERS),
            **_turn_so_far(core),
        }
