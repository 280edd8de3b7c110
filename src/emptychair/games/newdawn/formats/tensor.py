"""A New Dawn for learning programs."""

import itertools
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from emptychair.games.newdawn.formats import maps, notation, pending, released
from emptychair.games.newdawn.formats.frame_forms import FORMS, SET_UP
from emptychair.games.newdawn.rules import actions, cards, cell, frames
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.setup import Board, Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.errors import InputError
from emptychair.kit.encoding import Array, Encoding, Numbers, Parts, Viewpoint, bit_flags, one_hot, one_hots

_TILES = len(notation.FACES) // 2
_MOST_SPEND = 3 * cards.SLOTS
_STEPS_IN_A_TURN = 200
# The rules nest effects only a few deep, and set-up stacks one frame for each of its steps.
_FRAMES = 32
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


def _flags(sets: Numbers, bits: Iterable[int]) -> Array:
    """These bits of a set, or of each of several, along a new last axis."""
    flags: Array = np.right_shift.outer(np.asarray(sets, np.int64), list(bits)) & 1
    return flags


def _which(numbers: Numbers, among: Iterable[int]) -> Array:
    """A flag for each of `among` along a new last axis, set for the one that a number is."""
    return np.equal.outer(numbers, list(among))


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


def _holdings(players: Sequence[Player]) -> Parts:
    def slots(read: Callable[[Player, int], int]) -> list[list[int]]:
        return [[read(player, slot) for slot in range(cards.SLOTS)] for player in players]

    return {
        "focus_row": _which(slots(Player.card), released.CARDS),
        "trade": slots(Player.trade),
        "naturals_on_cards": one_hots(slots(Player.natural), cards.NATURALS),
        "resources": [list(player.resources) for player in players],
        "caravans_on_card": [[space == ON_CARD for space in player.caravans] for player in players],
        "powers": _flags([player.powers for player in players], _HELD_POWERS),
        "claims": _flags([player.claims for player in players], released.VICTORY_CARDS),
        "tiles_in_hand": bit_flags([player.tiles for player in players], _TILES),
        "counts": [
            [each.dial, each.peak, each.stored, each.beat_capital, each.cities, each.tokens] for each in players
        ],
    }


def _frame(frame: Frame, view: Viewpoint) -> list[int]:
    item, detail = frame.item, frame.detail
    if form := FORMS.get(frame.kind):
        item, detail = form.item.written(item), form.detail.written(detail)
    kind = one_hot(_FRAME_KINDS.index(frame.kind), len(_FRAME_KINDS))
    return [*kind, *view.flags(frame.seat), frame.left, item, frame.space, detail]


def _turn_so_far(core: DawnState, view: Viewpoint) -> Parts:
    """A card's figures and the dice outlast their use in the state, and count only during it."""
    stack = np.zeros((_FRAMES, len(_frame(core.frame, view))), np.float32)
    for row, frame in zip(stack, pending.stack(core), strict=False):
        row[:] = _frame(frame, view)
    in_card = core.card != NONE
    return {
        "frames": stack,
        "used": _flags(core.used, released.USED),
        "spent": _flags(core.spent, _SPENT),
        "card": _which(core.card, released.CARDS),
        "slot": one_hot(core.slot if in_card else NONE, cards.SLOTS),
        "strength_and_attacks": [core.strength, core.attacks] if in_card else [0, 0],
        "combat": [core.attack_die, core.defence_die, core.attack_trade] if core.attack_die else [0, 0, 0],
        "lot": [core.lot + 1],
    }


def _laid_faces(board: Board) -> list[int]:
    return [placement.face for placement in maps.placements(board.source)] if isinstance(board.source, str) else []


class DawnEncoding(Encoding[DawnState]):
    def set_up(self) -> None:
        setup = self.opening.setup
        if self.ruleset.options["map"] == "table":
            raise InputError('The map "table" is entered by a person; give its tile placements as the option instead.')
        self._spaces = maps.MOST_SPACES if setup.builds else setup.board.size
        self.decisions = _decisions(setup, self._spaces)
        # A lot is drawn among spaces at most, with `done`, or among the upgrades of a row.
        self.outcomes = _outcomes(setup, max(self._spaces + 1, cards.SLOTS * cards.FOCUS_CARDS))
        self.most_steps = (setup.round_cap + 1) * setup.seats * _STEPS_IN_A_TURN

    def label(self, action: int) -> str:
        verb, number = actions.split(action)
        if verb in _NAMED_BY_THE_STATE or (actions.takes_space(verb) and self.opening.setup.builds):
            if verb == actions.UPGRADE:
                slot, card = divmod(number, actions.PAIR)
                number = actions.PAIR * slot + list(released.CARDS).index(card)
            return f"{released.VERBS[verb]} #{number}"
        return super().label(action)

    def _by_space(self, values: Iterable[int], off_the_map: int = 0) -> Array:
        """A value for each space that there can be, since a map that is being built has fewer."""
        found = np.fromiter(values, np.int64)[: self._spaces]
        return np.concatenate([found, np.full(self._spaces - len(found), off_the_map)])

    def _at(self, spaces: Numbers) -> Array:
        return one_hots(spaces, self._spaces)

    def _map(self, core: DawnState, view: Viewpoint) -> Parts:
        board = core.board
        cells = self._by_space(core.cells, cell.OFF_MAP)
        features = self._by_space(board.features, NONE)
        return {
            "coordinates": [self._by_space(board.q), self._by_space(board.r)],
            "owners": _flags(cells, view.seats).T,
            "spaces": _flags(cells, _FLAG_BITS).T,
            "naturals": one_hots(features, cards.NATURALS).T,
            "city_states": _which(features, released.CITY_STATES).T,
            "wonders": _which(((cells & cell.WONDER) >> cell.WONDER_SHIFT) - 1, released.WONDERS).T,
            "barbarians": self._at(list(core.barbarians)),
            "barbarian_homes": self._at([*board.homes, *[NONE] * cards.BARBARIANS][: cards.BARBARIANS]),
            "caravans": self._at([list(core.players[seat].caravans) for seat in view.seats]),
            "space_in_question": self._at(core.frame.space),
        }

    def describe(self, core: DawnState, seat: int) -> Parts:
        view, setup = Viewpoint(seat, core.seats), core.setup
        players = [core.players[each] for each in view.seats]
        pacts = _flags([player.pacts for player in players], released.pacts(core.seats))
        building = setup.builds and core.frame.kind in SET_UP
        return {
            **view.turn(core),
            "first_player": view.flags(core.first),
            "event_dial": one_hot((core.round - 1) % len(setup.events), len(setup.events)),
            "victory_cards": _flags(core.victory_cards, released.VICTORY_CARDS),
            "wonders_face_up": _which(list(core.face_up), released.WONDERS).sum(axis=0),
            "wonders_drawn": _flags(core.drawn, released.WONDERS),
            "supply": list(core.supply),
            "tiles_laid": one_hots(_laid_faces(core.board) if building else [], len(notation.FACES)).sum(axis=0),
            **self._map(core, view),
            **_holdings(players),
            "pacts": pacts.reshape(core.seats, core.seats, -1)[:, view.seats],
            **_turn_so_far(core, view),
        }
