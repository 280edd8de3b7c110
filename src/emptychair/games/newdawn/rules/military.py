"""Reinforcing, attacking, and what a victory wins."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import (
    actions,
    cards,
    cell,
    combat,
    culture,
    diplomacy,
    frames,
    ground,
    holdings,
    pieces,
    push,
    walks,
)
from emptychair.games.newdawn.rules.constants import FAR, NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.holdings import Spend
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.stages import NOTHING, SEAT, Roll, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState

RAID_TRADE: Final = 2


def targets(seat: i64) -> i64:
    """DAWN-73."""
    return cell.BARBARIAN | cell.CITY_STATE | ground.rivals(seat)


def attack_range(state: DawnState, seat: i64) -> i64:
    return FAR - 1 if state.players[seat].has(cards.PENTAGON) else state.text().reach


def front(state: DawnState, seat: i64) -> walks.Walk:
    """The spaces that an attack can reach (DAWN-72, DAWN-74 to DAWN-77)."""
    card = state.text()
    walk = walks.Walk(state.board.size)
    walk.start_from(state, seat, cell.CAPTURED)
    walk.spread(state, 0 if card.water else cell.WATER, 0 if card.flies else targets(seat), attack_range(state, seat))
    return walk


def offer_attacks(state: DawnState, seat: i64, moves: Moves) -> None:
    walk, cells, wanted = front(state, seat), state.cells, targets(seat)
    for index in range(walk.count):
        if cells[walk.reached[index]] & wanted:
            moves.add(actions.ATTACK + walk.reached[index])


def reinforcements(state: DawnState, frame: Frame) -> i64:
    """How many more tokens a frame may reinforce (DAWN-70, DAWN-122)."""
    if frame.kind == frames.FIGHT_OR_REINFORCE:
        return state.strength
    return state.strength - frame.reinforced - (state.attacks if frame.kind == frames.REINFORCE_REST else 0)


@final
class Fight(Stage):
    """Every frame that attacks or reinforces."""

    def __init__(self, verb: i64, other_verb: i64 = NONE) -> None:
        super().__init__(verb, other_verb)
        self.attacks = verb == actions.ATTACK
        self.reinforces = verb == actions.REINFORCE or other_verb == actions.REINFORCE

    def settle(self, state: DawnState, frame: Frame) -> i64:
        player = state.players[frame.seat]
        if self.attacks:
            return SEAT if frame.left or self.reinforces else drop(state)
        return SEAT if reinforcements(state, frame) > 0 and player.tokens > player.reinforced else drop(state)

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        bits = state.cells[space]
        if self.reinforces and ground.is_own(bits, frame.seat, cell.TOKEN):
            return bits & cell.REINFORCED
        if not self.attacks:
            return cell.NOT_YOUR_TOKEN
        if not bits & targets(frame.seat) or frame.left == 0:
            return cell.NOT_A_TARGET
        return front(state, frame.seat).shortfall(state, space, attack_range(state, frame.seat))

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        if self.attacks and frame.left:
            offer_attacks(state, frame.seat, moves)
        if self.reinforces:
            cells = state.cells
            plain: i64 = cell.TOKEN | only(frame.seat)
            for space in range(state.board.size):
                if cells[space] & (plain | cell.REINFORCED) == plain:
                    moves.add(actions.REINFORCE + space)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if verb == actions.ATTACK:
            frame.kind = frames.ATTACK
            frame.left -= 1
            declare(state, frame.seat, number)
            return
        if self.attacks:
            frame.kind = frames.REINFORCE
            frame.reinforced = 0
        frame.reinforced += 1
        state.log.reinforced(frame.seat, number)
        pieces.set_piece(state, number, frame.seat, cell.TOKEN | cell.REINFORCED)


def declare(state: DawnState, seat: i64, space: i64) -> None:
    """The target's diplomacy cards go back, win or lose (DAWN-100, DAWN-101)."""
    enemy, besieged = combat.defender(state, space), combat.besieged_at(state, space)
    state.attacks += 1
    state.log.attacked(seat, space)
    if enemy != NONE:
        diplomacy.hand_back(state, seat, diplomacy.pacts_of(enemy))
    elif besieged != NONE and holds(state.players[seat].powers, besieged):
        state.players[seat].powers &= ~only(besieged)
        state.log.returned_envoy(seat, besieged)
    state.push(frames.ATTACK_ROLL, seat, 0, space)


