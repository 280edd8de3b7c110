"""A game as learning programs see it: numbered players and actions, with the automas as part of the world."""

from typing import Any

from emptychair.engine.core import OVER, Core, legal_actions
from emptychair.engine.game import Game, State, with_an_end
from emptychair.inputs.errors import IllegalAction, InputError, one_of
from emptychair.kit.encoding import Encoding
from emptychair.kit.manifest import manifest_of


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
        self.worst_return = -1 / (game.seats - 1)

    def play_automas(self, core: Core) -> None:
        """Plays on until a player or chance is to move, or the game is over."""
        while core.to_move in self.automas:
            core.apply(legal_actions(core)[0])

    def returns(self, core: Core) -> list[float]:
        """1 for a sole winner, and 0 for all if nobody wins. Over all the seats, automas' too, they add up to 0."""
        seats = self.game.seats
        winners = [seat for seat in range(seats) if core.is_winner(seat)]
        if not winners:
            return [0.0] * len(self.seats)
        won = (seats / len(winners) - 1) / (seats - 1)
        return [won if seat in winners else self.worst_return for seat in self.seats]

    def action_name(self, core: Core, legal: dict[int, int], id: int, of_chance: bool = False) -> str:
        """The name of an id, which need not be among the `legal` ones."""
        if id in legal:
            return self.encoding.ruleset.action_name(core, legal[id])
        known = self.encoding.outcomes if of_chance else self.encoding.decisions
        if id not in range(len(known)):
            raise InputError(f"There is no action {id!r}; the ids run from 0 to {len(known) - 1}.")
        return self.encoding.label(known[id])

    def refusal(self, core: Core, legal: dict[int, int], id: object) -> IllegalAction:
        if not legal:
            return IllegalAction(f"Action {id!r} cannot be played: the game is over.")
        allowed = [f"{each} ({self.action_name(core, legal, each)})" for each in sorted(legal)]
        return IllegalAction(f"Action {id!r} cannot be played now. It must be {one_of(allowed)}.")

    def legal(self, core: Core) -> dict[int, int]:
        return {} if core.to_move == OVER else self.encoding.numbered(core)

    def state(self, core: Core) -> State:
        return State(self.game, core.clone())

    def __reduce__(self) -> tuple[Any, ...]:
        return Arena, (self.game,)
