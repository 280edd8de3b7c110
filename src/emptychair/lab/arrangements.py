"""Who plays a batch's games, and which files are written. None of it changes a game."""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path

from emptychair.inputs.errors import InputError
from emptychair.inputs.files import check_writable, is_same_place, is_stream, writing_to
from emptychair.lab.playing import Job
from emptychair.lab.runners import PoolRunner, Runner
from emptychair.lab.sources import is_only_here
from emptychair.matches.targets import check_target, is_our_report, spare_the_store
from emptychair.workers.cores import cores


@dataclass(frozen=True)
class Arrangements:
    workers: int | None = None
    scheduler: str | None = None
    csv: Path | None = None
    saves: Path | None = None
    report: Path | None = None
    resume: bool = False
    force: bool = False
    positions: Path | None = None

    def spare(self, *sources: object) -> None:
        """Refuses to write over a data file that the batch reads."""
        read = [Path(source) for source in sources if isinstance(source, str | os.PathLike)]
        for path in (self.csv, self.report, self.positions):
            if path and any(is_same_place(path, source) for source in read):
                raise InputError(f"{path} is a data file of this batch; write the results to another file.")

    def runner(self, job: Job, games: int, *, apart: bool = False) -> Runner:
        """For at most this many games. `apart` asks for one new process, if the players allow it."""
        local = next((name for batch in job.batches for name in batch.players if is_only_here(name)), None)
        if self.scheduler is not None:
            if local:
                raise InputError(f"A cluster’s workers cannot import the player {local}; put it in a module.")
            from emptychair.lab.cluster import Cluster

            return Cluster(job, self.scheduler)
        if apart and not local:
            return PoolRunner(job, 1)
        size = min(self.workers or cores(), games)
        return PoolRunner(job, size) if size > 1 and not local else Runner(job)

    def check(self) -> None:
        if self.resume and not self.csv:
            raise InputError("Resuming needs the CSV file that holds the finished rows; name it with --csv.")
        if self.resume and self.csv and is_stream(self.csv):
            raise InputError(f"{self.csv} is not a file, so a batch cannot be resumed from it.")
        if self.scheduler is not None and self.workers is not None:
            raise InputError("A scheduler has workers of its own; give either --scheduler or --workers.")
        files = {"CSV": self.csv, "report": self.report, "positions": self.positions}
        for (one, path), (other, second) in itertools.combinations(files.items(), 2):
            if path and second and is_same_place(path, second):
                raise InputError(f"The {one} and the {other} cannot both be written to {path}.")
        if self.positions:
            if is_stream(self.positions):
                raise InputError(f"{self.positions} is not a file; the positions need one, such as positions.npz.")
            check_target(self.positions, self.force)
        for path in filter(None, (self.csv, self.saves, self.report)):
            spare_the_store(path)
        if self.saves:
            with writing_to(self.saves):
                self.saves.mkdir(parents=True, exist_ok=True)
            check_writable(self.saves / "0.json")
        if self.report:
            check_target(self.report, self.force, is_our_report)
