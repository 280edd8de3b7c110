"""An owner's taps become corrections that the game then plays by."""

import pytest

import emptychair
from emptychair.table.corrections import Corrections
from emptychair.table.screens import survey_step
from tests.helpers import play_to_end
from tests.table.tapping import Screen


def step(home, name):
    return Screen(home, "tokaido", name, survey_step)


def kept(home):
    return Corrections(home).show("tokaido")["data"]


def places(*codes):
    return [f"place-{code}" for code in codes]


def test_the_marks(home):
    step(home, "town").tap("place-C27")
    areas = step(home, "areas").tap("place-S")
    assert "you have placed 1" in areas.words()
    areas.tap("place-SE")
    assert kept(home) == {"automa": {"marked_areas": ["N", "SE"], "marked_towns": ["C27"]}}


def test_putting_ours_back_leaves_no_correction(home):
    step(home, "town").tap("place-C27", "place-C9")
    step(home, "artist").press("It runs the other way", "It runs the other way")
    assert kept(home) is None


def test_the_survey_is_done_only_when_every_step_is_confirmed_or_skipped(home):
    corrections = Corrections(home)
    step(home, "town").tap("place-C27")
    corrections.change("tokaido", {"checked": ["stations", "town"]})
    shown = corrections.load("tokaido", "mine.toml", b'[automa]\nmarked_towns = ["C4"]')
    assert (shown["checked"], shown["unchecked"]) == (False, ["areas", "merchant", "artist", "starts", "tracks"])
    assert emptychair.load("tokaido", data=shown["path"]).data == shown["data"]
    with pytest.raises(emptychair.InputError, match="Did you mean town"):
        corrections.change("tokaido", {"checked": ["towns"]})
    assert corrections.change("tokaido", {})["checked"]
    step(home, "town").tap("place-C27")
    assert corrections.show("tokaido")["checked"]
    assert len(corrections.forget("tokaido")["unchecked"]) == 7


def test_the_tracks_open_at_the_levels_of_the_match(home):
    tracks = step(home, "tracks").apply({"values": {"options": {"level": 5, "artist_level": 1, "pilgrim_level": None}}})

    def levels():
        return [section["title"][-1] for section in tracks.shown["sections"][1:]]

    assert levels() == ["5", "5", "1"]
    tracks.press(3, within="Level")
    assert levels() == ["3", "3", "3"]
    tracks.apply({"values": {"options": {"level": 4}}})
    assert levels() == ["4", "4", "4"]


def test_a_route_counts_once_it_is_closed_and_moves_her_start_onto_it(home):
    route = step(home, "merchant").tap(*places("C0", "C9", "C13", "C9", "C4", "C23"))
    assert kept(home) is None
    assert "not closed" in route.shown["draft"]["label"]
    assert route.tap("place-C0").shown["draft"] is None
    # Your Merchant starts on C0.
    assert kept(home) == {"automa": {"merchant_loop": ["C0", "C4", "C23"]}, "starts": {"purple": {"merchant": "C4"}}}


def test_starting_places_offer_only_what_can_be_played(home):
    starts = step(home, "starts")
    assert not {*places(1, "C0", "C19", "M1")} & set(starts.blocks("picture")[0]["taps"])
    starts.tap("place-21").press("Your Merchant").tap("place-M4")
    assert kept(home) == {"starts": {"green": {"merchant": "M4"}, "purple": {"pilgrim": 21}}}


def test_a_stations_kind(home):
    step(home, "stations").press(26, "Garden")
    assert kept(home)["ring"]["stations"][24:28] == ["seashore", "temple", "garden", "coastal"]


def test_the_ring_of_the_source_that_we_doubt(home):
    """TOK-9: no Seashore at 15, and a second Hot Spring before ours at 21. Gull Point moves from 19 to 18."""
    step(home, "stations").press("It is not on my board").tap("place-19").press("Add a station after it", "Hot Spring")
    data = kept(home)
    assert data["ring"]["stations"][13:24] == [
        *("coastal", "temple", "garden", "temple", "garden"),
        *("coastal", "temple", "hot spring", "hot spring", "temple", "coastal"),
    ]
    assert data["mountain_towns"] == {"M1": {"routes": ["C13", "C18", "M2"]}}
    assert data["areas"] == {"NW": {"coast": [18, 23]}, "W": {"coast": [13, 18]}}
    assert data["starts"] == {"purple": {"merchant": "C18"}}
    assert data["automa"]["merchant_loop"][:2] == ["C18", "C23"]
    for mode in ("solo", "light"):
        assert play_to_end(emptychair.load("tokaido", data=data, **{mode: True}).new_state(), 1).winners()


def test_the_last_station_can_go(home):
    step(home, "stations").tap("place-36").press("It is not on my board")
    assert set(kept(home)) == {"ring", "drawing"}
    assert len(kept(home)["ring"]["stations"]) == 36


def test_a_rank_track(home):
    tracks = step(home, "tracks").press(6, within="Level").tap("card-artist-5")
    tracks.press(12, within="Space 5 shows").press("Wave icon").tap("card-artist-2").press("It is not on my card")
    numbers = [1, 4, 7, 12, 16, 21, 26, 32, 38, 46]
    assert kept(home) == {"tracks": {"6": {"artist": {"numbers": numbers, "icons": [3, 4, 6]}}}}


def test_a_correction_that_cannot_be_played_changes_nothing(home):
    Corrections(home).change("tokaido", {"data": {"tracks": {"2": {"pilgrim": {"numbers": [1, 9], "icons": []}}}}})
    before = kept(home)
    with pytest.raises(emptychair.InputError, match="too few values"):
        step(home, "tracks").tap("card-pilgrim-1").press("It is not on my card")
    assert kept(home) == before
