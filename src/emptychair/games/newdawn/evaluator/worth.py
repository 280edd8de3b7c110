"""A seat's worth, in points of which a good turn earns about one. Most lie in the victory cards in play."""

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.newdawn import scoring
from emptychair.games.newdawn.pieces import cards, cell, frames
from emptychair.games.newdawn.pieces.parts import FAR, NONE, Frame, Player
from emptychair.games.newdawn.rules import economy, ground, industry

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

SCALE: Final = 0.15
CARD: Final = 12.0  # an agenda, from nothing to met
CLAIM: Final = 4.0  # and more for the claim, which cannot be lost
SECOND_AGENDA: Final = 0.2  # the share of a card's other agenda
ALL_CLAIMED: Final = 15.0
CITY: Final = 1.0
TOKEN: Final = 0.15
REINFORCED: Final = 0.05
RIPENESS: Final = 0.6
RESOURCE: Final = 0.35
NATURAL: Final = 0.8
TRADE: Final = 0.14
VASSAL: Final = 0.6
LEVEL: Final = 0.4
DIAL: Final = 0.1
WONDER: Final = 1.5
DIPLOMACY: Final = 0.2
SLOT: Final = 0.07
CARAVAN: Final = 0.25


def evaluate(state: "DawnState", seat: i64) -> float:
    player = state.players[seat]
    cities = vec[i64]([0] * cards.CITIES)
    count: i64 = 0
    ripeness = 0.0
    cells = state.cells
    for space in range(state.board.size):
        if ground.is_own(cells[space], seat, cell.CITY):
            cities[count] = space
            count += 1
            gaps = ground.gaps(state, space)
            ripeness += 0.8 - 0.1 * float(gaps) if gaps else 1.0
    total = RIPENESS * ripeness + possessions(state, player) + caravans(state, seat) + promised(state, seat)
    for card in range(i64(cards.VICTORY_CARDS)):
        if (player.claims >> card) & 1:
            total += CARD * (1.0 + SECOND_AGENDA) + CLAIM
        elif (state.victory_cards >> card) & 1:
            one = share(state, seat, 2 * card, cities, ripeness)
            other = share(state, seat, 2 * card + 1, cities, ripeness)
            total += CARD * (max(one, other) + SECOND_AGENDA * min(one, other))
    if player.claims == state.victory_cards:
        total += ALL_CLAIMED
    return SCALE * total


def possessions(state: "DawnState", player: Player) -> float:
    total = CITY * float(player.cities) + TOKEN * float(player.tokens) + REINFORCED * float(player.reinforced)
    total += NATURAL * float(count_bits(player.naturals)) + VASSAL * float(count_bits(player.conquests))
    total += WONDER * float(count_bits(player.powers & cards.ALL_WONDERS)) + DIAL * float(player.peak)
    total += DIPLOMACY * float(count_bits(player.powers >> cards.WONDERS) + count_bits(player.pacts))
    total += TRADE * float(player.stored)
    for kind in range(i64(cards.RESOURCES)):
        total += RESOURCE * float(player.resources[kind])
    for slot in range(i64(cards.SLOTS)):
        total += TRADE * float(player.trade(slot)) + LEVEL * float(player.level(slot))
        if player.type(slot) != cards.ECONOMY:
            total += SLOT * float(slot)
    return total


def caravans(state: "DawnState", seat: i64) -> float:
    """A caravan on the road is worth more, the nearer it is to a city-state."""
    total = 0.0
    for caravan in range(i64(cards.CARAVANS)):
        space = state.players[seat].caravans[caravan]
        nearest: i64 = FAR
        for index in range(len(state.board.landmarks) if space >= 0 else 0):
            landmark = state.board.landmarks[index]
            if economy.is_destination(state.cells[landmark], seat):
                nearest = min(nearest, state.board.distance(space, landmark))
        if nearest != FAR:
            total += CARAVAN / float(1 + nearest)
    return total


def promised(state: "DawnState", seat: i64) -> float:
    """What the frames of a half-made turn have still to bring."""
    total = 0.0
    frame: Frame | None = state.frame
    while frame is not None:
        if frame.seat == seat:
            total += promise(state, frame)
        frame = frame.below
    return total


