"""Drives the page as a person would."""

from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as Timeout

from tools.programs import find_chromium

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
UPRIGHT, NARROW, SIDEWAYS = PHONES = [{"width": w, "height": h} for w, h in ((390, 664), (360, 640), (844, 390))]
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def launch(playwright):
    program = find_chromium()
    assert program, "These tests need Chromium: put it on PATH, or set CHROMIUM to the program."
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


def new_page(browser, viewport=DESKTOP, speed="instant", reduced_motion="reduce", tips="off", **options):
    touch = viewport == PHONE
    context = browser.new_context(viewport=viewport, has_touch=touch, reduced_motion=reduced_motion, **options)
    context.add_init_script(f"localStorage.speed ??= '{speed}'; localStorage.tips ??= '{tips}'")
    return context.new_page()


def match_id(page):
    return page.url.rpartition("/")[2]


def ready(page, after=-1):
    """Waits until the page asks the person, or shows the end, at a step beyond `after`. Returns that step."""
    shown = page.locator(f'.match[data-mode="ready"]:not([data-step="{after}"])')
    return int(shown.get_attribute("data-step", timeout=60_000))


def open_match(page, server, game, **body):
    table = server.post("matches", game=game, **body)
    # Only the hash may change, and then the last match would be taken for this one.
    page.evaluate("document.querySelector('.match')?.remove()")
    page.goto(f"{server.url}/#/match/{table['id']}")
    ready(page)
    return table["id"]


def tap(page, spot):
    """Taps a lit spot, or the button that stands in for it while it is out of sight."""
    stand_in = page.locator(f'.ask [data-for="{spot}"]')
    stand_in.or_(page.locator(f'[id="{spot}"].legal > .outline')).last.click()


def click_through(page, action):
    """Plays one of the table's actions on the board or, if it has no place there, by its button."""
    step = ready(page)
    for spot in action["taps"][0] if action["taps"] else ():
        tap(page, spot)
    for _ in range(2):
        # Several actions may share their taps, and some ask to be confirmed.
        offered = page.locator(".ask").get_by_role("button", name=action["label"], exact=True)
        if page.locator(f'.match[data-mode="ready"][data-step="{step}"]').count() and offered.count():
            offered.first.click()
    return ready(page, after=step)


def out_of_view(page, patience=10_000):
    """The news, the words of the prompt and the lit spots that a person would have to scroll to."""
    look = Path(__file__).with_name("in_view.js").read_text(encoding="utf-8").rstrip(";\n")
    page.evaluate("new Promise((laidOut) => requestAnimationFrame(() => setTimeout(laidOut)))")
    # A view may still be gliding to what is lit.
    with suppress(Timeout):
        page.wait_for_function(f"() => !({look})().length", polling=200, timeout=patience)
    return page.evaluate(f"({look})()")


def violations(page):
    """What axe-core finds wrong with the page."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(fault["id"], [node["html"][:120] for node in fault["nodes"][:3]]) for fault in found]


def scrolls_sideways(page):
    return page.evaluate(
        """[...document.querySelectorAll("html, .scroller, .ask, .drawer, dialog")]
            .some((box) => box.scrollWidth > box.clientWidth + 1)"""
    )
