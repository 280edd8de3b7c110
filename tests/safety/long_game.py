import emptychair
from emptychair.matches.match import Match


def passing_game(steps):
    """A game of New Dawn in which two people decline whatever they may, so that it goes on and on."""
    match = Match(emptychair.load("newdawn").new_state(), ["you", "you"], seed=1)
    someone = emptychair.player("random", 1)
    match.settle()
    while len(match.entries) < steps:
        match.play(["done" if "done" in match.state.actions() else someone.choose(match.state)])
    return match
