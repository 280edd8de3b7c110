"""Phase 2: Combat, which has no decisions."""

from mypy_extensions import i64

from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.constants import BOATS, NONE, WARRIORS
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import leader, most, own, rivals, tally, total


def battle(state: FloodsState, piece: i64, cell: i64) -> None:
    """Each colour loses as many as the second-largest force has (FLO-28, FLO-30)."""
    forces = state.pieces(piece)[cell]
    victor = leader(forces)
    survivors = 0 if victor == NONE else tally(victor, own(forces, victor) - most(rivals(forces, victor)))
    if survivors != forces:
        state.bring_in(piece, cell, survivors - forces)
        state.log.fought(cell, piece, forces, survivors)


def fight(state: FloodsState) -> None:
    if state.on_board(BOATS):
        for cell in state.setup.waters:
            if state.boats[cell]:
                battle(state, BOATS, cell)
    if state.on_board(WARRIORS) == 0 and state.events is None:
        return
    for cell in state.setup.lands:
        if state.warriors[cell]:
            battle(state, WARRIORS, cell)
            calmed = min(state.fanatics[cell], total(state.warriors[cell]) * state.setup.fanatics_per_warrior)
            if calmed:
                state.fanatics[cell] -= calmed
                state.log.calmed(cell, leader(state.warriors[cell]), calmed)
        if state.events is not None and land.enslaved(state, cell) != state.slaves[cell]:
            state.log.changed_hands(cell, leader(state.warriors[cell]), state.slaves[cell], land.enslaved(state, cell))
