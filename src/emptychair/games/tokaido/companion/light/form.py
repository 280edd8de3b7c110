"""The form on which the person enters their scores when play is over."""

from collections.abc import Sequence

from emptychair.games.tokaido.rules.constants import AUTOMA
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.kit.light import Item, numbers
from emptychair.kit.wording import count_of


def items(full: TokaidoState, entered: Sequence[int]) -> list[Item]:
    setup = full.setup
    temples, gardens = (
        range(setup.first_temple, setup.last_temple + 1),
        range(setup.first_garden, setup.last_garden + 1),
    )
    products = sorted({temple * garden for temple in temples for garden in gardens})

    def by_count(points: list[int], thing: str) -> dict[int, str]:
        return {value: f"{value} ({count_of(count, thing)})" for count, value in enumerate(points)}

    asked = [
        Item("pilgrim", "Pilgrim, Temples × Gardens", numbers(products), "TOK-38"),
        Item("merchant", "Merchant’s points", by_count(list(setup.slab_points), "slab"), "TOK-39"),
        Item("artist", "Artist’s points", by_count(list(setup.gift_points), "gift"), "TOK-39"),
    ]
    if len(entered) >= len(asked) and sum(entered[: len(asked)]) == full.score(AUTOMA):
        purses = {0: "No coins", 1: "At least one coin"}
        asked.append(Item("coins", "The points are level. Do you have any coins?", purses, "TOK-A31"))
    return asked
