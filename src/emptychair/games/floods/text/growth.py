"""The words for Population Growth."""

from emptychair.engine.events import MAJOR, Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants, growth
from emptychair.games.floods.rules.actions import first_of
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import total
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import Phase, PhaseNarrator, Verb, advised_turn, on_each_cell, shortcut
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_NO_BIRTH = {
    constants.NONE: "",
    constants.NO_BIRTH_DUE: "No birth of yours is due there.",
    constants.NONE_IN_SUPPLY: "You have no Worker left in your supply.",
}


def _task(state: FloodsState, world: Map) -> str:
    left = count_of(state.in_supply(state.turn, constants.WORKERS), "Worker is", "Workers are")
    return f"choose where your last {left} born"


def _offer(state: FloodsState, world: Map, action: int) -> Offer:
    cell = first_of(action)
    return Offer(f"A birth in {world.names[cell]}", [[ids.cell_id(cell)]])


def _refusal(state: FloodsState, world: Map, typed: list[str]) -> str:
    match typed:
        case [name] if name in world.names:
            return _NO_BIRTH[growth.obstacle(state, world.names.index(name))]
    return ""


def _refusal_on(state: FloodsState, cell: int) -> str:
    """With an empty supply no cell is asked for: the turn can only end."""
    cause = growth.obstacle(state, cell)
    return "" if cause == constants.NONE_IN_SUPPLY else _NO_BIRTH[cause]


def _suggested_births(state: FloodsState, world: Map) -> list[Shortcut]:
    steps, _ = advised_turn(state)
    cells = [world.names[first_of(action)] for action in steps]
    label = "Suggested births: " + ", ".join(f"{cells.count(name)} in {name}" for name in dict.fromkeys(cells))
    return [shortcut(world, label, [*steps, actions.DO_DONE])] if steps else []


PHASE = Phase(
    {actions.DO_BIRTH: Verb(_offer, _refusal)},
    _task,
    lambda state, world: on_each_cell(state, _refusal_on),
    _suggested_births,
    unfinished="Births are compulsory.",
)


_HEADING = "Growth"


class GrowthNarrator(PhaseNarrator):
    @tells(Events.born)
    def born(self, seat: int, cell: int, count: int) -> Event:
        return self._births(cell, count, f"{words.COLOURS[seat]} Worker", "FLO-47").befalling(seat)

    @tells(Events.fanatics_born)
    def fanatics_born(self, cell: int, count: int) -> Event:
        return self._births(cell, count, "Fanatic", "FLO-48")

    def _births(self, cell: int, count: int, noun: str, rule: str) -> Event:
        event = self.there(cell, f"{count_of(count, noun)} {'is' if count == 1 else 'are'} born", rule)
        return event.under(_HEADING).counted(f"{{count}} {noun}s are born.", count)

    @tells(Events.fell)
    def fell(self, cell: int, fanatics: int, workers: int, warriors: int) -> Event:
        text = f"Fanatics are the majority in {self.cells[cell]}, {fanatics} to {total(workers) + total(warriors)}"
        dead = f" Out of the game: {join_words(words.pawns(workers, warriors))}." if workers or warriors else ""
        event = Event(f"{text}, and the cell is Lost.{dead}", "FLO-49", (ids.cell_id(cell),), heading=_HEADING)
        name = self.cells[cell] + (f" (with {join_words(words.pawns(workers, warriors))})" if dead else "")
        return event.weighing(MAJOR).counted("Fanatics are the majority in {names}, which are Lost.", name=name)
