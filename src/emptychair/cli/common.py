"""What the commands share: reading their flags, and printing."""

import json
import sys
from pathlib import Path

from emptychair._build import WHY_UNCOMPILED
from emptychair.engine.catalogue import load_game
from emptychair.engine.errors import InputError
from emptychair.engine.fields import Field, FieldError, show
from emptychair.engine.game import Game, ruleset_of
from emptychair.matches.match import read_players
from emptychair.players.roster import TRUSTED


def _value(typed: str) -> object:
    """JSON, or else plain words; several with commas between them are a list."""
    try:
        return json.loads(typed)
    except (ValueError, RecursionError):
        if "," in typed or typed.startswith("["):
            return [_value(part.strip(" []")) for part in typed.split(",")]
        return None if typed.lower() in ("null", "none") else typed.strip("\"'")


def chosen_game(name: str, settings: list[str] | None, data: Path | None) -> Game:
    options = {}
    for setting in settings or []:
        key, equals, typed = setting.partition("=")
        if not equals:
            raise InputError(f"--set {show(setting)} needs a value, as in --set solo=true.")
        options[key] = _value(typed.strip())
    return load_game(name, Field(options, ("options",)), data)


def chosen_players(typed: str, game: Game) -> list[str]:
    if str(Path.cwd()) not in sys.path:
        # So that `package.module:factory` finds a player in the folder where the command is typed.
        sys.path.append(str(Path.cwd()))
    try:
        return read_players(Field(typed.split(",") if typed.strip() else [], ("--players",)), game, TRUSTED)
    except FieldError as error:
        example = ",".join(["greedy", *["random"] * game.seats][: game.seats - len(game.automa_seats)])
        automa = "" if game.automa_seats else ruleset_of(game).automa_name
        advice = f" For example: --players {example}." * bool(example) + f" To seat {automa}: --set solo=true." * bool(
            automa
        )
        raise InputError(f"{error}{advice}") from None


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_if_uncompiled() -> None:
    if WHY_UNCOMPILED:
        print(f"Empty Chair is running as plain Python, which is much slower: {WHY_UNCOMPILED}.", file=sys.stderr)
