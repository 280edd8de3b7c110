"""Batches of seeded games. A game depends only on its batch and its index, so any worker gives the same row."""

import functools
import hashlib
import json
import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from emptychair.engine.catalogue import game_names, game_with, ruleset_class
from emptychair.engine.components import built_in
from emptychair.engine.game import Game, dealt, packed_automa, ruleset_of, with_an_end
from emptychair.engine.generator import derive
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError
from emptychair.lab.settings import settings_of
from emptychair.lab.sources import version_of, version_of_game
from emptychair.players.tuning import LEVELS, tuning_for

AUTOMA = "automa"
MOST_GAMES = 10**9


class BatchError(RuntimeError):
    """A batch cannot go on, because its workers are gone. The rows that were finished are kept."""


class Row(NamedTuple):
    """One game. If it raised an error, only `number`, `seed`, `steps` and `error` say anything."""

    number: int
    seed: int
    steps: int
    rounds: int = 0
    capped: bool = False
    scores: tuple[int, ...] = ()
    won: tuple[bool, ...] = ()
    starter: int = 0
    """The seat that took the first turn."""
    course: int = 0
    """The same number for games with the same steps."""
    error: str = ""
    """The name of the error's class."""


class Packed(NamedTuple):
    """Some games' decisions, for a data set."""

    decisions: int
    columns: dict[str, bytes]
    """The rows of each array, as gzip."""


@dataclass(frozen=True)
class Batch:
    KIND: ClassVar[str] = ""
    """Tells apart batches that seat or deal in another way."""

    header: str
    """The game's name, options and data, as JSON."""
    players: tuple[str, ...]
    """A proper name for each seat that is not an automa's."""
    games: int
    seed: int
    label: str = ""
    """In a comparison, what sets this batch apart."""
    versions: tuple[str, ...] = ()
    """Of the user's own players and game, as their source was when the batch was planned."""
    name: str = ""
    """The game's. That of a game which was loaded from its class carries the rules, as the header cannot."""
    automa: bytes = b""
    """Likewise for an automa in Python."""

    @property
    def game(self) -> Game:
        return _game(self.header, ruleset_class(self.name), self.versions, self.automa)

    @property
    def is_for_score(self) -> bool:
        return ruleset_of(self.game).is_for_score

    @property
    def names(self) -> list[str]:
        """The players, then the automas."""
        return [*self.players, *[AUTOMA] * len(self.game.automa_seats)]

    @property
    def titles(self) -> list[str]:
        """The names, with a number or a seat after those that are alike."""
        alike = Counter(self.names)
        marks = [*range(1, len(self.players) + 1), *(f"seat {seat}" for seat in self.game.automa_seats)]
        return [f"{name} ({mark})" if alike[name] > 1 else name for name, mark in zip(self.names, marks, strict=True)]

    @property
    def code(self) -> str:
        """The same for batches that play the same games. It starts with a letter, so that it stays text."""
        ruleset = ruleset_of(self.game)
        searches = any(name in LEVELS or name.startswith("search:") for name in self.players)
        tuning = tuning_for(ruleset.new_core()).checksum_for(self.players) if searches else 0
        header = json.loads(self.header)
        for option in ruleset.OPTIONS:
            if option.added and header["options"][option.name] == option.default:
                del header["options"][option.name]
        facts = json.dumps([header, ruleset.unchanged_since(), self.players, tuning], sort_keys=True)
        return "b" + hashlib.sha256(f"{facts}{self.seed}{''.join(self.versions)}{self.KIND}".encode()).hexdigest()[:8]

    @functools.cached_property
    def seatings(self) -> list[list[int]]:
        """For each seat, an index into `names`. Players take turns at their seats; automas stay where they are."""
        count, seatings = len(self.players), []
        for shift in range(max(count, 1)):
            players = iter((place - shift) % count for place in range(count))
            automas = iter(range(count, self.game.seats))
            seatings.append([next(automas if seat.automa else players) for seat in ruleset_of(self.game).seats])
        return seatings

    def seating(self, number: int) -> list[int]:
        return self.seatings[number % len(self.seatings)]

    def seated_players(self, number: int) -> list[str]:
        """One game's players in the order of their seats, without the automas."""
        return [self.players[index] for index in self.seating(number) if index < len(self.players)]

    def seed_of(self, number: int) -> int:
        """One game's seed. It has at most 15 digits, which a spreadsheet keeps."""
        return derive(self.seed, 0, number) >> 4

    def game_for(self, number: int) -> Game:
        """As `game`, with the set-up that one game's seed deals."""
        return dealt(self.game, self.seed_of(number))

    def _command(self, command: str, players: Sequence[str], *more: str) -> str:
        if self.game.name not in game_names():
            # No command can name a game that was loaded from its class.
            return ""
        settings = [word for setting in settings_of(self.game) for word in ("--set", setting)]
        named = ["--players", ",".join(players)] if players else []
        # The settings hold every correction, so those of the machine where it is typed must stay out.
        alone = ["--built-in"] * bool(built_in(ruleset_of(self.game).folder))
        return shlex.join(["emptychair", command, self.game.name, *alone, *settings, *named, *more])

    def batch_command(self, command: str, players: Sequence[str]) -> str:
        return self._command(command, players, "--games", str(self.games), "--seed", str(self.seed))

    def play_command(self, number: int) -> str:
        """The command that plays one of the games again, and tells it."""
        return self._command("play", self.seated_players(number), "--seed", str(self.seed_of(number)))


def plan_batch(game: Game, players: Sequence[str], games: int, seed: int, label: str = "") -> Batch:
    if ruleset_of(game).is_light:
        raise InputError("Light mode tracks no scores, so there is nothing to simulate; leave out the option light.")
    header = {"game": game.name, "options": with_an_end(game).options, "data": game.data}
    versions = (*map(version_of, players), version_of_game(game))
    return Batch(json.dumps(header), tuple(players), games, seed, label, versions, game.name, packed_automa(game))


@functools.lru_cache(maxsize=128)
def _game(header: str, rules: type[Ruleset[Any]], versions: object, automa: bytes) -> Game:
    """`rules` and `versions` tell a game from what it was before its author changed it."""
    return game_with(json.loads(header) | {"game": rules.name}, automa)
