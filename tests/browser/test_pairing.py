"""`serve --phone` in a browser."""

import json
import tomllib
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, match_id, ready, scrolls_sideways, violations
from tests.table.test_phone import NETWORK, phone_server

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


def press(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name, exact=True).click()


def expect_the_games(page):
    expect(page.locator('[data-game="imhotep"]')).to_be_visible()


def downloaded(page, label):
    with page.expect_download() as download:
        press(page, label)
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_a_phone_pairs_with_no_cookie_and_gets_every_picture_and_download(make_page, home):
    phone, bare = make_page(PHONE), []
    phone.on("request", lambda sent: "/api/" in sent.url and "authorization" not in sent.headers and bare.append(sent))
    with phone_server(home) as table:
        origin, port = table.link.partition("#")[0], urlsplit(table.link).port
        phone.goto(table.link)
        expect_the_games(phone)
        assert phone.url == origin
        for cover in phone.locator(".game img").all():
            expect(cover).not_to_have_js_property("naturalWidth", 0)

        press(phone.get_by_role("group", name="Imhotep: The Duel"), "Your box")
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"[tomb]\nper_group = 5"}
        phone.locator("dialog input[type=file]").set_input_files(file)
        name, text = downloaded(phone, "Download them")
        assert (name, tomllib.loads(text)) == ("imhotep-corrections.toml", {"tomb": {"per_group": 5}})
        name, text = downloaded(phone, "Download our file")
        assert (name, "# second-hand" in text) == ("imhotep.toml", True)
        press(phone, "Close")
        phone.locator('[data-game="imhotep"]').click()
        press(phone, "Start the game")
        ready(phone)
        press(phone, "Menu")
        name, text = downloaded(phone, "Export this match as a save")
        assert (name, json.loads(text)["game"]) == (f"imhotep-{match_id(phone)}.json", "imhotep")
        table.kill()
        table.wait()
        press(phone, "Export this match as a save")
        expect(phone.locator("dialog").get_by_role("alert")).to_contain_text("not answering")

    with phone_server(home, port=port):
        phone.go_back()
        expect(phone.locator(".stored img")).to_have_count(1)
        assert phone.url == origin
        phone.reload()
        expect(phone.locator(".stored img")).not_to_have_js_property("naturalWidth", 0)
    assert [urlsplit(sent.url).path for sent in bare] == ["/api/phone/pair"]
    assert phone.context.cookies() == []


def test_a_spent_link_admits_only_the_phone_that_spent_it(make_page, home):
    first, second = make_page(PHONE), make_page(PHONE)
    with phone_server(home) as table:
        for status in (200, 401):
            with first.expect_response("**/api/phone/pair") as answer:
                first.goto(table.link)
            assert answer.value.status == status
            expect_the_games(first)
        first.reload()
        expect_the_games(first)
        second.goto(table.link)
        expect(second.locator("main")).to_contain_text("Scan the QR code that the computer shows now")


def test_a_phone_with_the_first_releases_cookie_stays_paired_and_loses_the_cookie(make_page, home):
    phone = make_page(PHONE)
    with phone_server(home) as table:
        origin, name = table.link.partition("#")[0], f"emptychair-{urlsplit(table.link).port}"
        cookie = {"name": name, "value": table.token, "domain": NETWORK, "path": "/", "httpOnly": True}
        phone.context.add_cookies([cookie | {"sameSite": "Lax"}])
        phone.goto(f"{origin}?token={table.token}")
        expect_the_games(phone)
        assert (phone.url, phone.context.cookies()) == (origin, [])
        phone.reload()
        expect_the_games(phone)


def test_the_desktop_shows_a_fresh_code_and_unpairs_every_phone(page, make_page, home):
    phone = make_page(PHONE)
    with phone_server(home) as table:
        page.goto(table.desktop)
        expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
        assert (violations(page), scrolls_sideways(page)) == ([], False)
        link = page.locator(".phone figcaption").inner_text()
        phone.goto(link)
        expect_the_games(phone)
        expect(page.locator(".phone")).not_to_contain_text(link)
        with page.expect_response("**/api/phone/reset"):
            press(page, "Unpair all phones", "Unpair them")
        phone.reload()
        expect(phone.locator("main")).to_contain_text("not paired")
        page.reload()
        expect(page.locator(".phone")).to_contain_text("#/pair/")
