"""The first download, and new versions."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.app.hosting import build_app, built, hosting, routes_of, started
from tests.browser.driving import click_through, open_match
from tests.helpers import wait_until

pytestmark = pytest.mark.browser

DROP = {"taps": [["column-4"]], "label": "Drop"}


def version_of(page):
    return page.locator("meta[name=emptychair-app]").get_attribute("data-version")


def look_for_a_version(page):
    """Returns the state in which its download ends."""
    return page.evaluate(
        """async () => {
            // A look may be merged with one that is just ending, or the page's own may have come first.
            const registration = await navigator.serviceWorker.ready;
            let worker = null;
            for (let tries = 0; tries < 40 && !worker; tries++) {
                if (tries) await new Promise((go) => setTimeout(go, 250));
                await registration.update();
                worker = registration.installing ?? registration.waiting;
            }
            while (worker?.state === "installing") await new Promise((go) => worker.onstatechange = go);
            return worker?.state;
        }"""
    )


def test_a_first_download_that_is_cut_off_goes_on_where_it_stopped(blank, host):
    host.cuts = lambda path: path.endswith(".wasm")
    blank.goto(f"{host.url}/")
    expect(blank.locator(".waiting")).to_contain_text("The download was cut off")
    assert 0 < blank.locator("progress").evaluate("bar => bar.value") < 1
    blank.reload()
    expect(blank.locator(".waiting")).to_contain_text("The download was cut off")
    host.cuts = lambda path: False
    expect(started(blank).locator(".device")).to_contain_text("Ready to play offline")
    assert sum(path.endswith(".pack") for path in host.asked) == 1


def test_a_new_version_waits_for_the_first_screen_and_is_never_mixed_with_the_old(blank, tmp_path):
    page, folder = blank, shutil.copytree(built(), tmp_path / "site")
    with hosting(folder) as host:
        app = routes_of(host.url, lambda: page)
        id = open_match(page, app, "connect4")
        old = version_of(page)
        assert build_app(folder, "--without", "newdawn").returncode == 0
        [pack] = folder.glob("python-*/*")
        whole = pack.read_bytes()
        pack.write_bytes(whole[:-1] + b"?")
        assert look_for_a_version(page) == "redundant"
        pack.write_bytes(whole)
        host.asked.clear()
        assert look_for_a_version(page) == "installed"
        assert {path.rpartition("/")[2] for path in host.asked} == {"service-worker.js", pack.name}

        page.reload()
        assert (click_through(page, DROP), version_of(page)) == (1, old)
        other = page.context.new_page()
        other.goto(f"{host.url}/")
        expect(other.locator("meta[name=emptychair-app]")).not_to_have_attribute("data-version", old)
        expect(other.locator(f'.stored a[href="#/match/{id}"]')).to_be_visible()
        expect(other.locator('[data-game="newdawn"]')).to_have_count(0)
        new = version_of(other)

        # The old tab's files are gone from the host, and it needs them to think.
        open_match(page, app, "connect4", players=["you", "novice"])
        assert (click_through(page, DROP), version_of(page)) == (2, old)
        page.get_by_role("link", name="All games").click()
        expect(page.locator("meta[name=emptychair-app]")).to_have_attribute("data-version", new)
        started(page).reload()
        wait_until(lambda: [name.split()[-1] for name in started(page).evaluate("caches.keys()")] == [new])

        assert build_app(folder).returncode == 0
        assert look_for_a_version(page) == "installed"
        page.get_by_role("button", name="Update now").click()
        expect(page.locator('[data-game="newdawn"]')).to_have_count(1)
        assert version_of(page) == old
