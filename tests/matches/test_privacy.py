"""The home folder is its owner's alone."""

import os
import stat

import pytest

from emptychair.matches.store import Store
from emptychair.table.corrections import Corrections
from emptychair.table.server.pairing import Pairing

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
WRITERS = {
    "matches.sqlite": lambda home: Store(home).close(),
    "corrections": lambda home: Corrections(home).change("imhotep", {}),
    "phone-token": lambda home: Pairing(home).token(),
}


@pytest.fixture(autouse=True)
def open_handed():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(("before", "after"), [(None, 0o700), (0o755, 0o700), (0o1777, 0o1777)])
def test_whatever_writes_there_closes_it_to_others_unless_it_is_made_for_sharing(home, name, before, after):
    if before:
        home.mkdir()
        home.chmod(before)
    WRITERS[name](home)
    assert (mode(home), mode(home / name) & 0o077) == (after, 0)


def test_opening_an_existing_store_closes_it_to_others(home):
    Store(home).close()
    home.chmod(0o755)
    (home / "matches.sqlite").chmod(0o644)
    Store(home).close()
    assert (mode(home), mode(home / "matches.sqlite")) == (0o700, 0o600)
