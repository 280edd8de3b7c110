"""A seat's worth, in points of which a good turn earns about two. Most lie in the victory cards in play."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.newdawn.rules import cards, cell, economy, frames, ground, industry, scoring
from emptychair.games.newdawn.rules.constants import FAR, NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.state import DawnState

SCALE: Final = 0.08

# Victory cards.
CARD: Final = 7.0  # an agenda, from nothing to met
URGENCY: Final = 5.0  # more for that, with each claim made
BACKLOAD: Final = 0.6  # how much more an agenda's last steps count than its first
SECOND_AGENDA: Final = 0.2  # the share of a card's other agenda
CLAIM: Final = 4.0  # for the claim, which cannot be lost
LAGGARD: Final = 3.0  # for the card that is furthest behind
ALL_CLAIMED: Final = 15.0

# The credit, in steps of an agenda, for being ready to take the next.
NEAR_NATURAL: Final = 0.6
NEAR_CITY_STATE: Final = 0.7
READY_WONDER: Final = 0.35

# Possessions.
CITY: Final = 0.7
RIPENESS: Final = 0.75
THREAT: Final = 0.3  # against a city with a barbarian beside it
TOKEN: Final = 0.15
REINFORCED: Final = 0.08
RESOURCE: Final = 0.3
NATURAL: Final = 1.1
TRADE: Final = 0.16
VASSAL: Final = 0.5
DIAL: Final = 0.2
WONDER: Final = 1.1
DIPLOMACY: Final = 0.2
CARAVAN: Final = 0.25

# The row: for each level of a card, and for each slot that it has risen.
CULTURE_LEVEL: Final = 0.4
SCIENCE_LEVEL: Final = 0.3
ECONOMY_LEVEL: Final = 0.45
INDUSTRY_LEVEL: Final = 0.3
MILITARY_LEVEL: Final = 1.1
CULTURE_SLOT: Final = 0.14
SCIENCE_SLOT: Final = 0.12
INDUSTRY_SLOT: Final = 0.12
MILITARY_SLOT: Final = 0.1
NEEDED_CULTURE_SLOT: Final = 0.15  # more, while an agenda waits on the card
NEEDED_SCIENCE_SLOT: Final = 0.2

MOST_USEFUL_RESOURCES: Final = 3
MOST_USEFUL_TOKENS: Final = 22


def evaluate(state: DawnState, seat: i64) -> float:
    player = state.players[seat]
    cities = vec[i64]([0] * cards.CITIES)
    ripest = vec[float]([0.0] * cards.CITIES)
    total = possessions(player) + row(state, player) + caravans(state, seat) + promised(state, seat)
    total += rate_cities(state, seat, cities, ripest)
    least, stake = 1.0, card_stake(player)
    for card in range(i64(cards.VICTORY_CARDS)):
        if holds(player.claims, card):
            total += stake * (1.0 + SECOND_AGENDA) + CLAIM
        elif holds(state.victory_cards, card):
            one = backloaded(share(state, seat, 2 * card, cities, ripest))
            other = backloaded(share(state, seat, 2 * card + 1, cities, ripest))
            total += stake * (max(one, other) + SECOND_AGENDA * min(one, other))
            least = min(least, max(one, other))
    if player.claims == state.victory_cards:
        total += ALL_CLAIMED
    return SCALE * (total + LAGGARD * least)


def rate_cities(state: DawnState, seat: i64, cities: vec[i64], ripest: vec[float]) -> float:
    """Fills in the seat's cities and their ripeness, ripest first, and returns what their state is worth."""
    count: i64 = 0
    total = 0.0
    cells = state.cells
    for space in range(state.board.size):
        if ground.is_own(cells[space], seat, cell.CITY):
            ripe = ripeness(state, seat, space)
            total += RIPENESS * ripe
            if not cells[space] & cell.CAPITAL and ground.around(state, space) & cell.BARBARIAN:
                total -= THREAT
            cities[count] = space
            place = count
            while place and ripest[place - 1] < ripe:
                ripest[place] = ripest[place - 1]
                place -= 1
            ripest[place] = ripe
            count += 1
    return total


