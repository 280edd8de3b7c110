"""A game for one seat, as a notebook's cell would hold it: keep one card a round, from a deck that reshuffles."""

from __future__ import annotations

import functools

from emptychair import CHANCE, OVER
from emptychair.authoring import Deck, Option, Rules

ROUNDS = 5


@functools.cache
def worth(card):
    return int(card)


class Market(Rules):
    title = "Market"
    seat_names = ("Ada",)
    OPTIONS = (Option("refusals", 2, range(4)),)

    deck: Deck = Deck.of([1, 1, 2, 3, 5, 8])
    shown: str | None = None
    refused: int = 0
    points: int = 0

    def set_up(self):
        self.to_move = CHANCE

    def outcomes(self):
        return self.deck.outcomes()

    def actions(self):
        return ["keep", "refuse"] if self.refused < self.options["refusals"] else ["keep"]

    def play(self, action):
        if self.to_move == CHANCE:
            self.shown, self.to_move = self.deck.draw(action), 0
            return
        card, self.shown = self.shown, None
        self.deck.discard(card)
        if action == "refuse":
            self.refused += 1
        else:
            self.points, self.refused = self.points + worth(card), 0
            if self.round == ROUNDS:
                self.to_move = OVER
                return
            self.end_turn()
        self.to_move = CHANCE

    def scores(self):
        return [self.points]


class Target(Market):
    def winners(self):
        return [0] if self.points >= 26 else []
