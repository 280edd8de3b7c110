"""The words for the event dial and the barbarians."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import LETTERS
from emptychair.games.newdawn.rules import actions, frames
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step
from emptychair.kit import hexes
from emptychair.kit.narration import tells


def _offer_direction(state: DawnState, die: int) -> Offer:
    return Offer(f"Rolled {die}: {hexes.DIRECTION_NAMES[die - 1]}")


PHASE = Phase(
    {},
    {
        frames.BARBARIAN_ROLL: Step(
            "roll the die for the barbarians’ direction", offers={actions.DIE: _offer_direction}
        ),
        frames.SPLIT: Step(
            "roll the die to part barbarians that share a space", offers={actions.DIE: _offer_direction}
        ),
    },
)


class BarbariansNarrator(PhaseNarrator):
    @tells(Events.dial_turned)
    def dial_turned(self, round: int, event: int) -> Event:
        text = f"round {round}: the event dial shows {notation.EVENTS[event]}. {words.EVENT_TEXTS[event][:-1]}"
        return self.say(text, "DAWN-181", ids.EVENT_DIAL_ID).under(f"Round {round}")

    @tells(Events.spawned)
    def spawned(self, letter: int, home: int, blocked: bool) -> Event:
        if blocked:
            return self.say(
                f"barbarian {LETTERS[letter]} cannot return: {self.at(home)} is not empty", "DAWN-198", home
            )
        told = self.say(f"barbarian {LETTERS[letter]} returns to {self.at(home)}", "DAWN-197", home)
        return told.befalling(*range(self.state.seats)).counted(
            "Barbarians return to {names}.", name=self.briefly(home)
        )

    @tells(Events.barbarians_rolled)
    def barbarians_rolled(self, die: int) -> Event:
        told = self.say(f"the die shows {die}: the barbarians head {hexes.DIRECTION_NAMES[die - 1]}", "DAWN-183")
        return told.befalling(*range(self.state.seats))

    @tells(Events.stack_rolled)
    def stack_rolled(self, letter: int, space: int, die: int) -> Event:
        heads = f"{LETTERS[letter]} heads {hexes.DIRECTION_NAMES[die - 1]}"
        return self.say(f"barbarians share {self.at(space)}. The die shows {die}: {heads}", "DAWN-193", space)

    @tells(Events.marched)
    def marched(self, letter: int, start: int, end: int, turned: bool, falls_back: bool, at_capital: bool) -> Event:
        who = f"barbarian {LETTERS[letter]}"
        if start == end:
            return self.say(f"{who} is turned away, and stays on {self.at(start)}", "DAWN-199", start)
        who += " turns about and" if turned else ""
        if falls_back:
            struck = "the capital" if at_capital else "the reinforced token"
            told = self.say(f"{who} strikes {struck} on {self.at(end)}, then falls back", "DAWN-192", start, end)
            return told.befalling(self.state.owner(end)) if at_capital else told
        return self.say(f"{who} moves to {self.at(end)}", "DAWN-186" if turned else "DAWN-184", start, end)
