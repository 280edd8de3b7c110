"""Each test runs against the server, and some against the app too (docs/app.md)."""

import inspect
import os
import re

import pytest

from tests.app.hosting import PATIENCE, chromium, hosting, routes_of
from tests.browser.driving import new_page
from tests.serving import Running, serving

# With APP_TESTS=all, every test that can runs against the app. Otherwise these do, by their ids.
CHOSEN_FOR_THE_APP = re.compile(
    r"two_clicks_start.*phone-(floods|newdawn|tokaido)|whole_solo_game|a_hint_is_asked|a_review_shows"
    r"|save_goes_out|mistake_is_fixed"
    r"|whole_game_with_a_slip.*imhotep|file_is_loaded|dial_links|screen_is_kept_awake|prints_a_matchs_card"
    r"|lesson_is_played|how_to_play_is_reached|each_tip_comes_once|design_is_loaded"
)
# A test that stops the server, pairs with it or watches its requests has no meaning without one.
NEEDS_A_SERVER = re.compile(r"\bserving\(|\.process\b|\.route\(|expect_(request|response)|[\"']request[\"']")


def pytest_generate_tests(metafunc):
    takes_one = {"server", "empty_server"} & set(metafunc.fixturenames) and "make_page" in metafunc.fixturenames
    if takes_one and not NEEDS_A_SERVER.search(inspect.getsource(metafunc.function)):
        metafunc.parametrize("form", ["served", "in_app"], indirect=True)


def is_in_app(item):
    return hasattr(item, "callspec") and item.callspec.params.get("form") == "in_app"


def pytest_collection_modifyitems(items):
    if os.environ.get("APP_TESTS") != "all":
        items[:] = [item for item in items if not is_in_app(item) or CHOSEN_FOR_THE_APP.search(item.name)]


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Whichever fixture gave a test its server, in the app it gets the app's routes instead."""
    given = pyfuncitem.funcargs
    if given.get("form") == "in_app":
        given |= {name: given["make_page"].routes for name, value in given.items() if isinstance(value, Running)}


@pytest.fixture
def form(request):
    return getattr(request, "param", "served")


@pytest.fixture(scope="session")
def app_host():
    with hosting() as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with chromium() as (_, running):
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so its tests leave corrections alone and do not count its matches."""
    with serving(tmp_path_factory.mktemp("shared")) as running:
        yield running


@pytest.fixture
def empty_server(home):
    with serving(home) as running:
        yield running


def as_a_tab(page, context):
    """The app's matches are in the browser, so a test's later pages are tabs beside its first."""
    is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    is_still = page.evaluate("matchMedia('(prefers-reduced-motion)').matches")
    tab = context.new_page()
    tab.set_viewport_size(page.viewport_size)
    tab.emulate_media(
        color_scheme="dark" if is_dark else "light", reduced_motion="reduce" if is_still else "no-preference"
    )
    page.context.close()
    return tab


@pytest.fixture
def make_page(browser, form, request):
    """Opens pages, and fails the test if one has a script error or breaks the content security policy."""
    pages, faults = [], []

    def make(*args, **options):
        page = new_page(browser, *args, **options)
        if form == "in_app":
            page = as_a_tab(page, pages[0].context) if pages else page
            page.context.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        pages.append(page)
        return page

    if form == "in_app":
        make.routes = routes_of(request.getfixturevalue("app_host").url, lambda: pages[-1] if pages else make())
    yield make
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(make_page):
    return make_page()
