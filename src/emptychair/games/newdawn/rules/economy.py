"""Caravans and the economy cards."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import (
    NONE,
    ON_CARD,
    SEAT,
    UNUSED,
    Frame,
    Player,
    Stage,
)
from emptychair.games.newdawn.rules import ground, holdings
from emptychair.games.newdawn.rules.holdings import Spend
from emptychair.games.newdawn.rules.stages import PickOne, drop

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

VISIT_TRADE: Final = 2


def is_rival_city(bits: i64, seat: i64) -> bool:
    """To a caravan, so is a city-state that a rival holds with a token (DAWN-54, DAWN-102)."""
    return bits & (cell.CITY | cell.CITY_STATE_SITE) != 0 and bits & ground.rivals(seat) != 0


def is_destination(bits: i64, seat: i64) -> bool:
    return bits & cell.CITY_STATE != 0 or is_rival_city(bits, seat)


def caravan_barrier(state: "DawnState", seat: i64) -> i64:
    """DAWN-45."""
    card = state.text()
    barrier = ground.too_hard(state, seat, state.strength, False)
    return barrier | (0 if card.water else cell.WATER) | (0 if card.clears_barbarians else cell.BARBARIAN)


def route(state: "DawnState", seat: i64, caravan: i64, reach: i64) -> ground.Walk:
    """Where a caravan can go. From the card it sets out from the capital or a mature city (DAWN-43, DAWN-130)."""
    player = state.players[seat]
    walk = ground.Walk(state.board.size)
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


def shared_steps(state: "DawnState", seat: i64) -> i64:
    """DAWN-140."""
    return state.setup.figures[cards.COLOSSUS] if state.players[seat].has(cards.COLOSSUS) else 0


def resting(state: "DawnState") -> i64:
    """A bit for each caravan that has gone back in this turn, and so cannot move for a repeated card (DAWN-49)."""
    return (state.used >> cards.WENT_HOME) & ((1 << cards.CARAVANS) - 1)


@final
class Provision(Spend):
    """Trade is spent before any caravan moves (DAWN-27)."""

    def matters(self, state: "DawnState", frame: Frame, most: i64) -> bool:
        return distinct_caravans(state.players[frame.seat], resting(state)) != 0

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.push(frames.CARAVANS, frame.seat, state.text().reach + number % do.PAIR, shared_steps(state, frame.seat))
        state.frame.detail = resting(state)
        holdings.spend(state, frame.seat, state.slot, number % do.PAIR)


def distinct_caravans(player: Player, leaving_out: i64) -> i64:
    """A bit for each caravan in use. Of those in one place, the first stands for all."""
    found: i64 = 0
    for caravan in range(i64(cards.CARAVANS)):
        if player.caravans[caravan] != UNUSED and not (leaving_out >> caravan) & 1:
            found |= 1 << caravan
            for later in range(caravan + 1, i64(cards.CARAVANS)):
                if player.caravans[later] == player.caravans[caravan]:
                    leaving_out |= 1 << later
    return found


@final
class Caravans(PickOne):
    def options(self, state: "DawnState", frame: Frame) -> i64:
        return distinct_caravans(state.players[frame.seat], frame.detail)

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        frame.detail |= 1 << number
        kind: i64 = frames.AIM if state.players[frame.seat].automa else frames.TRAVEL
        state.push(kind, frame.seat, frame.left + frame.item, number)


@final
class Travel(Stage):
    def settle(self, state: "DawnState", frame: Frame) -> i64:
        return drop(state) if state.players[frame.seat].caravans[frame.item] == UNUSED else SEAT

    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        walk = route(state, frame.seat, frame.item, frame.left)
        if walk.steps[space] == 0:
            return cell.NO_STEP
        barred = state.cells[space] & (caravan_barrier(state, frame.seat) | cell.VISITED)
        return barred or walk.shortfall(state, space, frame.left)

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        walk = route(state, frame.seat, frame.item, frame.left)
        for index in range(walk.count):
            space = walk.reached[index]
            if walk.steps[space] and not state.cells[space] & cell.VISITED:
                moves.add(do.MOVE + space)
        moves.add(do.DONE)

    def decline(self, state: "DawnState", frame: Frame) -> None:
        state.pop()
        if frame.space != NONE:
            # The Automated Player's caravans take different goals (DAWN-261).
            state.cells[frame.space] |= cell.VISITED

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        seat = frame.seat
        self.decline(state, frame)
        fleet = state.frame
        if fleet.kind == frames.CARAVANS and fleet.item:
            beyond = route(state, seat, frame.item, frame.left).steps[number] - fleet.left
            fleet.item = max(0, fleet.item - max(0, beyond))
        ground.tell_if_eased(state, seat, number, state.strength, False)
        state.tell("travelled", seat, state.players[seat].caravans[frame.item], number)
        while state.cells[number] & cell.BARBARIAN:
            ground.remove_barbarian(state, number, 113)
        if is_destination(state.cells[number], seat):
            ground.move_caravan(state, seat, frame.item, ON_CARD)
            state.used |= 1 << (cards.WENT_HOME + frame.item)
            visit(state, seat, number)
        else:
            ground.move_caravan(state, seat, frame.item, number)


def visit(state: "DawnState", seat: i64, space: i64) -> None:
    """DAWN-47, DAWN-50, DAWN-52."""
    state.cells[space] |= cell.VISITED
    host = state.owner(space)
    state.tell("visited", seat, space, host)
    if host == NONE:
        power = state.board.features[space]
        state.push(frames.ENVOY, seat, 0, power)
        state.push(frames.GAIN_TRADE, seat, VISIT_TRADE, seat)
        state.frame.detail = state.setup.envoy_types[power]
        return
    if state.cells[space] & cell.CAPITAL:
        state.push(frames.EMBASSY, seat, 1 if state.players[seat].has_pact(host, cards.EMBASSY) else 0, host)
    state.push(frames.PACT, seat, 1, host)
    state.push(frames.GAIN_TRADE, seat, VISIT_TRADE, seat)


@final
class SwapResource(PickOne):
    """Steam Power (DAWN-114)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        kinds: i64 = 0
        for kind in range(i64(cards.RESOURCES)):
            if state.players[frame.seat].resources[kind]:
                kinds |= 1 << kind
        return kinds

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        frame.kind = frames.GAIN_RESOURCE
        holdings.give_up_resource(state, frame.seat, number)


@final
class Disband(PickOne):
    """A worse economy card allows fewer caravans (DAWN-162)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        player = state.players[frame.seat]
        too_many = holdings.caravans_in_use(player) > holdings.allowance(state, player)
        return distinct_caravans(player, 0) if too_many else 0

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        ground.move_caravan(state, frame.seat, number, UNUSED)
        state.tell("disbanded", frame.seat)
