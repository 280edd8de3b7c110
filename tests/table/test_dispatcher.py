"""The dispatcher by itself, with no HTTP."""

import asyncio
import json
import pickle
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import emptychair
from emptychair.matches.store import Store
from emptychair.table import advice, shelf
from emptychair.table.dispatcher import Dispatcher
from emptychair.table.reply import Reply
from emptychair.table.shapes import Refused
from emptychair.table.thinking import Stopped
from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.helpers import awaited
from tests.workshop.samples import design
from tools.page_types import reply_type

# The effort of a review.
SLIGHT = 0.02


def fits(value, kind):
    """Whether JSON has this type, with no key more or fewer."""
    origin, inner = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        keys = get_type_hints(kind)
        has_keys = isinstance(value, dict) and kind.__required_keys__ <= value.keys() <= keys.keys()
        return has_keys and all(fits(item, keys[key]) for key, item in value.items())
    if origin is Literal:
        return value in inner
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in inner)
    if origin in (list, Sequence):
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, inner[1]) for item in value.values())
    return kind in (Any, object) or type(value) in ((int, float) if kind is float else (kind,))


class Page:
    """Asks as a page would, and checks each reply's type. Jobs and answers cross as bytes, as to a web worker."""

    def __init__(self, store):
        self.dispatcher = Dispatcher(store, self.think)
        self.answered = set()
        self.may_think, self.thoughts = asyncio.Event(), asyncio.Queue()
        self.may_think.set()
        self.fault = None

    async def think(self, jobs):
        self.thoughts.put_nowait(asyncio.current_task())
        await self.may_think.wait()
        if self.fault:
            raise self.fault
        return pickle.loads(pickle.dumps([job() for job in pickle.loads(pickle.dumps(jobs))]))

    async def ask(self, method, address, expected=200, /, **body):
        path, _, query = f"/api/{address}".partition("?")
        reply = await self.dispatcher.dispatch(method, path, query, json.dumps(body).encode())
        assert reply.status == expected, reply.content
        [route] = [route for route in self.dispatcher.routes if route.pattern.fullmatch(f"{method} {path}")]
        self.answered.add(route.name)
        kind = reply_type(route) if expected == 200 else Refused
        if kind is Reply:
            return reply
        assert reply.content_type == "application/json"
        value = json.loads(reply.content)
        assert fits(value, kind), route.name
        return value

    async def post(self, view, route, expected=200, /, **body):
        return await self.ask("POST", f"matches/{view['id']}/{route}", expected, step=view["step"], **body)

    async def hold(self, view, route, expected):
        """Starts a request, and returns it and its thought, which stays under way."""
        self.may_think.clear()
        return asyncio.create_task(self.post(view, route, expected)), await self.thoughts.get()


@pytest.fixture
def page(home, monkeypatch):
    monkeypatch.setattr(advice, "reviewing", partial(advice.reviewing, effort=SLIGHT))
    with closing(Store(home)) as store:
        yield Page(store)


async def _use_a_game(page, game):
    at = f"games/{game['name']}"
    for part in ("rules", "beside", "corrections", "statistics", "opponents", "guide"):
        await page.ask("GET", f"{at}/{part}")
    assert (await page.ask("GET", f"{at}/cover")).content_type == "image/svg+xml"
    for listing in ("helpers", "survey"):
        for screen in game[listing]:
            await page.ask("POST", f"{at}/{listing}/{screen['name']}", values={})
    if game["has_lessons"]:
        lesson = (await page.ask("GET", f"{at}/lessons"))["lessons"][0]["name"]
        for part in ("", "/history/0"):
            await page.ask("POST", f"{at}/lessons/{lesson}{part}", played=[[]])
    start = {"game": game["name"], "options": {"solo": True} if game["automa"] else {}}
    await page.ask("POST", "previews", **start)
    if game["automa"]:
        await page.ask("POST", "cards", **start)
    for dealer in ("person", "program"):
        view = await page.ask("POST", "matches", **start, dealer=dealer, seed=1)
        for _ in range(4):
            move = {"action": view["actions"][0]["name"]} if view["actions"] else {}
            view = await page.post(view, "actions" if move else "advance", **move)
    for part in ("", "/step", "/log?before=1", "/history/1", "/fixes", "/record", "/daily"):
        await page.ask("GET", f"matches/{view['id']}{part}")


