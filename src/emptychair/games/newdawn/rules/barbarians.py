"""The event dial, and the barbarians."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.games.newdawn.rules import cards, cell, frames, ground, pieces, push
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.stages import LUCK, NOTHING, Roll, Stage, drop
from emptychair.games.newdawn.rules.state import DawnState

RAID_TRADE: Final = 2
# A stack that this many rolls have not split stays as it is (DAWN-309).
MOST_SPLITS: Final = 20


def event_of(setup: Setup, round: i64) -> i64:
    return setup.events[(round - 1) % len(setup.events)]


def resolve_event(state: DawnState) -> None:
    """DAWN-181 to DAWN-183."""
    event = event_of(state.setup, state.round)
    state.log.dial_turned(state.round, event)
    if event == cards.SPAWN_EVENT:
        spawn(state)
    elif event == cards.MOVE_EVENT:
        state.push(frames.BARBARIAN_ROLL, state.first)
    elif event == cards.TRADE_EVENT:
        for back in range(state.seats):
            seat = (state.first + state.seats - 1 - back) % state.seats
            push.gain_trade(state, seat, seat, ground.mature_cities(state, seat))


def spawn(state: DawnState) -> None:
    """DAWN-197, DAWN-198."""
    for letter in range(i64(cards.BARBARIANS)):
        home = state.board.homes[letter]
        if home != NONE and state.barbarians[letter] == NONE:
            blocked = state.cells[home] & cell.FILLED & ~cell.CARAVAN != 0
            state.log.spawned(letter, home, blocked)
            if not blocked:
                pieces.send_caravans_home(state, home, NONE, True)
                pieces.move_barbarian(state, letter, home)


def next_land(state: DawnState, space: i64, direction: i64) -> i64:
    """The first space that is not water, or off the map (DAWN-185)."""
    space = state.board.beside(space, direction)
    while state.cells[space] & cell.WATER:
        space = state.board.beside(space, direction)
    return space


def turns_away(state: DawnState, space: i64) -> bool:
    """The edge of the map does (DAWN-186), and so do Petra's cities and reinforced tokens (DAWN-152)."""
    bits = state.cells[space]
    if bits & (cell.CITY | cell.REINFORCED):
        return state.players[state.owner(space)].has(cards.PETRA)
    return bits & cell.OFF_MAP != 0


def heading(state: DawnState, space: i64, direction: i64) -> i64:
    return (direction + 3) % 6 if turns_away(state, state.board.beside(space, direction)) else direction


def landing(state: DawnState, space: i64, direction: i64) -> i64:
    """The space that a barbarian enters: its own, if it is turned away after water or both ways (DAWN-199)."""
    end = next_land(state, space, heading(state, space, direction))
    return space if turns_away(state, end) else end


def march(state: DawnState, letter: i64, direction: i64) -> None:
    """DAWN-184 to DAWN-192, DAWN-200."""
    start = state.barbarians[letter]
    way, end = heading(state, start, direction), landing(state, start, direction)
    bits = state.cells[end]
    falls_back = bits & (cell.CAPITAL | cell.REINFORCED) != 0
    state.log.marched(letter, start, end, way != direction, falls_back, bits & cell.CAPITAL != 0)
    crossed = state.board.beside(start, way)
    while state.cells[crossed] & cell.WATER:
        pieces.send_caravans_home(state, crossed, NONE, True)
        crossed = state.board.beside(crossed, way)
    if bits & cell.CARAVAN:
        pieces.send_caravans_home(state, end, NONE, True)
    if bits & cell.CAPITAL:
        push.lose_trade(state, state.owner(end), state.owner(end), RAID_TRADE)
    elif bits & cell.PIECE:
        pieces.weaken(state, end, "DAWN-190" if bits & cell.CITY else "DAWN-189" if falls_back else "DAWN-188")
    if not falls_back:
        pieces.move_barbarian(state, letter, end)


@final
class BarbarianRoll(Roll):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        for letter in range(i64(cards.BARBARIANS)):
            if state.barbarians[letter] != NONE:
                return LUCK
        return drop(state)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.log.barbarians_rolled(number)
        state.push(frames.SPLIT, frame.seat, MOST_SPLITS)
        push.march(state, frame.seat, number - 1)


@final
class March(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        while frame.letter < cards.BARBARIANS and state.frame is frame:
            frame.letter += 1
            if state.barbarians[frame.letter - 1] != NONE:
                march(state, frame.letter - 1, frame.direction)
        return drop(state) if state.frame is frame else NOTHING


def stacked(state: DawnState) -> i64:
    """The latest letter in the first shared space, or NONE (DAWN-199)."""
    for letter in range(i64(cards.BARBARIANS)):
        space = state.barbarians[letter]
        if space != NONE and pieces.barbarian_at(state, space) != letter:
            return pieces.barbarian_at(state, space)
    return NONE


@final
class Split(Roll):
    """DAWN-193, DAWN-194."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return LUCK if frame.left and stacked(state) != NONE else drop(state)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        frame.left -= 1
        letter = stacked(state)
        state.log.stack_rolled(letter, state.barbarians[letter], number)
        march(state, letter, number - 1)
