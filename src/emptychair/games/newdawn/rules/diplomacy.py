"""Diplomacy cards: the city-states' (envoys) and the players' (pacts)."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, lowest_bit
from emptychair.games.newdawn.rules import cards, frames, push
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.sets import holds, only, without
from emptychair.games.newdawn.rules.stages import NOTHING, PickOne, Stage
from emptychair.games.newdawn.rules.state import DawnState


def envoys_left(state: DawnState, power: i64) -> i64:
    """How many of a city-state's cards lie face up beside the map."""
    left: i64 = cards.ENVOY_COPIES
    for player in state.players:
        if holds(player.conquests, power):
            return 0
        if holds(player.powers, power):
            left -= 1
    return left


def pacts_of(owner: i64) -> i64:
    return ((1 << cards.PACT_KINDS) - 1) << (cards.PACT_KINDS * owner)


def hand_back(state: DawnState, seat: i64, pacts: i64) -> None:
    player = state.players[seat]
    while player.pacts & pacts:
        pact = lowest_bit(player.pacts & pacts)
        player.pacts &= ~only(pact)
        state.log.returned_pact(seat, pact)


def take_envoy(state: DawnState, seat: i64, power: i64) -> None:
    state.players[seat].powers |= only(power)
    state.log.took_envoy(seat, power)


@final
class Envoy(PickOne):
    """DAWN-50, DAWN-51."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        if holds(state.players[frame.seat].powers, frame.city_state) or not envoys_left(state, frame.city_state):
            return 0
        return only(frame.city_state)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        take_envoy(state, frame.seat, number)


@final
class Pact(PickOne):
    """A card that a rival has not lent out: for a visit (DAWN-52), Potala Palace (DAWN-149) or Geneva (DAWN-168)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        pacts: i64 = 0
        for owner in range(state.seats):
            if frame.kind == frames.SWAP_PACT and not state.players[frame.seat].pacts & pacts_of(owner):
                continue
            if frame.left and owner != frame.seat and (frame.host == NONE or frame.host == owner):
                pacts |= pacts_of(owner)
        for player in state.players:
            pacts &= ~player.pacts
        return pacts

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        player = state.players[frame.seat]
        if not player.has(cards.POTALA_PALACE):
            hand_back(state, frame.seat, pacts_of(number // cards.PACT_KINDS))
        elif frame.kind == frames.SWAP_PACT:
            push.return_pact(state, frame.seat, number)
        player.pacts |= only(number)
        state.changed = True
        state.log.took_pact(frame.seat, number)


@final
class ReturnPacts(PickOne):
    """Without Potala Palace, one card of each rival is kept (DAWN-161). With it, Geneva needs one picked."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        held = state.players[frame.seat].pacts
        if frame.new_pact != NONE:
            return without(held & pacts_of(frame.new_pact // cards.PACT_KINDS), frame.new_pact)
        for owner in range(state.seats):
            if count_bits(held & pacts_of(owner)) > 1:
                return held & pacts_of(owner)
        return 0

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if frame.new_pact != NONE:
            state.pop()
        hand_back(state, frame.seat, only(number))


@final
class Embassy(Stage):
    """A visit pays if the Embassy was held on arriving, or has just been taken (DAWN-175, DAWN-307)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.pop()
        if frame.held_before or state.players[frame.seat].has_pact(frame.host, cards.EMBASSY):
            state.log.embassy(frame.seat, frame.host)
            state.push(frames.GAIN_RESOURCE, frame.seat)
            push.gain_trade(state, frame.seat, frame.host, 1)
        return NOTHING
