"""The corrections that the table remembers: for each game, one TOML file in the home folder."""

import threading
from pathlib import Path

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import template
from emptychair.engine.errors import InputError, StorageError
from emptychair.engine.fields import Field, Json
from emptychair.engine.files import decode, naming, read_text, writing
from emptychair.engine.owner import OwnersCopy
from emptychair.table.request import request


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

    def show(self, game: str) -> Json:
        """A file that has been spoilt is reported as `fault`, so that it can still be replaced or forgotten."""
        try:
            copy, fault = self.copy_of(game), None
        except InputError as error:
            copy, fault = OwnersCopy(ruleset_class(game), {}), str(error)
        path = self._path(game)
        return {
            "data": copy.corrections or None,
            "changes": copy.changes(),
            "checked": path.exists(),
            "path": str(path),
            "fault": fault,
        }

    def load(self, game: str, file_name: str, content: bytes) -> Json:
        """Replaces them with those of an owner's file."""
        kind, source = ruleset_class(game), Field(file_name, ("file",)).text(255)
        template(kind)
        with naming(source):
            text = decode(content)
        with self._changing:
            self._keep(OwnersCopy.from_text(kind, source, text))
        return self.show(game)

    def change(self, game: str, body: object) -> Json:
        """Lays more over them. With none, it records that the owner has checked them."""
        data = request(body).record(["data"])["data"]
        with self._changing:
            self._keep(self.copy_of(game).corrected(data))
        return self.show(game)

    def forget(self, game: str) -> Json:
        try:
            self._path(game).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"{self._path(game)} cannot be removed: {error.strerror}.") from None
        return self.show(game)

    def _keep(self, copy: OwnersCopy) -> None:
        path, text = self._path(copy.kind.name), copy.toml()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with writing(path) as file:
                file.write(text)
        except OSError as error:
            raise StorageError(f"{self._folder} cannot be made: {error.strerror}.") from None
        except InputError as error:
            raise StorageError(str(error)) from None
        self._read[path] = text, copy
