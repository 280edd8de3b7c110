"""The reference cards of a game's automas."""

from emptychair.kit.reference import ReferenceCard as Card
from emptychair.kit.reference import cards_of, reference_cards

__all__ = ["Card", "cards_of", "reference_cards"]
