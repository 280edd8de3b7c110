"""Refusals in a player's words. A program reads a refusal's `detail`, and the page shows its `plainly`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.generator import MAX_SEED
from emptychair.inputs.errors import Explained, IllegalAction, InputError, StorageError
from emptychair.inputs.fields import Field, FieldError
from emptychair.kit.wording import sentence
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound
from emptychair.players.roster import UnknownPlayer

NOT_A_SAVE = "That file is not a saved match. Choose one that was made with “Export this match as a save”."
BROKEN_SAVE = "That save is damaged or cut short, so nothing was imported. Export the match again."
_CORRECTIONS = "Your corrections to this game cannot be used. Replace or reset them under “Your box”."
_BY_KIND = {
    IllegalAction: "That move cannot be played now, so nothing was changed.",
    NotFound: "This match is not stored here. It may have been deleted.",
    OutOfTurn: "The match is not waiting for that now, so nothing was played. Look at the table again.",
    StorageError: "The store cannot be used just now, so nothing was changed. Check that the disk has room.",
}


def plainly(error: Exception) -> str:
    """An error's own plain words, or else those of its kind. Any other message is written for a player already."""
    if isinstance(error, Explained) and error.plainly:
        return sentence(error.plainly)
    if isinstance(error, FieldError):
        return _without_keys(error)
    return next((words for kind, words in _BY_KIND.items() if isinstance(error, kind)), str(error))


def _without_keys(error: FieldError) -> str:
    """`tomb.per_group is 0; it must be…` as `That cannot be used: it is 0; it must be…`."""
    for start in range(len(error.place)):
        where = Field(None, error.place[start:]).where
        if (fault := str(error).removeprefix(f"{where} ")) != str(error) and " key " not in fault:
            return f"That cannot be used: it {fault}"
    return "That cannot be used, so nothing was changed."


@contextmanager
def explaining(words: Callable[[InputError], str]) -> Iterator[None]:
    """Gives plain words to an error that has none."""
    try:
        yield
    except InputError as error:
        error.plainly = error.plainly or words(error)
        raise


def _place(error: InputError) -> tuple[str | int, ...]:
    return error.place if isinstance(error, FieldError) else ()


def of_setup(request: Field, error: InputError) -> str:
    """For a match that cannot be started. A field of the set-up dialog is named by its label."""
    match _place(error):
        case ("seed", *_):
            return f"The deal number must be a whole number, such as 1234, and at most {MAX_SEED:,}."
        case ("options", name, *_):
            for option in ruleset_class(request.peek("game").value).OPTIONS:
                if option.name == name and option.choices:
                    return f"Choose something else under “{option.label}”: that does not suit the other settings."
                if option.name == name:
                    return f"“{option.label}” cannot be that. {option.plainly or option.help}"
        case ("players" | "position" | "dealer" | "game" | "options", *_):
            pass
        case _ if isinstance(error, UnknownPlayer):
            return "That match asks for an opponent that Empty Chair does not have."
        case _:
            return _CORRECTIONS
    return "A match cannot be started with these settings."


def of_import(document: object, error: InputError) -> str:
    """For a file that is JSON, but cannot be opened."""
    if not isinstance(document, dict) or "game" not in map(str.lower, document):
        return NOT_A_SAVE
    match _place(error):
        case ("format",):
            return "That save was made by a newer Empty Chair. Upgrade to open it."
        case ("game",):
            return "That save is of a game that is not installed here."
        case ("steps", int(index), *_):
            return f"Move {index + 1} of that save is against the rules, so nothing was imported."
    return BROKEN_SAVE
