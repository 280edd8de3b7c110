"""The games behind a Gymnasium environment, one or many: their settings, starts, steps and pickles."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from emptychair.adapters._arena import Arena
from emptychair.engine.core import OVER, Core
from emptychair.engine.encoder import by_id
from emptychair.engine.game import Game, State, core_of
from emptychair.engine.generator import MAX_SEED
from emptychair.inputs.errors import IllegalAction, InputError, one_of
from emptychair.inputs.fields import Field, show
from emptychair.inputs.repairs import tidy
from emptychair.players import roster
from emptychair.players.chooser import RandomChooser
from emptychair.players.episodes import Episode, Report, Step, Terms

_REWARDS = ("win", "margin")
_MOST_GAMES = 1_000_000
_MOST_BYTES = 4 * 2**30
# Compiled code ignores Ctrl-C, so it is given so many rows at a time.
_QUICK_ROWS, _THOUGHTFUL_ROWS = 2048, 8


def _seatings(arena: Arena, opponent: str | None, seat: object) -> list[int]:
    if opponent is None:
        if seat is not None:
            raise InputError("With no opponent the agent plays every seat; leave out seat, or name an opponent.")
        return [sum(1 << each for each in arena.seats)]
    if isinstance(seat, str) and tidy(seat) == "random":
        return [1 << each for each in arena.seats]
    if seat is not None and (isinstance(seat, bool) or seat not in arena.seats):
        raise InputError(f"seat is {show(seat)}; choose {one_of([*arena.seats, show('random')])}.")
    return [1 << arena.seats[0 if seat is None else arena.seats.index(seat)]]


class Games:
    def __init__(self, game: Game, count: object, opponent: object, reward: object, seat: object) -> None:
        self.arena = arena = Arena(game)
        self.encoding = encoding = arena.encoding
        most = min(_MOST_GAMES, _MOST_BYTES // max(encoding.size * encoding.width, 1))
        self.count = Field(count, ("count",)).integer(1, most)
        self.opponent = None if opponent is None else roster.proper_name(opponent, roster.TRUSTED)
        self._settings = game, count, opponent, reward, seat
        by_margin = _REWARDS[Field(reward, ("reward",)).choice(_REWARDS)] == "margin"
        self.terms = Terms(encoding.encoder, encoding.most_steps, _seatings(arena, self.opponent, seat), by_margin)
        self._seat_opponents(0)
        self.episodes = [Episode(self.terms, encoding.opening, secrets.randbelow(MAX_SEED)) for _ in range(self.count)]
        self.is_dealt = False

    def _seat_opponents(self, seed: int) -> None:
        """An automa has one legal action, so any player plays it."""
        game, opponent = self.arena.game, self.opponent
        self.terms.choosers = [
            roster.chooser_for(opponent, game, seed) if opponent and seat in self.arena.seats else RandomChooser()
            for seat in range(game.seats)
        ]

    def start_from(self, position: object) -> Core:
        """The opening if there is no position."""
        if position is None:
            opening: Core = self.encoding.opening
            return opening
        if isinstance(position, State):
            position = position.position()
        if isinstance(position, Mapping) and isinstance(options := position.get("options"), Mapping):
            # A game with no end of its own has been given one here.
            position = {**position, "options": {key: value for key, value in options.items() if key != "max_rounds"}}
        core = core_of(self.arena.game.state_from(position))  # type: ignore[arg-type]
        if core.to_move == OVER:
            raise InputError("The position is of a game that is over; start from an earlier one.")
        return core

    def reset(self, rows: Sequence[int], seeds: Sequence[int | None], starts: Sequence[Core]) -> None:
        """Without a seed, a row's last seed leads to the next."""
        if len(rows) < self.count:
            self.check_dealt()
        elif seeds[0] is not None:
            self._seat_opponents(seeds[0])
        self.is_dealt = False
        for row in rows:
            episode, seed = self.episodes[row], seeds[row]
            episode.start = starts[row]
            episode.deal_a_decision(episode.next_seed() if seed is None else seed)
        self.is_dealt = True

    def check_dealt(self) -> None:
        if not self.is_dealt:
            raise InputError("No game is under way, since none was started or a step was cut short; call reset.")

    def report(self) -> Report:
        """Blank, until it is written."""
        encoding = self.encoding
        return Report(self.episodes, encoding.size, encoding.width, len(encoding.decisions))

    def step(self, ids: Iterable[int], given: Any, replaces: bool = False, names_row: bool = False) -> Step:
        """`given` holds the ids as the user gave them. If the step is cut short, only some games have moved."""
        step = Step(self.report(), ids, replaces)
        if (row := step.first_illegal()) >= 0:
            episode, wrong = self.episodes[row], given[row]
            refusal = self.encoding.refusal(episode.core, by_id(episode.choices), wrong)
            raise IllegalAction(f"Row {row}: {refusal} No game has changed.") if names_row else refusal
        length = _QUICK_ROWS if self.opponent in (None, "random") else _THOUGHTFUL_ROWS
        self.is_dealt = False
        for first in range(0, self.count, length):
            step.play(first, min(first + length, self.count))
        self.is_dealt = True
        return step

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled objects cannot be pickled, so each game goes as its position and its luck."""
        state = self.arena.state
        rows = [
            (state(each.start), each.luck.seed, state(each.core), list(each.luck.draws), each.steps, each.seat)
            for each in self.episodes
        ]
        return Games, self._settings, (rows, self.is_dealt)

    def __setstate__(self, kept: tuple[list[Any], bool]) -> None:
        rows, self.is_dealt = kept
        for episode, (start, seed, state, draws, steps, seat) in zip(self.episodes, rows, strict=True):
            episode.start, episode.luck.seed = core_of(start), seed
            if self.is_dealt:
                episode.take_up(core_of(state), draws, steps, seat)
