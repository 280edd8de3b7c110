"""The corrections that the table remembers: for each game, one TOML file in the home folder."""

import re
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from emptychair.engine.catalogue import game_names, game_of, load_game, ruleset_class
from emptychair.engine.components import parse_corrections, template
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError, StorageError, one_of
from emptychair.inputs.fields import Field
from emptychair.inputs.files import decode, naming, read_text
from emptychair.kit.owner import OwnersCopy
from emptychair.matches.privacy import write_private
from emptychair.table.request import request
from emptychair.table.screens import survey_of
from emptychair.table.shapes import Change, KeptCorrections

# A comment, so that the file stays one that `--data` takes, and is written in one go.
_UNCHECKED = "# Steps of the survey still to check: "


def _holds_a_value(value: object) -> bool:
    return any(map(_holds_a_value, value.values())) if isinstance(value, dict) else True


class Corrections:
    """A game's file exists once its owner has corrected or confirmed something.

    Its last line lists the steps of the survey that they have not confirmed, if there are any.
    """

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

    def _unchecked(self, game: str) -> list[str]:
        steps, path = [step.name for step in survey_of(ruleset_class(game))], self._path(game)
        try:
            listed = re.search(f"^{_UNCHECKED}(.*)", read_text(path), re.MULTILINE)
        except InputError:
            return steps
        return [step for step in steps if listed and step in listed[1].split()]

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
        path, unchecked = self._path(game), self._unchecked(game)
        return {
            "data": copy.corrections or None,
            "changes": cast(list[Change], copy.changes()),
            "checked": path.exists() and not unchecked,
            "unchecked": unchecked,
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
        if Field(values).peek("design").given:
            raise InputError(f"{source}: It is a design of an automa. Under “More options”, press “Load a design”.")
        with naming(source, text):
            copy = OwnersCopy(kind, {}).corrected(Field(values))
        with self._changing:
            self._keep(copy, self._unchecked(game))
        return self.show(game)

    def change(self, game: str, body: object) -> KeptCorrections:
        """Lays more over them. `checked` confirms steps of the survey, and an empty request confirms them all."""
        data, checked = request(body).record(["data", "checked"]).values()
        steps = [step.name for step in survey_of(ruleset_class(game))]
        confirmed = [steps[item.choice(steps)] for item in checked.items(most=len(steps))]
        with self._changing:
            left = [step for step in self._unchecked(game) if step not in confirmed]
            self._keep(self.copy_of(game).corrected(data), left if data.given or checked.given else [])
        return self.show(game)

    def forget(self, game: str) -> KeptCorrections:
        try:
            self._path(game).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"{self._path(game)} cannot be removed: {error.strerror}.") from None
        return self.show(game)

    def _keep(self, copy: OwnersCopy, unchecked: Sequence[str]) -> None:
        path, text = self._path(copy.kind.name), copy.toml()
        if unchecked:
            text += f"\n{_UNCHECKED}{' '.join(unchecked)}\n"
        write_private(self._folder.parent, path, text)
        self._read[path] = text, copy
