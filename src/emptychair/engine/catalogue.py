"""Finds the installed games, and loads one with its options and an owner's corrections."""

import functools
import os
import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from emptychair.engine.components import built_in, by_value, parse_corrections, read_components
from emptychair.engine.game import POSITION_FORMAT, Game, State, read_format, ruleset_of
from emptychair.engine.options import read_options
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError, one_of, suggestion
from emptychair.inputs.fields import Field, FieldError, Json, show
from emptychair.inputs.files import naming, read_text
from emptychair.inputs.repairs import as_read, tidy

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

DataSource = str | os.PathLike[str] | Mapping[str, Any] | None

LOADED_CLASSES: dict[str, type[Ruleset[Any]]] = {}
"""By its game's name, the last that was given to `load` itself. Only that call adds one, and no file can."""


@functools.cache
def _entry_points() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points

    return {tidy(entry.name): entry for entry in entry_points(group="emptychair.games")}


def game_names() -> list[str]:
    """The names that `load` takes."""
    return sorted(_entry_points())


def ruleset_class(name: object) -> type[Ruleset[Any]]:
    # A subclass of `authoring.Rules`, and the name of the game that it gives, know their own ruleset.
    if own := getattr(name, "_own_ruleset", None):
        return cast("type[Ruleset[Any]]", own())
    typed = tidy(name) if isinstance(name, str) else ""
    if typed not in _entry_points():
        if typed in LOADED_CLASSES:
            return LOADED_CLASSES[typed]
        names = game_names()
        raise InputError(f"There is no game {show(name)}; choose {one_of(names)}.{suggestion(typed, names)}")
    entry = _entry_points()[typed]
    try:
        found = entry.load()
        # A game that is written against `emptychair.authoring` makes its own ruleset.
        kind: type[Ruleset[Any]] = found._as_ruleset(typed) if hasattr(found, "_as_ruleset") else found
        if not (isinstance(kind, type) and issubclass(kind, Ruleset)):
            raise TypeError("it must be a subclass of emptychair.authoring.Rules.")
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"The installed game {typed} ({entry.value}) cannot be loaded. {cause}") from error
    return kind


def load(name: str | type, /, *, data: DataSource = None, automa: type | None = None, **options: Any) -> Game:
    """A game with its options fixed. `data`, a file or a mapping, corrects the components or designs an automa.

    `name` may be a subclass of `authoring.Rules` instead.
    `automa` is a subclass of `Automa`, which then takes the automa's seat.
    """
    chosen = Field(options, ("options",))
    game = load_game(name, chosen, data)
    if automa is None:
        return game
    # The data's own table of options is not in `game.data`.
    chosen = _with_carried(chosen, {"options": chosen_options(game)})
    return load_game(game.name, chosen, Field(game.data | ruleset_of(game).data_seating(automa), whole="The data"))


def chosen_options(game: Game) -> Json:
    """Those that are not as usual. The others can then take new defaults, as who starts does in a solo game."""
    usual = load_game(game.name, Field({}, ("options",))).options
    return {name: value for name, value in game.options.items() if value != usual[name]}


def load_game(name: object, options: Field, data: DataSource | Field = None, *, to_read: bool = False) -> Game:
    """As `load`. Data that comes as a field is untrusted, and is never taken for the name of a file.

    A game whose automa is not installed is refused, unless it is only wanted `to_read` a match.
    """
    game = _load(ruleset_class(name), options, data)
    if ruleset_of(game).missing and not to_read:
        raise InputError(ruleset_of(game).missing, ruleset_of(game).missing)
    return game


def _load(kind: type[Ruleset[Any]], options: Field, data: DataSource | Field) -> Game:
    if not isinstance(data, str | os.PathLike):
        return _build_from_value(kind, options, data if isinstance(data, Field) else Field(data, ("data",)))
    path = Path(data)
    with naming(path):
        text = read_text(path)
    corrections = parse_corrections(str(path), text)
    try:
        return _build(kind, options, corrections)
    except FieldError as error:
        if error.place[:1] == ("options",):
            raise
        with naming(path, text):
            raise


def _with_carried(given: Field, corrections: Json) -> Field:
    """The data's table `options` gives those that are not given otherwise."""
    carried = Field(corrections).peek("options")
    if not carried.given:
        return given
    return Field({tidy(name): field.value for name, field in [*carried.pairs(), *given.pairs()]}, given.place)


def _build(kind: type[Ruleset[Any]], given: Field, corrections: Json) -> Game:
    given = _with_carried(given, corrections)
    options = read_options(kind.OPTIONS, given)
    corrections = {key: value for key, value in corrections.items() if tidy(key) != "options"}
    corrections = as_read(dict.fromkeys(kind.AMENDMENTS) | built_in(kind.folder), corrections)
    design, ban = (Field(corrections.get(key) if key in kind.AMENDMENTS else None, (key,)) for key in ("design", "ban"))
    if design.given and "solo" in options and not options.get("automas") and not given.peek("solo").given:
        options["solo"] = True
    make = kind.light if options.get("light") else kind
    own = {key: value for key, value in corrections.items() if key not in kind.AMENDMENTS}
    return Game(make(options, read_components(kind.folder, own)).amended(design, ban, corrections), corrections)


def _build_from_value(kind: type[Ruleset[Any]], options: Field, data: Field) -> Game:
    """A fault in the corrections is placed within the document that holds them, so that its line can be found."""
    corrections = by_value(data)
    try:
        return _build(kind, options, corrections)
    except FieldError as error:
        if error.place[:1] == ("options",):
            raise
        raise FieldError(str(error), data.place + error.place) from None


def game_of(document: Mapping[str, Any] | Field, *, to_read: bool = False) -> Game:
    """The game that a position, a save or a request names, with its `options` and `data`."""
    whole = document if isinstance(document, Field) else Field(document, whole="The position")
    if not whole.peek("game").given:
        whole.peek("game").reject(one_of(game_names()))
    with whole.peek("game").within():
        ruleset_class(whole.peek("game").value)
    return load_game(whole.peek("game").value, whole.peek("options"), whole.peek("data"), to_read=to_read)


def game_with(header: Json, automa: bytes) -> Game:
    """As `game_of`, with the game's `packed_automa`. That comes only from this program or a pickle, never a save."""
    if automa:
        ruleset_class(header["game"]).data_seating(pickle.loads(automa))
    return game_of(header)


def load_position(position: Mapping[str, Any]) -> State:
    """A state from a position alone, which names its game, options and data."""
    read_format(Field(position, whole="The position").peek("format"), POSITION_FORMAT)
    return game_of(position).state_from(position)
