"""Light mode's events: the full game's, with places named as they can be found on the real board."""

from emptychair.engine.events import Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.companion.light.events import LightEvents
from emptychair.games.tokaido.companion.light.state import LightTokaidoState
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.narrator import TokaidoNarrator
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.light import FormEvents, LightNarrator
from emptychair.kit.narration import tells


class LightWords(Words):
    def brief(self, place: int) -> str:
        if self.setup.kinds[place] == constants.MOUNTAIN:
            return words.MOUNTAINS[place - constants.FIRST_MOUNTAIN].capitalize()
        return self.landmark(place) if self.setup.kinds[place] == constants.COASTAL else super().brief(place)

    def place(self, place: int) -> str:
        return self.landmark(place) if place in self.island.town_names else super().place(place)


def tie_break(state: LightTokaidoState) -> str:
    if state.score(0) != state.score(1):
        return ""
    if state.has_coins():
        return "Points are level, and you have coins, of which Automa has none."
    return "Points and coins are level, so the win is shared."


class LightTokaidoNarrator(TokaidoNarrator, LightNarrator, covers=[LightEvents, FormEvents]):
    light: LightTokaidoState

    def __init__(self, light: LightTokaidoState, names: Words) -> None:
        super().__init__(light.full, names)
        self.light = light

    @tells(LightEvents.triggered)
    def triggered(self) -> Event:
        return Event("You trigger the end: this round is the last.", "TOK-37", (ids.END_ID,))

    @tells(LightEvents.triggered_earlier)
    def triggered_earlier(self, she_has_moved: bool) -> list[Event]:
        void = "Her last move does not count."
        said = Event("You triggered the end in the round before.", "TOK-37", (ids.END_ID,))
        return [said, Event(void, "TOK-37", order=void)] if she_has_moved else [said]

    @tells(Events.ended)
    def ended(self) -> Event:
        return Event("The journey is over.", "TOK-37", order="The game is over.")

    @tells(FormEvents.scored)
    def scored(self) -> Event:
        return self.outcome(self.light, "The scores are in.", tie_break(self.light))
