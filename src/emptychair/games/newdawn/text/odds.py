"""A combat as the rules value it, and the chance of winning it."""

from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.games.newdawn.rules import actions, combat, frames, holdings
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text.phase import numbers_of

FACES = range(1, 7)
ROLLS = (frames.ATTACK_ROLL, frames.DEFENCE_ROLL, frames.BARBARIAN_ROLL, frames.SPLIT)
IN_COMBAT = (frames.ATTACK_ROLL, frames.DEFENCE_ROLL, frames.ATTACK_SPEND, frames.DEFENCE_SPEND)


@dataclass(frozen=True)
class Side:
    value: int
    """Before the die."""
    items: Sequence[tuple[int, int]]
    """Each is a place in `words.COMBAT_ITEMS`, and an amount."""
    trade: int
    """How much it can spend."""


def sides(state: DawnState, space: int) -> tuple[Side, Side]:
    """The attack and the defence, if the card being resolved is sent against a space."""
    for_attack: list[tuple[int, int]] = []
    for_defence: list[tuple[int, int]] = []
    attack = combat.attack_value(state, space, for_attack)
    defence = combat.defence_value(state, space, for_defence)
    return (
        Side(attack, for_attack, holdings.spendable(state, state.turn, state.slot)),
        Side(defence, for_defence, combat.defence_trade(state, space)),
    )


def percent(lead: int) -> int:
    """The attacker's chance with this lead before the dice. A tie goes to the defender (DAWN-84)."""
    return round(100 * sum(lead + attack > defence for attack in FACES for defence in FACES) / len(FACES) ** 2)


def totals(state: DawnState) -> tuple[int, int]:
    """The attack and the defence of the combat under way, with the dice and the trade so far."""
    attack, defence = sides(state, state.frame.space)
    attack_die, defence_die = dice(state)
    spent = state.attack_trade if state.frame.kind == frames.DEFENCE_SPEND else 0
    return attack.value + attack_die + spent, defence.value + defence_die


def dice(state: DawnState) -> tuple[int, int]:
    """The attacker's die and the defender's in the combat under way; 0 for one not yet rolled."""
    kind = state.frame.kind
    return state.attack_die * (kind > frames.ATTACK_ROLL), state.defence_die * (kind > frames.DEFENCE_ROLL)


def targets(state: DawnState) -> list[int]:
    """The spaces that a person, or a computer player, may attack now."""
    choosing = state.frame.kind in (frames.FIGHT_OR_REINFORCE, frames.ATTACK) and state.to_move >= 0
    return numbers_of(state, actions.ATTACK) if choosing and not state.players[state.to_move].automa else []
