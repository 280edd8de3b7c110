"""The words for Movement."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats import notation
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants, movement, turn
from emptychair.games.floods.rules.actions import first_of, split, third_of, verb_of
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import most, own, rivals
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import Phase, PhaseNarrator, Stage, Verb, on_each_cell
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_WAITS = "The move waits for its count."
_NO_ENTRY = {
    constants.NONE: "",
    constants.NOT_AT_SEA: "Boats stay at sea.",
    constants.NOT_ON_LAND: "Pawns stay on land. With a Boat between, they cross to the far shore in one move.",
    constants.CELL_LOST: "Nobody can enter a Lost cell.",
    constants.UNESCORTED: "Workers may join another colour’s pawns only where you already have a Warrior.",
}


def _task(state: FloodsState, world: Map) -> str:
    pieces = {third_of(move) for move in turn.allowed_actions(state) if verb_of(move) == actions.DO_MOVE}
    nouns = [f"{words.PIECES[piece]}s" for piece in sorted(pieces)]
    return f"move {', then '.join(nouns)} by tapping a stack and where it goes"


def _task_to_count(state: FloodsState, world: Map) -> str:
    return f"choose how many {words.PIECES[third_of(state.move)]}s go {words.route(world, state.move)}"


def _offer_to_move(state: FloodsState, world: Map, action: int) -> Offer:
    _, source, target, piece = split(action)
    return Offer(
        f"Move {words.PIECES[piece]}s {words.route(world, action)}", [[ids.cell_id(source), ids.cell_id(target)]]
    )


def _offer_to_count(state: FloodsState, world: Map, action: int) -> Offer:
    count = first_of(action)
    _, _, target, piece = split(state.move)
    label = count_of(count, words.PIECES[piece])
    if count > 1 and count == movement.most_movers(state):
        label = f"All {label}"
    enemies = most(rivals(state.pieces(piece)[target], state.turn))
    if piece != constants.WORKERS and enemies:
        left = own(state.pieces(piece)[target], state.turn) + count - enemies
        label += f" (wins, with {left} left)" if left > 0 else " (loses)" if left else " (all fall)"
    return Offer(label)


def _no_exit(piece: int) -> dict[int, str]:
    noun = words.PIECES[piece]
    return {
        constants.NONE: "",
        constants.NO_PIECE: f"You have no {noun} there.",
        constants.TOO_LATE: f"Boats move first, then Warriors, then Workers, so it is too late to move a {noun}.",
        constants.ENSLAVED: "Slaves never move.",
        constants.ALREADY_MOVED: f"Each {noun} moves only once a round.",
    }


def _cannot_enter(state: FloodsState, piece: int, cell: int) -> str:
    return _NO_ENTRY[movement.obstacle_to_entering(state, piece, cell, state.turn)]


def _refusal_to_move(state: FloodsState, world: Map, typed: list[str]) -> str:
    match typed:
        case [noun, source, target] if noun in notation.PIECES and source in world.names and target in world.names:
            piece = notation.PIECES.index(noun)
            too_far = {constants.OUT_OF_REACH: f"There is no way from {source} to {target} in one move."}
            cause = movement.obstacle(state, piece, world.names.index(source), world.names.index(target))
            return (_no_exit(piece) | _NO_ENTRY | too_far)[cause]
    return ""


def _refusal_on(state: FloodsState, cell: int) -> str:
    """A tap may mean the cell as a start or as an end, and any piece."""
    causes = {piece: movement.obstacle_to_leaving(state, piece, cell) for piece in range(constants.PIECES)}
    if constants.NONE in causes.values():
        return "A piece moves to a neighbouring cell that it may enter; pawns also cross by Boat."
    if mine := [piece for piece, cause in causes.items() if cause != constants.NO_PIECE]:
        return _no_exit(mine[-1])[causes[mine[-1]]]
    if state.ground[cell] == constants.SEA:
        return "You have no Boat there. Only a Boat from a neighbouring cell can go there; pawns stay on land."
    reach = "You have no pawn there. To go there, a pawn must start next to it, or be joined to it by your Boats."
    return _cannot_enter(state, constants.WORKERS, cell) or reach


def _second_taps(state: FloodsState) -> dict[str, str]:
    """For each stack that can move, why it cannot go to a cell. Those out of reach share the cell's own refusal."""
    return {
        f"{ids.cell_id(source)} {ids.cell_id(target)}": _cannot_enter(state, piece, target)
        for source in range(state.setup.cells)
        for piece in range(constants.PIECES)
        if movement.obstacle_to_leaving(state, piece, source) == constants.NONE
        for target in movement.within_reach(state, source, state.turn)
    }


def _refusals(state: FloodsState, world: Map) -> dict[str, str]:
    if state.stage == constants.COUNTING:
        return on_each_cell(state, lambda state, cell: _WAITS)
    return on_each_cell(state, _refusal_on) | _second_taps(state)


PHASE = Phase(
    {actions.DO_MOVE: Verb(_offer_to_move, _refusal_to_move), actions.DO_COUNT: Verb(_offer_to_count)},
    _task,
    _refusals,
    stages={constants.COUNTING: Stage(_task_to_count, _WAITS)},
)


class MovementNarrator(PhaseNarrator):
    @tells(Events.moved)
    def moved(self, seat: int, move: int, count: int) -> Event:
        _, source, target, piece = split(move)
        gist = f"moves {count_of(count, words.PIECES[piece])} {words.route(self.world, move)}"
        rule = "FLO-21" if target in self.world.cells[source].neighbours else "FLO-25"
        deed = self.deed(seat, gist, rule, ids.cell_id(source), ids.cell_id(target))
        return deed.counted(f"moves {{count}} {words.PIECES[piece]}s to {{names}}", count, self.cells[target])
