"""What the commands share: reading their flags, and printing."""

import json
import sys
from pathlib import Path

from emptychair._build import WHY_UNCOMPILED
from emptychair.engine.catalogue import load_game
from emptychair.engine.errors import InputError
from emptychair.engine.fields import Field, FieldError, Json, show
from emptychair.engine.game import Game, ruleset_of
from emptychair.lab.settings import changed, is_component, read_value
from emptychair.matches.match import read_players
from emptychair.players.roster import TRUSTED


def split_setting(flag: str, setting: str) -> tuple[str, str]:
    key, equals, typed = setting.partition("=")
    if not equals:
        raise InputError(f"{flag} {show(setting)} needs a value, as in {flag} solo=true.")
    return key.strip(), typed


def chosen_game(name: str, settings: list[str] | None, data: Path | None) -> Game:
    """A dotted key sets one value of the components, over any data file."""
    options: Json = {}
    components: Json = {}
    for setting in settings or []:
        key, typed = split_setting("--set", setting)
        (components if is_component(key) else options)[key] = read_value(name, key, typed)
    game = load_game(name, Field(options, ("options",)), data)
    return changed(game, components) if components else game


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
