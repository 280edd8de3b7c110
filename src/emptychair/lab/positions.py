"""A batch's decisions as a data set. They wait on disk, compressed, so that memory stays flat."""

import functools
import gzip
import io
import shutil
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from emptychair.engine.core import CHANCE, Core
from emptychair.engine.game import Game, awaits_deal
from emptychair.inputs.errors import InputError
from emptychair.inputs.files import writing_to
from emptychair.kit.encoding import Encoding
from emptychair.kit.manifest import manifest_of
from emptychair.lab.batch import Packed, Row
from emptychair.matches.targets import writing_target
from emptychair.players.episodes import reward_of

_BYTES_AT_ONCE = 1 << 20
_QUICKEST = 1


@functools.lru_cache(maxsize=2)
def _encoding(game: Game) -> Encoding[Any]:
    if awaits_deal(game):
        raise InputError("The ids of a data set belong to one set-up, so its games need one deal; add --set deal=1.")
    return manifest_of(game).encoding()


def _columns(game: Game) -> dict[str, NDArray[Any]]:
    """The arrays of the file, each with room for as many rows as are packed at once."""
    encoding = _encoding(game)
    seen, ids = encoding.observe(encoding.opening, 0), len(encoding.decisions)
    rows = 1 + _BYTES_AT_ONCE // (seen.nbytes + ids)
    numbers = {"action": "<i4", "result": "<f4", "seat": "i1", "game": "<i4", "capped": "?"}
    wide = {"observation": np.zeros((rows, *seen.shape), seen.dtype), "mask": np.zeros((rows, ids), bool)}
    return wide | {name: np.zeros(rows, kind) for name, kind in numbers.items()}


class Packer:
    """A worker's part: it goes through finished games again, and packs what each player saw and did."""

    def __init__(self, game: Game) -> None:
        self._encoding, self._columns = _encoding(game), _columns(game)
        self._unseen = {CHANCE, *game.automa_seats}
        self._packed = {name: io.BytesIO() for name in self._columns}
        self._waiting = self._count = 0

    def _pack(self) -> None:
        for name, column in self._columns.items():
            self._packed[name].write(gzip.compress(column[: self._waiting].tobytes(), _QUICKEST))
        self._columns["mask"].fill(False)
        self._count, self._waiting = self._count + self._waiting, 0

    def add(self, row: Row, steps: Sequence[int], end: Core) -> None:
        encoding, columns, results = self._encoding, self._columns, [reward_of(end, seat) for seat in range(end.seats)]
        core = encoding.opening.clone()
        for step in steps:
            if (seat := core.to_move) not in self._unseen:
                at, ids = self._waiting, {action: id for id, action in encoding.numbered(core).items()}
                columns["observation"][at] = encoding.observe(core, seat)
                columns["mask"][at].put(list(ids.values()), True)
                columns["action"][at], columns["result"][at], columns["seat"][at] = ids[step], results[seat], seat
                columns["game"][at], columns["capped"][at] = row.number, row.capped
                self._waiting += 1
                if self._waiting == len(columns["action"]):
                    self._pack()
            core.apply(step)

    def packed(self) -> Packed:
        self._pack()
        return Packed(self._count, {name: packed.getvalue() for name, packed in self._packed.items()})


class PositionsFile:
    """An array's length stands before its rows, so the file can be written only once they are all there."""

    def __init__(self, game: Game, path: Path, force: bool) -> None:
        if len(game.automa_seats) == game.seats:
            raise InputError("Automas have every seat, and the positions are of players’ decisions; seat a player.")
        self._path, self._force, self._columns = path, force, _columns(game)
        self.count = 0
        with ExitStack() as stack, writing_to(path):
            # Beside the file, since the system's own temporary folder may be in memory.
            folder = path.resolve().parent
            self._spools = {name: stack.enter_context(tempfile.TemporaryFile(dir=folder)) for name in self._columns}
            self._open = stack.pop_all()

    def add(self, packed: Packed) -> None:
        with writing_to(self._path):
            for name, spool in self._spools.items():
                spool.write(packed.columns[name])
        self.count += packed.decisions

    def write(self) -> int:
        """Returns how many rows the file has."""
        with (
            writing_target(self._path, self._force) as file,
            zipfile.ZipFile(file.buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=_QUICKEST) as archive,
        ):
            for name, column in self._columns.items():
                header = npy.header_data_from_array_1_0(column) | {"shape": (self.count, *column.shape[1:])}
                self._spools[name].seek(0)
                with archive.open(f"{name}.npy", "w", force_zip64=True) as array:
                    npy.write_array_header_1_0(array, header)
                    shutil.copyfileobj(gzip.GzipFile(fileobj=self._spools[name], mode="rb"), array, _BYTES_AT_ONCE)
        return self.count

    def close(self) -> None:
        # A spool that a full disk keeps from being flushed is no longer wanted.
        with suppress(OSError):
            self._open.close()
