"""A turn's summary keeps what matters, the news says whom it befell, and what is nobody's turn has its own heading."""

import pickle
from pathlib import Path

import pytest

import emptychair
from emptychair.engine.events import MAJOR, Event
from emptychair.engine.game import core_of
from emptychair.games.newdawn.text.words import grid_reference, space
from emptychair.matches.files import open_document, open_file
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from emptychair.table.scene import question
from emptychair.table.story import turns_before
from emptychair.table.summary import Happening, in_short
from tests.games.floods import tables as floods
from tests.games.newdawn import tables as dawn

RELEASED = Path(__file__).parents[1] / "saves" / "format-1"
NEIGHBOURS = {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}


def played(state, *steps):
    match = Match(state, ["you"] * state.game.seats, 1, dealer="person")
    match.settle()
    for step in steps:
        match.play([step])
    return match


def turns(match):
    return turns_before(match, len(match.entries), 1000)


def news_for(match, seat):
    return [news["text"] for turn in turns(match) for news in turn["news"] if seat in news["seats"]]


def headings(match):
    return {line["text"]: line["heading"] for turn in turns(match) for line in turn["lines"]}


def summary_of(*events):
    return in_short([Happening(event, at, "") for at, event in enumerate(events, 1)], 0, ["Red", "Blue"])


def test_a_city_taken_by_a_second_attack_comes_first():
    state = dawn.resolving("Mass Production", 5, "G G G:Brussels", rival={"tokens": ["1,0"], "cities": ["2,0"]})
    match = played(state, "attack 1,0", "die 1", "die 6", "attack 2,0", "die 6", "die 1", "conquer")
    assert turns(match)[0]["summary"].startswith("Red takes Brussels from Blue")
    assert "Red takes Blue's city on Brussels at A3." in news_for(match, 1)


def test_tokens_are_counted():
    state = dawn.resolving("Early Empire", 1, dawn.FLOWER, {"trade": {"culture": 3}})
    more = [step for place in ("0,1", "-1,1", "0,-1") for step in ("spend 1", f"place {place}")]
    assert turns(played(state, "place 1,0", "place -1,0", *more))[0]["summary"] == "Red places 5 tokens."


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        (("die 1", "die 6"), "The attack on Blue's token on A2 fails, 2 to 7."),
        (("die 6", "die 1"), "The attack on the grassland at A2 wins, 7 to 2."),
    ],
)
def test_an_attacker_is_told_the_result(dice, result):
    match = played(dawn.resolving("Masonry", 1, "G G", rival={"tokens": ["1,0"]}), "attack 1,0", *dice)
    assert news_for(match, 0) == [result]
    assert len(news_for(match, 1)) == 1


def test_a_defender_is_told_the_stake():
    state = dawn.resolving("Masonry", 3, "G G G", rival={"cities": ["2,0"], "trade": {"military": 2}})
    prompt = question(played(state, "attack 2,0", "die 4", "die 3"))["prompt"]
    assert "Red attacks your city on the grassland at A3, with 7 against your 5. A win takes the city." in prompt


def test_a_city_lost_to_barbarians_is_news_of_the_new_round():
    state = dawn.table("G G G G:bA", {"cities": ["2,0"]}, round=2, turn=1)
    match = played(state, "focus science", dawn.WEST)
    loss = "Red's city on the grassland at A3 is destroyed."
    filed = headings(match)
    assert loss in news_for(match, 0)
    assert filed[loss] == filed[next(text for text in filed if "event dial" in text)] == "Round 3"
    assert filed[next(text for text in filed if "tech dial" in text)] == ""
    match.play(["focus science"])
    assert {line["heading"] for line in turns(match)[-1]["lines"]} == {""}


def test_a_refusal_is_news_for_the_seat_that_offered():
    state = floods.table(NEIGHBOURS, phase="trade", stock=[{"gold": 1}, {"wood": 1}])
    match = played(state, "trade 1", "refuse")
    assert (news_for(match, 0), news_for(match, 1)) == (["Blue refuses Red’s offer."], [])


