"""A fix of the table: a step that replaces some keys of the position, which the game's own reader then checks."""

import re
from dataclasses import dataclass

from emptychair.engine.game import State, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, FieldError, Json
from emptychair.kit.edits import Change
from emptychair.kit.wording import sentence

_LONGEST_LABEL = 300


@dataclass(frozen=True)
class Fix:
    keys: Json
    """The keys of the position that it replaces, with their new values."""
    label: str = ""

    def to_json(self) -> Json:
        return {"fix": self.keys} | ({"label": self.label} if self.label else {})

    def applied_to(self, state: State) -> State:
        """The fixed state. The one given is left as it was."""
        names = list(ruleset_of(state.game).POSITION_KEYS)
        replaced = {names[index]: field.value for index, field in Field(self.keys, ("fix",)).entries(names)}
        return state.game.state_from(state.position() | replaced)


def read_fix(keys: Field, label: Field) -> Fix:
    if not keys.pairs():
        keys.reject("an object with at least one key of the position")
    return Fix(dict(keys.value), label.text(_LONGEST_LABEL, default=""))


def changed_keys(before: Json, after: Json) -> Json:
    """The keys of a fix from one position to another. A key that is gone becomes null."""
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}


def fix_by(change: Change, state: State, label: str) -> Fix:
    """The fix that an edit amounts to. An impossible one is refused, in words for a player rather than a file."""
    position = state.position()
    change(position)
    fix = Fix(changed_keys(state.position(), position), label[:_LONGEST_LABEL])
    try:
        fix.applied_to(state)
    except FieldError as error:
        raise InputError(_in_plain_words(error, state)) from None
    return fix


def _in_plain_words(error: FieldError, state: State) -> str:
    if error.place[:1] == ("pending",):
        return "The turn under way could not go on from such a table. Undo to the start of the turn, and fix it there."
    seats = ruleset_of(state.game).seats
    text = re.sub(r"players\[(\d)\]\.", lambda found: f"{seats[int(found[1])].name}’s ", error.plainly or str(error))
    text = re.sub(r"\bseat (\d)\b", lambda found: seats[int(found[1])].name, text)
    if error.plainly:
        return sentence(text)
    text = re.sub(r"(?<=[\w\]])[._](?=[A-Za-z])", " ", re.sub(r"\[\d+\]", "", text))
    return f"No game can reach such a table: {text}"
