"""An automa's card is one page of A4 and of Letter, from its file and from the page."""

import re

import pytest
from playwright.sync_api import expect

import emptychair
from emptychair import load
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import RULE_ID
from emptychair.kit.cards import Card, Clause, Section
from emptychair.kit.manifest import manifest_of
from emptychair.kit.reference import reference_cards
from emptychair.table.printing.sheets import printed_card
from tests.browser.driving import open_match, scrolls_sideways, violations

pytestmark = pytest.mark.browser
SMALLEST_TYPE = """(root) => Math.min(...[...root.querySelectorAll("p, text")].map(
    (words) => parseFloat(getComputedStyle(words).fontSize) * (words.getScreenCTM?.().a ?? 1)))"""
MARKUP = "<b id=x>Ra & Co</b>"


def every_automa():
    for name in emptychair.game_names():
        if manifest_of(load(name)).card():
            levels = [option.choices for option in ruleset_of(load(name)).OPTIONS if option.name == "level"]
            yield from ((name, {"level": level}) for choices in levels for level, _ in choices)
            yield from [(name, {})] * (not levels)


def pages(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


@pytest.fixture(scope="module")
def paper(browser):
    page = browser.new_page()
    yield page
    page.close()


@pytest.mark.parametrize(("name", "options"), list(every_automa()), ids=str)
def test_a_card_is_one_page_with_diagrams_and_no_codes(paper, name, options):
    game = load(name, **options)
    paper.set_content(printed_card(game)["document"])
    assert pages(paper) == [1, 1]
    words = paper.inner_text("body")
    (card,) = reference_cards(game)
    assert not [line for part in card.sections for line in part.lines if (line.on_paper or line.text) not in words]
    assert not re.findall(rf"{RULE_ID}|\w\.[a-z]|\w_\w|\b[CMR]\d+\b|PLACE|TAKE|SWAP", words)
    assert ruleset_of(game).credits in words
    assert paper.locator("svg").count()


@pytest.mark.parametrize(("sections", "lines", "words"), [(1, 2, 3), (5, 6, 9), (3, 20, 12), (12, 4, 12), (2, 40, 5)])
def test_any_design_gets_a_type_that_fits_and_its_words_stay_words(paper, monkeypatch, sections, lines, words):
    game = load("imhotep", solo=True)
    text = " ".join(["Unload", "whichever", "row", "is", "Worth", "most"][word % 6] for word in range(words))
    parts = [Section(f"{MARKUP} {part}", [Clause(f"{MARKUP} {text}")] * lines) for part in range(sections)]
    monkeypatch.setattr(ruleset_of(game), "card", lambda: Card(lambda _: parts, lambda *_: (), MARKUP, MARKUP))
    paper.set_content(printed_card(game)["document"])
    assert pages(paper) == [1, 1]
    assert (paper.inner_text("h1"), paper.locator("#x").count()) == (MARKUP, 0)


def test_different_automas_get_a_page_each(paper):
    paper.set_content(printed_card(load("floods", seats=4, automas=[None, 3, 1, 3]))["document"])
    assert pages(paper) == [2, 2]
    assert violations(paper) == []


def test_the_page_prints_a_matchs_card(make_page, server):
    page = make_page({"width": 360, "height": 640})
    data = {"automa": {"priorities": ["advance"]}}
    open_match(page, server, "tokaido", options={"solo": True, "level": 4}, data=data)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Print the automa’s card").click()
    dialog = page.get_by_role("dialog", name="The automa’s card")
    expect(dialog).to_contain_text("Automa, level 4")
    expect(dialog).to_contain_text("Left out: The Pilgrim die")
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    assert dialog.evaluate(SMALLEST_TYPE) >= 11
    page.evaluate("void (window.print = () => document.title = 'printing')")
    dialog.get_by_role("button", name="Print", exact=True).click()
    expect(page).to_have_title("printing")
    assert pages(page) == [1, 1]
    page.emulate_media(media="print")
    assert page.inner_text("body") == page.inner_text(".for-printing")
    page.emulate_media(media="screen")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Download").click()
    expected = printed_card(load("tokaido", solo=True, level=4, data=data))["document"]
    assert download.value.path().read_text(encoding="utf-8") == expected
    dialog.get_by_role("button", name="Close").click()
    expect(page.locator(".automa-card")).to_have_count(0)


def test_the_set_up_prints_the_level_that_is_chosen(make_page, server):
    page = make_page()
    page.goto(server.url)
    page.get_by_role("button", name="Floods").first.click()
    page.get_by_label("Solo, against").check()
    page.get_by_label("Automa's level").select_option(index=2)
    page.get_by_text("More options").click()
    page.get_by_role("button", name="Print the automa’s card").click()
    expect(page.get_by_role("dialog", name="The automa’s card")).to_contain_text("Level 3, the Conqueror")
