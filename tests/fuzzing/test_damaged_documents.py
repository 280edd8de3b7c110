"""A damaged document is either refused with InputError, or can be shown and played to the end."""

import json
from contextlib import suppress

import pytest
from hypothesis import note
from hypothesis import strategies as st

import emptychair
from emptychair import OVER, IllegalAction, InputError
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.inputs.files import decode, naming
from emptychair.inputs.syntax import parse_json, parse_toml
from emptychair.matches.files import open_document, save_text
from emptychair.matches.store import Stored
from emptychair.table.scene import view_of
from tests.fuzzing import samples
from tests.fuzzing.harm import ANY_JSON, damaged, fuzzed, garbled
from tests.fuzzing.samples import MODES, SAMPLES, WITH_DATA, pick
from tests.helpers import walk

NOON = "2025-01-01T12:00:00+00:00"


def reads_back(state):
    assert state.game.state_from(state.position()).position() == state.position()


def show_and_finish(state, dice):
    ruleset, seed = ruleset_of(state.game), dice.randrange(10**6)
    reads_back(state)
    assert state.svg()
    assert ruleset.diagram(core_of(state))
    if state.to_move != OVER and not ruleset.is_light:
        assert emptychair.player("search:4", seed).choose(state) in state.actions()
    for step, (now, _) in enumerate(walk(state.clone(), seed)):
        now.explain()
        ruleset.prompt(core_of(now))
        for action in named_actions(now).values():
            ruleset.offer(core_of(now), action)
        if step == 12:
            reads_back(now)
            break
    assert (state.playouts(1, seed).steps > 0) == (state.to_move != OVER)


def show_and_play_on(match, dice):
    """What the table does with an imported match, and that its own save then opens alike."""
    json.dumps(view_of(Stored("id", 0, match, NOON, NOON)), allow_nan=False, ensure_ascii=False).encode()
    if match.last_decision() is not None:
        match.undo()
        match.redo()
    samples.play_on(match, 2, dice)
    again = open_document(parse_json(save_text(match)))
    assert (again.state.position(), again.result) == (match.state.position(), match.result)
    match.state.playouts(1)


@pytest.mark.parametrize("mode", MODES)
@fuzzed(2, odd=ANY_JSON)
def test_a_damaged_position(mode, dice, odd):
    sample = pick(mode, dice)
    position = damaged(dice, samples.position(sample, dice), odd, donor=samples.position(sample, dice))
    note(json.dumps(position))
    try:
        state = samples.game(sample).state_from(position)
    except InputError:
        return
    show_and_finish(state, dice)


@pytest.mark.parametrize("mode", WITH_DATA)
@fuzzed(odd=ANY_JSON)
def test_damaged_components(mode, dice, odd):
    sample = pick(mode, dice)
    name, options = SAMPLES[sample]
    try:
        game = emptychair.load(name, data=damaged(dice, samples.components(sample), odd), **options)
    except InputError:
        return
    show_and_finish(game.new_state(), dice)


@pytest.mark.parametrize("mode", MODES)
@fuzzed(0.5, odd=ANY_JSON)
def test_damaged_options(mode, dice, odd):
    sample = pick(mode, dice)
    game = samples.game(sample)
    offered = {option.name: dice.choice(option.choices)[0] for option in ruleset_of(game).OPTIONS if option.choices}
    try:
        match = open_document(damaged(dice, {"game": game.name, "options": game.options}, odd, {"options": offered}))
    except InputError:
        return
    show_and_finish(match.state, dice)


@pytest.mark.parametrize("mode", MODES)
@fuzzed(odd=ANY_JSON)
def test_a_damaged_save(mode, dice, odd):
    sample = pick(mode, dice)
    save = dice.choice(samples.saves(sample))
    if dice.random() < 0.3:
        save = save | {"revision": 0}
    try:
        match = open_document(damaged(dice, save, odd, donor=dice.choice(samples.saves(sample))))
    except InputError:
        return
    show_and_play_on(match, dice)


@pytest.mark.parametrize("mode", MODES)
@fuzzed(2, odd=st.text(max_size=6) | st.sampled_from(["-1", "0", "99", "²", "9" * 5000, "9" * 30, "\ud800", "0,0"]))
def test_a_damaged_action_name(mode, dice, odd):
    sample = pick(mode, dice)
    (state, name), (_, other) = dice.choices(samples.moments(sample), k=2)
    words = dice.choice([name, other]).split()
    at = dice.randrange(len(words) + 1)
    words[at : at + dice.randrange(3)] = dice.choice([[], [odd], [odd], other.split()[-1:], other.split()])
    note(typed := " ".join(words))
    played = state.clone()
    try:
        played.play(typed)
    except IllegalAction:
        assert played.position() == state.position()


@fuzzed(4, noise=st.binary(max_size=6), encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_the_damaged_bytes_of_a_save(dice, noise, encoding):
    save = dice.choice(samples.saves(dice.choice(list(SAMPLES))))
    raw = garbled(dice, json.dumps(save, indent=1).encode(encoding), noise)
    with suppress(InputError):
        document = parse_json(text := decode(raw))
        with naming("save.json", text):
            open_document(document)


@fuzzed(3, noise=st.binary(max_size=6))
def test_the_damaged_bytes_of_a_data_file(dice, noise):
    sample = pick(dice.choice(WITH_DATA), dice)
    raw = garbled(dice, samples.components_text(sample).encode(), noise)
    with suppress(InputError):
        data = parse_toml(text := decode(raw))
        with naming("box.toml", text):
            emptychair.load(SAMPLES[sample][0], data=data)
