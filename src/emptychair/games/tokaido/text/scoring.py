"""The words of the score sheet."""

from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import Words


def tie_break(state: TokaidoState, names: Words) -> str:
    if state.score(0) != state.score(1):
        return ""
    coins = [state.green.coins, state.purple.coins]
    if coins[0] == coins[1]:
        return "Points and coins are level, so the win is shared."
    return f"Points are level, and {names.seats[coins.index(max(coins))]} has more coins: {max(coins)} to {min(coins)}."
