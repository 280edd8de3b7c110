"""The words for entering a map as it lies on a real table, in place of those for building one."""

from emptychair.engine.events import Event
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import SEAT_NAMES
from emptychair.games.newdawn.rules import actions, frames
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.text.opening import chosen_turn
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, on_space
from emptychair.kit.narration import tells

PHASE = Phase(
    {},
    {
        frames.PICK_TILE: Step("pick a tile of your map. Each must touch an earlier one", "That is the whole map"),
        frames.TURN_TILE: Step("tap the picture in which the tile is turned as on your table"),
        frames.LAY_TILE: Step("tap where the tile’s pinned space lies", marks=chosen_turn),
        frames.DEAL_CAPITAL: Step(
            lambda state: f"tap {SEAT_NAMES[state.frame.seat]}’s capital",
            offers={actions.CITY: lambda state, space: on_space(state, space, "The capital is on {space}")},
        ),
    },
)


class EnteringNarrator(PhaseNarrator):
    @tells(Events.entered)
    def entered(self, face: int, space: int) -> Event:
        return self.say(f"tile {notation.FACES[face]} joins the map", "DAWN-18", space)
