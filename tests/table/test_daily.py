"""Today's deal, through the dispatcher. `novice` stands in for `master`, which takes many seconds."""

from contextlib import closing
from datetime import date

import pytest

from emptychair.advice.daily import Attempt, Deal, Ending, play_on
from emptychair.matches.match import Match
from emptychair.matches.store import Store
from emptychair.table import daily
from tests.helpers import awaited
from tests.table.test_dispatcher import Page

DAY = "2027-01-31"
NUMBER = 20270131


@pytest.fixture
def page(home, monkeypatch):
    monkeypatch.setattr(daily, "PLAYER", "novice")
    with closing(Store(home)) as store:
        yield Page(store)


def start(page):
    return page.ask("POST", "games/imhotep/daily", date=DAY)


async def finish(page, view):
    while view["waiting"]:
        move = {"action": view["actions"][-1]["name"]} if view["actions"] else {}
        view = await page.post(view, "actions" if move else "advance", **move)
    return view


async def result(page, view):
    return await page.ask("GET", f"matches/{view['id']}/daily")


@pytest.mark.parametrize("name", ["imhotep", "tokaido", "floods", "newdawn"])
def test_turn_by_turn_the_computer_plays_the_game_that_it_would_in_a_match(name):
    deal, attempt, turns = Deal(name, date(2027, 1, 31)), Attempt(), 0
    while not attempt.ending:
        attempt, turns = play_on(deal, "novice", attempt), turns + 1
    match = Match(deal.game().new_state(), ["novice"], NUMBER)
    while match.waiting:
        match.advance()
    assert attempt.ending == Ending(match.result.scores, match.result.winners, match.state.round)
    assert turns > 5


@pytest.mark.parametrize("name", ["imhotep", "tokaido", "floods", "newdawn"])
def test_a_date_has_one_deal_and_the_next_day_another(page, name):
    async def opening(day):
        return (await page.ask("POST", f"games/{name}/daily", date=day))["panels"]

    async def use():
        assert await opening(DAY) == await opening(DAY) != await opening("2027-02-01")

    awaited(use())


def test_the_computers_game_is_hidden_until_the_end_and_then_kept(page, home):
    async def use():
        view = await start(page)
        assert await result(page, view) is None
        await page.post(view, "daily", 409)
        assert (await page.ask("GET", f"daily/{DAY}"))[0]["under_way"] == view["id"]
        view = await finish(page, view)
        answers = [await result(page, view)]
        while answers[-1]["progress"] < 1:
            answers.append(await page.post(view, "daily"))
        own, bot = view["scores"]
        assert f": I {'won' if own > bot else 'lost'} {own}–{bot} in " in answers[0]["line"]
        assert answers[0]["line"].endswith(" rounds.")
        assert [" Master " in answer["line"] for answer in answers] == [False] * (len(answers) - 1) + [True]
        assert (progress := [answer["progress"] for answer in answers]) == sorted(progress)
        with closing(Store(home)) as store:
            later = Page(store)
            assert await later.post(view, "daily") == answers[-1]
            assert later.thoughts.empty()
        assert (await page.ask("GET", f"daily/{DAY}"))[0]["line"] == answers[-1]["line"]
        for damage in ("{", "[]", f'{{"{DAY}": {{"tries": 3}}}}'):
            (home / "daily/imhotep.json").write_text(damage)
            assert await result(page, view) == answers[0]
            assert (await page.post(view, "daily"))["progress"] < 1

    awaited(use())


def test_a_repeated_or_assisted_try_says_so_even_if_the_earlier_one_is_deleted(page):
    async def use():
        await page.ask("DELETE", f"matches/{(await start(page))['id']}")
        # Another opponent has shown the same luck, but that match is not the day's deal.
        other = await page.ask("POST", "matches", game="imhotep", seed=NUMBER, players=["you", "random"])
        assert await result(page, await finish(page, other)) is None
        view = await page.ask("POST", "matches", game="imhotep", seed=NUMBER, options={"solo": True})
        view = await finish(page, view)
        assert (await result(page, view))["line"].endswith(" rounds (try 3).")
        view = await page.post(await page.post(view, "undo"), "redo")
        assert (await result(page, view))["line"].endswith(" rounds (try 3, assisted).")

    awaited(use())


def test_corrections_are_left_out_of_the_deal_and_a_designed_automa_out_of_the_record(page, home, monkeypatch):
    async def use():
        data = {"tomb": {"per_group": 5}}
        await page.ask("PATCH", "games/imhotep/corrections", data=data)
        assert (await start(page))["data"] is None
        view = await finish(
            page, await page.ask("POST", "matches", game="imhotep", seed=NUMBER, options={"solo": True})
        )
        assert (view["data"], await result(page, view)) == (data, None)
        assert len((await page.ask("GET", "games/imhotep/statistics"))["matches"]) == 1
        monkeypatch.setattr("emptychair.advice.opponents._REDESIGNING", frozenset({"tomb"}))
        assert (await page.ask("GET", "games/imhotep/statistics"))["matches"] == []
        assert (await page.ask("GET", f"matches/{view['id']}/record"))["next"] is None

    awaited(use())


@pytest.mark.parametrize("day", ["2027-02-30", "31-01-2027", "1999-01-01", "today", None, ["2027-01-31"]])
def test_a_bad_date_is_refused(page, day):
    assert "written as 2027-01-31" in awaited(page.ask("POST", "games/imhotep/daily", 400, date=day))["detail"]


def test_a_game_with_no_automa_has_no_deal(page):
    assert "no solo opponent" in awaited(page.ask("POST", "games/connect4/daily", 400, date=DAY))["detail"]
