"""The instructions alone keep a real table in step. `python -m benchmarks.in_step` plays 200 games of each."""

import functools

import pytest

from tests.beside.evenings import SEATINGS, TABLES, play

# One game of each seating, and then any that it takes to meet every kind of instruction.
MORE = {"imhotep": [3], "newdawn": [13, 196]}


@functools.cache
def evenings(way):
    return [play(way, number) for number in (*range(max(len(SEATINGS[way]), 2)), *MORE.get(way, ()))]


@pytest.mark.parametrize("way", SEATINGS)
def test_a_table_that_follows_only_the_instructions_equals_the_match(way):
    assert sum(evening.follow() for evening in evenings(way)) >= 50


def is_missed(kind, evening):
    try:
        evening.follow(without=kind)
    except (AssertionError, KeyError, ValueError):
        return True
    return False


@pytest.mark.parametrize("game", TABLES)
def test_no_kind_of_instruction_can_be_left_out(game):
    met = [(evening, evening.kinds()) for evening in evenings(game)]
    needed = {
        kind for kind in TABLES[game].kinds() if any(is_missed(kind, each) for each, kinds in met if kind in kinds)
    }
    assert set(TABLES[game].kinds()) - needed == set()
