"""The page of how to play."""

from emptychair.engine.catalogue import load
from emptychair.kit.guide import Section, pictured


def sections() -> list[Section]:
    game = load("connect4")
    state = game.new_state()
    for column in (2, 3, 3, 4, 4, 5, 4, 5, 5, 7, 5):
        state.play(f"drop {column}")
    won = pictured("Red has won with four discs on a diagonal", game, state.position(), "grid")
    turn = "Drop a disc into any column that is not full. It falls to the lowest empty cell. Red goes first."
    return [Section("Your turn", won, [turn, "If the grid fills with no line of four, the game is drawn."])]
