"""Moving a character, up to what it does where it stops."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.tokaido.rules import rank_tracks, rounds, trading, travel, visiting
from emptychair.games.tokaido.rules.constants import (
    FIRST_AREA,
    MOUNTAIN,
    MOVING,
    MUST_LEAVE,
    NONE,
    NOT_NOW,
    OUT_OF_REACH,
    PAINTING,
    PILGRIM,
    PLACE_TAKEN,
    SEASHORE,
    SELLING,
    WAVING,
    WRONG_KIND_OF_PLACE,
)
from emptychair.games.tokaido.rules.rows import with_part
from emptychair.games.tokaido.rules.state import TokaidoState


def destinations(state: TokaidoState, character: i64, steps: i64) -> i64:
    """The set of places where the mover's character can stop."""
    own, other = state.player(state.mover).places, state.player(1 - state.mover).places
    if state.is_automa(state.mover):
        place = travel.destination(state.setup, character, steps, own, other)
        return 0 if place == NONE else 1 << place
    return travel.stops(state.setup, character, steps, state.side_held(state.mover, character), own, other)


def obstacle(state: TokaidoState, place: i64) -> i64:
    if state.stage != MOVING:
        return NOT_NOW
    setup, character = state.setup, state.character
    if has(destinations(state, character, state.steps()), place):
        return NONE
    if not travel.may_stand(setup, character, place):
        return WRONG_KIND_OF_PLACE
    if place == state.here():
        return MUST_LEAVE
    if character != PILGRIM and not has(setup.reachable(state.here(), state.steps()), place):
        return OUT_OF_REACH
    own, other = state.player(state.mover).places, state.player(1 - state.mover).places
    return PLACE_TAKEN if travel.is_blocked(setup, character, place, own, other) else OUT_OF_REACH


def set_out(state: TokaidoState) -> None:
    """A character with no legal move stays put and does not act (TOK-19)."""
    if state.character == PILGRIM or destinations(state, state.character, state.steps()) != 0:
        state.ask(MOVING, state.mover)
    else:
        state.log.stuck(state.mover, state.character, state.here())
        rounds.finish_action(state)


def move(state: TokaidoState, place: i64) -> None:
    player = state.player(state.mover)
    state.origin = state.here()
    player.places = with_part(player.places, state.character, place)
    state.log.moved(state.mover, state.character, place)
    kind = state.setup.kinds[place]
    if kind == SEASHORE and visiting.waves_on_offer(state) != 0:
        state.ask(WAVING, state.mover)
    elif state.is_automa(state.mover):
        rank_tracks.arrive(state, place)
        rounds.finish_action(state)
    elif place >= FIRST_AREA:
        state.ask(PAINTING, state.mover)
    elif state.character == PILGRIM:
        visiting.visit(state, place)
        rounds.finish_action(state)
    elif kind == MOUNTAIN:
        state.left = trading.wares_drawn(state, place)
        trading.keep_drawing(state)
    elif trading.saleable(state, place) > 0:
        state.ask(SELLING, state.mover)
    else:
        state.log.had_nothing_to_sell(state.mover, place)
        rounds.finish_action(state)
