"""What wonders and city-states allow at the start of a turn (DAWN-24)."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, cell, culture, frames, ground, holdings, pieces, push
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.stages import PickOne, PickSpace, Stage
from emptychair.games.newdawn.rules.state import DawnState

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


def available(state: DawnState, player: Player) -> i64:
    """A bit for each ability that can be used now. Maracana is the last (DAWN-160)."""
    powers = player.powers & ~player.unused & ~state.used & AT_TURN_START
    if not powers or state.has_used(cards.MARACANA):
        return 0
    if not player.stored:
        powers &= ~only(cards.GREAT_ZIMBABWE)
    if not player.pacts:
        powers &= ~only(cards.GENEVA)
    if not holdings.slots_of(player, cards.ECONOMY):
        powers &= ~only(cards.MARACANA)
    return powers


@final
class Destroy(PickSpace):
    """Forbidden City (DAWN-136)."""

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        if not ground.is_rival(state.cells[space], frame.seat, cell.TOKEN):
            return cell.NOT_RIVAL_TOKEN
        return 0 if ground.is_beside_own(state, space, frame.seat) else cell.NOT_BESIDE_FRIEND

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        pieces.destroy(state, number, "DAWN-136")


@final
class NameTokens(PickSpace):
    """The Eiffel Tower's owner names two tokens of one rival (DAWN-139)."""

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        if not ground.is_rival(state.cells[space], frame.seat, cell.TOKEN):
            return cell.NOT_RIVAL_TOKEN
        if frame.space == NONE:
            return 0 if state.players[state.owner(space)].tokens > 1 else cell.NOT_NAMED
        return 0 if space != frame.space and state.owner(space) == state.owner(frame.space) else cell.NOT_NAMED

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        if frame.space == NONE:
            frame.space = number
            return
        state.pop()
        state.log.named_tokens(frame.seat, frame.space, number)
        push.yield_token(state, state.owner(number), frame.space, number)


@final
class YieldToken(PickSpace):
    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        named = space == frame.space or space == frame.other_space
        return 0 if named and ground.is_own(state.cells[space], frame.seat, cell.TOKEN) else cell.NOT_NAMED

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        culture.occupy(state, state.turn, number, frames.SWAPPED_IN)


@final
class Withdraw(PickOne):
    """Great Zimbabwe (DAWN-142)."""

    def options(self, state: DawnState, frame: Frame) -> i64:
        player = state.players[frame.seat]
        return holdings.room_for_trade(player) if player.stored else 0

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.players[frame.seat].stored -= 1
        holdings.add_trade(state, frame.seat, number, 1)


@final
class Exchange(Stage):
    """The Oracle's neighbouring cards (DAWN-146), or any two of the Aztecs' (DAWN-126)."""

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        for low in range(i64(cards.SLOTS)):
            for high in range(low + 1, i64(cards.SLOTS)):
                if high == low + 1 or frame.power == cards.AZTEC:
                    moves.add(actions.EXCHANGE + actions.PAIR * low + high)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        player = state.players[frame.seat]
        low, high = actions.slot_of(number), actions.second_of(number)
        player.row[low], player.row[high] = player.row[high], player.row[low]
        state.log.exchanged(frame.seat, low, high, frame.power)
