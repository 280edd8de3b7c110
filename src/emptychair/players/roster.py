"""Players by name."""

import importlib
import inspect
import re
from dataclasses import dataclass
from typing import Protocol

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.errors import IllegalAction, InputError, suggestion
from emptychair.engine.fields import show, tidy
from emptychair.engine.game import Game, State, core_of, find_action, read_seed, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.players.chooser import Chooser, RandomChooser
from emptychair.players.greedy import GreedyChooser
from emptychair.players.search import CountedSearch, TimedSearch

# The players that the first screen offers, weakest first, each in plain words.
OFFERED = {
    "random": "Random: plays any legal move",
    "greedy": "Greedy: takes the best turn it sees",
    "search:2000": "Search: thinks a little ahead",
    "search:20000": "Deep search: thinks further ahead",
}
FORMS = "random, greedy, uct:N, search:N (N simulations a decision) or search:1.5s (seconds a turn)"
_OWN_PLAYER = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*:[^\W\d]\w*")


@dataclass(frozen=True)
class Limits:
    simulations: int
    seconds: float
    own_players: bool


# For names that a user types, and for names that come in a file or a request.
TRUSTED = Limits(simulations=100_000_000, seconds=3600, own_players=True)
UNTRUSTED = Limits(simulations=200_000, seconds=30, own_players=False)


class Player(Protocol):
    def choose(self, state: State) -> str:
        """A legal action's name. The state is left as it was."""


def proper_name(name: object, limits: Limits) -> str:
    """A player's name in its usual form. It imports nothing."""
    typed = tidy(name).replace(" ", "") if isinstance(name, str) else ""
    if typed in ("random", "greedy"):
        return typed
    kind, _, effort = typed.partition(":")
    if kind in ("search", "uct"):
        if re.fullmatch(r"[0-9]{1,12}", effort) and 1 <= int(effort) <= limits.simulations:
            return f"{kind}:{int(effort)}"
        if re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}s", effort) and 0.001 <= float(effort[:-1]) <= limits.seconds:
            return typed
        raise InputError(
            f"The player {show(name)} needs from 1 to {limits.simulations} simulations, as in {kind}:1000, "
            f"or from 0.001 to {limits.seconds:g} seconds, as in {kind}:1.5s."
        )
    if isinstance(name, str) and _OWN_PLAYER.fullmatch(name.strip()):
        if limits.own_players:
            return name.strip()
        raise InputError(f"The player {show(name)} names code, which a file or a request may not; choose {FORMS}.")
    own = ", or package.module:factory for your own" if limits.own_players else ""
    near = suggestion(typed, ["random", "greedy", "you"])
    raise InputError(f"There is no player {show(name)}; choose {FORMS}{own}.{near}")


def _built_in(name: str) -> Chooser | None:
    kind, _, effort = name.partition(":")
    if kind in ("search", "uct"):
        rollouts = kind == "uct"
        if effort.endswith("s"):
            return TimedSearch(float(effort[:-1]), rollouts)
        return CountedSearch(int(effort), rollouts)
    return RandomChooser() if name == "random" else GreedyChooser() if name == "greedy" else None


def _own_player(name: str, seed: int) -> Player:
    """Calls `package.module:factory`, with `seed=` if it takes that."""
    module, _, attribute = name.partition(":")
    try:
        factory = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, SyntaxError) as error:
        raise InputError(f"The player {show(name)} cannot be loaded: {error}.") from None
    try:
        parameters = inspect.signature(factory)
        arguments = {"seed": seed} if "seed" in parameters.parameters else {}
        parameters.bind(**arguments)
    except (TypeError, ValueError):
        raise InputError(f"The player {show(name)} must be a factory that takes `seed` or nothing.") from None
    made: Player = factory(**arguments)
    if not callable(getattr(made, "choose", None)):
        raise InputError(f"The player {show(name)} must return an object with a method choose(state).")
    return made


class _BuiltInPlayer:
    def __init__(self, name: str, chooser: Chooser, seed: int) -> None:
        self.name = name
        self._chooser = chooser
        self._generator = Generator(seed)

    def choose(self, state: State) -> str:
        """A legal action's name; at a chance step, an outcome drawn by its weight."""
        if not isinstance(state, State):
            raise InputError(f"A player chooses for a State, such as game.new_state(), not a {type(state).__name__}.")
        core = core_of(state)
        if core.to_move == OVER:
            raise InputError("The game is over, so there is no action to choose.")
        if core.to_move == CHANCE:
            action = core.sample(self._generator, Moves())
        else:
            action = self._chooser.decide(core, self._generator)
        return ruleset_of(state.game).action_name(core, action)

    def __reduce__(self) -> tuple[object, ...]:
        return player, (self.name,), (self._generator.bits,)

    def __setstate__(self, state: tuple[int]) -> None:
        self._generator.bits = state[0]

    def __repr__(self) -> str:
        return f"<Player {self.name}>"


class _OwnChooser(Chooser):
    """A user's player on the fast path. It is shown a copy, and its answer is checked."""

    def __init__(self, name: str, game: Game, own: Player) -> None:
        super().__init__()
        self.name = name
        self.game = game
        self.own = own

    def decide(self, core: Core, generator: Generator) -> i64:
        answer = self.own.choose(State(self.game, core.clone()))
        try:
            return find_action(State(self.game, core), answer)[1]
        except IllegalAction as error:
            raise IllegalAction(f"The player {self.name} chose wrongly. {error}") from None


def player(name: str, seed: int = 0) -> Player:
    """A player by name: `random`, `greedy`, `uct:N`, `search:N`, `search:1.5s` or `package.module:factory`."""
    name, seed = proper_name(name, TRUSTED), read_seed(seed)
    built_in = _built_in(name)
    return _BuiltInPlayer(name, built_in, seed) if built_in else _own_player(name, seed)


def chooser_for(name: str, game: Game, seed: int) -> Chooser:
    """The fast face of a player whose name is proper."""
    return _built_in(name) or _OwnChooser(name, game, _own_player(name, seed))
