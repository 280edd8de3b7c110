"""Our games as PettingZoo environments (docs/adapters.md)."""

import operator
import secrets
from collections.abc import Iterator
from typing import Any

import numpy as np

from emptychair.adapters._arena import Arena, missing_extra
from emptychair.engine.catalogue import load
from emptychair.engine.core import CHANCE, MAX_SOURCES, OVER, legal_actions
from emptychair.engine.game import Game, State, core_of, find_action, read_seed
from emptychair.engine.generator import MAX_SEED, derive
from emptychair.engine.luck import Luck
from emptychair.inputs.errors import InputError, one_of
from emptychair.inputs.fields import Field
from emptychair.kit.encoding import Array

try:
    from pettingzoo import AECEnv  # isort: skip
    from gymnasium import spaces
except ImportError as error:
    raise missing_extra("pettingzoo", error) from error

__all__ = ["env"]

_RENDER_MODES = ("human", "ansi", "svg")
# A seed's streams below this one are its sources of chance and its players'.
_EPISODE_STREAM = MAX_SOURCES + 1
_INT8 = np.dtype(np.int8)


def env(name: str, /, *, render_mode: str | None = None, **options: Any) -> "Environment":
    """A game as an `AECEnv`. The options, and `data`, are those of `emptychair.load`."""
    if render_mode is not None:
        render_mode = _RENDER_MODES[Field(render_mode, ("render_mode",)).choice(_RENDER_MODES)]
    return Environment(load(name, **options), render_mode)


class _Actions(spaces.Discrete[np.int64]):
    """Draws from a mask as its base does, without the checks that take longer than a step of the game."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is None and type(mask) is np.ndarray and mask.shape == (self.n,):
            legal = mask.nonzero()[0]
            if len(legal):
                return np.int64(legal[self.np_random.integers(len(legal))])
        return super().sample(mask, probability)


class Environment(AECEnv):  # type: ignore[misc]
    """Chance and automas play inside `reset` and `step`. Every other seat is an agent, `player_` and its seat."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        self._arena = arena = Arena(game)
        self._encoding = encoding = arena.encoding
        self._action_count = len(encoding.decisions)
        self._agents_by_seat = {seat: f"player_{seat}" for seat in arena.seats}
        self._seats = {agent: seat for seat, agent in self._agents_by_seat.items()}
        self.metadata = {
            "name": f"emptychair_{game.name}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.state_space = self._tensor_space()
        self.action_spaces = {agent: _Actions(self._action_count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                {"observation": self._tensor_space(), "action_mask": spaces.Box(0, 1, (self._action_count,), np.int8)}
            )
            for agent in self._seats
        }
        self._seed = secrets.randbelow(MAX_SEED)
        self._deal()

    def _tensor_space(self) -> spaces.Box:
        example = self._encoding.observe(self._encoding.opening, 0)
        return spaces.Box(*self._encoding.bounds, example.shape, example.dtype.type)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as it does in a match. Without one, the last seed leads to the next."""
        self._seed = derive(self._seed, _EPISODE_STREAM, 0) if seed is None else read_seed(seed)
        self._deal()
        if self.render_mode == "human":
            self.render()

    def _deal(self) -> None:
        self._core = self._encoding.opening.clone()
        self._luck = Luck(self._seed)
        self._steps_left = self._encoding.most_steps
        self.agents = agents = self.possible_agents[:]
        self.agent_selection = agents[0]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._run_on()

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalAction`, and changes nothing."""
        legal = self._legal
        if not legal:
            self._retire(action)
            return
        try:
            chosen = legal[operator.index(action)]
        except (KeyError, TypeError):
            raise self._arena.refusal(self._core, legal, action) from None
        self._core.apply(chosen)
        self._steps_left -= 1
        self._run_on()
        if self.render_mode == "human":
            self.render()

    def _run_on(self) -> None:
        """Plays chance and the automas, up to an agent's decision or the end."""
        core = self._core
        while (seat := core.to_move) != OVER and self._steps_left > 0:
            if seat in self._agents_by_seat:
                self.agent_selection = self._agents_by_seat[seat]
                self._legal: dict[int, int] = self._encoding.numbered(core)
                return
            core.apply(self._luck.draw(core) if seat == CHANCE else legal_actions(core)[0])
            self._steps_left -= 1
        self._legal = {}
        self.rewards = dict(zip(self.agents, self._arena.returns(core), strict=True))
        self._cumulative_rewards = self.rewards.copy()
        if core.capped or seat != OVER:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.terminations = dict.fromkeys(self.agents, True)

    def _retire(self, action: Any) -> None:
        if not self.agents:
            raise InputError("The game is over and every agent has left; call reset to start another.")
        if action is not None:
            raise self._arena.refusal(self._core, {}, action)
        self._was_dead_step(None)

    def observe(self, agent: str) -> dict[str, Array]:
        if agent not in self._seats:
            raise InputError(f"There is no agent {agent!r}; choose {one_of(self.possible_agents)}.")
        mask = bytearray(self._action_count)
        if agent == self.agent_selection:
            for id in self._legal:
                mask[id] = 1
        observation = self._encoding.observe(self._core, self._seats[agent])
        return {"observation": observation, "action_mask": np.frombuffer(mask, _INT8)}

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def state(self) -> Array:
        """The table as seat 0 sees it. No seat knows more than another."""
        return self._encoding.observe(self._core, 0)

    def render(self) -> str | None:
        if self.render_mode is None:
            raise InputError(f"To render, give env a render_mode: {one_of(_RENDER_MODES)}.")
        if self.render_mode == "svg":
            return self.game_state().svg()
        diagram: str = self._encoding.ruleset.diagram(self._core)
        if self.render_mode == "ansi":
            return diagram
        print(diagram, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    # Beyond PettingZoo's interface.

    def game_state(self) -> State:
        """A copy of the game as an `emptychair.State`, for our players, pictures and positions."""
        return self._arena.state(self._core)

    def action_name(self, action: int) -> str:
        return self._arena.action_name(self._core, self._legal, action)

    def action_id(self, name: str) -> int:
        """The id of an action that is legal now."""
        _, wanted = find_action(self.game_state(), name)
        return next(id for id, action in self._legal.items() if action == wanted)

    def observation_parts(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's array, as views of it."""
        return self._encoding.split(observation)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects cannot be pickled, so they go as plain data."""
        plain = {"_core": self.game_state(), "_luck": list(self._luck.draws), "_encoding": None}
        return vars(self) | plain

    def __setstate__(self, plain: dict[str, Any]) -> None:
        self.__dict__.update(plain)
        self._encoding, self._core, self._luck = self._arena.encoding, core_of(plain["_core"]), Luck(self._seed)
        for source, count in enumerate(plain["_luck"]):
            self._luck.draws[source] = count
