"""Building cities and wonders."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.newdawn.rules import (
    actions,
    cards,
    cell,
    constants,
    frames,
    ground,
    holdings,
    pieces,
    push,
    walks,
)
from emptychair.games.newdawn.rules.constants import FAR, NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.stages import LUCK, NOTHING, SEAT, PickOne, PickSpace, Stage, drop, offer_bits
from emptychair.games.newdawn.rules.state import DawnState

RESOURCE_PRODUCTION: Final = 2
ERAS: Final = 3


def in_deck(wonders: i64, deck: i64) -> i64:
    """Those of a set of wonders that are of one type."""
    return (wonders >> (cards.DECK_SIZE * deck)) & cards.WHOLE_DECK


def era_left(state: DawnState, deck: i64, era: i64) -> i64:
    """How many of an era lie face down in a deck. With fewer players, some were removed (DAWN-20)."""
    drawn = in_deck(state.drawn, deck) >> (2 * era)
    dealt: i64 = 1 if era + state.seats < 4 else 2
    return 0 if drawn > 3 else max(0, dealt - count_bits(drawn))


def deck_left(state: DawnState, deck: i64) -> i64:
    return era_left(state, deck, 0) + era_left(state, deck, 1) + era_left(state, deck, 2)


def next_wonders(state: DawnState, deck: i64) -> i64:
    """A bit for each wonder that the next card of a deck may be."""
    for era in range(i64(ERAS)):
        if era_left(state, deck, era):
            first = cards.DECK_SIZE * deck + 2 * era
            return (only(first) | only(first + 1)) & ~state.drawn
    return 0


@final
class DrawWonder(Stage):
    def settle(self, state: DawnState, frame: Frame) -> i64:
        return LUCK if state.face_up[frame.deck] == NONE and next_wonders(state, frame.deck) else drop(state)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        offer_bits(moves, actions.DRAW, next_wonders(state, frame.deck))

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        state.pop()
        state.face_up[frame.deck] = number
        state.drawn |= only(number)
        state.log.turned_up(number)


def cost(state: DawnState, seat: i64, wonder: i64) -> i64:
    """DAWN-69, DAWN-127, DAWN-166, DAWN-170."""
    player, figures = state.players[seat], state.setup.figures
    price = state.setup.costs[wonder]
    if player.has(cards.EGYPT):
        price -= figures[cards.EGYPT]
    if player.has(cards.BRUSSELS):
        price -= figures[cards.BRUSSELS] * ground.mature_cities(state, seat)
    if player.has(cards.BUENOS_AIRES) and not in_deck(player.powers, cards.deck_of(wonder)):
        price -= figures[cards.BUENOS_AIRES]
    return max(price, 0)


def base_production(state: DawnState) -> i64:
    return state.text().production if state.strength == cards.SLOTS else state.strength


def accepts(state: DawnState, wonder: i64, kind: i64) -> bool:
    return holds(state.setup.accepts[wonder], kind)


def natural_production(state: DawnState, seat: i64, slot: i64, wonder: i64, natural: i64) -> i64:
    """What a natural wonder can add: as its resource or, on America's industry card, as trade."""
    if not holds(state.players[seat].naturals & ~state.spent, natural):
        return 0
    if accepts(state, wonder, state.setup.natural_resources[natural]):
        return RESOURCE_PRODUCTION
    return 1 if state.players[seat].natural(slot) == natural else 0


def means(state: DawnState, seat: i64, slot: i64, wonder: i64) -> i64:
    """All the production that the seat can spend on a wonder with the card in this slot (DAWN-64)."""
    player = state.players[seat]
    total = holdings.plain_trade(state, seat, slot)
    for kind in range(i64(cards.RESOURCES)):
        if accepts(state, wonder, kind):
            total += RESOURCE_PRODUCTION * player.resources[kind]
    if player.naturals:
        for natural in range(i64(cards.NATURALS)):
            total += natural_production(state, seat, slot, wonder, natural)
    return total


