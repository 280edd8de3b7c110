"""The words for pieces that leave the map, and for what changes hands with a space."""

from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.games.newdawn.formats.notation import LETTERS, NATURALS, POWERS
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.text.phase import PhaseNarrator, seats_among
from emptychair.kit.narration import tells


class PiecesNarrator(PhaseNarrator):
    @tells(Events.natural_passed)
    def natural_passed(self, space: int, loser: int, seat: int) -> Event:
        name = NATURALS[self.state.board.features[space]]
        if seat == NONE:
            return self.does(loser, f"loses {name}, which goes back to its space", "DAWN-14", space).befalling(loser)
        told = self.main_deed(
            seat, f"gains {name}" + ("" if loser == NONE else f" from {self.seat_names[loser]}"), "DAWN-15", space
        )
        return told.weighing(NOTABLE).befalling(*seats_among(loser))

    @tells(Events.wonder_passed)
    def wonder_passed(self, wonder: int, loser: int, seat: int, space: int) -> Event:
        if seat == NONE:
            told = self.does(loser, f"loses {POWERS[wonder]}, which stays on the map", "DAWN-195", space)
            return told.befalling(loser)
        source = "" if loser == NONE else f" from {self.seat_names[loser]}"
        told = self.main_deed(seat, f"gains {POWERS[wonder]}{source}", "DAWN-68", space)
        return told.weighing(NOTABLE).befalling(*seats_among(loser))

    @tells(Events.city_state_passed)
    def city_state_passed(self, space: int, seat: int) -> Event:
        name = POWERS[self.state.board.features[space]]
        if seat == NONE:
            text = f"{name} is free again, and its diplomacy cards can be taken"
            return self.say(text, "DAWN-201", space)
        text = f"conquers {name}, whose diplomacy cards go out of play"
        # A conquest that changes hands has been told as the taking of a city.
        is_new = not any((taken := note.of(Events.captured)) and taken[2] != NONE for note in self.notes)
        told = self.does(seat, text, "DAWN-88", space, gist=f"conquers {name}" if is_new else "")
        return told.weighing(MAJOR) if is_new else told

    @tells(Events.turned_over)
    def turned_over(self, seat: int, space: int, rule: str) -> Event:
        told = self.say(
            f"{self.seat_names[seat]}'s token on {self.at(space)} is no longer reinforced", rule, space
        ).befalling(seat)
        repeated = f"{self.seat_names[seat]}'s tokens on {{names}} are no longer reinforced."
        return told.counted(repeated, name=self.briefly(space))

    @tells(Events.destroyed)
    def destroyed(self, seat: int, space: int, city: bool, rule: str) -> Event:
        piece = f"{self.seat_names[seat]}'s {'city' if city else 'token'}"
        told = self.say(f"{piece} on {self.at(space)} is destroyed", rule, space).befalling(seat)
        repeated = f"{self.seat_names[seat]}'s {'cities' if city else 'tokens'} on {{names}} are destroyed."
        return told.weighing(MAJOR if city else NOTABLE).counted(repeated, name=self.briefly(space))

    @tells(Events.caravan_destroyed)
    def caravan_destroyed(self, seat: int, space: int) -> Event:
        told = self.say(
            f"{self.seat_names[seat]}'s caravan on {self.at(space)} is destroyed, and goes home", "DAWN-187", space
        )
        return told.befalling(seat)

    @tells(Events.caravan_evicted)
    def caravan_evicted(self, seat: int, space: int) -> Event:
        told = self.say(
            f"{self.seat_names[seat]}'s caravan cannot stay on {self.at(space)}, and goes home", "DAWN-55", space
        )
        return told.befalling(seat)

    @tells(Events.barbarian_removed)
    def barbarian_removed(self, letter: int, space: int, rule: str) -> Event:
        text = f"barbarian {LETTERS[letter]} is removed from {self.at(space)}"
        told = self.say(text, rule, space, gist=f"removes barbarian {LETTERS[letter]}").weighing(NOTABLE)
        return told.counted("removes barbarians {names}", name=LETTERS[letter])
