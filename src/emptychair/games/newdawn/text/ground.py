"""The words for terrain, and for each obstacle that keeps a space from being chosen."""

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.core import flow
from emptychair.games.newdawn.formats.notation import POWERS
from emptychair.games.newdawn.rules import cards, cell, frames, ground, military
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import citations, readings, words
from emptychair.games.newdawn.text.phase import PhaseNarrator
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence

_PLACING = (frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.GARDEN, frames.CHAIN)


_ATTACKING = (frames.FIGHT_OR_REINFORCE, frames.ATTACK)

# The first that applies is given: what no slot would change, then what a later turn might.
_OBSTACLES = {
    cell.NO_STOCK: "All your cities are on the map.",
    cell.WATER: "This card cannot use water.",
    cell.BARBARIAN: "A barbarian is in the way.",
    cell.CITY_STATE: "A city-state is here.",
    cell.CITY: "A city is already here.",
    cell.TOKEN: "{Holder} is already here.",
    cell.REINFORCED: "This token is already reinforced.",
    cell.CAPITAL: "Your capital cannot be given up.",
    cell.WONDER: "A wonder is already here.",
    cell.CARAVAN: "It must be empty, and a caravan is here.",
    cell.RESOURCE: "A resource lies here; a token must collect it first.",
    cell.VISITED: "One of your caravans has already visited it this turn.",
    cell.NOT_HILLS: "Stonehenge’s tokens go only on hills.",
    cell.NOT_BESIDE_CITY: "It is not beside one of your cities.",
    cell.NOT_BESIDE_FRIEND: "It is not beside one of your spaces.",
    cell.NOT_BESIDE_IT: "It is not beside {origin}.",
    cell.BESIDE_CITY: "A city cannot be founded beside another city.",
    cell.BESIDE_CITY_STATE: "A city cannot be founded beside a city-state.",
    cell.NOT_A_TARGET: "Only a barbarian, a city-state, or a rival’s city or token can be attacked.",
    cell.NOT_YOUR_TOKEN: "You have no token here.",
    cell.NOT_RIVAL_TOKEN: "No rival has a token here.",
    cell.NOT_YOUR_CITY: "You have no city here.",
    cell.NO_BARBARIAN: "No barbarian is here.",
    cell.NOT_NAMED: "The Eiffel Tower takes one of two named tokens of the same rival.",
    cell.NO_STEP: "The caravan starts from here.",
    cell.NO_ROOM: "It has no empty land beside it.",
}


def _too_hard(state: DawnState, space: int) -> str:
    frame, bits = state.frame, state.cells[space]
    needed = ground.difficulty(state, frame.seat, bits, frame.kind in _PLACING)
    name = words.TERRAINS[words.terrain(bits)]
    subject = sentence(f"{name} need" if name.endswith("s") else f"a {name} needs")
    if frame.kind == frames.GARDEN:
        return f"{subject} {needed}; the Hanging Gardens reach {state.setup.figures[cards.HANGING_GARDENS]}."
    if (bits & cell.NATURAL and needed <= state.strength) or frame.kind in (frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN):
        return "A natural wonder lies here; a token must collect it first."
    where = "is in" if state.strength == state.slot + 1 else "counts as"
    return f"{subject} slot {needed}; this card {where} slot {state.strength}."


def _out_of_reach(state: DawnState, obstacle: int) -> str:
    frame, card = state.frame, state.text()
    bars = [] if card.water else ["water"]
    if frame.kind == frames.TRAVEL:
        reach, limit = count_of(frame.steps, "step"), f"the caravan has {count_of(frame.steps, 'step')}"
        bars += ["barbarians", f"terrain above {state.strength}"]
    elif frame.kind in _ATTACKING:
        reach, limit = "range", f"this card attacks within {military.attack_range(state, frame.seat)} of your spaces"
        limit += ", leaving out those just captured" * (state.attacks > 0)
        bars += ["barbarians", "city-states", "rival spaces"]
    else:
        reach, limit = "range", f"this card reaches {card.reach} from your spaces"
        bars += ["barbarians", "rival spaces", f"terrain above {state.strength}"]
    if obstacle & cell.TOO_FAR:
        return f"It is too far: {limit}."
    return f"No path within {reach} avoids {join_words(bars)}."


def space_refusal(state: DawnState, space: int, first: str) -> str:
    """Why a space cannot be chosen, or "" if it can. `first` is the answer if no space is asked for."""
    obstacle = flow.obstacle(state, space)
    if not obstacle:
        return ""
    if obstacle & cell.NOT_ASKED:
        return first
    for bits, text in _OBSTACLES.items():
        if obstacle & bits:
            if bits == cell.WATER and state.frame.kind != frames.TRAVEL:
                return "It must be land."
            origin = words.space(state.board, state.frame.space) if state.frame.space != NONE else ""
            return text.format(Holder=sentence(readings.holder(state, space)), origin=origin)
    if obstacle & cell.LAND:
        return _too_hard(state, space)
    if obstacle & (cell.TOO_FAR | cell.NO_PATH):
        return _out_of_reach(state, obstacle)
    raise ValueError(f"The obstacle {obstacle:#x} has no words.")


class GroundNarrator(PhaseNarrator):
    @tells(Events.terrain_changed)
    def terrain_changed(self, space: int, level: int, powers: int) -> Event:
        named, printed = members(powers), ground.printed_difficulty(self.state.cells[space])
        cause = join_words(POWERS[power] for power in named)
        text = f"With {cause}, the difficulty of {self.at(space)} is {level} instead of {printed}."
        return Event(text, citations.power_rule(named[-1]), (ids.space_id(self.state.board, space),))
