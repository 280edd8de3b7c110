"""An author's card for an automa."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from emptychair.authoring import _picture
from emptychair.authoring._core import AuthoredCore, AuthoredNarrator, RulesError
from emptychair.authoring._rules import Part, Rules
from emptychair.drawing.svg import Svg
from emptychair.engine.notes import Note
from emptychair.kit.cards import Card, Clause, Figure, Section


def _text_and_rule(rules: Rules, line: object) -> tuple[str, str]:
    match line:
        case str():
            return line, ""
        case (str(text), str(rule)):
            return text, rule
    raise RulesError(
        rules, f"automa_card has the line {line!r}; a line is a sentence, or a sentence and its rule's id."
    )


def _figure(document: str | None) -> Figure | None:
    panel = _picture.read(document).panel if document else None
    return Figure(panel.width, panel.height, Svg(panel.body)) if panel else None


def _fired(core: AuthoredCore, notes: Sequence[Note]) -> Iterator[Hashable]:
    return (reason.rule or reason.text for reason in AuthoredNarrator().narrate(notes) if reason.verdict != "lost")


def card_of(rules: Rules) -> Card[AuthoredCore] | None:
    """A report counts a line by the reasons that cite its rule, unless another line cites that too."""
    if (parts := rules.automa_card()) is None:
        return None
    if not isinstance(parts, Sequence) or not all(isinstance(part, Part) for part in parts):
        raise RulesError(rules, f"automa_card gave {parts!r}; it must give a list of Part.")
    lines = [
        [_text_and_rule(rules, line) for line in ([part.lines] if isinstance(part.lines, str) else part.lines)]
        for part in parts
    ]
    cited = Counter(rule for own in lines for _, rule in own if rule)
    sections = [
        Section(
            part.heading,
            [Clause(text, rule, rule if cited[rule] == 1 else None) for text, rule in own],
            ordered=part.ordered,
            note=part.note,
            figure=_figure(part.picture),
        )
        for part, own in zip(parts, lines, strict=True)
    ]
    return Card(lambda seat: sections, _fired)
