"""Light mode's events: the full game's, with places named as they can be found on the real board."""

from emptychair.engine.events import Event
from emptychair.games.tokaido import pieces, words
from emptychair.games.tokaido.light.state import LightTokaidoState
from emptychair.games.tokaido.reasons import TokaidoNarrator
from emptychair.games.tokaido.words import Words
from emptychair.kit.light import FormEvents, LightNarrator
from emptychair.kit.narration import tells

END_ID = "end"


class LightWords(Words):
    def brief(self, place: int) -> str:
        if self.setup.kinds[place] == pieces.MOUNTAIN:
            return words.MOUNTAINS[place - pieces.FIRST_MOUNTAIN].capitalize()
        return self.landmark(place) if self.setup.kinds[place] == pieces.COASTAL else super().brief(place)

    def place(self, place: int) -> str:
        return self.landmark(place) if place in self.island.town_names else super().place(place)


def tie_break(state: LightTokaidoState) -> str:
    if state.score(0) != state.score(1):
        return ""
    if state.has_coins():
        return "Points are level, and you have coins, of which Automa has none."
    return "Points and coins are level, so the win is shared."


class LightTokaidoNarrator(TokaidoNarrator, LightNarrator):
    light: LightTokaidoState

    def __init__(self, light: LightTokaidoState, names: Words) -> None:
        super().__init__(light.full, names)
        self.light = light

    def triggered(self) -> Event:
        return Event("You trigger the end: this round is the last.", "TOK-37", (END_ID,))

    def triggered_earlier(self, she_has_moved: int) -> list[Event]:
        void = "Her last move does not count."
        said = Event("You triggered the end in the round before.", "TOK-37", (END_ID,))
        return [said, Event(void, "TOK-37", order=void)] if she_has_moved else [said]

    def ended(self) -> Event:
        return Event("The journey is over.", "TOK-37", order="The game is over.")

    @tells(FormEvents.scored)
    def scored(self) -> Event:
        return self.outcome(self.light, "The scores are in.", tie_break(self.light))
