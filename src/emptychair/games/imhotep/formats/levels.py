"""The table `levels` of components.toml: the bots above the printed one (IMH-S31)."""

from dataclasses import dataclass

from emptychair.games.imhotep.rules import constants
from emptychair.inputs.fields import Field, Json
from emptychair.kit.levels import read_levels

_MOST_HANDICAP = 9


@dataclass(frozen=True)
class Level:
    design: Field | None = None
    """For the workshop to read. The printed bot has none."""
    handicap: int = 0
    """The bot's further points for each unplayed action tile."""


def _level(table: Field) -> Level:
    fields = table.record(["name", "die", "deck", "rules", "handicap"])
    handicap = fields.pop("handicap").integer(-_MOST_HANDICAP, _MOST_HANDICAP, default=0)
    return Level(Field({key: field.value for key, field in fields.items() if field.given}, table.place), handicap)


def read(options: Json, components: Field) -> list[Level]:
    """All of them, from level 1."""
    played = Field(options["level"], ("options", "level"))
    printed, *ours = read_levels(components.peek("levels"), constants.LEVELS, [played])
    if printed.given:
        printed.fail("is the printed bot, which has no design; change it under [bot], or add a level of your own.")
    return [Level(), *map(_level, ours)]
