"""Margins and reasons, in games whose truth follows from their rules."""

import types
from pathlib import Path
from typing import ClassVar

import pytest

import emptychair
from emptychair import CHANCE, OVER, hint, review
from emptychair.advice import words
from emptychair.advice.reasons import items_in_words
from emptychair.advice.report import report
from emptychair.advice.review import finish, reviewing
from emptychair.advice.slips import find_slip
from emptychair.advice.trials import END, NOW, SOON
from emptychair.authoring import PerSeat, Rules, dice
from emptychair.engine import catalogue
from emptychair.engine.game import core_of, ruleset_of
from emptychair.matches.files import open_file
from emptychair.matches.match import Match
from tests.advice.exhaustive import after, connect4
from tests.games.newdawn.tables import table
from tests.helpers import walk


class Market(Rules):
    """Red starts 40 ahead, and buys once. Then each rolls for coins, too often for the end to be solved.

    Salmon and perch are 6 in Fish, and rye is 6 in Bread. With perch Red's die counts upside down, which changes
    every game and no mean. A sprat is 1 in Fish.
    """

    title = "Market"
    STALL: ClassVar[tuple[str, ...]] = ("sprat", "rye", "perch", "salmon")
    bought: str = ""
    coins: PerSeat[int]

    def set_up(self):
        self.coins = [40, 0]

    def actions(self):
        return self.STALL if self.round == 1 and self.turn == 0 else ["roll"]

    def outcomes(self):
        return dice()

    def play(self, action):
        if action == "roll":
            self.to_move = CHANCE
            return
        if self.to_move == CHANCE:
            face = int(action.split()[1])
            self.coins[self.turn] += 7 - face if self.bought == "perch" and self.turn == 0 else face
        else:
            self.bought = action
        self.end_turn()
        if self.round > 26:
            self.to_move = OVER

    def score_sheet(self):
        fish = {"salmon": 6, "perch": 6, "sprat": 1}.get(self.bought, 0)
        return {"Fish": [fish, 0], "Bread": [6 * (self.bought == "rye"), 0], "Coins": self.coins}

    def scores(self):
        return [sum(column) for column in zip(*self.score_sheet().values(), strict=True)]

    def evaluate(self, seat):
        return 9000 * (seat == 0)


@pytest.fixture
def market(monkeypatch):
    entry = types.SimpleNamespace(value="market:Market", load=lambda: Market)
    monkeypatch.setitem(catalogue._entry_points(), "market", entry)
    return emptychair.load("market").new_state()


def by_name(state, **settings):
    return {action["name"]: action for action in hint(state, **settings)["actions"]}


def test_where_every_move_wins_the_margins_rank_them_and_the_reasons_name_the_items(market):
    actions = by_name(market, effort=2)
    assert all(action["win"] > 0.99 for action in actions.values())
    assert list(actions)[-1] == "sprat"
    # Blue has one roll more than Red.
    assert actions["salmon"]["margin"] == pytest.approx(40 + 6 - 3.5, abs=4)
    assert [actions[name]["as_good"] for name in ("salmon", "rye", "sprat")] == [True, True, False]
    first = next(iter(actions.values()))
    assert first["why"].startswith("It should end")
    assert first["why"].endswith("about as good as this one.")
    assert "ahead of “Sprat”: by the end it gains in" in first["why"]
    assert ("Bread (−6)" if first["name"] == "rye" else "Fish (−5)") in actions["sprat"]["why"]
    assert not any("Coins" in action["why"] for action in actions.values())
    margins = [action["margin"] for action in actions.values()]
    assert margins == sorted(margins, reverse=True)


def test_a_reason_tells_of_the_time_at_which_the_items_bear_it_out():
    against = {END: {}, SOON: {"Pilgrim": -2.7, "Artist": 0.7}}
    assert items_in_words(against | {NOW: {"wares": 3, "Pilgrim": -1}}, 1) == (
        "this turn it gains in wares (+3), though for now it loses in Pilgrim (−1)"
    )
    assert items_in_words(against, 1).startswith("within three more turns it gains in Artist (+0.7), though for now")
    assert items_in_words({END: {"Tomb": -12, "Temple": 6}, NOW: {"Tomb": -1}}, -1) == (
        "by the end it loses in Tomb (−12), though it gains in Temple (+6)"
    )
    assert items_in_words({NOW: {"Tomb": -1}}, 1) == ""


def test_a_slip_is_its_true_cost_and_noise_alone_is_none(market):
    slip = find_slip(market, ["sprat"], ["salmon"], 1, 0)
    assert (slip.points, slip.noise) == (5, 0)
    assert slip.why == "should end 5 ahead of the move played: by the end it gains in Fish (+5)"
    assert [find_slip(market, ["salmon"], ["perch"], 1, seed) for seed in range(12)] == [None] * 12


