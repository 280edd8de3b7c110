"""What the fitted evaluator sees: each seat's agendas, possessions and focus row."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.features import Features
from emptychair.games.newdawn.ai.evaluator import worth
from emptychair.games.newdawn.rules import cards, scoring
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.state import DawnState


def describe(state: DawnState, seat: i64, rival: i64, row: Features) -> None:
    claims = max(count_bits(state.players[seat].claims), count_bits(state.players[rival].claims))
    to_claim = float(count_bits(state.victory_cards) - claims)
    row.certainty = 2.0 / (1.0 + 0.5 * to_claim)
    row.add(to_claim)
    row.add(float(min(state.round, 30)) / 30.0)
    row.add_flag(seat == state.first)
    # Possessions matter while there is time to turn them into claims.
    time = 0.25 + 0.25 * to_claim
    describe_seat(state, seat, time, row)
    describe_seat(state, rival, time, row)


def describe_seat(state: DawnState, seat: i64, time: float, row: Features) -> None:
    player = state.players[seat]
    cities = vec[i64]([0] * cards.CITIES)
    ripest = vec[float]([0.0] * cards.CITIES)
    towns = worth.rate_cities(state, seat, cities, ripest)
    row.add_flag(player.automa)
    row.add(time * (towns + worth.possessions(player) + worth.row(state, player)))
    row.add(time * towns)
    row.add(time * worth.caravans(state, seat))
    needs = describe_agendas(state, seat, cities, ripest, row)
    describe_possessions(player, time, row)
    describe_row(player, time, needs, row)


def card_needed(agenda: i64) -> i64:
    """The type of focus card that does most for an agenda."""
    if agenda == cards.WARMONGER:
        return cards.MILITARY
    if agenda == cards.TECHNOPHILE:
        return cards.SCIENCE
    return cards.INDUSTRY if agenda == cards.CIVILIZED or scoring.deck_for(agenda) != NONE else cards.CULTURE


def describe_agendas(state: DawnState, seat: i64, cities: vec[i64], ripest: vec[float], row: Features) -> i64:
    """Returns the set of the types of focus card that the seat's nearer agendas need."""
    player = state.players[seat]
    needs: i64 = 0
    least, missing, second, curve = 1.0, 0.0, 0.0, 0.0
    for card in range(i64(cards.VICTORY_CARDS)):
        if holds(state.victory_cards & ~player.claims, card):
            one = worth.share(state, seat, 2 * card, cities, ripest)
            other = worth.share(state, seat, 2 * card + 1, cities, ripest)
            nearer = max(one, other)
            needs |= 1 << card_needed(2 * card + i64(other > one))
            least = min(least, nearer)
            missing += 1.0 - nearer
            second += min(one, other)
            curve += worth.backloaded(nearer) + worth.SECOND_AGENDA * worth.backloaded(min(one, other))
            row.add(1.0)
            row.add(one)
            row.add(other)
            row.add_choice(i64(other > one), 2, nearer * nearer)
        else:
            row.skip(5)
    row.add(least)
    row.add(missing)
    row.add(1.0 / (0.5 + missing))
    row.add(second)
    row.add(curve * worth.card_stake(player))
    row.add_choice(count_bits(state.victory_cards & ~player.claims), cards.VICTORY_CARDS)
    return needs


def describe_possessions(player: Player, time: float, row: Features) -> None:
    resources: i64 = 0
    for kind in range(i64(cards.RESOURCES)):
        resources += min(player.resources[kind], i64(worth.MOST_USEFUL_RESOURCES))
    row.add(time * float(resources))
    row.add(time * float(player.cities))
    row.add(time * float(player.tokens))
    row.add(time * float(player.reinforced))
    row.add(time * float(player.peak))
    row.add(time * float(count_bits(player.naturals)))
    row.add(time * float(count_bits(player.conquests)))
    row.add(time * float(count_bits(player.powers >> cards.WONDERS) + count_bits(player.pacts)))
    # Wonders break a tie between seats that claim their last cards in the same round.
    row.add_count(player.wonder_count())


def describe_row(player: Player, time: float, needs: i64, row: Features) -> None:
    for type in range(i64(cards.MILITARY + 1)):
        slot = worth.best_slot(player, type)
        if player.type(slot) != type:
            row.skip(7)
            continue
        needed = (needs >> type) & 1
        row.add(time)
        row.add_choice(needed, 2, time * float(player.level(slot)))
        row.add_choice(needed, 2, float(slot))
        row.add_choice(needed, 2, float(player.trade(slot)))
