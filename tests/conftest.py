import pytest

from tests.serving import serving


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real stored matches."""
    monkeypatch.setenv("EMPTYCHAIR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def server(home):
    with serving(home) as running:
        yield running
