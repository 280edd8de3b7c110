"""Combat values, item by item. Each function takes a list for the items, or None."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.games.newdawn.rules import cards, cell, ground, holdings
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.state import DawnState

Items = list[tuple[int, int]] | None

CARTHAGE_RANGE: Final = 2
ATTACK_WONDERS: Final = 1 << cards.TERRACOTTA_ARMY | 1 << cards.ALHAMBRA | 1 << cards.PENTAGON
DEFENCE_WONDERS: Final = 1 << cards.PETRA | 1 << cards.ALHAMBRA | 1 << cards.RUHR_VALLEY


def item(items: Items, source: i64, amount: i64) -> i64:
    if items is not None and amount:
        items.append((source, amount))
    return amount


def bonus(state: DawnState, seat: i64, power: i64, times: i64, items: Items) -> i64:
    """A power's figure so many times, if the seat has that power."""
    return item(items, power, times * state.setup.figures[power]) if state.players[seat].has(power) else 0


def defender(state: DawnState, space: i64) -> i64:
    """The seat that defends a space, or NONE for a barbarian or a city-state."""
    return state.owner(space)


def flat_bonuses(state: DawnState, seat: i64, wonders: i64, items: Items) -> i64:
    total: i64 = 0
    wonders &= state.players[seat].powers
    while wonders:
        total += bonus(state, seat, lowest_bit(wonders), 1, items)
        wonders &= wonders - 1
    return total


def pact_bonus(state: DawnState, seat: i64, power: i64, enemy: i64, items: Items) -> i64:
    """Joint War and Defensive Pact add up, but not against their owner (DAWN-172, DAWN-173, DAWN-176)."""
    count: i64 = 0
    for owner in range(state.seats):
        if owner != enemy and state.players[seat].has_pact(owner, power):
            count += 1
    return item(items, power, count * state.setup.figures[power])


def carthage_allies(state: DawnState, seat: i64, space: i64) -> i64:
    """DAWN-164."""
    count: i64 = 0
    for other in range(state.board.size):
        bits = state.cells[other]
        is_ally = bits & cell.CITY_STATE != 0 or ground.is_own(bits, seat, cell.CITY)
        if is_ally and state.board.distance(space, other) <= CARTHAGE_RANGE:
            count += 1
    return count


def local_bonuses(state: DawnState, seat: i64, space: i64, besieged: i64, items: Items) -> i64:
    """What either side gets from the place of the combat. `besieged` is the city-state attacked, or NONE."""
    player = state.players[seat]
    total: i64 = 0
    if state.cells[space] & (cell.GRASSLAND | cell.HILLS):
        total += bonus(state, seat, cards.SCYTHIA, 1, items)
    if player.has(cards.BIG_BEN):
        beside: i64 = 0
        for caravan in range(i64(cards.CARAVANS)):
            if player.caravans[caravan] >= 0 and state.board.distance(space, player.caravans[caravan]) == 1:
                beside += 1
        total += bonus(state, seat, cards.BIG_BEN, beside, items)
    if player.has(cards.CARTHAGE) and besieged != cards.CARTHAGE:
        total += bonus(state, seat, cards.CARTHAGE, carthage_allies(state, seat, space), items)
    return total


def besieged_at(state: DawnState, space: i64) -> i64:
    """The city-state that an attack on a space would hit, or NONE. A barbarian there shields it (DAWN-196)."""
    shown = state.cells[space] & (cell.CITY_STATE | cell.BARBARIAN)
    return state.board.features[space] if shown == cell.CITY_STATE else NONE


def attack_value(state: DawnState, space: i64, items: Items) -> i64:
    """What the card being resolved adds to the attacker's die (DAWN-78)."""
    seat, bits, card = state.turn, state.cells[space], state.text()
    enemy, besieged = defender(state, space), besieged_at(state, space)
    total = item(items, cards.FROM_SLOT, state.strength)
    total += item(items, cards.FROM_CARD, card.barbarian_bonus if bits & cell.BARBARIAN else card.bonus)
    total += flat_bonuses(state, seat, ATTACK_WONDERS, items) + local_bonuses(state, seat, space, besieged, items)
    if bits & cell.CITY or (besieged != NONE and besieged != cards.KABUL):
        total += bonus(state, seat, cards.KABUL, 1, items)
    if enemy != NONE and state.players[seat].reinforced > state.players[enemy].reinforced:
        total += bonus(state, seat, cards.KREMLIN, 1, items)
    return total + pact_bonus(state, seat, cards.JOINT_WAR, enemy, items)


def ground_defence(state: DawnState, seat: i64, space: i64, terrain: i64, is_city: bool, items: Items) -> i64:
    """What terrain and reinforced tokens give a seat's piece on a space (DAWN-71, DAWN-81, DAWN-82)."""
    helpers = ground.count_around(state, space, cell.REINFORCED | only(seat))
    if not is_city and state.cells[space] & cell.REINFORCED:
        helpers += 1
    total = item(items, cards.FROM_TERRAIN, terrain) + item(items, cards.FROM_CITY, terrain if is_city else 0)
    return total + item(items, cards.FROM_REINFORCEMENT, helpers)


def defence_value(state: DawnState, space: i64, items: Items) -> i64:
    """What is added to the defender's die (DAWN-79 to DAWN-82)."""
    seat, bits = defender(state, space), state.cells[space]
    if besieged_at(state, space) != NONE:
        return item(items, cards.FROM_CITY_STATE, state.setup.city_state_defence)
    terrain = ground.difficulty(state, state.turn, bits, False)
    if seat == NONE:
        return item(items, cards.FROM_TERRAIN, terrain)
    total = ground_defence(state, seat, space, terrain, bits & cell.CITY != 0, items)
    total += flat_bonuses(state, seat, DEFENCE_WONDERS, items) + local_bonuses(state, seat, space, NONE, items)
    return total + pact_bonus(state, seat, cards.DEFENSIVE_PACT, state.turn, items)


def defence_trade(state: DawnState, space: i64) -> i64:
    """The most that the defender can spend, from one military card."""
    seat = defender(state, space)
    most: i64 = 0
    for slot in range(i64(cards.SLOTS)):
        if seat != NONE and state.players[seat].type(slot) == cards.MILITARY:
            most = max(most, holdings.spendable(state, seat, slot))
    return most


def edge(state: DawnState, space: i64) -> i64:
    """The attack value less the defence value, before the dice."""
    return attack_value(state, space, None) - defence_value(state, space, None)


def margin(state: DawnState, space: i64) -> i64:
    """How far the attacker leads, with the dice and its trade. It wins only with a lead (DAWN-84)."""
    return edge(state, space) + state.attack_die + state.attack_trade - state.defence_die
