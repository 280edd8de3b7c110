"""Our games as OpenSpiel games (docs/adapters.md). Importing this registers each as `emptychair_` and its name."""

import contextlib
import functools
import json
from typing import Any
from urllib.parse import quote, unquote

import numpy as np

from emptychair.adapters._arena import Arena, missing_extra
from emptychair.engine import catalogue
from emptychair.engine.core import CHANCE, MAX_SEATS, OVER, Core
from emptychair.engine.game import State, core_of
from emptychair.engine.options import Option
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import naming
from emptychair.inputs.syntax import parse_json
from emptychair.players import roster

try:
    import pyspiel  # isort: skip
    from open_spiel.python.observation import IIGObserverForPublicInfoGame
except ImportError as error:
    raise missing_extra("openspiel", error) from error

__all__ = ["bot", "game_state", "load"]

# An OpenSpiel parameter has one plain type. The other options, and an owner's data, go in this one as quoted JSON.
_MORE = "more"
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(name: str, /, **options: Any) -> "pyspiel.Game":
    """A registered game. The options, and `data`, are those of `emptychair.load`."""
    game = catalogue.load(name, **options)
    declared, plain = catalogue.ruleset_class(name).OPTIONS, _parameters(game.name)
    changed = {each.name: game.options[each.name] for each in declared if game.options[each.name] != each.default}
    parameters = {key: value for key, value in changed.items() if key in plain}
    more = {key: value for key, value in changed.items() if key not in plain}
    if more := more | ({"data": game.data} if game.data else {}):
        parameters[_MORE] = quote(json.dumps(more, separators=(",", ":")), safe="")
    return _loaded(game.name, parameters)


def game_state(state: "pyspiel.State") -> State:
    """A copy of one of these games' states as an `emptychair.State`, for our players, pictures and positions."""
    if not isinstance(state, _State):
        raise InputError("The state must belong to a game from emptychair.adapters.openspiel.load.")
    return state.course.arena.state(state.course.core)


def bot(name: str, seed: int = 0) -> "pyspiel.Bot":
    """One of our players, named as for `emptychair.player`, as a bot for any seat of any of these games."""
    return _Bot(roster.player(name, seed))


def _is_plain(option: Option) -> bool:
    values = [option.default, *(value for value, _ in option.choices)]
    return option.reader is None and {type(value) for value in values} in ({bool}, {int})


@functools.cache
def _parameters(name: str) -> Json:
    options = catalogue.ruleset_class(name).OPTIONS
    return {option.name: option.default for option in options if _is_plain(option)} | {_MORE: ""}


def _game_type(name: str, zero_sum: bool = False, has_chance: bool = True) -> "pyspiel.GameType":
    kinds = pyspiel.GameType
    return pyspiel.GameType(
        short_name=f"emptychair_{name}",
        long_name=catalogue.ruleset_class(name).title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC if has_chance else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=MAX_SEATS,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(name),
    )


@functools.lru_cache(maxsize=16)
def _arena(name: str, parameters: tuple[tuple[str, Any], ...]) -> Arena:
    """OpenSpiel makes a game anew for each state that it unpickles."""
    options = dict(parameters)
    with naming(f"The parameter {_MORE}"):
        more = Field(parse_json(unquote(options.pop(_MORE, "")) or "{}"), (_MORE,))
    options |= {key: field.value for key, field in more.pairs()}
    data = Field(options.pop("data", None), ("data",))
    return Arena(catalogue.load_game(name, Field(options, ("options",)), data))


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, parameters: Json | None = None) -> None:
        parameters = parameters or {}
        self.arena = arena = _arena(self.name, tuple(sorted(parameters.items())))
        encoding, zero_sum = arena.encoding, not arena.automas and len(arena.seats) > 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.decisions),
            max_chance_outcomes=len(encoding.outcomes),
            num_players=len(arena.seats),
            min_utility=arena.worst_return,
            max_utility=1.0,
            max_game_length=encoding.most_steps,
            **({"utility_sum": 0.0} if zero_sum else {}),
        )
        super().__init__(_game_type(self.name, zero_sum, bool(encoding.outcomes)), info, parameters)
        self.opening = _Course(arena, encoding.opening.clone(), encoding.most_steps)
        arena.play_automas(self.opening.core)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.name, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> Any:
        if params:
            raise InputError(f"An observer takes no parameters, and was given {params}.")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.arena)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class _Course:
    """All of a state that OpenSpiel copies and pickles. It never changes once a state holds it."""

    def __init__(self, arena: Arena, core: Core, steps_left: int) -> None:
        self.arena = arena
        self.core = core
        self.steps_left = steps_left

    @property
    def is_over(self) -> bool:
        return self.core.to_move == OVER or self.steps_left == 0

    @functools.cached_property
    def legal(self) -> dict[int, int]:
        return {} if self.is_over else self.arena.encoding.numbered(self.core)

    def after(self, id: int) -> "_Course":
        if id not in self.legal:
            raise self.arena.encoding.refusal(self.core, self.legal, id)
        core = self.core.clone()
        core.apply(self.legal[id])
        self.arena.play_automas(core)
        return _Course(self.arena, core, self.steps_left - 1)

    def __deepcopy__(self, memo: object) -> "_Course":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_course, (self.arena, self.arena.state(self.core), self.steps_left)


def _restored_course(arena: Arena, state: State, steps_left: int) -> _Course:
    return _Course(arena, core_of(state), steps_left)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.course = game.opening

    def current_player(self) -> int:
        course = self.course
        return _TERMINAL if course.is_over else course.arena.players.get(course.core.to_move, _CHANCE)

    def is_terminal(self) -> bool:
        return self.course.is_over

    def returns(self) -> list[float]:
        return self.course.arena.returns(self.course.core)

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.course.legal)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        weights = {id: int(self.course.core.weight(outcome)) for id, outcome in self.course.legal.items()}
        total = sum(weights.values())
        return [(id, weight / total) for id, weight in weights.items()]

    def _apply_action(self, action: int) -> None:
        self.course = self.course.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        course, of_chance = self.course, player == _CHANCE
        legal = course.legal if of_chance == (course.core.to_move == CHANCE) else {}
        return course.arena.encoding.action_name(course.core, legal, action, of_chance)

    def __str__(self) -> str:
        """The position. Algorithms use this as a state's key, so it must be whole."""
        return json.dumps(self.course.arena.encoding.ruleset.write_position(self.course.core))


class _Observer:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self.tensor = np.zeros(arena.encoding.size, np.float32)
        self.dict = arena.encoding.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._arena.encoding.observe(state.course.core, self._arena.seats[player]).ravel()

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, player: roster.Player) -> None:
        super().__init__()
        self._player = player

    def restart_at(self, state: _State) -> None:
        """Our players keep nothing from one decision to the next."""

    def step(self, state: _State) -> int:
        ours = game_state(state)
        return state.course.arena.action_id(state.course.core, self._player.choose(ours))


def _loaded(name: str, parameters: Json) -> "pyspiel.Game":
    return pyspiel.load_game(f"emptychair_{name}", parameters)


def _register() -> None:
    for name in catalogue.game_names():
        # An outsider's game that is broken says so when it is loaded, and must not take the others with it.
        with contextlib.suppress(InputError):
            pyspiel.register_game(_game_type(name), type("Game", (_Game,), {"name": name}))


_register()
