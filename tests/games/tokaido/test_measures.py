"""What a design can measure. The level-2 Merchant's track begins 1, 1, 2, 3, 4, 6, 9, 12 and has 14 spaces."""

import pytest

from tests.games.tokaido.tables import CHARACTERS, holding, solo
from tests.workshop.samples import measured


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("pips", [3, 1, 1]),
        ("dice above", [2, 1, 0]),
        ("rank", [1, 9, 1]),
        ("rise", [1, 3, 0]),
        ("spaces left", [14, 8, 14]),
        # Her Pilgrim reaches a Temple, your Pilgrim blocks her Merchant, and her Artist reaches a marked area.
        ("advances", [1, 0, 0]),
        ("blocked", [0, 1, 0]),
        ("seashore", [0, 0, 0]),
        ("gain", [1, 0, 0]),
    ],
)
def test_the_measures_of_each_die(name, values):
    dice = {"pilgrim": 3, "merchant": 1, "artist": 1}
    state = solo({"pilgrim": 23}, {"tokens": {"merchant": 6}}, dice, column=["artist", "merchant", "pilgrim"])
    assert [measured(state, name, f"take {die}") for die in CHARACTERS] == values


def test_the_measures_of_the_table():
    state = solo(her={"pilgrim": 22}, dice={"pilgrim": 2, "artist": 1}, waves=holding("crafty"))
    assert [measured(state, name) for name in ("dice left", "her tiles", "your tiles", "score")] == [2, 0, 1, 3]
    assert measured(state, "seashore", "take pilgrim") == 1
