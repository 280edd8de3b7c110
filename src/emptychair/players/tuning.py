"""How search is set for one game: its `players.toml`, and the weights in its `weights.json`."""

import functools
import json
import tomllib
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import Core
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json, show
from emptychair.inputs.files import reading
from emptychair.players.evaluator import Evaluator
from emptychair.players.network import Network
from emptychair.players.tree import Tree

if TYPE_CHECKING:
    from emptychair.authoring._features import Fitted

WEIGHTS_FILE = "weights.json"


@dataclass(frozen=True)
class Level:
    simulations: int
    """For the first choice of a turn. Later ones get a share of it."""
    misjudgement: float = 0.0
    """The most by which it errs on the lead after an action. Small errors are likelier than large ones."""
    horizon: int | None = None
    """In place of the game's."""


@dataclass(frozen=True)
class Easing:
    """How `beginner` plays. A verb is the first word of an action's name, and a lead is in the log of the odds."""

    slack: Mapping[str, float]
    """By the verb of the best action, or "other": how far towards the worst it may go instead, from 0 to 1."""
    shuns: Sequence[str] = ()
    """The verbs that it plays only when they are best."""
    aim: float | None = None
    """The lead that it steers for: above it, it eases off. With none, it takes the best action that is left to it."""
    whim: float = 0.05
    """The most by which it misjudges an action at random, so that its games differ."""
    holds_back_at: int | None = None
    """When it is so many points ahead or more, it puts off scoring if it can."""


# For a game that has no ladder of its own, whose rules may be plain Python.
_USUAL_LADDER = {
    "novice": Level(10, 2.0),
    "casual": Level(30, 1.0),
    "club": Level(100, 0.5),
    "strong": Level(300, 0.2),
    "expert": Level(1000),
    "master": Level(5000),
}
_USUAL_EASING = Easing({"other": 0.5}, aim=-3.0)
LADDER = tuple(_USUAL_LADDER)
BEGINNER = "beginner"
LEVELS = (BEGINNER, *LADDER)


@dataclass(frozen=True)
class Tuning:
    exploration: float = 1.0
    """How far below the best action's lead another's may be, and still be looked into."""
    finishes_turns: bool = False
    """Whether the playout policy makes a half-made turn's choices before it is judged."""
    horizon: int = 0
    """Where turns are long: how many more the playout policy plays before a position is judged."""
    draws: int = 1
    """How often it plays them, if they meet chance."""
    foresight: int = 0
    """Where turns are long: for how many rounds the best ways to begin one are played on."""
    advice: int = 1000
    """The simulations of a hint."""
    trust: float = 1.0
    optimism: float = 0.0
    """In advice, a lead is multiplied by the first, and the mover's is less the second, so that chances come true."""
    ladder: Mapping[str, Level] = field(default_factory=lambda: _USUAL_LADDER)
    after_automa: str = "club"
    """No lower level is suggested to someone who has beaten the hardest automa, nor one that measured easier."""
    beginner: Easing = field(default_factory=lambda: _USUAL_EASING)
    fitting: Json = field(default_factory=dict)
    network: Network | None = None
    checksum: int = 0
    """Of what the ladder and search play by, to tell players apart whose names are alike."""

    def checksum_for(self, players: Sequence[str]) -> int:
        """With the settings of `beginner`, if it plays."""
        return zlib.crc32(repr(self.beginner).encode(), self.checksum) if BEGINNER in players else self.checksum

    def tree(self, core: Core, seed: int) -> Tree:
        evaluator = Evaluator(self.network, self.finishes_turns, self.horizon, self.draws)
        return Tree(core, evaluator, self.exploration, seed)


def network_from(weights: Json) -> Network:
    return Network(weights["linear"], weights["hidden"], weights["output"])


def read_weights(path: Path, game: str) -> Json:
    """The numbers of a weights file. One that names no game is taken to be this game's."""
    with reading(path) as document:
        try:
            weights = {key: value for key, value in document.items() if key != "game"}
            network_from(weights)
        except (AttributeError, LookupError, TypeError):
            raise InputError("It holds no weights; `emptychair fit` writes them.") from None
        if document.get("game", game) != game:
            raise InputError(f"These weights are for {show(document['game'])}, and not for {game}.")
    return weights


def _read(name: str, folder: Path, with_weights: bool) -> Tuning:
    settings = tomllib.loads((folder / "players.toml").read_text("utf-8"))
    weights = read_weights(folder / WEIGHTS_FILE, name) if with_weights else None
    return Tuning(
        **settings["search"],
        ladder={level: Level(**settings["ladder"][level]) for level in LADDER},
        after_automa=settings["ladder"].get("after_automa", Tuning.after_automa),
        beginner=Easing(**settings[BEGINNER]) if BEGINNER in settings else _USUAL_EASING,
        fitting=settings["fitting"],
        network=network_from(weights) if weights else None,
        checksum=zlib.crc32(json.dumps([settings["search"], settings["ladder"], weights]).encode()),
    )


@functools.cache
def tuning_of(name: str, with_weights: bool = True) -> Tuning:
    """From the folder that the game's manifest names, where a missing file is an error. Fitting needs no weights."""
    folder = ruleset_class(name).tuning if name else None
    return _read(name, folder, with_weights) if folder else Tuning()


@functools.lru_cache(maxsize=16)
def _with_weights(fitted: "Fitted | None") -> Tuning:
    return Tuning(network=network_from(fitted.weights), checksum=fitted.checksum) if fitted else Tuning()


def tuning_for(core: Core) -> Tuning:
    if name := core.tuned_as():
        return tuning_of(name)
    # An added game has the usual ladder, and weights once it has been fitted.
    return _with_weights(core.fitted() if hasattr(core, "fitted") else None)
