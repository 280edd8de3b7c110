"""The manifest: a game's `Ruleset`, with the parts that only the table, the lab or the adapters ask for."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.ruleset import GameCore, Ruleset
from emptychair.engine.view import Offer, Token
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Section, Tip
from emptychair.kit.layout import Layout

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding
    from emptychair.kit.work import Costs
    from emptychair.kit.workshop.bench import Workbench


class Manifest(Ruleset[GameCore]):
    """Each part is abstract, so that a game which lacks one has to say so. A game imports a part when it is asked."""

    is_fixable = True
    """Whether `edits` ever offers anything."""
    has_card = True
    """Whether its automa, if it has one, comes with a card to print."""
    goal = ""
    """How to win, in a sentence. It opens a match, and the page of how to play, which a game with no goal lacks."""

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        return ()

    def tips(self, core: GameCore, cited: Collection[str]) -> Iterable[Tip]:
        """All that bear on the open decision, the most pressing first. `cited` has the rules of the latest events."""
        return ()

    def layout(self) -> Layout[GameCore]:
        """What lies on a real table. Without one, an opponent's turn is told step by step."""
        return Layout()

    def workbench(self) -> "Workbench | None":
        """What a designer has to work with. A game that has one subclasses `Designable`."""
        return None

    def overruled(self, game: Game, seat: int) -> Collection[str]:
        from emptychair.kit.reference import overruled

        return overruled(game, seat)

    @abstractmethod
    def edits(self, core: GameCore, spot: str) -> Iterable[Edit]:
        """What Fix offers for a tap on the spot with this id, or for the table as a whole if the id is empty."""

    @abstractmethod
    def entry_pad(self, core: GameCore) -> list[Token]:
        """All that could be drawn or rolled at such a step, used up or not, in an order that never changes."""

    @abstractmethod
    def card(self) -> Card[GameCore] | None:
        """The reference card of its automas."""

    def costs(self) -> "Costs":
        """What each kind of its automas' reasons costs by hand. Reasons that are only words need none."""
        return {}

    @abstractmethod
    def encoding(self) -> "Encoding[GameCore]":
        """Ids for actions, and states as arrays, for the adapters."""

    @staticmethod
    @abstractmethod
    def helpers() -> Sequence[Screen]:
        """The quick helpers, such as a score pad."""

    @staticmethod
    @abstractmethod
    def survey() -> Sequence[Screen]:
        """The steps in which an owner checks our board against theirs."""


class Designable(Manifest[GameCore]):
    """A game whose automas users can design, and whose actions they can ban. `Core` has the other half."""

    AMENDMENTS = ("design", "ban")

    @abstractmethod
    def workbench(self) -> "Workbench": ...

    def option(self, core: GameCore, action: int) -> Offer:
        """One of an automa's allowed actions, as its reasons name it and mark it."""
        return self.offer(core, action)

    def leave_the_picks_open(self) -> None:
        """Called once if a design is to play, for rules that would otherwise pick for the automa by themselves."""

    def own_design(self) -> tuple[Field, str] | None:
        """If the options ask for a level of ours that is a design: its table, and the rule that describes it."""
        return None

    def amended(self, design: Field, ban: Field, data: Json) -> Ruleset[Any]:
        own = self.own_design()
        if own and design.given:
            design.fail(f"cannot play at level {self.options['level']}, which is a design itself; leave out the level.")
        if not (own or design.given or ban.given):
            return self
        from emptychair.kit.workshop.ruleset import in_the_workshop

        return in_the_workshop(self, own[0] if own else design, ban, data, own[1] if own else "")

    @staticmethod
    def data_seating(automa: object) -> Json:
        from emptychair.kit.workshop.python import seat

        return {"design": {"python": seat(automa)}}


def manifest_of(game: Game) -> Manifest[Any]:
    manifest = ruleset_of(game)
    assert isinstance(manifest, Manifest)
    return manifest


def manifest_class(name: object) -> type[Manifest[Any]]:
    kind = ruleset_class(name)
    assert issubclass(kind, Manifest)
    return kind