def card_stake(player: Player) -> float:
    """The fewer cards are left to claim, the less anything else matters."""
    return CARD + URGENCY * float(count_bits(player.claims))


def backloaded(done: float) -> float:
    """With even steps, razing a rival's first city pays as well as building one's last, and wars drag on."""
    return done * (1.0 - BACKLOAD + BACKLOAD * done * done)


def ripeness(state: DawnState, seat: i64, city: i64) -> float:
    """1 for a mature city, and less the more work its open sides need."""
    if ground.is_mature(state, city):
        return 1.0
    work = 0.0
    for direction in range(i64(6)):
        bits = state.cells[state.board.beside(city, direction)]
        if bits & (cell.CITY | cell.CITY_STATE):
            work += 12.0
        elif bits & cell.LAND and not cell.is_held_by(bits, seat):
            work += 0.8 + 0.2 * float(ground.printed_difficulty(bits)) + (1.0 if bits & cell.TOKEN else 0.0)
    return 0.9 / (1.0 + 0.2 * work)


def possessions(player: Player) -> float:
    total = (
        CITY * float(player.cities)
        + TOKEN * float(min(player.tokens, i64(MOST_USEFUL_TOKENS)))
        + REINFORCED * float(player.reinforced)
    )
    total += NATURAL * float(count_bits(player.naturals)) + VASSAL * float(count_bits(player.conquests))
    total += WONDER * float(player.wonder_count()) + DIAL * float(player.peak)
    total += DIPLOMACY * float(count_bits(player.powers >> cards.WONDERS) + count_bits(player.pacts))
    for kind in range(i64(cards.RESOURCES)):
        total += RESOURCE * float(min(player.resources[kind], i64(MOST_USEFUL_RESOURCES)))
    return total + TRADE * float(player.stored)


