"""What a worker does: it plays a run of games under each setting, and hands back all that is to be kept."""

import traceback
from dataclasses import dataclass, field
from time import perf_counter

from emptychair.engine.game import awaits_deal, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.lab.batch import Batch, BatchError, Packed, Row
from emptychair.lab.csv_format import CsvFormat
from emptychair.lab.details import Details, Listener
from emptychair.lab.saving import save_of
from emptychair.players.chooser import Chooser, RandomChooser
from emptychair.players.game_loop import Trail, play_game
from emptychair.players.roster import chooser_for

_LONGEST_MESSAGE = 500


@dataclass(frozen=True)
class Job:
    """Batches with the same seeds, and what is wanted of them beside their rows."""

    batches: tuple[Batch, ...]
    codes: tuple[str, ...]
    """Each batch's code where the job was made, by which a worker with other rules is noticed."""
    lines: bool = False
    saves: bool = False
    detailed: range = range(0)
    positions: bool = False
    counted: range = range(0)
    """The games whose kinds of action are counted."""


@dataclass(frozen=True)
class Mishap:
    """An error that a game or a player raised, and the steps that led to it."""

    error: str
    where: str
    actions: list[int]


@dataclass
class Played:
    """A run of one batch. The games in `saves` and `mishaps` go by their numbers."""

    rows: list[Row] = field(default_factory=list)
    details: Details = field(default_factory=Details)
    saves: dict[int, str] = field(default_factory=dict)
    mishaps: dict[int, Mishap] = field(default_factory=dict)
    positions: Packed | None = None

    def __getstate__(self) -> dict[str, object]:
        """Plain tuples are pickled several times faster than rows."""
        return vars(self) | {"rows": list(map(tuple, self.rows))}

    def __setstate__(self, state: dict[str, list[tuple[object, ...]]]) -> None:
        vars(self).update(state, rows=list(map(Row._make, state["rows"])))


@dataclass(frozen=True)
class Run:
    numbers: range
    played: list[Played]
    """For each batch of the job."""
    lines: str = ""
    """The rows as CSV."""
    seconds: float = 0.0


def _mishap(error: BaseException, trail: Trail) -> Mishap:
    # `extract_tb` would warn on Python 3.15, of the loader that mypyc gives a compiled module.
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    message = " ".join("".join(traceback.format_exception_only(error)).split())[:_LONGEST_MESSAGE]
    return Mishap(
        message.removeprefix(f"{type(error).__module__}.").encode(errors="replace").decode(),
        f"{frame.f_code.co_filename}, line {line}, in {frame.f_code.co_name}",
        trail.steps.as_list(),
    )


def _play(job: Job, batch: Batch, numbers: range) -> Played:
    game, played, trail = batch.game, Played(), Trail()
    ruleset, seats = ruleset_of(game), range(game.seats)
    # An automa has one legal action, so any chooser plays it.
    automas: list[Chooser] = [RandomChooser()] * len(game.automa_seats)
    opening, count, packer = ruleset.new_core(), len(batch.players), None
    is_dealt = awaits_deal(game)
    if job.positions:
        from emptychair.lab.positions import Packer

        packer = Packer(game)
    for number in numbers:
        seed, seating = batch.seed_of(number), batch.seating(number)
        choosers: list[Chooser] = []
        trail.clear()
        if is_dealt:
            game = batch.game_for(number)
            ruleset = ruleset_of(game)
            opening = ruleset.new_core()
        try:
            core = opening.clone()
            if is_detailed := number in job.detailed:
                listeners = {seat: Listener(game) for seat in game.automa_seats}
            others = list(listeners.values()) if is_detailed else automas
            choosers = [
                chooser_for(batch.players[index], game, seed) if index < count else others[index - count]
                for index in seating
            ]
            steps = play_game(core, choosers, seed, trail)
            scores, won = tuple(map(core.score, seats)), tuple(map(core.is_winner, seats))
            row = Row(number, seed, steps, core.round, core.capped, scores, won, trail.starter, trail.fingerprint())
            if job.saves:
                played.saves[number] = save_of(batch, number, trail.steps.as_list())
            if number in job.counted and not core.capped:
                played.details.count_actions(opening.clone(), trail.steps.as_list(), seating, won)
            if is_detailed:
                played.details.note(ruleset.score_sheet(core), seating, listeners)
        except (Exception, SystemExit) as error:
            if isinstance(error, InputError) and not choosers:
                # A player that cannot be loaded is a fault of the command, and not of one game.
                raise
            played.mishaps[number] = _mishap(error, trail)
            row = Row(number, seed, trail.steps.count, error=type(error).__name__)
        played.rows.append(row)
        if packer and not row.error:
            packer.add(row, trail.steps.as_list(), core)
    played.positions = packer.packed() if packer else None
    return played


def play_run(job: Job, numbers: range) -> Run:
    began = perf_counter()
    if tuple(batch.code for batch in job.batches) != job.codes:
        raise BatchError("A worker has other rules or players for this game; install the same version everywhere.")
    played = [_play(job, batch, numbers) for batch in job.batches]
    lines = CsvFormat(job.batches).lines([each.rows for each in played]) if job.lines else ""
    return Run(numbers, played, lines, perf_counter() - began)