def most_production(state: DawnState, seat: i64, wonder: i64) -> i64:
    return base_production(state) + means(state, seat, state.slot, wonder)


def has_room(state: DawnState, seat: i64) -> bool:
    """Whether the seat has a city with no wonder (DAWN-63)."""
    player = state.players[seat]
    if player.cities > player.wonder_count():
        return True
    for space in range(state.board.size):
        if cell.is_free_city_of(state.cells[space], seat):
            return True
    return False


def obstacle_to_wonder(state: DawnState, seat: i64, wonder: i64) -> i64:
    """Why a face-up wonder cannot be built (DAWN-63, DAWN-64)."""
    if not has_room(state, seat):
        return constants.NO_FREE_CITY
    can_pay = most_production(state, seat, wonder) >= cost(state, seat, wonder)
    return constants.NO_OBSTACLE if can_pay else constants.TOO_DEAR


def building_range(state: DawnState, seat: i64, hard: i64) -> walks.Walk:
    """The spaces within the card's range (DAWN-58, DAWN-61, DAWN-117)."""
    card = state.text()
    walk = walks.Walk(state.board.size)
    walk.start_from(state, seat, 0)
    for caravan in range(i64(cards.CARAVANS)):
        if card.from_caravans and state.players[seat].caravans[caravan] >= 0:
            walk.start(state.players[seat].caravans[caravan])
    walk.spread(state, hard | ground.rivals(seat) | cell.BARBARIAN | (0 if card.water else cell.WATER), 0, card.reach)
    return walk


def obstacle_to_site(bits: i64, seat: i64, hard: i64) -> i64:
    """DAWN-59, DAWN-60, DAWN-62."""
    barrier: i64 = hard | cell.WATER | cell.CITY | cell.CITY_STATE | cell.BARBARIAN | cell.RESOURCE
    if not cell.is_held_by(bits, seat):
        barrier |= cell.TOKEN | cell.NATURAL
    return bits & (barrier | cell.BESIDE_CITY | cell.BESIDE_CITY_STATE)


def lighthouse_reaches(state: DawnState, seat: i64) -> bool:
    """DAWN-141."""
    lit = state.players[seat].has(cards.GREAT_LIGHTHOUSE)
    return lit and state.text().reach >= state.setup.figures[cards.GREAT_LIGHTHOUSE]


def is_empty_edge(bits: i64) -> bool:
    return bits & (cell.EDGE | cell.FILLED) == cell.EDGE


@final
class Build(Stage):
    """One city or one wonder (DAWN-56). The Automated Player has a frame for each (DAWN-262)."""

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        if frame.kind == frames.BUILD_WONDER:
            return cell.NOT_ASKED
        if state.players[frame.seat].cities == cards.CITIES:
            return cell.NO_STOCK
        hard = ground.too_hard(state, frame.seat, state.strength, False)
        barred = obstacle_to_site(state.cells[space], frame.seat, hard)
        if barred or (is_empty_edge(state.cells[space]) and lighthouse_reaches(state, frame.seat)):
            return barred
        return building_range(state, frame.seat, hard).shortfall(state, space, state.text().reach)

    def offer(self, state: DawnState, frame: Frame, moves: Moves) -> None:
        seat = frame.seat
        if frame.kind != frames.BUILD_CITY:
            for deck in range(i64(cards.DECKS)):
                wonder = state.face_up[deck]
                if wonder != NONE and not obstacle_to_wonder(state, seat, wonder):
                    moves.add(actions.WONDER + wonder)
        if frame.kind != frames.BUILD_WONDER and state.players[seat].cities < cards.CITIES:
            hard = ground.too_hard(state, seat, state.strength, False)
            steps, cells, lit = building_range(state, seat, hard).steps, state.cells, lighthouse_reaches(state, seat)
            for space in range(state.board.size):
                in_range = steps[space] != FAR or (lit and is_empty_edge(cells[space]))
                if in_range and not obstacle_to_site(cells[space], seat, hard):
                    moves.add(actions.CITY + space)
        moves.add(actions.DONE)

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        seat = frame.seat
        state.pop()
        state.mark_used(cards.BUILT)
        if verb == actions.WONDER:
            price = cost(state, seat, number)
            state.log.began_wonder(seat, number, price, base_production(state))
            push.pay(state, seat, number, max(0, price - base_production(state)))
            return
        if state.text().tokens:
            state.push(frames.PLACE_AROUND, seat, state.text().tokens, number)
        ground.tell_if_eased(state, seat, number, state.strength, False)
        state.log.founded(seat, number)
        pieces.set_piece(state, number, seat, cell.CITY)


