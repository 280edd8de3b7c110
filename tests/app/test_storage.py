"""Nothing is lost in the app."""

import json
import os
import random
import time
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect

from tests.app.hosting import PATIENCE, chromium, routes_of, started
from tests.browser.driving import click_through, open_match, ready
from tools.programs import find_chromium

pytestmark = pytest.mark.browser

KILLS = int(os.environ.get("APP_KILLS", 5))
# Tells of each step as it is shown, and plays on at once.
PLAY_ON = """() => {
    const match = document.querySelector(".match");
    const go = () => {
        console.log(`shown ${match.dataset.step}`);
        if (match.dataset.mode === "ready") document.querySelector(".moves button[data-action]")?.click();
    };
    new MutationObserver(() => setTimeout(go)).observe(match, { attributeFilter: ["data-step", "data-mode"] });
    go();
}"""
# Asks for the same changes as another tab does, and returns the steps from which its own were taken.
RACE = """async ([id, until]) => {
    const { exchange } = await import(new URL("transport.js", document.querySelector("script").src));
    const won = [];
    for (;;) {
        const view = JSON.parse(await (await exchange("GET", `/api/matches/${id}`)).content.text());
        if (view.step >= until) return won;
        const action = view.actions[Math.floor(Math.random() * view.actions.length)]?.name;
        const route = `/api/matches/${id}/${action ? "actions" : "advance"}`;
        // The lock is fair, so with no pause the tab that began would win every race.
        await new Promise((resolve) => setTimeout(resolve, Math.random() * 60));
        const { status } = await exchange("POST", route, { step: view.step, action });
        if (status === 200) won.push([view.step, view.length, action]);
        else if (status !== 409) throw new Error(status);
    }
}"""


def drop(column):
    return {"taps": [[f"column-{column}"]], "label": "Drop"}


def kill_browser(profile):
    """Ends, with no warning, the processes of the browser that this test started on that profile."""
    doomed = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            doomed += [child] if f"--user-data-dir={profile}" in " ".join(child.cmdline()) else []
    assert doomed
    for process in doomed:
        with suppress(psutil.Error):
            process.kill()


@pytest.mark.usefixtures("browser")
def test_every_move_that_was_shown_outlasts_a_killed_browser(host, tmp_path):
    chooser, profile, shown = random.Random(16), tmp_path / "profile", {}
    for kill in range(KILLS + 1):
        with chromium() as (playwright, _):
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=find_chromium(), args=["--disable-gpu"], reduced_motion="reduce"
            )
        context.set_default_timeout(PATIENCE)
        context.add_init_script("localStorage.speed = 'instant'")
        page = context.pages[0]
        app = routes_of(host.url, lambda page=page: page)
        for id, step in shown.items():
            # The move that was under way, and the bot's answer to it, may be stored and not yet shown.
            assert step <= app.table(id)["step"] <= step + 2, f"after kill {kill}"
        if kill == KILLS:
            break
        id = open_match(page, app, "imhotep", options={"solo": True}, seed=kill)
        shown[id] = 0
        page.on("console", lambda line, id=id: line.text.startswith("shown") and shown.update({id: int(line.text[6:])}))
        page.evaluate(PLAY_ON)
        last = chooser.randint(2, 12)
        page.wait_for_selector(", ".join(f'.match[data-step="{step}"]' for step in range(last, 99)))
        time.sleep(chooser.choice([0, chooser.uniform(0, 0.1)]))
        kill_browser(profile)
        with suppress(Error):
            page.wait_for_timeout(PATIENCE)
        with suppress(Error):
            context.close()
    context.close()


def test_two_tabs_neither_lose_nor_double_a_move(page, app, host):
    other = page.context.new_page()
    other.goto(f"{host.url}/")
    in_other = routes_of(host.url, lambda: other)
    id = app.post("matches", game="imhotep", seed=1)["id"]
    assert in_other.table(id)["step"] == 0
    for tab in (page, other):
        tab.evaluate(f"(given) => {{ window.racing = ({RACE})(given); }}", [id, 40])
    firsts, seconds = (tab.evaluate("racing") for tab in (page, other))
    assert firsts
    assert seconds
    assert sorted(step for step, _, _ in firsts + seconds) == list(range(40))
    steps = app.client.get(f"/api/matches/{id}/save").json()["steps"]
    assert all(steps[at] == action for _, at, action in firsts + seconds if action)
    assert in_other.table(id) == app.table(id)

    route = "/api/games/imhotep/corrections"
    app.client.patch(route, json={"data": {"tomb": {"per_group": 5}}})
    assert in_other.client.get(route).json()["data"] == {"tomb": {"per_group": 5}}
    in_other.client.delete(route)
    in_other.client.delete(f"/api/matches/{id}")
    assert app.client.get(route).json()["data"] is None
    assert app.client.get("/api/matches").json()["matches"] == []


def test_a_full_device_says_so_and_the_match_stays_as_it_was(blank, host):
    page, origin = blank, host.url[: host.url.index("/", 8)]
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
    page.goto(f"{host.url}/")
    expect(started(page).locator(".device")).to_contain_text("no room to keep the app")
    app = routes_of(host.url, lambda: page)
    id = open_match(page, app, "connect4")
    click_through(page, drop(1))
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium asks anew how much room there is only when it has used up what it was last told of.
    assert any(app.client.post("/api/matches", json={"game": "imhotep"}).status_code == 503 for _ in range(100))
    listed = app.client.get("/api/matches").json()
    page.locator('[id="column-2"].legal > .outline').click()
    expect(page.get_by_role("alert")).to_contain_text("no room left for Empty Chair, so nothing was changed")
    assert (ready(page), app.table(id)["length"]) == (1, 1)
    assert app.client.get("/api/matches").json() == listed

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert click_through(page, drop(3)) == 2
    page.reload()
    assert app.client.get(f"/api/matches/{id}/save").json()["steps"] == ["drop 1", "drop 3"]


@pytest.mark.usefixtures("browser")
def test_a_browser_that_forbids_storage_says_so(host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with chromium() as (playwright, _):
        context = playwright.chromium.launch_persistent_context(tmp_path, executable_path=find_chromium())
    with context:
        context.pages[0].goto(f"{host.url}/")
        expect(context.pages[0].locator("main")).to_contain_text("Allow this site to keep data")


def test_a_move_writes_as_little_with_many_matches_as_with_one(page, app):
    blocks = """async () => {
        const folder = new URL(".", document.querySelector("script").src);
        const [{ NAME }, { transaction, resultOf }] = await Promise.all(
            ["build.js", "storage.js"].map((name) => import(folder + name)));
        return transaction(NAME, ["head", "blocks"], "read", async (heads, blocks) => {
            const { generation } = await resultOf(heads.get(0));
            return [await resultOf(blocks.index("generation").count(generation)), await resultOf(blocks.count())];
        });
    }"""
    id = app.post("matches", game="connect4")["id"]
    many = {"game": "connect4", "steps": [f"drop {column}" for column in "1234567" * 3]}
    save = app.client.get(f"/api/matches/{app.post('imports', **many)['id']}/save").json()
    for _ in range(120):
        app.post("imports", **save)
    app.post(f"matches/{id}/actions", step=0, action="drop 1")
    written, stored = page.evaluate(blocks)
    # The file's head, the match's row and its log, and the places that it leaves and takes in the order of last play.
    assert written <= 8 < stored / 4
