"""The steps of set-up (DAWN-17 to DAWN-21) and of building the map (DAWN-245 to DAWN-249)."""

from collections.abc import Sequence

from mypy_extensions import i64

from emptychair.engine.bits import members
from emptychair.engine.core import Moves
from emptychair.games.newdawn import maps, notation
from emptychair.games.newdawn.opening import tiling
from emptychair.games.newdawn.opening.layout import DEALT_TILES, found_capital, give_leader, spread_out
from emptychair.games.newdawn.pieces import cards, frames
from emptychair.games.newdawn.pieces.parts import LUCK, NONE, SEAT, Frame, Stage
from emptychair.games.newdawn.state import DawnState

_TILES = range(16)


class SetUpStage(Stage):
    """A step of set-up. Its name is kept, since a position in the midst of set-up is read by playing it again."""

    waits = LUCK
    repeats = True
    """Whether a frame's `left` counts the draws still to be made."""

    def __init__(self, verb: int) -> None:
        self.verb = verb

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        raise NotImplementedError

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        """Plays the step. Its frame has been popped."""
        raise NotImplementedError

    def settle(self, state: DawnState, frame: Frame) -> i64:
        return self.waits

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        for number in self.numbers(state, frame):
            moves.add(self.verb + number)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.set_up = [*state.set_up, notation.action_name(state, verb + number)]
        state.pop()
        if self.repeats and frame.left > 1:
            state.push(frame.kind, frame.seat, frame.left - 1, frame.item)
        self.take(state, frame, number)


class DealLeader(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return [leader for leader in cards.LEADERS if all(player.leader != leader for player in state.players)]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        give_leader(state, frame.seat, number)
        state.tell("led", frame.seat, number)


def laid_tiles(state: DawnState) -> list[int]:
    return [placement.face // 2 for placement in maps.placements(str(state.board.source))]


def lay(state: DawnState, placement: maps.Placement) -> None:
    capitals = {seat: state.board.places[p.capital] for seat, p in enumerate(state.players) if p.capital != NONE}
    spread_out(state, maps.board_of(f"{state.board.source} {placement}".strip(), state.setup.faces))
    for seat, place in capitals.items():
        found_capital(state, seat, state.board.spaces[place])


class DealTile(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        taken = {*laid_tiles(state), *(tile for player in state.players for tile in members(player.tiles))}
        capital = frame.kind == frames.DEAL_CAPITAL
        return [tile for tile in _TILES if tile not in taken and (tile in tiling.CAPITAL_TILES) == capital]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.players[frame.seat].tiles |= 1 << number
        state.tell("dealt_tile", frame.seat, number, frame.kind)


class CoreSide(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return range(2)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.push(frames.CORE_TILE, frame.seat, tiling.CORE_TILES, number)
        state.tell("core_side", number)


class CoreTile(SetUpStage):
    """Two natural wonder tiles and two city-state tiles, shuffled together."""

    def _left(self, state: DawnState) -> list[list[int]]:
        laid = laid_tiles(state)
        return [[tile for tile in kind if tile not in laid] for kind in (tiling.NATURAL_TILES, tiling.CITY_STATE_TILES)]

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return [tile for left in self._left(state) if len(left) > 2 for tile in left]

    def weight(self, state: DawnState, number: i64) -> i64:
        same, other = sorted(self._left(state), key=lambda left: number not in left)
        return (len(same) - 2) * len(other)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        face = 2 * number + frame.item
        place = state.setup.cores[frame.item].split()[tiling.CORE_TILES - frame.left]
        lay(state, maps.placements(notation.FACES[face] + place)[0])
        state.tell("core_tile", face)


class First(SetUpStage):
    """Who lays the first tile, or takes the first turn."""

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return range(state.seats)

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.tell("goes_first", number, frame.kind)
        if frame.kind == frames.FIRST_PLAYER:
            state.first = state.turn = number
            return
        seats = [(number + step) % state.seats for step in range(state.seats)]
        automas = [seat for seat in seats if state.players[seat].automa]
        for seat in reversed(automas + [seat for seat in seats if seat not in automas] * (1 + DEALT_TILES)):
            state.push(frames.PICK_TILE, seat)


class PickTile(SetUpStage):
    waits = SEAT

    def settle(self, state: DawnState, frame: Frame) -> i64:
        state.turn = frame.seat
        return SEAT

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        sides = sorted({side for side, _ in tiling.legal_anchors(state.board)})
        return [2 * tile + side for tile in members(state.players[frame.seat].tiles) for side in sides]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.push(frames.TURN_TILE, frame.seat, 0, number)
        state.tell("picked_tile", frame.seat, number)


class TurnTile(SetUpStage):
    waits = SEAT

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return [turns for side, turns in tiling.legal_anchors(state.board) if side == frame.item % 2]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.push(frames.LAY_TILE, frame.seat, number, frame.item)
        state.tell("turned_tile", frame.seat, number)


class LayTile(SetUpStage):
    waits = SEAT
    repeats = False

    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return tiling.legal_anchors(state.board)[frame.item % 2, frame.left]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        placement = maps.Placement(frame.item, notation.anchor(number), frame.left)
        state.players[frame.seat].tiles &= ~(1 << frame.item // 2)
        state.turn = state.first
        lay(state, placement)
        spaces = [state.board.spaces[place] for place in placement.places()]
        state.tell("laid", frame.seat, frame.item, spaces[0])
        for space in spaces:
            if space in state.board.capitals:
                found_capital(state, frame.seat, space)
                state.tell("settled", frame.seat, space)


class DrawVictory(SetUpStage):
    def numbers(self, state: DawnState, frame: Frame) -> Sequence[int]:
        return [card for card in range(cards.VICTORY_CARDS) if not state.victory_cards >> card & 1]

    def take(self, state: DawnState, frame: Frame, number: int) -> None:
        state.victory_cards |= 1 << number
        state.tell("victory_drawn", number)
        if frame.left == 1:
            state.set_up = []
            state.changed = True
            state.push(frames.CHOOSE, state.first)
            for deck in reversed(range(cards.DECKS)):
                state.push(frames.DRAW_WONDER, state.first, 0, deck)
