"""Light mode's events and reasons: the full game's, but that no site tile is named."""

from collections.abc import Sequence
from dataclasses import replace

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.games.imhotep.automa import contests
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.companion.light import prompts
from emptychair.games.imhotep.companion.light.events import LightEvents, LightReasons
from emptychair.games.imhotep.companion.light.questions import DO_PICK, DO_YES
from emptychair.games.imhotep.companion.light.state import LightImhotepState
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.actions import split
from emptychair.games.imhotep.rules.events import Events, Reasons
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.narrator import ImhotepNarrator
from emptychair.games.imhotep.text.reasons import RULE_OF_SUBJECT
from emptychair.kit.light import FormEvents, LightNarrator
from emptychair.kit.narration import tells

_SUBJECTS = {
    actions.DO_PLAY: contests.WHICH_TILE,
    actions.DO_UNLOAD: contests.WHICH_LINE,
    actions.DO_TAKE: contests.WHICH_SLOT,
    actions.DO_SWAP: contests.WHICH_SWAP,
}


class LightImhotepNarrator(ImhotepNarrator, LightNarrator, covers=[LightEvents, LightReasons, FormEvents]):
    def __init__(self, light: LightImhotepState, names: Sequence[str]) -> None:
        super().__init__(light.full, names)
        self.light = light

    def _option(self, subject: int, option: int, located: bool = False) -> str:
        if subject == contests.WHICH_SLOT:
            return words.tile_in(option)
        return f"swapping {words.pair(option)}" if subject == contests.WHICH_SWAP else super()._option(subject, option)

    # Events.

    @tells(Events.played)
    def played(self, seat: int, tile: int) -> Event:
        """Take and Swap go on with a question, which then has the screen to itself; the discard is ordered after it."""
        deed = super().played(seat, tile)
        return replace(deed, order="") if tile in (constants.TAKE, constants.SWAP) else deed

    @tells(Events.took)
    def took(self, seat: int, slot: int, tile: int) -> Event:
        deed = self.deed(seat, f"takes {words.tile_in(slot)}", "IMH-20", ids.slot_id(slot))
        order = f"Give it {words.tile_in(slot)}, and refill from the reserve."
        return replace(deed, order=f"{self.discard_order(seat, constants.TAKE)} {order}")

    @tells(Events.swapped)
    def swapped(self, seat: int, swap: int, first: int, second: int) -> Event:
        deed = self.deed(seat, f"swaps {words.pair(swap)}", "IMH-24", *self._marks(contests.WHICH_SWAP, [swap]))
        return replace(deed, order=f"{self.discard_order(seat, constants.SWAP)} Swap {words.pair(swap)}.")

    @tells(Events.received)
    def received(self, seat: int, tile: int, square: int) -> Event:
        text = f"{self.seat_names[seat]} gets a tile for the meeple on square {square + 1}."
        return self.handed_out(text)

    @tells(Events.left_over)
    def left_over(self, tile: int) -> Event:
        return Event("The bot gets the leftover.", "IMH-S17")

    @tells(LightEvents.gained)
    def gained(self, tile: int) -> Event:
        return Event(f"The bot has got {words.tile(tile)}.", "IMH-15", (ids.holding_id(constants.BOT, tile),))

    @tells(LightEvents.gained_none)
    def gained_none(self) -> Event:
        return Event("The bot has got no further action tile.", "IMH-15")

    @tells(LightEvents.told)
    def told(self, answer: int) -> Event:
        if answer < DO_PICK:
            return Event(f"You say that {'a' if answer == DO_YES else 'no'} boat carries a site tile.", "IMH-S20")
        verb, option = split(answer - DO_PICK)
        subject = _SUBJECTS[verb]
        text = f"You find {self._option(subject, option)} best for the bot."
        return Event(text, RULE_OF_SUBJECT[subject], self._marks(subject, [option]))

    @tells(Events.ended)
    def ended(self) -> Event:
        return Event("Five boats are gone, and the game is over.", "IMH-27", order="The game is over.")

    @tells(FormEvents.scored)
    def scored(self) -> Event:
        return self.outcome(self.light, "The scores are in.")

    # Reasons.

    @tells(LightReasons.answered)
    def answered(self, subject: int, best: int, options: int) -> list[Event]:
        rule, others = RULE_OF_SUBJECT[subject], [option for option in members(options) if option != best]
        question = prompts.question_text(self.state.setup, subject)
        asked = Event(f"That leaves a choice that turns on the tiles, so you were asked: {question}", rule)
        answer = Event(f"You answered: {self._option(subject, best)}.", rule, self._marks(subject, [best]))
        return [replace(asked, marks=self._marks(subject, others), verdict="lost"), answer]

    @tells(LightReasons.all_swaps_alike)
    def all_swaps_alike(self, line: int) -> Event:
        text = "It gets all three tiles however they lie, so it makes the first swap of the fixed order."
        return Event(text, "IMH-S9", (ids.boat_id(line),))

    @tells(Reasons.swaps)
    def swaps(self, swap: int) -> Event:
        return Event(
            f"So it swaps {words.pair(swap)}.", "IMH-S27", self._marks(contests.WHICH_SWAP, [swap]), verdict="chosen"
        )