@final
class Pay(PickOne):
    def options(self, state: DawnState, frame: Frame) -> i64:
        ways: i64 = only(actions.WITH_TRADE) if holdings.plain_trade(state, frame.seat, state.slot) else 0
        for kind in range(i64(cards.RESOURCES)):
            if state.players[frame.seat].resources[kind] and accepts(state, frame.wonder, kind):
                ways |= only(kind)
        for natural in range(i64(cards.NATURALS)):
            if natural_production(state, frame.seat, state.slot, frame.wonder, natural):
                ways |= only(actions.WITH_NATURAL + natural)
        return ways

    def settle(self, state: DawnState, frame: Frame) -> i64:
        if frame.missing:
            return SEAT if self.options(state, frame) else drop(state)
        frame.kind = frames.HOUSE
        return NOTHING

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        paid: i64 = RESOURCE_PRODUCTION
        if number < actions.WITH_TRADE:
            holdings.give_up_resource(state, frame.seat, number)
        elif number == actions.WITH_TRADE:
            paid = 1
            holdings.spend_plain(state, frame.seat, state.slot, 1)
        else:
            paid = natural_production(state, frame.seat, state.slot, frame.wonder, number - actions.WITH_NATURAL)
            holdings.spend_natural(state, frame.seat, number - actions.WITH_NATURAL)
        frame.missing = max(0, frame.missing - paid)


@final
class House(PickSpace):
    """A wonder goes under a city that has none: a new one (DAWN-66), or one from a beaten capital (DAWN-96)."""

    def settle(self, state: DawnState, frame: Frame) -> i64:
        at_hand = state.face_up[cards.deck_of(frame.wonder)] if frame.space == NONE else state.wonder_at(frame.space)
        return SEAT if at_hand == frame.wonder and has_room(state, frame.seat) else drop(state)

    def obstacle(self, state: DawnState, frame: Frame, space: i64) -> i64:
        bits = state.cells[space]
        return bits & cell.WONDER if ground.is_own(bits, frame.seat, cell.CITY) else cell.NOT_YOUR_CITY

    def play(self, state: DawnState, frame: Frame, verb: i64, number: i64) -> None:
        seat, wonder = frame.seat, frame.wonder
        state.pop()
        state.cells[number] |= cell.marker_of(wonder)
        if frame.space != NONE:
            state.cells[frame.space] &= ~cell.WONDER
            state.log.carried_off(seat, wonder, frame.space, number)
            pieces.pass_wonder(state, wonder, state.owner(frame.space), seat)
            return
        state.face_up[cards.deck_of(wonder)] = NONE
        push.draw_wonder(state, seat, cards.deck_of(wonder))
        state.log.built(seat, wonder, number)
        pieces.pass_wonder(state, wonder, NONE, seat)
        if state.players[seat].has(wonder):
            on_building(state, seat, wonder)


def on_building(state: DawnState, seat: i64, wonder: i64) -> None:
    """DAWN-147 to DAWN-149."""
    count = state.setup.figures[wonder]
    if wonder == cards.PYRAMIDS:
        push.raise_cards(state, seat, count, 0)
    elif wonder == cards.PORCELAIN_TOWER:
        push.raise_cards(state, seat, count, cards.LEVELS - 2)
    elif wonder == cards.POTALA_PALACE:
        state.push(frames.PACT, seat, count)
