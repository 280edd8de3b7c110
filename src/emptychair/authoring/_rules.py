"""What the author of a game writes against."""

import functools
import inspect
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar

from emptychair.engine.events import Event
from emptychair.kit.wording import sentence


@dataclass(frozen=True)
class Option:
    """Something that can be set for a game: `--set`, the set-up dialog and `emptychair.load` all take it."""

    name: str
    default: bool | int | str
    choices: Sequence[int] | Sequence[str] = ()
    """The values allowed, such as a `range`. A yes-or-no option needs none."""
    _: KW_ONLY
    help: str = ""
    solo_only: bool = False
    """Whether it does nothing unless the automa plays."""


@dataclass(frozen=True)
class Part:
    """A part of an automa's card."""

    heading: str
    lines: Sequence[str | tuple[str, str]]
    """Each is a sentence, or a sentence and the id of its rule."""
    _: KW_ONLY
    ordered: bool = True
    """Whether the lines are tried in turn, and so are numbered."""
    note: str = ""
    picture: str | None = None
    """A diagram, as an SVG document in which type of size 13 matches the card's."""


@functools.cache
def dice(count: int = 1, sides: int = 6) -> Mapping[str, int]:
    """The outcomes of rolling dice together, lowest first as in `roll 2 5`, each with its weight."""
    faces = range(1, sides + 1)
    rolls = Counter(tuple(sorted(roll)) for roll in itertools.product(faces, repeat=count))
    return MappingProxyType({" ".join(["roll", *map(str, roll)]): ways for roll, ways in rolls.items()})


class Rules:
    """A game in progress. A subclass annotates the attributes that make up its state, and defines the rules.

    It holds no random generator: set `to_move` to `CHANCE`, and the engine plays one of `outcomes`.
    """

    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    credits: ClassVar[str] = ""
    automa_name: ClassVar[str] = ""
    """As in mid-sentence, such as "the Gull". With one, the game has the option `solo`."""
    revision: ClassVar[int] = 1
    """Raise it when a change to the rules would make an old save play differently."""
    OPTIONS: ClassVar[Sequence[Option]] = ()
    """One named `seats` sets how many of `seat_names` play."""

    # The engine fills these in before `set_up`.

    seat_names: Sequence[str] = ("Red", "Blue")
    """From one to four. In a game, those of its seats alone, with the automa's name where it sits."""
    seats: int
    options: Mapping[str, Any]
    components: Mapping[str, Any]
    """The file components.toml beside the class, if there is one, with an owner's corrections."""

    # Every state has these.

    round: int = 1
    turn: int = 0
    """The seat whose turn it is."""
    to_move: int = 0
    """A seat, `CHANCE` or `OVER`."""

    _at_turn_start = True
    _told: list[Event] | None = None

    # What every game defines.

    def actions(self) -> Sequence[str]:
        """The names of the legal actions of the seat to move: at least one, and always in the same order."""
        raise NotImplementedError

    def play(self, action: str) -> None:
        """Applies a legal action or outcome, and leaves `to_move` at whoever is next."""
        raise NotImplementedError

    def scores(self) -> Sequence[int]:
        """Each seat's score if the game ended now."""
        raise NotImplementedError

    # What a game may define.

    def set_up(self) -> None:
        """Gives the state its opening values, where the class has not."""

    def outcomes(self) -> Mapping[str, int]:
        """When chance is to move: each possible outcome's name, and its weight as a positive integer."""
        raise NotImplementedError(f"{type(self).__name__} sets to_move to CHANCE, so it must define outcomes.")

    def automa(self) -> str:
        """One of `actions`, for the automa's seat. It says why through `because`, and changes nothing."""
        raise NotImplementedError

    def winners(self) -> Sequence[int]:
        """When the game is over: the winning seats, or none for a draw. By default, all with the best score.

        With one seat, define it if there is a goal to reach. Otherwise the game is played for its score.
        """
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def evaluate(self, seat: int) -> float:
        """How well a seat stands, in points, for the players that search. By default, its score."""
        return self.scores()[seat]

    def fit_features(self, seat: int) -> Mapping[str, float] | None:
        """Named numbers that tell how well a seat stands, for `fit` to weigh. By default, all of the state."""
        return None

    def automa_card(self) -> Sequence[Part] | None:
        """The automa's card, as the options and the components make it. It is asked of the opening state."""
        return None

    def check(self) -> None:
        """Raises `InputError` if a position that was read cannot arise. Its values already have the right types."""

    def score_sheet(self) -> Mapping[str, Sequence[int]]:
        """The scores by where they come from, each with every seat's points."""
        return {"Points": self.scores()}

    def prompt(self) -> str:
        """What is asked of the seat to move, with no subject."""
        return "choose an action"

    def label(self, action: str) -> str:
        """The words on the button of a legal action or outcome."""
        return sentence(action)

    def picture(self) -> str | None:
        """The board as an SVG document. A shape or group with `data-action="NAME"` plays that action when tapped."""
        return None

    def all_actions(self) -> Sequence[str] | None:
        """Every action that a seat could ever play with these options. It gives the adapters their ids."""
        return None

    def observation(self, seat: int) -> Sequence[float] | None:
        """The state as a seat sees it, for the adapters: always the same count of numbers."""
        return None

    # What every game is given.

    def end_turn(self) -> None:
        """Passes the turn to the next seat, who is then to move. A new round begins with seat 0."""
        self.turn = self.to_move = (self.turn + 1) % self.seats
        self.round += self.turn == 0
        self._at_turn_start = True

    def tell(self, text: str, rule: str = "", marks: Sequence[str] = ()) -> None:
        """From `play`: a sentence for the log. `rule` is an id in rulebook.md, and `marks` are ids in the picture."""
        self._say(text, rule, marks, "")

    def because(self, text: str, rule: str = "", marks: Sequence[str] = ()) -> None:
        """From `automa`: why it chooses as it does."""
        self._say(text, rule, marks, "chosen")

    def rule_out(self, text: str, rule: str = "", marks: Sequence[str] = ()) -> None:
        """From `automa`: why a rule does not apply, or why an option loses."""
        self._say(text, rule, marks, "lost")

    def _say(self, text: str, rule: str, marks: Sequence[str], verdict: str) -> None:
        if self._told is not None:
            ids = (marks,) if isinstance(marks, str) else tuple(marks)
            self._told.append(Event(sentence(text), rule, ids, verdict=verdict))

    @classmethod
    @functools.cache
    def _as_ruleset(cls, name: str) -> type[Any]:
        """The catalogue calls this for an entry point that names a subclass."""
        from emptychair.authoring._ruleset import ruleset_for

        return ruleset_for(cls, name, Path(inspect.getfile(cls)).parent)

    @classmethod
    def _own_ruleset(cls) -> type[Any]:
        """The catalogue calls this when `load` is given a subclass itself."""
        from emptychair.authoring._loading import load_class

        return load_class(cls)
