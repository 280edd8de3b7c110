"""The command `card`."""

import shutil
import textwrap

from emptychair.cli.common import print_json
from emptychair.engine.game import Game
from emptychair.kit.cards import Section
from emptychair.lab.cards import reference_cards

_WIDEST = 100
_INDENT = " " * 5


def _section(section: Section, width: int) -> str:
    lines = [section.heading]
    for number, line in enumerate(section.lines, 1):
        mark = f"{number:>3}. " if section.ordered and len(section.lines) > 1 else "   - "
        lines += textwrap.wrap(
            f"{line.text} [{line.rule}]", width, initial_indent=mark, subsequent_indent=_INDENT, break_on_hyphens=False
        )
    if section.data:
        lines += textwrap.wrap(
            f"(data: {', '.join(section.data)})", width, initial_indent=_INDENT, subsequent_indent=_INDENT
        )
    return "\n".join(lines)


def show_cards(game: Game, as_json: bool) -> None:
    cards = reference_cards(game)
    if as_json:
        print_json({"game": game.name, "cards": [card.to_json() for card in cards]})
        return
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))
    parts = []
    for card in cards:
        title = f"{game.title}: {card.title}"
        parts += [f"{title}\n{'=' * len(title)}", *(_section(section, width) for section in card.sections)]
    print("\n\n".join(parts))
