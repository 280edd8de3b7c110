"""The quick choice: the action that looks best at a glance, with some noise."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.engine.generator import Generator
from emptychair.games.newdawn.automa import measures
from emptychair.games.newdawn.evaluator import worth
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import FAR, Frame
from emptychair.games.newdawn.rules import combat, economy, ground

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

NOISE: Final = 8


def quick_action(state: "DawnState", generator: Generator, moves: Moves) -> i64:
    state.list_moves(moves)
    best = moves.actions[0]
    best_appeal: i64 = -FAR
    for index in range(moves.count if moves.count > 1 else 0):
        action = moves.actions[index]
        value = appeal(state, state.frame, action & ~do.NUMBER, action & do.NUMBER) + generator.below(NOISE)
        if value > best_appeal:
            best, best_appeal = action, value
    return best


def appeal(state: "DawnState", frame: Frame, verb: i64, number: i64) -> i64:
    """Against `done`, which has 0."""
    if verb == do.DONE:
        return 0
    if do.PLACE <= verb <= do.REINFORCE:
        return space_appeal(state, frame.seat, verb, number)
    if verb == do.FOCUS:
        return 10 + 3 * number
    if verb == do.WONDER:
        return 80 if worth.wanted(state, frame.seat, number) > 0.0 else 25
    if verb == do.UPGRADE:
        return 10 * (number % cards.LEVELS - state.players[frame.seat].level(number // do.PAIR))
    if verb == do.SPEND:
        return spending_appeal(state, frame, number % do.PAIR)
    if verb == do.PAY:
        return 10 * min(number, do.WITH_NATURAL) if number >= do.WITH_TRADE else 0
    if verb in (do.EXCHANGE, do.GIVE, do.LIBERATE):
        return -NOISE
    return 20


def spending_appeal(state: "DawnState", frame: Frame, count: i64) -> i64:
    if frame.kind == frames.ATTACK_SPEND:
        return (100 if combat.margin(state, frame.space) + count > 0 else 0) - 10 * count
    if frame.kind == frames.DEFENCE_SPEND:
        return (100 if count >= combat.margin(state, frame.space) else 0) - 10 * count
    return 0 if frame.kind == frames.PROVISION else 10 * count


def space_appeal(state: "DawnState", seat: i64, verb: i64, space: i64) -> i64:
    bits = state.cells[space]
    prize: i64 = (30 if bits & (cell.NATURAL | cell.WONDER) else 0) + (15 if bits & cell.RESOURCE else 0)
    if bits & cell.RIM and worth.is_open(state, state.players[seat], cards.EXPLORER):
        prize += 8
    if verb == do.PLACE and worth.is_open(state, state.players[seat], cards.POPULOUS):
        prize += 3 * (7 - measures.fewest_gaps(state, seat, space)) + ground.printed_difficulty(bits)
    if verb == do.ATTACK:
        edge = combat.edge(state, space)
        if bits & (cell.CITY | cell.CITY_STATE_SITE) and not bits & cell.BARBARIAN:
            prize += 20
        return -NOISE if edge < -4 else 25 + 4 * min(edge, 3) + prize
    if verb == do.CITY:
        near = ground.around(state, space)
        return 30 + (15 if near & cell.NATURAL else 0) + (8 if near & cell.RESOURCE else 0) + prize
    if verb == do.MOVE and state.frame.kind == frames.TRAVEL:
        return 30 if economy.is_destination(bits, seat) else 5 if bits & cell.BESIDE_CITY_STATE else 0
    if verb in (do.LIFT, do.YIELD):
        return -prize
    if verb == do.STRIKE:
        return (
            8 * ground.count_around(state, space, cell.TOKEN)
            - 16 * ground.count_around(state, space, cell.TOKEN | 1 << seat)
            - NOISE
        )
    if verb == do.SELECT and state.frame.kind != frames.NAME_TOKENS:
        return -NOISE
    return 10 + prize
