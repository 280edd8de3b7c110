"""Rounds, turns, and the focus row."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.games.newdawn import scoring
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import (
    NONE,
    NOTHING,
    Frame,
    Player,
    Stage,
)
from emptychair.games.newdawn.rules import abilities, barbarians, holdings
from emptychair.games.newdawn.rules.stages import PickOne, drop, offer_bits

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

ALL_SLOTS: Final = 31


def lifted(state: "DawnState", seat: i64, level: i64) -> i64:
    """Machu Picchu lifts a low S (DAWN-143, DAWN-160)."""
    if state.players[seat].has(cards.MACHU_PICCHU):
        return max(level, min(state.setup.figures[cards.MACHU_PICCHU], cards.SLOTS))
    return level


def strength(state: "DawnState", seat: i64, slot: i64) -> i64:
    """S, for a card that is chosen in the usual way."""
    return lifted(state, seat, slot + 1)


def start_effects(state: "DawnState", slot: i64, level: i64) -> None:
    state.slot = slot
    state.card = state.players[state.turn].card(slot)
    state.strength = level
    state.attacks = 0
    state.tell("focused", state.turn, slot, state.card, level)
    effects = state.text().effects
    index: i64 = len(effects)
    while index:
        index -= 2
        state.setup.stages[effects[index]].begin(state, effects[index], effects[index + 1])


def resolve(state: "DawnState", slot: i64, level: i64, then_reset: bool) -> None:
    state.push(frames.FINISH, state.turn, 1 if then_reset else 0)
    start_effects(state, slot, level)


def reset(player: Player, slot: i64) -> None:
    """DAWN-22."""
    entry = player.row[slot]
    while slot:
        player.row[slot] = player.row[slot - 1]
        slot -= 1
    player.row[0] = entry


@final
class Choose(Stage):
    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        barred = holdings.slots_of(player, cards.ECONOMY) if state.has_used(cards.MARACANA) else 0
        offer_bits(moves, do.FOCUS, ALL_SLOTS & ~barred)
        offer_bits(moves, do.USE, abilities.available(state, player))

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.used |= 1 << cards.BEGUN
        if verb == do.FOCUS:
            state.pop()
            resolve(state, number, strength(state, frame.seat, number), True)
        else:
            state.used |= 1 << number
            state.tell("used", frame.seat, number)
            state.push(state.setup.abilities[number], frame.seat, 1, cards.ORACLE if number == cards.ORACLE else NONE)


@final
class Finish(Stage):
    def settle(self, state: "DawnState", frame: Frame) -> i64:
        seat, player = frame.seat, state.players[frame.seat]
        may_repeat = player.has(cards.VENETIAN_ARSENAL) and not state.has_used(cards.VENETIAN_ARSENAL)
        if may_repeat and frame.left and state.slot == cards.LAST_SLOT and frame.item == NONE:
            frame.item = 1
            state.push(frames.REPEAT, seat)
            return NOTHING
        state.pop()
        if frame.left:
            state.tell("was_reset", seat, state.slot, player.card(state.slot))
            reset(player, state.slot)
            if state.text().after_reset != NONE:
                state.push(state.text().after_reset, seat)
            if state.card >> 2 == cards.MILITARY and state.has_used(cards.WON_ATTACK) and player.has(cards.AZTEC):
                state.push(frames.EXCHANGE, seat, 1, cards.AZTEC)
        state.slot = state.card = NONE
        state.strength = state.attacks = 0
        return NOTHING


@final
class Repeat(PickOne):
    """Venetian Arsenal (DAWN-155)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        return 1 << state.slot

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.used |= 1 << cards.VENETIAN_ARSENAL
        state.tell("used", frame.seat, cards.VENETIAN_ARSENAL)
        start_effects(state, number, lifted(state, frame.seat, 1))


@final
class ExtraCard(PickOne):
    """Capitalism, which has just been reset to slot 1 (DAWN-115)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        return 0 if state.has_used(cards.EXTRA_CARD) else ALL_SLOTS - 1

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.used |= 1 << cards.EXTRA_CARD
        resolve(state, number, lifted(state, frame.seat, 1), False)


@final
class EconomyFirst(PickOne):
    """Estadio do Maracana (DAWN-145)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        return holdings.slots_of(state.players[frame.seat], cards.ECONOMY)

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        resolve(state, number, strength(state, frame.seat, number), True)


@final
class EndTurn(Stage):
    """Play passes on. A new round has its event, then the check for victory (DAWN-23)."""

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        state.used = state.spent = 0
        cells = state.cells
        for space in range(state.board.size):
            cells[space] &= ~(cell.CAPTURED | cell.VISITED)
        following = (state.turn + 1) % state.seats
        if following == state.first and not state.next_round():
            return NOTHING
        state.turn = following
        state.push(frames.CHOOSE, following)
        if following == state.first:
            state.push(frames.CHECK_VICTORY, following)
            barbarians.resolve_event(state)
        return NOTHING


@final
class CheckVictory(Stage):
    """DAWN-209. The frame stays on the stack of a game that is won."""

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        for seat in range(state.seats):
            if scoring.has_won(state, seat):
                if state.to_move != OVER:
                    state.tell("tie_break")
                state.to_move = OVER
                state.tell("won", seat)
        return NOTHING if state.to_move == OVER else drop(state)
