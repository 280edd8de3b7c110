"""The app's Python: Pyodide with its standard library, and one pack of our package and its libraries.

All of it is bytecode, since a browser would otherwise compile it at every start.
"""

import gzip
import hashlib
import importlib.util
import io
import json
import marshal
import tomllib
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from tools.app import wasm
from tools.app.toolchain import LIBRARIES, PYODIDE, WORK
from tools.bootstrap import ROOT

_SOURCE = ROOT / "src"
_KEPT = WORK / "kept"
_NOT_IN_THE_APP = ("adapters", "authoring", "cli", "lab", "testing", "table/server", "table/static", "table/app/js")
_DATA = (".toml", ".json", ".md", ".css", ".svg")
_UNUSED_STANDARD = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "bdb", "cProfile", "cmd", "ctypes", "dbm", "doctest", "ftplib"),
    *("imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "poplib", "profile"),
    *("argparse", "compileall", "configparser", "http", "mimetypes", "modulefinder", "tarfile", "zipapp"),
    *("pstats", "pydoc", "smtplib", "socketserver", "trace", "unittest", "wave", "wsgiref", "xmlrpc"),
}
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "raw_unicode", "unicode_escape", "utf_")
# Here the compiled rules cannot be out of date, and there are no sources to compare them with.
_BUILD_MODULE = b"WHY_UNCOMPILED = None"


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _kept(name: str, files: dict[str, bytes], make: Callable[[dict[str, bytes]], bytes]) -> bytes:
    """What `make` gives for these files, from the last build if they are the same."""
    path = _KEPT / f"{name}-{digest(files | {'': Path(__file__).read_bytes()})}"
    if not path.exists():
        _KEPT.mkdir(exist_ok=True)
        for older in _KEPT.glob(f"{name}-*"):
            older.unlink()
        (draft := _KEPT / name).write_bytes(make(files))
        draft.replace(path)
    return path.read_bytes()


def digest(files: dict[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def _is_used(path: PurePosixPath) -> bool:
    if path.parts[0] == "encodings":
        return path.stem.startswith(_ENCODINGS)
    return path.parts[0].removesuffix(".py") not in _UNUSED_STANDARD


def _standard_library(files: dict[str, bytes]) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(files["zip"])) as whole, zipfile.ZipFile(written, "w") as library:
        for name in whole.namelist():
            if name.endswith(".py") and _is_used(PurePosixPath(name)):
                # Pyodide reads its own docstrings.
                code = _bytecode(name, whole.read(name), optimize=0 if "pyodide" in name else 2)
                library.writestr(zipfile.ZipInfo(f"{name}c"), code, zipfile.ZIP_DEFLATED, 9)
    return written.getvalue()


def pyodide() -> dict[str, bytes]:
    """Its modules end in .js, since some hosts know no .mjs."""
    library = {"zip": (PYODIDE / "python_stdlib.zip").read_bytes()}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "python_stdlib.zip": _kept("standard", library, _standard_library),
    }


def _below(folder: Path, pattern: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for path in folder.glob(pattern):
        if path.suffix in suffixes:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _metadata(games: list[str]) -> dict[str, bytes]:
    """What an install would register, by which the catalogue finds the games."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    entries = "".join(f"{game} = emptychair.games.{game}.ruleset:RULESET\n" for game in games)
    return {
        f"emptychair-{version}.dist-info/METADATA": f"Name: emptychair\nVersion: {version}\n".encode(),
        f"emptychair-{version}.dist-info/entry_points.txt": f"[emptychair.games]\n{entries}".encode(),
    }


def _pack(files: dict[str, bytes]) -> bytes:
    packed = {}
    for name, content in sorted(files.items()):
        if not name.endswith(".py"):
            packed[name] = content
        elif name.removesuffix(".py") + wasm.SUFFIX not in files:
            packed[f"{name}c"] = _bytecode(name, content, optimize=0 if name.startswith("emptychair") else 2)
    index = json.dumps([[name, len(content)] for name, content in packed.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *packed.values()]), 7, mtime=0)


def pack(games: list[str]) -> bytes:
    """Gzipped: a line of JSON with each file's name and size, and then their contents."""
    others = {manifest.parent.name for manifest in _SOURCE.glob("emptychair/games/*/ruleset.py")} - set(games)
    left_out = (
        *(f"emptychair/{folder}/" for folder in _NOT_IN_THE_APP),
        *(start for game in others for start in (f"emptychair/games/{game}/", f"emptychair/_{game}__mypyc.")),
        "bin/",
    )
    files = dict(_below(_SOURCE, "emptychair/**/*", (".py", *_DATA))) | dict(_below(LIBRARIES, "**/*", (".py", ".so")))
    files |= wasm.modules() | _metadata(games) | {"emptychair/_build.py": _BUILD_MODULE}
    return _kept("pack", {name: content for name, content in files.items() if not name.startswith(left_out)}, _pack)
