"""The contract suite: what every game promises, ours and outsiders' alike (docs/adding-a-game.md)."""

from emptychair.engine.game import Game
from emptychair.testing import _presentation, _rules
from emptychair.testing._trial import Trial

__all__ = ["check_game"]

_CHECKS = (*_rules.CHECKS, *_presentation.CHECKS)


def check_game(game: Game) -> None:
    """Plays seeded games, and raises `AssertionError` at the first broken promise, with the steps that lead there."""
    if not isinstance(game, Game):
        raise TypeError("check_game takes a loaded game, as in check_game(emptychair.load(name, solo=True)).")
    trial = Trial(game)
    for check in _CHECKS:
        check(trial)
