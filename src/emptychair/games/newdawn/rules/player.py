"""What one seat has."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.constants import NONE, ONE_TRADE
from emptychair.games.newdawn.rules.sets import holds


@final
class Player:
    def __init__(self, row: vec[i64], resources: vec[i64], caravans: vec[i64]) -> None:
        self.row = row
        self.resources = resources
        self.caravans = caravans  # a space, ON_CARD or UNUSED
        self.automa = False
        self.leader: i64 = NONE
        self.powers: i64 = 0  # a bit for its leader, and for each wonder and envoy
        self.unused: i64 = 0  # the powers that it never uses
        self.pacts: i64 = 0
        self.dial: i64 = 0
        self.peak: i64 = 0  # the highest that the dial has been
        self.stored: i64 = 0  # trade on Great Zimbabwe
        self.claims: i64 = 0  # a bit for each victory card
        self.beat_capital = False
        self.tiles: i64 = 0  # in hand while the map is built

        # These follow from the map, and `pieces.set_piece` keeps them so.
        self.capital: i64 = NONE
        self.cities: i64 = 0
        self.tokens: i64 = 0
        self.reinforced: i64 = 0
        self.rim: i64 = 0
        self.naturals: i64 = 0  # a bit for each
        self.conquests: i64 = 0  # a bit for each city-state

    def clone(self) -> "Player":
        twin = Player(self.row[:], self.resources[:], self.caravans[:])
        twin.automa = self.automa
        twin.leader = self.leader
        twin.powers = self.powers
        twin.unused = self.unused
        twin.pacts = self.pacts
        twin.dial = self.dial
        twin.peak = self.peak
        twin.stored = self.stored
        twin.claims = self.claims
        twin.beat_capital = self.beat_capital
        twin.tiles = self.tiles
        twin.capital = self.capital
        twin.cities = self.cities
        twin.tokens = self.tokens
        twin.reinforced = self.reinforced
        twin.rim = self.rim
        twin.naturals = self.naturals
        twin.conquests = self.conquests
        return twin

    def has(self, power: i64) -> bool:
        return holds(self.powers & ~self.unused, power)

    def has_pact(self, owner: i64, power: i64) -> bool:
        return holds(self.pacts, cards.PACT_KINDS * owner + power - cards.JOINT_WAR)

    def card(self, slot: i64) -> i64:
        return self.row[slot] & (ONE_TRADE - 1)

    def type(self, slot: i64) -> i64:
        return cards.type_of(self.card(slot))

    def level(self, slot: i64) -> i64:
        return self.row[slot] & 3

    def trade(self, slot: i64) -> i64:
        return (self.row[slot] >> 5) & 3

    def natural(self, slot: i64) -> i64:
        """The natural wonder on one of America's cards, or NONE."""
        return (self.row[slot] >> 7) - 1

    def wonder_count(self) -> i64:
        return count_bits(self.powers & cards.ALL_WONDERS)
