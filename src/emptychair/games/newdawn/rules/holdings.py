"""What a player holds: trade, resources, natural wonders and focus cards."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, lowest_bit
from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, constants, frames, pieces, push
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD, ONE_NATURAL, ONE_TRADE, UNUSED
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.stages import NOTHING, SEAT, PickOne, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState


def slots_of(player: Player, type: i64) -> i64:
    """A bit for each slot with a card of this type. Only Oxford University makes that other than one."""
    slots: i64 = 0
    for slot in range(i64(cards.SLOTS)):
        if player.type(slot) == type:
            slots |= only(slot)
    return slots


def add_trade(state: DawnState, seat: i64, slot: i64, count: i64) -> None:
    """DAWN-25."""
    player = state.players[seat]
    kept = min(count, cards.MOST_TRADE - player.trade(slot))
    player.row[slot] += ONE_TRADE * kept
    state.log.gained_trade(seat, slot, player.card(slot), kept, count - kept)


def vassals(state: DawnState, seat: i64, slot: i64) -> i64:
    """The conquered city-states that can still be spent as this card's trade (DAWN-90)."""
    player = state.players[seat]
    found = player.conquests & ~state.spent
    if found:
        for power in range(cards.CARTHAGE, i64(cards.KABUL + 1)):
            if state.setup.envoy_types[power] != player.type(slot):
                found &= ~only(power)
    return found


def seated(state: DawnState, seat: i64, slot: i64) -> i64:
    """The natural wonder that America can still spend as this card's trade, or NONE (DAWN-125)."""
    natural = state.players[seat].natural(slot)
    return NONE if natural == NONE or holds(state.spent, natural) else natural


def plain_trade(state: DawnState, seat: i64, slot: i64) -> i64:
    return state.players[seat].trade(slot) + count_bits(vassals(state, seat, slot))


def spendable(state: DawnState, seat: i64, slot: i64) -> i64:
    return plain_trade(state, seat, slot) + (0 if seated(state, seat, slot) == NONE else 1)


def spend(state: DawnState, seat: i64, slot: i64, count: i64) -> None:
    """Spends a card's trade, starting with what is not used up (DAWN-26, DAWN-305)."""
    natural = seated(state, seat, slot)
    if count > count_bits(vassals(state, seat, slot)) and natural != NONE:
        spend_natural(state, seat, natural)
        count -= 1
    spend_plain(state, seat, slot, count)


def spend_plain(state: DawnState, seat: i64, slot: i64, count: i64) -> None:
    while count and vassals(state, seat, slot):
        power = lowest_bit(vassals(state, seat, slot))
        state.spent |= only(power)
        state.log.spent_vassal(seat, power)
        count -= 1
    if count:
        state.players[seat].row[slot] -= ONE_TRADE * count
        state.log.spent_trade(seat, slot, state.players[seat].card(slot), count)


def spend_natural(state: DawnState, seat: i64, natural: i64) -> None:
    """DAWN-13."""
    state.spent |= only(natural)
    state.log.spent_natural(seat, natural)
    pieces.unseat(state.players[seat], natural)
    push.seat_natural(state, seat, natural)


class Spend(Stage):
    """Any amount of the trade on the card that is being resolved. With none, nothing is asked."""

    def matters(self, state: DawnState, frame: Frame, most: i64) -> bool:
        return True

    def settle(self, state: DawnState, frame: Frame) -> i64:
        most = spendable(state, frame.seat, state.slot)
        if most and self.matters(state, frame, most):
            return SEAT
        self.play(state, frame, actions.SPEND, 0)
        return NOTHING

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        for count in range(spendable(state, frame.seat, state.slot) + 1):
            moves.add(actions.SPEND + actions.PAIR * state.slot + count)


def give_up_resource(state: DawnState, seat: i64, kind: i64) -> None:
    state.players[seat].resources[kind] -= 1
    state.supply[kind] += 1
    state.log.spent_resource(seat, kind)


def allowance(state: DawnState, player: Player) -> i64:
    """How many caravans the best economy card allows (DAWN-162)."""
    most: i64 = 0
    for slot in range(i64(cards.SLOTS)):
        most = max(most, state.setup.cards[player.card(slot)].caravans)
    return most


def caravans_in_use(player: Player) -> i64:
    count: i64 = 0
    for caravan in range(i64(cards.CARAVANS)):
        if player.caravans[caravan] != UNUSED:
            count += 1
    return count


