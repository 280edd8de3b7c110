"""A fitted evaluator: a linear model, with one hidden layer of rectified units beside it if it has any."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.features import Features

# Hidden units are added up this many at a time, so that their sums stay in registers.
BLOCK: Final = 8


@final
class Network:
    def __init__(self, linear: list[float], hidden: list[list[float]], output: list[float]) -> None:
        """`linear` and each unit of `hidden` have a weight for each feature, and then a bias."""
        self.inputs: i64 = len(linear) - 1
        self.linear = vec[float](linear)
        self.output = vec[float](output)
        blocks = [hidden[start : start + BLOCK] for start in range(0, len(hidden), BLOCK)]
        self.hidden = vec[float]([unit[place] for block in blocks for place in range(len(linear)) for unit in block])

    def lead(self, row: Features) -> float:
        """The log of the odds that the first seat of the row finishes ahead of the second."""
        places, values, linear = row.places, row.values, self.linear
        total = linear[self.inputs]
        for index in range(row.count):
            total += values[index] * linear[places[index]]
        for first in range(0, i64(len(self.output)), BLOCK):
            total += self.block(row, first)
        return total * row.certainty

    def block(self, row: Features, first: i64) -> float:
        """What the hidden units from `first` on add to the lead."""
        places, values, weights = row.places, row.values, self.hidden
        start = first * (self.inputs + 1)
        a = b = c = d = e = f = g = h = 0.0
        for index in range(row.count):
            at, value = start + BLOCK * places[index], values[index]
            a += value * weights[at]
            b += value * weights[at + 1]
            c += value * weights[at + 2]
            d += value * weights[at + 3]
            e += value * weights[at + 4]
            f += value * weights[at + 5]
            g += value * weights[at + 6]
            h += value * weights[at + 7]
        biases = start + BLOCK * self.inputs
        total = self.pair(a, b, first, biases) + self.pair(c, d, first + 2, biases + 2)
        return total + self.pair(e, f, first + 4, biases + 4) + self.pair(g, h, first + 6, biases + 6)

    def pair(self, one: float, other: float, unit: i64, bias: i64) -> float:
        one += self.hidden[bias]
        other += self.hidden[bias + 1]
        return (one if one > 0.0 else 0.0) * self.output[unit] + (other if other > 0.0 else 0.0) * self.output[unit + 1]
