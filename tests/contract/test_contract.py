"""What every game promises, simply by being registered. The checks are those of `emptychair.testing`."""

import re

import pytest

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.testing import _CHECKS, Trial
from tests.contract.samples import SAMPLES, load_sample


@pytest.fixture(scope="module", params=SAMPLES)
def trial(request):
    return Trial(load_sample(request.param))


@pytest.mark.parametrize("check", _CHECKS, ids=lambda check: check.__name__)
def test_that(trial, check):
    check(trial)


@pytest.mark.parametrize("name", emptychair.game_names())
def test_every_component_says_how_firm_it_is(name):
    path = ruleset_class(name).folder / "components.toml"
    marked = re.compile(r"#.*\b(printed|second-hand|stand-in|ours)\b")
    table_is_marked = False
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else []:
        if line.startswith("["):
            table_is_marked = bool(marked.search(line))
        elif re.match(r"[\w\"-]+ *=", line):
            assert table_is_marked or marked.search(line), line
