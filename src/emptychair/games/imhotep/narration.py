"""Events in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from emptychair.engine.core import Core, Note
from emptychair.engine.events import Event, Narrator, sentence
from emptychair.games.imhotep import pieces, words
from emptychair.games.imhotep.state import ImhotepState

_TILE_RULES = {
    pieces.TAKE: "IMH-20",
    pieces.PLACE: "IMH-21",
    pieces.PLACE_UNLOAD: "IMH-22",
    pieces.SWAP: "IMH-24",
}


class EventNarrator(Narrator):
    def __init__(self, state: ImhotepState, names: Sequence[str]) -> None:
        super().__init__(names)
        self.state = state
        self._claims: list[int] = []
        self._handing_out: tuple[str, tuple[str, ...]] = "", ()

    def narrate(self, notes: Iterable[Note]) -> list[Event]:
        """The order to unload says who gets each tile, which only later notes tell."""
        notes = list(notes)
        self._claims = [note.values[0] for note in notes if note.kind == "received"]
        return super().narrate(notes)

    def ordering(self, seat: int, event: Event, order: str) -> Event:
        """What a person beside the box must do for a seat. In a solo game they need no orders for their own."""
        return event if self.state.setup.solo and seat == pieces.PERSON else replace(event, order=order)

    def discard_order(self, seat: int, tile: int) -> str:
        return f"Discard {self.seat_names[seat]}’s {words.ACTION_TILES[tile]} tile."

    def started(self, seat: int) -> Event:
        text = sentence(f"{self.seat_names[seat]} starts.")
        return Event(text, "IMH-8", order=text)

    def drawn(self, slot: int, tile: int, playing: int, stage: int) -> Event:
        stack, rule = ("reserve", "IMH-20") if playing == pieces.TAKE else ("supply", "IMH-16")
        if stage == pieces.TURN_START:
            rule = "IMH-5"
        return Event(f"The {stack} fills {words.slot(slot)} with {words.tile(tile)}.", rule, (words.slot_id(slot),))

    def rolled(self, number: int) -> Event:
        return Event(f"The bot rolls {number + 1}.", "IMH-S10")

    def placed(self, seat: int, square: int) -> Event:
        deed = self.deed(seat, f"places a meeple on square {square + 1}", "IMH-11", words.square_id(square))
        return self.ordering(seat, deed, f"Put {self.seat_names[seat]}’s meeple on square {square + 1}.")

    def played(self, seat: int, tile: int) -> Event:
        deed = self.deed(seat, f"plays {words.tile(tile)}", _TILE_RULES[tile], words.holding_id(seat, tile))
        kept_for_now = tile == pieces.PLACE_UNLOAD and self.state.is_bot(seat)
        return deed if kept_for_now else self.ordering(seat, deed, self.discard_order(seat, tile))

    def spent(self) -> Event:
        text = "The bot can unload, so its Place & unload tile is spent."
        return Event(text, "IMH-S26", order=self.discard_order(pieces.BOT, pieces.PLACE_UNLOAD))

    def took(self, seat: int, slot: int, tile: int) -> Event:
        gist = f"takes {words.tile(tile)} from {words.boat(slot // 3)}"
        deed = self.deed(seat, gist, "IMH-20", words.slot_id(slot), words.holding_id(seat, tile))
        return self.ordering(
            seat, deed, f"Give {self.seat_names[seat]} {words.tile(tile)} from {words.boat(slot // 3)}."
        )

    def swapped(self, seat: int, swap: int, first: int, second: int) -> Event:
        gist = f"swaps {words.swap(first, second)}"
        marks = map(words.slot_id, pieces.swapped_slots(swap))
        where = f" on {words.boat(swap // 3)}"
        deed = self.deed(seat, gist, "IMH-24", *marks, more=where)
        return self.ordering(seat, deed, f"Swap {words.swap(first, second)}{where}.")

    def unloaded(self, seat: int, line: int) -> Event:
        deed = self.deed(seat, f"unloads {words.boat(line)}", "IMH-12", words.boat_id(line))
        its = words.share([*self._claims, pieces.BOT]) if self.state.setup.solo else ""
        if its and seat == pieces.PERSON:
            self._handing_out = f"Give the bot {its} of {words.boat(line)}.", deed.marks
        return self.ordering(seat, deed, f"Unload {words.boat(line)}{its and f': the bot gets {its}'}.")

    def handed_out(self, text: str, *marks: str) -> Event:
        """The first tile of the person's own unload bears the order for the bot's share, and marks the boat."""
        (order, boat), self._handing_out = self._handing_out, ("", ())
        return Event(sentence(text), "IMH-13", boat + marks, order=order)

    def received(self, seat: int, tile: int, square: int) -> Event:
        text = f"{self.seat_names[seat]} gets {words.tile(tile)} for the meeple on square {square + 1}."
        return self.handed_out(text, words.square_id(square), words.holding_id(seat, tile))

    def left_over(self, tile: int) -> Event:
        if self.state.setup.solo:
            return Event(f"The bot gets the leftover: {words.tile(tile)}.", "IMH-S17", (words.holding_id(1, tile),))
        return Event(f"The leftover, {words.tile(tile)}, leaves the game.", "IMH-14", ("discards",))

    def won_race(self, seat: int) -> Event | None:
        if not self.state.setup.on_side_b(pieces.OBELISK_SITE):
            return None
        text = sentence(f"{self.seat_names[seat]} is the first to own {self.state.setup.obelisk_race_to} obelisks.")
        return Event(text, "IMH-34", (words.holding_id(seat, pieces.OBELISK),))

    def removed(self, line: int) -> Event:
        text = f"The supply is empty, so {words.boat(line)} sails away."
        return Event(text, "IMH-17", (words.boat_id(line),), order="Take that boat away.")

    def passed(self, seat: int) -> Event:
        deed = self.deed(seat, "passes", "IMH-S6" if self.state.is_bot(seat) else "IMH-19")
        return self.ordering(seat, deed, deed.text)

    def stopped(self, seat: int, stage: int) -> Event:
        if stage == pieces.UNLOADING:
            return self.deed(seat, "has no boat to unload, and keeps the tile", "IMH-S25")
        what, rule = (
            ("places no third meeple", "IMH-21") if stage == pieces.PLACING else ("unloads no second boat", "IMH-22")
        )
        return Event(sentence(f"{self.seat_names[seat]} {what}."), rule)

    def ended(self) -> Event:
        return self.outcome(self.state, "Five boats are gone.")

    def outcome(self, game: Core, opening: str) -> Event:
        winner = 0 if game.has_won(0) else 1
        high, low = game.score(winner), game.score(1 - winner)
        result = f"{opening} {sentence(self.seat_names[winner])} wins, {high} to {low}"
        if high == low:
            return Event(f"{result}: a tie goes to the player who did not start.", "IMH-40")
        return Event(f"{result}.", "IMH-39")
