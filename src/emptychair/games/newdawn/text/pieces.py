"""The words for pieces that leave the map, and for what changes hands with a space."""

from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.games.newdawn.formats.notation import LETTERS, NATURALS, POWERS, SEAT_NAMES
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.text.phase import PhaseNarrator, seats_among
from emptychair.kit.narration import tells


class PiecesNarrator(PhaseNarrator):
    @tells(Events.natural_passed)
    def natural_passed(self, space: int, loser: int, seat: int) -> Event:
        name = NATURALS[self.state.board.features[space]]
        if seat == NONE:
            order = f"Put {name} back on its space."
            return (
                self.does(loser, f"loses {name}, which goes back to its space", "DAWN-14", space)
                .befalling(loser)
                .with_order(order)
            )
        order = f"Give {SEAT_NAMES[seat]} {name}."
        told = self.main_deed(
            seat, f"gains {name}" + ("" if loser == NONE else f" from {self.seat_names[loser]}"), "DAWN-15", space
        )
        return told.weighing(NOTABLE).befalling(*seats_among(loser)).with_order(order)

    @tells(Events.wonder_passed)
    def wonder_passed(self, wonder: int, loser: int, seat: int, space: int) -> Event:
        card = f"the card of {POWERS[wonder]}"
        if seat == NONE:
            order = f"Take {card} from {SEAT_NAMES[loser]}."
            told = self.does(loser, f"loses {POWERS[wonder]}, which stays on the map", "DAWN-195", space)
            return told.befalling(loser).with_order(order)
        source = "" if loser == NONE else f" from {self.seat_names[loser]}"
        order = f"Give {SEAT_NAMES[seat]} {card}."
        told = self.main_deed(seat, f"gains {POWERS[wonder]}{source}", "DAWN-68", space)
        return told.weighing(NOTABLE).befalling(*seats_among(loser)).with_order(order)

    @tells(Events.city_state_passed)
    def city_state_passed(self, space: int, seat: int) -> Event:
        name = POWERS[self.state.board.features[space]]
        if seat == NONE:
            order = f"Put {name} back on its space, and lay out its cards."
            text = f"{name} is free again, and its diplomacy cards can be taken"
            return self.say(text, "DAWN-201", space).with_order(order)
        order = f"Give {SEAT_NAMES[seat]} the token of {name}, and put its cards away."
        text = f"conquers {name}, whose diplomacy cards go out of play"
        # A conquest that changes hands has been told as the taking of a city.
        is_new = not any((taken := note.of(Events.captured)) and taken[2] != NONE for note in self.notes)
        told = self.does(seat, text, "DAWN-88", space, gist=f"conquers {name}" if is_new else "")
        return (told.weighing(MAJOR) if is_new else told).with_order(order)

    @tells(Events.turned_over)
    def turned_over(self, seat: int, space: int, rule: str) -> Event:
        order = f"Turn the token on {self.at(space)} to its plain side."
        told = self.say(
            f"{self.seat_names[seat]}'s token on {self.at(space)} is no longer reinforced", rule, space
        ).befalling(seat)
        repeated = f"{self.seat_names[seat]}'s tokens on {{names}} are no longer reinforced."
        return told.counted(repeated, name=self.briefly(space)).with_order(order)

    @tells(Events.destroyed)
    def destroyed(self, seat: int, space: int, city: bool, rule: str) -> Event:
        piece = f"{self.seat_names[seat]}'s {'city' if city else 'token'}"
        order = f"Take {SEAT_NAMES[seat]}’s {'city' if city else 'token'} off {self.at(space)}."
        told = self.say(f"{piece} on {self.at(space)} is destroyed", rule, space).befalling(seat)
        repeated = f"{self.seat_names[seat]}'s {'cities' if city else 'tokens'} on {{names}} are destroyed."
        return told.weighing(MAJOR if city else NOTABLE).counted(repeated, name=self.briefly(space)).with_order(order)

    @tells(Events.caravan_destroyed)
    def caravan_destroyed(self, seat: int, space: int) -> Event:
        order = f"Put the {SEAT_NAMES[seat]} caravan from {self.at(space)} back on its card."
        told = self.say(
            f"{self.seat_names[seat]}'s caravan on {self.at(space)} is destroyed, and goes home", "DAWN-187", space
        )
        return told.befalling(seat).with_order(order)

    @tells(Events.caravan_evicted)
    def caravan_evicted(self, seat: int, space: int) -> Event:
        order = f"Put the {SEAT_NAMES[seat]} caravan from {self.at(space)} back on its card."
        told = self.say(
            f"{self.seat_names[seat]}'s caravan cannot stay on {self.at(space)}, and goes home", "DAWN-55", space
        )
        return told.befalling(seat).with_order(order)

    @tells(Events.barbarian_removed)
    def barbarian_removed(self, letter: int, space: int, rule: str) -> Event:
        text = f"barbarian {LETTERS[letter]} is removed from {self.at(space)}"
        order = f"Take barbarian {LETTERS[letter]} off {self.at(space)}."
        told = self.say(text, rule, space, gist=f"removes barbarian {LETTERS[letter]}").weighing(NOTABLE)
        return told.counted("removes barbarians {names}", name=LETTERS[letter]).with_order(order)
