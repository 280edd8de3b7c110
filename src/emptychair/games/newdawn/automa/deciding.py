"""The Automated Player's decisions (DAWN-255 to DAWN-264), with their reasons."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import Moves
from emptychair.games.newdawn.automa import effects, measures
from emptychair.games.newdawn.rules import (
    actions,
    cards,
    cell,
    combat,
    economy,
    frames,
    holdings,
    industry,
    military,
    walks,
)
from emptychair.games.newdawn.rules.constants import FAR, NONE, UNUSED
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.stages import Stage
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.kit.contest import Contest


def decide(state: DawnState, stage: Stage) -> i64:
    found = shortlist(state, stage)
    action = found.actions[max(state.lot, 0)]
    state.why.decided(action, found.count)
    return action


def shortlist(state: DawnState, stage: Stage) -> Moves:
    """The actions that its rules leave level. Lots decide among several (DAWN-255)."""
    frame = state.frame
    moves = Moves()
    fixed = dictated(state, frame)
    if fixed != NONE:
        moves.add(fixed)
        return moves
    stage.offer(state, frame, moves)
    steps = paths(state, frame)
    kept: i64 = 0
    for index in range(moves.count):
        action = moves.actions[index]
        if action != actions.DONE and is_allowed(state, frame, action):
            moves.actions[kept] = action
            kept += 1
    moves.count = kept
    state.why.considered(moves.actions[0], kept)
    if kept == 0:
        moves.add(actions.DONE)
    contest = Contest(state.reasons, frame.kind, moves)
    for choice in state.setup.preferences[frame.kind]:
        if contest.is_open() and measures.applies(state, choice):
            for index in range(contest.begin()):
                action = contest.option(index)
                contest.enter(action, measures.measure(state, frame, choice, action, steps))
            contest.close(choice)
    return moves


def paths(state: DawnState, frame: Frame) -> vec[i64]:
    """Each space's distance, for the frames whose preferences ask for it."""
    if frame.kind == frames.ATTACK:
        return military.front(state, frame.seat).steps
    if frame.kind == frames.AIM:
        return economy.route(state, frame.seat, frame.caravan, FAR - 1).steps
    walk = walks.Walk(state.board.size)
    if frame.kind == frames.TRAVEL and frame.space != NONE:
        walk.start(frame.space)
        walk.spread(state, economy.caravan_barrier(state, frame.seat), 0, FAR - 1)
    return walk.steps


def is_allowed(state: DawnState, frame: Frame, action: i64) -> bool:
    number = actions.number_of(action)
    if frame.kind == frames.ATTACK:
        return is_worth_attacking(state, number)
    if frame.kind == frames.TRAVEL:
        return number == frame.space or not economy.is_destination(state.cells[number], frame.seat)
    if action == actions.PAY + actions.WITH_TRADE and is_surplus(
        frame.missing, holdings.plain_trade(state, frame.seat, state.slot)
    ):
        # A natural wonder may count for 1, but then the payment is short without the trade.
        others = industry.means(state, frame.seat, state.slot, frame.wonder) - 1
        if others >= frame.missing:
            state.why.trade_is_surplus(frame.missing)
            return False
    return True


def is_surplus(missing: i64, trade: i64) -> bool:
    """A last trade token saves no resource when an even amount is missing (DAWN-264)."""
    return trade == 1 and missing % industry.RESOURCE_PRODUCTION == 0


def is_worth_attacking(state: DawnState, space: i64) -> bool:
    """DAWN-263."""
    if combat.besieged_at(state, space) != NONE and state.card % cards.LEVELS < state.setup.city_states_from:
        state.why.spares_city_state(space)
        return False
    if state.cells[space] & cell.CITY:
        attack, defence = combat.attack_value(state, space, None), combat.defence_value(state, space, None)
        if defence >= attack:
            state.why.city_too_strong(space, attack, defence)
            return False
    return True


def dictated(state: DawnState, frame: Frame) -> i64:
    """The action that needs no preferences, or NONE."""
    kind = frame.kind
    if kind == frames.CHOOSE:
        state.why.last_slot(state.players[frame.seat].card(cards.LAST_SLOT))
        return actions.FOCUS + cards.LAST_SLOT
    if kind == frames.CONQUER:
        state.why.always_conquers()
        return actions.CONQUER
    if kind == frames.DEFENCE_SPEND:
        lead = combat.margin(state, frame.space)
        state.why.spends_to_hold(lead)
        return (
            actions.SPEND
            + actions.PAIR * lowest_bit(holdings.slots_of(state.players[frame.seat], cards.MILITARY))
            + lead
        )
    if kind not in (frames.ADVANCE, frames.PROVISION, frames.ATTACK_SPEND):
        return NONE
    count = holdings.spendable(state, frame.seat, state.slot)
    if kind == frames.ADVANCE:
        state.why.spends_all(count)
    elif kind == frames.PROVISION:
        short = steps_short(state, frame)
        state.why.spends_on_steps(short, count)
        count = min(count, short)
    else:
        count = trade_to_win(state, combat.margin(state, frame.space), count, combat.defence_trade(state, frame.space))
    return actions.SPEND + actions.PAIR * state.slot + count


def trade_to_win(state: DawnState, lead: i64, held: i64, reply: i64) -> i64:
    """The least that outbids the defender's reply or, failing that, the least that takes the lead (DAWN-315)."""
    if reply and lead + held > reply:
        state.why.outbids(reply + 1 - lead, reply)
        return reply + 1 - lead
    count = max(0, 1 - lead)
    state.why.spends_to_win(count, reply)
    return count


def steps_short(state: DawnState, frame: Frame) -> i64:
    """The fewest steps that every caravan needs, beside the Colossus's, for all to reach their goals (DAWN-312)."""
    taken = vec[i64]([0] * state.board.size)
    lacks = vec[i64]([0] * cards.CARAVANS)
    for caravan in range(i64(cards.CARAVANS)):
        if state.players[frame.seat].caravans[caravan] == UNUSED:
            continue
        steps = economy.route(state, frame.seat, caravan, FAR - 1).steps
        goal: i64 = NONE
        for space in range(state.board.size):
            is_open = not taken[space] and effects.is_goal(state.cells[space], frame.seat, steps[space])
            if is_open and (goal == NONE or is_better_goal(state, frame, space, goal, steps)):
                goal = space
        if goal != NONE:
            taken[goal] = 1
            lacks[caravan] = steps[goal] - state.text().reach
    short: i64 = 0
    while still_lacking(lacks, short) > economy.shared_steps(state, frame.seat):
        short += 1
    return short


def still_lacking(lacks: vec[i64], extra: i64) -> i64:
    total: i64 = 0
    for lack in lacks:
        total += max(0, lack - extra)
    return total


def is_better_goal(state: DawnState, frame: Frame, space: i64, than: i64, steps: vec[i64]) -> bool:
    for choice in state.setup.preferences[frames.AIM]:
        lead = measures.measure(state, frame, choice, space, steps) - measures.measure(
            state, frame, choice, than, steps
        )
        if lead:
            return lead > 0
    return False
