import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import launch, new_page
from tests.serving import serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so its tests leave corrections alone and do not count its matches."""
    with serving(tmp_path_factory.mktemp("shared")) as running:
        yield running


@pytest.fixture
def empty_server(home):
    with serving(home) as running:
        yield running


@pytest.fixture
def make_page(browser):
    """Opens pages, and fails the test if one has a script error or breaks the content security policy."""
    pages, faults = [], []

    def make(*args, **options):
        page = new_page(browser, *args, **options)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(make_page):
    return make_page()
