"""Every value of every game's components: its key is checked, its number has limits, and any within them plays."""

import copy
import functools
import random
import re

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.catalogue import game_names, ruleset_class
from emptychair.engine.components import built_in
from emptychair.engine.game import with_an_end
from tests.helpers import play_to_end

GAMES = {name: data for name in game_names() if (data := built_in(ruleset_class(name).folder))}


def paths(value, above=()):
    """The path of each value. Of a list's items, the first and the last stand for all."""
    inner = list(value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else [])
    for key, item in inner if isinstance(value, dict) else inner[:1] + inner[1:][-1:]:
        yield (*above, key), item
        yield from paths(item, (*above, key))


def with_value(data, path, value):
    if not path:
        return value
    changed = copy.copy(data)
    changed[path[0]] = with_value(data[path[0]], path[1:], value)
    return changed


def refusal(game, data):
    try:
        emptychair.load(game, solo=True, data=data)
    except InputError as error:
        return str(error)
    return ""


@functools.cache
def limits(game):
    """For each number, the limits that are stated when it is far too large."""
    found = {}
    for path, value in paths(GAMES[game]):
        if type(value) is int:
            said = refusal(game, {path[0]: with_value(GAMES[game], path, 2**63)[path[0]]})
            stated = re.search(r"must be (?:a (?:whole )?number from )?(-?\d+) (?:to|or) (\d+)", said)
            assert stated, (path, said)
            found[path] = int(stated[1]), int(stated[2])
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_number_has_limits_that_its_error_states(game):
    assert all(-1000 < low < high < 1000 for low, high in limits(game).values())


@pytest.mark.parametrize("game", GAMES)
def test_no_table_ignores_a_misspelt_key(game):
    for path, table in [((), GAMES[game]), *paths(GAMES[game])]:
        if isinstance(table, dict):
            said = refusal(game, with_value(GAMES[game], path, table | {"mispelt": 1}))
            assert 'unknown key "mispelt"' in said, path


def extreme(game, seed, tries):
    """Components with many numbers at a limit and many lists emptied, as far as the reader accepts them."""
    luck, data = random.Random(seed), GAMES[game]
    changes = [(path, (low, high, luck.choice([low, high]))[seed % 3]) for path, (low, high) in limits(game).items()]
    changes += [(path, []) for path, value in paths(data) if isinstance(value, list) and luck.random() < 0.3]
    changes = [change for change in changes if change[0][0] != "drawing"]
    # Lists are emptied last, since their items have paths of their own.
    for path, value in sorted(luck.sample(changes, min(tries, len(changes))), key=lambda change: -len(change[0])):
        if not refusal(game, changed := with_value(data, path, value)):
            data = changed
    return data


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_numbers_at_their_limits_give_games_that_end(game, seed):
    data = extreme(game, seed, tries=60)
    assert data != GAMES[game]
    state = with_an_end(emptychair.load(game, solo=True, data=data)).new_state()
    tally = state.playouts(2, seed)
    assert sum(tally.wins) + tally.capped >= 2
    assert "<svg" in state.svg()


@pytest.mark.parametrize(
    ("game", "data", "message"),
    [
        ("newdawn", {"goals": {"Civilized": 9}}, "goals.Civilized is 9; it must be a whole number from 1 to 8"),
        ("newdawn", {"goals": {"Technophile": 25}}, "from 1 to 24"),
        ("newdawn", {"goals": {"Scholarly": 5}}, "from 1 to 4"),
        ("newdawn", {"cards": {"Pottery": {"reach": 0}}}, "from 1 to 12"),
        ("newdawn", {"tiles": {"5A": "W W W W W W W G G G"}}, "so that a game can be won"),
        ("newdawn", {"wonders": {"Stonehenge": {"figure": 2}}}, 'unknown key "figure"'),
        ("tokaido", {"dice": {"pilgrim": [2] * 6}}, "sure to end"),
        ("tokaido", {"automa": {"advancing_stations": []}}, "sure to end"),
    ],
)
def test_data_that_would_never_end_or_never_count_is_refused(game, data, message):
    assert message in refusal(game, data)


def test_floods_ends_even_if_the_sea_would_never_rise():
    data = {"sea": {"melt": 0, "thresholds": [999] * 4}, "pieces": {"start_workers": 1, "workers": 1}}
    assert play_to_end(emptychair.load("floods", data=data).new_state(), 1).round == 99
