"""The quick choice: the action that looks best at a glance, with some noise."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.engine.generator import Generator
from emptychair.games.newdawn.ai.evaluator import worth
from emptychair.games.newdawn.automa import measures
from emptychair.games.newdawn.rules import actions, cards, cell, combat, economy, frames, ground
from emptychair.games.newdawn.rules.constants import FAR
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.state import DawnState

NOISE: Final = 8


def quick_action(state: DawnState, generator: Generator, moves: Moves) -> i64:
    state.list_moves(moves)
    best = moves.actions[0]
    best_appeal: i64 = -FAR
    for index in range(moves.count if moves.count > 1 else 0):
        action = moves.actions[index]
        verb, number = actions.split(action)
        value = appeal(state, state.frame, verb, number) + generator.below(NOISE)
        if value > best_appeal:
            best, best_appeal = action, value
    return best


def appeal(state: DawnState, frame: Frame, verb: i64, number: i64) -> i64:
    """Against `done`, which has 0."""
    if verb == actions.DONE:
        return 0
    if actions.takes_space(verb):
        return space_appeal(state, frame.seat, verb, number)
    if verb == actions.FOCUS:
        return 10 + 3 * number
    if verb == actions.WONDER:
        return 80 if worth.wanted(state, frame.seat, number) > 0.0 else 25
    if verb == actions.UPGRADE:
        return 10 * (number % cards.LEVELS - state.players[frame.seat].level(actions.slot_of(number)))
    if verb == actions.SPEND:
        return spending_appeal(state, frame, actions.second_of(number))
    if verb == actions.PAY:
        return 10 * min(number, actions.WITH_NATURAL) if number >= actions.WITH_TRADE else 0
    if verb in (actions.EXCHANGE, actions.GIVE, actions.LIBERATE):
        return -NOISE
    return 20


def spending_appeal(state: DawnState, frame: Frame, count: i64) -> i64:
    if frame.kind == frames.ATTACK_SPEND:
        return (100 if combat.margin(state, frame.space) + count > 0 else 0) - 10 * count
    if frame.kind == frames.DEFENCE_SPEND:
        return (100 if count >= combat.margin(state, frame.space) else 0) - 10 * count
    return 0 if frame.kind == frames.PROVISION else 10 * count


def space_appeal(state: DawnState, seat: i64, verb: i64, space: i64) -> i64:
    bits = state.cells[space]
    prize: i64 = (30 if bits & (cell.NATURAL | cell.WONDER) else 0) + (15 if bits & cell.RESOURCE else 0)
    if bits & cell.RIM and worth.is_open(state, state.players[seat], cards.EXPLORER):
        prize += 8
    if verb == actions.PLACE and worth.is_open(state, state.players[seat], cards.POPULOUS):
        prize += 3 * (7 - measures.fewest_gaps(state, seat, space)) + ground.printed_difficulty(bits)
    if verb == actions.ATTACK:
        edge = combat.edge(state, space)
        if bits & (cell.CITY | cell.CITY_STATE_SITE) and not bits & cell.BARBARIAN:
            prize += 20
        return -NOISE if edge < -4 else 25 + 4 * min(edge, 3) + prize
    if verb == actions.CITY:
        near = ground.around(state, space)
        return 30 + (15 if near & cell.NATURAL else 0) + (8 if near & cell.RESOURCE else 0) + prize
    if verb == actions.MOVE and state.frame.kind == frames.TRAVEL:
        return 30 if economy.is_destination(bits, seat) else 5 if bits & cell.BESIDE_CITY_STATE else 0
    if verb in (actions.LIFT, actions.YIELD):
        return -prize
    if verb == actions.STRIKE:
        return (
            8 * ground.count_around(state, space, cell.TOKEN)
            - 16 * ground.count_around(state, space, cell.TOKEN | 1 << seat)
            - NOISE
        )
    if verb == actions.SELECT and state.frame.kind != frames.NAME_TOKENS:
        return -NOISE
    return 10 + prize
