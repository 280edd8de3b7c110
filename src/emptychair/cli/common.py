"""What the commands share: reading their flags, and printing."""

import json
import pkgutil
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from emptychair._build import WHY_UNCOMPILED
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Field, FieldError, Json, show
from emptychair.inputs.repairs import tidy
from emptychair.lab.planning import load_over, means_solo
from emptychair.lab.settings import changed, is_component, read_value
from emptychair.matches.files import open_file
from emptychair.matches.match import Match, read_players
from emptychair.matches.store import home
from emptychair.players.roster import TRUSTED, UnknownPlayer
from emptychair.table.corrections import Corrections

_MOST_KEYS_NAMED = 3


def split_setting(flag: str, setting: str) -> tuple[str, str]:
    key, equals, typed = setting.partition("=")
    if not equals:
        raise InputError(f"{flag} {show(setting)} needs a value, as in {flag} solo=true.")
    return key.strip(), typed


def remembered(name: str, built_in: bool) -> Json:
    """The corrections in Your box, after saying on standard error that they are used."""
    if built_in:
        return {}
    kept = Corrections(home()).show(ruleset_class(name).name)
    if kept["fault"]:
        raise InputError(f"{kept['fault']} These are the corrections in Your box; --built-in leaves them out.")
    if keys := [change["key"] for change in kept["changes"]]:
        more = len(keys) - _MOST_KEYS_NAMED
        named = join_words(keys[:_MOST_KEYS_NAMED] + [f"{more} more"] * (more > 0))
        print(
            f"Using the corrections in Your box ({kept['path']}): {named}. --built-in leaves them out.", file=sys.stderr
        )
    return kept["data"] or {}


def cited(reason: str, rule: str) -> str:
    """A design's reasons cite no rule."""
    return f"  {reason} [{rule}]" if rule else f"  {reason}"


def _seating(name: str, typed: str) -> Json:
    """The data for `--set automa=`, which takes `package.module:Class` or an installed automa's name."""
    if ":" not in typed:
        return {"design": {"python": typed}}
    find_own_players()
    try:
        automa = pkgutil.resolve_name(typed)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise InputError(f"The automa {show(typed)} cannot be loaded: {error}.") from None
    return ruleset_class(name).data_seating(automa)


def game_and_components(name: str, settings: list[str] | None, data: Path | None, beneath: Json) -> tuple[Game, Json]:
    """The game with its options and its data file, and the settings with a dotted key, which go over that file."""
    options: Json = {}
    components: Json = {}
    for setting in settings or []:
        key, typed = split_setting("--set", setting)
        if tidy(key) == "automa":
            beneath = beneath | _seating(name, typed.strip())
        else:
            (components if is_component(key) else options)[key] = read_value(name, key, typed)
    with suppress(InputError):
        return load_over(name, options, beneath, data), components
    if components:
        # An option may name what only a dotted key adds, such as a new level.
        beneath = changed(load_over(name, {}, beneath, data), components).data
    return load_over(name, options, beneath, data), components


def chosen_game(name: str, settings: list[str] | None, data: Path | None, beneath: Json) -> Game:
    return changed(*game_and_components(name, settings, data, beneath))


def chosen_for(players: int, name: str, settings: list[str] | None, data: Path | None, beneath: Json) -> Game:
    """As `chosen_game`, where one player means the solo game. That is loaded anew, since it has other defaults."""
    game = chosen_game(name, settings, data, beneath)
    return chosen_game(name, ["solo=true", *(settings or ())], data, beneath) if means_solo(game, players) else game


def say_what_does_nothing(game: Game, settings: list[str] | None, against: list[str] | None = None) -> None:
    """Warns of each typed option of an automa that no automa will heed."""
    typed = {tidy(split_setting("--set", setting)[0]) for setting in settings or ()}
    varied = {tidy(split_setting("--against", setting)[0]) for setting in against or ()}
    if varied & {"solo", "automas"}:
        return
    for option in ruleset_of(game).OPTIONS:
        if option.solo_only and tidy(option.name) in (typed | varied) - {"light"}:
            if not game.automa_seats:
                print(f"The option {option.name} does nothing without an automa; add --set solo=true.", file=sys.stderr)
            elif option.name == "level" and game.options.get("automas"):
                print("The option level does nothing here, since automas gives each seat’s level.", file=sys.stderr)


def find_own_players() -> None:
    """So that `package.module:factory` finds a player in the folder where the command is typed."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def chosen_players(typed: str, game: Game, usual: Sequence[str] = ()) -> list[str]:
    """`usual` is the example in an error, where it is not two computer players."""
    find_own_players()
    try:
        return read_players(Field(typed.split(",") if typed.strip() else [], ("--players",)), game, TRUSTED)
    except (FieldError, UnknownPlayer) as error:
        example = ",".join(usual or ["greedy", *["random"] * game.seats][: game.seats - len(game.automa_seats)])
        automa = "" if game.automa_seats else ruleset_of(game).automa_name
        advice = f" For example: --players {example}." if example else " Leave it out, since automas have every seat."
        advice += f" To seat {automa}: --set solo=true." if automa else ""
        raise InputError(f"{error}{advice}") from None


def open_and_warn(path: Path) -> Match:
    """A save or a position, after saying on standard error whatever its reader should know of it."""
    match = open_file(path, seed=0)
    if match.notice:
        print(f"{path}: {match.notice}", file=sys.stderr)
    return match


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_if_uncompiled() -> None:
    if WHY_UNCOMPILED:
        print(f"Empty Chair is running as plain Python, which is much slower: {WHY_UNCOMPILED}.", file=sys.stderr)


def end_on_sigterm() -> None:
    """Ending by an exception stops the workers, and gives the status that a shell gives."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
