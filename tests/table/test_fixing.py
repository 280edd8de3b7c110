"""The edits that each game offers for a tap."""

import random

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.game import ruleset_of
from emptychair.inputs.fields import Field
from emptychair.matches.match import Match
from emptychair.matches.saves import SaveReader, write_save
from emptychair.table import fixing
from tests.contract.samples import SAMPLES, load_sample
from tests.helpers import skip_chance


def match_at(game, position=None, **options):
    game = emptychair.load(game, **options)
    state = game.state_from(position) if position else skip_chance(game.new_state())
    return Match(state, ["you"] * (game.seats - len(game.automa_seats)), 1, "person")


def fix(match, spot, label, group="", to=""):
    request = {"spot": spot, "label": label, "group": group, "to": to}
    fixing.make_fix(match, Field(request).record(fixing.REQUEST_KEYS))
    return match.state.position()


def test_imhotep_moves_a_meeple_only_to_empty_squares():
    match = match_at("imhotep", {"meeples": [[1], [5]]})
    move = next(edit for edit in fixing.offered(match.state, "square-1")["edits"] if edit["to"])
    assert move["to"] == [f"square-{square}" for square in (2, 3, 4, 6, 7, 8, 9)]
    assert fix(match, "square-1", "Move the meeple", to="square-9")["meeples"] == [[9], [5]]
    assert match.entries[-1].events[0].text == "The table is fixed. Square 1: Move the meeple → Square 9."


def test_imhotep_corrects_a_tile_and_frees_the_one_that_was_entered():
    match = match_at("imhotep", {"boats": {"R1": ["G1", "O", "O"]}})
    assert fix(match, "slot-R1-1", "Tomb 2", "It is really")["boats"]["R1"] == ["G2", "O", "O"]
    assert "draw G1" in match.state.actions()
    assert "draw G2" not in match.state.actions()


def test_imhotep_takes_the_race_back_with_the_fifth_obelisk():
    match = match_at("imhotep", {"tiles": [["O"] * 5, []]}, sides="B")
    position = fix(match, "site-0-0", "To Black", "An obelisk")
    assert (position["tiles"], position["first_five"]) == ([["O"] * 4, ["O"]], None)


CITY_STATE = {"map": ["G:cap G G:Seoul G G:cap"], "players": [{"tokens": ["1,0"]}, {"diplomacy": ["Seoul"]}]}


@pytest.mark.parametrize(
    ("game", "position", "edit", "said"),
    [
        ("imhotep", {"gone": ["R1"]}, ("supply", "3", "Tiles left"), "A boat has sailed, so the supply is empty."),
        (
            "tokaido",
            {"players": [{"pilgrim": 1}, {"pilgrim": 2}]},
            ("place-1", "Move Green’s Pilgrim", "", "place-2"),
            "Another character stands there",
        ),
        (
            "tokaido",
            {"players": [{"wares": {"fan": 0, "kimono": 4}}]},
            ("green-fan", "2", "Set it to"),
            "That would make 6 wares, and this Merchant may carry 5 at most.",
        ),
        ("newdawn", CITY_STATE, ("space_2_0", "Caravan", "Put here for Red"), "A caravan cannot stay on a city-state"),
        (
            "newdawn",
            CITY_STATE,
            ("space_1_0", "Move the token", "", "space_2_0"),
            "Blue cannot have the diplomacy card of Seoul once it is conquered",
        ),
    ],
)
def test_an_impossible_fix_is_refused_in_a_players_words(game, position, edit, said):
    with pytest.raises(InputError, match=f"^{said}"):
        fix(match_at(game, position), *edit)


def test_tokaido_gives_a_painting_and_takes_it_back():
    match = match_at("tokaido", {"players": [{"face_up": ["moon", "bamboo"]}]})
    before = match.state.position()
    green = fix(match, "green-painting-1", "It has been given, as have those before it")["players"][0]
    assert (green["given"], green["face_up"], green["face_down"]) == (1, ["bamboo"], before["players"][0]["face_down"])
    assert fix(match, "green-painting-1", "Moon", "It is face up") == before


def test_floods_moves_a_whole_stack_and_drowns_low_land():
    match = match_at("floods")
    names = ruleset_of(match.game).world.names
    home = next(name for name, cell in match.state.position()["cells"].items() if cell["workers"] == [6, 0])
    spot = f"cell-{names.index(home)}"
    move = next(edit for edit in fixing.offered(match.state, spot)["edits"] if edit["label"] == "Move all 6")
    cells = fix(match, spot, "Move all 6", "Red Workers", move["to"][0])["cells"]
    assert home not in cells
    assert cells[names[int(move["to"][0].removeprefix("cell-"))]]["workers"][0] == 6
    assert fix(match, "gauge", "2", "Sea level")["level"] == 2


def test_new_dawn_slides_a_card_with_its_trade():
    row = ["culture", "science", "economy", "industry", "military"]
    match = match_at("newdawn", {"players": [{"row": row, "trade": [0, 0, 0, 2, 0]}]})
    red = fix(match, "slot-0-4", "Move the card", to="slot-0-1")["players"][0]
    assert red["row"] == ["Pottery", "Early Empire", "Astrology", "Foreign Trade", "Masonry"]
    assert red["trade"] == [2, 0, 0, 0, 0]


def test_new_dawn_puts_a_token_in_place_of_a_resource():
    match = match_at("newdawn", {"map": ["G:cap G:oi G G G:cap"]})
    position = fix(match, "space_1_0", "Reinforced token", "Put here for Blue")
    assert (position["players"][1]["reinforced"], position["resources"]) == (["1,0"], [])


def test_connect_four_moves_a_disc_and_keeps_the_colours_even():
    match = match_at("connect4", {"columns": [[0], [1]]})
    assert fix(match, "column-1", "Move the top disc", to="column-2")["columns"][:2] == [[], [1, 0]]
    with pytest.raises(InputError, match="Red must have as many"):
        fix(match, "column-2", "Take the top disc out")


def test_an_edit_that_is_not_offered_is_refused():
    with pytest.raises(InputError, match="offers no fix"):
        fix(match_at("imhotep"), "square-1", "Take the meeple off")


@pytest.mark.parametrize("sample", SAMPLES)
def test_any_edit_is_refused_or_leaves_a_match_that_goes_on_and_replays(sample):
    game, luck = load_sample(sample), random.Random(sample)
    match = Match(skip_chance(game.new_state()), ["you"] * (game.seats - len(game.automa_seats)), 1, "person")
    for _ in range(12):
        for _ in range(luck.randrange(20)):
            if not match.result:
                match.record(luck.choice(match.state.actions()), chosen=True)
        spots = ["", *fixing.spot_titles(match.state)]
        for spot in luck.sample(spots, 4):
            before = match.state.position()
            try:
                for edit in luck.sample(edits := fixing.edits_of(match.state, spot), min(len(edits), 1)):
                    assert not edit.to or edit.to in spots
                    match.fix(fixing.fix_by(edit.change, match.state, edit.label))
            except InputError:
                assert match.state.position() == before
    assert sum(entry.fix is not None for entry in match.entries) >= 5
    assert SaveReader(write_save(match)).replayed().state.position() == match.state.position()
    assert match.result or match.state.playouts(1).steps > 0
