"""Kills the server at random moments during play: `python -m tests.safety.killing COUNT [SEED]`.

Each life of the server is a fork of this process, which saves it the second that importing takes. Every change that
is sent is also made to a model of the match, and the next life must show the model's steps.
"""

import gc
import json
import os
import random
import signal
import socket
import sys
import tempfile
import threading
import traceback
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import emptychair
from emptychair.matches.match import Match
from emptychair.matches.store import Store
from emptychair.table.matches import Matches
from emptychair.table.server.listening import Server

GAMES = [("imhotep", {"solo": True}, ["you"]), ("connect4", {}, ["you", "you"]), ("tokaido", {"solo": True}, ["you"])]
# The moments of the kills are scaled to the machine, so that about a third of lives answer this many changes.
CHANGES_IN_A_LIFE = 2
CHANGES_IN_A_MATCH = 20


def steps(match):
    return [entry.step for entry in match.entries]


def ask(connection, method, path, body=None):
    connection.request(method, f"/api/{path}", body and json.dumps(body))
    response = connection.getresponse()
    reply = json.loads(response.read())
    assert response.status == 200, reply
    return reply


class Player:
    """Plays one match after another, and knows what the store must hold."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.tally = Counter()
        self.id, self.step, self.model = None, 0, None
        # The match after a change that was sent and never answered.
        self.unanswered = None
        self.earlier = {}

    def start(self, connection):
        (name, options, players), seed = self.random.choice(GAMES), self.random.randrange(10**6)
        table = ask(connection, "POST", "matches", {"game": name, "options": options, "players": players, "seed": seed})
        if self.id:
            self.earlier[self.id] = steps(self.model)
        self.id, self.step = table["id"], 0
        self.model = Match(emptychair.load(name, **options).new_state(), players, seed)
        self.model.settle()

    def change(self, connection):
        if not self.id or not self.model.waiting or self.step >= CHANGES_IN_A_MATCH:
            return self.start(connection)
        after, body = self.model.copy(), {"step": self.step}
        if after.last_decision() is not None and self.random.random() < 0.15:
            route = "undo"
            after.undo()
        elif after.waiting == "program":
            route = "advance"
            after.advance()
        else:
            route, body["action"] = "actions", self.random.choice(after.state.actions())
            after.play([body["action"]])
        self.unanswered = after
        ask(connection, "POST", f"matches/{self.id}/{route}", body)
        self.model, self.step, self.unanswered = after, self.step + 1, None
        return self.tally.update(["answered"])

    def check(self, connection):
        """Every answered change is there, and one that was not answered is there whole or not at all."""
        if not self.id:
            return
        listed = ask(connection, "GET", "matches")["matches"]
        step = next(summary["step"] for summary in listed if summary["id"] == self.id)
        if self.unanswered and step == self.step + 1:
            self.model, self.step = self.unanswered, step
            self.tally["stored but not answered"] += 1
        self.unanswered = None
        save = ask(connection, "GET", f"matches/{self.id}/save")
        assert (step, save["steps"], save["notice"]) == (self.step, steps(self.model), "")


def fork_a_server(home, listener):
    if child := os.fork():
        return child
    try:
        Server(Store(home), lambda _: None).run([listener])
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def live(home, player, seconds):
    """One life of the server, which ends so many seconds into play."""
    with socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        connection = HTTPConnection(*listener.getsockname(), timeout=120)
        child = fork_a_server(home, listener)
    killer = threading.Timer(seconds, os.kill, (child, signal.SIGKILL))
    try:
        player.check(connection)
        killer.start()
        try:
            while True:
                player.change(connection)
        except (ConnectionError, HTTPException):
            killer.join()
    finally:
        killer.cancel()
        connection.close()
        os.kill(child, signal.SIGKILL)
        status = os.waitpid(child, 0)[1]
    assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL


def warm_up(home):
    """Imports, here, what every life would otherwise import for itself."""
    with closing(Store(home)) as store:
        Server(store, print).config.load()
        for name, options, players in GAMES:
            Matches(store).start({"game": name, "options": options, "players": players})


def kill(count, seed=0):
    player, moments, pace = Player(seed), random.Random(seed), 0.02
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        warm_up(home)
        gc.freeze()
        for _ in range(count):
            answered = player.tally["answered"]
            live(home, player, moments.uniform(0, 2 * pace))
            pace *= 1.1 if player.tally["answered"] - answered < CHANGES_IN_A_LIFE else 0.8
            player.tally.update({"kills": 1, "left a journal": (home / "matches.sqlite-journal").exists()})
        live(home, player, 0)
        with closing(Store(home)) as store:
            assert {id: steps(store.get(id).match) for id in player.earlier} == player.earlier
    return dict(player.tally)


if __name__ == "__main__":
    print(json.dumps(kill(*map(int, sys.argv[1:]))))