def promise(state: "DawnState", frame: Frame) -> float:
    kind, left = frame.kind, float(frame.left)
    if kind in (frames.PAY, frames.HOUSE):
        return WONDER + 0.4 * CARD * wanted(state, frame.seat, frame.item) - 0.2 * left
    if frames.PLACE <= kind <= frames.GARDEN:
        return 2.0 * TOKEN * left
    if kind == frames.GAIN_TRADE:
        return TRADE * left
    if kind in (frames.UPGRADE, frames.RAISE):
        return LEVEL * max(left, float(frame.item))
    if kind == frames.ADVANCE:
        return 3.0 * DIAL * float(state.strength)
    if kind in (frames.GAIN_RESOURCE, frames.CARAVANS, frames.ENVOY, frames.PACT):
        return RESOURCE
    return 2.0 * CITY if kind == frames.CONQUER else 0.0


def wanted(state: "DawnState", seat: i64, wonder: i64) -> float:
    """1 if an agenda that the seat still needs counts this wonder."""
    unclaimed = state.victory_cards & ~state.players[seat].claims
    for card in range(i64(cards.VICTORY_CARDS)):
        if (unclaimed >> card) & 1 and scoring.deck_for(2 * card + 1) == wonder // cards.DECK_SIZE:
            return 1.0
    return 0.0


def share(state: "DawnState", seat: i64, agenda: i64, cities: vec[i64], ripeness: float) -> float:
    """How much of an agenda is done, from 0 to 1, with some credit for being ready to do more."""
    goal = float(state.setup.goals[agenda])
    if agenda == cards.POPULOUS:
        count = float(max(state.players[seat].cities, 1))
        # Cities beyond the goal help a little, and must never count against it.
        spare = max(0.0, count - goal)
        mature = float(ground.mature_cities(state, seat))
        return min(0.95, (0.55 * min(ripeness - 0.3 * spare, goal) + 0.35 * mature) / goal)
    done = float(scoring.progress(state, seat, agenda))
    if agenda == cards.PRESERVATIONIST:
        done += 0.5 * closeness(state, seat, cities, cell.NATURAL)
    elif agenda == cards.WARMONGER:
        done += 0.5 * closeness(state, seat, cities, cell.CITY_STATE_SITE) * might(state, seat)
    elif scoring.deck_for(agenda) != NONE:
        deck = scoring.deck_for(agenda)
        to_build = float(industry.deck_left(state, deck) + (0 if state.face_up[deck] == NONE else 1))
        done = done + 0.5 * readiness(state, seat, deck) if done + to_build >= goal else 0.3 * done
    return min(0.95, done / goal)


def closeness(state: "DawnState", seat: i64, cities: vec[i64], kind: i64) -> float:
    """From 0 to 1: how near a city of the seat is to a landmark of this kind that it does not hold."""
    nearest: i64 = FAR
    for index in range(len(state.board.landmarks)):
        landmark = state.board.landmarks[index]
        bits = state.cells[landmark]
        if bits & kind and not (bits >> seat) & 1:
            for city in range(state.players[seat].cities):
                nearest = min(nearest, state.board.distance(cities[city], landmark) + (2 if bits & cell.OWNERS else 0))
    if nearest == FAR:
        return 0.0
    return (
        (0.8 + 0.05 * float(best_slot(state.players[seat], cards.CULTURE if kind == cell.NATURAL else cards.MILITARY)))
        * 3.0
        / float(2 + max(nearest, 1))
    )


def best_slot(player: Player, type: i64) -> i64:
    """The highest slot with a card of this type; the first if there is none."""
    slot: i64 = cards.LAST_SLOT
    while slot and player.type(slot) != type:
        slot -= 1
    return slot


def might(state: "DawnState", seat: i64) -> float:
    player = state.players[seat]
    slot = best_slot(player, cards.MILITARY)
    return float(4 + player.level(slot) + player.trade(slot)) / 10.0


def readiness(state: "DawnState", seat: i64, deck: i64) -> float:
    """From 0 to 1: how nearly the seat can build a deck's top wonder."""
    wonder, player = state.face_up[deck], state.players[seat]
    if wonder == NONE:
        return 0.3
    slot = best_slot(player, cards.INDUSTRY)
    production = state.setup.cards[player.card(slot)].production + industry.means(state, seat, slot, wonder)
    missing = max(0, industry.cost(state, seat, wonder) - production)
    ready = max(0.0, 1.0 - 0.11 * float(missing) - 0.03 * float(cards.LAST_SLOT - slot))
    return ready if industry.has_room(state, seat) else 0.6 * ready
