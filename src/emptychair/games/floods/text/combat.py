"""The words for Combat."""

from emptychair.engine.events import Event
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.tallies import own, tally, total
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import PhaseNarrator
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_HEADING = "Combat"


class CombatNarrator(PhaseNarrator):
    @tells(Events.fought)
    def fought(self, cell: int, piece: int, before: int, after: int) -> Event:
        noun = words.PIECES[piece]
        left = f"{words.forces(after, noun)} {'is' if total(after) == 1 else 'are'}" if after else "none is"
        rule = "FLO-30" if piece == constants.BOATS else "FLO-28"
        event = self.there(cell, f"{words.forces(before, noun)} fight, and {left} left", rule)
        dead = words.forces(before - after, noun)
        event = event.under(_HEADING).befalling(*self.owners(before))
        return event.counted("Battles are fought in {names}.", name=f"{self.cells[cell]} ({dead} lost)")

    @tells(Events.calmed)
    def calmed(self, cell: int, seat: int, count: int) -> Event:
        event = self.there(cell, f"{words.COLOURS[seat]}’s Warriors remove {count_of(count, 'Fanatic')}", "FLO-31")
        return event.under(_HEADING)

    @tells(Events.changed_hands)
    def changed_hands(self, cell: int, master: int, before: int, after: int) -> list[Event]:
        seats = range(self.state.seats)
        freed = sum(tally(seat, max(0, own(before, seat) - own(after, seat))) for seat in seats)
        taken = after - (before - freed)
        told = [f"{words.COLOURS[master]} enslaves {words.forces(taken, 'Worker')}"] if taken else []
        told += [f"{words.forces(freed, 'Slave')} {'goes' if total(freed) == 1 else 'go'} free"] if freed else []
        # New Warriors take captives too, in their owner's turn.
        heading = "" if any(note.of(Events.recruited) for note in self.notes) else _HEADING
        seats_hit = self.owners(taken | freed)
        first, *rest = (self.there(cell, text, "FLO-16").under(heading).befalling(*seats_hit) for text in told)
        return [first, *rest]
