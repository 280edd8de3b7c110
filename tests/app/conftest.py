import pytest
from playwright.sync_api import expect

from tests.app.hosting import PATIENCE, chromium, hosting, routes_of, started
from tests.browser.driving import PHONE, new_page

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with chromium() as (_, running):
        yield running


@pytest.fixture
def host():
    with hosting() as running:
        yield running


@pytest.fixture
def blank(browser):
    """A phone that has never seen the app. A script error in any of its tabs fails the test."""
    page, faults = new_page(browser, PHONE), []
    page.context.set_default_timeout(PATIENCE)
    page.context.on("weberror", lambda error: faults.append(str(error.error)))
    page.context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    page.context.close()
    # A new tab is blank at first, and then has no storage for the script that sets the speed.
    assert [fault for fault in faults if "Access is denied for this document" not in fault] == []


@pytest.fixture
def page(blank, host):
    """At the first screen."""
    blank.goto(f"{host.url}/")
    return started(blank)


@pytest.fixture
def app(page, host):
    return routes_of(host.url, lambda: page)
