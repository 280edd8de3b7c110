"""The words for dropping a disc: the prompt, the labels, the refusal and the events."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer, Prompt
from emptychair.games.connect4.board.ids import column_id
from emptychair.games.connect4.formats.notation import action_name
from emptychair.games.connect4.rules.constants import COLUMN_BITS, COLUMNS
from emptychair.games.connect4.rules.dropping import is_full
from emptychair.games.connect4.rules.events import Events
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.kit.narration import Narrator, tells

SEAT_NAMES = ("Red", "Yellow")


def _refusals(state: Connect4State) -> dict[int, str]:
    return {column: "That column is full." for column in range(COLUMNS) if is_full(state, column)}


def prompt(state: Connect4State) -> Prompt:
    return Prompt("drop a disc into a column", {column_id(column): why for column, why in _refusals(state).items()})


def offer(column: int) -> Offer:
    return Offer(f"Drop a disc in column {column + 1}", [[column_id(column)]])


def why_not(state: Connect4State, name: str) -> str:
    return next((why for column, why in _refusals(state).items() if action_name(column) == name), "")


class Connect4Narrator(Narrator, covers=[Events]):
    @tells(Events.dropped)
    def dropped(self, seat: int, column: int, landing: int) -> Event:
        gist = f"drops a disc in column {column + 1}"
        row = (landing.bit_length() - 1) % COLUMN_BITS
        return Event(f"{SEAT_NAMES[seat]} {gist}, to row {row + 1}.", "C4-2", (column_id(column),), gist)

    @tells(Events.connected)
    def connected(self, seat: int) -> Event:
        return Event(f"{SEAT_NAMES[seat]} has four in a row and wins.", "C4-3")

    @tells(Events.grid_full)
    def grid_full(self) -> Event:
        return Event("The grid is full: the game is drawn.", "C4-4")
