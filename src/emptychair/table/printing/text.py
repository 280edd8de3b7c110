"""Cards as plain text, with each line's rule and the keys of the data that change it."""

import textwrap

from emptychair.engine.game import Game
from emptychair.kit.cards import Section
from emptychair.kit.reference import reference_cards

WIDEST = 100
_INDENT = " " * 5


def _wrapped(text: str, width: int, mark: str = _INDENT) -> list[str]:
    return textwrap.wrap(text, width, initial_indent=mark, subsequent_indent=_INDENT, break_on_hyphens=False)


def _section(section: Section, width: int) -> str:
    lines = [section.heading + " [changed]" * section.changed]
    for number, line in enumerate(section.lines, 1):
        mark = f"{number:>3}. " if section.ordered and len(section.lines) > 1 else "   - "
        source = ", ".join(filter(None, ["changed" * line.changed, line.rule]))
        lines += _wrapped(f"{line.text} [{source}]" if source else line.text, width, mark)
    for line in section.left_out:
        lines += _wrapped(f"Left out: {line.text}", width)
    lines += _wrapped(section.note, width)
    if section.data:
        lines += _wrapped(f"(data: {', '.join(section.data)})", width)
    return "\n".join(lines)


def cards_in_words(game: Game, width: int = WIDEST) -> str:
    parts = []
    for card in reference_cards(game):
        title = f"{game.title}: {card.title}"
        legend = card.compared_with and f"What is marked [changed] differs from {card.compared_with}."
        head = [title, "=" * len(title), *textwrap.wrap(f"{card.origin} {legend}".strip(), width)]
        parts += ["\n".join(head), *(_section(section, width) for section in card.sections)]
    return "\n\n".join(parts)