async def _correct(page):
    at, data = (
        "games/floods/corrections",
        json.loads((Path(__file__).parents[1] / "safety/half-emoji.json").read_text())["data"],
    )
    assert (await page.ask("PATCH", at, data=data))["changes"]
    await page.ask("PUT", f"{at}?file=mine.json", **data)
    assert "corrections" in await page.ask("POST", "matches", game="floods")
    file = await page.ask("GET", f"{at}.toml")
    assert file.headers == {
        "Content-Type": "application/toml",
        "Content-Disposition": 'attachment; filename="floods-corrections.toml"',
    }
    assert (await page.ask("GET", "games/floods/components.toml")).file_name == "floods.toml"
    await page.ask("DELETE", at)
    at = "games/floods/designs"
    assert (await page.ask("PUT", f"{at}?file=mine.json", **design({"do": "as printed"})))["automas"]
    await page.ask("POST", "matches", game="floods", data=(await page.ask("GET", at))["automas"][0]["data"])
    await page.ask("DELETE", f"{at}?design=Trial")


def test_every_route_sends_what_its_type_says(page):
    async def use():
        for game in await page.ask("GET", "games"):
            await _use_a_game(page, game)
        await _correct(page)
        await page.post(await page.ask("POST", "games/imhotep/daily", date="2027-01-31"), "daily", 409)
        await page.ask("GET", "daily/2027-01-31")
        view = await page.ask("POST", "imports", **WIN_IN_ONE, players=["you", "greedy"])
        view = (await page.post(view, "hint"))["table"]
        view = await page.post(view, "actions", action="drop 1")
        view = await page.post(await page.post(view, "undo"), "redo")
        assert (await page.ask("GET", f"matches/{view['id']}/record"))["next"]
        while not (await page.post(view, "review"))["review"]:
            pass
        await page.post(await page.post(view, "retry", at=6), "fixes", fix={"columns": [[]] * 7})
        assert (await page.ask("GET", f"matches/{view['id']}/save")).file_name == f"connect4-{view['id']}.json"
        assert (await page.ask("GET", "backup")).content_type == "application/gzip"
        await page.ask("POST", "backup", emptychair_backup=1)
        await page.ask("DELETE", f"matches/{view['id']}")
        await page.ask("GET", "matches")
        assert not (await page.ask("GET", "phone"))["on"]
        for route in ("pair", "reset"):
            await page.ask("POST", f"phone/{route}", 409)

    awaited(use())
    assert page.answered == {route.name for route in page.dispatcher.routes}


def test_every_route_that_the_manual_writes_out_is_there(page):
    manual = (Path(__file__).parents[2] / "docs/http.md").read_text(encoding="utf-8")
    written = {name.replace("{n}", "{steps}") for name in re.findall(r"`([A-Z]+ /api/[^`?]+)", manual)}
    assert len(written) > 15
    assert written <= {route.name for route in page.dispatcher.routes}


@pytest.mark.parametrize(
    ("asked", "status", "detail"),
    [
        (("GET", "/api/nothing"), 404, 'no route "GET /api/nothing"'),
        (("GET", "/api/imports"), 404, "no route"),
        (("PUT", "/api/matches"), 405, "no route"),
        (("GET", "/api/matches/a b"), 404, 'no stored match "a b"'),
        (("GET", "/api/matches", "before=1&before=a%20b"), 400, 'before is "a b"'),
        (("POST", "/api/matches", "", b'{"game": '), 400, "What was sent"),
        (("POST", "/api/matches", "body=x", b'{"game": "connect4",\n"dealer": 3}'), 400, "Line 2: dealer is 3"),
        (("PUT", "/api/games/floods/corrections", "file=mine.toml", b"[["), 400, "mine.toml"),
    ],
)
def test_a_refusal_is_a_reply(page, asked, status, detail):
    reply = awaited(page.dispatcher.dispatch(*asked))
    assert reply.status == status
    assert detail in json.loads(reply.content)["detail"]


