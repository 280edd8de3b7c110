"""The app plays as the native build does, with no connection, and thinks without holding anything up."""

import base64
import json

import pytest
from playwright.sync_api import expect

import emptychair
from tests.app.hosting import SUB_PATH, routes_of, started
from tests.browser.driving import click_through, match_id, open_match, ready, scrolls_sideways, violations
from tests.helpers import wait_until

pytestmark = pytest.mark.browser

DROP = {"taps": [["column-4"]], "label": "Drop"}
# The page's own transport plays the match out, so that a test does not wait on it turn by turn.
PLAY_OUT = """async (body) => {
    const { exchange } = await import(new URL("transport.js", document.querySelector("script").src));
    const post = async (path, sent) => JSON.parse(await (await exchange("POST", path, sent)).content.text());
    let view = await post("/api/matches", body);
    while (view.waiting) view = await post(`/api/matches/${view.id}/advance`, { step: view.step });
    return view.id ?? view.detail;
}"""


def test_whole_seeded_games_are_those_of_the_native_build_with_no_connection(page, app, server):
    page.context.set_offline(True)
    for name in emptychair.game_names():
        options = {"solo": True} if "solo" in emptychair.load(name).options else {}
        players = ["club"] if options else ["club", "club"]
        deal = {"game": name, "options": options, "players": players, "seed": 3}
        native = server.post("matches", **deal)
        while native["waiting"]:
            native = server.post(f"matches/{native['id']}/advance", step=native["step"])
        save = app.client.get(f"/api/matches/{page.evaluate(PLAY_OUT, deal)}/save").json()
        assert save == server.client.get(f"/api/matches/{native['id']}/save").json(), name


def test_once_opened_it_needs_no_host_and_can_be_installed(blank, host):
    page, asked = blank, []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{host.url}/")
    expect(started(page).locator(".device")).to_contain_text("Ready to play offline")
    assert violations(page) == []
    assert not scrolls_sideways(page)
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    assert [path for path in host.asked if not path.startswith(SUB_PATH.replace(" ", "%20"))] == []

    host.cuts = lambda path: True
    page.context.set_offline(True)
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    page.reload()
    app = routes_of(host.url, lambda: page)
    id = open_match(page, app, "connect4", players=["you", "master"])
    assert click_through(page, DROP) == 2
    assert page.evaluate("window.askedToKeep")
    # Once the list of matches has been kept, the first screen needs no Python.
    assert app.client.get("/api/matches").is_success
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.goto(f"{host.url}/index.html")
    expect(page.locator(".game img[src]")).to_have_count(len(emptychair.game_names()))
    expect(page.locator(f'.stored a[href="#/match/{id}"]')).to_contain_text("Resume")
    assert [url for url in asked if not url.removeprefix("blob:").startswith("http://127.0.0.1:")] == []


def test_undo_is_answered_while_a_player_thinks_and_ends_the_thought(page, app):
    id = open_match(page, app, "connect4", players=["you", "search:30s"])
    page.locator('[id="column-4"].legal > .outline').click()
    wait_until(lambda: app.table(id)["step"] == 1)
    with page.expect_worker():
        page.get_by_role("button", name="Undo").click()
    assert ready(page, after=0) == 2
    assert app.table(id)["length"] == 0
    expect(page.locator("#ui-alert")).to_be_empty()
    open_match(page, app, "connect4", players=["you", "novice"])
    assert click_through(page, DROP) == 2


def test_a_deal_goes_out_as_a_link_and_a_save_as_a_file(page, app):
    deal = {
        "options": {"sides": "BBBB"},
        "players": ["random", "greedy"],
        "seed": 77,
        "data": {"tomb": {"per_group": 5}},
    }
    id = page.evaluate(PLAY_OUT, {"game": "imhotep"} | deal)
    page.goto(f"{app.url}/#/match/{id}")
    page.get_by_role("button", name="Share", exact=True).click()
    link = page.get_by_label("The deal’s link").input_value()
    assert violations(page) == []
    page.evaluate("() => { navigator.canShare = () => false; }")
    with page.expect_download() as download:
        page.get_by_role("button", name="Share the save").click()
    save = app.client.get(f"/api/matches/{id}/save").json()
    assert json.loads(download.value.path().read_bytes()) == save
    page.evaluate("() => { navigator.canShare = () => true; navigator.share = async (data) => (window.sent = data); }")
    page.get_by_role("button", name="Share the save").click()
    assert json.loads(page.evaluate("sent.files[0].text()")) == save
    page.get_by_role("button", name="Share the deal").click()
    assert page.evaluate("sent.url") == link

    page.goto(link)
    page.wait_for_url(lambda url: "#/match/" in url and id not in url)
    wait_until(lambda: not app.table(match_id(page))["waiting"])
    assert app.client.get(f"/api/matches/{match_id(page)}/save").json() == save
    page.goto(link[:-9])
    expect(page.locator("main")).to_contain_text("This link to a deal is incomplete")
    hostile = json.dumps({"game": "connect4", "players": ["you", "os:abort"]}).encode()
    page.goto(f"{app.url}/#/deal/{base64.urlsafe_b64encode(hostile).decode().rstrip('=')}")
    expect(page.locator("main")).not_to_contain_text("incomplete")
    expect(page.locator("main")).to_contain_text("This cannot be opened")
    assert len(app.client.get("/api/matches").json()["matches"]) == 2

    open_match(page, app, "connect4", dealer="person")
    for name in ("Menu", "Share"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("button", name="Share the")).to_have_text(["Share the save"])
