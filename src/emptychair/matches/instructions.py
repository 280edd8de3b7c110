"""Beside the box: what the person must do to keep the real table in step with a match."""

from collections.abc import Sequence
from itertools import pairwise

from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.game import State, core_of, find_action, play_action, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.kit.layout import Difference, Instruction
from emptychair.kit.manifest import manifest_of
from emptychair.kit.wording import sentence
from emptychair.matches.log import Entry
from emptychair.matches.match import PERSON, Match

# No person waits so long for their next entry; a long run between computer players is cut to its end.
_MOST_STEPS_TOLD = 1000
_NOTHING_TO_TAKE_BACK = Instruction("Nothing needs taking back.")

Run = tuple[int, list[Instruction]]
"""The instructions for an entry and all that followed it, with the entry's place in the log."""


def instructions(before: State, after: State) -> list[str]:
    """What to do on a real table that is laid out as `before`, so that it lies as `after`."""
    if before.game._header() != after.game._header():
        raise InputError("The two states are of different games; they must have the same options and data.")
    layout = manifest_of(after.game).layout()
    difference = Difference(layout.facts(core_of(before)), layout.facts(core_of(after)))
    return [instruction.text for instruction in layout.instructions(difference)]


def _play(match: Match, state: State, entry: Entry, has_layout: bool) -> list[Instruction]:
    """Plays a step, and tells what no layout shows. The words are new, since a log may hold an older release's."""
    action, is_persons = (
        find_action(state, entry.step)[1],
        entry.seat != CHANCE and match.seat_players[entry.seat] == PERSON,
    )
    label = _label(state, entry) if is_persons and not has_layout and not entry.chosen else ""
    is_forced = len(legal_actions(core_of(state))) == 1
    events = play_action(state, action)
    is_deed = bool(events) and (bool(events[0].gist) or entry.seat == CHANCE)
    if entry.seat != CHANCE and not (is_persons or has_layout or match.is_light or any(each.order for each in events)):
        return [Instruction(event.text, event.marks) for event in events if event.gist]
    told = []
    if label and is_deed:
        who = sentence(ruleset_of(match.game).seats[entry.seat].name)
        told.append(Instruction(f"{who}’s {'only move' if is_forced else 'move'}: {label}.", events[0].marks))
    is_known = is_deed and (entry.chosen or bool(label))
    return told + [Instruction(event.order, event.marks) for event in events[is_known:] if event.order]


def _label(state: State, entry: Entry) -> str:
    return ruleset_of(state.game).offer(core_of(state), find_action(state, entry.step)[1]).label.removesuffix(".")


def _is_suggestion(state: State, entries: Sequence[Entry]) -> bool:
    """Whether the entries begin with a shortcut of several steps, which the person has yet to carry out."""
    if len(entries) < 2 or entries[1].seat != entries[0].seat:
        return False
    steps = [entry.step for entry in entries]
    offered = (list(shortcut.actions) for shortcut in ruleset_of(state.game).prompt(core_of(state)).shortcuts)
    return any(len(names) > 1 and steps[: len(names)] == names for names in offered)


def _forward(match: Match, state: State, entries: Sequence[Entry]) -> list[Instruction]:
    """Plays the entries on the state, and says what they do beyond what the person entered."""
    layout, core = manifest_of(match.game).layout(), core_of(state)
    table = layout.facts(core)
    if table and entries and entries[0].chosen and not _is_suggestion(state, entries):
        layout.enter(table, core, find_action(state, entries[0].step)[1])
    told = [each for entry in entries for each in _play(match, state, entry, bool(table))]
    return [*told, *layout.instructions(Difference(table, layout.facts(core)))]


def _backward(match: Match, state: State, entries: Sequence[Entry]) -> list[Instruction]:
    """Plays the entries on the state, and says how to get back."""
    layout, core = manifest_of(match.game).layout(), core_of(state)
    earlier = layout.facts(core)
    told = [Instruction(_label(state, entry)) for entry in entries[:1] if entry.chosen and not earlier]
    told += [each for entry in entries for each in _play(match, state, entry, bool(earlier))]
    if earlier:
        return list(layout.instructions(Difference(layout.facts(core), earlier, back=True)))
    return [Instruction(f"Undo “{each.text.removesuffix('.')}”.", each.marks) for each in reversed(told)]


def _runs(entries: Sequence[Entry], start: int) -> list[tuple[int, int]]:
    """The log from `start` on, cut before each of a person's entries and fixes."""
    cuts = [start, *(index for index in range(start + 1, len(entries)) if entries[index].chosen), len(entries)]
    return [(first, end) for first, end in pairwise(cuts) if first < end]


def _after_fix(state: State, entries: Sequence[Entry]) -> tuple[State, Sequence[Entry]]:
    """A fix brings the match to the real table, so there is nothing to do for it, and nothing to take back."""
    fix = entries[0].fix
    return (fix.applied_to(state), entries[1:]) if fix else (state, entries)


def last_entry(match: Match) -> int:
    """Where the instructions begin: at the person's last entry. A fix is no answer to them, so they outlast it."""
    entries, earliest = match.entries, max(match.first, len(match.entries) - _MOST_STEPS_TOLD)
    decisions = (at for at in reversed(range(earliest, len(entries))) if entries[at].chosen and not entries[at].fix)
    return next(decisions, earliest)


def to_do(match: Match) -> list[Run]:
    """The instructions since the person's last entry."""
    start = last_entry(match)
    state, runs = match.state_at(start), []
    for first, end in _runs(match.entries, start):
        state, steps = _after_fix(state, match.entries[first:end])
        runs.append((first, _forward(match, state, steps)))
    return runs


def to_take_back(match: Match) -> list[Run]:
    """How to take back the entry that Redo would play, and all that followed it."""
    if not match.undone:
        return []
    _, end = _runs(match.undone, 0)[0]
    told = _backward(match, *_after_fix(match.state.clone(), match.undone[:end]))
    return [(len(match.entries), told or ([] if match.undone[0].fix else [_NOTHING_TO_TAKE_BACK]))]
