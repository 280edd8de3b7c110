"""The names of actions, and the released names in the order of the code's numbers (docs/games/newdawn.md)."""

from emptychair.games.newdawn.formats import released
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.constants import ON_CARD
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState


def _by_number(names: dict[int, str]) -> tuple[str, ...]:
    return tuple(names[number] for number in sorted(names))


TYPES = _by_number(released.TYPES)
DECKS = _by_number(released.DECKS)
SEAT_NAMES = ("Red", "Blue", "Green", "Purple")
LEVELS = ("I", "II", "III", "IV")
RESOURCES = released.RESOURCES
EVENTS = _by_number(released.EVENTS)
LETTERS = tuple("ABCDEFGHI")
CARDS = _by_number(released.CARDS)
CARD_CODES = tuple(f"{type} {level}" for type in TYPES for level in LEVELS)
WONDERS = _by_number(released.WONDERS)
CITY_STATES = _by_number(released.CITY_STATES)
LEADERS = _by_number(released.LEADERS)
PACTS = _by_number(released.PACTS)
POWERS = _by_number(released.POWERS)
NATURALS = released.NATURALS
AGENDAS = _by_number(released.AGENDAS)
VICTORY_CARDS = _by_number(released.VICTORY_CARDS)
FACES = tuple(f"{tile}{side}" for tile in range(1, 17) for side in "AB")


def place_name(place: tuple[int, int]) -> str:
    return f"{place[0]},{place[1]}"


def space_name(board: Board, space: int) -> str:
    return place_name(board.places[space])


def anchor(number: int) -> tuple[int, int]:
    """Where `lay` puts a tile's space 0."""
    q, r = divmod(number, actions.GRID)
    return q - actions.GRID // 2, r - actions.GRID // 2


def slot_name(player: Player, slot: int) -> str:
    """A card's type, with its slot if Oxford University has given the row two of that type."""
    twice = sum(player.type(other) == player.type(slot) for other in range(cards.SLOTS)) > 1
    return TYPES[player.type(slot)] + (f" {slot + 1}" if twice else "")


def card_name(card: int, automa: bool = False) -> str:
    """The Automated Player's cards have no names but their type and level."""
    return CARD_CODES[card] if automa else CARDS[card]


def pact_name(pact: int) -> str:
    """A player's diplomacy card, and the seat whose colour it is."""
    return f"{PACTS[pact % cards.PACT_KINDS]} {pact // cards.PACT_KINDS}"


def action_name(state: DawnState, action: int) -> str:
    verb, number = actions.split(action)
    return f"{released.VERBS[verb]} {_argument(state, verb, number)}".strip()


def _argument(state: DawnState, verb: int, number: int) -> str:
    if actions.takes_space(verb):
        return space_name(state.board, number)
    frame = state.frame
    player = state.players[frame.row_seat()]
    slot, second = divmod(number, actions.PAIR)
    match verb:
        case actions.FOCUS | actions.TRADE | actions.DISCARD | actions.PUT:
            return WONDERS[cards.GREAT_ZIMBABWE] if number == actions.STORE else slot_name(player, number)
        case actions.SPEND:
            which = slot_name(player, slot)
            return (
                f"{second} {which}" if second and frame.kind == frames.DEFENCE_SPEND and " " in which else str(second)
            )
        case actions.UPGRADE:
            other_type = second // cards.LEVELS != player.type(slot)
            return slot_name(player, slot) + (f" to {TYPES[second // cards.LEVELS]}" if other_type else "")
        case actions.EXCHANGE:
            return f"{slot_name(player, slot)} {slot_name(player, second)}"
        case actions.USE | actions.WONDER | actions.ENVOY | actions.DRAW | actions.LEADER:
            return POWERS[number]
        case actions.CARAVAN:
            return "card" if player.caravans[number] == ON_CARD else space_name(state.board, player.caravans[number])
        case actions.GAIN | actions.GIVE | actions.PAY:
            return released.PAYMENTS[number]
        case actions.PACT | actions.RETURN:
            return pact_name(number)
        case actions.DIE | actions.FIRST | actions.TURN:
            return str(number)
        case actions.LOT | actions.DEAL:
            return str(number + 1)
        case actions.VICTORY:
            return VICTORY_CARDS[number]
        case actions.SIDE:
            return "AB"[number]
        case actions.TILE:
            return FACES[number]
        case actions.LAY:
            return place_name(anchor(number))
        case actions.DONE | actions.CONQUER | actions.LIBERATE:
            return ""
    raise ValueError(f"The verb {verb} has no notation.")
