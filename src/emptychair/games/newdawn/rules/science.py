"""The tech dial, better cards, and the science cards."""

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import SEAT, Frame, Player, Stage
from emptychair.games.newdawn.rules import ground, holdings
from emptychair.games.newdawn.rules.holdings import Spend
from emptychair.games.newdawn.rules.stages import PickSpace, drop

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState


def dial_after(dial: i64, steps: i64) -> i64:
    """The step after 24 is 15 (DAWN-40)."""
    dial += steps
    while dial > cards.LAST_TECH:
        dial -= cards.LAST_TECH + 1 - cards.TECH_AFTER_LAST
    return dial


def advance(state: "DawnState", seat: i64, steps: i64) -> None:
    """Each mark that is reached or passed gives a card, in the dial's order (DAWN-37, DAWN-41)."""
    player = state.players[seat]
    for back in range(steps):
        level = state.setup.marks[dial_after(player.dial, steps - back)]
        if level:
            state.push(frames.UPGRADE, seat, 0, level)
    player.peak = max(player.peak, min(player.dial + steps, cards.LAST_TECH))
    player.dial = dial_after(player.dial, steps)
    state.changed = True
    state.tell("advanced", seat, steps, player.dial)


@final
class Advance(Spend):
    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        holdings.spend(state, frame.seat, state.slot, number % do.PAIR)
        advance(state, frame.seat, state.strength + number % do.PAIR)


def offer_cards(player: Player, slot: i64, level: i64, moves: Moves) -> None:
    """The cards of a level that can replace one: of its type or, with Oxford University, of any (DAWN-150)."""
    in_row: i64 = 0
    for other in range(i64(cards.SLOTS)):
        in_row |= 1 << player.card(other)
    any_type = player.has(cards.OXFORD_UNIVERSITY) and player.type(slot) != cards.SCIENCE
    for type in range(i64(cards.SLOTS)):
        card = cards.LEVELS * type + level
        if level < cards.LEVELS and (any_type or type == player.type(slot)) and not (in_row >> card) & 1:
            moves.add(do.UPGRADE + do.PAIR * slot + card)


@final
class Upgrade(Stage):
    """A level mark (DAWN-39). The Automated Player's card goes one higher if it is there already (DAWN-260)."""

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        for slot in range(i64(cards.SLOTS)):
            offer_cards(player, slot, max(frame.item, player.level(slot) + 1) if player.automa else frame.item, moves)
        moves.add(do.DONE)

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        holdings.replace_card(state, frame.seat, number // do.PAIR, number % do.PAIR)


def push_raise(state: "DawnState", seat: i64, count: i64, highest: i64) -> None:
    state.push(frames.RAISE, seat, count, highest)
    state.frame.detail = 0


@final
class Raise(Stage):
    """The Pyramids, the Porcelain Tower and the Automated Player's science III."""

    def begin(self, state: "DawnState", kind: i64, count: i64) -> None:
        push_raise(state, state.turn, count, cards.LEVELS - 2)

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return SEAT if frame.left else drop(state)

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        for slot in range(i64(cards.SLOTS)):
            if player.level(slot) <= frame.item and not (frame.detail >> slot) & 1:
                offer_cards(player, slot, player.level(slot) + 1, moves)
        moves.add(do.DONE)

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        frame.detail |= 1 << (number // do.PAIR)
        holdings.replace_card(state, frame.seat, number // do.PAIR, number % do.PAIR)


@final
class Strike(PickSpace):
    """Nuclear Power (DAWN-111)."""

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return SEAT if state.strength >= cards.SLOTS else drop(state)

    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        return 0

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.tell("struck", frame.seat, number)
        for direction in range(i64(7)):
            space = number if direction == 6 else state.board.beside(number, direction)
            if state.cells[space] & cell.TOKEN:
                ground.weaken(state, space, 111)
