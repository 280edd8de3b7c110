"""The combat calculator: one attack is set up in the middle of the clearing, and the rules value it."""

import zlib
from collections.abc import Sequence

from emptychair.games.newdawn.companion.helpers.clearing import SEATS, clearing, lay, out, ring, roll, setup_of
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell, combat, pieces, turn
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import citations, effects, odds, words
from emptychair.kit.forms import LARGEST, Choice, Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import sentence

_ATTACKER, _DEFENDER = 0, 1
_TARGETS = {
    cell.BARBARIAN: "Barbarian",
    cell.CITY_STATE: "City-state",
    cell.TOKEN: "Token",
    cell.TOKEN | cell.REINFORCED: "Reinforced token",
    cell.CITY: "City or capital",
}
# Two cards do not help against their own city-states (DAWN-164, DAWN-171).
_BESIEGED = {"G:Seoul": "Any other", "G:Carthage": "Carthage", "G:Kabul": "Kabul"}
_GROUNDS = {cell.GRASSLAND << index: name.capitalize() for index, name in enumerate(words.TERRAINS[:-1])}
_ON_THE_RIM = {cell.DESERT: cell.RIM_DESERT, cell.MOUNTAINS: cell.RIM_MOUNTAINS}
_EITHER_SIDE = (cards.ALHAMBRA, cards.BIG_BEN, cards.CARTHAGE, cards.SCYTHIA)
_ATTACK_POWERS = (cards.TERRACOTTA_ARMY, cards.PENTAGON, cards.KREMLIN, cards.MACHU_PICCHU, cards.KABUL, cards.JAPAN)
_DEFENCE_POWERS = (cards.PETRA, cards.RUHR_VALLEY)
# A card's trade tokens, the two military city-states, and America's natural wonder (DAWN-90, DAWN-125).
_MOST_TRADE = cards.MOST_TRADE + 3
_MOST_ALLIES = 6
_DICE = ("attack die", "defence die")
_FIGHT = "dice are for"
# Trade is spent after the roll (DAWN-83), so it may change while the dice lie.
_AFTER_THE_ROLL = (*_DICE, _FIGHT, "0 trade", "1 trade")


def _enter_target(form: Form, setup: Setup) -> DawnState:
    target = form.pick("target", "Target", _TARGETS)
    if target == cell.CITY_STATE:
        return clearing(setup, form.pick("besieged", "Which city-state", _BESIEGED))
    state = clearing(setup)
    middle = out(state)
    lay(state, middle, form.pick("terrain", "Its terrain", _GROUNDS))
    if target == cell.BARBARIAN:
        pieces.move_barbarian(state, 0, middle)
        return state
    pieces.set_piece(state, middle, _DEFENDER, target)
    for space in ring(state, 1)[: form.number("reinforced", "Its reinforced tokens beside it", 0, 6)]:
        pieces.set_piece(state, space, _DEFENDER, cell.TOKEN | cell.REINFORCED)
    return state


def _enter_powers(form: Form, state: DawnState, seat: int, own: Sequence[int]) -> None:
    player, names = state.players[seat], {power: notation.POWERS[power] for power in sorted((*own, *_EITHER_SIDE))}
    for power in form.ticks(f"{seat} has", "Wonders, city-state cards and leader", names):
        player.powers |= 1 << power
        form.say(effects.power_text(state.setup, power), citations.power_rule(power), f"{names[power]}.", "soft")
    if player.has(cards.BIG_BEN):
        for caravan in range(form.number(f"{seat} caravans", "Caravans beside the target", 0, cards.CARAVANS)):
            pieces.move_caravan(state, seat, caravan, out(state, caravan, 1))
    if player.has(cards.CARTHAGE):
        allies = form.number(f"{seat} allies", "Own cities and city-states within 2, target apart", 0, _MOST_ALLIES)
        for space in ring(state, 2)[_MOST_ALLIES * seat :][:allies]:
            pieces.set_piece(state, space, seat, cell.CITY)


def _enter_pacts(form: Form, state: DawnState, seat: int, power: int) -> None:
    has_enemy = state.owner(out(state)) == _DEFENDER
    lenders = [owner for owner in range(SEATS) if owner > (_DEFENDER if has_enemy else _ATTACKER)]
    label = f"{notation.POWERS[power]} cards" + " (not the enemy’s)" * has_enemy
    for owner in lenders[: form.number(f"{seat} pacts", label, 0, len(lenders))]:
        state.players[seat].pacts |= 1 << cards.PACT_KINDS * owner + power - cards.JOINT_WAR


