"""The command `data`."""

import sys
from pathlib import Path

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import template
from emptychair.inputs.errors import InputError
from emptychair.inputs.files import naming, read_text
from emptychair.kit.owner import OwnersCopy
from emptychair.matches.targets import spare_the_store, write_target


def _holds_other_text(file: Path, text: str) -> bool:
    with naming(file):
        try:
            is_file = file.is_file()
        except OSError as error:
            raise InputError(f"It cannot be reached: {error.strerror}.") from None
        return is_file and read_text(file).strip() not in ("", text.strip())


def write_data(game: str, file: Path, force: bool) -> None:
    kind = ruleset_class(game)
    text = template(kind)
    if file.suffix.lower() == ".json":
        raise InputError(f"{file} would be read as JSON, and the components are TOML; name it {file.stem}.toml.")
    spare_the_store(file)
    if not force and _holds_other_text(file, text):
        raise InputError(
            f"{file} exists and may hold your corrections, so it was left as it is. "
            "Choose another name, or add --force to write over it."
        )
    write_target(file, text, force=True)
    print(f"Wrote {file}. Correct it, then pass it with --data, or load it on the page.", file=sys.stderr)


def check_data(game: str, file: Path) -> None:
    kind = ruleset_class(game)
    with naming(file):
        text = read_text(file)
    changes = OwnersCopy.from_text(kind, str(file), text).changes()
    lines = [f"{change['key']} = {change['yours']}\n    ours: {change['ours']}" for change in changes]
    print("\n".join(lines) or f"{file} can be used, and changes nothing.")
