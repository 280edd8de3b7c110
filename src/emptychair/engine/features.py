"""What a game tells a fitted evaluator about a position."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit

MAX_FEATURES: Final = 512


@final
class Features:
    """A reusable row of numbers, written from left to right. Only those that are not zero are kept."""

    def __init__(self) -> None:
        self.places = vec[i64]([0] * MAX_FEATURES)
        self.values = vec[float]([0.0] * MAX_FEATURES)
        self.count: i64 = 0
        self.size: i64 = 0
        # What a lead is multiplied by: the same lead is safer, the nearer the end is.
        self.certainty = 1.0

    def clear(self) -> None:
        self.count = 0
        self.size = 0
        self.certainty = 1.0

    def put(self, place: i64, value: float) -> None:
        self.places[self.count] = place
        self.values[self.count] = value
        self.count += 1

    def add(self, value: float) -> None:
        if value != 0.0:
            self.put(self.size, value)
        self.size += 1

    def add_count(self, count: i64) -> None:
        self.add(float(count))

    def add_flag(self, holds: bool) -> None:
        self.add(1.0 if holds else 0.0)

    def add_choice(self, index: i64, choices: i64, value: float = 1.0) -> None:
        """So many features, of which the one at `index`, if there is one, has the value."""
        if 0 <= index < choices and value != 0.0:
            self.put(self.size + index, value)
        self.size += choices

    def add_members(self, members: i64, choices: i64, value: float = 1.0) -> None:
        """So many features, of which those in a set of bits have the value."""
        members &= (1 << choices) - 1
        while members:
            self.put(self.size + lowest_bit(members), value)
            members &= members - 1
        self.size += choices

    def skip(self, count: i64) -> None:
        """So many features that do not apply here."""
        self.size += count

    def as_row(self) -> vec[float]:
        row = vec[float]([0.0] * self.size)
        for index in range(self.count):
            row[self.places[index]] = self.values[index]
        return row


def between(table: vec[i64], first: i64, last: i64, count: float) -> float:
    """The points for a count that need not be whole, from the entries `first` to `last` of a table."""
    whole = i64(count)
    if first + whole >= last:
        return float(table[last])
    low = table[first + whole]
    return float(low) + (count - float(whole)) * float(table[first + whole + 1] - low)
