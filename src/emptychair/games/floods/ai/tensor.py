"""Floods for learning programs."""

import itertools
from collections.abc import Iterable

import numpy as np

from emptychair.games.floods.rules import actions, constants
from emptychair.games.floods.rules.actions import act, first_of, second_of, third_of
from emptychair.games.floods.rules.constants import KINDS, NONE
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import SEAT_BITS, SEAT_MASK
from emptychair.kit.encoding import Array, Encoding, Parts, Viewpoint, bit_flags, one_hot, one_hots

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


def _by_seat(tallies: Iterable[int], view: Viewpoint) -> Array:
    """Each tally's counts, with a row for each seat."""
    shifts = SEAT_BITS * np.array(view.seats)[:, None]
    counts: Array = (np.fromiter(tallies, np.int64) >> shifts) & SEAT_MASK
    return counts


def _turn_so_far(core: FloodsState, view: Viewpoint) -> Parts:
    """The parts of a half-made deed outlast it in the state, and count only during it."""
    stage = core.stage
    move, offer, units = [NONE] * 3, [NONE] * 2, [0] * 2
    if stage == constants.COUNTING:
        move = [first_of(core.move), second_of(core.move), third_of(core.move)]
    if stage in (constants.PRICING, constants.ANSWERING):
        offer = [first_of(core.offer), second_of(core.offer)]
    if stage == constants.ANSWERING:
        units = [first_of(core.units), second_of(core.units)]
    return {
        "stage": one_hot(stage, constants.PLACING + 1),
        "marks": list(core.marks),
        "moving": one_hot(core.moving, constants.PIECES),
        "move_cells": one_hots(move[:2], core.setup.cells),
        "move_piece": one_hot(move[2], constants.PIECES),
        "offers_made": [core.offers],
        "refused_by": bit_flags(core.refusers, core.seats)[view.seats],
        "partner": view.flags(core.partner if constants.OFFERING <= stage <= constants.ANSWERING else NONE),
        "offer": one_hots(offer, KINDS),
        "units": units,
        "placements": [core.placements, bool(core.placements) and core.placing_wonder],
    }


class FloodsEncoding(Encoding[FloodsState]):
    def set_up(self) -> None:
        setup = self.opening.setup
        self.decisions = _decisions(setup)
        self.most_steps = constants.LAST_ROUND * setup.seats * (_STEPS_FOR_A_PIECE * sum(setup.supply) + _OTHER_STEPS)
        self._altitude = np.array(list(setup.altitude))
        self._ore = one_hots(list(setup.ore), KINDS).T * (self._altitude > 0)

    def describe(self, core: FloodsState, seat: int) -> Parts:
        view = Viewpoint(seat, core.seats)
        ground = one_hots(list(core.ground), constants.LOST + 1).T
        land = ground[constants.LAND]
        return {
            **view.turn(core),
            "first_player": view.flags(core.first_player()),
            "phase": one_hot(core.phase, constants.ENDED + 1),
            "level": one_hot(core.level, constants.LAST_LEVEL + 1),
            "ground": ground,
            "altitude": self._altitude,
            "ore": self._ore,
            "trees": land * list(core.trees),
            "cut": land * list(core.cut),
            "quarried": land * list(core.quarried),
            "fanatics": land * list(core.fanatics),
            "buildings": land * bit_flags(list(core.buildings), constants.BOAT).T,
            "workers": _by_seat(core.workers, view),
            "warriors": _by_seat(core.warriors, view),
            "boats": _by_seat(core.boats, view),
            "dolmens": _by_seat(core.dolmens, view),
            "monuments": _by_seat(core.monuments, view),
            "wonders": _by_seat(core.wonders, view),
            "slaves": _by_seat(core.slaves, view) * land * (core.phase == constants.MOVEMENT),
            "stock": np.reshape(list(core.stock), (-1, KINDS))[view.seats],
            "supply": _by_seat(core.supply, view),
            "dead": _by_seat(core.dead, view),
            "built": _by_seat(core.built, view),
            **_turn_so_far(core, view),
        }
