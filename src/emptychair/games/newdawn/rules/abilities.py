"""What wonders and city-states allow at the start of a turn (DAWN-24)."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import (
    NONE,
    Frame,
    Player,
    Stage,
)
from emptychair.games.newdawn.rules import culture, ground, holdings
from emptychair.games.newdawn.rules.stages import PickOne, PickSpace

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

AT_TURN_START: Final = (
    1 << cards.HANGING_GARDENS
    | 1 << cards.FORBIDDEN_CITY
    | 1 << cards.EIFFEL_TOWER
    | 1 << cards.ORACLE
    | 1 << cards.GREAT_ZIMBABWE
    | 1 << cards.MARACANA
    | 1 << cards.SEOUL
    | 1 << cards.GENEVA
)


def available(state: "DawnState", player: Player) -> i64:
    """A bit for each ability that can be used now. Maracana is the last (DAWN-160)."""
    powers = player.powers & ~player.unused & ~state.used & AT_TURN_START
    if not powers or state.has_used(cards.MARACANA):
        return 0
    if not player.stored:
        powers &= ~(1 << cards.GREAT_ZIMBABWE)
    if not player.pacts:
        powers &= ~(1 << cards.GENEVA)
    if not holdings.slots_of(player, cards.ECONOMY):
        powers &= ~(1 << cards.MARACANA)
    return powers


@final
class Destroy(PickSpace):
    """Forbidden City (DAWN-136)."""

    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        if not ground.is_rival(state.cells[space], frame.seat, cell.TOKEN):
            return cell.NOT_RIVAL_TOKEN
        return 0 if (ground.around(state, space) >> frame.seat) & 1 else cell.NOT_BESIDE_FRIEND

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        ground.destroy(state, number, 136)


@final
class NameTokens(PickSpace):
    """The Eiffel Tower's owner names two tokens of one rival (DAWN-139)."""

    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        if not ground.is_rival(state.cells[space], frame.seat, cell.TOKEN):
            return cell.NOT_RIVAL_TOKEN
        if frame.space == NONE:
            return 0 if state.players[state.owner(space)].tokens > 1 else cell.NOT_NAMED
        return 0 if space != frame.space and state.owner(space) == state.owner(frame.space) else cell.NOT_NAMED

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        if frame.space == NONE:
            frame.space = number
            return
        state.pop()
        state.tell("named_tokens", frame.seat, frame.space, number)
        state.push(frames.YIELD_TOKEN, state.owner(number), 0, number, frame.space)


@final
class YieldToken(PickSpace):
    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        named = space == frame.space or space == frame.item
        return 0 if named and ground.is_own(state.cells[space], frame.seat, cell.TOKEN) else cell.NOT_NAMED

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        culture.occupy(state, state.turn, number, frames.SWAPPED_IN)


@final
class Withdraw(PickOne):
    """Great Zimbabwe (DAWN-142)."""

    def options(self, state: "DawnState", frame: Frame) -> i64:
        player = state.players[frame.seat]
        return holdings.room_for_trade(player) if player.stored else 0

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.players[frame.seat].stored -= 1
        holdings.add_trade(state, frame.seat, number, 1)


@final
class Exchange(Stage):
    """The Oracle's neighbouring cards (DAWN-146), or any two of the Aztecs' (DAWN-126)."""

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        for low in range(i64(cards.SLOTS)):
            for high in range(low + 1, i64(cards.SLOTS)):
                if high == low + 1 or frame.item == cards.AZTEC:
                    moves.add(do.EXCHANGE + do.PAIR * low + high)
        moves.add(do.DONE)

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        player = state.players[frame.seat]
        low, high = number // do.PAIR, number % do.PAIR
        player.row[low], player.row[high] = player.row[high], player.row[low]
        state.tell("exchanged", frame.seat, low, high, frame.item)
