"""The manifest: a game's `Ruleset`, with the parts that only the table, the lab or the adapters ask for."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.ruleset import GameCore, Ruleset
from emptychair.engine.view import Token
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.layout import Layout

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding


class Manifest(Ruleset[GameCore]):
    """Each part is abstract, so that a game which lacks one has to say so. A game imports a part when it is asked."""

    is_fixable = True
    """Whether `edits` ever offers anything."""

    def layout(self) -> Layout[GameCore]:
        """What lies on a real table. Without one, an opponent's turn is told step by step."""
        return Layout()

    @abstractmethod
    def edits(self, core: GameCore, spot: str) -> Iterable[Edit]:
        """What Fix offers for a tap on the spot with this id, or for the table as a whole if the id is empty."""

    @abstractmethod
    def entry_pad(self, core: GameCore) -> list[Token]:
        """All that could be drawn or rolled at such a step, used up or not, in an order that never changes."""

    @abstractmethod
    def card(self) -> Card[GameCore] | None:
        """The reference card of its automas."""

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


def manifest_of(game: Game) -> Manifest[Any]:
    manifest = ruleset_of(game)
    assert isinstance(manifest, Manifest)
    return manifest


def manifest_class(name: object) -> type[Manifest[Any]]:
    kind = ruleset_class(name)
    assert issubclass(kind, Manifest)
    return kind
