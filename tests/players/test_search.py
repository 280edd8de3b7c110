import json
import subprocess
import sys
from collections import Counter

import pytest

import emptychair
from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.features import Features
from emptychair.engine.game import core_of, find_action, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.players.appraisal import appraise
from emptychair.players.foresight import Foresight
from emptychair.players.network import Network
from emptychair.players.roster import chooser_for
from emptychair.players.search import CountedSearch, grow_to
from emptychair.players.tuning import LADDER, tuning_for
from tests.helpers import play, walk

GAMES = ["connect4", "floods", "imhotep", "newdawn", "tokaido"]


def connect4(*columns):
    state = emptychair.load("connect4").new_state()
    play(state, *(f"drop {column}" for column in columns))
    return state


def near_the_end():
    """TAKE can get White the tomb that joins its run of five, for 17 points."""
    position = {"tiles": [["G1", "G2", "G4", "G5", "TAKE"], []], "gone": ["R2", "R3", "C1", "C2"]}
    return emptychair.load("imhotep").state_from(position | {"boats": {"R1": ["O", "G3", "L"], "C3": ["T1"] * 3}})


def grown(state, simulations):
    tree = tuning_for(core_of(state)).tree(core_of(state), 1)
    grow_to(tree, simulations)
    return tree


@pytest.mark.parametrize("name", ["search:50", *LADDER])
def test_every_level_takes_a_win_in_one(name):
    assert {emptychair.player(name, seed).choose(connect4(1, 2, 1, 2, 1, 2)) for seed in range(5)} == {"drop 1"}


@pytest.mark.parametrize("name", ["search:200", *LADDER[1:5]])
def test_a_loss_in_one_is_blocked(name):
    assert {emptychair.player(name, seed).choose(connect4(1, 2, 1, 2, 1)) for seed in range(5)} == {"drop 1"}


def test_a_forced_win_is_proved_and_search_then_stops():
    """Three in the open bottom row threaten at both ends."""
    state = connect4(3, 3, 4, 4)
    tree = grown(state, 10**6)
    assert tree.root.settled
    assert tree.nodes < 5000
    assert emptychair.player("search:5000").choose(state) in ("drop 2", "drop 5")
    assert appraise(core_of(state)).chances == (1.0, 0.0)


def by_brute_force(state, seat):
    """The seat's chance with best play on both sides, from the rules alone."""
    if state.to_move == emptychair.OVER:
        return (seat in state.winners()) / len(state.winners())
    values = []
    for action in state.actions():
        after = state.clone()
        after.play(action)
        values.append(by_brute_force(after, seat))
    if state.to_move == CHANCE:
        return sum(value * weight for value, weight in zip(values, state.weights(), strict=True)) / sum(state.weights())
    return max(values) if state.to_move == seat else min(values)


def test_endings_with_chance_are_solved_exactly():
    """The last two dice of close games of Tokaido Duo, in which wares and paintings are still drawn."""
    solved = []
    for seed in range(12):
        states = [state.clone() for state, _ in walk(emptychair.load("tokaido").new_state(), seed, "greedy")]
        state = [state for state in states if state.at_turn_start and state.to_move >= 0][-1]
        tree = grown(state, 50_000)
        if tree.root.settled:
            solved.append(by_brute_force(state, 0))
            assert tree.root.chances[0] == pytest.approx(solved[-1], abs=1e-3)
    assert len(solved) >= 4
    assert len(set(solved)) > 1


def test_the_tree_is_kept_within_a_turn_and_not_beyond_it():
    state, chooser = near_the_end(), CountedSearch(300)
    assert chooser.decide(core_of(state), Generator(1)) == find_action(state, "play TAKE")[1]
    kept = chooser.kept
    assert kept.nodes > 0
    play(state, "play TAKE")
    before = kept.root.visits
    assert chooser.decide(core_of(state), Generator(2)) == find_action(state, "take R1 2")[1]
    assert kept.root.visits > before or kept.root.settled
    assert chooser.kept is None


def test_a_kept_tree_is_dropped_if_another_action_was_played():
    state, master = near_the_end(), emptychair.player("search:300")
    assert master.choose(state) == "play TAKE"
    other = connect4(1, 2, 1, 2, 1, 2)
    assert master.choose(other) == "drop 1"
    assert master.choose(state) == "play TAKE"
    play(state, "place 5")
    assert master.choose(state) in state.actions()


@pytest.mark.parametrize("name", ["imhotep", "newdawn", "tokaido"])
def test_a_level_made_anew_after_any_pause_plays_the_same(name):
    """A person may be asked for a roll or an answer in the middle of a computer's turn, and reload meanwhile."""
    game = emptychair.load(name)
    core, dice = ruleset_of(game).new_core(), Generator(3)
    steady, anew = ([chooser_for("club", game, 0) for _ in range(2)] for _ in range(2))
    for step in range(250):
        seat = core.to_move
        if seat == emptychair.OVER:
            break
        if seat == CHANCE:
            action = core.sample(dice, steady[0].moves)
        else:
            action = steady[seat].decide(core, Generator(step))
            assert anew[seat].decide(core, Generator(step)) == action
        for other in {0, 1} - {seat}:
            anew[other] = chooser_for("club", game, 0)
        core.apply(action)


