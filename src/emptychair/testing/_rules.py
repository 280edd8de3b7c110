"""What a game's rules promise."""

import copy
import json
import math
import pickle
from collections import Counter

from emptychair.engine.catalogue import load, load_position
from emptychair.engine.core import CHANCE, MAX_SOURCES, Moves, legal_actions
from emptychair.engine.features import Features
from emptychair.engine.game import State, core_of, named_actions, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.inputs.errors import IllegalAction
from emptychair.inputs.repairs import tidy
from emptychair.players.roster import player
from emptychair.testing._trial import Step, Trial, expect, expect_seen, seen, walk

_DRAWS = 3000


def _check_the_end(state: State) -> None:
    winners = state.winners()
    expect(state.actions() == [], "A game that is over has no actions.")
    expect(winners == sorted(set(winners) & set(range(state.game.seats))), f"The winners {winners} must be seats.")
    expect(not (state.capped and winners), "A game that max_rounds stops has no winner.")


def _check_the_question(step: Step) -> None:
    game, shown = step.state.game, step.before
    names, weights = shown["actions"], shown["weights"]
    expect(0 < len({tidy(name) for name in names}) == len(names), f"A step needs distinct actions, and has {names}.")
    expect(shown["winners"] == [], "Nobody has won before the game is over.")
    expect(0 <= shown["turn_owner"] < game.seats, "A turn belongs to one of the seats.")
    if shown["to_move"] == CHANCE:
        # In light mode a person may say something in place of a roll, and that is never drawn.
        least = max(weights) if ruleset_of(game).is_light else min(weights)
        expect(len(weights) == len(names) and least > 0, f"Each outcome needs a positive weight: {weights}.")
        expect(0 <= core_of(step.state).chance_source() < MAX_SOURCES, "The source of chance is out of range.")
    if shown["to_move"] in game.automa_seats:
        expect(len(names) == 1, f"An automa's decision has one action, not {names}.")
        expect(step.reasons, f"An automa gives a reason for each decision, and gave none for {names[0]!r}.")
    else:
        expect(not step.reasons, "Only an automa's decision has reasons.")


def _check_the_totals(state: State, pieces: dict[str, int]) -> None:
    ruleset, core, seats = ruleset_of(state.game), core_of(state), range(state.game.seats)
    counts = ruleset.piece_counts(core)
    expect(counts == pieces, f"No piece comes or goes: there were {pieces}, and there are {counts}.")
    rows = ruleset.score_sheet(core)
    sums = [sum(row.points[seat] for row in rows) for seat in seats]
    expect(sums == state.scores(), f"The score sheet adds up to {sums}, and the scores are {state.scores()}.")
    expect(all(math.isfinite(core.evaluate(seat)) for seat in seats), "The evaluator gives a finite number.")


def every_step_is_well_formed(trial: Trial) -> None:
    pieces = ruleset_of(trial.game).piece_counts(core_of(trial.game.new_state()))
    for step in trial.steps():
        with step.examined():
            _check_the_question(step)
            _check_the_totals(step.state, pieces)
    for playthrough in trial.playthroughs:
        _check_the_end(playthrough.end)
        _check_the_totals(playthrough.end, pieces)


def the_same_steps_make_the_same_game(trial: Trial) -> None:
    state = trial.game.new_state()
    for step in trial.steps(2):
        with step.examined():
            expect(step.name in state.actions(), f"Luck belongs in chance steps: {step.name!r} cannot be replayed.")
            state.play(step.name)
    expect_seen(state, seen(trial.playthroughs[2].end), "Luck belongs in chance steps, yet a replay ends otherwise")


def _is_refused(state: State, name: str) -> bool:
    try:
        state.play(name)
    except IllegalAction as error:
        return "must be" in str(error)
    return False


def an_illegal_action_changes_nothing(trial: Trial) -> None:
    for step in trial.steps(2):
        recent = step.history[max(step.index - 6, 0) : step.index]
        with step.examined():
            for name in {"", "no such action", *recent} - set(step.before["actions"]):
                expect(_is_refused(step.state, name), f"{name!r} is not legal, and must be refused.")
            expect_seen(step.state, step.before, "A refused action changes nothing")


def clones_are_whole_and_independent(trial: Trial) -> None:
    for step in trial.steps(0):
        with step.examined():
            twin = step.state.clone()
            twin.play(f"  {step.name.swapcase().replace(' ', '  ')} ")
            expect_seen(step.state, step.before, "A clone is whole, and shares nothing that play changes")
            expect_seen(twin, step.after, f"A clone plays {step.name!r} as its original does")


