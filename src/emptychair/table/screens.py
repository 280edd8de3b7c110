"""Writes a game's quick helpers and the steps of its survey."""

from collections.abc import Sequence
from typing import Any, cast

from emptychair.engine.rulebook import read_rulebook
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError, one_of
from emptychair.inputs.fields import show
from emptychair.kit.forms import Form, Screen
from emptychair.kit.manifest import manifest_class
from emptychair.kit.owner import OwnersCopy
from emptychair.table.request import request
from emptychair.table.shapes import Section, Tap, Titled, WrittenScreen


def helpers_of(kind: type[Ruleset[Any]]) -> Sequence[Screen]:
    return manifest_class(kind.name).helpers()


def survey_of(kind: type[Ruleset[Any]]) -> Sequence[Screen]:
    return manifest_class(kind.name).survey()


def listed(screens: Sequence[Screen]) -> list[Titled]:
    return [{"name": screen.name, "title": screen.title} for screen in screens]


def _write(screens: Sequence[Screen], what: str, name: str, copy: OwnersCopy, body: object) -> WrittenScreen:
    screen = next((screen for screen in screens if screen.name == name), None)
    if screen is None:
        advice = f"; choose {one_of([screen.name for screen in screens])}" if screens else ""
        raise InputError(f"{copy.kind.title} has no {what} {show(name)}{advice}.")
    form = Form(request(body).record(["values"])["values"])
    screen.write(form, copy)
    book = read_rulebook(copy.kind.folder)
    sections = cast(list[Section], form.sections)
    for section in sections:
        for block in section["blocks"]:
            if block["kind"] == "words" and block["rule"]:
                block["ours"] = book.is_ours(block["rule"])
    return {
        "title": screen.title,
        "printed": screen.printed,
        "headline": form.headline,
        "sections": sections,
        "forgotten": form.forgotten,
        "onward": cast(Tap, vars(form.onward)),
        "draft": cast(Tap, vars(form.draft)) if form.draft else None,
    }


def helper(copy: OwnersCopy, name: str, body: object) -> WrittenScreen:
    return _write(helpers_of(copy.kind), "helper", name, copy, body)


def survey_step(copy: OwnersCopy, name: str, body: object) -> WrittenScreen:
    return _write(survey_of(copy.kind), "step of a survey", name, copy, body)
