"""What a person is told before an attack, and when trade may turn one."""

from emptychair.engine.bits import members
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell, combat, diplomacy, frames, ground
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import odds, readings, words
from emptychair.inputs.errors import join_words


def _sum(state: DawnState, space: int, side: odds.Side) -> str:
    bits = state.cells[space]
    changers = members(ground.terrain_powers(state, state.turn, bits, False))
    terrain = " with ".join([words.TERRAINS[words.terrain(bits)], *(notation.POWERS[power] for power in changers)])
    names = {cards.FROM_CARD: notation.CARDS[state.card], cards.FROM_TERRAIN: terrain}
    items = ", ".join(f"{names.get(source, words.COMBAT_ITEMS[source])} {amount}" for source, amount in side.items)
    return f"a die + {side.value}" + f" ({items})" * bool(items)


def prize(state: DawnState, space: int) -> str:
    """What a successful attack on a space does."""
    bits, wonder = state.cells[space], state.wonder_at(space)
    if bits & cell.BARBARIAN:
        return "removes the barbarian and earns 1 trade"
    if bits & cell.CAPITAL:
        spoils = ["up to 2 trade"]
    elif bits & cell.CITY_STATE_SITE:
        spoils = ["the city-state"]
    else:
        spoils = ["the city" if bits & cell.CITY else "the space"]
        spoils += [notation.NATURALS[state.board.features[space]]] if bits & cell.NATURAL else []
    if wonder != NONE:
        spoils.append(notation.WONDERS[wonder] + ", given a city for it" * bool(bits & cell.CAPITAL))
    return f"takes {join_words(spoils)}"


def _forfeits(state: DawnState, space: int) -> list[str]:
    """The diplomacy cards that go back when the attack is declared (DAWN-100)."""
    player, enemy, besieged = state.players[state.turn], combat.defender(state, space), combat.besieged_at(state, space)
    if enemy != NONE:
        return [readings.pact(pact) for pact in members(player.pacts & diplomacy.pacts_of(enemy))]
    return [f"{notation.POWERS[besieged]}’s card"] if besieged != NONE and player.powers >> besieged & 1 else []


def forecast(state: DawnState, space: int) -> str:
    attack, defence = odds.sides(state, space)
    lead = attack.value - defence.value
    chance = f"Chance to win: {odds.percent(lead)}%"
    if attack.trade or defence.trade:
        purses = [f"your {attack.trade}"] * bool(attack.trade) + [f"their {defence.trade}"] * bool(defence.trade)
        chance += f", or {odds.percent(lead + attack.trade - defence.trade)}% with {join_words(purses)} trade spent"
    lines = [
        f"Attack: {_sum(state, space, attack)}",
        f"Defence: {_sum(state, space, defence)}",
        f"{chance}. A tie loses.",
        f"A win {prize(state, space)}; a loss costs no piece.",
    ]
    if forfeits := _forfeits(state, space):
        lines.append(f"Win or lose, you give back {join_words(forfeits)}.")
    return "\n".join(lines)


def spending(state: DawnState, count: int) -> str:
    """How the combat stands if the side that is asked spends so much trade."""
    attack, defence = odds.totals(state)
    if state.frame.kind == frames.DEFENCE_SPEND:
        return f"{'hold' if defence + count >= attack else 'lose'}, {defence + count} to {attack}"
    lead, reply = attack + count - defence, combat.defence_trade(state, state.frame.space)
    result = f"{'win' if lead > 0 else 'lose'}, {attack + count} to {defence}"
    return result + f", unless they spend {lead}" * (0 < lead <= reply)
