"""Golden playthroughs: two whole games of each kind, and a scene for every event and reason that those miss.

Play is kept apart from wording. `GAME.jsonl` has each playthrough's start and steps, and what the rules made of them;
`GAME.txt` has all that was said. `python -m tests.contract.playthrough GAME` writes the words anew, and with `--play`
the play too, which needs a new rules revision. To add a scene, add a line with its `start` and `steps`.
"""

import itertools
import json
import sys
from pathlib import Path

import emptychair
from emptychair import CHANCE
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import legal_actions
from emptychair.engine.game import core_of, find_action, ruleset_of
from tests.helpers import walk

FOLDER = Path(__file__).parent / "golden"
GAMES = [name for name in emptychair.game_names() if (FOLDER / f"{name}.jsonl").exists()]


def playthroughs(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def play_of(start, steps):
    """All that the rules decide, in no words."""
    state, choices = emptychair.load_position(start), []
    for step in steps:
        choices.append(len(state.actions()))
        state.play(step)
    end = {key: value for key, value in state.position().items() if value != start.get(key)}
    given = {"revision": ruleset_of(state.game).revision, "start": start, "steps": steps}
    result = {"choices": choices, "scores": state.scores(), "winners": state.winners(), "end": end}
    return json.loads(json.dumps(given | result))


def words_of(start, steps):
    state, heading = emptychair.load_position(start), None
    yield from ("", "=" * 20, json.dumps(start["options"]))
    for step in steps:
        if state.to_move != CHANCE and heading != (state.round, state.turn_owner):
            heading = state.round, state.turn_owner
            yield from ("", f"Round {state.round}, seat {state.turn_owner}")
        yield from (f"    why? {reason.text} [{reason.rule}]" for reason in state.explain())
        yield f"> {step}"
        yield from (f"    {event.text} [{event.rule}]" for event in state.play(step))


def transcript(name):
    return [line for each in playthroughs(name) for line in words_of(each["start"], each["steps"])]


def kinds_at(state, step):
    """The kinds of reason and event of one step, and those that the state's narrator has words for."""
    core, action = core_of(state).clone(), find_action(state, step)[1]
    core.reasons = reasons = []
    legal_actions(core)
    core.reasons, core.events = None, []
    core.apply(action)
    return {note.kind for note in reasons + core.events}, set(ruleset_of(state.game).narrator(core)._tellers)


def steps_today(start, steps):
    """As many of the steps as can still be played, and then random ones."""
    state, kept = emptychair.load_position(start), []
    for step in itertools.takewhile(lambda step: step in state.actions(), steps):
        state.play(step)
        kept.append(step)
    return kept + [step for _, step in itertools.islice(walk(state, seed=1), len(steps) - len(kept))]


def write_anew(name, with_play):
    if with_play:
        plays = [play_of(each["start"], steps_today(each["start"], each["steps"])) for each in playthroughs(name)]
        lines = "".join(json.dumps(play, separators=(",", ":")) + "\n" for play in plays)
        (FOLDER / f"{name}.jsonl").write_text(lines, encoding="utf-8", newline="\n")
    text = "\n".join([ruleset_class(name).title, *transcript(name), ""])
    (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for game in set(sys.argv[1:]) - {"--play"}:
        write_anew(game, "--play" in sys.argv)
