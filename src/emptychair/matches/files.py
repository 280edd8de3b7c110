"""Saves and positions as files."""

import json
from pathlib import Path
from typing import Any

from emptychair.engine.catalogue import load_position
from emptychair.inputs.fields import Field
from emptychair.inputs.files import reading
from emptychair.matches.match import Match, new_seed, read_players
from emptychair.matches.saves import SaveReader, is_save, write_save
from emptychair.matches.targets import write_target
from emptychair.players.roster import UNTRUSTED


def open_document(document: Any, seed: int | None = None) -> Match:
    """A save's match, or a match between people that starts from a position.

    `seed` serves if the document has none; by default a fresh one does.
    """
    seed = new_seed() if seed is None else seed
    if is_save(document):
        return SaveReader(document, seed).opened()
    state = load_position(document)
    return Match(state, read_players(Field(None), state.game, UNTRUSTED), seed)


def open_file(path: Path, seed: int | None = None) -> Match:
    with reading(path) as document:
        return open_document(document, seed)


def save_text(match: Match) -> str:
    """A save with a line for each key and for each entry of the log, to be read and compared by eye."""
    save = write_save(match)
    log = ",\n".join(f"    {json.dumps(entry, ensure_ascii=False)}" for entry in save.pop("log"))
    lines = "".join(f'  "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in save.items())
    return f'{{\n{lines}  "log": [\n{log}\n  ]\n}}\n'


def write_file(match: Match, path: Path, force: bool = False) -> None:
    write_target(path, save_text(match), force)
