"""A New Dawn for learning programs."""

import itertools
from collections.abc import Iterable

from emptychair.games.newdawn.ai.observation import DawnEncoder
from emptychair.games.newdawn.formats import maps, notation, released
from emptychair.games.newdawn.formats.frame_forms import FORMS, SET_UP
from emptychair.games.newdawn.rules import actions, cards, cell, frames
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.errors import InputError
from emptychair.kit.encoding import Encoding

_TILES = len(notation.FACES) // 2
_MOST_SPEND = 3 * cards.SLOTS
_STEPS_IN_A_TURN = 200
# Ids and observations follow the order of the released names, and never the code's own numbers.
_FRAME_KINDS = (frames.END_TURN, *FORMS, *SET_UP)
_FLAGS = (
    *(cell.TOKEN, cell.REINFORCED, cell.CITY, cell.CAPITAL, cell.BARBARIAN, cell.CARAVAN, cell.CITY_STATE),
    *(1 << cell.RESOURCE_SHIFT + kind for kind in range(cards.RESOURCES)),
    *(cell.GRASSLAND, cell.HILLS, cell.FOREST, cell.DESERT, cell.MOUNTAINS, cell.NATURAL, cell.WATER),
    *(cell.RIM_DESERT, cell.RIM_MOUNTAINS, cell.OFF_MAP, cell.EDGE, cell.RIM, cell.CITY_STATE_SITE, cell.HOME),
    *(cell.CAPTURED, cell.VISITED),
)
_FLAG_BITS = [flag.bit_length() - 1 for flag in _FLAGS]
# Between the natural wonders and the city-states lie flags that are never set.
_SPENT = (*range(cards.WONDERS), *released.CITY_STATES)
_HELD_POWERS = (*released.WONDERS, *released.CITY_STATES, *released.LEADERS)
_NAMED_BY_THE_STATE = (
    *(
        actions.FOCUS,
        actions.TRADE,
        actions.DISCARD,
        actions.PUT,
        actions.SPEND,
        actions.UPGRADE,
        actions.EXCHANGE,
        actions.CARAVAN,
    ),
)


def _actions(numbers: dict[int, Iterable[int]]) -> list[int]:
    return [verb + number for verb, listed in numbers.items() for number in listed]


def _decisions(setup: Setup, spaces: int) -> list[int]:
    slots = range(cards.SLOTS)
    pacts = released.pacts(setup.seats)
    numbers: dict[int, Iterable[int]] = {
        **dict.fromkeys((actions.DONE, actions.CONQUER, actions.LIBERATE), range(1)),
        **dict.fromkeys(released.SPACE_VERBS, range(spaces)),
        **dict.fromkeys((actions.FOCUS, actions.TRADE, actions.DISCARD, actions.PUT), (*slots, actions.STORE)),
        actions.SPEND: [actions.PAIR * slot + count for slot in slots for count in range(_MOST_SPEND + 1)],
        actions.UPGRADE: [actions.PAIR * slot + card for slot in slots for card in released.CARDS],
        actions.EXCHANGE: [actions.PAIR * low + high for low, high in itertools.combinations(slots, 2)],
        actions.USE: released.POWERS,
        actions.WONDER: released.WONDERS,
        actions.ENVOY: released.CITY_STATES,
        actions.CARAVAN: range(cards.CARAVANS),
        **dict.fromkeys((actions.GAIN, actions.GIVE), range(cards.RESOURCES)),
        actions.PAY: released.PAYMENTS,
        **dict.fromkeys((actions.PACT, actions.RETURN), pacts),
    }
    if setup.builds:
        reach = range(actions.GRID // 2 - maps.FARTHEST, actions.GRID // 2 + maps.FARTHEST + 1)
        anchors = [actions.GRID * q + r for q in reach for r in reach]
        numbers |= {actions.TILE: range(len(notation.FACES)), actions.TURN: range(6), actions.LAY: anchors}
    return _actions(numbers)


def _outcomes(setup: Setup, decisions: int) -> list[int]:
    return _actions(
        {
            actions.DIE: range(1, 7),
            actions.DRAW: released.WONDERS,
            actions.LEADER: released.LEADERS,
            actions.VICTORY: released.VICTORY_CARDS,
            actions.FIRST: range(setup.seats),
            actions.DEAL: range(_TILES),
            actions.SIDE: range(2),
            actions.LOT: range(decisions),
        }
    )


def _laid_faces(state: DawnState) -> list[int]:
    """The tiles that lie so far, while the map is being built."""
    source = state.board.source
    is_building = state.frame.kind in SET_UP and isinstance(source, str)
    return [placement.face for placement in maps.placements(str(source))] if is_building else []


def _encoder(spaces: int) -> DawnEncoder:
    orders: dict[str, Iterable[int]] = {
        "cell_bits": _FLAG_BITS,
        "cards": released.CARDS,
        "wonders": released.WONDERS,
        "city_states": released.CITY_STATES,
        "victory_cards": released.VICTORY_CARDS,
        "powers": _HELD_POWERS,
        "pacts": released.pacts(1),
        "used": released.USED,
        "spent": _SPENT,
        "frame_kinds": _FRAME_KINDS,
    }
    items = {kind: list(form.item.meanings) for kind, form in FORMS.items() if form.item.meanings}
    details = {kind: list(form.detail.meanings) for kind, form in FORMS.items() if form.detail.meanings}
    listed = {name: list(numbers) for name, numbers in orders.items()}
    return DawnEncoder(spaces, len(notation.FACES), listed, items, details, _laid_faces)


class DawnEncoding(Encoding[DawnState]):
    def set_up(self) -> DawnEncoder:
        setup = self.opening.setup
        if self.ruleset.options["map"] == "table":
            raise InputError('The map "table" is entered by a person; give its tile placements as the option instead.')
        spaces = maps.MOST_SPACES if setup.builds else setup.board.size
        self.decisions = _decisions(setup, spaces)
        # A lot is drawn among spaces at most, with `done`, or among the upgrades of a row.
        self.outcomes = _outcomes(setup, max(spaces + 1, cards.SLOTS * cards.FOCUS_CARDS))
        self.most_steps = (setup.round_cap + 1) * setup.seats * _STEPS_IN_A_TURN
        return _encoder(spaces)

    def label(self, action: int) -> str:
        verb, number = actions.split(action)
        if verb in _NAMED_BY_THE_STATE or (actions.takes_space(verb) and self.opening.setup.builds):
            if verb == actions.UPGRADE:
                slot, card = divmod(number, actions.PAIR)
                number = actions.PAIR * slot + list(released.CARDS).index(card)
            return f"{released.VERBS[verb]} #{number}"
        return super().label(action)
