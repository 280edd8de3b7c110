"""Floods for learning programs."""

import itertools
from collections.abc import Iterable

import numpy as np

from emptychair.games.floods import pieces
from emptychair.games.floods.pieces import KINDS, NONE, Setup, act, first_of, second_of, third_of
from emptychair.games.floods.state import FloodsState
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
        pieces.DO_DONE: [()],
        pieces.DO_MOVE: [(*way, piece) for piece, ways in enumerate((sailings, marches, marches)) for way in ways],
        pieces.DO_COUNT: itertools.product(range(1, max(setup.supply) + 1)),
        pieces.DO_HARVEST: itertools.product(lands, range(setup.mine_places + 1), range(setup.trees + 1)),
        pieces.DO_TRADE: itertools.product(range(setup.seats)),
        pieces.DO_OFFER: itertools.permutations(range(KINDS), 2),
        pieces.DO_UNITS: itertools.product(units, units),
        pieces.DO_ACCEPT: [()],
        pieces.DO_REFUSE: [()],
        pieces.DO_PAY: itertools.product(range(1, 1 << KINDS)),
        pieces.DO_BUILD: [*itertools.product(lands, range(pieces.BOAT)), *itertools.product(waters, [pieces.BOAT])],
        pieces.DO_BIRTH: itertools.product(lands),
    }
    return [act(verb, *each) for verb, listed in numbers.items() for each in listed]


def _by_seat(tallies: Iterable[int], view: Viewpoint) -> Array:
    """Each tally's counts, with a row for each seat."""
    shifts = pieces.SEAT_BITS * np.array(view.seats)[:, None]
    counts: Array = (np.fromiter(tallies, np.int64) >> shifts) & pieces.SEAT_MASK
    return counts


def _turn_so_far(core: FloodsState, view: Viewpoint) -> Parts:
    """The parts of a half-made deed outlast it in the state, and count only during it."""
    stage = core.stage
    move, offer, units = [NONE] * 3, [NONE] * 2, [0] * 2
    if stage == pieces.COUNTING:
        move = [first_of(core.move), second_of(core.move), third_of(core.move)]
    if stage in (pieces.PRICING, pieces.ANSWERING):
        offer = [first_of(core.offer), second_of(core.offer)]
    if stage == pieces.ANSWERING:
        units = [first_of(core.units), second_of(core.units)]
    return {
        "stage": one_hot(stage, pieces.PLACING + 1),
        "marks": list(core.marks),
        "moving": one_hot(core.moving, pieces.PIECES),
        "move_cells": one_hots(move[:2], core.setup.cells),
        "move_piece": one_hot(move[2], pieces.PIECES),
        "offers_made": [core.offers],
        "refused_by": bit_flags(core.refusers, core.seats)[view.seats],
        "partner": view.flags(core.partner if pieces.OFFERING <= stage <= pieces.ANSWERING else NONE),
        "offer": one_hots(offer, KINDS),
        "units": units,
        "placements": [core.placements, bool(core.placements) and core.placing_wonder],
    }


class FloodsEncoding(Encoding[FloodsState]):
    def set_up(self) -> None:
        setup = self.opening.setup
        self.decisions = _decisions(setup)
        self.most_steps = pieces.LAST_ROUND * setup.seats * (_STEPS_FOR_A_PIECE * sum(setup.supply) + _OTHER_STEPS)
        self._altitude = np.array(list(setup.altitude))
        self._ore = one_hots(list(setup.ore), KINDS).T * (self._altitude > 0)

    def describe(self, core: FloodsState, seat: int) -> Parts:
        view = Viewpoint(seat, core.seats)
        ground = one_hots(list(core.ground), pieces.LOST + 1).T
        land = ground[pieces.LAND]
        tallies = ("workers", "warriors", "boats", "dolmens", "monuments", "wonders")
        return {
            **view.turn(core),
            "first_player": view.flags(core.first_player()),
            "phase": one_hot(core.phase, pieces.ENDED + 1),
            "level": one_hot(core.level, pieces.LAST_LEVEL + 1),
            "ground": ground,
            "altitude": self._altitude,
            "ore": self._ore,
            **{name: land * list(getattr(core, name)) for name in ("trees", "cut", "quarried", "fanatics")},
            "buildings": land * bit_flags(list(core.buildings), pieces.BOAT).T,
            **{name: _by_seat(getattr(core, name), view) for name in tallies},
            "slaves": _by_seat(core.slaves, view) * land * (core.phase == pieces.MOVEMENT),
            "stock": np.reshape(list(core.stock), (-1, KINDS))[view.seats],
            **{name: _by_seat(getattr(core, name), view) for name in ("supply", "dead", "built")},
            **_turn_so_far(core, view),
        }
