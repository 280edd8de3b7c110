"""The best actions in a position, with winning chances."""

from emptychair.advice.lines import HINT_EFFORT, describe, look, read_effort, refuse_light_mode
from emptychair.advice.results import Hint, Suggestion
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.game import State, read_seed, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.kit.wording import sentence

_FOLLOWED = 5


def refuse_hint(state: State) -> None:
    """Says why not, unless a seat has a decision to make."""
    refuse_light_mode(state.game, "hint")
    if state.to_move == OVER:
        raise InputError("The game is over, so there is no hint to give; a review judges its turns.")
    if state.to_move == CHANCE:
        raise InputError("This is a chance step, so there is no hint to give; enter the draw or the roll first.")
    if (seat := ruleset_of(state.game).seats[state.to_move]).automa:
        raise InputError(
            sentence(f"{seat.name} is to move, and an automa has no choice, so there is no hint to give; ")
            + "`emptychair explain` says what it does and why."
        )


def hint(state: State, *, effort: float = 1, seed: int = 0) -> Hint:
    """Every legal action with the mover's chance of winning after it, best first, as `emptychair hint --json`.

    An effort of 1 takes about a second. The state is left as it was.
    """
    if not isinstance(state, State):
        raise InputError(f"A hint is for a State, such as game.new_state(), not a {type(state).__name__}.")
    refuse_hint(state)
    seen = look(state, HINT_EFFORT * read_effort(effort), read_seed(seed), _FOLLOWED, every_action=True)
    actions: list[Suggestion] = [
        {"name": name, "win": round(win, 4), "exact": name in seen.proved, "line": describe(state, seen.lines[name])}
        for name, win in seen.wins.items()
    ]
    return {"seat": state.to_move, "actions": actions}
