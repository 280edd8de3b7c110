"""A position as two hashes, by which a player knows it again: of what a turn can change, and of all the rest."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.floods.rules.actions import DO_BUILD, DO_COUNT, DO_MOVE, DO_PAY, second_of, third_of, verb_of
from emptychair.games.floods.rules.constants import (
    BOAT,
    BUILDING,
    HARVEST,
    MOVEMENT,
    NONE,
    TRADE,
    UNDER_WAY,
    WARRIOR,
    WORKERS,
)
from emptychair.games.floods.rules.state import FloodsState

# Compiled integers wrap and plain ones do not, so every product is cut to the bits on which both agree.
_BITS: Final = (1 << 62) - 1
_MIXER: Final = 0x1E3779B97F4A7C15
_STRIDE: Final = 0x14D049BB133111EB
_BASE: Final = 1000003

# The parts of a position.
_WORKERS: Final = 1
_FORCES: Final = 2
_MARKS: Final = 4
_LAND: Final = 8
_BUILDINGS: Final = 16
_STOCK: Final = 32


def changed_in(phase: i64) -> i64:
    """The parts that a turn can change before it ends."""
    if phase == MOVEMENT:
        return _WORKERS | _FORCES | _MARKS
    if phase == HARVEST:
        return _WORKERS | _MARKS | _LAND | _STOCK
    if phase == TRADE:
        return _STOCK
    return _FORCES | _BUILDINGS | _STOCK if phase == BUILDING else _WORKERS | _MARKS


def stir(bits: i64, number: i64) -> i64:
    bits = ((bits ^ number) * _MIXER) & _BITS
    return bits ^ (bits >> 31)


def stir_each(bits: i64, numbers: vec[i64]) -> i64:
    """Most are 0, and those only move it on."""
    for number in numbers:
        bits += _STRIDE
        if number:
            bits = stir(bits, number)
    return bits & _BITS


def join(first: i64, second: i64, third: i64, fourth: i64) -> i64:
    """Small numbers as one."""
    return (((first * _BASE + second) * _BASE + third) * _BASE + fourth) & _BITS


def of_forces(state: FloodsState) -> i64:
    if state.forces == NONE:
        state.forces = stir_each(stir_each(1, state.warriors), state.boats)
    return state.forces


def move_on(state: FloodsState, action: i64) -> None:
    """Called before each step. The digest of the forces outlasts those that are sure to leave them alone."""
    verb = verb_of(action)
    moves_workers = verb == DO_COUNT and third_of(state.move) == WORKERS
    builds = verb == DO_BUILD and second_of(action) not in (WARRIOR, BOAT)
    if not (verb in (DO_MOVE, DO_PAY) or moves_workers or builds):
        state.forces = NONE


def stir_parts(bits: i64, state: FloodsState, parts: i64) -> i64:
    if parts & _WORKERS:
        bits = stir_each(bits, state.workers)
    if parts & _FORCES:
        bits = stir(bits, of_forces(state))
    if parts & _MARKS:
        bits = stir_each(bits, state.marks)
    if parts & _LAND:
        trees, cut, quarried, fanatics = state.trees, state.cut, state.quarried, state.fanatics
        for cell in state.setup.lands:
            bits = stir(bits, join(trees[cell], cut[cell], quarried[cell], fanatics[cell]))
    if parts & _BUILDINGS:
        buildings = state.buildings
        for cell in state.setup.lands:
            if buildings[cell]:
                bits = stir(stir(bits, cell + _BASE * buildings[cell]), state.dolmens[cell])
                if state.monuments[cell] | state.wonders[cell]:
                    bits = stir(stir(bits, state.monuments[cell]), state.wonders[cell])
        bits = stir_each(bits, state.built)
    return stir_each(bits, state.stock) if parts & _STOCK else bits


def of_turn(state: FloodsState) -> i64:
    """The supply is left out, since the pieces elsewhere settle it."""
    of_forces(state)  # Copies then start with it.
    bits = stir(stir(1, join(state.round, state.level, state.phase, state.turn)), state.contacts)
    bits = stir_each(stir_each(stir_each(bits, state.ground), state.slaves), state.dead)
    return stir_parts(bits, state, ~changed_in(state.phase)) | 1


def of_progress(state: FloodsState) -> i64:
    """0 while a deed is half done, and between turns."""
    if state.stage != UNDER_WAY:
        return 0
    return stir_parts(stir(0, join(state.moving, state.offers, state.refusers, 1)), state, changed_in(state.phase))