def test_weak_levels_misjudge_but_prefer_the_better_actions():
    state = connect4()
    chosen = Counter(emptychair.player("novice", seed).choose(state) for seed in range(300))
    assert len(chosen) >= 4
    assert chosen["drop 4"] > 2 * max(chosen["drop 1"], chosen["drop 7"])


def test_a_full_tree_stops_growing():
    script = (
        "import emptychair\n"
        "from emptychair.engine.game import core_of\n"
        "from emptychair.players import search, tree, tuning\n"
        "tree.MAX_NODES = 500\n"
        "core = core_of(emptychair.load('connect4').new_state())\n"
        "grown = tuning.tuning_for(core).tree(core, 0)\n"
        "search.grow_to(grown, 10**9)\n"
        "print(grown.nodes)"
    )
    done = subprocess.run([sys.executable, "-c", script], env={"EMPTYCHAIR_PURE": "1"}, capture_output=True, text=True)
    assert 500 <= int(done.stdout) <= 507


@pytest.mark.parametrize("name", GAMES)
def test_every_position_has_the_features_that_the_weights_expect(name):
    for options in ruleset_of(emptychair.load(name)).samples:
        opening = emptychair.load(name, **options).new_state()
        network, row = tuning_for(core_of(opening)).network, Features()
        for step, (state, _) in zip(range(400), walk(opening, 1), strict=False):
            row.clear()
            core_of(state).describe(step % 2, 1 - step % 2, row)
            assert row.size == network.inputs


@pytest.mark.parametrize("name", GAMES)
def test_an_appraisal_ranks_every_action_and_gives_lines_that_can_be_played(name):
    for step, (state, _) in zip(range(120), walk(emptychair.load(name).new_state(), 2), strict=False):
        if step % 15 == 3:
            core = core_of(state)
            found = appraise(core, effort=0.01)
            assert sum(found.chances) == pytest.approx(1)
            assert sorted(each.action for each in found.candidates) == sorted(legal_actions(core) * (core.to_move >= 0))
            for candidate in found.candidates:
                after = core.clone()
                for action in candidate.line:
                    assert action in legal_actions(after)
                    after.apply(action)


def test_a_network_adds_its_linear_part_and_its_active_units():
    hidden = [[1.0, 0.0, 0.0, -1.0], [0.0, 5.0, -1.0, 0.0], *[[0.0] * 4] * 13, [0.0, 0.0, 2.0, 0.5]]
    network = Network([0.5, 9.0, 1.0, 0.25], hidden, [3.0, 7.0, *[1.0] * 13, -1.0])
    row = Features()
    for value in (2.0, 0.0, 4.0):
        row.add(value)
    row.certainty = 0.5
    assert network.lead(row) == 0.5 * ((1 + 4 + 0.25) + 3 * (2 - 1) + 7 * 0 - (8 + 0.5))


def test_a_timed_search_shares_its_actions_with_other_processes_from_a_script_with_no_guard(tmp_path):
    (tmp_path / "script.py").write_text(
        "import json, time, emptychair\n"
        "from emptychair.players import side_searches\n"
        "side_searches.cores = lambda: 3\n"
        "answers, receive = [], side_searches.SideSearch.receive\n"
        "side_searches.SideSearch.receive = lambda hand: answers.append(receive(hand)) or answers[-1]\n"
        "state, player = emptychair.load('connect4').new_state(), emptychair.player('search:0.2s')\n"
        "player.choose(state)\n"
        "while not all(hand.ready for hand in side_searches._sides):\n"
        "    time.sleep(0.05)\n"
        "answers.clear()\n"
        "print(json.dumps([player.choose(state), [list(answer) for answer in answers]]))\n"
    )
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    chosen, (one, other) = json.loads(done.stdout)
    assert chosen.startswith("drop")
    assert len(one) == len(other) == 2
    assert not set(one) & set(other)


def test_foresight_plays_the_best_few_plans_on_against_the_same_luck_and_reranks_them():
    leaders_changed = 0
    for seed in range(3):
        states = walk(emptychair.load("newdawn", solo=True).new_state(), seed, "greedy")
        core = next(
            core_of(state) for state, _ in states if state.round > 4 and state.at_turn_start and not state.to_move
        )
        tree = tuning_for(core).tree(core, seed)
        grow_to(tree, 100)
        ahead, passes = Foresight(tree, tuning_for(core)), iter(range(3))
        assert ahead._play_on(ahead.plans[0].action, 7) == ahead._play_on(ahead.plans[0].action, 7)
        # Whatever the tree thought, a plan that always wins when it is played on is chosen.
        last = ahead.plans[-1].action
        ahead._play_on = lambda action, seed, last=last: float(action == last)
        ahead.race(lambda passes=passes: next(passes, None) is not None)
        assert tree.choose(0.0) == last
        leaders_changed += len(ahead.plans) > 1
    assert leaders_changed
