"""Our games as Gymnasium environments (docs/adapters.md). Importing this registers each as `emptychair/NAME-v0`."""

import functools
import re
from typing import Any

from emptychair.adapters._arena import missing_extra, read_render_mode
from emptychair.adapters._games import Games
from emptychair.engine.catalogue import game_names, load

try:
    import gymnasium
except ImportError as error:
    raise missing_extra("gymnasium", error) from error

from gymnasium.envs.registration import EnvSpec

from emptychair.adapters._single import Environment
from emptychair.adapters._vector import VectorEnvironment, read_autoreset_mode

__all__ = ["env", "vector_env"]


def env(
    name: str,
    /,
    opponent: str | None = "random",
    reward: str = "win",
    *,
    seat: int | str | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Environment:
    """One seat of a game as a `gymnasium.Env`. The options, and `data`, are those of `emptychair.load`."""
    game = load(name, **options)
    made = Environment(Games(game, 1, opponent, reward, seat), read_render_mode(render_mode))
    settings = {"opponent": opponent, "reward": reward, "seat": seat, "render_mode": render_mode}
    made.spec = EnvSpec(_id(game.name), functools.partial(env, name), kwargs=settings | options)
    return made


def vector_env(
    name: str,
    /,
    count: int,
    opponent: str | None = None,
    reward: str = "win",
    *,
    seat: int | str | None = None,
    render_mode: str | None = None,
    autoreset_mode: "str | gymnasium.vector.AutoresetMode" = "NextStep",
    **options: Any,
) -> VectorEnvironment:
    """So many games as a `gymnasium.vector.VectorEnv`. With no opponent the agent plays whichever seat is to move."""
    modes = read_render_mode(render_mode), read_autoreset_mode(autoreset_mode)
    return VectorEnvironment(Games(load(name, **options), count, opponent, reward, seat), *modes)


def _id(name: str) -> str:
    return f"emptychair/{re.sub(r'[^A-Za-z0-9_]', '_', name)}-v0"


def _like_env(name: str, /, num_envs: int, opponent: str | None = "random", **settings: Any) -> VectorEnvironment:
    """`gymnasium.make_vec` must give the games that `gymnasium.make` does."""
    return vector_env(name, num_envs, opponent, **settings)


def _register() -> None:
    for name in game_names():
        if _id(name) not in gymnasium.registry:
            many = functools.partial(_like_env, name)
            gymnasium.register(_id(name), functools.partial(env, name), vector_entry_point=many)


_register()