@pytest.mark.parametrize(("bought", "slips"), [("sprat", 1), ("perch", 0)])
def test_a_one_sided_game_is_reviewed_by_its_margin(market, monkeypatch, bought, slips):
    monkeypatch.setattr(Market, "STALL", (bought, "rye", "salmon"))
    match = Match(market, ["you", "you"], 0)
    match.play([bought])
    found = finish(reviewing(match, lambda jobs: [job() for job in jobs], 1))
    assert [choice["verdict"] for choice in found["costliest"]] == ["slip"] * slips
    for slip in found["costliest"]:
        assert slip["points"] == 5
        assert slip["why"] in report(match, found)
        assert "Lead lost by slips" in [row[0] for row in words.overview(found)]


def test_the_first_hint_against_the_imhotep_bot_goes_by_margins():
    state = next(state for state, _ in walk(emptychair.load("imhotep", solo=True).new_state(), 1) if state.to_move == 0)
    actions = hint(state, effort=0.2)["actions"]
    shown = [(action["win"], action["margin"]) for action in actions[:4]]
    assert all(win > 0.9 and margin > 10 for win, margin in shown)
    assert all(list(column) == sorted(column, reverse=True) for column in zip(*shown, strict=True))
    assert all(("as good as" in action["why"]) == action["as_good"] for action in actions[1:])


def test_a_block_names_the_reply_that_it_prevents():
    """Yellow has three in column 7."""
    first, *others = hint(connect4("172767"), effort=0.05)["actions"]
    reply = "the reply in which Yellow drops a disc in column 7 and wins."
    assert (first["name"], first["why"].endswith(f"it prevents {reply}")) == ("drop 7", True)
    assert all(each["why"].endswith(f"it allows {reply}") and not each["as_good"] for each in others)


def test_moves_that_are_proved_alike_are_said_to_be():
    """Three in the open bottom row win at either end."""
    first, second, third, *_ = hint(connect4("334455"), effort=0.05)["actions"]
    assert {first["name"], second["name"]} == {"drop 2", "drop 6"}
    assert (second["as_good"], second["why"]) == (True, f"It is just as good as “{first['line']['labels'][0]}”.")
    assert (third["as_good"], "passes up the win at once" in third["why"]) == (False, True)


def test_one_turn_in_two_orders_is_one_move():
    states = (state for state, _ in walk(emptychair.load("floods", solo=True).new_state(), 1, "novice"))
    for state in (state for state in states if state.to_move == 0 and state.actions()[0].startswith("harvest")):
        actions = by_name(state, effort=0.3)
        if twins := [action for action in actions.values() if action["same_as"]]:
            break
    assert twins
    for twin in twins:
        first = actions[twin["same_as"]]
        assert after(state, *twin["line"]["steps"]).position() == after(state, *first["line"]["steps"]).position()
        assert (twin["margin"], "comes to the same as" in twin["why"]) == (first["margin"], True)


def test_points_that_a_sure_win_misses_are_told_but_are_no_fault():
    state = open_file(Path(__file__).with_name("hint-fewer-points-imhotep.json"), 0).state
    worst = hint(state)["actions"][-1]
    save = {"game": "imhotep", "options": state.game.options, "start": {"position": state.position()}}
    found = review(save | {"steps": worst["line"]["steps"]}, effort=0.5)
    [choice] = found["turns"][0]["choices"]
    # The best line ends 40 ahead, as test_endings.py shows by trying everything.
    assert (choice["verdict"], choice["points"], found["costliest"]) == ("good", 40 - worst["margin"], [])
    assert (choice["richer"]["steps"][0], words.charge(choice)[:13]) == ("play PLACE", "Missed points")


def test_tokaido_counts_the_work_that_has_not_scored_yet_and_does_not_lose_it_by_scoring():
    green = {"coins": 3, "slabs": 2, "given": 4, "face_up": ["bamboo"]}
    state = emptychair.load("tokaido").state_from({"players": [green]})
    assert ruleset_of(state.game).progress(core_of(state), 0) == {"wares": 0, "coins earned": 23, "paintings made": 5}


def test_new_dawn_counts_progress_on_the_agendas_that_are_still_open():
    state = table("r=0 q=0 G . G", {"dial": 7}, victory=["Technophile", "Civilized", "Populous"])
    progress = ruleset_of(state.game).progress(core_of(state), 0)
    assert progress["the Technophile agenda"] == 7
    assert sum(name.endswith("agenda") for name in progress) == 6
