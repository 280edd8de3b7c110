"""A whole light-mode game of each kind on a phone, entered from a simulated table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, open_match, ready, scrolls_sideways, violations
from tests.light.twins import TWINS

pytestmark = pytest.mark.browser

SEED = 5
# At 390 pixels across, a capital of this size is about 3 mm high.
READABLE = 18


class Person:
    """Enters steps as a person would: by a button if there is one, else on the picture. Counts the taps."""

    def __init__(self, page, server, game):
        self.page, self.server, self.taps = page, server, 0
        self.id = open_match(page, server, game, options={"light": True}, dealer="split", seed=SEED)

    def table(self):
        return self.server.table(self.id)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def touch(self, spot):
        self.page.locator(f'[id="{spot}"] > .outline').click(force=True)

    def tap(self, target):
        """What is tapped is in view, with no scrolling, and a finger wide."""
        expect(target).to_be_in_viewport(ratio=0.9)
        # An area of the island takes a tap anywhere in it, and not only in its outline.
        box = target.locator("xpath=self::button | ../*[@pointer-events='all']").first.bounding_box()
        assert min(box["width"], box["height"]) >= 44, box
        target.click()
        self.taps += 1

    def enter(self, name):
        step, page = ready(self.page), self.page
        for size in page.locator(".orders li").evaluate_all("all => all.map(one => getComputedStyle(one).fontSize)"):
            assert float(size.removesuffix("px")) >= READABLE
        button, spot = page.locator(f'.ask [data-action="{name}"]'), page.locator(f'.table [data-action="{name}"]')
        if not button.count() and not spot.count():
            [[shared]] = next(action["taps"] for action in self.table()["actions"] if action["name"] == name)
            self.tap(page.locator(f'[id="{shared}"] > .outline'))
        self.tap(button if button.count() else spot.locator("> .outline"))
        ready(page, after=step)

    def fix(self, spot, label, to=None):
        step = ready(self.page)
        self.press("Fix the table")
        self.touch(spot)
        self.press(label)
        if to:
            self.touch(to)
        expect(self.page.locator(".prompt")).to_contain_text("Fixed")
        self.press("Done")
        ready(self.page, after=step)

    def fill_in(self, names):
        step, boxes = ready(self.page), self.page.locator(".answers :is(input, select)")
        if not boxes.count():
            return self.enter(*names)
        for box, blank, name in zip(boxes.all(), self.table()["form"], names, strict=True):
            label = next(choice["label"] for choice in blank["choices"] if choice["name"] == name)
            box.fill(label) if label.isdigit() else box.select_option(label=label)
        self.press("Enter these")
        return ready(self.page, after=step)


def slip_in_imhotep(person, name):
    """The bot's action tile is tapped as the wrong kind."""
    wrong = {"gain TAKE": "SWAP", "gain SWAP": "TAKE"}.get(name)
    if not wrong or "no" in [action["name"] for action in person.table()["actions"]]:
        return False
    right = name.removeprefix("gain ")
    person.enter(f"gain {wrong}")
    person.fix(f"held-1-{wrong}", f"Take a {wrong.title()} tile from the bot")
    person.fix(f"held-1-{right}", f"Give the bot a {right.title()} tile")
    return True


def slip_in_tokaido(person, name):
    """The Artist is put in the wrong area."""
    table = person.table()
    if table["position"].get("pending", {}).get("die") != "artist" or table["position"]["spring"] == 0:
        return False
    wrong = next(action["name"] for action in table["actions"] if action["name"] != name)
    person.enter(wrong)
    person.fix(wrong.replace("move ", "place-"), "Move Green’s Artist…", to=name.replace("move ", "place-"))
    return True


@pytest.mark.parametrize(("game", "slip"), [("imhotep", slip_in_imhotep), ("tokaido", slip_in_tokaido)])
def test_a_whole_game_with_a_slip_that_is_fixed_and_a_reload(make_page, server, game, slip):
    twins = TWINS[game](SEED, "greedy").play()
    page = make_page(PHONE)
    person, slipped = Person(page, server, game), False
    expect(page.locator(".orders")).to_contain_text("First set up your table.")
    person.press("The table is ready")
    for name in twins.entries:
        if not slipped and slip(person, name):
            slipped = True
            before = person.table()["position"]
            page.reload()
            ready(page)
            assert person.table()["position"] == before
            assert violations(page) == []
        else:
            person.enter(name)
    assert slipped
    assert person.taps == twins.taps.total() - twins.taps["rolls"]
    assert person.table()["scores"] is None
    assert not scrolls_sideways(page)
    for names in twins.forms:
        person.fill_in(names)
    table = person.table()
    assert (table["scores"], table["winners"]) == (twins.full.scores(), twins.full.winners())
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
