"""Many games as a Gymnasium vector environment."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv

from emptychair.adapters._arena import RENDER_MODES
from emptychair.adapters._games import Games
from emptychair.adapters._spaces import RowsOfActions, observation_space
from emptychair.engine.core import Core
from emptychair.engine.game import State, read_seed
from emptychair.inputs.errors import IllegalAction, InputError, one_of
from emptychair.inputs.fields import Field, show
from emptychair.kit.encoding import Array, array_of, read_id
from emptychair.players.episodes import Report, Step, masks_of, random_ids

Info = dict[str, Any]


def read_autoreset_mode(given: object) -> AutoresetMode:
    for mode in AutoresetMode:
        if given is mode or re.sub(r"[\W_]", "", str(given)).casefold() == mode.value.casefold():
            return mode
    raise InputError(f"autoreset_mode is {show(given)}; choose {one_of([mode.value for mode in AutoresetMode])}.")


class VectorEnvironment(VectorEnv[Array, Any, Array]):
    """Every array that it returns is new, and is the caller's to keep or change."""

    def __init__(self, games: Games, render_mode: str | None, autoreset_mode: AutoresetMode) -> None:
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1, "autoreset_mode": autoreset_mode}
        self.render_mode, self.autoreset_mode, self.num_envs = render_mode, autoreset_mode, games.count
        self._games, self._ids = games, len(games.encoding.decisions)
        self._all = np.ones(games.count, np.bool_)
        self._ended = ~self._all
        self.single_observation_space = observation_space(games.encoding)
        self.single_action_space = spaces.Discrete(self._ids)
        self.action_space = RowsOfActions(games.count, self._ids, self._random_ids)

    @functools.cached_property
    def observation_space(self) -> spaces.Box:  # type: ignore[override]
        """Made when it is asked for, since its bounds take several times the room of the observations."""
        return observation_space(self._games.encoding, (self.num_envs,))

    def _random_ids(self, seed: int) -> Array | None:
        games = self._games
        return array_of(random_ids(games.episodes, seed), "i8", self._all.shape) if games.is_dealt else None

    def _one_each(self, given: Sequence[Any], what: str) -> Sequence[Any]:
        if len(given) != self.num_envs:
            raise InputError(f"There are {self.num_envs} games, and {len(given)} {what}; give one for each game.")
        return given

    def _seeds(self, seed: Any) -> list[int | None]:
        if isinstance(seed, list | tuple) or np.ndim(seed):
            return [None if each is None else read_seed(each) for each in self._one_each(seed, "seeds")]
        return [None if seed is None else read_seed(read_seed(seed) + row) for row in range(self.num_envs)]

    def _starts(self, position: object) -> list[Core]:
        if not isinstance(position, list | tuple):
            return [self._games.start_from(position)] * self.num_envs
        starts = []
        for row, each in enumerate(self._one_each(position, "positions")):
            try:
                starts.append(self._games.start_from(each))
            except InputError as error:
                raise InputError(f"Row {row}: {error}") from None
        return starts

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Array, Info]:
        """Row i is dealt from `seed` + i. The options are `position` and Gymnasium's `reset_mask`."""
        given = Field(options, ("options",)).record(["position", "reset_mask"])
        starts = self._starts(given["position"].value if given["position"].given else None)
        seeds, chosen = self._seeds(seed), self._all
        if given["reset_mask"].given:
            chosen = np.asarray(given["reset_mask"].value)
            if (chosen.dtype, chosen.shape) != (self._all.dtype, self._all.shape):
                raise InputError(f"reset_mask must be an array of {self.num_envs} bools, one for each game.")
        super().reset(seed=seeds[0])
        self._games.reset(np.flatnonzero(chosen).tolist(), seeds, starts)
        self._ended = self._ended & ~chosen
        report = self._games.report()
        report.write_all()
        return self._seen(report, {})

    def _read(self, actions: Any) -> tuple[Any, Iterable[int]]:
        """The actions as they were given, and as numbers."""
        if not isinstance(actions, list | tuple):
            actions = np.asarray(actions)
            if actions.shape not in ((self.num_envs,), (self.num_envs, 1)):
                raise InputError(f"There are {self.num_envs} games, and the actions have the shape {actions.shape}.")
            actions = actions.ravel()
            if actions.dtype.kind in "iu":
                return actions, actions.astype(np.int64, copy=False)
        return actions, [read_id(action) for action in self._one_each(actions, "actions")]

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        """An illegal id raises `IllegalAction`, which names its row, and changes no game."""
        rows, replaces = (self.num_envs,), self.autoreset_mode is AutoresetMode.SAME_STEP
        self._games.check_dealt()
        given, ids = self._read(actions)
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise IllegalAction(f"Row {self._ended.argmax()}: the game is over; start another with reset_mask.")
        step = self._games.step(ids, given, replaces, names_row=True)
        terminated, truncated = array_of(step.terminated, "?", rows), array_of(step.truncated, "?", rows)
        info = {"rewards": array_of(step.every_reward, "d", (*rows, step.seats)), "_rewards": self._all.copy()}
        if not replaces:
            self._ended = terminated | truncated
        elif step.last_cores:
            info |= self._last_seen(step, terminated | truncated)
        observations, info = self._seen(step.report, info)
        return observations, array_of(step.rewards, "d", rows), terminated, truncated, info

    def _last_seen(self, step: Step, ended: Array) -> Info:
        """How the games that have been replaced stood at their ends."""
        encoding, count = self._games.encoding, len(step.last_cores)
        last = np.empty(self.num_envs, object)
        views = encoding.view(step.last_observations(encoding.width), (count,))
        last[ended.nonzero()] = np.fromiter(views, object, count)
        info = {"seat": array_of(step.last_seats, "i8", ended.shape), "_seat": ended}
        return {"final_obs": last, "_final_obs": ended.copy(), "final_info": info, "_final_info": ended.copy()}

    def _masks(self, written: object, dtype: str) -> Array:
        masks = array_of(written, dtype, (self.num_envs, self._ids))
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            # Such a row takes any id, and a policy cannot draw from an empty mask.
            masks[self._ended.nonzero()] = 1
        return masks

    def _seen(self, report: Report, info: Info) -> tuple[Array, Info]:
        """Beside each key of `info`, Gymnasium has another that says which rows have it."""
        if self.render_mode == "human":
            self.render()
        info["action_mask"], info["_action_mask"] = self._masks(report.masks, "b"), self._all.copy()
        info["seat"], info["_seat"] = array_of(report.seats, "i8", self._all.shape), self._all.copy()
        return self._games.encoding.view(report.observations, self._all.shape), info

    def render(self) -> Any:
        return tuple(self._games.arena.render(episode.core, self.render_mode) for episode in self._games.episodes)

    # Beyond Gymnasium's interface.

    def action_masks(self) -> Array:
        """For each game and id, whether it is legal now."""
        self._games.check_dealt()
        return self._masks(masks_of(self._games.episodes, self._ids), "?")

    def game_state(self, row: int) -> State:
        """A copy of one game as an `emptychair.State`, for our players, pictures and positions."""
        episode = self._games.episodes[Field(row, ("row",)).integer(0, self.num_envs - 1)]
        return self._games.arena.state(episode.core)

    def observation_parts(self, observation: Array) -> dict[str, Array]:
        """The named parts of one row's observation, as views of it."""
        return self._games.encoding.split(observation)

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self.action_space = RowsOfActions(self.num_envs, self._ids, self._random_ids)
        self.action_space._np_random = kept["action_space"]._np_random