def _enter_attack(form: Form, state: DawnState) -> None:
    first, player, middle = cards.LEVELS * cards.MILITARY, state.players[_ATTACKER], out(state)
    names = {
        first + level: f"{numeral} {notation.CARDS[first + level]}" for level, numeral in enumerate(notation.LEVELS)
    }
    state.card = form.pick("card", "Military card", names)
    state.slot = form.pick("slot", "Its slot", {slot: str(slot + 1) for slot in range(cards.SLOTS)}, cards.LAST_SLOT)
    _enter_powers(form, state, _ATTACKER, _ATTACK_POWERS)
    state.strength = turn.strength(state, _ATTACKER, state.slot)
    if player.has(cards.KREMLIN) and form.ticks("more", "", {"reinforced": "More reinforced tokens than the rival"}):
        player.reinforced = state.players[_DEFENDER].reinforced + 1
    on_the_rim = _ON_THE_RIM.get(state.cells[middle] & cell.LAND)
    if player.has(cards.JAPAN) and on_the_rim and form.ticks("on", "", {"rim": "The target borders water or the edge"}):
        lay(state, middle, on_the_rim)
    _enter_pacts(form, state, _ATTACKER, cards.JOINT_WAR)


def _show_odds(form: Form, state: DawnState, trade: Sequence[int]) -> None:
    attack, defence = odds.sides(state, out(state))
    names = {cards.FROM_CARD: notation.CARDS[state.card], cards.FROM_CITY: "terrain again, for a city"}
    amounts = dict(attack.items), dict(defence.items)
    rows = [
        [sentence(names.get(source, words.COMBAT_ITEMS[source])), *(side.get(source, "") for side in amounts)]
        for source in amounts[0] | amounts[1]
    ]
    form.table(["", "Attack", "Defence"], rows, ["Added to the die", attack.value, defence.value])
    lead = attack.value - defence.value
    form.headline = f"Die + {attack.value} against die + {defence.value}: the attack wins {odds.percent(lead)}%"
    if trade[0] != trade[1]:
        form.headline += f", or {odds.percent(lead + trade[0] - trade[1])}% counting trade"
    if any(trade):
        chances = [
            [str(spent), *(f"{odds.percent(lead + spent - reply)}%" for reply in range(trade[1] + 1))]
            for spent in range(trade[0] + 1)
        ]
        form.say("The chance to win if the attacker (down) and the defender (across) spend up to so much trade:")
        form.table(["", *map(str, range(trade[1] + 1))], chances)
    form.headline += "."
    form.say("A tie goes to the defender.", "DAWN-84", tone="soft")


def _verdict(lead: int, trade: Sequence[int]) -> str:
    """The attacker spends first, so it must outbid all that the defender could spend (DAWN-83)."""
    needed = max(0, trade[1] + 1 - lead)
    if needed <= trade[0]:
        return "The attack wins" + f" by spending {needed} trade" * bool(needed) + "."
    if lead + trade[0] > 0:
        return f"The defence holds, by spending up to {lead + trade[0]} trade."
    return "The defence holds."


def _fight(form: Form) -> int:
    """A number for all that is entered before a roll."""
    entered = {key: form.count(key, 0, 99) for key in sorted(form.entries()) if key not in _AFTER_THE_ROLL}
    return 1 + zlib.crc32(repr(entered).encode()) % LARGEST


def _enter_dice(form: Form) -> list[int]:
    """Dice belong to the fight that they were rolled for. Once that changes they count only if asked for again."""
    fight, last = _fight(form), {key: form.count(key, 0, odds.FACES[-1]) for key in _DICE}
    is_same = form.count(_FIGHT, 0, LARGEST) == fight
    dice = last if is_same else dict.fromkeys(_DICE, 0)
    choices = [Choice("Roll both dice", {_FIGHT: fight} | {key: roll() for key in _DICE}, primary=True)]
    if any(dice.values()):
        choices.append(Choice("Clear the dice", dict.fromkeys(_DICE, 0)))
    if not is_same:
        form.forgotten.append(_FIGHT)
        if all(last.values()):
            choices.append(Choice("Same fight: keep {} and {}".format(*last.values()), {_FIGHT: fight}))
    form.buttons("", choices)
    for key, die in dice.items():
        faces = [Choice(str(face), dice | {key: face, _FIGHT: fight}, face == die) for face in odds.FACES]
        form.buttons(key.capitalize(), faces)
    return list(dice.values())


def _roll_dice(form: Form, state: DawnState, trade: Sequence[int]) -> None:
    dice = _enter_dice(form)
    if all(dice):
        state.attack_die, state.defence_die = dice
        attack, defence = (side.value + die for side, die in zip(odds.sides(state, out(state)), dice, strict=True))
        form.say(form.headline, lead="Before the roll.", tone="soft")
        form.headline = f"{attack} against {defence}. {_verdict(combat.margin(state, out(state)), trade)}"


def write(form: Form, copy: OwnersCopy) -> None:
    form.section("Defence")
    state, trade = _enter_target(form, setup_of(copy)), [0, 0]
    if state.owner(out(state)) == _DEFENDER:
        trade[1] = form.number("1 trade", "Trade on its military card", 0, _MOST_TRADE)
        _enter_powers(form, state, _DEFENDER, _DEFENCE_POWERS)
        _enter_pacts(form, state, _DEFENDER, cards.DEFENSIVE_PACT)
    form.section("Attack")
    _enter_attack(form, state)
    trade[0] = form.number("0 trade", "Trade on the military card", 0, _MOST_TRADE)
    form.section("Odds")
    _show_odds(form, state, trade)
    _roll_dice(form, state, trade)
