"""What things are called in sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.maps import Island
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.kit.wording import count_of

CHARACTERS = ("Pilgrim", "Merchant", "Artist")
KINDS = ("Coastal town", "Temple", "Garden", "Hot Spring", "Seashore", "Mountain town", "area")
DIRECTIONS = ("north-west", "north", "north-east", "east", "south-east", "south", "south-west", "west")
MOUNTAINS = ("west", "mid-west", "mid-east", "east")
EFFECTS = (
    "the Pilgrim may move one station more than the die",
    "the Pilgrim may move one station fewer than the die, but at least one",
    "each ware sold fetches 1 more coin",
    "the Merchant draws one more ware and carries one more",
    "painting turns up one more painting",
    "a gift may match any area on the Artist’s path",
)
_WARES = (("kimono", "kimonos"), ("pot", "pots"), ("doll", "dolls"), ("fan", "fans"))


def wares(ware: int, count: int | None = None) -> str:
    """`3 fans`, or with no count `fans`."""
    return _WARES[ware][1] if count is None else count_of(count, *_WARES[ware])


def a_ware(ware: int) -> str:
    return f"a {_WARES[ware][0]}"


def boutique(token: int) -> str:
    return f"{wares(token // constants.PRICES)} at {count_of(token % constants.PRICES, 'coin')}"


def side(number: int) -> str:
    return notation.SIDES[number].title()


def wave(tile: int) -> str:
    return f"the {CHARACTERS[tile]}’s Wave tile"


@dataclass(frozen=True, eq=False)
class Words:
    """The names that depend on the map and on who plays."""

    setup: Setup
    island: Island
    seats: Sequence[str]

    def code(self, place: int) -> str:
        return notation.place_code(self.setup, place)

    def brief(self, place: int) -> str:
        """`Temple`, `Pine Cape`, `north-west`."""
        if place >= constants.FIRST_AREA:
            return DIRECTIONS[place - constants.FIRST_AREA]
        return self.island.town_names.get(place) or KINDS[self.setup.kinds[place]]

    def place(self, place: int) -> str:
        """`the Temple at station 5`, `Pine Cape (C4)`, `the north-west`."""
        if place >= constants.FIRST_AREA:
            return f"the {self.brief(place)}"
        if place in self.island.town_names:
            return f"{self.brief(place)} ({self.code(place)})"
        return f"the {self.brief(place)} at station {place}"

    def landmark(self, place: int) -> str:
        """A place as it can be found on the real board, which has neither our names nor our numbers."""
        if place >= constants.FIRST_AREA:
            return f"the {DIRECTIONS[place - constants.FIRST_AREA]} area ({self.symbol(place)})"
        if place >= constants.FIRST_MOUNTAIN:
            return f"the {MOUNTAINS[place - constants.FIRST_MOUNTAIN]} Mountain town"
        if self.setup.kinds[place] != constants.COASTAL:
            return f"the {KINDS[self.setup.kinds[place]]}"
        return f"the {self.coastal_town(place)} after the {KINDS[self.setup.kinds[(place - 1) % self.setup.ring]]}"

    def coastal_town(self, town: int) -> str:
        """`north-west town`, by the area whose coast leads up to it."""
        areas = [area for area, coast in self.island.coasts.items() if town in coast[1:]]
        return f"{DIRECTIONS[areas[0] - constants.FIRST_AREA]} town" if areas else "town"

    def symbol(self, area: int) -> str:
        return notation.SYMBOLS[self.setup.symbols[area]]

    def holder(self, holder: int) -> str:
        return "the board" if holder == constants.BOARD else self.seats[holder]
