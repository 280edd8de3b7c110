"""What a seat's mat says."""

from tests.games.floods.tables import table


def test_the_supply_is_called_the_supply_and_the_dead_are_told_apart():
    """Each colour has 24 Workers, of which 3 are on the map and 2 are dead."""
    picture = table({"b3": {"workers": [3]}}, dead=[{"workers": 2}]).svg()
    assert ">In supply: 19 Workers, 8 Warriors, 6 Boats<" in picture
    assert picture.count(">Dead: ") == picture.count(">Dead: 2 Workers<") == 1
