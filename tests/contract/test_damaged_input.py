"""A damaged position or data file is either refused with InputError, or can be shown and played to the end."""

import copy
import functools
import os
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import core_of, named_actions, ruleset_of
from tests.contract.samples import SAMPLES, load_sample, opening
from tests.helpers import walk

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "60"))
SEEDED = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
ODD_VALUES = st.one_of(
    st.integers(-2, 12), st.sampled_from([None, True, False, "", "x", [], {}, [[]], 0.5, 99, 9999, 2**63, -(2**63)])
)


def places(value):
    """Every container in a document, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def damage(data, document):
    """Changes, removes, or overwrites with another of the document's own values, one to three of its values."""
    document = copy.deepcopy(document)
    for _ in range(data.draw(st.integers(1, 3))):
        found = list(places(document))
        container, key = found[data.draw(st.integers(0, len(found) - 1))]
        alike = [other[at] for other, at in found if type(other[at]) is type(container[key])]
        if data.draw(st.integers(0, 4)) == 0 and len(container) > 1:
            del container[key]
        else:
            container[key] = copy.deepcopy(data.draw(st.one_of(st.sampled_from(alike), ODD_VALUES)))
    return document


def show_and_finish(state):
    ruleset = ruleset_of(state.game)
    assert state.game.state_from(state.position()).position() == state.position()
    assert state.svg()
    for step, (now, _) in enumerate(walk(state.clone(), seed=1)):
        now.explain()
        ruleset.prompt(core_of(now))
        for action in named_actions(now).values():
            ruleset.offer(core_of(now), action)
        if step == 12:
            break
    assert state.playouts(1, seed=1).steps >= 0


@functools.cache
def positions(sample):
    start = opening(load_sample(sample))
    written = (state.position() for step, (state, _) in enumerate(walk(start, seed=11)) if step < 1500)
    return start.game, [
        {key: value for key, value in each.items() if key not in ("game", "options")} for each in written
    ]


@pytest.mark.parametrize("sample", SAMPLES)
@SEEDED
@given(data=st.data())
def test_a_damaged_position(sample, data):
    game, found = positions(sample)
    try:
        state = game.state_from(damage(data, found[data.draw(st.integers(0, len(found) - 1))]))
    except emptychair.InputError:
        return
    show_and_finish(state)


@pytest.mark.parametrize(
    "sample",
    [sample for sample, (name, _) in SAMPLES.items() if (ruleset_class(name).folder() / "components.toml").exists()],
)
@SEEDED
@given(data=st.data())
def test_damaged_components(sample, data):
    name, options = SAMPLES[sample]
    components = tomllib.loads((ruleset_class(name).folder() / "components.toml").read_text(encoding="utf-8"))
    try:
        game = emptychair.load(name, data=damage(data, components), **options)
    except emptychair.InputError:
        return
    show_and_finish(game.new_state())
