import types

import pytest

import emptychair
from emptychair.engine import catalogue
from tests.authoring.orchard.rules import Orchard


@pytest.fixture
def load(monkeypatch):
    """Loads a class as though an entry point named it "orchard"."""

    def load(kind=Orchard, **options):
        entry = types.SimpleNamespace(value="orchard:Orchard", load=lambda: kind)
        monkeypatch.setitem(catalogue._entry_points(), "orchard", entry)
        return emptychair.load("orchard", **options)

    return load
