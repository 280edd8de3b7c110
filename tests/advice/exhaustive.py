"""Small endings of duels, solved by trying everything. It uses the public face of a game and nothing of search."""

import functools
import json
from fractions import Fraction
from typing import NamedTuple

import emptychair
from emptychair import CHANCE, OVER
from tests.helpers import walk


class TooLarge(Exception):
    pass


class Worth(NamedTuple):
    """To one seat, with best play on both sides: its share of the win first, and its margin next."""

    share: Fraction
    margin: Fraction


def after(state, *names):
    state = state.clone()
    for name in names:
        state.play(name)
    return state


class Ending:
    """Every position that can follow a state, seen by the seat that is to move in it."""

    def __init__(self, state, most=10**6):
        self.state, self.seat, self.most, self.known = state, state.to_move, most, {}
        self.worths = {name: self.worth(after(state, name)) for name in state.actions()}
        self.best = max(self.worths.values())

    def worth(self, state):
        if state.to_move == OVER:
            winners, scores = state.winners() or [0, 1], state.scores()
            return Worth(Fraction(self.seat in winners, len(winners)), scores[self.seat] - scores[1 - self.seat])
        key = json.dumps(state.position())
        if key not in self.known:
            self.most -= len(state.actions())
            if self.most < 0:
                raise TooLarge
            worths = [self.worth(after(state, name)) for name in state.actions()]
            if state.to_move == CHANCE:
                odds = [Fraction(weight, sum(state.weights())) for weight in state.weights()]
                means = (
                    sum(p * value for p, value in zip(odds, row, strict=True)) for row in zip(*worths, strict=True)
                )
                self.known[key] = Worth(*means)
            else:
                self.known[key] = max(worths) if state.to_move == self.seat else min(worths)
        return self.known[key]

    def holds_out(self, state):
        """In a lost position, how many choices the rival must still get right."""
        if state.to_move == OVER:
            return 0
        lost = [each for name in state.actions() if not self.worth(each := after(state, name)).share]
        if state.to_move in (self.seat, CHANCE):
            return max(map(self.holds_out, lost))
        return min(map(self.holds_out, lost)) + (len(state.actions()) > 1)


def connect4(columns):
    return after(emptychair.load("connect4").new_state(), *(f"drop {column}" for column in columns))


def drops(columns):
    return {"game": "connect4", "steps": [f"drop {column}" for column in columns]}


@functools.cache
def endings(name, games, most=600):
    """The last choices of some games, back to the first that has more than `most` steps below it."""
    found = []
    for seed in range(games):
        player = "strong" if name == "connect4" else "greedy"
        states = [state.clone() for state, _ in walk(emptychair.load(name).new_state(), seed, player)]
        for state in reversed(states):
            if state.to_move >= 0 and len(state.actions()) > 1:
                try:
                    found.append(Ending(state, most))
                except TooLarge:
                    break
                found[-1].most = 10**6
    return found
