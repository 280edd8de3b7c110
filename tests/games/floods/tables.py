"""Positions for the tests of Floods."""

import emptychair

# A map with no hexagon in it: a cape with five neighbours, a far island, and borders named from one side only.
ATOLL = {
    "maps": {
        "2": {
            "name": "Atoll",
            "thresholds": [2, 3, 4, 6],
            "cells": [
                {
                    "name": "cape",
                    "ore": "gold",
                    "altitude": 5,
                    "start": 0,
                    "at": [0, 0],
                    "neighbours": ["marsh", "dune", "hill", "lagoon", "deep"],
                },
                {"name": "marsh", "ore": "granite", "altitude": 1, "at": [0.8, -1.1], "neighbours": ["lagoon"]},
                {"name": "dune", "ore": "gold", "altitude": 2, "at": [0.6, 1.2], "neighbours": ["lagoon", "hill"]},
                {"name": "hill", "ore": "marble", "altitude": 4, "at": [-0.9, 0.9], "neighbours": ["deep"]},
                {"name": "lagoon", "at": [1.5, 0.1], "neighbours": ["sound"]},
                {"name": "deep", "at": [-1.1, -0.6]},
                {"name": "sound", "at": [2.8, 0.6], "neighbours": ["peak", "cove"]},
                {
                    "name": "peak",
                    "ore": "bronze",
                    "altitude": 5,
                    "start": 1,
                    "at": [4.1, 0.1],
                    "neighbours": ["cove", "ridge"],
                },
                {"name": "cove", "ore": "marble", "altitude": 3, "at": [3.1, -0.9], "neighbours": ["lagoon"]},
                {"name": "ridge", "ore": "granite", "altitude": 4, "at": [4.3, 1.4]},
            ],
        }
    }
}


def table(cells=None, *, seats=2, advanced=True, automas=None, data=None, **position):
    game = emptychair.load("floods", seats=seats, advanced=advanced, automas=automas, data=data)
    return game.state_from(position | ({} if cells is None else {"cells": cells}))


def cell(state, name):
    return state.position()["cells"].get(name, {})


def stock(state, seat=0):
    return state.position()["stock"][seat]


def phase(state):
    return state.position()["phase"]


def starting(state, words):
    """The legal actions that start with these words."""
    return {name for name in state.actions() if name.startswith(words)}


def finish_round(state):
    """Plays `done` until the next round, where nothing else is compulsory."""
    now = state.round
    while state.round == now and state.actions():
        state.play("done")
    return state
