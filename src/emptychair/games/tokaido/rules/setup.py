"""What all the states of one game share."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.tokaido.rules.constants import (
    AREAS,
    CHARACTERS,
    FIRST_AREA,
    NONE,
    PIPS,
    PLACES,
    SPACES,
    SYMBOLS,
)


@final
class Setup:
    """The options and the components. formats/components.py fills it in."""

    def __init__(self) -> None:
        self.solo = False
        self.waves_board_first = False
        self.choose_wave_side = False
        self.merchants_share = True
        self.artists_share = True

        self.ring: i64 = 0  # how many stations there are
        self.kinds = vec[i64]([NONE] * PLACES)
        self.towns = vec[i64]()  # the stations that are Coastal towns
        self.draws = vec[i64]([0] * PLACES)  # by Mountain town
        self.symbols = vec[i64]([NONE] * PLACES)  # by area
        self.borders = vec[i64]([0] * PLACES)  # by area: the set of places in it and round it
        self.areas_showing = vec[i64]([0] * SYMBOLS)  # by symbol: a set of places
        self.reach = vec[i64]([0] * (PIPS * PLACES))  # at PIPS * place + steps: the set of places so far off
        self.views = vec[i64]([0] * (PIPS * AREAS * AREAS))  # see `symbols_passed`
        self.starts = vec[i64]()  # by seat: a row of places

        self.faces = vec[i64]()  # at FACES * character + face
        self.wares: i64 = 0  # a row: the full bag
        self.boutiques = vec[i64]()
        self.paintings = vec[i64]()  # by seat: a row
        self.first_temple: i64 = 0
        self.first_garden: i64 = 0
        self.last_temple: i64 = 0
        self.last_garden: i64 = 0
        self.carry: i64 = 0
        self.slab_price: i64 = 0
        self.slab_points = vec[i64]()
        self.gift_points = vec[i64]()

        self.levels: i64 = 0  # a row
        self.paces: i64 = 0  # a row: the printed level that each card is most like
        self.last_spaces: i64 = 0  # a row
        self.numbers = vec[i64]([0] * (CHARACTERS * SPACES))  # at SPACES * character + space
        self.next_icons = vec[i64]([NONE] * (CHARACTERS * SPACES))  # likewise: the first icon beyond it
        self.loops = vec[i64]([NONE] * PLACES)  # the next place on her Merchant's or Artist's loop
        self.marked: i64 = 0  # a set of places
        self.advancing: i64 = 0  # the set of places that advance her
        self.priorities = vec[i64]()  # what she wants of a die, in order
        self.wave_order = vec[i64]()

    def last_slab(self) -> i64:
        return len(self.slab_points) - 1

    def last_gift(self) -> i64:
        return len(self.gift_points) - 1

    def symbols_passed(self, origin: i64, steps: i64, area: i64) -> i64:
        """The set of symbols on all the ways from one area to another in so many steps."""
        return self.views[PIPS * (AREAS * (origin - FIRST_AREA) + area - FIRST_AREA) + steps]

    def reachable(self, origin: i64, steps: i64) -> i64:
        """The set of towns or areas so many steps away, taken or not (TOK-27, TOK-33)."""
        return self.reach[PIPS * origin + steps]

    def is_near(self, area: i64, place: i64) -> bool:
        """Whether a place is in the area or on its border."""
        return (self.borders[area] >> place) & 1 != 0

    def is_marked(self, place: i64) -> bool:
        return (self.marked >> place) & 1 != 0

    def advances_automa(self, place: i64) -> bool:
        return (self.advancing >> place) & 1 != 0
