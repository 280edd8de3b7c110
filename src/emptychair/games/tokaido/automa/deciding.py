"""Her turn, step by step. She decides from the dice, the characters' places, her Ranks and the Wave tiles alone."""

from mypy_extensions import i64

from emptychair.games.tokaido.automa import choosing
from emptychair.games.tokaido.rules import rank_tracks, travel
from emptychair.games.tokaido.rules.actions import DO_MOVE, DO_TAKE, DO_WAVE
from emptychair.games.tokaido.rules.constants import MOVING, TAKING, WAVING
from emptychair.games.tokaido.rules.state import TokaidoState


def decide(state: TokaidoState) -> i64:
    setup, hers, yours = state.setup, state.purple.places, state.green.places
    if state.stage == MOVING:
        place = travel.destination(setup, state.character, state.steps(), hers, yours)
        state.why.route(state.character, state.steps(), state.here(), place)
        return DO_MOVE + place
    ranks = rank_tracks.ranks_of(setup, state.purple.tokens, state.holders)
    if state.stage == TAKING:
        return DO_TAKE + choosing.choose_die(
            state.why, setup, state.available, state.dice, state.column, ranks, hers, yours, state.holders
        )
    if state.stage == WAVING:
        return DO_WAVE + choosing.choose_wave(state.why, setup, ranks, state.holders)
    raise ValueError(f"Automa has nothing to decide at stage {state.stage}.")
