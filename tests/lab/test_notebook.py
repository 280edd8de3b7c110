from xml.etree import ElementTree

import pytest

from emptychair import compare, load, simulate, tournament


def cells(results):
    page = ElementTree.fromstring(results._repr_html_())
    return [[cell.text for cell in row] for row in page.iter("tr")]


def test_a_notebook_shows_tables():
    assert [row[0] for row in cells(simulate("connect4", "random,greedy", 4))] == ["Player", "random", "greedy"]
    found = cells(tournament("connect4", "random,greedy", 10))
    assert [row[0] for row in found] == ["Player", "greedy", "random", "Meeting", "greedy against random"]


@pytest.mark.parametrize("name", ["a&amp;$b$.toml", "<img src=x onerror=alert(1)>.toml"])
def test_a_users_text_stays_text(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    try:
        (tmp_path / name).write_text("[bot]\naction_tile = 1\n")
    except OSError:
        pytest.skip("this system allows no such name")
    results = compare(load("imhotep", solo=True), ["random"], 2, against_data=name)
    assert cells(results)[-1][0] == f"data {name}"
    assert name not in results._repr_html_()
