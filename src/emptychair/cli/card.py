"""The command `card`."""

import shutil
import sys
import textwrap
from pathlib import Path

from emptychair.cli.common import print_json
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError
from emptychair.inputs.files import is_same_place, is_stream
from emptychair.kit.reference import reference_cards, with_automa
from emptychair.lab.handwork import handwork_in_words, handwork_of
from emptychair.matches.targets import write_target
from emptychair.table.printing.sheets import printed_card
from emptychair.table.printing.text import WIDEST, cards_in_words


def write_cards(game: Game, path: Path, data: Path | None, force: bool) -> None:
    if data and is_same_place(path, data):
        raise InputError(f"{path} is the data file; write the card to another file.")
    write_target(path, printed_card(game)["document"], force)
    if not is_stream(path):
        print(f"Wrote {path}. Open it in a browser and print it, on A4 or Letter.", file=sys.stderr)


def show_cards(game: Game, as_json: bool) -> None:
    if as_json:
        cards = [card.to_json() for card in reference_cards(game)]
        by_hand = [work.to_json() for work in handwork_of(with_automa(game))]
        print_json({"game": game.name, "cards": cards, "by_hand": by_hand})
        return
    width = max(40, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns))
    parts = [cards_in_words(game, width)]
    parts += [textwrap.fill(said, width) for said in handwork_in_words(with_automa(game))]
    print("\n\n".join(parts))
