"""Our games as PettingZoo environments (docs/adapters.md)."""

import secrets
from collections.abc import Iterator
from typing import Any

import numpy as np

from emptychair.adapters._arena import RENDER_MODES, Arena, missing_extra, read_render_mode
from emptychair.engine.catalogue import load
from emptychair.engine.encoder import NO_ACTION, action_with, by_id
from emptychair.engine.game import Game, State, core_of, read_seed
from emptychair.engine.generator import MAX_SEED
from emptychair.inputs.errors import InputError, one_of
from emptychair.kit.encoding import Array, array_of, read_id
from emptychair.players.chooser import RandomChooser
from emptychair.players.episodes import PLAYING, TERMINATED, Episode, Terms, masks_of

try:
    from pettingzoo import AECEnv  # isort: skip
    from gymnasium import spaces
except ImportError as error:
    raise missing_extra("pettingzoo", error) from error

__all__ = ["env"]


def env(name: str, /, *, render_mode: str | None = None, **options: Any) -> "Environment":
    """A game as an `AECEnv`. The options, and `data`, are those of `emptychair.load`."""
    render_mode = read_render_mode(render_mode)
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
            "render_modes": list(RENDER_MODES),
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
        self._episode = self._new_episode(secrets.randbelow(MAX_SEED))
        self._deal(self._episode.luck.seed)

    def _new_episode(self, seed: int) -> Episode:
        encoding = self._encoding
        terms = Terms(encoding.encoder, encoding.most_steps, [sum(1 << seat for seat in self._arena.seats)], False)
        # An automa has one legal action, so any player plays it.
        terms.choosers = [RandomChooser()] * self._arena.game.seats
        return Episode(terms, encoding.opening, seed)

    def _tensor_space(self) -> spaces.Box:
        example = self._encoding.observe(self._encoding.opening, 0)
        return spaces.Box(*self._encoding.bounds, example.shape, example.dtype.type)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as it does in a match. Without one, the last seed leads to the next."""
        self._deal(self._episode.next_seed() if seed is None else read_seed(seed))
        if self.render_mode == "human":
            self.render()

    def _deal(self, seed: int) -> None:
        self._episode.deal(seed)
        self.agents = agents = self.possible_agents[:]
        self.agent_selection = agents[0]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._catch_up()

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalAction`, and changes nothing."""
        episode = self._episode
        if episode.standing != PLAYING:
            self._retire(action)
            return
        chosen = action_with(episode.choices, read_id(action))
        if chosen == NO_ACTION:
            raise self._encoding.refusal(episode.core, by_id(episode.choices), action)
        episode.play(chosen)
        self._catch_up()
        if self.render_mode == "human":
            self.render()

    def _catch_up(self) -> None:
        """Says in PettingZoo's terms where the episode now stands."""
        episode = self._episode
        if episode.standing == PLAYING:
            self.agent_selection = self._agents_by_seat[episode.seat]
            return
        self.rewards = dict(zip(self.agents, self._arena.returns(episode.core), strict=True))
        self._cumulative_rewards = self.rewards.copy()
        if episode.standing == TERMINATED:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def _retire(self, action: Any) -> None:
        if not self.agents:
            raise InputError("The game is over and every agent has left; call reset to start another.")
        if action is not None:
            raise self._encoding.refusal(self._episode.core, {}, action)
        self._was_dead_step(None)

    def observe(self, agent: str) -> dict[str, Array]:
        if agent not in self._seats:
            raise InputError(f"There is no agent {agent!r}; choose {one_of(self.possible_agents)}.")
        ids = self._action_count
        is_to_move = agent == self.agent_selection
        mask = array_of(masks_of([self._episode], ids), "b", (ids,)) if is_to_move else np.zeros(ids, np.int8)
        observation = self._encoding.observe(self._episode.core, self._seats[agent])
        return {"observation": observation, "action_mask": mask}

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def state(self) -> Array:
        """The table as seat 0 sees it. No seat knows more than another."""
        return self._encoding.observe(self._episode.core, 0)

    def render(self) -> str | None:
        return self._arena.render(self._episode.core, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    # Beyond PettingZoo's interface.

    def game_state(self) -> State:
        """A copy of the game as an `emptychair.State`, for our players, pictures and positions."""
        return self._arena.state(self._episode.core)

    def action_name(self, action: int) -> str:
        return self._encoding.action_name(self._episode.core, by_id(self._episode.choices), action)

    def action_id(self, name: str) -> int:
        """The id of an action that is legal now."""
        return self._arena.action_id(self._episode.core, name)

    def observation_parts(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's array, as views of it."""
        return self._encoding.split(observation)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects cannot be pickled, so they go as plain data, under the keys that users' pickles have."""
        episode = self._episode
        return vars(self) | {
            "_episode": None,
            "_encoding": None,
            "_core": self.game_state(),
            "_seed": episode.luck.seed,
            "_luck": list(episode.luck.draws),
            "_steps_left": self._encoding.most_steps - episode.steps,
        }

    def __setstate__(self, plain: dict[str, Any]) -> None:
        self.__dict__.update(plain)
        state, seed, draws, steps_left = map(self.__dict__.pop, ("_core", "_seed", "_luck", "_steps_left"))
        self._encoding = self._arena.encoding
        self._episode = self._new_episode(seed)
        self._episode.take_up(core_of(state), draws, self._encoding.most_steps - steps_left, 0)
