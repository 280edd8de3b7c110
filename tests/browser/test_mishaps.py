"""The page when the server stops or the disk is full, and when a save is hostile."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import open_match, ready
from tests.safety.hostile import MARKUP, hostile_save
from tests.serving import serving

pytestmark = pytest.mark.browser
LONG = 120_000


@pytest.mark.skipif(sys.platform != "linux", reason="This needs SIGINT and prlimit.")
def test_the_page_plays_on_after_ctrl_c_and_a_restart_and_tells_of_a_full_disk(page, home):
    import resource

    with serving(home) as first:
        id = open_match(page, first, "connect4", players=["you", "search:2s"])
        with page.expect_request("**/advance"):
            page.locator('[id="column-4"].legal > .outline').click()
        first.process.send_signal(signal.SIGINT)
        expect(page.get_by_role("alert")).to_contain_text("connection is lost", timeout=LONG)
        first.process.wait()
    with serving(home, port=first.url.rpartition(":")[2]) as second:
        assert ready(page, after=0) == 2
        expect(page.locator("#ui-alert")).to_be_empty()

        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(second.process.pid, resource.RLIMIT_FSIZE, (0, most))
        page.get_by_role("button", name="Undo").click()
        expect(page.get_by_role("alert")).to_contain_text("Check that the disk has room", timeout=LONG)
        assert (ready(page), second.table(id)["step"]) == (2, 2)


def test_no_text_of_a_save_becomes_part_of_the_page(page, server):
    page.goto(f"{server.url}/#/match/{server.post('imports', **hostile_save())['id']}")
    ready(page)
    for shown in (".log", ".drawer"):
        expect(page.locator(shown).first).to_contain_text(MARKUP)
    expect(page.locator("#x")).to_have_count(0)
