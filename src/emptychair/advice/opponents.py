"""Whom a person played in a stored match, and how it went for them."""

from collections.abc import Collection, Sequence
from typing import Any

from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Json
from emptychair.kit.wording import sentence
from emptychair.matches.match import PERSON
from emptychair.players import installed
from emptychair.players.tuning import LEVELS

Opponent = int | str
"""An automa's level, or a computer player's name."""
Kind = type[Ruleset[Any]]
# With one of these tables in its data, a match is not one against the game's own automa.
_REDESIGNING = frozenset({"design", "ban"})


def levels_of(kind: Kind) -> list[int]:
    listed = [level for option in kind.OPTIONS if option.name == "level" for level, _ in option.choices]
    return listed or [1] * bool(kind.automa_name)


def _levels_played(kind: Kind, options: Json) -> list[int]:
    """Of the automas in a match, or of their parts where those have levels of their own."""
    if automas := options.get("automas"):
        return [level for level in automas if level is not None]
    if not options.get("solo"):
        return []
    level = options.get("level", 1)
    return [options.get(option.name) or level for option in kind.OPTIONS if option.part_of_level] or [level]


def seating(kind: Kind, options: Json, players: list[str], data: Collection[str]) -> tuple[int, Opponent] | None:
    """The person's seat and the opponent, if one person played against one kind of opponent that we offer.

    `data` names the tables of the match's data.
    """
    levels = _levels_played(kind, options)
    others: set[Opponent] = {*levels, *(name for name in players if name != PERSON)}
    if players.count(PERSON) != 1 or len(others) != 1 or (levels and _REDESIGNING.intersection(data)):
        return None
    seat = players.index(PERSON)
    if automas := options.get("automas"):
        seat = [index for index, level in enumerate(automas) if level is None][seat]
    return seat, others.pop()


def seating_in(kind: Kind, result: Json) -> tuple[int, Opponent] | None:
    """For one of `Store.results`."""
    return seating(kind, result["options"], result["players"], result.get("data", ()))


def outcome(seat: int, winners: list[int]) -> str:
    return "won" if winners == [seat] else "drawn" if seat in winners or not winners else "lost"


def is_helped(result: Json) -> bool:
    """A match that began from a position counts as assisted."""
    return bool(result["assisted"] or not result["from_opening"])


def _automa(kind: Kind, levels: Sequence[int]) -> str:
    if len(levels_of(kind)) < 2:
        return kind.automa_name
    return f"{kind.automa_name}, level{'s' * (len(levels) > 1)} {join_words(levels)}"


def label(kind: Kind, opponent: Opponent) -> str:
    if isinstance(opponent, int):
        return sentence(_automa(kind, [opponent]))
    if opponent.startswith(("search:", "uct:")):
        name, _, effort = opponent.partition(":")
        amount = f"{effort[:-1]} s a turn" if effort.endswith("s") else f"{effort} simulations"
        return f"{'Plain search' if name == 'uct' else 'Search'}, {amount}"
    return installed.label(opponent)


def against(kind: Kind, options: Json, players: Sequence[str | None], design: str = "") -> str:
    """All the opponents that are not people, as in mid-sentence: "Automa, level 4"."""
    names = dict.fromkeys(name for name in players if name and name != PERSON)
    cased = {name: str if name in LEVELS or installed.NAME.fullmatch(name) else str.lower for name in names}
    computers = [f"the computer ({case(label(kind, name))})" for name, case in cased.items()]
    levels = sorted(set(_levels_played(kind, options)))
    return join_words([design or _automa(kind, levels)] * bool(levels) + computers)
