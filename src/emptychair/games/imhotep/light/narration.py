"""Light mode's events and reasons: the full game's, but that no site tile is named."""

from collections.abc import Sequence
from dataclasses import replace

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.games.imhotep import automa, pieces, words
from emptychair.games.imhotep.light import prompts
from emptychair.games.imhotep.light.questions import DO_PICK, DO_YES
from emptychair.games.imhotep.light.state import LightImhotepState
from emptychair.games.imhotep.notation import split
from emptychair.games.imhotep.reasons import RULE_OF_SUBJECT, ImhotepNarrator

_SUBJECTS = {
    pieces.DO_PLAY: automa.WHICH_TILE,
    pieces.DO_UNLOAD: automa.WHICH_LINE,
    pieces.DO_TAKE: automa.WHICH_SLOT,
    pieces.DO_SWAP: automa.WHICH_SWAP,
}


def _tile_in(slot: int) -> str:
    return f"tile {slot % 3 + 1} of {words.boat(slot // 3)}"


def _pair(swap: int) -> str:
    first, second = (slot % 3 + 1 for slot in pieces.swapped_slots(swap))
    return f"tiles {first} and {second} of {words.boat(swap // 3)}"


class LightNarrator(ImhotepNarrator):
    def __init__(self, light: LightImhotepState, names: Sequence[str]) -> None:
        super().__init__(light.table, names)
        self._light = light

    def _option(self, subject: int, option: int, located: bool = False) -> str:
        if subject == automa.WHICH_SLOT:
            return _tile_in(option)
        return f"swapping {_pair(option)}" if subject == automa.WHICH_SWAP else super()._option(subject, option)

    # Events.

    def played(self, seat: int, tile: int) -> Event:
        """Take and Swap go on with a question, which then has the screen to itself; the discard is ordered after it."""
        deed = super().played(seat, tile)
        return replace(deed, order="") if tile in (pieces.TAKE, pieces.SWAP) else deed

    def took(self, seat: int, slot: int, tile: int) -> Event:
        deed = self.deed(seat, f"takes {_tile_in(slot)}", "IMH-20", words.slot_id(slot))
        order = f"Give it {_tile_in(slot)}, and refill from the reserve."
        return replace(deed, order=f"{self.discard_order(seat, pieces.TAKE)} {order}")

    def swapped(self, seat: int, swap: int, first: int, second: int) -> Event:
        deed = self.deed(seat, f"swaps {_pair(swap)}", "IMH-24", *self._marks(automa.WHICH_SWAP, [swap]))
        return replace(deed, order=f"{self.discard_order(seat, pieces.SWAP)} Swap {_pair(swap)}.")

    def received(self, seat: int, tile: int, square: int) -> Event:
        text = f"{self.seat_names[seat]} gets a tile for the meeple on square {square + 1}."
        return self.handed_out(text)

    def left_over(self, tile: int) -> Event:
        return Event("The bot gets the leftover.", "IMH-S17")

    def gained(self, tile: int) -> Event:
        return Event(f"The bot has got {words.tile(tile)}.", "IMH-15", (words.holding_id(pieces.BOT, tile),))

    def gained_none(self) -> Event:
        return Event("The bot has got no further action tile.", "IMH-15")

    def told(self, answer: int) -> Event:
        if answer < DO_PICK:
            return Event(f"You say that {'a' if answer == DO_YES else 'no'} boat carries a site tile.", "IMH-S20")
        verb, option = split(answer - DO_PICK)
        subject = _SUBJECTS[verb]
        text = f"You find {self._option(subject, option)} best for the bot."
        return Event(text, RULE_OF_SUBJECT[subject], self._marks(subject, [option]))

    def ended(self) -> Event:
        return Event("Five boats are gone, and the game is over.", "IMH-27", order="The game is over.")

    def entered(self) -> Event:
        return self._light.last_entry()

    def scored(self) -> Event:
        return self.outcome(self._light, "The scores are in.")

    # Reasons.

    def answered(self, subject: int, best: int, options: int) -> list[Event]:
        rule, others = RULE_OF_SUBJECT[subject], [option for option in members(options) if option != best]
        question = prompts.question_text(self.state.setup, subject)
        asked = Event(f"That leaves a choice that turns on the tiles, so you were asked: {question}", rule)
        answer = Event(f"You answered: {self._option(subject, best)}.", rule, self._marks(subject, [best]))
        return [replace(asked, marks=self._marks(subject, others), verdict="lost"), answer]

    def all_swaps_alike(self, line: int) -> Event:
        text = "It gets all three tiles however they lie, so it makes the first swap of the fixed order."
        return Event(text, "IMH-S9", (words.boat_id(line),))

    def swaps(self, swap: int) -> Event:
        return Event(f"So it swaps {_pair(swap)}.", "IMH-S27", self._marks(automa.WHICH_SWAP, [swap]), verdict="chosen")
