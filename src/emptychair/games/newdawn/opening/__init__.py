"""Set-up, and building or entering the map. It is brief, so it is not compiled."""

from emptychair.games.newdawn.opening.layout import bare_state, found_capital, give_leader, new_state

__all__ = ["bare_state", "found_capital", "give_leader", "new_state"]
