"""A face-down deck with a discard pile."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from emptychair.inputs.errors import InputError


@dataclass
class Deck:
    """Cards are known by their names. A deck has no order: which card is on top is settled when it is drawn.

    Once its pile is empty, the next draw shuffles the discards into a new one.
    """

    pile: dict[str, int] = field(default_factory=dict)
    discards: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for card, count in (*self.pile.items(), *self.discards.items()):
            if count < 1:
                raise InputError(f"A deck holds {count} of {card}; leave out a card of which it has none.")

    @classmethod
    def of(cls, cards: Iterable[object] | Mapping[str, int]) -> "Deck":
        """From each card's name, or from a count for each name. A number is a name too."""
        return cls({str(card): count for card, count in Counter(cards).items() if count})

    def __len__(self) -> int:
        """The cards that can still be drawn, discards included."""
        return sum(self.pile.values()) + sum(self.discards.values())

    def outcomes(self, word: str = "draw") -> dict[str, int]:
        """What a draw may give, as in `draw ace`, each with its weight. Give each deck a word of its own."""
        if not self:
            raise ValueError("A card is to be drawn, but the deck and its discards are empty; test `if deck` first.")
        return {f"{word} {card}": count for card, count in sorted((self.pile or self.discards).items())}

    def draw(self, outcome: str) -> str:
        """Takes the card of one of `outcomes` from the pile, and gives its name."""
        card = outcome.partition(" ")[2]
        if card not in (self.pile or self.discards):
            raise ValueError(f"{outcome!r} draws no card of this deck; give draw the whole outcome, as play gets it.")
        if not self.pile:
            self.reshuffle()
        self.pile[card] -= 1
        if not self.pile[card]:
            del self.pile[card]
        return card

    def discard(self, *cards: object) -> None:
        for card in map(str, cards):
            self.discards[card] = self.discards.get(card, 0) + 1

    def reshuffle(self) -> None:
        """Shuffles the discards into the pile now."""
        self.pile, self.discards = dict(Counter(self.pile) + Counter(self.discards)), {}
