"""Players by name."""

import importlib
import inspect
import re
from dataclasses import dataclass
from typing import Protocol

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.game import Game, State, core_of, find_action, read_seed, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.inputs.blame import blaming
from emptychair.inputs.errors import IllegalAction, InputError, suggestion
from emptychair.inputs.fields import show
from emptychair.inputs.repairs import tidy
from emptychair.players import installed
from emptychair.players.beginner import Beginner
from emptychair.players.chooser import Chooser, RandomChooser
from emptychair.players.greedy import GreedyChooser
from emptychair.players.search import CountedSearch, LevelSearch, TurnClock, Uct
from emptychair.players.tuning import BEGINNER, LEVELS

# The players that the first screen offers, weakest first, each in plain words.
OFFERED = {
    BEGINNER: "Beginner: goes easy on you",
    "novice": "Novice: often misjudges",
    "casual": "Casual: plays sensibly, with slips",
    "club": "Club player: a solid game",
    "strong": "Strong: makes few mistakes",
    "expert": "Expert: hard to beat",
    "master": "Master: our strongest level",
}
_PLAIN_NAMES = ("random", "greedy", *LEVELS)
FORMS = f"{', '.join(_PLAIN_NAMES)}, uct:N, search:N (N simulations a decision) or search:1.5s (seconds a turn)"


@dataclass(frozen=True)
class Limits:
    simulations: int
    seconds: float
    own_players: bool


# For names that a user types, and for names that come in a file or a request.
TRUSTED = Limits(simulations=100_000_000, seconds=3600, own_players=True)
UNTRUSTED = Limits(simulations=200_000, seconds=30, own_players=False)


class UnknownPlayer(InputError):
    """A name that is no player's."""


class Player(Protocol):
    def choose(self, state: State) -> str:
        """A legal action's name. The state is left as it was."""


def _names_code(name: str) -> bool:
    module, _, factory = name.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), factory))


def proper_name(name: object, limits: Limits) -> str:
    """A player's name in its usual form. It imports nothing."""
    typed = tidy(name).replace(" ", "") if isinstance(name, str) else ""
    if typed in _PLAIN_NAMES or installed.NAME.fullmatch(typed):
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
    if isinstance(name, str) and _names_code(name.strip()):
        if limits.own_players:
            return name.strip()
        raise InputError(f"The player {show(name)} names code, which a file or a request may not; choose {FORMS}.")
    own = ", or package.module:factory for your own" if limits.own_players else ""
    near = "" if typed == "you" else suggestion(typed, [*_PLAIN_NAMES, "you"])
    raise UnknownPlayer(f"There is no player {show(name)}; choose {FORMS}{own}.{near}")


def _is_built_in(name: str) -> bool:
    return name in _PLAIN_NAMES or name.partition(":")[0] in ("search", "uct")


def _built_in(name: str, game: Game) -> Chooser:
    if name == "random":
        return RandomChooser()
    if ruleset_of(game).is_light:
        raise InputError(f"Light mode tracks too little for the player {name} to judge by; leave out the option light.")
    if name == BEGINNER:
        return Beginner(game)
    if name in _PLAIN_NAMES:
        return GreedyChooser() if name == "greedy" else LevelSearch(name)
    kind, _, effort = name.partition(":")
    if not effort.endswith("s"):
        return Uct(int(effort)) if kind == "uct" else CountedSearch(int(effort))
    clock = TurnClock(float(effort[:-1]))
    if kind == "uct":
        return Uct(clock)
    # Only this player needs processes, which not every Python has.
    from emptychair.players.timed import TimedSearch

    return TimedSearch(clock, game)


def _own_player(name: str, seed: int) -> Player:
    """Calls `package.module:factory` or an installed one, with `seed=` if it takes that."""
    if missing := installed.why_missing(name):
        raise InputError(missing, missing)
    entry, (module, _, attribute) = installed.entry_points().get(name), name.partition(":")
    try:
        factory = entry.load() if entry else getattr(importlib.import_module(module), attribute)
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
    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._game: Game | None = None
        self._chooser = Chooser()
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
            if state.game is not self._game:
                self._chooser, self._game = _built_in(self.name, state.game), state.game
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
        who = f"The player {installed.label(self.name) if installed.NAME.fullmatch(self.name) else self.name}"
        with blaming(who):
            answer = self.own.choose(State(self.game, core.clone()))
        try:
            return find_action(State(self.game, core), answer)[1]
        except IllegalAction as error:
            plainly = f"{who} chose a move that it may not make, so nothing was changed."
            raise IllegalAction(f"The player {self.name} chose wrongly. {error}", plainly) from None


def player(name: str, seed: int = 0) -> Player:
    """One of `beginner` to `master`, `random`, `greedy`, `uct:N`, `search:N`, `search:1.5s` or `module:factory`."""
    name, seed = proper_name(name, TRUSTED), read_seed(seed)
    return _BuiltInPlayer(name, seed) if _is_built_in(name) else _own_player(name, seed)


def chooser_for(name: str, game: Game, seed: int) -> Chooser:
    """The fast face of a player whose name is proper."""
    return _built_in(name, game) if _is_built_in(name) else _OwnChooser(name, game, _own_player(name, seed))