def is_open(state: DawnState, player: Player, agenda: i64) -> bool:
    return holds(state.victory_cards & ~player.claims, agenda // 2)


def row(state: DawnState, player: Player) -> float:
    """Cards are worth more high in the row, which is why it pays to resolve one from above them."""
    total = 0.0
    for slot in range(i64(cards.SLOTS)):
        type, level, height = player.type(slot), float(player.level(slot)), float(slot)
        total += TRADE * float(player.trade(slot))
        if type == cards.CULTURE:
            total += CULTURE_LEVEL * level + CULTURE_SLOT * height
            total += NEEDED_CULTURE_SLOT * height if is_open(state, player, cards.POPULOUS) else 0.0
        elif type == cards.SCIENCE:
            total += SCIENCE_LEVEL * level + (SCIENCE_SLOT * height if player.peak < cards.LAST_TECH else 0.0)
            total += NEEDED_SCIENCE_SLOT * height if is_open(state, player, cards.TECHNOPHILE) else 0.0
        elif type == cards.INDUSTRY:
            total += INDUSTRY_LEVEL * level + INDUSTRY_SLOT * height
        elif type == cards.MILITARY:
            total += MILITARY_LEVEL * level + MILITARY_SLOT * height
        else:
            total += ECONOMY_LEVEL * level
    return total


def caravans(state: DawnState, seat: i64) -> float:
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


def promised(state: DawnState, seat: i64) -> float:
    """What the frames of a half-made turn have still to bring."""
    total = 0.0
    frame: Frame | None = state.frame
    while frame is not None:
        if frame.seat == seat:
            total += promise(state, frame)
        frame = frame.below
    return total


def promise(state: DawnState, frame: Frame) -> float:
    kind, left = frame.kind, float(frame.left)
    if kind in (frames.PAY, frames.HOUSE):
        missing = float(frame.missing)
        return (
            WONDER
            + 0.4 * card_stake(state.players[frame.seat]) * wanted(state, frame.seat, frame.wonder)
            - 0.2 * missing
        )
    if kind in (frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.GARDEN):
        return 2.0 * TOKEN * left
    if kind == frames.GAIN_TRADE:
        return TRADE * left
    if kind in (frames.UPGRADE, frames.RAISE):
        return CULTURE_LEVEL * max(left, float(frame.level))
    if kind == frames.ADVANCE:
        return 3.0 * DIAL * float(state.strength)
    if kind in (frames.GAIN_RESOURCE, frames.CARAVANS, frames.ENVOY, frames.PACT):
        return RESOURCE
    return 2.0 * CITY if kind == frames.CONQUER else 0.0


def wanted(state: DawnState, seat: i64, wonder: i64) -> float:
    """1 if an agenda that the seat still needs counts this wonder."""
    for agenda in range(i64(2 * cards.VICTORY_CARDS)):
        if is_open(state, state.players[seat], agenda) and scoring.deck_for(agenda) == cards.deck_of(wonder):
            return 1.0
    return 0.0


def share(state: DawnState, seat: i64, agenda: i64, cities: vec[i64], ripest: vec[float]) -> float:
    """How much of an agenda is done, from 0 to 1, with some credit for being ready to do more."""
    goal = float(state.setup.goals[agenda])
    if agenda == cards.POPULOUS:
        ripe = 0.0
        for city in range(min(state.setup.goals[agenda], i64(cards.CITIES))):
            ripe += ripest[city]
        return min(0.95, ripe / goal)
    done = float(scoring.progress(state, seat, agenda))
    if agenda == cards.PRESERVATIONIST:
        done += NEAR_NATURAL * closeness(state, seat, cities, cell.NATURAL)
    elif agenda == cards.WARMONGER:
        done += NEAR_CITY_STATE * closeness(state, seat, cities, cell.CITY_STATE_SITE) * might(state, seat)
    elif scoring.deck_for(agenda) != NONE:
        deck = scoring.deck_for(agenda)
        to_build = float(industry.deck_left(state, deck) + (0 if state.face_up[deck] == NONE else 1))
        done = done + READY_WONDER * readiness(state, seat, deck) if done + to_build >= goal else 0.3 * done
    return min(0.95, done / goal)


def closeness(state: DawnState, seat: i64, cities: vec[i64], kind: i64) -> float:
    """From 0 to 1: how near a city of the seat is to a landmark of this kind that it does not hold."""
    nearest: i64 = FAR
    for index in range(len(state.board.landmarks)):
        landmark = state.board.landmarks[index]
        bits = state.cells[landmark]
        if bits & kind and not cell.is_held_by(bits, seat):
            for city in range(state.players[seat].cities):
                nearest = min(nearest, state.board.distance(cities[city], landmark) + (2 if bits & cell.OWNERS else 0))
    if nearest == FAR:
        return 0.0
    slot = best_slot(state.players[seat], cards.CULTURE if kind == cell.NATURAL else cards.MILITARY)
    return (0.8 + 0.05 * float(slot)) * 3.0 / float(2 + max(nearest, 1))


def best_slot(player: Player, type: i64) -> i64:
    """The highest slot with a card of this type; the first if there is none."""
    slot: i64 = cards.LAST_SLOT
    while slot and player.type(slot) != type:
        slot -= 1
    return slot


def might(state: DawnState, seat: i64) -> float:
    player = state.players[seat]
    slot = best_slot(player, cards.MILITARY)
    return float(4 + player.level(slot) + player.trade(slot)) / 10.0


def readiness(state: DawnState, seat: i64, deck: i64) -> float:
    """From 0 to 1: how nearly the seat can build a deck's top wonder."""
    wonder, player = state.face_up[deck], state.players[seat]
    if wonder == NONE:
        return 0.3
    slot = best_slot(player, cards.INDUSTRY)
    production = state.setup.cards[player.card(slot)].production + industry.means(state, seat, slot, wonder)
    missing = max(0, industry.cost(state, seat, wonder) - production)
    ready = max(0.0, 1.0 - 0.11 * float(missing) - 0.03 * float(cards.LAST_SLOT - slot))
    return ready if industry.has_room(state, seat) else 0.6 * ready
