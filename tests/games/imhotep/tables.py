"""Positions on the table, in few words. In the two-player cases White is seat 0 and Black is seat 1."""

import emptychair
from emptychair import CHANCE

LINES = ["R1", "R2", "R3", "C1", "C2", "C3"]
ONLY_R1_AND_R2 = ["R3", "C1", "C2", "C3"]
# What the boats that a test does not care about carry: pyramid tiles while they last, which are worth little.
FILLER = ["L", "D", "T1", "T2", "T3", "G12", "G10", "O"]


def table(meeples=((), ()), tiles=("", ""), options=None, data=None, **keys):
    """A state with every boat loaded. A line's name as a keyword gives its boat, as in `R1="O T3 L"`."""
    boats = {line: keys.pop(line).split() for line in LINES if line in keys}
    position = {"meeples": meeples, "tiles": [held.split() for held in tiles], "boats": boats, **keys}
    return deal(emptychair.load("imhotep", data=data, **options or {}).state_from(position))


def solo(person=(), bot=(), person_has="", bot_has="", options=None, **keys):
    """A solo table, with the bot to move unless `turn` is 0."""
    return table((person, bot), (person_has, bot_has), {"solo": True, **(options or {})}, **keys)


def deal(state):
    """Fills the empty slots."""
    while state.to_move == CHANCE and state.actions()[0].startswith("draw"):
        offered = state.actions()
        state.play(next((f"draw {code}" for code in FILLER if f"draw {code}" in offered), offered[0]))
    return state


def bot_turn(state, *rolls):
    """Plays the bot's whole turn with these rolls, and returns its decisions."""
    decisions, left = [], list(rolls)
    while not decisions or not (state.at_turn_start or state.winners()):
        if state.to_move == CHANCE:
            state.play(f"die {left.pop(0)}")
        else:
            [action] = state.actions()
            decisions.append(action)
            state.play(action)
        deal(state)
    assert not left
    return decisions


def offered(state, verb):
    """What follows the verb in each legal action that starts with it, sorted."""
    return sorted(name.removeprefix(f"{verb} ") for name in state.actions() if name.startswith(f"{verb} "))


def held(state):
    """Each seat's tiles, in tile order."""
    return [" ".join(tiles) for tiles in state.position()["tiles"]]


def squares(state):
    return state.position()["meeples"]
