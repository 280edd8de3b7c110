"""What each game's workbench promises to whoever designs with it."""

import pytest

import emptychair
from emptychair.engine.game import core_of, named_actions
from emptychair.kit.reference import reference_cards
from emptychair.testing import check_game
from tests.helpers import walk
from tests.workshop.samples import GAMES, allowed, bench_of, design, random_design, sample_file, solo

pytestmark = pytest.mark.parametrize("name", GAMES)


def decisions(game, seed):
    """Each state in which the automa is to move, with the action that it then plays."""
    for state, step in walk(game.new_state(), seed):
        if state.to_move in game.automa_seats:
            yield state, named_actions(state)[step]


def accepted_designs(name, count):
    games = []
    for seed in range(20 * count):
        try:
            games.append(solo(name, random_design(name, seed)))
        except emptychair.InputError as error:
            assert "can never fire" in str(error)  # noqa: PT017
        if len(games) == count:
            return games
    raise AssertionError("Too few designs were accepted.")


def test_a_designed_game_keeps_the_contract(name):
    check_game(solo(name, sample_file(name)))


def test_the_printed_automa_only_picks_what_is_allowed(name):
    for seed in range(3):
        for state, action in decisions(solo(name), seed):
            assert action in allowed(core_of(state))


def test_a_design_that_leaves_all_to_the_printed_automa_picks_as_it_does(name):
    designed = solo(name, design({"do": "as printed"}))
    for seed in range(2):
        for state, _ in decisions(solo(name), seed):
            assert designed.state_from(state.position()).actions() == state.actions()


def test_what_the_checks_of_a_design_rely_on_is_true(name):
    bench = bench_of(name)
    for seed, game in enumerate(accepted_designs(name, 4)):
        for state, _ in decisions(game, seed):
            core = core_of(state)
            kinds = {action: bench.kinds[core.kind_of(action)] for action in allowed(core)}
            names = {kind.name for kind in kinds.values()}
            assert all(kind.for_automa for kind in kinds.values())
            assert len(kinds) == 1 or all(set(kind.beside) <= names for kind in kinds.values())
            assert len(kinds) == 1 or not any(kind.is_forced for kind in kinds.values())
            assert len(kinds) == 1 or any(kind.needs_rule for kind in kinds.values())
            for measure in bench.measures:
                fitting = [action for action, kind in kinds.items() if kind in bench.named(measure.kinds)]
                for action in fitting[:3] if measure.kinds else [-1]:
                    assert measure.low <= core.measure(measure.number, action) <= measure.high, measure.name


def test_any_design_that_is_accepted_plays_on_and_explains_itself(name):
    for seed, game in enumerate(accepted_designs(name, 4)):
        assert reference_cards(game)[0].title == "Trial"
        for state, action in decisions(game, seed):
            assert [reason.verdict for reason in state.explain()][-1] == "chosen"
            again = game.state_from(state.position())
            assert list(named_actions(again).values()) == [action]
            assert state.fast().legal_actions()


def test_a_banned_kind_is_played_only_where_nothing_else_is_left(name):
    bench, plain = bench_of(name), solo(name)
    for seed, kind in enumerate(bench.kinds):
        game = solo(name, {"ban": {"all": [kind.name]}})
        for state, step in walk(game.new_state(), seed):
            core = core_of(state)
            if state.to_move >= 0 and core.kind_of(named_actions(state)[step]) == seed:
                free = plain.state_from(state.position() | {"data": {}})
                others = allowed(core_of(free)) if state.to_move else named_actions(free).values()
                assert {core.kind_of(action) for action in others} == {seed}
