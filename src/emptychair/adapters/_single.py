"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from emptychair.adapters._arena import RENDER_MODES
from emptychair.adapters._games import Games
from emptychair.adapters._spaces import Actions, observation_space
from emptychair.engine.encoder import by_id, ids_in
from emptychair.engine.game import State, read_seed
from emptychair.inputs.errors import IllegalAction
from emptychair.inputs.fields import Field
from emptychair.kit.encoding import Array, array_of, read_id
from emptychair.players.episodes import PLAYING, TERMINATED, TRUNCATED, Report, masks_of

Info = dict[str, Any]


class Environment(gymnasium.Env[Array, Any]):
    """Chance, the automas and the opponent play inside `reset` and `step`."""

    action_space: Actions

    def __init__(self, games: Games, render_mode: str | None) -> None:
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.render_mode = render_mode
        self.observation_space = observation_space(games.encoding)
        self._games = games
        self.action_space = Actions(len(games.encoding.decisions), self._legal_if_playing)

    def _legal_if_playing(self) -> Array | None:
        return self.action_masks() if self._games.is_dealt and self._games.episodes[0].standing == PLAYING else None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """A seed deals as it does in a match. The option `position`, or a `State` there, is where the game starts."""
        number = None if seed is None else read_seed(seed)
        position = Field(options, ("options",)).record(["position"])["position"]
        start = self._games.start_from(position.value if position.given else None)
        super().reset(seed=number)
        self._games.reset([0], [number], [start])
        report = self._games.report()
        report.write_all()
        return self._seen(report)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        """An illegal id raises `IllegalAction`, and changes nothing."""
        games = self._games
        games.check_dealt()
        episode, id = games.episodes[0], read_id(action)
        if episode.standing != PLAYING:
            raise IllegalAction(f"Action {action!r} cannot be played: the game is over. Call reset to start another.")
        if action is not None and action is self.action_space.drawn and id not in (legal := ids_in(episode.choices)):
            # Gymnasium's checks draw an action, then reset, and then expect it to be playable.
            id = legal[id % len(legal)]
        step = games.step([id], [action])
        observation, info = self._seen(step.report)
        info["rewards"] = array_of(step.every_reward, "d", (step.seats,))
        return observation, step.rewards[0], episode.standing == TERMINATED, episode.standing == TRUNCATED, info

    def _seen(self, report: Report) -> tuple[Array, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": array_of(report.masks, "b", (report.ids,)), "seat": report.seats[0]}
        return self._games.encoding.view(report.observations), info

    def render(self) -> Any:
        return self._games.arena.render(self._games.episodes[0].core, self.render_mode)

    # Beyond Gymnasium's interface.

    def action_masks(self) -> Array:
        """For each id, whether it is legal now."""
        self._games.check_dealt()
        ids = len(self._games.encoding.decisions)
        return array_of(masks_of(self._games.episodes, ids), "?", (ids,))

    def game_state(self) -> State:
        """A copy of the game as an `emptychair.State`, for our players, pictures and positions."""
        return self._games.arena.state(self._games.episodes[0].core)

    def action_name(self, action: int) -> str:
        episode = self._games.episodes[0]
        return self._games.encoding.action_name(episode.core, by_id(episode.choices), action)

    def action_id(self, name: str) -> int:
        """The id of an action that is legal now."""
        self._games.check_dealt()
        return self._games.arena.action_id(self._games.episodes[0].core, name)

    def observation_parts(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation, as views of it."""
        return self._games.encoding.split(observation)

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self.action_space = Actions(len(self._games.encoding.decisions), self._legal_if_playing)
        self.action_space._np_random = kept["action_space"]._np_random