def test_a_battle_is_news_for_both_sides():
    match = played(floods.table({"b3": {"warriors": [2, 1]}}, to_move=1), "done")
    battle = "In b3, 2 Red Warriors and 1 Blue Warrior fight, and 1 Red Warrior is left."
    assert news_for(match, 0) == news_for(match, 1) == [battle]
    assert headings(match)[battle] == "Combat"


def test_a_flood_counts_the_drowned():
    bare = {"trees": 0}
    cells = {"marsh": {"workers": [6], **bare}, "cape": bare, "peak": {"workers": [0, 1]}}
    match = played(floods.table(cells, data=floods.ATOLL, phase="building", to_move=1, stock=[{}, {"wood": 9}]), "done")
    [flood] = [text for text in news_for(match, 0) if "sea rises" in text]
    # Six Workers bear two more before the sea rises (FLO-47).
    assert flood.endswith("It takes 1 cell, with 8 Red Workers.")
    assert headings(match)[flood] == "Nature"


def test_major_deeds_that_a_summary_cannot_hold_are_still_news():
    summary, news = summary_of(
        *(Event(f"Red takes {city}.", "", gist=f"takes {city}", weight=MAJOR) for city in "ABCD")
    )
    assert summary == "Red takes B, takes C and takes D."
    assert [each["text"] for each in news if not each["in_summary"]] == ["Red takes A."]


def test_another_seat_s_deed_is_not_put_down_to_the_turn_s_owner():
    claim = Event("Blue claims a card.", "", gist="claims a card", doer=1, weight=MAJOR)
    summary, news = summary_of(Event("Red passes.", "", gist="passes"), claim)
    assert (summary, [each["text"] for each in news]) == ("Red passes.", ["Blue claims a card."])


def test_events_of_format_1_are_counted_and_keep_their_outcome():
    gists = ["resolves Masonry", "attacks Kabul", "fails 7 to 8", "attacks Kabul", "wins 9 to 8", "conquers Kabul"]
    summary, _ = summary_of(*(Event(gist, "", gist=gist) for gist in gists))
    assert summary == "Red attacks Kabul twice, wins 9 to 8 and conquers Kabul."


@pytest.mark.parametrize("game", ["imhotep", "tokaido", "floods", "newdawn"])
def test_a_released_match_is_summed_up(game):
    assert any(turn["summary"] for turn in turns(open_file(RELEASED / f"{game}-finished.json")))


def test_an_event_pickled_without_weights_is_ordinary():
    event = Event("Red passes.", "R-1")
    for key in ("doer", "weight", "befalls", "tally", "heading"):
        del vars(event)[key]
    assert pickle.loads(pickle.dumps(event)) == Event("Red passes.", "R-1")


def test_a_save_keeps_the_news():
    match = played(dawn.table("G G G G:bA", {"cities": ["2,0"]}, round=2, turn=1), "focus science", dawn.WEST)
    assert open_document(write_save(match)).entries == match.entries


def test_places_are_lettered_by_row_and_numbered_from_its_left():
    board = core_of(dawn.table(["r=-1 q=2 H G:Kabul", "r=0 q=0 G . F"])).board
    places = [board.spaces[place] for place in ((2, -1), (3, -1), (0, 0), (2, 0))]
    assert [grid_reference(board, place) for place in places] == ["A1", "A2", "B1", "B2"]
    assert [space(board, place) for place in places[1:]] == [
        "Kabul at A2",
        "the grassland at B1",
        "the forest at B2 by Kabul",
    ]


@pytest.mark.parametrize(("game", "options", "assists"), [("connect4", {}, False), ("imhotep", {"solo": True}, True)])
def test_a_match_knows_beforehand_whether_undo_would_assist(game, options, assists):
    loaded = emptychair.load(game, **options)
    match = Match(loaded.new_state(), ["you"] * (loaded.seats - len(loaded.automa_seats)), 1)
    while match.last_decision() is None or match.waiting != "person":
        match.play(match.state.actions()[:1]) if match.waiting == "person" else match.advance()
    assert match.undo_would_assist() == assists
    match.undo()
    assert (match.assisted, match.undo_would_assist()) == (assists, False)
