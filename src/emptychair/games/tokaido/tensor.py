"""Tokaido Duo for learning programs."""

import itertools

from emptychair.games.tokaido import notation, pieces
from emptychair.games.tokaido.pieces import CHARACTERS, NONE, Player, part
from emptychair.games.tokaido.state import TokaidoState
from emptychair.kit.encoding import Encoding, Parts, Viewpoint, bit_flags, one_hot, one_hots


def _parts(row: int, count: int) -> list[int]:
    return [part(row, index) for index in range(count)]


def _boutique(boutique: int) -> list[int]:
    """Its price, under the ware that it buys."""
    return [boutique % pieces.PRICES * flag for flag in one_hot(boutique // pieces.PRICES, pieces.WARES)]


def _face_up(player: Player, slots: int) -> list[int]:
    return [player.painting(slot) if slot < player.shown else NONE for slot in range(slots)]


def _turn_so_far(core: TokaidoState) -> Parts:
    """Each of these outlasts its stage in the state, and counts only during it."""
    in_turn, stage = core.in_turn(), core.stage
    area = core.origin - pieces.FIRST_AREA if stage == pieces.PAINTING else NONE
    return {
        "stage": one_hot(stage, pieces.REPEATING + 1),
        "character": one_hot(core.character if in_turn else NONE, CHARACTERS),
        "steps": one_hot(core.steps() if in_turn else NONE, pieces.PIPS),
        "may_repeat": [in_turn and core.may_repeat],
        "origin": one_hot(area, pieces.AREAS),
        "tile": one_hot(core.tile if stage == pieces.CHOOSING_SIDE else NONE, CHARACTERS),
        "left": [core.left if stage in (pieces.DRAWING, pieces.REVEALING) else 0],
    }


class TokaidoEncoding(Encoding[TokaidoState]):
    most_steps = 5000

    def set_up(self) -> None:
        setup = self.opening.setup
        self._places = [place for place in range(pieces.PLACES) if setup.kinds[place] != NONE]
        dice = range(CHARACTERS)
        sides = range(pieces.NO_SIDE)
        decisions = {
            pieces.DO_TAKE: dice,
            pieces.DO_MOVE: self._places,
            pieces.DO_WAVE: dice,
            pieces.DO_FLIP: sides,
            pieces.DO_RETURN: range(pieces.WARES),
            # The Robust side carries one ware more.
            pieces.DO_SELL: range(setup.carry + 2),
        }
        outcomes = {
            pieces.DO_FLIP: sides,
            pieces.DO_DRAW: range(pieces.WARES),
            pieces.DO_REVEAL: range(pieces.SYMBOLS),
            pieces.DO_ROLL: sorted({pieces.PIPS * (at // pieces.FACES) + face for at, face in enumerate(setup.faces)}),
            pieces.DO_ORDER: [CHARACTERS * top + middle for top, middle in itertools.permutations(dice, 2)],
            pieces.DO_DEAL: sorted(set(setup.boutiques)),
            pieces.DO_LEAD: range(2),
        }
        self.decisions, self.outcomes = (
            [verb + number for verb, numbers in table.items() for number in numbers] for table in (decisions, outcomes)
        )
        self.decisions = [*self.decisions, pieces.DO_PAINT, pieces.DO_GIVE, pieces.DO_REPEAT, pieces.DO_DONE]

    def label(self, action: int) -> str:
        verb, number = notation.split(action)
        return f"deal {notation.boutique_code(number)}" if verb == pieces.DO_DEAL else super().label(action)

    def describe(self, core: TokaidoState, seat: int) -> Parts:
        view, setup = Viewpoint(seat, 2), core.setup
        players = [core.player(each) for each in view.seats]
        places = one_hots([_parts(player.places, CHARACTERS) for player in players], pieces.PLACES)
        available = bit_flags(core.available, CHARACTERS)
        column = [NONE] * CHARACTERS if core.column == NONE else _parts(core.column, CHARACTERS)
        return {
            **view.turn(core),
            "places": places[..., self._places],
            "tracks": [[each.temple, each.garden, each.coins, each.slabs, each.given] for each in players],
            "ranks": [_parts(player.tokens, CHARACTERS) for player in players],
            "wares": [_parts(player.wares, pieces.WARES) for player in players],
            "face_up": one_hots([_face_up(player, setup.last_gift()) for player in players], pieces.SYMBOLS),
            "face_down": [_parts(player.face_down, pieces.SYMBOLS) for player in players],
            "boutiques": [_boutique(core.boutiques[town]) for town in setup.towns],
            "wave_holders": [view.flags(holder) for holder in _parts(core.holders, CHARACTERS)],
            "wave_sides": one_hots(_parts(core.sides, CHARACTERS), pieces.NO_SIDE).sum(axis=0),
            "spring": view.flags(core.spring),
            "leader": view.flags(core.leader),
            "dice": one_hots(_parts(core.dice, CHARACTERS), pieces.PIPS) * available[:, None],
            "column": one_hots(column, CHARACTERS),
            **_turn_so_far(core),
        }
