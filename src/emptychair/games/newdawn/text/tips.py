"""The tips of a first match."""

from collections.abc import Collection, Iterator

from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import barbarians, cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects
from emptychair.kit.guide import Tip

_ROW = Tip("Focus cards", "The further right a card lies, the stronger. Once played, it goes to slot 1.", "DAWN-22")
# In the order of the types.
_TYPES = (
    Tip(
        "Culture",
        "Place tokens beside your cities, on terrain up to the slot’s number. They collect resources.",
        "DAWN-30",
    ),
    Tip(
        "Science", "Turn your tech dial by the slot’s number. Each mark that you reach gives a better card.", "DAWN-37"
    ),
    Tip(
        "Economy", "Send caravans to city-states and rival cities. A visit gives trade and a diplomacy card.", "DAWN-48"
    ),
    Tip("Industry", "Build a city that is not next to another, or a wonder.", "DAWN-56"),
    Tip("Military", "Attack barbarians, city-states and rivals in range, or reinforce your tokens.", "DAWN-72"),
)
_VICTORY = Tip("Victory cards", "Each shows two agendas. Meet either once, and the card is yours for good.", "DAWN-207")
_TRADE = Tip(
    "Trade", "A card holds up to 3 trade. Spend it when you play that card, for 1 more of its effect each.", "DAWN-26"
)
_UPGRADE = Tip("A better card", "It replaces your card of its type, and keeps that card’s slot and trade.", "DAWN-39")
_WONDERS = Tip(
    "Wonders", "Pay with your industry card’s slot, 2 for each resource shown, and 1 for each trade.", "DAWN-64"
)
_DIPLOMACY = Tip(
    "Diplomacy cards", "One helps you while you hold it. Attack whoever gave it, and it goes back.", "DAWN-163"
)
_COMBAT = Tip("Combat", "A die plus your slot must beat a die plus the defence. Military trade adds 1 each.", "DAWN-78")
_ABILITY = Tip("Abilities", "This choice comes from a wonder or another card. Tap that card to read it.", "DAWN-24")
_STOCK = Tip("No tokens left", "With none in stock, you take one of your own off the map to use again.", "DAWN-36")
_RESOURCES = Tip("Resources", "Each adds 2 production for a wonder that shows it.", "DAWN-64")
_MAP = Tip("The map", "Each new tile must touch four spaces. Your capital stands on your capital tile.", "DAWN-247")
_AUTOMA = Tip(
    "The Automated Player",
    "It always plays its card in slot 5, so its row shows what is coming.",
    "DAWN-257",
    of_printed=True,
)
_EVENTS = {
    cards.BLANK_EVENT: Tip(
        "The event dial", "It turns each round. Barbarians move, or return, or trade comes.", "DAWN-181"
    ),
    cards.MOVE_EVENT: Tip(
        "Barbarians move", "They destroy tokens, cities and caravans. A reinforced token turns them back.", "DAWN-184"
    ),
    cards.TRADE_EVENT: Tip(
        "Mature cities", "A city ringed by your tokens, water or the edge is mature, and earns trade now.", "DAWN-182"
    ),
    cards.SPAWN_EVENT: Tip("Barbarians return", "A beaten one comes back to its home, if that is empty.", "DAWN-197"),
}
# For the decisions that the tip of a focus card does not explain.
_DECISIONS = {
    _ROW: (frames.CHOOSE,),
    _TRADE: (frames.GAIN_TRADE, frames.LOSE_TRADE, frames.ADVANCE, frames.PROVISION),
    _RESOURCES: (frames.GAIN_RESOURCE, frames.LACKING_RESOURCE, frames.SWAP_RESOURCE),
    _STOCK: (frames.OCCUPY, frames.FREE_MARKER),
    _UPGRADE: (frames.UPGRADE, frames.RAISE),
    _WONDERS: (frames.BUILD, frames.PAY, frames.HOUSE),
    _DIPLOMACY: (frames.ENVOY, frames.PACT, frames.RETURN_PACTS, frames.SWAP_PACT),
    _COMBAT: (frames.FIGHT_OR_REINFORCE, frames.ATTACK, frames.ATTACK_SPEND, frames.DEFENCE_SPEND, frames.CONQUER),
    _AUTOMA: (frames.YIELD_CITY,),
    _MAP: (frames.PICK_TILE, frames.TURN_TILE, frames.LAY_TILE),
    _ABILITY: (
        *(frames.REPEAT, frames.EXTRA_CARD, frames.ECONOMY_FIRST, frames.EXCHANGE, frames.SEAT_NATURAL),
        *(frames.GARDEN, frames.CHAIN, frames.DISBAND, frames.DESTROY, frames.NAME_TOKENS, frames.YIELD_TOKEN),
        *(frames.WITHDRAW, frames.SHIFT_BARBARIAN),
    ),
}


def tips(state: DawnState, cited: Collection[str]) -> Iterator[Tip]:
    if state.card != NONE and state.turn == state.to_move:
        yield _TYPES[state.card // cards.LEVELS]
    yield from (tip for tip, kinds in _DECISIONS.items() if state.frame.kind in kinds)
    if "DAWN-181" in cited:
        yield _EVENTS[barbarians.event_of(state.setup, state.round)]
    if state.frame.kind != frames.CHOOSE:
        return
    player = state.players[state.to_move]
    yield _VICTORY
    if player.leader != NONE:
        yield Tip(notation.POWERS[player.leader], effects.power_text(state.setup, player.leader), "DAWN-17")
    if any(player.trade(slot) for slot in range(cards.SLOTS)):
        yield _TRADE
    if state.setup.automas:
        yield _AUTOMA
    yield from (_TYPES[player.type(slot)] for slot in reversed(range(cards.SLOTS)))
    yield _WONDERS
