"""What a person beside the box must do on the real table for the opponent. Methods are named as the events."""

from emptychair.games.tokaido import automa, pieces, words
from emptychair.games.tokaido.pieces import NONE, part
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import CHARACTERS, Words
from emptychair.kit.wording import count_of


class Orders:
    def __init__(self, state: TokaidoState, names: Words) -> None:
        self.state = state
        self.setup = state.setup
        self.names = names

    def _for(self, seat: int, order: str) -> str:
        """In a solo game the person needs no orders for their own turn."""
        return "" if self.setup.solo and seat == pieces.PERSON else order

    def _whose(self, seat: int) -> str:
        return "her" if self.state.is_automa(seat) else f"{self.names.seats[seat]}’s"

    def stuck(self, seat: int, character: int) -> str:
        return self._for(seat, f"{self.names.seats[seat]} takes the {CHARACTERS[character]} die, but cannot move.")

    def moved(self, seat: int, character: int, place: int) -> str:
        who, where = f"{self._whose(seat)} {CHARACTERS[character]}", self.names.landmark(place)
        if character == pieces.PILGRIM:
            distance = count_of((place - self.state.origin) % self.setup.ring, "station")
            return self._for(seat, f"Move {who} {distance}, to {where}.")
        return self._for(seat, f"Put {who} {'in' if character == pieces.ARTIST else 'on'} {where}.")

    def counted(self, seat: int, kind: int, count: int) -> str:
        return self._for(seat, f"Raise {self._whose(seat)} {words.KINDS[kind]} count to {count}.")

    def was_paid(self, seat: int, coins: int) -> str:
        return self._for(seat, f"Give {self.names.seats[seat]} {count_of(coins, 'coin')}.")

    def took_spring(self, seat: int) -> str:
        return self._for(seat, f"Give {self.names.seats[seat]} the Hot Spring token.")

    def made_slab(self, seat: int) -> str:
        return self._for(seat, f"Change {self.setup.slab_price} of {self._whose(seat)} coins for a gold slab.")

    def took_wave(self, seat: int, tile: int, holder: int) -> str:
        if not self.state.is_automa(seat):
            return self._for(seat, f"Give {self.names.seats[seat]} {words.wave(tile)}.")
        space = automa.tile_space(self.setup, tile, part(self.state.purple.tokens, tile))
        onto = "that card of hers, off the track" if space == NONE else "that card’s next Wave icon"
        return f"Put {'the' if holder == pieces.BOARD else 'your'} {CHARACTERS[tile]} Wave tile on {onto}."

    def chose_side(self, seat: int, side: int) -> str:
        return self._for(seat, f"Turn {words.wave(side // 2)} to {words.side(side)}.")

    def returned(self, seat: int, ware: int) -> str:
        return self._for(seat, f"Return {words.a_ware(ware)} of {self._whose(seat)} to the bag.")

    def sold(self, seat: int, count: int, town: int, coins: int) -> str:
        goods = words.wares(self.state.boutiques[town] // pieces.PRICES, count)
        order = f"Put {goods} of {self._whose(seat)} in the bag, and pay {count_of(coins, 'coin')}."
        return self._for(seat, order) if count else ""

    def gave(self, seat: int, symbol: int, given: int) -> str:
        return self._for(seat, f"Remove {self._whose(seat)} painting {given}.")

    def repeated(self, seat: int) -> str:
        return self._for(seat, "Put the Hot Spring token back on the board.")

    def advanced(self, card: int, before: int, after: int) -> str:
        spaces = part(after, card) - part(before, card)
        return f"Advance her {CHARACTERS[card]}’s token {count_of(spaces, 'space')}." if spaces else ""
