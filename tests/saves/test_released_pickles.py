"""Pickles name modules, and a batch's rows hash the numbers of its actions. A release's own still work."""

import gzip
import json
import pickle
from pathlib import Path

import pytest

import emptychair
from emptychair import adapters
from emptychair.engine.catalogue import ruleset_class
from tests.installing import HAS_OPENSPIEL
from tests.saves.pickling import batch, step_on

HERE = Path(__file__).parent
# Its games were played by rules that have since been mended.
OUTDATED = sorted(HERE.glob("format-1/batches/newdawn*.csv"))


def by_name(path):
    return str(path.relative_to(HERE))


def plain(value):
    """As JSON, without the options that are newer than the pickles and stand at their defaults."""

    def as_released(entry):
        if "game" in entry and "options" in entry:
            for option in ruleset_class(entry["game"]).OPTIONS:
                if option.added and entry["options"][option.name] == option.default:
                    del entry["options"][option.name]
        return entry

    return json.loads(json.dumps(value), object_hook=as_released)


@pytest.mark.skipif(not HAS_OPENSPIEL, reason="OpenSpiel has no wheel for this Python")
@pytest.mark.parametrize("path", sorted(HERE.glob("*/pickles/*.gz")), ids=by_name)
def test_a_state_its_events_and_both_environments(path):
    things, facts = pickle.loads(gzip.decompress(path.read_bytes()))
    things, facts = pickle.loads(things), json.loads(facts)
    env, spiel, openspiel = things["env"], things["spiel"], adapters.openspiel
    assert plain(things["state"].position()) == facts["position"]
    assert [event.text for event in things["events"]] == facts["events"]
    assert plain([spiel.history(), spiel.legal_actions(), openspiel.game_state(spiel).position()]) == facts["spiel"]
    assert plain([env.game_state().position(), step_on(env), step_on(env)]) == facts["env"]


def first_rows(path, copy):
    copy.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:3]))
    return copy


@pytest.mark.parametrize("path", sorted(set(HERE.glob("*/batches/*.csv")) - set(OUTDATED)), ids=by_name)
def test_a_batch_resumes_to_the_same_bytes(path, tmp_path):
    copy = first_rows(path, tmp_path / path.name)
    batch(path.stem.removesuffix("-solo"), copy, resume=True)
    assert copy.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("path", OUTDATED, ids=by_name)
def test_a_batch_of_earlier_rules_is_kept_and_not_mixed_with_new_games(path, tmp_path):
    copy = first_rows(path, tmp_path / path.name)
    before = copy.read_bytes()
    with pytest.raises(emptychair.InputError):
        batch("newdawn", copy, resume=True)
    assert copy.read_bytes() == before
