"""Users' players that misbehave in one game of a batch, which an environment variable names by its seed."""

import os
import time
from pathlib import Path

import emptychair
from tests.helpers import wait_until

ROOT = Path(__file__).parents[2]


class Leftmost:
    def choose(self, state):
        return state.actions()[0]


class Talkative(Leftmost):
    def choose(self, state):
        print("thinking")
        return super().choose(state)


class Moody(Leftmost):
    """Raises an error in the third round of every game whose seed is even."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, state):
        if self.seed % 2 == 0 and state.round == 3:
            raise LookupError("<b>no idea</b>")
        return super().choose(state)


class Cheat:
    def choose(self, state):
        return "drop 8"


class Quitter:
    def choose(self, state):
        raise SystemExit


def unmade():
    raise OSError("no weights")


def crasher():
    os._exit(3)


def stalling(seed):
    """Plays at random. The first process to reach the game STALL_SEED writes its id to STALL_FILE, and hangs."""
    if str(seed) == os.environ.get("STALL_SEED") and not (path := Path(os.environ["STALL_FILE"])).exists():
        path.with_suffix(".part").write_text(str(os.getpid()))
        path.with_suffix(".part").rename(path)
        time.sleep(600)
    return emptychair.player("random", seed)


class Stall:
    """A batch of `stalling` players, and the CSV that it writes when nothing disturbs it."""

    PLAYERS = "tests.lab.players:stalling,random"
    GAMES = 60

    def __init__(self, folder):
        self.file, self.csv = folder / "stalled", folder / "games.csv"
        rows = emptychair.simulate("connect4", self.PLAYERS, self.GAMES, workers=1, csv=folder / "whole.csv").rows
        self.whole = (folder / "whole.csv").read_bytes()
        self.environment = os.environ | {"STALL_SEED": str(rows[40]["seed"]), "STALL_FILE": str(self.file)}
        self.arguments = ["simulate", "connect4", "--players", self.PLAYERS, "--games", self.GAMES, "--csv", self.csv]

    def process_id(self):
        wait_until(self.file.exists)
        return int(self.file.read_text())
