"""Light mode: only what Automa's choices depend on is tracked (docs/light-mode.md)."""

from emptychair.games.tokaido.light.ruleset import RULESET

__all__ = ["RULESET"]
