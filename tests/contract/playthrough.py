"""Golden playthroughs: whole games as text. `python -m tests.contract.playthrough GAME` writes a game's anew."""

import itertools
import json
import sys
from pathlib import Path

from emptychair import CHANCE
from emptychair.engine.game import ruleset_of
from tests.contract.samples import SAMPLES, load_sample, opening
from tests.helpers import walk

GOLDEN = {
    sample: Path(__file__).parent / "golden" / f"{sample}.txt" for sample in SAMPLES if sample.endswith(("-0", "-1"))
}
LONGEST = 700


def steps_of(text):
    return [line[2:].partition("  (")[0] for line in text.splitlines() if line.startswith("> ")]


def transcript(sample, steps):
    state = opening(load_sample(sample))
    lines = [f"{state.game.title}, rules revision {ruleset_of(state.game).revision}", json.dumps(SAMPLES[sample][1])]
    heading = None
    for name in steps:
        if state.to_move != CHANCE and heading != (state.round, state.turn_owner):
            heading = state.round, state.turn_owner
            lines += ["", f"Round {state.round}, seat {state.turn_owner}; scores {state.scores()}"]
        lines += [f"    why? {reason.text} [{reason.rule}]" for reason in state.explain()]
        mover = "chance" if state.to_move == CHANCE else f"seat {state.to_move}"
        lines.append(f"> {name}  ({mover}, of {len(state.actions())})")
        lines += [f"    {event.text} [{event.rule}]" for event in state.play(name)]
    lines += ["", f"Scores {state.scores()}; winners {state.winners()}", json.dumps(state.position())]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for sample, path in GOLDEN.items():
        if SAMPLES[sample][0] in sys.argv[1:]:
            steps = [name for _, name in itertools.islice(walk(opening(load_sample(sample)), seed=1), LONGEST)]
            path.write_text(transcript(sample, steps), encoding="utf-8", newline="\n")
