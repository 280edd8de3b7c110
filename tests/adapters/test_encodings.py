"""Every game's ids and observations, which both adapters share."""

import copy
import random
from pathlib import Path

import numpy as np
import pytest

import emptychair
from emptychair import CHANCE, OVER
from emptychair.adapters._arena import Arena
from emptychair.engine.core import legal_actions
from emptychair.engine.game import core_of
from tests.adapters.games import WHOLE
from tests.contract.samples import load_sample
from tests.helpers import play, skip_chance, walk


@pytest.fixture(scope="module", params=WHOLE)
def arena(request):
    return Arena(load_sample(request.param))


def observe(arena, state, seat=0):
    return arena.encoding.observe(core_of(state), seat)


def parts(state, seat):
    arena = Arena(state.game)
    return {name: part.tolist() for name, part in arena.encoding.split(observe(arena, state, seat)).items()}


def test_every_action_of_many_games_has_an_id_well_within_the_limit(arena):
    chooser = random.Random(1)
    for _ in range(20):
        core, steps = arena.encoding.opening.clone(), 0
        while core.to_move != OVER:
            if core.to_move not in arena.automas:
                assert len(arena.encoding.numbered(core)) == len(legal_actions(core))
            core.apply(chooser.choice(legal_actions(core)))
            steps += 1
        assert steps <= arena.encoding.most_steps / (1 if arena.game.name == "connect4" else 2)


def test_every_id_has_a_name_of_its_own(arena):
    for actions in (arena.encoding.decisions, arena.encoding.outcomes):
        assert len({arena.encoding.label(action) for action in actions}) == len(actions)


def test_an_observation_follows_from_the_position_and_changes_with_every_step(arena):
    last, shape = None, observe(arena, arena.game.new_state()).shape
    for step, (state, _) in enumerate(walk(arena.game.new_state(), seed=2)):
        found = observe(arena, state)
        assert found.shape == shape
        assert not np.array_equal(found, last)
        if step % 5 == 0:
            again = arena.encoding.split(observe(arena, arena.game.state_from(state.position())))
            assert [name for name, part in arena.encoding.split(found).items() if (part != again[name]).any()] == []
        last = found


def neighbours(value):
    """Copies of a position's value, each with one number, flag or item changed."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield from (value + 1, value - 1)
    elif isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            without = copy.copy(value)
            del without[key]
            yield without
            for changed in neighbours(value[key]):
                other = copy.copy(value)
                other[key] = changed
                yield other


def test_an_observation_tells_a_position_from_its_neighbours(arena):
    chooser, told_apart = random.Random(3), 0
    states = [state.clone() for state, _ in walk(arena.game.new_state(), seed=3) if state.to_move != CHANCE]
    for state in chooser.sample(states, 4):
        position = state.position()
        changes = [{key: changed} for key in position.keys() - {"options"} for changed in neighbours(position[key])]
        changes.sort(key=str)
        for change in chooser.sample(changes, min(len(changes), 60)):
            try:
                other = arena.game.state_from(position | change)
            except emptychair.InputError:
                continue
            if other.position() != position:
                assert not np.array_equal(observe(arena, other), observe(arena, state)), change
                told_apart += 1
    assert told_apart


def test_connect_four_shows_the_observers_discs_first_with_the_top_row_first():
    state = emptychair.load("connect4").new_state()
    play(state, "drop 1", "drop 1", "drop 7")
    assert np.argwhere(parts(state, 0)["discs"]).tolist() == [[4, 0, 1], [5, 0, 0], [5, 6, 0]]
    assert np.argwhere(parts(state, 1)["discs"]).tolist() == [[4, 0, 0], [5, 0, 1], [5, 6, 1]]


def test_imhotep_is_seen_from_the_observers_seat():
    position = {"turn": 1, "meeples": [[1], [5, 6]], "tiles": [["O", "O"], []]}
    state = skip_chance(emptychair.load("imhotep").state_from(position))
    seen = parts(state, 1)
    assert seen["meeples"] == [[[0, 0, 0], [0, 1, 1], [0, 0, 0]], [[1, 0, 0], [0, 0, 0], [0, 0, 0]]]
    assert [tiles[0] for tiles in seen["tiles"]] == [0, 2]
    assert (seen["observer"], seen["to_move"]) == ([0, 1], [1, 0, 0, 0])
    assert np.sum(seen["cargo"], axis=2).tolist() == [[1, 1, 1]] * 6


def test_floods_starts_each_seat_with_six_workers_and_eighteen_in_supply():
    seen = parts(emptychair.load("floods", seats=3).new_state(), 2)
    assert [sum(cells) for cells in seen["workers"]] == [6, 6, 6]
    assert seen["supply"] == [[6, 8, 18]] * 3
    assert seen["to_move"] == [0, 1, 0, 0, 0]


def test_tokaido_shows_each_character_in_one_place():
    seen = parts(skip_chance(emptychair.load("tokaido").new_state()), 0)
    assert np.sum(seen["places"], axis=2).tolist() == [[1, 1, 1]] * 2
    assert np.sum(seen["dice"], axis=1).tolist() == [1, 1, 1]
    assert np.count_nonzero(seen["boutiques"], axis=1).tolist() == [1] * 8


def test_new_dawn_starts_with_a_capital_each_and_three_victory_cards():
    seen = parts(skip_chance(emptychair.load("newdawn", seats=3).new_state()), 0)
    assert [sum(spaces) for spaces in seen["owners"]] == [1, 1, 1]
    assert (sum(seen["victory_cards"]), sum(seen["wonders_face_up"])) == (3, 4)


@pytest.mark.parametrize("name", emptychair.game_names())
def test_the_sizes_stay_as_the_manual_gives_them(name):
    """A trained network depends on them."""
    encoding = Arena(emptychair.load(name)).encoding
    row = f"| `{name}` | {len(encoding.decisions):,} | {encoding.observe(encoding.opening, 0).size:,} |"
    assert row in (Path(__file__).parents[2] / "docs" / "adapters.md").read_text(encoding="utf-8")
