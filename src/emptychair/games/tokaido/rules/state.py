"""A game of Tokaido Duo in progress, as plain data. core.py adds the rules."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.notes import recorder
from emptychair.games.tokaido.rules.constants import ALL_DICE, AUTOMA, BOARD, DEALING, MOVING, NO_SIDE, NONE, PRICES
from emptychair.games.tokaido.rules.events import UNASKED, UNHEARD, Events, Reasons
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup


@final
class Player:
    """One colour's characters and boards. Automa has only `places` and `tokens` (TOK-A2)."""

    def __init__(self) -> None:
        self.places: i64 = 0  # a row
        self.tokens: i64 = 0  # a row
        self.temple: i64 = 0
        self.garden: i64 = 0
        self.coins: i64 = 0
        self.slabs: i64 = 0
        self.wares: i64 = 0  # a row
        self.given: i64 = 0
        self.shown: i64 = 0  # how many paintings are face up
        self.face_up: i64 = 0  # their symbols, two bits each, the lowest slot first
        self.face_down: i64 = 0  # a row

    def copy(self) -> "Player":
        twin = Player()
        twin.places = self.places
        twin.tokens = self.tokens
        twin.temple = self.temple
        twin.garden = self.garden
        twin.coins = self.coins
        twin.slabs = self.slabs
        twin.wares = self.wares
        twin.given = self.given
        twin.shown = self.shown
        twin.face_up = self.face_up
        twin.face_down = self.face_down
        return twin

    def place(self, character: i64) -> i64:
        return part(self.places, character)

    def painting(self, index: i64) -> i64:
        """The symbol of a face-up painting; the one at 0 is the next to give."""
        return (self.face_up >> (2 * index)) & 3

    def turn_up(self, symbol: i64) -> None:
        self.face_up |= symbol << (2 * self.shown)
        self.shown += 1

    def give_painting(self) -> None:
        self.given += 1
        self.face_up >>= 2
        self.shown -= 1


class TokaidoState(Core):
    """Its methods are final, so that compiled code calls them directly."""

    def __init__(self, setup: Setup, green: Player, purple: Player, boutiques: vec[i64]) -> None:
        super().__init__(2)
        self.setup = setup
        self.green = green
        self.purple = purple
        self.boutiques = boutiques  # by station
        self.holders: i64 = 0  # a row: who has each Wave tile
        self.sides: i64 = 0  # a row: the side that each shows
        self.spring: i64 = BOARD

        # The round so far.
        self.leader: i64 = NONE
        self.dice: i64 = 0  # a row: each die's number, or 0 until it is rolled
        self.available: i64 = ALL_DICE
        self.column: i64 = NONE  # a row: each die's distance from the top
        self.mover: i64 = 0
        self.stage: i64 = DEALING

        # The turn so far.
        self.character: i64 = NONE
        self.may_repeat = False
        self.origin: i64 = NONE  # where the character set out from
        self.tile: i64 = NONE  # the Wave tile whose side is being chosen
        self.left: i64 = 0  # wares to draw, or paintings to turn up

    def clone(self) -> "TokaidoState":
        raise NotImplementedError

    @final
    def copy_to(self, twin: "TokaidoState") -> None:
        """All but what a state is made with."""
        twin.copy_core(self)
        twin.holders = self.holders
        twin.sides = self.sides
        twin.spring = self.spring
        twin.leader = self.leader
        twin.dice = self.dice
        twin.available = self.available
        twin.column = self.column
        twin.mover = self.mover
        twin.stage = self.stage
        twin.character = self.character
        twin.may_repeat = self.may_repeat
        twin.origin = self.origin
        twin.tile = self.tile
        twin.left = self.left

    @final
    @property
    def log(self) -> Events:
        return UNHEARD if self.events is None else recorder(Events, self.events)

    @final
    @property
    def why(self) -> Reasons:
        return UNASKED if self.reasons is None else recorder(Reasons, self.reasons)

    @final
    def player(self, seat: i64) -> Player:
        return self.green if seat == 0 else self.purple

    @final
    def is_automa(self, seat: i64) -> bool:
        return seat == AUTOMA and self.setup.solo

    @final
    def in_turn(self) -> bool:
        """Whether a die has been taken and is not yet resolved."""
        return self.stage >= MOVING

    @final
    def steps(self) -> i64:
        """The number on the die that is being resolved."""
        return part(self.dice, self.character)

    @final
    def here(self) -> i64:
        """The place of the character whose die is being resolved."""
        return self.player(self.mover).place(self.character)

    @final
    def side_held(self, seat: i64, character: i64) -> i64:
        return part(self.sides, character) if part(self.holders, character) == seat else NO_SIDE

    @final
    def bag(self) -> i64:
        return self.setup.wares - self.green.wares - self.purple.wares

    @final
    def is_available(self, die: i64) -> bool:
        return (self.available >> die) & 1 != 0

    @final
    def use_up(self, die: i64) -> None:
        self.available &= ~(1 << die)

    @final
    def ware_wanted(self, town: i64) -> i64:
        return self.boutiques[town] // PRICES

    @final
    def price_in(self, town: i64) -> i64:
        return self.boutiques[town] % PRICES

    @final
    def ask(self, stage: i64, who: i64) -> None:
        self.stage = stage
        self.to_move = who
