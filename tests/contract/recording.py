"""Long, competent games in every mode, with all that a user could see of them: the proof that a change changes nothing.

    python -m tests.contract.recording write FOLDER [GAME ...]      before the change
    python -m tests.contract.recording compare FOLDER [GAME ...]    after it

The recordings are too large and slow to keep. `playthrough.py` has the small set that every check runs.
"""

import dataclasses
import difflib
import hashlib
import itertools
import json
import random
import sys
from pathlib import Path

import emptychair
from emptychair import CHANCE, OVER, InputError
from emptychair.adapters._arena import Arena
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import legal_actions
from emptychair.engine.features import Features
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.reference import cards_of
from emptychair.lab.details import Listener
from emptychair.matches.fixes import fix_by
from emptychair.table import screens
from emptychair.table.beside import entry_pad_of
from emptychair.table.fixing import edits_of, spot_titles
from tests.light.twins import SETTINGS

MORE_MODES = {
    "imhotep": [{"solo": True} | setting for setting in SETTINGS["imhotep"][1:]],
    "tokaido": [{"solo": True} | setting for setting in SETTINGS["tokaido"][1:]],
    "floods": [{"solo": True, "level": 3}, {"seats": 4, "automas": [3, 2, 3, 1]}, {"solo": True, "advanced": False}],
    "newdawn": [
        {"seats": 4, "epic": True, "max_rounds": 45},
        {"seats": 3, "solo": True, "epic": True, "max_rounds": 40},
        {"seats": 3, "map": "table", "max_rounds": 20},
    ],
}
GAMES_IN_A_MODE = {"imhotep": 4, "floods": 1}
MOST_STEPS = 2500
# Pictures, refusals and fixes are dear, so they are looked at when a step is of a new kind, and now and then besides.
EVERY = 120


def modes(name):
    light = [{"light": True} | setting for setting in SETTINGS.get(name, [])]
    return [*ruleset_class(name).samples, *MORE_MODES.get(name, []), *light]


def digest(value):
    return hashlib.sha256(value if isinstance(value, bytes) else repr(value).encode()).hexdigest()[:12]


def play_well(game, seed):
    """Mostly good moves, with enough random ones to meet the cards that good play passes over."""
    state, luck, steps = game.new_state(), random.Random(seed), []
    idle = emptychair.player("random", seed)
    able = idle if ruleset_of(game).is_light else emptychair.player("greedy", seed)
    while state.to_move != OVER and len(steps) < MOST_STEPS:
        steps.append((idle if luck.random() < 0.15 else able).choose(state))
        state.play(steps[-1])
    return steps


def told(events):
    return [[event.text, event.rule, event.marks, event.gist, event.verdict, event.order] for event in events]


def fixes(state, luck):
    """A few edits one after another, so that some reach tables that must be refused."""
    for spot in ["", *luck.choices(sorted(spot_titles(state)) or [""], k=6)]:
        for _ in range(3):
            try:
                edits = edits_of(state, spot)
            except InputError as error:
                yield "no fixes", str(error)
                return
            yield "edits", spot, digest([(edit.label, edit.group, edit.to, edit.icon) for edit in edits])
            for edit in luck.sample(edits, min(2, len(edits))):
                try:
                    fix = fix_by(edit.change, state, "")
                except InputError as error:
                    yield "fix refused", spot, edit.label, str(error)
                else:
                    yield "fix", spot, edit.label, digest(fix.keys)
                    state = fix.applied_to(state)
                    break


def ids_in_the_rules_order(arena, core):
    ids = {action: id for id, action in arena.encoding.numbered(core).items()}
    return {ids[action]: action for action in legal_actions(core)}


def close_look(state, arena, known, luck):
    ruleset, core = ruleset_of(state.game), core_of(state)
    for panel in ruleset.panels(core):
        yield "panel", panel.id, digest(dataclasses.astuple(panel))
    yield "diagram", digest(ruleset.diagram(core))
    yield "sheet", [dataclasses.astuple(row) for row in ruleset.score_sheet(core)]
    yield "read back", state.game.state_from(state.position()).position() == state.position()
    yield from fixes(state, luck)
    if state.to_move == OVER:
        yield "tie-break", ruleset.tie_break(core)
        return
    yield "pad", digest(entry_pad_of(state))
    for name in luck.sample(known, min(60, len(known))):
        if name not in state.actions():
            yield "why not", name, ruleset.why_not(core, name.casefold())
    if arena:
        row = Features()
        core.describe(0, 1, row)
        yield "judged", core.evaluate(0), digest(list(row.as_row())), row.certainty
        yield (
            "tensor",
            digest(arena.encoding.observe(core, 0).tobytes()),
            state.to_move in arena.automas or digest(ids_in_the_rules_order(arena, core)),
        )
        if state.to_move != CHANCE:
            yield "search", emptychair.player("search:12", 1).choose(state)


