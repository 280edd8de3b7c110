"""The effects that only the Automated Player's focus cards have (DAWN-258 to DAWN-262)."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import actions, cards, cell, economy, frames, ground, holdings, pieces, turn
from emptychair.games.newdawn.rules.constants import FAR, NONE, UNUSED
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.stages import NOTHING, SEAT, PickSpace, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState


@final
class Weaken(Stage):
    """Culture IV."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.pop()
        for space in range(state.board.size):
            is_rival = ground.is_rival(state.cells[space], frame.seat, cell.TOKEN)
            if is_rival and ground.is_beside_own(state, space, frame.seat):
                pieces.weaken(state, space, "DAWN-258")
        return NOTHING


@final
class Raze(Stage):
    """Science IV."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.pop()
        for back in range(state.seats - 1):
            seat = (frame.seat + state.seats - 1 - back) % state.seats
            if not state.players[seat].automa:
                state.push(frames.YIELD_CITY, seat)
        return NOTHING


@final
class YieldCity(PickSpace):
    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        bits = state.cells[space]
        return bits & cell.CAPITAL if ground.is_own(bits, frame.seat, cell.CITY) else cell.NOT_YOUR_CITY

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        pieces.destroy(state, number, "DAWN-260")
        for direction in range(i64(6)):
            if state.cells[state.board.beside(number, direction)] & cell.TOKEN:
                pieces.destroy(state, state.board.beside(number, direction), "DAWN-260")


@final
class Sweep(Stage):
    """Economy II."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        for letter in range(i64(cards.BARBARIANS)):
            space = state.barbarians[letter]
            if space != NONE and ground.is_beside_own(state, space, frame.seat):
                state.log.barbarian_removed(letter, space, "DAWN-261")
                pieces.move_barbarian(state, letter, NONE)
        return drop(state)


def is_goal(bits: i64, seat: i64, steps: i64) -> bool:
    """A caravan does not end its move where it began (DAWN-317)."""
    return 0 < steps < FAR and economy.is_destination(bits, seat) and not bits & cell.VISITED


@final
class Aim(Stage):
    """A caravan takes a goal that it can reach, however far, and that no other has taken."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return drop(state) if state.players[frame.seat].caravans[frame.caravan] == UNUSED else SEAT

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        walk = economy.route(state, frame.seat, frame.caravan, FAR - 1)
        for index in range(walk.count):
            space = walk.reached[index]
            if is_goal(state.cells[space], frame.seat, walk.steps[space]):
                moves.add(actions.AIM + space)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.kind = frames.TRAVEL
        frame.space = number
        state.log.aimed(frame.seat, number)


@final
class Improve(Stage):
    """Industry I to III."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.pop()
        player = state.players[frame.seat]
        if not state.has_used(cards.BUILT) and player.level(state.slot) < cards.LEVELS - 1:
            state.log.built_nothing(frame.seat)
            holdings.replace_card(state, frame.seat, state.slot, player.card(state.slot) + 1)
        return NOTHING


@final
class Follow(Stage):
    """After their reset, economy IV resolves the card in slot 5, and industry IV resolves and resets culture."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.pop()
        if frame.kind == frames.FOLLOW_LAST:
            turn.resolve(state, cards.LAST_SLOT, cards.SLOTS, False)
        else:
            turn.resolve(
                state, lowest_bit(holdings.slots_of(state.players[frame.seat], cards.CULTURE)), cards.SLOTS, True
            )
        return NOTHING
