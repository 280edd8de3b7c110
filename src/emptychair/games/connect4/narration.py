"""Connect Four's events in words."""

from emptychair.engine.events import Event, Narrator
from emptychair.games.connect4.pieces import COLUMN_BITS

SEAT_NAMES = ("Red", "Yellow")


class Connect4Narrator(Narrator):
    def dropped(self, seat: int, column: int, landing: int) -> Event:
        gist = f"drops a disc in column {column + 1}"
        row = (landing.bit_length() - 1) % COLUMN_BITS
        return Event(f"{SEAT_NAMES[seat]} {gist}, to row {row + 1}.", "C4-2", (f"column-{column + 1}",), gist)

    def connected(self, seat: int) -> Event:
        return Event(f"{SEAT_NAMES[seat]} has four in a row and wins.", "C4-3")

    def grid_full(self) -> Event:
        return Event("The grid is full: the game is drawn.", "C4-4")
