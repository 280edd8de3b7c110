"""Write a game in plain Python, and it gets the table, saves, search and the lab (docs/adding-a-game.md)."""

from emptychair.authoring._rules import Option, Rules, dice
from emptychair.authoring._shapes import PerSeat

__all__ = ["Option", "PerSeat", "Rules", "dice"]
