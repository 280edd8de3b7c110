"""The words for the effects that only the Automated Player's cards have."""

from emptychair.engine.events import Event
from emptychair.games.newdawn.rules import actions, frames
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, space_verb
from emptychair.kit.narration import tells

TASK = "follow its cards"


PHASE = Phase(
    {
        actions.AIM: space_verb("Head for {holder}"),
    },
    {
        frames.YIELD_CITY: Step("give up one of your cities, with the tokens around it"),
        frames.AIM: Step(TASK),
        frames.BUILD_WONDER: Step(TASK, "Build nothing"),
        frames.BUILD_CITY: Step(TASK, "Build nothing"),
    },
)


class AutomaNarrator(PhaseNarrator):
    @tells(Events.aimed)
    def aimed(self, seat: int, space: int) -> Event:
        return self.does(seat, f"heads a caravan for {self.at(space)}", "DAWN-261", space)

    @tells(Events.built_nothing)
    def built_nothing(self, seat: int) -> Event:
        return self.does(seat, "has built nothing, so its industry card goes up a level", "DAWN-262")
