"""Beside the box: what each event asks of whoever moves the pieces."""

from emptychair.games.newdawn import notation, words
from emptychair.games.newdawn.notation import LETTERS, NATURALS, POWERS, RESOURCES
from emptychair.games.newdawn.pieces import cards, frames
from emptychair.games.newdawn.pieces.parts import NONE, ON_CARD
from emptychair.games.newdawn.state import DawnState
from emptychair.games.newdawn.words import SEAT_NAMES


def _type(card: int) -> str:
    return notation.TYPES[card // cards.LEVELS]


class Orders:
    """Its methods are named as the narrator's. Seats go by their colours, as their pieces do."""

    def __init__(self, state: DawnState) -> None:
        self.state = state

    def _at(self, space: int) -> str:
        return words.space(self.state.board, space)

    def _card(self, seat: int, card: int) -> str:
        return f"{SEAT_NAMES[seat]}’s {_type(card)} card"

    def _pact(self, pact: int) -> str:
        return f"{SEAT_NAMES[pact // cards.PACT_KINDS]}’s {notation.PACTS[pact % cards.PACT_KINDS]}"

    # Set-up.

    def led(self, seat: int, leader: int) -> str:
        return f"Give {SEAT_NAMES[seat]} {words.leader(leader)}."

    def dealt_tile(self, seat: int, tile: int) -> str:
        return f"Give {SEAT_NAMES[seat]} tile {tile + 1}."

    def core_side(self, side: int) -> str:
        return f"Lay the core’s tiles on side {'AB'[side]}."

    def core_tile(self, face: int) -> str:
        return f"Lay tile {notation.FACES[face]} as in the picture."

    def laid(self, seat: int, face: int) -> str:
        return self.core_tile(face)

    def goes_first(self, seat: int, kind: int) -> str:
        return f"Give {SEAT_NAMES[seat]} the event dial, as first player." if kind == frames.FIRST_PLAYER else ""

    def settled(self, seat: int, space: int) -> str:
        return f"Put {SEAT_NAMES[seat]}’s capital on {self._at(space)}."

    def victory_drawn(self, card: int) -> str:
        return f"Lay out the victory card {words.victory_card(card)}."

    def turned_up(self, wonder: int) -> str:
        return f"Put {POWERS[wonder]} face up on its deck."

    # The focus row.

    def was_reset(self, seat: int, slot: int, card: int) -> str:
        return f"Move {self._card(seat, card)} to slot 1."

    def exchanged(self, seat: int, low: int, high: int) -> str:
        return f"Exchange {SEAT_NAMES[seat]}’s cards in slots {low + 1} and {high + 1}."

    def upgraded(self, seat: int, slot: int, old: int, new: int) -> str:
        name = words.card_name(new, self.state.players[seat].automa)
        return f"Replace {self._card(seat, old)} with {name}."

    def advanced(self, seat: int, steps: int, dial: int) -> str:
        return f"Turn {SEAT_NAMES[seat]}’s tech dial to {dial}."

    def claimed(self, seat: int, agenda: int) -> str:
        return f"Put a {SEAT_NAMES[seat]} token on the victory card {notation.AGENDAS[agenda]}."

    # Holdings.

    def gained_trade(self, seat: int, slot: int, card: int, kept: int) -> str:
        return f"Put {kept} trade on {self._card(seat, card)}." if kept else ""

    def spent_trade(self, seat: int, slot: int, card: int, count: int) -> str:
        return f"Take {count} trade off {self._card(seat, card)}."

    def lost_trade(self, seat: int, slot: int, card: int) -> str:
        return self.spent_trade(seat, slot, card, 1)

    def stored_trade(self) -> str:
        return "Put 1 trade on Great Zimbabwe."

    def spent_resource(self, seat: int, kind: int) -> str:
        return f"Take 1 {RESOURCES[kind]} from {SEAT_NAMES[seat]}."

    def gained_resource(self, seat: int, kind: int) -> str:
        return f"Give {SEAT_NAMES[seat]} 1 {RESOURCES[kind]}."

    def collected(self, seat: int, kind: int, space: int) -> str:
        return f"Give {SEAT_NAMES[seat]} the {RESOURCES[kind]} from {self._at(space)}."

    def seated_natural(self, seat: int, slot: int, card: int, natural: int) -> str:
        return f"Put {NATURALS[natural]} on {self._card(seat, card)}."

    def natural_passed(self, space: int, loser: int, seat: int) -> str:
        name = NATURALS[self.state.board.features[space]]
        return f"Put {name} back on its space." if seat == NONE else f"Give {SEAT_NAMES[seat]} {name}."

    def wonder_passed(self, wonder: int, loser: int, seat: int) -> str:
        card = f"the card of {POWERS[wonder]}"
        return f"Take {card} from {SEAT_NAMES[loser]}." if seat == NONE else f"Give {SEAT_NAMES[seat]} {card}."

    def city_state_passed(self, space: int, seat: int) -> str:
        name = POWERS[self.state.board.features[space]]
        if seat == NONE:
            return f"Put {name} back on its space, and lay out its cards."
        return f"Give {SEAT_NAMES[seat]} the token of {name}, and put its cards away."

    def took_envoy(self, seat: int, power: int) -> str:
        return f"Give {SEAT_NAMES[seat]} a card of {POWERS[power]}."

    def returned_envoy(self, seat: int, power: int) -> str:
        return f"Take the card of {POWERS[power]} from {SEAT_NAMES[seat]}."

    def took_pact(self, seat: int, pact: int) -> str:
        return f"Give {SEAT_NAMES[seat]} {self._pact(pact)}."

    def returned_pact(self, seat: int, pact: int) -> str:
        return f"Hand back {self._pact(pact)}."

    # The map.

    def occupied(self, seat: int, space: int, arrival: int) -> str:
        token = f"a {'reinforced ' * (arrival == frames.GARRISON)}{SEAT_NAMES[seat]} token"
        return f"Put {token} on {self._at(space)}{'' if arrival == frames.PLACED else ', in place of what is there'}."

    def lifted(self, seat: int, space: int) -> str:
        return self.destroyed(seat, space, False)

    def destroyed(self, seat: int, space: int, city: int) -> str:
        return f"Take {SEAT_NAMES[seat]}’s {'city' if city else 'token'} off {self._at(space)}."

    def shifted_token(self, seat: int, start: int, end: int) -> str:
        return f"Move {SEAT_NAMES[seat]}’s token from {self._at(start)} to {self._at(end)}."

    def reinforced(self, seat: int, space: int) -> str:
        return f"Turn the token on {self._at(space)} to its reinforced side."

    def turned_over(self, seat: int, space: int) -> str:
        return f"Turn the token on {self._at(space)} to its plain side."

    def founded(self, seat: int, space: int) -> str:
        return f"Put a {SEAT_NAMES[seat]} city on {self._at(space)}."

    def captured(self, seat: int, space: int) -> str:
        return f"Put a {SEAT_NAMES[seat]} city on {self._at(space)}, in place of what is there."

    def liberated(self, seat: int, space: int) -> str:
        return f"Take the conqueror’s piece off {self._at(space)}."

    def built(self, seat: int, wonder: int, space: int) -> str:
        return f"Give {SEAT_NAMES[seat]} {POWERS[wonder]}, and put its marker on {self._at(space)}."

    def carried_off(self, seat: int, wonder: int, start: int, end: int) -> str:
        return f"Move the marker of {POWERS[wonder]} to {self._at(end)}."

    def travelled(self, seat: int, start: int, end: int) -> str:
        origin = "its card" if start == ON_CARD else self._at(start)
        return f"Move a {SEAT_NAMES[seat]} caravan from {origin} to {self._at(end)}."

    def visited(self, seat: int, space: int) -> str:
        return f"Put the {SEAT_NAMES[seat]} caravan from {self._at(space)} back on its card."

    caravan_destroyed = caravan_evicted = visited

    def disbanded(self, seat: int) -> str:
        return f"Take away one of {SEAT_NAMES[seat]}’s caravans."

    def fought(self, space: int, attack: int, defence: int) -> str:
        return f"The attack on {self._at(space)} {'wins' if attack > defence else 'fails'}, {attack} to {defence}."

    # Events and barbarians.

    def event(self, round: int, event: int) -> str:
        return f"Turn the event dial on, to {notation.EVENTS[event]}."

    def spawned(self, letter: int, home: int, blocked: int) -> str:
        return "" if blocked else f"Put barbarian {LETTERS[letter]} on {self._at(home)}."

    def marched(self, letter: int, start: int, end: int, turned: int, falls_back: int) -> str:
        return "" if start == end or falls_back else f"Move barbarian {LETTERS[letter]} to {self._at(end)}."

    def shifted_barbarian(self, seat: int, letter: int, start: int, end: int) -> str:
        return self.marched(letter, start, end, False, False)

    def barbarian_removed(self, letter: int, space: int) -> str:
        return f"Take barbarian {LETTERS[letter]} off {self._at(space)}."
