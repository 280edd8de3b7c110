"""Plays lessons on the page as a person would."""

from emptychair.table import lessons
from tests.browser.driving import click_through, ready


def open_lesson(page, server, game, lesson):
    page.evaluate("document.querySelector('.match')?.remove()")
    page.goto(f"{server.url}/#/learn/{game}/{lesson}")
    ready(page)


def go_on(page):
    """Presses Next, or Watch."""
    step = ready(page)
    page.locator(".ask .primary").click()
    ready(page, after=step)


def steps_of(page, game, lesson):
    """Plays the open lesson to its end by the moves that count, and yields the view before each entry."""
    played = []
    while True:
        view = lessons.view(game, lesson, {"played": played})
        assert page.locator(".coach .say").text_content() == view["say"]
        yield view
        if view["asks"] == "nothing":
            return
        if view["asks"] == "move":
            click_through(page, next(each for each in view["table"]["actions"] if each["name"] == view["answer"]))
        else:
            go_on(page)
        played.append([view["answer"]] if view["answer"] else [])
