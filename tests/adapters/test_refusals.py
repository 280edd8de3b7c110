import importlib
import sys

import pytest

import emptychair
from tests.installing import needs_openspiel


@pytest.mark.parametrize(
    ("extra", "make"),
    [pytest.param("openspiel", "load", marks=needs_openspiel), ("pettingzoo", "env"), ("gymnasium", "env")],
)
@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("imhotp", {}, "Did you mean imhotep"),
        ("imhotep", {"solo": 3}, "options.solo is 3"),
        ("tokaido", {"light": True}, "leave out the option light"),
        ("floods", {"automas": [1, 2]}, "leaves none for an agent"),
    ],
)
def test_what_cannot_be_adapted_says_why(extra, make, name, options, message):
    with pytest.raises(emptychair.InputError, match=message):
        getattr(importlib.import_module(f"emptychair.adapters.{extra}"), make)(name, **options)


@pytest.mark.parametrize(
    ("extra", "package"), [("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium")]
)
def test_a_missing_package_names_its_extra(monkeypatch, extra, package):
    monkeypatch.delitem(sys.modules, f"emptychair.adapters.{extra}", raising=False)
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ImportError, match=rf"needs the package {package}.*\[{extra}\]"):
        importlib.import_module(f"emptychair.adapters.{extra}")
