"""Paths over the map."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn.rules import cell
from emptychair.games.newdawn.rules.constants import FAR
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.state import DawnState


@final
class Walk:
    """A search outward from some spaces. `reached` lists the first `count` spaces found, nearest first."""

    def __init__(self, size: i64) -> None:
        self.steps = vec[i64]([FAR] * (size + 1))
        self.reached = vec[i64]([0] * (size + 1))
        self.count: i64 = 0

    def start(self, space: i64) -> None:
        if self.steps[space]:
            self.steps[space] = 0
            self.reached[self.count] = space
            self.count += 1

    def start_from(self, state: DawnState, seat: i64, unless: i64) -> None:
        """Starts from each of the seat's spaces that has none of the bits `unless`."""
        cells = state.cells
        own: i64 = only(seat)
        for space in range(state.board.size):
            if cells[space] & (own | unless) == own:
                self.start(space)

    def spread(self, state: DawnState, barrier: i64, ends: i64, reach: i64) -> None:
        """Walks up to `reach` steps. It never enters `barrier`, and enters `ends` but goes no further."""
        cells, neighbours, steps, reached = state.cells, state.board.neighbours, self.steps, self.reached
        barrier |= cell.OFF_MAP
        count = self.count
        index: i64 = 0
        while index < count:
            space = reached[index]
            index += 1
            onward = steps[space] + 1
            if onward > reach:
                break
            if onward > 1 and cells[space] & ends:
                continue
            for side in range(6 * space, 6 * space + 6):
                # Each neighbour is written down, and counted only if it is new: a branch here is too hard to predict.
                other = neighbours[side]
                known = steps[other]
                is_new = i64((known ^ FAR) | (cells[other] & barrier) == 0)
                steps[other] = known + is_new * (onward - FAR)
                reached[count] = other
                count += is_new
        self.count = count

    def shortfall(self, state: DawnState, space: i64, reach: i64) -> i64:
        """The obstacle to a space, if the walk did not reach it."""
        if self.steps[space] != FAR:
            return 0
        for index in range(self.count):
            start = self.reached[index]
            if self.steps[start] == 0 and state.board.distance(start, space) <= reach:
                return cell.NO_PATH
        return cell.TOO_FAR
