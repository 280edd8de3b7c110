"""What every game shows and says must fit together, since the page knows no rules."""

import re
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.drawing.palette import PANEL_WIDTH
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.engine.rulebook import read_rulebook
from tests.contract.samples import opening
from tests.helpers import play, play_to_end, walk


def elements(state):
    """The picture's elements by id. No id is used twice, and nothing needs a style or a script."""
    found = {}
    for element in ElementTree.fromstring(state.svg()).iter():
        assert not element.tag.endswith(("}script", "}style"))
        assert "style" not in element.attrib
        if "id" in element.attrib:
            assert found.setdefault(element.get("id"), element) is element, f"{element.get('id')} is used twice"
    return found


def is_examined(step):
    return step < 250 or step % 7 == 0


def test_every_action_can_be_played_on_the_picture(game):
    for step, (state, _) in enumerate(walk(opening(game), seed=8)):
        if not is_examined(step):
            continue
        ruleset, core, drawn = ruleset_of(state.game), core_of(state), elements(state)
        spots = {id for id, element in drawn.items() if element.get("data-spot")}
        offers = [ruleset.offer(core, action) for action in named_actions(state).values()]
        assert len({offer.label for offer in offers if offer.label}) == len(offers)
        ways = {tuple(taps) for offer in offers for taps in offer.taps}
        assert {id for taps in ways for id in taps} <= spots
        assert not ways & {taps[:length] for taps in ways for length in range(len(taps))}, "one way starts another"
        assert {element.get("data-home") for element in drawn.values()} - {None} <= set(drawn)
        prompt = ruleset.prompt(core)
        assert prompt.text
        for shortcut in prompt.shortcuts:
            play(state.clone(), *shortcut.actions)


def test_events_and_reasons_cite_real_rules_and_places(game):
    rules = read_rulebook(ruleset_of(game).folder()).rules
    for step, (state, name) in enumerate(walk(opening(game), seed=9)):
        after = state.clone()
        told = state.explain() + after.play(name)
        for event in told:
            assert event.rule in rules, event
            assert re.fullmatch(r"[^a-z\s].*[.!?]", event.text), event
        if is_examined(step) and (marks := {mark for event in told for mark in event.marks}):
            assert marks <= {*elements(state), *elements(after)}


def test_the_table_has_one_board_and_panels_that_fit_a_phone(game):
    for state in (game.new_state(), play_to_end(opening(game), seed=10)):
        panels = ruleset_of(state.game).panels(core_of(state))
        assert [panel.role for panel in panels].count("board") == 1
        assert {panel.width for panel in panels if panel.role != "board"} <= {PANEL_WIDTH}
        assert elements(state)


@pytest.mark.parametrize("name", emptychair.game_names())
def test_every_component_says_how_firm_it_is(name):
    path = ruleset_class(name).folder() / "components.toml"
    marked = re.compile(r"#.*\b(printed|second-hand|stand-in)\b")
    table_is_marked = False
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else []:
        if line.startswith("["):
            table_is_marked = bool(marked.search(line))
        elif re.match(r"[\w\"-]+ *=", line):
            assert table_is_marked or marked.search(line), line
