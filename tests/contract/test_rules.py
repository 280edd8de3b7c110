"""What every game promises, simply by being registered."""

import copy
import json
import math
import os
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import emptychair
from emptychair import CHANCE, OVER
from emptychair.engine.core import MAX_SOURCES
from emptychair.engine.fields import tidy
from emptychair.engine.game import core_of, ruleset_of
from tests.contract.fingerprint import fingerprint
from tests.contract.playthrough import GOLDEN, steps_of, transcript
from tests.contract.samples import SAMPLES, load_sample, opening
from tests.helpers import play_to_end, walk


def seen(state):
    """All that the public interface shows of a state."""
    return (
        *(state.to_move, state.round, state.turn_owner, state.at_turn_start, state.capped),
        *(state.actions(), state.weights(), state.scores(), state.winners(), state.position()),
    )


@pytest.mark.parametrize("player", ["random", "greedy", "search:20"])
def test_play_reaches_the_end(game, player):
    state = play_to_end(opening(game), seed=1, player=player)
    assert state.to_move == OVER
    assert state.actions() == []
    assert state.winners() == sorted(set(state.winners()) & set(range(game.seats)))
    assert not (state.capped and state.winners())


@pytest.mark.parametrize("seed", range(3))
def test_every_step_is_well_formed(game, seed):
    ruleset = ruleset_of(game)
    start = opening(game)
    pieces = ruleset.piece_counts(core_of(start))
    for state, _ in walk(start, seed):
        names = state.actions()
        assert 0 < len({tidy(name) for name in names}) == len(names)
        assert state.winners() == []
        assert 0 <= state.turn_owner < game.seats
        if state.to_move == CHANCE:
            assert len(state.weights()) == len(names)
            assert min(state.weights()) > 0
            assert 0 <= core_of(state).chance_source() < MAX_SOURCES
        if state.to_move in game.automa_seats:
            assert len(names) == 1
            assert state.explain()
        else:
            assert state.explain() == []
        assert ruleset.piece_counts(core_of(state)) == pieces
        rows = ruleset.score_sheet(core_of(state))
        assert [sum(row.points[seat] for row in rows) for seat in range(game.seats)] == state.scores()
        assert all(math.isfinite(core_of(state).evaluate(seat)) for seat in range(game.seats))
    assert ruleset.piece_counts(core_of(start)) == pieces


def test_an_illegal_action_changes_nothing(game):
    earlier = ["", "no such action"]
    for state, name in walk(opening(game), seed=2):
        before = seen(state)
        for illegal in {*earlier[:2], *earlier[-6:]} - set(state.actions()):
            with pytest.raises(emptychair.IllegalAction, match="must be"):
                state.play(illegal)
        assert seen(state) == before
        earlier.append(name)


def test_clones_are_whole_and_independent(game):
    expected = None
    for state, name in walk(opening(game), seed=3):
        before = seen(state)
        assert expected in (None, before)
        twin = state.clone()
        assert seen(twin) == before
        twin.play(f"  {name.swapcase().replace(' ', '  ')} ")
        assert seen(state) == before
        expected = seen(twin)


@pytest.mark.parametrize("seed", range(2))
def test_a_position_round_trips_at_every_step(game, seed):
    start, expected = opening(game), None
    for state, name in walk(start, seed):
        assert expected in (None, seen(state))
        twin = state.game.state_from(json.loads(json.dumps(state.position())))
        assert seen(twin) == seen(state)
        assert twin.explain() == state.explain()
        twin.play(name)
        expected = seen(twin)
    assert seen(start.game.state_from(start.position())) == seen(start) == expected


def test_states_copy_and_pickle(game):
    for step, (state, _) in enumerate(walk(opening(game), seed=4)):
        if step % 40 == 5:
            assert seen(pickle.loads(pickle.dumps(state))) == seen(copy.deepcopy(state)) == seen(state)
            assert seen(emptychair.load_position(state.position())) == seen(state)


def test_players_leave_the_state_as_it_was(game):
    players = [emptychair.player(name) for name in ("greedy", "search:10", "uct:2")]
    for step, (state, _) in enumerate(walk(opening(game), seed=5)):
        if step % 11 == 0 and step < 400:
            before = seen(state)
            assert {player.choose(state) for player in players} <= set(state.actions())
            assert seen(state) == before


def test_sampled_chance_agrees_with_the_weights(game):
    draws, checked = 3000, Counter()
    dealer = emptychair.player("random", seed=6)
    for state, _ in walk(opening(game), seed=6):
        if state.to_move != CHANCE:
            continue
        source = core_of(state).chance_source()
        checked[source] += 1
        if checked[source] in (1, 2, 10, 30):
            counts = Counter(dealer.choose(state) for _ in range(draws))
            assert set(counts) <= set(state.actions())
            for name, weight in zip(state.actions(), state.weights(), strict=True):
                share = weight / sum(state.weights())
                assert abs(counts[name] - draws * share) <= 5 * math.sqrt(draws * share * (1 - share))


def test_playouts_repeat_with_their_seed(game):
    state = opening(game)
    before = seen(state)
    totals = state.playouts(20, seed=1)
    assert totals == state.playouts(20, seed=1) != state.playouts(20, seed=2)
    assert totals.steps >= 20
    assert len(totals.wins) == game.seats
    assert seen(state) == before


@pytest.mark.parametrize("sample", SAMPLES)
def test_compiled_and_plain_games_match(sample):
    plain = subprocess.run(
        [sys.executable, "-m", "tests.contract.fingerprint", sample],
        env=os.environ | {"EMPTYCHAIR_PURE": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(plain.stdout) == {"compiled": False, "play": fingerprint(sample)}


@pytest.mark.parametrize("sample", GOLDEN)
def test_golden_playthrough(sample):
    """If play has changed, and not just the words, raise the ruleset's revision before writing the file anew."""
    golden = GOLDEN[sample].read_text(encoding="utf-8")
    assert transcript(sample, steps_of(golden)).splitlines() == golden.splitlines()


@pytest.mark.parametrize("sample", SAMPLES)
def test_options_read_back_as_they_are_written(sample):
    game = load_sample(sample)
    assert emptychair.load(game.name, **json.loads(json.dumps(game.options))).options == game.options
