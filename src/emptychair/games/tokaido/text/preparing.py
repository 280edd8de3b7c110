"""The words for the set-up, the roll and the column."""

from emptychair.engine.events import Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, preparing
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence


def _order_label(state: TokaidoState, names: Words, order: int) -> str:
    return ", ".join(CHARACTERS[die] for die in notation.ordered(order))


PHASE = Phase(
    {
        actions.DO_DEAL: Verb(lambda state, names, boutique: sentence(words.boutique(boutique))),
        actions.DO_LEAD: Verb(lambda state, names, seat: f"{names.seats[seat]} leads"),
        actions.DO_ROLL: Verb(lambda state, names, roll: f"Rolled {roll % constants.PIPS}"),
        actions.DO_ORDER: Verb(_order_label),
    },
    {
        constants.DEALING: lambda state, names: f"deal a boutique to {names.place(preparing.town_to_deal(state))}",
        constants.FLIPPING: lambda state, names: f"toss {words.wave(preparing.tile_to_toss(state))}",
        constants.LEADING: lambda state, names: "draw lots for the first leader",
        constants.ROLLING: lambda state, names: f"roll the {CHARACTERS[preparing.die_to_roll(state)]} die",
        constants.ORDERING: lambda state, names: "say how the dice lie, the farthest first",
    },
)


class PreparingNarrator(PhaseNarrator):
    @tells(Events.dealt)
    def dealt(self, town: int, boutique: int) -> Event:
        text = f"The boutique of {self.names.place(town)} buys {words.boutique(boutique)}."
        return Event(text, "TOK-14", (ids.place_id(self.setup, town),))

    @tells(Events.flipped)
    def flipped(self, side: int) -> Event:
        text = sentence(f"{words.wave(side // 2)} shows {words.side(side)}: {words.EFFECTS[side]}.")
        return Event(text, "TOK-26", (ids.wave_id(side // 2),))

    @tells(Events.rolled)
    def rolled(self, die: int, number: int) -> Event:
        return Event(f"The {CHARACTERS[die]} die shows {number}.", "TOK-17", (ids.die_id(die),))

    @tells(Events.ordered)
    def ordered(self, column: int) -> Event:
        dice = ", ".join(CHARACTERS[die] for die in notation.top_first(column))
        return Event(f"The column, from the top: {dice}.", "TOK-A25")
