"""The names of actions, and the released names in the order of the code's numbers (docs/games/newdawn.md)."""

from typing import TYPE_CHECKING

from emptychair.games.newdawn import released
from emptychair.games.newdawn.pieces import cards, do, frames
from emptychair.games.newdawn.pieces.parts import ON_CARD, Board, Player

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState


def _by_number(names: dict[int, str]) -> tuple[str, ...]:
    return tuple(names[number] for number in sorted(names))


TYPES = _by_number(released.TYPES)
DECKS = _by_number(released.DECKS)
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


def split(action: int) -> tuple[int, int]:
    """An action's verb and number."""
    return action & ~do.NUMBER, action & do.NUMBER


def takes_space(verb: int) -> bool:
    return verb in released.SPACE_VERBS


def place_name(place: tuple[int, int]) -> str:
    return f"{place[0]},{place[1]}"


def space_name(board: Board, space: int) -> str:
    return place_name(board.places[space])


def anchor(number: int) -> tuple[int, int]:
    """Where `lay` puts a tile's space 0."""
    q, r = divmod(number, do.GRID)
    return q - do.GRID // 2, r - do.GRID // 2


def slot_name(player: Player, slot: int) -> str:
    """A card's type, with its slot if Oxford University has given the row two of that type."""
    twice = sum(player.type(other) == player.type(slot) for other in range(cards.SLOTS)) > 1
    return TYPES[player.type(slot)] + (f" {slot + 1}" if twice else "")


def pact_name(pact: int) -> str:
    """A player's diplomacy card, and the seat whose colour it is."""
    return f"{PACTS[pact % cards.PACT_KINDS]} {pact // cards.PACT_KINDS}"


def action_name(state: "DawnState", action: int) -> str:
    verb, number = split(action)
    return f"{released.VERBS[verb]} {_argument(state, verb, number)}".strip()


def _argument(state: "DawnState", verb: int, number: int) -> str:
    if takes_space(verb):
        return space_name(state.board, number)
    frame = state.frame
    player = state.players[frame.item if frame.kind in (frames.GAIN_TRADE, frames.LOSE_TRADE) else frame.seat]
    slot, second = divmod(number, do.PAIR)
    match verb:
        case do.FOCUS | do.TRADE | do.DISCARD | do.PUT:
            return WONDERS[cards.GREAT_ZIMBABWE] if number == do.STORE else slot_name(player, number)
        case do.SPEND:
            which = slot_name(player, slot)
            return (
                f"{second} {which}" if second and frame.kind == frames.DEFENCE_SPEND and " " in which else str(second)
            )
        case do.UPGRADE:
            other_type = second // cards.LEVELS != player.type(slot)
            return slot_name(player, slot) + (f" to {TYPES[second // cards.LEVELS]}" if other_type else "")
        case do.EXCHANGE:
            return f"{slot_name(player, slot)} {slot_name(player, second)}"
        case do.USE | do.WONDER | do.ENVOY | do.DRAW | do.LEADER:
            return POWERS[number]
        case do.CARAVAN:
            return "card" if player.caravans[number] == ON_CARD else space_name(state.board, player.caravans[number])
        case do.GAIN | do.GIVE | do.PAY:
            return released.PAYMENTS[number]
        case do.PACT | do.RETURN:
            return pact_name(number)
        case do.DIE | do.FIRST | do.TURN:
            return str(number)
        case do.LOT | do.DEAL:
            return str(number + 1)
        case do.VICTORY:
            return VICTORY_CARDS[number]
        case do.SIDE:
            return "AB"[number]
        case do.TILE:
            return FACES[number]
        case do.LAY:
            return place_name(anchor(number))
    return ""