def question(state):
    ruleset, core = ruleset_of(state.game), core_of(state)
    legal, prompt = named_actions(state), ruleset.prompt(core)
    yield "legal", digest([legal, state.weights()]), state.to_move == CHANCE and ruleset.is_roll(core)
    yield "prompt", prompt.text, prompt.note, prompt.marks, digest([prompt.shortcuts, prompt.form])
    for why, spots in itertools.groupby(sorted(prompt.refusals, key=prompt.refusals.get), prompt.refusals.get):
        yield "refused", why, digest(sorted(spots))
    offers = [ruleset.offer(core, action) for action in legal.values()]
    yield "offers", offers[0].label, offers[-1].label, digest(json.dumps([vars(offer) for offer in offers]))


def lines_fired(state):
    """By their texts, since a card's keys are its own affair."""
    listener = Listener(state.game)
    listener.decide(core_of(state).clone(), Generator(0))
    card = next(card for card in cards_of(state.game) if state.to_move in card.seats)
    return [line.text for section in card.sections for line in section.lines if line.key in listener.fired]


def course(game, steps):
    ruleset, state, met = ruleset_of(game), game.new_state(), set()
    is_full = not ruleset.is_light
    try:
        arena = Arena(game)
    except InputError:
        arena = None
    known = sorted(set(steps))
    yield "table", ruleset.checklist(), [card.to_json() for card in cards_of(game)]
    for index, name in enumerate(steps):
        yield "step", index, name, state.to_move, state.turn_owner, state.at_turn_start, state.scores()
        yield "position", digest(state.position())
        asked = list(question(state))
        yield from asked
        kind = tuple(asked[1][1].split()[:2]), name.split()[0]
        if kind not in met or index % EVERY == 0:
            yield from close_look(state, arena, known, random.Random(index))
        met.add(kind)
        if reasons := state.explain():
            yield "reasons", told(reasons), lines_fired(state) if is_full else []
        yield "events", told(state.play(name))
    yield from close_look(state, arena, known, random.Random(0))
    yield "end", state.position(), state.winners()


def tapped_through(write, copy, name):
    luck, values = random.Random(0), {}
    for _ in range(25):
        form = write(copy, name, {"values": values})
        yield "screen", name, form["headline"], digest(json.dumps(form))
        blocks = [block for section in form["sections"] for block in section["blocks"]]
        taps = [
            choice["values"]
            for block in blocks
            for choice in [*block.get("choices", []), *block.get("taps", {}).values()]
        ]
        taps += [{block["key"]: luck.randint(block["low"], block["high"])} for block in blocks if "low" in block]
        if not taps:
            return
        values = values | luck.choice(taps)


def without_a_match(name):
    dice = random.Random(0)
    random.SystemRandom = lambda: dice
    kind = ruleset_class(name)
    copy = OwnersCopy(kind, {})
    yield "cover", digest(ruleset_of(emptychair.load(name)).cover().svg())
    for listing, write in ((screens.helpers_of, screens.helper), (screens.survey_of, screens.survey_step)):
        for screen in listing(kind):
            yield from tapped_through(write, copy, screen.name)


def recordings(name, folder):
    yield f"{name}-screens", without_a_match(name)
    for number, options in enumerate(modes(name)):
        game = emptychair.load(name, **options)
        for seed in range(GAMES_IN_A_MODE.get(name, 2)):
            steps = folder / f"{name}-{number}-{seed}.steps"
            if not steps.exists():
                steps.write_text("\n".join(play_well(game, 10 * number + seed)), encoding="utf-8")
            yield steps.stem, course(game, steps.read_text(encoding="utf-8").splitlines())


def with_new_reasons(before, now):
    """A refusal may gain a reason where it had none."""
    pairs = itertools.zip_longest(before, now[: len(before)], fillvalue="")
    return [new if old.startswith('["why not"') and old.endswith('""]') else old for old, new in pairs]


def main(command, folder, *names):
    folder, differing = Path(folder), 0
    folder.mkdir(exist_ok=True)
    for name in names or emptychair.game_names():
        for title, seen in recordings(name, folder):
            path, lines = folder / f"{title}.txt", [json.dumps(line, ensure_ascii=False) for line in seen]
            if command == "write":
                path.write_text("\n".join(lines), encoding="utf-8")
            elif (before := with_new_reasons(path.read_text(encoding="utf-8").split("\n"), lines)) != lines:
                differing += 1
                changes = difflib.unified_diff(before, lines, str(path), "now", n=1, lineterm="")
                print(*(line[:400] for line in itertools.islice(changes, 14)), sep="\n")
    sys.exit(f"{differing} recordings differ." if differing else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