def test_a_fault_of_our_own_is_printed_and_not_sent(page, monkeypatch, capsys):
    monkeypatch.setattr(shelf, "cover", lambda name: int("private"))
    assert "private" not in awaited(page.ask("GET", "games/floods/cover", 500))["detail"]
    assert "private" in capsys.readouterr().err


@pytest.mark.parametrize("route", ["advance", "hint", "review"])
def test_others_are_answered_during_a_thought_and_a_change_ends_only_those_about_its_match(page, route):
    save = THROWN_AWAY if route == "review" else WIN_IN_ONE
    players = ["greedy" if route == "advance" else "you", "you"]

    async def use():
        one, other = [await page.ask("POST", "imports", **save, players=players) for _ in range(2)]
        (ended, its_thought), (spared, _) = await page.hold(one, route, 409), await page.hold(other, route, 200)
        await page.ask("POST", f"matches/ {one['id'].upper()}/undo", step=0)
        assert "has changed meanwhile" in (await ended)["detail"]
        assert its_thought.cancelled()
        page.may_think.set()
        await spared

    awaited(use())


def test_stopping_ends_thought_and_changes_nothing(page):
    async def use():
        view = await page.ask("POST", "imports", **WIN_IN_ONE)
        asked, _ = await page.hold(view, "hint", 503)
        page.dispatcher.stop()
        assert "is stopping" in (await asked)["detail"]
        await page.post(view, "hint", 503)
        assert await page.ask("GET", f"matches/{view['id']}") == view

    awaited(use())


def test_a_review_is_the_same_though_it_is_given_up_once_and_asked_for_twice_at_a_time(page):
    async def use():
        view = await page.ask("POST", "imports", **THROWN_AWAY)
        page.fault = Stopped("No worker.")
        assert (await page.post(view, "review", 503))["detail"] == "No worker."
        page.fault, answers = None, [{"progress": 0, "review": None}]
        while not answers[-1]["review"]:
            answers += await asyncio.gather(page.post(view, "review"), page.post(view, "review"))
        return answers

    answers = awaited(use())
    progress = [answer["progress"] for answer in answers]
    assert progress == sorted(progress)
    assert answers[-1]["review"] == emptychair.review(THROWN_AWAY, effort=SLIGHT)
    # The seventh step turned a certain win into a certain loss.
    assert answers[-1]["wording"]["costs"]["6"] == "−100%"


def test_it_needs_no_threads_no_processes_and_none_of_the_servers_libraries(home):
    script = """
import asyncio, functools, json, os, subprocess, sys, threading
sys.platform, subprocess.Popen, os.fork, threading.Thread.start = "emscripten", None, None, None
sys.modules.update(dict.fromkeys(["starlette", "uvicorn", "anyio", "ifaddr", "segno", "multiprocessing"]))
from pathlib import Path
from emptychair.matches.store import Store
from emptychair.table import advice
from emptychair.table.dispatcher import Dispatcher

advice.reviewing = functools.partial(advice.reviewing, effort=0.02)

async def think(jobs):
    return [job() for job in jobs]

async def post(path, **body):
    return json.loads((await dispatcher.dispatch("POST", f"/api/{path}", "", json.dumps(body).encode())).content)

async def play():
    view = await post("imports", **json.loads(sys.argv[2]), players=["search:0.1s", "you"])
    view = await post(f"matches/{view['id']}/advance", step=0)
    while not (review := (await post(f"matches/{view['id']}/review", step=1))["review"]):
        pass
    again = await post(f"matches/{view['id']}/retry", step=1, at=5)
    hint = await post(f"matches/{again['id']}/hint", step=0)
    print(view["winners"], len(review["turns"]), hint["actions"][0]["name"])

dispatcher = Dispatcher(Store(Path(sys.argv[1])), think)
asyncio.run(play())
"""
    done = subprocess.run([sys.executable, "-c", script, home, json.dumps(WIN_IN_ONE)], capture_output=True, text=True)
    assert done.stdout == "[0] 7 drop 1\n", done.stderr
