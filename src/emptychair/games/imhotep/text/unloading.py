"""The words for unloading a boat."""

from collections.abc import Iterable, Sequence

from emptychair.engine.bits import count_bits
from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.engine.notes import Note
from emptychair.engine.view import Offer
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.rules import actions, constants, geometry, unloading
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.phase import Phase, PhaseNarrator, Verb
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence


def _offer(state: ImhotepState, line: int) -> Offer:
    return Offer(f"Unload {words.boat(line)}", [[ids.boat_id(line)]])


def _refusal(state: ImhotepState, line: int) -> str:
    there = count_of(count_bits(state.occupied() & geometry.squares_of(line)), "meeple")
    return {
        constants.NOT_NOW: "",
        constants.BOAT_GONE: words.sailed(line),
        constants.TOO_FEW_IN_LINE: f"A boat needs 2 meeples in its line, and the {words.LINES[line]} has {there}.",
    }[unloading.obstacle(state, line)]


PHASE = Phase(
    {actions.DO_UNLOAD: Verb(_offer, _refusal, lambda state, line: ids.boat_id(line))},
    {
        constants.UNLOADING: lambda state: "unload a boat",
        constants.UNLOADING_AGAIN: lambda state: "unload a second boat, or stop",
    },
)


class UnloadingNarrator(PhaseNarrator):
    _claims: Sequence[int] = ()
    _handing_out: tuple[str, tuple[str, ...]] = "", ()

    def narrate(self, notes: Iterable[Note]) -> list[Event]:
        """The order to unload says who gets each tile, which only later notes tell."""
        notes = list(notes)
        self._claims = [received[0] for note in notes if (received := note.of(Events.received))]
        return super().narrate(notes)

    @tells(Events.unloaded)
    def unloaded(self, seat: int, line: int) -> Event:
        deed = self.deed(seat, f"unloads {words.boat(line)}", "IMH-12", ids.boat_id(line))
        deed = deed.weighing(NOTABLE).counted("unloads {names}", name=words.boat(line))
        its = words.share([*self._claims, constants.BOT]) if self.state.setup.solo else ""
        if its and seat == constants.PERSON:
            self._handing_out = f"Give the bot {its} of {words.boat(line)}.", deed.marks
        return self.ordering(seat, deed, f"Unload {words.boat(line)}{its and f': the bot gets {its}'}.")

    def handed_out(self, text: str, *marks: str) -> Event:
        """The first tile of the person's own unload bears the order for the bot's share, and marks the boat."""
        (order, boat), self._handing_out = self._handing_out, ("", ())
        return Event(sentence(text), "IMH-13", boat + marks, order=order)

    @tells(Events.received)
    def received(self, seat: int, tile: int, square: int) -> Event:
        text = f"{self.seat_names[seat]} gets {words.tile(tile)} for the meeple on square {square + 1}."
        told = self.handed_out(text, ids.square_id(square), ids.holding_id(seat, tile)).befalling(seat)
        return told.counted(f"{self.seat_names[seat]} gets {{names}}.", name=words.tile(tile))

    @tells(Events.left_over)
    def left_over(self, tile: int) -> Event:
        if self.state.setup.solo:
            return Event(f"The bot gets the leftover: {words.tile(tile)}.", "IMH-S17", (ids.holding_id(1, tile),))
        return Event(f"The leftover, {words.tile(tile)}, leaves the game.", "IMH-14", ("discards",))

    @tells(Events.won_race)
    def won_race(self, seat: int) -> Event | None:
        if not self.state.setup.on_side_b(constants.OBELISK_SITE):
            return None
        text = sentence(f"{self.seat_names[seat]} is the first to own {self.state.setup.obelisk_race_to} obelisks.")
        return Event(text, "IMH-34", (ids.holding_id(seat, constants.OBELISK),), weight=MAJOR)

    @tells(Events.removed)
    def removed(self, line: int) -> Event:
        text = f"The supply is empty, so {words.boat(line)} sails away."
        return Event(text, "IMH-17", (ids.boat_id(line),), order="Take that boat away.", befalls=(0, 1))
