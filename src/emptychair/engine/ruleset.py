"""What the engine asks of a game. `kit.manifest` adds the parts that others ask for."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from emptychair.engine.core import Core
from emptychair.engine.events import Narrates
from emptychair.engine.options import Option
from emptychair.engine.view import Layer, Offer, Panel, Prompt
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json

if TYPE_CHECKING:
    from emptychair.engine.game import Game

GameCore = TypeVar("GameCore", bound=Core)


@dataclass(frozen=True)
class Seat:
    name: str
    """As it stands in mid-sentence: "White", "the bot"."""
    colour: str
    automa: bool = False


@dataclass(frozen=True)
class ScoreRow:
    """One item of the score, with each seat's points. A game's rows add up to its scores."""

    label: str
    points: Sequence[int]


class Ruleset(ABC, Generic[GameCore]):
    """One game with its options and components fixed. It holds all that is needed to play it."""

    name: str
    title: str
    blurb: str
    """One sentence for the first screen."""
    minutes: int = 0
    """About how long a game takes a person; 0 if that is not known."""
    weight: int = 0
    """How much there is to learn, from 1 (very easy) to 4 (heavy); 0 if that is not known."""
    credits: str
    caveat: str = ""
    """What is reconstructed, said where a game is started."""
    revision: int = 1
    """Goes up whenever a golden playthrough changes."""
    OPTIONS: Sequence[Option] = ()
    POSITION_KEYS: Sequence[str]
    AMENDMENTS: ClassVar[Sequence[str]] = ()
    """The tables of a data file that go to `amended`, and are no components."""
    automa_name: str = ""
    """What the option `solo` seats opposite the person: "the solo bot"."""
    bgg_id: int | None = None
    """The game's number on BoardGameGeek, by which BG Stats knows it."""
    beside_options: ClassVar[Json] = {}
    """The options that the set-up dialog suggests for a game on a real table."""
    samples: ClassVar[Sequence[Json]] = ({},)
    """Sets of options that between them reach all the rules. The contract suite plays each."""

    folder: Path
    """Where components.toml and rulebook.md are."""
    tuning: Path | None
    """Where players.toml and weights.json are, if search has been set for this game."""

    seats: Sequence[Seat]
    is_for_score: bool = False
    """Whether it has one seat and no goal, so that every finished game counts as won and only its score matters."""
    layers: Sequence[Layer] = ()
    is_dealt = False
    """Whether the options leave some of the set-up to the option `deal`."""
    code: type | None = None
    """The class of an automa that a user wrote in Python, if one plays."""
    missing = ""
    """If that class is not installed: a sentence that says so. The game can then be read, but not played."""

    def __init__(self, options: Json, components: Field) -> None:
        """A subclass checks the components, sets `seats`, and fills in defaults that depend on other options."""
        self.options = options

    def unchanged_since(self) -> int:
        """The first revision that played as today's does with these options and data. Its batches can be resumed."""
        return self.revision

    def screen_options(self) -> Json:
        """The options that the set-up dialog suggests for a game on the screen."""
        return {}

    @classmethod
    def light(cls, options: Json, components: Field) -> "Ruleset[Any]":
        """The game in light mode. Only a game with the option `light` is asked for it."""
        raise NotImplementedError

    def amended(self, design: Field, ban: Field, data: Json) -> "Ruleset[Any]":
        """The game with what those two tables of its data add. Neither need be given."""
        return self

    @staticmethod
    def data_seating(automa: object) -> Json:
        """The data that seats an automa which is written in Python."""
        raise InputError("Only a built-in game with an automa takes one that is written in Python.")

    @abstractmethod
    def new_core(self) -> GameCore:
        """The opening state, before any chance step."""

    @abstractmethod
    def read_position(self, fields: dict[str, Field]) -> GameCore:
        """A state from a field for each of `POSITION_KEYS`. One that is accepted can be played to the end."""

    @abstractmethod
    def write_position(self, core: GameCore) -> Json:
        """The game's own keys of a position."""

    @abstractmethod
    def action_name(self, core: GameCore, action: int) -> str:
        """The name of an action or outcome that is legal now."""

    def why_not(self, core: GameCore, name: str) -> str:
        """A sentence on why a name (in lower case) is not legal now, or "" if the game has none.

        Our own games have one for every action of a kind that is on offer.
        """
        return ""

    @abstractmethod
    def narrator(self, core: GameCore) -> Narrates:
        """The teller of events that led to this state, or of reasons for the decision it waits for."""

    def overruled(self, game: "Game", seat: int) -> Collection[str]:
        """The ids of the rules that the automa in a seat no longer follows, because of the game's data."""
        return ()

    @abstractmethod
    def score_sheet(self, core: GameCore) -> list[ScoreRow]: ...

    def progress(self, core: GameCore, seat: int) -> dict[str, int]:
        """The seat's counts that are not points yet but lead to some, by names that can follow "it gains in"."""
        return {}

    def keeps_score(self, core: GameCore) -> bool:
        """False while the scores are on the real table alone, as in light mode."""
        return True

    @cached_property
    def is_light(self) -> bool:
        """Whether only part of the table is tracked."""
        return not self.keeps_score(self.new_core())

    def is_roll(self, core: GameCore) -> bool:
        """At a chance step: whether it is a roll, which the program can make for a real table, rather than a draw."""
        return False

    def checklist(self) -> list[str]:
        """How to lay the real table out, as instructions in order. What chance decides is left to later steps."""
        return []

    def tie_break(self, core: GameCore) -> str:
        """When the game is over: a sentence on what decided it, if the scores alone did not."""
        return ""

    @abstractmethod
    def piece_counts(self, core: GameCore) -> dict[str, int]:
        """How many of each kind of piece there are, in all places together. No step changes the answer."""

    @abstractmethod
    def panels(self, core: GameCore) -> list[Panel]:
        """The picture of everything public, at any step."""

    @abstractmethod
    def prompt(self, core: GameCore) -> Prompt:
        """What is asked of the seat to move, or of a person who deals. Not called when over."""

    @abstractmethod
    def offer(self, core: GameCore, action: int) -> Offer:
        """How a person plays an action or enters an outcome that is legal now."""

    def diagram(self, core: GameCore) -> str:
        """The table as plain text, for play in a terminal. Without one, the position's keys are listed."""
        return "\n".join(f"{key}: {json.dumps(value)}" for key, value in self.write_position(core).items())

    def cover(self) -> Panel | None:
        """The game's picture on the first screen, 360 by 200. Without one, it shows the empty board."""
        return None
