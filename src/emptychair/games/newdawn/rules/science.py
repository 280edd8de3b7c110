"""The tech dial, better cards, and the science cards."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, cell, constants, holdings, pieces, push
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.holdings import Spend
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.stages import SEAT, PickSpace, Stage, drop, offer_bits
from emptychair.games.newdawn.rules.state import DawnState


def dial_after(dial: i64, steps: i64) -> i64:
    """The step after 24 is 15 (DAWN-40)."""
    dial += steps
    while dial > cards.LAST_TECH:
        dial -= cards.LAST_TECH + 1 - cards.TECH_AFTER_LAST
    return dial


def advance(state: DawnState, seat: i64, steps: i64) -> None:
    """Each mark that is reached or passed gives a card, in the dial's order (DAWN-37, DAWN-41)."""
    player = state.players[seat]
    for back in range(steps):
        level = state.setup.marks[dial_after(player.dial, steps - back)]
        if level:
            push.upgrade(state, seat, level)
    player.peak = max(player.peak, min(player.dial + steps, cards.LAST_TECH))
    player.dial = dial_after(player.dial, steps)
    state.changed = True
    state.log.advanced(seat, steps, player.dial)


@final
class Advance(Spend):
    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        holdings.spend(state, frame.seat, state.slot, actions.second_of(number))
        advance(state, frame.seat, state.strength + actions.second_of(number))


def replacements(player: Player, slot: i64, level: i64) -> i64:
    """A bit for each card of a level that can replace one: of its type or, with Oxford, of any (DAWN-150)."""
    in_row: i64 = 0
    found: i64 = 0
    for other in range(i64(cards.SLOTS)):
        in_row |= only(player.card(other))
    any_type = player.has(cards.OXFORD_UNIVERSITY) and player.type(slot) != cards.SCIENCE
    for type in range(i64(cards.SLOTS)):
        card = cards.LEVELS * type + level
        if level < cards.LEVELS and (any_type or type == player.type(slot)) and not holds(in_row, card):
            found |= only(card)
    return found


def offer_cards(player: Player, slot: i64, level: i64, moves: Moves) -> None:
    offer_bits(moves, actions.UPGRADE + actions.PAIR * slot, replacements(player, slot, level))


@final
class Upgrade(Stage):
    """A level mark (DAWN-39). The Automated Player's card goes one higher if it is there already (DAWN-260)."""

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        for slot in range(i64(cards.SLOTS)):
            offer_cards(player, slot, max(frame.level, player.level(slot) + 1) if player.automa else frame.level, moves)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        holdings.replace_card(state, frame.seat, actions.slot_of(number), actions.second_of(number))


def obstacle_to_raising(player: Player, frame: Frame, slot: i64) -> i64:
    if holds(frame.raised, slot):
        return constants.JUST_RAISED
    if player.level(slot) > frame.level:
        return constants.LEVEL_TOO_HIGH
    return constants.NO_OBSTACLE if replacements(player, slot, player.level(slot) + 1) else constants.NEXT_CARD_HELD


@final
class Raise(Stage):
    """The Pyramids, the Porcelain Tower and the Automated Player's science III."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return SEAT if frame.left else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        for slot in range(i64(cards.SLOTS)):
            if not obstacle_to_raising(player, frame, slot):
                offer_cards(player, slot, player.level(slot) + 1, moves)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        frame.raised |= only(actions.slot_of(number))
        holdings.replace_card(state, frame.seat, actions.slot_of(number), actions.second_of(number))


@final
class Strike(PickSpace):
    """Nuclear Power (DAWN-111)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return SEAT if state.strength >= cards.SLOTS else drop(state)

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        return 0

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.log.struck(frame.seat, number)
        for direction in range(i64(7)):
            space = number if direction == 6 else state.board.beside(number, direction)
            if state.cells[space] & cell.TOKEN:
                pieces.weaken(state, space, "DAWN-111")
