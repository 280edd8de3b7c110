"""The corrections that the table remembers: for each game, one TOML file in the home folder."""

import threading
from pathlib import Path
from typing import cast

from emptychair.engine.catalogue import game_names, game_of, load_game, ruleset_class
from emptychair.engine.components import parse_corrections, template
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError, StorageError, one_of
from emptychair.inputs.fields import Field
from emptychair.inputs.files import decode, naming, read_text, writing
from emptychair.kit.owner import OwnersCopy
from emptychair.matches.privacy import make_private
from emptychair.table.request import request
from emptychair.table.shapes import Change, KeptCorrections


def _holds_a_value(value: object) -> bool:
    return any(map(_holds_a_value, value.values())) if isinstance(value, dict) else True


class Corrections:
    """A game's file exists once its owner has corrected or confirmed something."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "corrections"
        self._changing = threading.Lock()
        self._read: dict[Path, tuple[str, OwnersCopy]] = {}

    def _path(self, game: str) -> Path:
        return self._folder / f"{ruleset_class(game).name}.toml"

    def copy_of(self, game: str) -> OwnersCopy:
        kind, path = ruleset_class(game), self._path(game)
        if not path.exists():
            return OwnersCopy(kind, {})
        with naming(path):
            text = read_text(path)
        if path not in self._read or self._read[path][0] != text:
            self._read[path] = text, OwnersCopy.from_text(kind, str(path), text)
        return self._read[path][1]

    def game_for(self, whole: Field) -> tuple[Game, bool]:
        """The game that a request names, and whether it has the remembered corrections.

        A request with `data`, even null, or with a position names its own components, as a file does.
        """
        built_in = whole.peek("built_in").flag(default=False)
        if built_in or not whole.peek("data").missing or whole.peek("position").given:
            return game_of(whole), False
        name = whole.peek("game")
        if not name.given:
            name.reject(one_of(game_names()))
        with name.within():
            kind = ruleset_class(name.value)
        try:
            remembered = self.copy_of(kind.name).corrections
        except InputError as error:
            raise InputError(f"{error} Mend or reset these corrections, or send built_in: true.") from None
        game = load_game(kind.name, whole.peek("options"), Field(remembered, whole="The remembered corrections"))
        return game, bool(remembered)

    def show(self, game: str) -> KeptCorrections:
        """A file that has been spoilt is reported as `fault`, so that it can still be replaced or forgotten."""
        try:
            copy, fault = self.copy_of(game), None
        except InputError as error:
            copy, fault = OwnersCopy(ruleset_class(game), {}), str(error)
        path = self._path(game)
        return {
            "data": copy.corrections or None,
            "changes": cast(list[Change], copy.changes()),
            "checked": path.exists(),
            "path": str(path),
            "fault": fault,
        }

    def load(self, game: str, file_name: str, content: bytes) -> KeptCorrections:
        """Replaces them with those of an owner's file."""
        kind, source = ruleset_class(game), Field(file_name, ("file",)).text(255)
        template(kind)
        with naming(source):
            text = decode(content)
        values = parse_corrections(source, text) if text.strip() else {}
        if not _holds_a_value(values):
            raise InputError(
                f"{source}: It holds no values, so it would only erase your corrections. "
                "Choose another file or, to go back to our values, press “Reset to ours”."
            )
        with naming(source, text):
            copy = OwnersCopy(kind, {}).corrected(Field(values))
        with self._changing:
            self._keep(copy)
        return self.show(game)

    def change(self, game: str, body: object) -> KeptCorrections:
        """Lays more over them. With none, it records that the owner has checked them."""
        data = request(body).record(["data"])["data"]
        with self._changing:
            self._keep(self.copy_of(game).corrected(data))
        return self.show(game)

    def forget(self, game: str) -> KeptCorrections:
        try:
            self._path(game).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"{self._path(game)} cannot be removed: {error.strerror}.") from None
        return self.show(game)

    def _keep(self, copy: OwnersCopy) -> None:
        path, text = self._path(copy.kind.name), copy.toml()
        try:
            make_private(self._folder.parent, self._folder)
            with writing(path) as file:
                file.write(text)
        except OSError as error:
            raise StorageError(f"{self._folder} cannot be made: {error.strerror}.") from None
        except InputError as error:
            raise StorageError(str(error)) from None
        self._read[path] = text, copy
