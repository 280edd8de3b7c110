"""A position's `pending`: what has been done of a turn that is not over."""

from emptychair.engine.bits import members
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.formats.notation import PHASES, PIECES, action_name
from emptychair.games.floods.rules import actions, building, constants, movement, trade, turn
from emptychair.games.floods.rules.actions import act, verb_of
from emptychair.games.floods.rules.sets import only
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.inputs.fields import Field, Json

_KEYS = {
    constants.MOVEMENT: ("pieces", "moved", "begun"),
    constants.HARVEST: ("harvested",),
    constants.TRADE: ("seat", "offers", "refused_by", "begun"),
    constants.BUILDING: ("placements", "wonder"),
    constants.GROWTH: ("due",),
}
# The steps that only say what is meant, and change nothing yet.
_PREPARING = (actions.DO_MOVE, actions.DO_TRADE, actions.DO_OFFER, actions.DO_UNITS)


def write(state: FloodsState, world: Map) -> Json:
    marks = {name: mark for name, mark in zip(world.names, state.marks, strict=True) if mark}
    match state.phase:
        case constants.MOVEMENT:
            begun = [action_name(world, state.move)] if state.stage == constants.COUNTING else []
            return {"pieces": PIECES[state.moving], "moved": marks, "begun": begun}
        case constants.HARVEST:
            return {"harvested": list(marks)}
        case constants.TRADE:
            steps = [act(actions.DO_TRADE, max(0, state.partner)), state.offer, state.units]
            begun = [action_name(world, step) for step in steps[: max(0, state.stage + 1 - constants.OFFERING)]]
            return {"seat": state.turn, "offers": state.offers, "refused_by": members(state.refusers), "begun": begun}
        case constants.BUILDING:
            return {"placements": state.placements, "wonder": bool(state.placements and state.placing_wonder)}
    return {"due": marks}


def _replay(state: FloodsState, world: Map, begun: Field) -> None:
    for step in begun.items(most=3):
        legal = {
            action_name(world, action): action
            for action in turn.allowed_actions(state)
            if verb_of(action) in _PREPARING
        }
        if not legal:
            step.fail("cannot have been played in this position; leave it out.")
        state.apply(list(legal.values())[step.choice(list(legal))])


def _read_placements(state: FloodsState, keys: dict[str, Field]) -> None:
    state.placing_wonder = keys["wonder"].flag(False)
    if state.placing_wonder and not state.setup.advanced:
        keys["wonder"].reject("false in the basic game")
    state.placements = keys["placements"].integer(0, 2 if state.setup.advanced and not state.placing_wonder else 1, 0)
    if state.placements:
        state.stage = constants.PLACING
        if not building.add_placements(state, state.placing_wonder, None):
            keys["placements"].reject("0, since no placement is legal")


def read(state: FloodsState, world: Map, field: Field, to_move: Field) -> None:
    if state.phase not in _KEYS:
        field.fail(f"must be left out: the phase {PHASES[state.phase]} has no turns.")
    keys = field.record(_KEYS[state.phase])
    if state.phase == constants.TRADE:
        state.turn = keys["seat"].integer(0, state.seats - 1, state.turn)
    state.to_move = state.turn
    state.stage = constants.UNDER_WAY
    match state.phase:
        case constants.MOVEMENT:
            state.moving = keys["pieces"].choice(PIECES, constants.BOATS)
            for cell, moved in keys["moved"].entries(world.names):
                state.marks[cell] = moved.integer(0, movement.movable(state, state.moving, cell))
            _replay(state, world, keys["begun"])
        case constants.HARVEST:
            for name in keys["harvested"].items():
                state.marks[name.choice(world.names)] = 1
        case constants.TRADE:
            state.contacts = trade.contacts(state, state.turn)
            state.offers = keys["offers"].integer(0, state.setup.offers, 0)
            for seat in keys["refused_by"].items(most=state.seats):
                state.refusers |= only(seat.integer(0, state.seats - 1))
            _replay(state, world, keys["begun"])
        case constants.BUILDING:
            _read_placements(state, keys)
        case constants.GROWTH:
            for cell, due in keys["due"].entries(world.names):
                state.marks[cell] = due.integer(0, own(state.workers[cell], state.turn))
            if sum(state.marks) < (supply := state.in_supply(state.turn, constants.WORKERS)):
                keys["due"].fail(f"must hold at least {supply} births, one for each Worker in supply.")
    if to_move.integer(0, state.seats - 1, state.to_move) != state.to_move:
        to_move.reject(f"{state.to_move}, the seat that pending waits for")
