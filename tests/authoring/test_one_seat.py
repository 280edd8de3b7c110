"""A game for one seat, played for its score or for a goal, with a deck that reshuffles."""

import numpy as np
import pytest

import emptychair
from emptychair import InputError, compare, load, simulate
from emptychair.adapters import gymnasium
from emptychair.authoring import Deck, Option
from emptychair.testing import check_game
from tests.authoring.cells.market import Market, Target
from tests.authoring.orchard.rules import Orchard
from tests.helpers import play

SEARCHERS = ["greedy", "search:100", "uct:200", "club"]


def last_round(kind, shown, pile, points=20):
    position = {"round": 5, "to_move": 0, "refused": 1, "points": points, "shown": shown}
    return load(kind).state_from(position | {"deck": {"pile": pile, "discards": {}}})


@pytest.mark.parametrize("kind", [Market, Target])
def test_it_keeps_the_contract(kind):
    check_game(load(kind))


def test_a_deck_runs_out_before_its_discards_come_back():
    state = load(Market).new_state()
    assert dict(zip(state.actions(), state.weights(), strict=True)) == {"draw 1": 2} | {f"draw {n}": 1 for n in "2358"}
    play(state, "draw 8", "refuse", "draw 1", "keep", "draw 1", "refuse", "draw 2", "refuse", "draw 3", "keep")
    assert state.actions() == ["draw 5"]
    play(state, "draw 5", "refuse")
    assert state.weights() == [2, 1, 1, 1, 1]
    state.play("draw 8")
    assert state.position()["deck"] == {"pile": {"1": 2, "2": 1, "3": 1, "5": 1}, "discards": {}}


def test_a_deck_is_reshuffled_on_demand_and_says_when_it_is_empty():
    deck = Deck.of({"red ace": 2, "joker": 0})
    deck.discard(deck.draw("flip red ace"), "two")
    deck.reshuffle()
    assert (deck.outcomes("flip"), len(deck)) == ({"flip red ace": 2, "flip two": 1}, 3)
    with pytest.raises(ValueError, match="are empty"):
        Deck().outcomes()
    with pytest.raises(InputError, match="holds -1 of 8"):
        load(Market).state_from({"deck": {"pile": {"8": -1}, "discards": {}}})


@pytest.mark.parametrize("player", SEARCHERS)
def test_with_no_goal_a_player_takes_the_better_mean_and_not_the_quicker_end(player):
    choose = emptychair.player(player).choose
    assert choose(last_round(Market, "2", {"5": 1, "8": 1})) == "refuse"
    assert choose(last_round(Market, "5", {"1": 5, "8": 1})) == "keep"


@pytest.mark.parametrize("player", SEARCHERS)
def test_with_a_goal_a_player_takes_the_risk_that_alone_can_reach_it(player):
    """Keeping 5 makes 25, and the goal is 26."""
    assert emptychair.player(player).choose(last_round(Target, "5", {"1": 1, "8": 1})) == "refuse"


def test_a_hint_gives_the_exact_chance_of_the_goal():
    actions = emptychair.hint(last_round(Target, "5", {"1": 3, "8": 1}), effort=0.1)["actions"]
    assert [(each["name"], each["win"], each["exact"]) for each in actions] == [
        ("refuse", 0.25, True),
        ("keep", 0, True),
    ]


def test_a_batch_speaks_of_wins_only_where_there_is_a_goal(tmp_path):
    for kind, has_goal in ((Market, False), (Target, True)):
        report = tmp_path / f"{kind.__name__}.html"
        compared = compare(load(kind), "greedy", 20, against={"refusals": 0}, workers=1, report=report)
        said = f"{simulate(load(kind), 'greedy', 20, workers=1)} {compared}"
        assert ("wins" in said.lower(), "Win rates" in report.read_text("utf-8")) == (has_goal, has_goal)
        assert ("The mean score of greedy changes by −" in said, "no winner" in said) == (True, False)


def test_an_agent_is_paid_its_points():
    env = gymnasium.env(Market, reward="margin")
    env.reset(seed=1)
    rewards = [env.step(int(np.flatnonzero(env.action_masks())[0]))[1] for _ in range(5)]
    assert sum(rewards) == env.unwrapped.game_state().scores()[0] >= 12


def test_one_seat_may_be_among_the_choices_but_leaves_none_for_an_automa():
    class Lonely(Orchard):
        __module__ = Orchard.__module__
        OPTIONS = (Option("seats", 2, (1, 2)), Option("rain", False))

    assert load(Lonely, seats=1).seats == 1
    with pytest.raises(InputError, match="one seat leaves none for the wasp"):
        load(Lonely, seats=1, solo=True)
