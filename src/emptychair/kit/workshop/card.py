"""The reference card of a design, and which of its lines settled a decision."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from emptychair.engine.notes import Note
from emptychair.inputs.errors import join_words
from emptychair.kit.cards import Card, Clause, Section
from emptychair.kit.workshop import wording
from emptychair.kit.workshop.bench import Workbench
from emptychair.kit.workshop.checking import left_to_the_printed
from emptychair.kit.workshop.core import WorkshopCore
from emptychair.kit.workshop.design import Design, Line, Luck
from emptychair.kit.workshop.narration import is_the_designs
from emptychair.kit.workshop.reasons import DesignReasons


def _luck(luck: Luck) -> str:
    when = "Before its first choice of a turn"
    if not luck.is_deck:
        return f"{when}, roll a die of {len(luck.faces)} sides."
    cards = join_words(f"{copies} {face}" for face, copies in zip(luck.faces, luck.copies, strict=True))
    return f"{when}, draw from its deck ({cards}). Shuffle the deck again when it runs out."


def _rule(line: Line, luck: Luck, bench: Workbench) -> str:
    text = wording.rule(line, luck, bench)
    return f"{text.removesuffix('.')}, as set out below." if line.as_printed else text


def _own(design: Design, bench: Workbench) -> list[Section]:
    luck = [Section("Its luck", [Clause(_luck(design.luck), design.cites)], ordered=False)] if design.luck.faces else []
    if design.is_python:
        told = Clause("It is written in Python, so it cannot be run by hand.")
        return [*luck, Section("Its choices", [told], ordered=False)]
    lines = [
        Clause(_rule(line, design.luck, bench), design.cites, ("rule", number))
        for number, line in enumerate(design.lines)
    ]
    note = f"Of options that still tie, take {bench.order}."
    data = [] if design.cites else ["design.rules"]
    return [*luck, Section("Each choice: the first rule that applies", lines, data, note=note)]


def card_of(design: Design, bench: Workbench, printed: Card[Any] | None) -> Card[WorkshopCore]:
    def sections(seat: int) -> list[Section]:
        done = {kind for line in design.lines if not line.as_printed for kind in line.kinds(bench)}
        return [*_own(design, bench), *bench.solo_rules(seat, done, left_to_the_printed(design, bench))]

    def fired(core: WorkshopCore, notes: Sequence[Note]) -> Iterator[Hashable]:
        yield from (("rule", *found) for note in notes if (found := note.of(DesignReasons.applies)))
        yield from printed_fired(printed, core, notes)

    if design.cites:
        title = f"{printed.title}: {design.name}" if printed and printed.title else design.name
        return Card(sections, fired, title, "This level is our own design.", {"level": 1})
    return Card(sections, fired, design.name, "This automa is a design of its maker’s, and is not the printed one.")


def printed_fired(printed: Card[Any] | None, core: WorkshopCore, notes: Sequence[Note]) -> Iterator[Hashable]:
    theirs = [note for note in notes if not is_the_designs(note)]
    if printed and theirs:
        yield from printed.fired(core.inner, theirs)
