"""The command `card`."""

import shutil
import sys
import textwrap
from pathlib import Path

from emptychair.cli.common import print_json
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError
from emptychair.inputs.files import is_same_place, is_stream
from emptychair.kit.cards import Section
from emptychair.kit.reference import reference_cards, with_automa
from emptychair.lab.handwork import handwork_in_words, handwork_of
from emptychair.matches.targets import write_target
from emptychair.table.printing.sheets import printed_card

_WIDEST = 100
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


def write_cards(game: Game, path: Path, data: Path | None, force: bool) -> None:
    if data and is_same_place(path, data):
        raise InputError(f"{path} is the data file; write the card to another file.")
    write_target(path, printed_card(game)["document"], force)
    if not is_stream(path):
        print(f"Wrote {path}. Open it in a browser and print it, on A4 or Letter.", file=sys.stderr)


def show_cards(game: Game, as_json: bool) -> None:
    cards = reference_cards(game)
    if as_json:
        by_hand = [work.to_json() for work in handwork_of(with_automa(game))]
        print_json({"game": game.name, "cards": [card.to_json() for card in cards], "by_hand": by_hand})
        return
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))
    parts = []
    for card in cards:
        title = f"{game.title}: {card.title}"
        legend = card.compared_with and f"What is marked [changed] differs from {card.compared_with}."
        head = [title, "=" * len(title), *textwrap.wrap(f"{card.origin} {legend}".strip(), width)]
        parts += ["\n".join(head), *(_section(section, width) for section in card.sections)]
    parts += [textwrap.fill(said, width) for said in handwork_in_words(with_automa(game))]
    print("\n\n".join(parts))
