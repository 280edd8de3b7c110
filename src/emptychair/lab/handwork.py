"""How much work an automa is by hand: its card's lines, and the look-ups and sums of a turn (docs/tuning.md)."""

import functools
import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass

from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.game import Game, dealt, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.engine.notes import Note
from emptychair.inputs.fields import Json
from emptychair.kit.manifest import manifest_of
from emptychair.kit.wording import count_of
from emptychair.kit.work import Costs, work_of
from emptychair.players.chooser import Chooser, RandomChooser
from emptychair.players.game_loop import play_game

# The same games whichever command asks, so that an automa has one figure. The first limit reached ends them.
_GAMES, _STEPS = 100, 20_000
# Only a user's own automa or game is ever this slow.
_SECONDS = 5


@dataclass(frozen=True)
class Handwork:
    seat: int
    lines: int | None
    """None if the game has no card."""
    look_ups: float
    sums: float
    turns: float
    """In a game."""

    def to_json(self) -> Json:
        return dict(vars(self))

    def in_words(self) -> str:
        card = "" if self.lines is None else f", from a card of {count_of(self.lines, 'line')}"
        turns = count_of(round(self.turns), "turn")
        return f"{self.look_ups:.1f} look-ups and {self.sums:.1f} sums a turn, for {turns} a game{card}"


class _Clerk(Chooser):
    """Plays an automa's seat, and adds up what its reasons cost."""

    def __init__(self, costs: Costs) -> None:
        super().__init__()
        self.costs = costs
        self.look_ups = self.sums = self.turns = 0

    def decide(self, core: Core, generator: Generator) -> i64:
        notes: list[Note] = []
        core.reasons = notes
        core.list_moves(self.moves)
        core.reasons = None
        work = work_of(self.costs, notes)
        self.look_ups += work.look_ups
        self.sums += work.sums
        self.turns += core.at_turn_start() and core.turn_owner() == core.to_move
        return self.moves.actions[0]


@functools.lru_cache(maxsize=128)
def handwork_of(game: Game) -> Sequence[Handwork]:
    """For each automa that has had a turn. `random` takes the other seats."""
    if not game.automa_seats:
        return []
    manifest = manifest_of(game)
    clerks = {seat: _Clerk(manifest.costs()) for seat in game.automa_seats}
    choosers: list[Chooser] = [clerks.get(seat) or RandomChooser() for seat in range(game.seats)]
    games, steps, until = 0, 0, time.process_time() + _SECONDS
    while games < _GAMES and steps < _STEPS and time.process_time() < until:
        # A user's code may raise an error, which is for its batch to report, and must not print among the results.
        with suppress(Exception, SystemExit), redirect_stdout(sys.stderr):
            steps += play_game(ruleset_of(dealt(game, games)).new_core(), choosers, games)
        games += 1
    card = manifest.card()
    return [
        Handwork(
            seat,
            sum(len(section.lines) for section in card.sections(seat)) if card else None,
            clerk.look_ups / clerk.turns,
            clerk.sums / clerk.turns,
            clerk.turns / games,
        )
        for seat, clerk in clerks.items()
        if clerk.turns
    ]


def handwork_in_words(game: Game) -> list[str]:
    """A sentence for each automa."""
    seats = ruleset_of(game).seats
    return [f"By hand, {seats[work.seat].name} takes {work.in_words()}." for work in handwork_of(game)]
