"""A game as learning programs see it: numbered players and actions, with the automas as part of the world."""

from typing import Any

from emptychair.engine.core import Core, legal_actions
from emptychair.engine.game import Game, State, find_action, with_an_end
from emptychair.inputs.errors import InputError, one_of
from emptychair.inputs.fields import Field
from emptychair.kit.encoding import Encoding
from emptychair.kit.manifest import manifest_of
from emptychair.players.episodes import reward_of

RENDER_MODES = ("human", "ansi", "svg")


def read_render_mode(given: object) -> str | None:
    return None if given is None else RENDER_MODES[Field(given, ("render_mode",)).choice(RENDER_MODES)]


def missing_extra(extra: str, error: ImportError) -> ImportError:
    return ImportError(
        f"This adapter needs the package {error.name}, which is not installed. "
        f'Install Empty Chair with its extra {extra}: in its folder, pip install ".[{extra}]".',
        name=error.name,
    )


def _encoding(game: Game) -> Encoding[Any]:
    encoding = manifest_of(game).encoding()
    if len(game.automa_seats) == game.seats:
        raise InputError("Automas have every seat, which leaves none for an agent; make one of `automas` null.")
    return encoding


class Arena:
    def __init__(self, game: Game) -> None:
        self.game = with_an_end(game)
        self.encoding = _encoding(self.game)
        self.automas = frozenset(game.automa_seats)
        self.seats = [seat for seat in range(game.seats) if seat not in self.automas]
        """The seat of each player."""
        self.players = {seat: player for player, seat in enumerate(self.seats)}
        self.worst_return = -1 / (game.seats - 1) if game.seats > 1 else 0.0

    def play_automas(self, core: Core) -> None:
        """Plays on until a player or chance is to move, or the game is over."""
        while core.to_move in self.automas:
            core.apply(legal_actions(core)[0])

    def returns(self, core: Core) -> list[float]:
        return [reward_of(core, seat) for seat in self.seats]

    def render(self, core: Core, mode: str | None) -> str | None:
        if mode is None:
            raise InputError(f"To render, give env a render_mode: {one_of(RENDER_MODES)}.")
        if mode == "svg":
            return self.state(core).svg()
        diagram: str = self.encoding.ruleset.diagram(core)
        if mode == "ansi":
            return diagram
        print(diagram, end="\n\n")
        return None

    def action_id(self, core: Core, name: str) -> int:
        """The id of an action that is legal now."""
        _, wanted = find_action(State(self.game, core), name)
        return next(id for id, action in self.encoding.numbered(core).items() if action == wanted)

    def state(self, core: Core) -> State:
        return State(self.game, core.clone())

    def __reduce__(self) -> tuple[Any, ...]:
        return Arena, (self.game,)
