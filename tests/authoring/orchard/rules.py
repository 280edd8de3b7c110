"""A game with every type of state, a bag, components and up to three seats, which leaves all it can to the defaults."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

from emptychair import CHANCE, OVER
from emptychair.authoring import Option, PerSeat, Rules


@dataclass
class Picking:
    fruit: str
    place: tuple[int, int]


class Orchard(Rules):
    title = "Orchard <b>"
    seat_names = ("Ann", "Green", "Cy")
    automa_name = "the wasp"
    OPTIONS = (Option("seats", 2, (2, 3)), Option("season", "early", ("early", "late")), Option("rain", False))
    SIDE: ClassVar[int] = 3

    bag: dict[str, int]
    drawn: str | None = None
    trees: list[list[str]]
    baskets: PerSeat[list[Picking]]
    weather: Literal["sun", "rain"] = "sun"
    ripeness: float = 0.5
    has_begun: bool = False

    def set_up(self):
        self.bag = dict(zip(self.components["fruit"], self.components["bag"]["counts"], strict=True))
        self.trees = [[" "] * self.SIDE] * self.SIDE
        self.baskets = [[]] * self.seats
        self.weather = "rain" if self.options["rain"] else "sun"
        self.to_move = CHANCE

    def outcomes(self):
        return {f"draw {fruit}": count for fruit, count in self.bag.items() if count}

    def actions(self):
        return [f"plant {y} {x}" for y, row in enumerate(self.trees) for x, tree in enumerate(row) if tree == " "]

    def play(self, action):
        verb, *rest = action.split()
        if verb == "draw":
            self.drawn, self.to_move = rest[0], self.turn
            self.bag[self.drawn] -= 1
            return
        y, x = map(int, rest)
        self.trees[y][x] = self.drawn
        self.baskets[self.turn].append(Picking(self.drawn, (y, x)))
        self.drawn, self.has_begun = None, True
        self.end_turn()
        self.to_move = CHANCE if self.actions() and any(self.bag.values()) else OVER

    def scores(self):
        worth = self.components["fruit"]
        return [sum(worth[each.fruit] * (1 + each.place[0]) for each in basket) for basket in self.baskets]

    def automa(self):
        self.because("The last free tree is in the best row.", marks="trees")
        return self.actions()[-1]
