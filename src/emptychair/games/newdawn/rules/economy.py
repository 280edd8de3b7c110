"""Caravans and the economy cards."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, cell, frames, ground, holdings, pieces, push, walks
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD, UNUSED
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.holdings import Spend
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.stages import SEAT, PickOne, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState

VISIT_TRADE: Final = 2


def is_rival_city(bits: i64, seat: i64) -> bool:
    """To a caravan, so is a city-state that a rival holds with a token (DAWN-54, DAWN-102)."""
    return bits & (cell.CITY | cell.CITY_STATE_SITE) != 0 and bits & ground.rivals(seat) != 0


def is_destination(bits: i64, seat: i64) -> bool:
    return bits & cell.CITY_STATE != 0 or is_rival_city(bits, seat)


def caravan_barrier(state: DawnState, seat: i64) -> i64:
    """DAWN-45."""
    card = state.text()
    barrier = ground.too_hard(state, seat, state.strength, False)
    return barrier | (0 if card.water else cell.WATER) | (0 if card.clears_barbarians else cell.BARBARIAN)


def route(state: DawnState, seat: i64, caravan: i64, reach: i64) -> walks.Walk:
    """Where a caravan can go. From the card it sets out from the capital or a mature city (DAWN-43, DAWN-130)."""
    player = state.players[seat]
    walk = walks.Walk(state.board.size)
    if player.caravans[caravan] != ON_CARD:
        walk.start(player.caravans[caravan])
    else:
        cells = state.cells
        for space in range(state.board.size):
            if ground.is_own(cells[space], seat, cell.CITY) and (
                cells[space] & cell.CAPITAL or player.has(cards.ROME) or ground.is_mature(state, space)
            ):
                walk.start(space)
    walk.spread(state, caravan_barrier(state, seat), cell.BARBARIAN, reach)
    return walk


def shared_steps(state: DawnState, seat: i64) -> i64:
    """DAWN-140."""
    return state.setup.figures[cards.COLOSSUS] if state.players[seat].has(cards.COLOSSUS) else 0


def resting(state: DawnState) -> i64:
    """A bit for each caravan that has gone back in this turn, and so cannot move for a repeated card (DAWN-49)."""
    return (state.used >> cards.WENT_HOME) & ((1 << cards.CARAVANS) - 1)


@final
class Provision(Spend):
    """Trade is spent before any caravan moves (DAWN-27)."""

    def matters(self, state: DawnState, frame: Frame, most: i64) -> bool:
        return distinct_caravans(state.players[frame.seat], resting(state)) != 0

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        steps = state.text().reach + actions.second_of(number)
        push.caravans(state, frame.seat, steps, shared_steps(state, frame.seat), resting(state))
        holdings.spend(state, frame.seat, state.slot, actions.second_of(number))


def distinct_caravans(player: Player, leaving_out: i64) -> i64:
    """A bit for each caravan in use. Of those in one place, the first stands for all."""
    found: i64 = 0
    for caravan in range(i64(cards.CARAVANS)):
        if player.caravans[caravan] != UNUSED and not holds(leaving_out, caravan):
            found |= only(caravan)
            for later in range(caravan + 1, i64(cards.CARAVANS)):
                if player.caravans[later] == player.caravans[caravan]:
                    leaving_out |= only(later)
    return found


@final
class Caravans(PickOne):
    def options(self, state: DawnState, frame: Frame) -> i64:
        return distinct_caravans(state.players[frame.seat], frame.moved)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.moved |= only(number)
        if state.players[frame.seat].automa:
            push.aim(state, frame.seat, number, frame.steps + frame.shared_steps)
        else:
            push.travel(state, frame.seat, number, frame.steps + frame.shared_steps)


@final
class Travel(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        return drop(state) if state.players[frame.seat].caravans[frame.caravan] == UNUSED else SEAT

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        walk = route(state, frame.seat, frame.caravan, frame.steps)
        if walk.steps[space] == 0:
            return cell.NO_STEP
        barred = state.cells[space] & (caravan_barrier(state, frame.seat) | cell.VISITED)
        return barred or walk.shortfall(state, space, frame.steps)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        walk = route(state, frame.seat, frame.caravan, frame.steps)
        for index in range(walk.count):
            space = walk.reached[index]
            if walk.steps[space] and not state.cells[space] & cell.VISITED:
                moves.add(actions.MOVE + space)
        moves.add(actions.DONE)

    def decline(self, state: DawnState, frame: Frame) -> None:
        state.pop()
        if frame.space != NONE:
            # The Automated Player's caravans take different goals (DAWN-261).
            state.cells[frame.space] |= cell.VISITED

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        seat = frame.seat
        self.decline(state, frame)
        fleet = state.frame
        if fleet.kind == frames.CARAVANS and fleet.shared_steps:
            beyond = route(state, seat, frame.caravan, frame.steps).steps[number] - fleet.steps
            fleet.shared_steps = max(0, fleet.shared_steps - max(0, beyond))
        ground.tell_if_eased(state, seat, number, state.strength, False)
        state.log.travelled(seat, state.players[seat].caravans[frame.caravan], number)
        while state.cells[number] & cell.BARBARIAN:
            pieces.remove_barbarian(state, number, "DAWN-113")
        if is_destination(state.cells[number], seat):
            pieces.move_caravan(state, seat, frame.caravan, ON_CARD)
            state.mark_used(cards.WENT_HOME + frame.caravan)
            visit(state, seat, number)
        else:
            pieces.move_caravan(state, seat, frame.caravan, number)


def visit(state: DawnState, seat: i64, space: i64) -> None:
    """DAWN-47, DAWN-50, DAWN-52."""
    state.cells[space] |= cell.VISITED
    host = state.owner(space)
    state.log.visited(seat, space, host)
    if host == NONE:
        power = state.board.features[space]
        push.envoy(state, seat, power)
        push.gain_trade(state, seat, seat, VISIT_TRADE, state.setup.envoy_types[power])
        return
    if state.cells[space] & cell.CAPITAL:
        push.embassy(state, seat, host, state.players[seat].has_pact(host, cards.EMBASSY))
    push.pact(state, seat, host)
    push.gain_trade(state, seat, seat, VISIT_TRADE)


@final
class SwapResource(PickOne):
    """Steam Power (DAWN-114)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        kinds: i64 = 0
        for kind in range(i64(cards.RESOURCES)):
            if state.players[frame.seat].resources[kind]:
                kinds |= only(kind)
        return kinds

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.kind = frames.GAIN_RESOURCE
        holdings.give_up_resource(state, frame.seat, number)


@final
class Disband(PickOne):
    """A worse economy card allows fewer caravans (DAWN-162)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        player = state.players[frame.seat]
        too_many = holdings.caravans_in_use(player) > holdings.allowance(state, player)
        return distinct_caravans(player, 0) if too_many else 0

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        pieces.move_caravan(state, frame.seat, number, UNUSED)
        state.log.disbanded(frame.seat)
