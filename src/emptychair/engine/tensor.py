"""Where a game writes an observation: named parts, one after another, in memory that NumPy can view."""

import struct
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, u8, u64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import CHANCE, OVER, Core
from emptychair.engine.generator import ALL_BITS, GOLDEN_GAMMA, scramble

# The kinds of number, by the bytes that one takes. With none, nothing is written and only the hash is kept.
HASH_ONLY: Final = 0
INT8: Final = 1
FLOAT32: Final = 4


def _bits_of(number: float) -> i32:
    bits: i32 = struct.unpack("i", struct.pack("f", number))[0]
    return bits


# mypyc has no float32, so we write its bits, and look up those of small whole numbers.
_SMALL: Final = 256
_SMALL_BITS: Final = vec[i32]([_bits_of(float(number)) for number in range(-_SMALL, _SMALL)])
_ONE: Final = 0x3F800000
_ZEROS: Final = vec[i32]([0] * 2048)
_OWN_PLACES: Final = vec[i64](range(64))


def _zeros(count: i64) -> vec[i32]:
    """Copying blocks is several times as quick as the loop that mypyc makes of `[0] * count`."""
    zeros = vec[i32](capacity=count)
    while len(zeros) + len(_ZEROS) <= count:
        zeros = extend(zeros, _ZEROS)
    return extend(zeros, _ZEROS[: count - len(zeros)])


@final
class Tensor:
    """So many numbers, zeros at first, which NumPy can view. A place counts from the start of the latest part."""

    def __init__(self, size: i64, width: i64) -> None:
        self.width: i64 = width
        self.bytes = vec[u8]([0] * size) if width == INT8 else vec[u8]()
        self.floats = _zeros(size) if width == FLOAT32 else vec[i32]()
        self.hash: u64 = 0
        self.start: i64 = 0
        self.end: i64 = 0
        self.seat: i64 = 0
        self.seats: i64 = 1
        # While somebody asks: the shape of each part.
        self.shapes: dict[str, tuple[int, ...]] | None = None

    def buffer(self) -> object:
        if self.width == INT8:
            return self.bytes
        return self.floats

    def begin(self, start: i64, seat: i64, seats: i64) -> None:
        """Starts one seat's observation, after so many numbers."""
        self.start = self.end = start
        self.seat = seat
        self.seats = seats

    def seat_at(self, rank: i64) -> i64:
        """Along an axis of seats the observer comes first, and the others follow in seat order."""
        seat = self.seat + rank
        return seat if seat < self.seats else seat - self.seats

    def rank_of(self, seat: i64) -> i64:
        """Negative for a number that is not a seat."""
        if not 0 <= seat < self.seats:
            return -1
        return seat - self.seat if seat >= self.seat else seat + self.seats - self.seat

    def part(self, name: str, first: i64, second: i64 = -1, third: i64 = -1) -> None:
        """Starts a part of one, two or three axes."""
        self.start = self.end
        self.end += first if second < 0 else first * second if third < 0 else first * second * third
        if self.shapes is not None:
            self.note_shape(name, first, second, third)

    def note_shape(self, name: str, first: i64, second: i64, third: i64) -> None:
        assert self.shapes is not None
        self.shapes[name] = tuple([axis for axis in [first, second, third] if axis >= 0])

    def put(self, place: i64, value: i64) -> None:
        at = self.start + place
        if self.width == FLOAT32:
            self.floats[at] = _SMALL_BITS[value + _SMALL] if -_SMALL <= value < _SMALL else _bits_of(float(value))
        elif self.width == INT8:
            self.bytes[at] = u8(value)
        elif value:
            # A sum, since the order in which a game writes a part means nothing.
            entry = u64(at << 32 | value & 0xFFFFFFFF)
            self.hash = (self.hash + scramble((entry + GOLDEN_GAMMA) & ALL_BITS)) & ALL_BITS

    def put_float(self, place: i64, value: float) -> None:
        """A number that need not be whole. The hash leaves it out."""
        if self.width == FLOAT32:
            self.floats[self.start + place] = _bits_of(value)

    def flag(self, first: i64, index: i64, step: i64 = 1) -> None:
        """Sets the flag at `first + step * index`, unless the index is negative, which stands for none."""
        if index < 0:
            return
        if self.width == FLOAT32:
            self.floats[self.start + first + step * index] = _ONE
        else:
            self.put(first + step * index, 1)

    def flags(self, first: i64, members: i64, step: i64 = 1) -> None:
        """As `flag`, for each member of a set of bits."""
        self.flags_by(_OWN_PLACES, first, members, step)

    def flags_by(self, indexes: vec[i64], first: i64, members: i64, step: i64 = 1) -> None:
        """As `flags`, with the index that a table gives for each member."""
        width, floats, small, at = self.width, self.floats, self.bytes, self.start + first
        while members:
            index = indexes[lowest_bit(members)]
            members &= members - 1
            if index < 0:
                continue
            if width == INT8:
                small[at + step * index] = 1
            elif width == FLOAT32:
                floats[at + step * index] = _ONE
            else:
                self.put(first + step * index, 1)

    def flag_pairs(self, indexes: vec[i64], firsts: i64, seconds: i64) -> None:
        """A pair of flags for each index, for two sets that share no member. One loop is mispredicted less than two."""
        if self.width != INT8:
            self.flags_by(indexes, 0, firsts, 2)
            self.flags_by(indexes, 1, seconds, 2)
            return
        small, at, members = self.bytes, self.start, firsts | seconds
        while members:
            member = lowest_bit(members)
            members &= members - 1
            small[at + 2 * indexes[member] + ((seconds >> member) & 1)] = 1

    def flag_rows(self, first: i64, indexes: vec[i64], length: i64) -> None:
        """A row of so many flags for each index."""
        for row in range(len(indexes)):
            if indexes[row] < length:
                self.flag(first + row * length, indexes[row])

    def row(self, first: i64, values: vec[i64], start: i64, count: i64) -> None:
        """So many of the values, from `start` on."""
        are_floats, floats, small_bits, at = self.width == FLOAT32, self.floats, _SMALL_BITS, self.start + first
        for index in range(count):
            value = values[start + index]
            if are_floats and -_SMALL <= value < _SMALL:
                floats[at + index] = small_bits[value + _SMALL]
            elif value:
                self.put(first + index, value)

    # Whole parts.

    def number(self, name: str, value: i64) -> None:
        self.part(name, 1)
        self.put(0, value)

    def numbers(self, name: str, values: vec[i64]) -> None:
        self.part(name, len(values))
        self.row(0, values, 0, len(values))

    def choice(self, name: str, index: i64, choices: i64) -> None:
        """So many flags, of which the one at `index` is set, if there is one."""
        self.part(name, choices)
        if index < choices:
            self.flag(0, index)

    def which_seat(self, name: str, seat: i64) -> None:
        self.choice(name, self.rank_of(seat), self.seats)

    def turn(self, core: Core) -> None:
        """The parts that every game's state has."""
        seats, to_move = self.seats, core.to_move
        self.choice("observer", self.seat, seats)
        waits_for = seats if to_move == CHANCE else seats + 1 if to_move == OVER else self.rank_of(to_move)
        self.choice("to_move", waits_for, seats + 2)
        self.which_seat("turn_owner", core.turn_owner())
        self.number("round", core.round)