@final
class CombatRoll(Roll):
    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if frame.kind == frames.ATTACK_ROLL:
            state.attack_die = number
            frame.kind = frames.DEFENCE_ROLL
            state.log.attack_rolled(frame.space, number)
            return
        state.defence_die = number
        frame.kind = frames.ATTACK_SPEND
        if state.events is not None:
            items: list[tuple[int, int]] = []
            combat.defence_value(state, frame.space, items)
            ground.tell_difficulty(state, state.turn, frame.space, False)
            for source, amount in items:
                state.log.defence_item(source, amount)
            state.log.defence_rolled(combat.defender(state, frame.space), number, frame.space)


@final
class AttackSpend(Spend):
    """Each side has one chance to spend, and is asked if that could change the result (DAWN-83, DAWN-308)."""

    def matters(self, state: DawnState, frame: Frame, most: i64) -> bool:
        return -most < combat.margin(state, frame.space) <= combat.defence_trade(state, frame.space)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.kind = frames.DEFENCE_SPEND
        state.attack_trade = actions.second_of(number)
        holdings.spend(state, frame.seat, state.slot, state.attack_trade)


@final
class DefenceSpend(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        lead = combat.margin(state, frame.space)
        if 0 < lead <= combat.defence_trade(state, frame.space):
            frame.seat = combat.defender(state, frame.space)
            return SEAT
        state.pop()
        resolve(state, frame.space, lead, 0)
        return NOTHING

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        moves.add(actions.SPEND)
        for slot in range(i64(cards.SLOTS)):
            if state.players[frame.seat].type(slot) == cards.MILITARY:
                for count in range(holdings.spendable(state, frame.seat, slot)):
                    moves.add(actions.SPEND + actions.PAIR * slot + count + 1)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        lead = combat.margin(state, frame.space)
        holdings.spend(state, frame.seat, actions.slot_of(number), actions.second_of(number))
        resolve(state, frame.space, lead, actions.second_of(number))


def resolve(state: DawnState, space: i64, lead: i64, defence_trade: i64) -> None:
    if state.events is not None:
        total = combat.attack_value(state, space, None) + state.attack_die + state.attack_trade
        state.log.fought(space, total, total - lead + defence_trade)
    state.attack_die = state.defence_die = state.attack_trade = 0
    if lead > defence_trade and state.cells[space] & targets(state.turn):
        state.mark_used(cards.WON_ATTACK)
        win(state, state.turn, space)


def win(state: DawnState, seat: i64, space: i64) -> None:
    """DAWN-86 to DAWN-96."""
    bits, enemy = state.cells[space], state.owner(space)
    if bits & cell.BARBARIAN:
        pieces.remove_barbarian(state, space, "DAWN-86")
        if state.players[seat].has(cards.SUMERIA):
            state.push(frames.GAIN_RESOURCE, seat)
        push.gain_trade(state, seat, seat, 1)
    elif bits & cell.CAPITAL:
        state.players[seat].beat_capital = True
        state.changed = True
        state.log.sacked(seat, enemy, space)
        if bits & cell.WONDER:
            push.house(state, seat, state.wonder_at(space), space)
        push.lose_trade(state, seat, enemy, RAID_TRADE)
    elif bits & cell.CITY_STATE_SITE and enemy != NONE:
        state.push(frames.CONQUER, seat, 0, space)
    else:
        capture(state, seat, space)


def capture(state: DawnState, seat: i64, space: i64) -> None:
    """DAWN-87, DAWN-88, DAWN-91, DAWN-98, DAWN-99."""
    state.cells[space] |= cell.CAPTURED
    if not state.cells[space] & (cell.CITY | cell.CITY_STATE_SITE):
        culture.occupy(state, seat, space, frames.SWAPPED_IN)
    elif state.players[seat].cities < cards.CITIES:
        state.log.captured(seat, space, state.owner(space))
        pieces.set_piece(state, space, seat, cell.CITY)
    else:
        culture.occupy(state, seat, space, frames.GARRISON)


@final
class Conquer(Stage):
    """A rival's conquest is conquered again, or liberated (DAWN-91 to DAWN-93)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        bits = state.cells[frame.space]
        return SEAT if bits & cell.CITY_STATE_SITE and bits & ground.rivals(frame.seat) else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        moves.add(actions.CONQUER)
        moves.add(actions.LIBERATE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        if verb == actions.CONQUER:
            capture(state, frame.seat, frame.space)
        else:
            state.log.liberated(frame.seat, frame.space)
            pieces.set_piece(state, frame.space, NONE, 0)
            diplomacy.take_envoy(state, frame.seat, state.board.features[frame.space])
