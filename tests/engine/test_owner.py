"""An owner's corrections, written as TOML and read back."""

import subprocess
import sys
import tomllib

import pytest

from emptychair import InputError
from emptychair.engine.catalogue import game_names, ruleset_class
from emptychair.engine.components import built_in
from emptychair.kit.owner import OwnersCopy


def written(game, corrections):
    return OwnersCopy(ruleset_class(game), corrections).toml()


def test_the_file_has_a_table_for_each_part_and_a_line_for_each_value():
    cells = [{"name": "Île", "at": [0, -1.5]}, {"name": "b", "at": [1, 0]}]
    assert written("floods", {"sea": {"melt": 0}, "maps": {"2": {"cells": cells}}}) == (
        "# Floods: where one owner's box differs from our data.\n\n"
        "[sea]\nmelt = 0\n\n"
        '[maps.2]\ncells = [{name = "Île", at = [0, -1.5]}, {name = "b", at = [1, 0]}]\n'
    )


def other(value):
    """A different value of the same shape."""
    if isinstance(value, dict):
        return {key: other(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [*map(other, value), {"a key": [], "b": {"c": [{"d": 1, "e": 2}]}}]
    return not value if isinstance(value, bool) else value + "x" if isinstance(value, str) else value + 1


@pytest.mark.parametrize("game", [name for name in game_names() if built_in(ruleset_class(name).folder)])
def test_every_value_is_read_back(game):
    corrections = other(built_in(ruleset_class(game).folder))
    assert tomllib.loads(written(game, corrections)) == corrections


def test_every_character_is_read_back():
    corrections = {"maps": {"2": {"name": "".join(map(chr, range(300))) + "“#”\u2028🌊"}}}
    assert tomllib.loads(written("floods", corrections)) == corrections


def test_half_an_emoji_can_be_written():
    assert b'name = "a?"' in written("floods", {"maps": {"2": {"name": "a\ud83c"}}}).encode()


def test_null_is_refused():
    with pytest.raises(InputError, match="cannot hold null"):
        written("floods", {"maps": {"2": {"cells": [{"ore": None}]}}})


def test_the_writer_is_not_imported_before_it_is_needed():
    check = "import sys, emptychair.kit.owner; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
