"""What a game shows and says must fit together, since the page knows no rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from xml.etree import ElementTree

from emptychair.authoring._core import AuthoredCore
from emptychair.drawing.palette import PANEL_WIDTH
from emptychair.engine.events import Event
from emptychair.engine.game import State, core_of, named_actions, ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.inputs.repairs import tidy
from emptychair.kit.workshop.core import WorkshopCore
from emptychair.testing._trial import Trial, expect

_Elements = dict[str, ElementTree.Element]

# Pictures are dear, so a step is drawn only while something about it is new, and now and then besides.
_TIMES_NEW = 2
_EVERY = 40
_TIMES_REFUSED = 20
_PARTICULARS = re.compile(r"\S*\d\S*")


def _elements(state: State) -> _Elements:
    """The picture's elements by id."""
    found: _Elements = {}
    for element in ElementTree.fromstring(state.svg()).iter():
        if "style" in element.attrib or element.tag.endswith(("}script", "}style")):
            raise AssertionError("A picture has no style and no script, which the page forbids; use attributes.")
        if (id := element.get("id")) is not None and found.setdefault(id, element) is not element:
            raise AssertionError(f"The id {id!r} is used twice in the picture.")
    return found


def _check_the_offers(state: State, drawn: _Elements) -> None:
    ruleset, core = ruleset_of(state.game), core_of(state)
    offers = [ruleset.offer(core, action) for action in named_actions(state).values()]
    labels = [offer.label for offer in offers]
    expect(all(labels) and len(set(labels)) == len(labels), f"Each action needs a label of its own: {labels}.")
    ways = {tuple(taps) for offer in offers for taps in offer.taps}
    lacking = {id for taps in ways for id in taps if id not in drawn or not drawn[id].get("data-spot")}
    expect(not lacking, f"Actions are played by tapping {sorted(lacking)}, which the picture has no spots for.")
    starts = ways & {taps[:length] for taps in ways for length in range(len(taps))}
    expect(not starts, f"The taps {sorted(starts)} play one action and also start another.")
    homeless = {element.get("data-home") for element in drawn.values()} - {None, *drawn}
    expect(not homeless, f"Pieces travel to {homeless}, which the picture lacks.")


def _check_the_prompt(state: State) -> None:
    prompt = ruleset_of(state.game).prompt(core_of(state))
    expect(prompt.text, "Every step has a prompt.")
    filled_in = [blank.choices[blank.default][0] for blank in prompt.form]
    for names in (filled_in, *(shortcut.actions for shortcut in prompt.shortcuts)):
        twin = state.clone()
        for name in names:
            twin.play(name)


def _check_the_words(state: State, told: Iterable[Event]) -> None:
    rules = read_rulebook(ruleset_of(state.game).folder).rules
    for event in told:
        # Our own games cite a rule for everything; an outsider's need not.
        excused = not event.rule and isinstance(core_of(state), AuthoredCore | WorkshopCore)
        expect(event.rule in rules or excused, f"{event.text!r} cites {event.rule!r}, which is not in rulebook.md.")
        expect(re.fullmatch(r"[^a-z\s].*[.!?]", event.text), f"{event.text!r} must be a sentence.")


def _traits(state: State, names: Iterable[str], told: Iterable[Event]) -> set[object]:
    """The kinds of thing that a step asks and tells, without their numbers and places."""
    prompt = _PARTICULARS.sub("", ruleset_of(state.game).prompt(core_of(state)).text)
    marks = {(event.rule, re.split(r"[-\d]", mark)[0]) for event in told for mark in event.marks}
    return {tuple(prompt.split()[:3]), *(name.partition(" ")[0] for name in names), *marks}


def pictures_prompts_and_events_fit_together(trial: Trial) -> None:
    met: Counter[object] = Counter()
    for step in trial.steps(0, 1):
        with step.examined():
            following = step.state.clone()
            told = step.reasons + following.play(step.name)
            _check_the_words(step.state, told)
            traits = _traits(step.state, step.before["actions"], told)
            met.update(traits)
            if step.index % _EVERY and all(met[trait] > _TIMES_NEW for trait in traits):
                continue
            drawn = _elements(step.state)
            _check_the_offers(step.state, drawn)
            _check_the_prompt(step.state)
            if lacking := {mark for event in told for mark in event.marks} - set(drawn):
                lacking -= set(_elements(following))
                expect(not lacking, f"Events mark {sorted(lacking)}, which the picture lacks.")


def an_action_of_a_kind_on_offer_is_refused_with_a_reason(trial: Trial) -> None:
    """A game may say nothing of an action that belongs to another step. An outsider's game gives no reasons."""
    steps = [step for step in trial.steps() if step.before["to_move"] >= 0 and not step.reasons]
    by_verb: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for name in (name for step in steps for name in step.before["actions"]):
        by_verb[name.partition(" ")[0]][name] = None
    met: Counter[str] = Counter()
    for step in steps:
        ruleset, core, legal = ruleset_of(step.state.game), core_of(step.state), step.before["actions"]
        for verb in () if isinstance(core, AuthoredCore) else {name.partition(" ")[0] for name in legal}:
            met[verb] += 1
            if met[verb] <= _TIMES_REFUSED or met[verb] % _EVERY == 0:
                illegal = [name for name in by_verb[verb] if name not in legal]
                with step.examined():
                    for name in illegal[:: len(illegal) // _EVERY + 1]:
                        expect(ruleset.why_not(core, tidy(name)), f"{name!r} is refused with no reason.")


def the_table_has_one_board_and_panels_that_fit_a_phone(trial: Trial) -> None:
    for state in (trial.game.new_state(), trial.playthroughs[0].end):
        panels = ruleset_of(state.game).panels(core_of(state))
        expect([panel.role for panel in panels].count("board") == 1, "The table has one board.")
        widths = {panel.width for panel in panels if panel.role != "board"}
        expect(widths <= {PANEL_WIDTH}, f"Side panels are {PANEL_WIDTH} wide, not {widths}.")
        _elements(state)


CHECKS = (
    pictures_prompts_and_events_fit_together,
    an_action_of_a_kind_on_offer_is_refused_with_a_reason,
    the_table_has_one_board_and_panels_that_fit_a_phone,
)