def _features(state: State) -> list[float]:
    row = Features()
    core_of(state).describe(0, 1, row)
    return list(row.as_row())


def a_position_round_trips_at_every_step(trial: Trial) -> None:
    promise = "A position holds the whole state"
    for step in trial.steps(0, 1):
        with step.examined():
            twin = trial.game.state_from(json.loads(json.dumps(step.before["position"])))
            expect_seen(twin, step.before, promise)
            expect(twin.explain() == step.reasons, f"{promise}, yet the automa's reasons differ.")
            expect(_features(twin) == _features(step.state), f"{promise}, yet the evaluator sees another.")
            twin.play(step.name)
            expect_seen(twin, step.after, f"{promise}, yet after {step.name!r}")
    for playthrough in trial.playthroughs:
        expect_seen(trial.game.state_from(playthrough.end.position()), seen(playthrough.end), promise)


def states_copy_and_pickle(trial: Trial) -> None:
    steps = trial.steps(1)
    for step in steps[min(5, len(steps) // 2) :: max(40, len(steps) // 8)]:
        with step.examined():
            expect_seen(pickle.loads(pickle.dumps(step.state)), step.before, "A state can be pickled")
            expect_seen(copy.deepcopy(step.state), step.before, "A state can be copied")
            expect_seen(load_position(step.before["position"]), step.before, "A position names its own game")


def options_read_back_as_they_are_written(trial: Trial) -> None:
    game = trial.game
    again = load(game.name, data=game.data, **json.loads(json.dumps(game.options))).options
    expect(again == game.options, f"The options {game.options} read back as {again}.")


def _check_the_draws(state: State, generator: Generator) -> None:
    core, moves = core_of(state), Moves()
    counts = Counter(core.sample(generator, moves) for _ in range(_DRAWS))
    expect(set(counts) <= set(legal_actions(core)), "Only a possible outcome is drawn.")
    weights = state.weights()
    for (name, outcome), weight in zip(named_actions(state).items(), weights, strict=True):
        share = weight / sum(weights)
        allowed = 5 * math.sqrt(_DRAWS * share * (1 - share)) + (share < 0.01)
        expect(
            abs(counts[outcome] - _DRAWS * share) <= allowed,
            f"{name!r} has a chance of {share:.3f}, and came {counts[outcome]} times in {_DRAWS}.",
        )


def sampled_chance_agrees_with_the_weights(trial: Trial) -> None:
    met: Counter[int] = Counter()
    generator = Generator(6)
    for step in trial.steps(0):
        if step.before["to_move"] == CHANCE:
            source = core_of(step.state).chance_source()
            met[source] += 1
            if met[source] in (1, 2, 10, 30):
                with step.examined():
                    _check_the_draws(step.state, generator)


def playouts_repeat_with_their_seed(trial: Trial) -> None:
    state = trial.game.new_state()
    before, totals = seen(state), state.playouts(10, seed=1)
    expect(totals == state.playouts(10, seed=1), "Random games repeat with their seed.")
    expect(totals.steps >= 10 and len(totals.wins) == trial.game.seats, f"The totals of 10 games are {totals}.")
    expect_seen(state, before, "Random games leave their starting state as it was")


def players_leave_the_state_as_it_was(trial: Trial) -> None:
    players = [player(name) for name in trial.thinkers("greedy", "search:10", "uct:2")]
    choices = [step for step in trial.steps(1) if step.before["to_move"] >= 0 and len(step.before["actions"]) > 1]
    for step in choices[:: len(choices) // 12 + 1]:
        with step.examined():
            chosen = {each.choose(step.state) for each in players}
            expect(chosen <= set(step.before["actions"]), f"Players choose legal actions, not {chosen}.")
            expect_seen(step.state, step.before, "Thinking leaves the state as it was")


def thinking_players_reach_the_end(trial: Trial) -> None:
    for name in trial.thinkers("greedy", "search:20"):
        state = trial.game.new_state()
        for _ in walk(state, 1, name):
            pass
        _check_the_end(state)


CHECKS = (
    every_step_is_well_formed,
    the_same_steps_make_the_same_game,
    an_illegal_action_changes_nothing,
    clones_are_whole_and_independent,
    a_position_round_trips_at_every_step,
    states_copy_and_pickle,
    options_read_back_as_they_are_written,
    sampled_chance_agrees_with_the_weights,
    playouts_repeat_with_their_seed,
    players_leave_the_state_as_it_was,
    thinking_players_reach_the_end,
)
