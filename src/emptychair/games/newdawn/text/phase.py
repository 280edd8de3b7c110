"""What the words of every phase are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from emptychair.engine.core import legal_actions
from emptychair.engine.events import Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import actions, cards, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.kit.narration import Narrator
from emptychair.kit.wording import sentence

Offering = Callable[[DawnState, int], Offer]


@dataclass(frozen=True)
class Verb:
    """How a person meets the actions of one verb."""

    offer: Offering
    """The label and the taps, from the action's number."""
    limit: str = ""
    """What the verb takes, for a typed action that names neither a space nor a card that has an obstacle."""
    refusal: Callable[[DawnState, str], str] | None = None
    """Why the rest of a typed action cannot be played, for a verb that takes neither a space nor a card."""


@dataclass(frozen=True)
class Step:
    """The words of one kind of frame."""

    task: str | Callable[[DawnState], str]
    declining: str = "Skip this"
    """The label of `done`."""
    verbs: Sequence[int] = ()
    """The verbs that it takes even when it has nothing to use them on."""
    offers: Mapping[int, Offering] = field(default_factory=dict)
    """For the verbs that read differently here."""
    closed_slot: Callable[[DawnState, int], str] | None = None
    """Why a card of the row cannot be chosen, given that it cannot."""
    refusals: Callable[[DawnState], dict[str, str]] = lambda state: {}
    """More refusals, by spot. An empty one takes back the usual refusal."""
    shortcuts: Callable[[DawnState], list[Shortcut]] = lambda state: []
    marks: Callable[[DawnState], list[str]] = lambda state: []


@dataclass(frozen=True)
class Phase:
    verbs: Mapping[int, Verb]
    steps: Mapping[int, Step]


def is_free_choice(state: DawnState) -> bool:
    """Whether a seat is to move, and one that no cards dictate to."""
    return state.to_move >= 0 and not state.players[state.to_move].automa


def numbers_of(state: DawnState, verb: int) -> list[int]:
    """The numbers that a verb takes among the legal actions."""
    return [number for found, number in map(actions.split, legal_actions(state)) if found == verb]


def seats_among(*holders: int) -> list[int]:
    return [holder for holder in holders if holder != NONE]


def space_in_question(state: DawnState) -> str:
    return words.space(state.board, state.frame.space)


def whose(state: DawnState, seat: int) -> str:
    return "your" if seat == state.frame.seat else f"{notation.SEAT_NAMES[seat]}’s"


def on_space(state: DawnState, space: int, label: str, detail: str = "") -> Offer:
    """The label may name the `{space}`, or its `{holder}`."""
    names = {"space": words.space(state.board, space), "holder": readings.holder_at(state, space)}
    return Offer(label.format(**names), [[ids.space_id(state.board, space)]], detail)


def space_verb(label: str, limit: str = "") -> Verb:
    return Verb(lambda state, space: on_space(state, space, label), limit)


def on_card(state: DawnState, slot: int, label: str, detail: str = "") -> Offer:
    """The label may name the `{card}`."""
    seat = state.frame.row_seat()
    return Offer(label.format(card=words.card_in(state, seat, slot)), [[ids.slot_id(seat, slot)]], detail)


def spend_label(number: int) -> str:
    return f"Spend {actions.second_of(number) or 'none'}"


def buttons(state: DawnState, verb: int, offer: Offering) -> list[Shortcut]:
    """A button for each action of a verb whose spot is easily overlooked."""
    offers = {verb + number: offer(state, number) for number in numbers_of(state, verb)}
    return [Shortcut(way.label, [notation.action_name(state, action)]) for action, way in offers.items() if way.taps]


class PhaseNarrator(Narrator):
    def __init__(self, state: DawnState, names: Sequence[str]) -> None:
        super().__init__(names)
        self.state = state

    def at(self, space: int) -> str:
        return words.space(self.state.board, space)

    def briefly(self, space: int) -> str:
        """A space in a summary: `Kabul`, or else `C4`."""
        return words.landmark(self.state.board, space) or words.grid_reference(self.state.board, space)

    def say(self, text: str, rule: str, *marks: int | str, gist: str = "") -> Event:
        """A mark is a space, or an element's id."""
        spots = tuple(mark if isinstance(mark, str) else ids.space_id(self.state.board, mark) for mark in marks)
        return Event(sentence(f"{text}."), rule, spots, gist)

    def does(self, seat: int, text: str, rule: str, *marks: int | str, gist: str = "") -> Event:
        told = self.say(f"{self.seat_names[seat]} {text}", rule, *marks, gist=gist)
        return replace(told, doer=seat) if gist else told

    def main_deed(self, seat: int, text: str, rule: str, *marks: int | str) -> Event:
        return self.does(seat, text, rule, *marks, gist=text)

    def card_name(self, seat: int, card: int) -> str:
        return notation.card_name(card, self.state.players[seat].automa)

    def target(self, space: int, *, brief: bool = False) -> str:
        place = self.briefly(space) if brief else self.at(space)
        bits, owner = self.state.cells[space], self.state.owner(space)
        if owner == NONE:
            return f"the barbarian on {place}" if bits & cell.BARBARIAN else place
        piece = "capital" if bits & cell.CAPITAL else "city" if bits & cell.CITY else "token"
        return f"{self.seat_names[owner]}'s {piece} on {place}"

    def pact_name(self, pact: int) -> str:
        return f"{self.seat_names[pact // cards.PACT_KINDS]}'s {notation.PACTS[pact % cards.PACT_KINDS]}"
