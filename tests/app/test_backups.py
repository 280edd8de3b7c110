"""Moving between the app and a server with a backup, as a player does."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.driving import new_page, violations

pytestmark = pytest.mark.browser


def back_up(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").first.click()
    return download.value.path().read_bytes()


def restore(page, content, said):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore a backup").click()
    chooser.value.set_files({"name": "backup", "mimeType": "application/octet-stream", "buffer": content})
    expect(page.locator("dialog").get_by_role("status")).not_to_have_text("Restoring…")
    expect(page.locator("dialog")).to_contain_text(said)
    drawn = page.query_selector("main")
    page.get_by_role("button", name="Close").click()
    drawn.wait_for_element_state("hidden")


def test_a_backup_goes_from_the_app_to_a_server_and_back(page, app, browser, server):
    ids = [app.post("matches", game="connect4")["id"] for _ in range(9)]
    app.client.patch("/api/games/imhotep/corrections", json={"data": {"tomb": {"per_group": 5}}})
    page.reload()
    expect(page.locator(".stored li")).to_have_count(9)
    expect(page.get_by_text("in no backup")).to_be_hidden()
    app.post("matches", game="floods")
    page.reload()
    expect(page.get_by_text("in no backup")).to_be_visible()
    assert violations(page) == []
    from_the_app = back_up(page)
    page.reload()
    expect(page.locator(".stored li")).to_have_count(10)
    expect(page.get_by_text("in no backup")).to_be_hidden()

    with (computer := new_page(browser)).context:
        computer.goto(server.url)
        restore(computer, from_the_app, "10 matches were added")
        expect(computer.locator(".stored li")).to_have_count(10)
        assert server.client.get("/api/games/imhotep/corrections").json()["data"] == {"tomb": {"per_group": 5}}
        server.post(f"matches/{ids[0]}/actions", step=0, action="drop 4")
        # These make the backup longer than one part.
        view = server.post("matches", game="imhotep", players=["random", "random"])
        while view["waiting"]:
            view = server.post(f"matches/{view['id']}/advance", step=view["step"])
        save = server.client.get(f"/api/matches/{view['id']}/save").json()
        for _ in range(11):
            server.post("imports", **save)
        from_the_server = back_up(computer)

    unpacked = gzip.decompress(from_the_server)
    assert len(unpacked) > 300_000
    restore(page, from_the_server, "12 matches were added.1 match was brought up to date.9 matches were here already.")
    assert app.table(ids[0])["length"] == 1
    restore(page, unpacked, "22 matches were here already")
    restore(page, from_the_server[:-2000], "cut short")
    restore(page, b"\n".join(unpacked.splitlines()[:5]), "it has 3 of its 22 matches")
    restore(page, b'{\n"game": "connect4"}', "It is not a backup")
    assert gzip.decompress(back_up(page)) == unpacked
