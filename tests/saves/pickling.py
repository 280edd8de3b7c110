"""Keeps a release's pickles and batches: `python -m tests.saves.pickling FOLDER`. It uses only the public interface."""

import gzip
import json
import pickle
import sys
from pathlib import Path

import emptychair
from emptychair import adapters

STEPS, GAMES_IN_A_BATCH = 30, 6


def some_steps_in(game):
    state, player = game.new_state(), emptychair.player("random", 1)
    for _ in range(10 if game.name == "connect4" else 3 * STEPS):
        events = state.play(player.choose(state))
    return state, events


def step_on(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    env.step(int(mask.nonzero()[0][-1]))
    return env.game_state().position()


def kept(name):
    """Each thing, and beside them what they held, as plain data."""
    openspiel, pettingzoo = adapters.openspiel, adapters.pettingzoo
    options = {"solo": True} if name != "connect4" else {}
    state, events = some_steps_in(emptychair.load(name, **options))
    env, spiel = pettingzoo.env(name, **options), openspiel.load(name, **options).new_initial_state()
    env.reset(seed=1)
    for _ in range(3):
        step_on(env)
    for _ in range(3 if name == "connect4" else STEPS):
        spiel.apply_action(spiel.legal_actions()[-1])
    things = pickle.dumps({"state": state, "events": events, "env": env, "spiel": spiel})
    facts = {
        "position": state.position(),
        "events": [event.text for event in events],
        "spiel": [spiel.history(), spiel.legal_actions(), openspiel.game_state(spiel).position()],
        "env": [env.game_state().position(), step_on(env), step_on(env)],
    }
    return things, facts


def batch(name, path, games=GAMES_IN_A_BATCH, **more):
    """Both ways to play: a seat against the automa, and two seats against each other."""
    is_solo = path.stem.endswith("solo")
    game = emptychair.load(name, **({"solo": True} if is_solo else {}))
    emptychair.simulate(game, "random" if is_solo else "random,greedy", games, csv=path, workers=1, **more)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for name in emptychair.game_names():
        things, facts = kept(name)
        (folder / "pickles" / f"{name}.gz").write_bytes(gzip.compress(pickle.dumps((things, json.dumps(facts)))))
        for title in [name] + [f"{name}-solo"] * (name != "connect4"):
            batch(name, folder / "batches" / f"{title}.csv")
