"""Dealt maps (FLO-66), and who starts (FLO-67)."""

import csv
import hashlib
import pickle
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.game import ruleset_of
from emptychair.games.floods.formats import deals
from emptychair.games.floods.formats.maps import hexagons
from emptychair.matches.files import open_file
from emptychair.matches.store import Store
from emptychair.table.matches import Matches
from tests.games.floods.tables import ATOLL
from tests.helpers import play_to_end

SEATS = (2, 3, 4)


def dealt(deal, **options):
    return emptychair.load("floods", map="dealt", deal=deal, **options)


def worlds(seats):
    return [hexagons("", deals.rows_of(deal, seats), seats) for deal in range(60)]


def reached(world, start, allowed):
    found = [start]
    for cell in found:
        found += [near for near in world.cells[cell].neighbours if near in allowed and near not in found]
    return set(found)


def test_no_deal_ever_gives_another_map_or_lot():
    """Saves hold only the number. If this fails, undo the change; never write the file anew."""
    lines = []
    for seats in SEATS:
        for deal in (0, 1234, 2**53 - 1):
            lines.append(f"{seats} seats, deal {deal}; seat {deals.first_of(deal, seats)} draws the lot")
            lines += deals.rows_of(deal, seats)
        many = [(deals.rows_of(deal, seats), deals.first_of(deal, seats)) for deal in range(300)]
        lines.append(f"{seats} seats, deals 0 to 299: {hashlib.sha256(repr(many).encode()).hexdigest()[:16]}")
    golden = Path(__file__).with_name("dealt_maps.txt").read_text(encoding="utf-8").splitlines()
    assert lines == [" ".join(line.split()) for line in golden]


@pytest.mark.parametrize("seats", SEATS)
def test_each_deal_has_a_map_of_its_own(seats):
    assert len({deals.rows_of(deal, seats) for deal in range(60)}) == 60


@pytest.mark.parametrize("seats", SEATS)
def test_the_map_looks_the_same_from_every_seat_but_for_the_names_of_the_ores(seats):
    for world in worlds(seats):
        cells, columns = world.cells, world.columns
        east = [index - index % columns + (index + 4) % columns for index in range(len(cells))]
        assert [east[start] for start in world.starts] == [*world.starts[1:], world.starts[0]]
        for cell, twin in zip(cells, (cells[index] for index in east), strict=True):
            assert (twin.altitude, twin.neighbours) == (cell.altitude, {east[near] for near in cell.neighbours})
        renamed = {(cell.ore, cells[index].ore) for cell, index in zip(cells, east, strict=True) if cell.altitude}
        assert sorted(ore for ore, _ in renamed) == sorted(ore for _, ore in renamed) == [1, 2, 3, 4]


@pytest.mark.parametrize("seats", SEATS)
def test_every_seat_has_a_home_island_with_the_other_ores_one_boat_away(seats):
    for world in worlds(seats):
        cells = world.cells
        land = {index for index, cell in enumerate(cells) if cell.altitude}
        sea = set(range(len(cells))) - land
        assert sorted(cells[index].altitude for index in land) == sorted([1, 2, 3, 3, 4, 4, 5, 5, 5] * seats)
        assert reached(world, min(sea), sea) == sea
        assert len({cells[start].ore for start in world.starts}) == seats
        for start in world.starts:
            home = reached(world, start, land)
            assert (4 <= len(home) <= 6, {cells[index].ore for index in home}) == (True, {cells[start].ore})
            assert (cells[start].altitude, len(cells[start].neighbours & home) >= 3) == (5, True)
            assert sum(cells[index].altitude >= 4 for index in home) >= 3
            berths = {near for index in home for near in cells[index].neighbours} & sea
            beyond = [cells[near] for berth in berths for near in cells[berth].neighbours]
            assert {cell.ore for cell in beyond if cell.altitude >= 3} | {cells[start].ore} == {1, 2, 3, 4}


