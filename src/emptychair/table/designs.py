"""The automas of a person's own that the table offers: the designs that it remembers, and those that are installed."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from emptychair.engine.catalogue import load_game, ruleset_class
from emptychair.engine.components import by_value, parse_corrections
from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import Field, Json, show
from emptychair.inputs.files import decode, naming, read_text
from emptychair.inputs.repairs import tidy
from emptychair.inputs.syntax import parse_json
from emptychair.matches.match import OutOfTurn
from emptychair.matches.privacy import write_private

MOST_DESIGNS = 50


class OwnAutoma(TypedDict):
    name: str
    data: Json
    """To lay over the corrections of a new match."""
    options: Json
    """Those that its file asks for."""
    takes_level: bool
    """Whether the option `level` still means something with it."""
    in_light_mode: bool
    installed: bool


class OwnAutomas(TypedDict):
    automas: list[OwnAutoma]
    faults: list[str]
    """Of those that cannot be played."""
    loaded: str | None
    """The name of the one that has just been loaded."""


def _seated(game: str, data: Json, **options: object) -> Game:
    return load_game(game, Field(options, ("options",)), Field(data, whole="The data"))


def _can_have(game: str, data: Json, **options: object) -> bool:
    try:
        _seated(game, data, **options)
    except InputError:
        return False
    return True


def _checked_name(game: str, data: Json) -> str:
    if not Field(data).peek("design").given:
        raise InputError("It holds no design, which begins with the heading [design].")
    if Field(data).peek("design").peek("python").given:
        raise InputError("It names an automa in Python, which is offered by itself once its package is installed.")
    return ruleset_of(_seated(game, data)).automa_name


def _offered(game: str, data: Json, installed: bool = False) -> OwnAutoma:
    seated = _seated(game, data)
    carried = [tidy(name) for name, _ in Field(data).peek("options").pairs()]
    return {
        "name": ruleset_of(seated).automa_name,
        "data": seated.data,
        "options": {name: value for name, value in seated.options.items() if name in carried},
        "takes_level": _can_have(game, data, level=2),
        "in_light_mode": _can_have(game, data, light=True),
        "installed": installed,
    }


def _installed(game: str) -> tuple[list[OwnAutoma], list[str]]:
    from emptychair.kit.workshop import python

    found = python.installed()
    names = [python.name_of(code) for code in found.values() if isinstance(code, type) and python.plays(code, game)]
    automas, faults = [], [python.why_missing(name) for name, code in found.items() if isinstance(code, str)]
    for name in names:
        try:
            automas.append(_offered(game, {"design": {"python": name}}, installed=True))
        except InputError as error:
            faults.append(f"The installed automa {show(name)} cannot be played. {error}")
    return automas, faults


class Designs:
    """Each is a JSON file in the home folder, which `--data` takes too."""

    def __init__(self, home: Path) -> None:
        self._home = home

    def _folder(self, game: str) -> Path:
        return self._home / "designs" / ruleset_class(game).name

    def _path(self, game: str, name: str) -> Path:
        """A name may hold anything, so the file is called by its hash."""
        return self._folder(game) / f"{hashlib.sha256(tidy(name).encode(errors='replace')).hexdigest()[:16]}.json"

    def _read(self, path: Path) -> Json:
        with naming(path):
            return by_value(Field(parse_json(read_text(path)), whole="The data"))

    def _files(self, game: str) -> list[Path]:
        return sorted(self._folder(game).glob("*.json"))

    def show(self, game: str) -> OwnAutomas:
        automas, faults = _installed(ruleset_class(game).name) if ruleset_class(game).AMENDMENTS else ([], [])
        for path in self._files(game):
            try:
                data = self._read(path)
                with naming(path):
                    automas.append(_offered(game, data))
            except InputError as error:
                faults.append(str(error))
        return {"automas": sorted(automas, key=lambda each: tidy(each["name"])), "faults": faults, "loaded": None}

    def kept(self, game: str) -> list[Json]:
        """For a backup: each as it was loaded. A spoilt one is left out."""
        found = []
        for path in self._files(game):
            with suppress(InputError):
                found.append(self._read(path))
        return found

    def keep(self, game: str, data: Json, replace: bool) -> tuple[str, bool]:
        """Its name, and whether it was new. Another of that name is only replaced if that is asked for."""
        name = _checked_name(game, data)
        path, text = self._path(game, name), json.dumps(data, indent=2)
        if path.exists():
            with naming(path):
                if read_text(path) == text:
                    return name, False
            if not replace:
                taken = f"You already have another automa called {name}."
                raise OutOfTurn(f"{taken} Send replace=true to replace it.", taken)
        elif len(self._files(game)) >= MOST_DESIGNS:
            raise InputError(f"A game can have at most {MOST_DESIGNS} automas of your own; remove one first.")
        write_private(self._home, path, text)
        return name, True

    def load(self, name: str, content: bytes, file: str = "The file", replace: str = "") -> OwnAutomas:
        source = Field(file, ("file",)).text(255)
        with naming(source):
            text = decode(content)
        data = parse_corrections(source, text)
        with naming(source, text):
            _checked_name(name, data)
        loaded, _ = self.keep(name, data, Field(replace or None, ("replace",)).flag(default=False))
        return {**self.show(name), "loaded": loaded}

    def forget(self, name: str, design: str = "") -> OwnAutomas:
        path = self._path(name, design)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"{path} cannot be removed: {error.strerror}.") from None
        return self.show(name)
