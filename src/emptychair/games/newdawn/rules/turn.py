"""Rounds, turns, and the focus row."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.games.newdawn.rules import (
    abilities,
    actions,
    barbarians,
    cards,
    cell,
    culture,
    effects,
    frames,
    holdings,
    push,
    scoring,
)
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.stages import NOTHING, PickOne, Stage, drop, offer_bits
from emptychair.games.newdawn.rules.state import DawnState

ALL_SLOTS: Final = 31


def lifted(state: DawnState, seat: i64, level: i64) -> i64:
    """Machu Picchu lifts a low S (DAWN-143, DAWN-160)."""
    if state.players[seat].has(cards.MACHU_PICCHU):
        return max(level, min(state.setup.figures[cards.MACHU_PICCHU], cards.SLOTS))
    return level


def strength(state: DawnState, seat: i64, slot: i64) -> i64:
    """S, for a card that is chosen in the usual way."""
    return lifted(state, seat, slot + 1)


def begin_effect(state: DawnState, kind: i64, count: i64) -> None:
    seat = state.turn
    if kind == frames.GAIN_TRADE:
        push.gain_trade(state, seat, seat, count)
    elif kind == frames.RAISE:
        push.raise_cards(state, seat, count, cards.LEVELS - 2)
    else:
        bonus = culture.france_bonus(state, state.players[seat]) if kind == frames.PLACE else 0
        if bonus:
            state.log.extra_tokens(seat, bonus)
        state.push(kind, seat, count + bonus)


def start_effects(state: DawnState, slot: i64, level: i64) -> None:
    state.slot = slot
    state.card = state.players[state.turn].card(slot)
    state.strength = level
    state.attacks = 0
    state.log.focused(state.turn, slot, state.card, level)
    kinds_and_counts = state.text().effects
    index: i64 = len(kinds_and_counts)
    while index:
        index -= 2
        begin_effect(state, kinds_and_counts[index], kinds_and_counts[index + 1])


def resolve(state: DawnState, slot: i64, level: i64, then_reset: bool) -> None:
    push.finish(state, state.turn, then_reset)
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
    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        player = state.players[frame.seat]
        barred = holdings.slots_of(player, cards.ECONOMY) if state.has_used(cards.MARACANA) else 0
        offer_bits(moves, actions.FOCUS, ALL_SLOTS & ~barred)
        offer_bits(moves, actions.USE, abilities.available(state, player))

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.mark_used(cards.BEGUN)
        if verb == actions.FOCUS:
            state.pop()
            resolve(state, number, strength(state, frame.seat, number), True)
        else:
            state.mark_used(number)
            state.log.used(frame.seat, number)
            if number == cards.ORACLE:
                push.exchange(state, frame.seat, number)
            else:
                state.push(effects.ABILITIES[number], frame.seat, 1)


@final
class Finish(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        seat, player = frame.seat, state.players[frame.seat]
        may_repeat = player.has(cards.VENETIAN_ARSENAL) and not state.has_used(cards.VENETIAN_ARSENAL)
        if may_repeat and frame.resets and state.slot == cards.LAST_SLOT and not frame.repeat_asked:
            frame.note_repeat_asked()
            state.push(frames.REPEAT, seat)
            return NOTHING
        state.pop()
        if frame.resets:
            state.log.was_reset(seat, state.slot, player.card(state.slot))
            reset(player, state.slot)
            if state.text().after_reset != NONE:
                state.push(state.text().after_reset, seat)
            if (
                cards.type_of(state.card) == cards.MILITARY
                and state.has_used(cards.WON_ATTACK)
                and player.has(cards.AZTEC)
            ):
                push.exchange(state, seat, cards.AZTEC)
        state.slot = state.card = NONE
        state.strength = state.attacks = 0
        return NOTHING


@final
class Repeat(PickOne):
    """Venetian Arsenal (DAWN-155)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        return only(state.slot)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.mark_used(cards.VENETIAN_ARSENAL)
        state.log.used(frame.seat, cards.VENETIAN_ARSENAL)
        start_effects(state, number, lifted(state, frame.seat, 1))


@final
class ExtraCard(PickOne):
    """Capitalism, which has just been reset to slot 1 (DAWN-115)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        return 0 if state.has_used(cards.EXTRA_CARD) else ALL_SLOTS - 1

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.mark_used(cards.EXTRA_CARD)
        resolve(state, number, lifted(state, frame.seat, 1), False)


@final
class EconomyFirst(PickOne):
    """Estadio do Maracana (DAWN-145)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        return holdings.slots_of(state.players[frame.seat], cards.ECONOMY)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        resolve(state, number, strength(state, frame.seat, number), True)


@final
class EndTurn(Stage):
    """Play passes on. A new round has its event, then the check for victory (DAWN-23)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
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

    def settle(self, state: DawnState, frame: Frame) -> i64:
        for seat in range(state.seats):
            if scoring.has_won(state, seat):
                if state.to_move != OVER:
                    state.log.tie_break()
                state.to_move = OVER
                state.log.won(seat)
        return NOTHING if state.to_move == OVER else drop(state)
