"""A simulated game as a save."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Json
from emptychair.inputs.files import reading
from emptychair.lab.batch import Batch
from emptychair.matches.files import save_text
from emptychair.matches.match import PERSON
from emptychair.matches.saves import SAVE_FORMAT, SaveReader
from emptychair.players.roster import UNTRUSTED, proper_name

_LONGEST_NOTICE = 2000


def _as_a_file_may_name(player: str) -> str:
    """A save cannot name code, or a search without limit, so a person takes such a seat."""
    try:
        return proper_name(player, UNTRUSTED)
    except InputError:
        return PERSON


def _bare_save(batch: Batch, number: int, notice: str) -> Json:
    seated = batch.seated_players(number)
    if replaced := [name for name in dict.fromkeys(seated) if _as_a_file_may_name(name) == PERSON]:
        notice = f"You sit where {join_words(replaced)} sat in the batch. {notice}"
    return {
        "format": SAVE_FORMAT,
        **json.loads(batch.header),
        "options": batch.game_for(number).options,
        "players": [_as_a_file_may_name(name) for name in seated],
        "seed": batch.seed_of(number),
        "notice": notice[:_LONGEST_NOTICE],
        "steps": [],
    }


def is_save_of(batch: Batch, number: int, path: Path) -> bool:
    """Whether a file holds a game with the set-up, the players and the seed of this one."""
    ours = _bare_save(batch, number, "")
    with suppress(InputError), reading(path) as found:
        keys = ("game", "options", "data", "players", "seed")
        return isinstance(found, dict) and all((found.get(key) or None) == (ours[key] or None) for key in keys)
    return False


def _name_steps(save: Json, game: Game, actions: Sequence[int]) -> None:
    ruleset = ruleset_of(game)
    core = ruleset.new_core()
    for action in actions:
        save["steps"].append(ruleset.action_name(core, action))
        core.apply(action)


def save_of(batch: Batch, number: int, actions: Sequence[int]) -> str:
    """A whole save, with its log."""
    save = _bare_save(batch, number, "")
    _name_steps(save, batch.game_for(number), actions)
    return save_text(SaveReader(save).replayed())


def save_of_failure(batch: Batch, number: int, actions: Sequence[int], error: str) -> str:
    """The game up to its error. If the rules raise it, the save has only its steps, and the last is the fatal one."""
    save = _bare_save(batch, number, f"The game stopped here with {error}")
    with suppress(Exception):
        _name_steps(save, batch.game_for(number), actions)
        return save_text(SaveReader(save).replayed())
    return json.dumps(save, indent=2) + "\n"
