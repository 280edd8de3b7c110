"""Write a game in plain Python, and it gets the table, saves, search and the lab (docs/adding-a-game.md)."""

from emptychair.authoring._deck import Deck
from emptychair.authoring._rules import Option, Part, Rules, dice
from emptychair.authoring._shapes import PerSeat

__all__ = ["Deck", "Option", "Part", "PerSeat", "Rules", "dice"]