def replace_card(state: DawnState, seat: i64, slot: i64, card: i64) -> None:
    """The new card takes the slot and all that is on the old one, and may bring caravans (DAWN-28, DAWN-42)."""
    player = state.players[seat]
    state.log.upgraded(seat, slot, player.card(slot), card)
    player.row[slot] += card - player.card(slot)
    muster(state, seat)


def muster(state: DawnState, seat: i64) -> None:
    """Brings the seat's caravans up or down to its allowance."""
    player = state.players[seat]
    allowed = allowance(state, player)
    for caravan in range(i64(cards.CARAVANS)):
        if player.caravans[caravan] == UNUSED and caravans_in_use(player) < allowed:
            player.caravans[caravan] = ON_CARD
    if caravans_in_use(player) > allowed:
        state.push(frames.DISBAND, seat)


def obstacle_to_trade(player: Player, slot: i64, card_type: i64) -> i64:
    """Why a card cannot take trade that is meant for a type of card or, with NONE, for any."""
    if card_type != NONE and player.type(slot) != card_type:
        return constants.OTHER_TYPE
    return constants.NO_OBSTACLE if player.trade(slot) < cards.MOST_TRADE else constants.CARD_FULL


def room_for_trade(player: Player) -> i64:
    slots: i64 = 0
    for slot in range(i64(cards.SLOTS)):
        if not obstacle_to_trade(player, slot, NONE):
            slots |= only(slot)
    return slots


@final
class GainTrade(PickOne):
    def options(self, state: DawnState, frame: Frame) -> i64:
        player = state.players[frame.holder]
        places: i64 = 0
        for slot in range(i64(cards.SLOTS)):
            if not obstacle_to_trade(player, slot, frame.card_type):
                places |= only(slot)
        if player.has(cards.GREAT_ZIMBABWE) and player.stored < state.setup.figures[cards.GREAT_ZIMBABWE]:
            places |= only(actions.STORE)
        return places

    def settle(self, state: DawnState, frame: Frame) -> i64:
        if frame.left == 0:
            return drop(state)
        places = self.options(state, frame)
        if places == 0:
            state.log.trade_wasted(frame.holder, frame.left)
        elif frame.card_type != NONE and count_bits(places) == 1 and places != only(actions.STORE):
            add_trade(state, frame.holder, lowest_bit(places), frame.left)
        else:
            return SEAT
        return drop(state)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        if number == actions.STORE:
            state.players[frame.holder].stored += 1
            state.log.stored_trade(frame.holder)
        else:
            add_trade(state, frame.holder, number, 1)


@final
class LoseTrade(PickOne):
    """A capital is raided, by barbarians or by a rival (DAWN-94, DAWN-191)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        slots: i64 = 0
        for slot in range(i64(cards.SLOTS)):
            if frame.left and state.players[frame.holder].trade(slot):
                slots |= only(slot)
        return slots

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        victim = state.players[frame.holder]
        victim.row[number] -= ONE_TRADE
        state.log.lost_trade(frame.holder, number, victim.card(number), frame.seat)
        if frame.seat != frame.holder:
            push.gain_trade(state, frame.seat, frame.seat, 1)


@final
class GainResource(PickOne):
    """Any resource from the supply or, for Replaceable Parts, one of a kind that is lacking (DAWN-110)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        kinds: i64 = 0
        for kind in range(i64(cards.RESOURCES)):
            held = state.players[frame.seat].resources[kind]
            if state.supply[kind] and not (held and frame.kind == frames.LACKING_RESOURCE):
                kinds |= only(kind)
        return kinds

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.supply[number] -= 1
        state.players[frame.seat].resources[number] += 1
        state.log.gained_resource(frame.seat, number)


@final
class SeatNatural(PickOne):
    """America puts a natural wonder on a card that has none (DAWN-125)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        player = state.players[frame.seat]
        if not player.has(cards.AMERICA) or not holds(player.naturals, frame.natural):
            return 0
        slots: i64 = 0
        for slot in range(i64(cards.SLOTS)):
            if player.natural(slot) == frame.natural:
                return 0
            if player.natural(slot) == NONE:
                slots |= only(slot)
        return slots

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        player = state.players[frame.seat]
        player.row[number] += ONE_NATURAL * (frame.natural + 1)
        state.log.seated_natural(frame.seat, number, player.card(number), frame.natural)