def test_a_dealt_map_is_marked_as_ours_and_travels_in_a_position_and_a_pickle():
    state = dealt(1234, seats=3).new_state()
    assert "Our map 1234" in state.svg()
    assert state.svg() != dealt(1235, seats=3).new_state().svg().replace("1235", "1234")
    assert emptychair.load_position(state.position()).svg() == pickle.loads(pickle.dumps(state)).svg() == state.svg()


def test_an_owners_map_is_the_standard_one_and_lends_a_dealt_map_nothing():
    own, ours = (ruleset_of(emptychair.load("floods", data=ATOLL, map=each)) for each in ("standard", "dealt"))
    assert (own.world.name, list(own.setup.thresholds)) == ("Atoll", [2, 3, 4, 6])
    assert (ours.world.name, list(ours.setup.thresholds)) == ("Our map 0", [4, 8, 12, 16])


def test_the_screen_suggests_a_dealt_map_unless_the_owner_has_one_for_these_seats():
    suggested = [ruleset_of(emptychair.load("floods", data=ATOLL, seats=seats)).screen_options() for seats in (2, 3)]
    assert suggested == [{}, {"map": "dealt"}]


@pytest.mark.parametrize(("first", "order"), [(0, [0, 1, 2, 0]), (2, [2, 0, 1, 2])])
def test_the_chosen_seat_starts_and_the_next_starts_the_next_round(first, order):
    game = emptychair.load("floods", seats=3, first=first)
    assert game.new_state().to_move == first
    assert [game.state_from({"round": round}).to_move for round in (1, 2, 3, 4)] == order
    state, movers = game.new_state(), []
    while state.position()["phase"] == "movement":
        movers.append(state.to_move)
        state.play("done")
    assert (movers, state.to_move) == (order[:3], first)
    following = game.state_from({"phase": "nature"})
    assert (following.round, following.to_move) == (2, order[1])


def test_the_lot_falls_on_each_seat_about_as_often():
    starters = [emptychair.load("floods", seats=3, first="random", deal=deal).new_state().to_move for deal in range(9)]
    assert starters == [deals.first_of(deal, 3) for deal in range(9)]
    lots = Counter(deals.first_of(deal, 3) for deal in range(3000))
    assert all(900 < lots[seat] < 1100 for seat in range(3))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"first": 2}, "options.first is 2"),
        ({"deal": 5}, 'does nothing unless map is "dealt"'),
        ({"map": "dealt", "deal": -1}, "options.deal is -1"),
        ({"map": "seeded"}, "dealt"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        emptychair.load("floods", **options)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_beats_random_play_on_dealt_maps(level):
    games = [dealt(deal, solo=True, level=level, first=deal % 2) for deal in range(3)]
    assert [play_to_end(game.new_state(), 1).winners() for game in games] == [[1]] * 3


def test_the_table_deals_the_map_of_the_deal_number_even_for_a_rematch(home):
    with closing(Store(home)) as store:
        matches = Matches(store, lambda *_: None)
        first = matches.start({"game": "floods", "options": {"map": "dealt"}, "seed": 1234})
        rematch = matches.start({"game": "floods", "options": first["options"], "seed": 77})
        standard = matches.start({"game": "floods", "seed": 77})
    assert [view["options"]["deal"] for view in (first, rematch, standard)] == [1234, 77, None]


def test_a_batch_deals_each_game_its_own_map_unless_it_is_given_a_deal(tmp_path):
    def courses(deal, **more):
        rows = emptychair.simulate(dealt(deal, automas=[2, 2]), [], 4, workers=1, **more).rows
        return [row["course"] for row in rows]

    assert len(set(courses(None, csv=tmp_path / "a.csv", saves=tmp_path / "saves"))) == 4
    assert len(set(courses(5))) == 1
    row = list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()))[2]
    match = open_file(tmp_path / "saves" / "000002.json")
    assert (match.game.options["deal"], match.result.scores[0]) == (int(row["seed"]), int(row["score_0"]))


def test_a_data_set_needs_one_deal(tmp_path):
    with pytest.raises(InputError, match="need one deal"):
        emptychair.simulate(dealt(None, solo=True), "random", 2, workers=1, positions=tmp_path / "a.npz")
