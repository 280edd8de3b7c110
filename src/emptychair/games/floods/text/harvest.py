"""The words for the Harvest."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants, harvest, land
from emptychair.games.floods.rules.actions import first_of, split
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import total
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import Phase, PhaseNarrator, Verb, advised_turn, on_each_cell, shortcut
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_NO_HARVEST = {
    constants.NONE: "",
    constants.ALREADY_HARVESTED: "That cell has been harvested.",
    constants.NO_LABOUR: "You have no free Worker there, and hold no Slave.",
}


def _offer(state: FloodsState, world: Map, action: int) -> Offer:
    _, cell, quarrying, cutting = split(action)
    label = f"{world.names[cell]}: {words.yields(land.ore(state, cell), quarrying, cutting)}"
    if cutting and cutting == state.trees[cell]:
        label += "; strips it"
    elif cutting and state.cut[cell] + cutting > 1:
        label += "; no regrowth"
    idle = land.labour(state, cell, state.turn) - quarrying - cutting
    label += f"; {count_of(idle, 'Fanatic')}" if idle else ""
    return Offer(label, [[ids.cell_id(cell)]])


def _refusal_on(state: FloodsState, cell: int) -> str:
    return _NO_HARVEST[harvest.obstacle(state, cell)]


def _refusal(state: FloodsState, world: Map, typed: list[str]) -> str:
    """In a cell that awaits its harvest, only the numbers can be wrong."""
    match typed:
        case [name, *_] if name in world.names:
            cell = world.names.index(name)
            return _refusal_on(state, cell) or (
                f"There are {count_of(land.labour(state, cell, state.turn), 'labourer')} in {name}, "
                f"{count_of(harvest.free_places(state, cell), 'free quarry place')} "
                f"and {count_of(state.trees[cell], 'tree')}."
            )
    return ""


def _suggested_harvest(state: FloodsState, world: Map) -> list[Shortcut]:
    steps, after = advised_turn(state)
    if not steps:
        return []
    gains = [after.held(state.turn, kind) - state.held(state.turn, kind) for kind in range(constants.KINDS)]
    label = "Suggested harvest: " + (
        ", ".join(words.goods(units, kind) for kind, units in enumerate(gains) if units) or "nothing"
    )
    cells = [first_of(action) for action in steps]
    if stripped := [world.names[cell] for cell in cells if state.trees[cell] and not after.trees[cell]]:
        label += f"; strips {join_words(stripped)}"
    if idle := [world.names[cell] for cell in cells if after.fanatics[cell] > state.fanatics[cell]]:
        label += f"; Fanatics in {join_words(idle)}"
    return [shortcut(world, label, [*steps, actions.DO_DONE])]


PHASE = Phase(
    {actions.DO_HARVEST: Verb(_offer, _refusal)},
    lambda state, world: "take the suggested harvest, or tap a cell to choose its work",
    lambda state, world: on_each_cell(state, _refusal_on),
    _suggested_harvest,
    unfinished="Every cell with labour must be harvested.",
)


class HarvestNarrator(PhaseNarrator):
    @tells(Events.harvested)
    def harvested(self, seat: int, cell: int, ore: int, quarrying: int, cutting: int) -> Event:
        gist = f"harvests {words.yields(ore, quarrying, cutting)} in {self.cells[cell]}"
        deed = self.deed(seat, gist, "FLO-35", ids.cell_id(cell))
        return deed.counted("harvests in {count} cells")

    @tells(Events.deforested)
    def deforested(self, cell: int) -> Event:
        text = f"The last tree of {self.cells[cell]} is gone for good, and the gauge gains 1."
        return Event(text, "FLO-33", (ids.cell_id(cell), ids.GAUGE_ID))

    @tells(Events.idled)
    def idled(self, cell: int, idlers: int) -> Event:
        turn = "is idle and turns Fanatic" if total(idlers) == 1 else "are idle and turn Fanatic"
        event = self.there(cell, f"{words.forces(idlers, 'Worker')} {turn}", "FLO-36")
        event = event.befalling(*self.owners(idlers))
        return event.counted("{count} idle Workers turn Fanatic, in {names}.", total(idlers), self.cells[cell])
