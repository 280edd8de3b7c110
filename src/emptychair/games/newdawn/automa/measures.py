"""How well an action meets each preference of the Automated Player. More is better."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.rules import actions, cards, cell, combat, economy, ground, industry, scoring
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.state import DawnState


def is_prize(bits: i64) -> bool:
    """A resource, or a natural wonder that nobody holds."""
    return bits & cell.RESOURCE != 0 or bits & (cell.NATURAL | cell.PIECE) == cell.NATURAL


def prizes_around(state: DawnState, space: i64, with_homes: bool) -> i64:
    count: i64 = 0
    for direction in range(i64(6)):
        bits = state.cells[state.board.beside(space, direction)]
        if is_prize(bits) or (with_homes and bits & (cell.HOME | cell.PIECE) == cell.HOME):
            count += 1
    return count


def fewest_gaps(state: DawnState, seat: i64, space: i64) -> i64:
    """How many tokens the most nearly mature of the seat's cities beside a space lacks; 7 if there is none."""
    fewest: i64 = 7
    for direction in range(i64(6)):
        other = state.board.beside(space, direction)
        if ground.is_own(state.cells[other], seat, cell.CITY):
            fewest = min(fewest, ground.gaps(state, other))
    return fewest


def wonder_cities(state: DawnState, seat: i64, space: i64) -> i64:
    count: i64 = 0
    for direction in range(i64(6)):
        bits = state.cells[state.board.beside(space, direction)]
        if ground.is_own(bits, seat, cell.CITY) and bits & cell.WONDER:
            count += 1
    return count


def flag(bits: i64) -> i64:
    return 1 if bits else 0


def applies(state: DawnState, choice: i64) -> bool:
    """Two preferences belong to one level of the culture card each (DAWN-259)."""
    if choice == choices.BESIDE_A_PRIZE:
        return state.card == cards.CIVIL_SERVICE
    return choice != choices.BESIDE_A_RIVAL or state.card == cards.MASS_MEDIA


def of_space(state: DawnState, seat: i64, choice: i64, space: i64) -> i64:
    bits = state.cells[space]
    if choice == choices.NATURAL_WONDER:
        return flag(bits & cell.NATURAL)
    if choice == choices.RESOURCE:
        return flag(bits & cell.RESOURCE)
    if choice == choices.BARBARIAN_HOME:
        return flag(bits & cell.HOME)
    if choice == choices.BESIDE_A_PRIZE:
        return flag(prizes_around(state, space, True))
    if choice == choices.NEAREST_MATURITY:
        return -fewest_gaps(state, seat, space)
    if choice == choices.BESIDE_A_RIVAL:
        return flag(ground.around(state, space) & ground.rivals(seat))
    if choice == choices.HIGHEST_DIFFICULTY:
        return ground.printed_difficulty(bits)
    if choice == choices.BEST_DEFENCE:
        return combat.ground_defence(state, seat, space, ground.printed_difficulty(bits), True, None)
    if choice == choices.BESIDE_MOST_PRIZES:
        return prizes_around(state, space, False)
    if choice == choices.BESIDE_A_WONDER:
        return flag(wonder_cities(state, seat, space))
    if choice == choices.HOLDS_NOTHING:
        return 1 - flag(bits & (cell.NATURAL | cell.WONDER | cell.CITY_STATE_SITE))
    cities = ground.count_around(state, space, cell.CITY | 1 << seat)
    if choice == choices.BESIDE_A_CITY:
        return flag(cities)
    return cities if choice == choices.BESIDE_MOST_CITIES else -cities


def of_target(state: DawnState, seat: i64, choice: i64, space: i64, steps: i64) -> i64:
    """`steps` is the length of the path that matters: to the goal or the target, or on from a move."""
    bits = state.cells[space]
    if choice == choices.NEW_CITY_STATE:
        is_new = bits & cell.CITY_STATE != 0 and not holds(state.players[seat].powers, state.board.features[space])
        return 1 if is_new else 0
    if choice == choices.RIVAL_CITY:
        return 1 if economy.is_rival_city(bits, seat) else 0
    if choice == choices.WEAK_CITY:
        return flag(bits & cell.CITY)
    if choice == choices.BARBARIAN:
        return flag(bits & cell.BARBARIAN)
    if choice == choices.CITY_STATE:
        return 0 if combat.besieged_at(state, space) == NONE else 1
    return -combat.defence_value(state, space, None) if choice == choices.WEAKEST else -steps


def agenda_step(state: DawnState, seat: i64, wonder: i64) -> i64:
    """How many wonders an unclaimed agenda would count with this one; 0 if none counts it."""
    for agenda in range(i64(2 * cards.VICTORY_CARDS)):
        is_open = holds(state.victory_cards & ~state.players[seat].claims, agenda // 2)
        if is_open and scoring.deck_for(agenda) == cards.deck_of(wonder):
            return scoring.progress(state, seat, agenda) + 1
    return 0


def of_holding(state: DawnState, frame: Frame, choice: i64, verb: i64, number: i64) -> i64:
    slot = actions.slot_of(number) if verb == actions.UPGRADE else number
    if choice == choices.LOWEST_LEVEL:
        return -state.players[frame.seat].level(slot)
    if choice == choices.HIGHEST_SLOT:
        return slot % cards.SLOTS
    if choice == choices.LEAST_TRADE:
        return -cards.MOST_TRADE if slot == actions.STORE else -state.players[frame.holder].trade(slot)
    if choice == choices.AGENDA:
        return agenda_step(state, frame.seat, number)
    if choice == choices.CHEAPEST:
        return -industry.cost(state, frame.seat, number)
    if choice == choices.PAY_NATURAL_WONDER:
        return 1 if number >= actions.WITH_NATURAL else 0
    if choice == choices.PAY_TRADE:
        return 1 if number == actions.WITH_TRADE else 0
    return -number


def measure(state: DawnState, frame: Frame, choice: i64, action: i64, steps: vec[i64]) -> i64:
    number = actions.number_of(action)
    if choice < choices.NEW_CITY_STATE:
        return of_space(state, frame.seat, choice, number)
    if choice < choices.LOWEST_LEVEL:
        return of_target(state, frame.seat, choice, number, steps[number])
    return of_holding(state, frame, choice, action - number, number)
