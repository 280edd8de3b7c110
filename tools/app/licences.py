"""The text of licences.txt: ours, and that of everything that the app carries."""

import importlib.metadata
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.app.toolchain import LIBRARIES, PYODIDE_PACKAGE
from tools.app.wasm import ZIG
from tools.bootstrap import ROOT

_OWN = Path(__file__).with_name("licences")


def _of(distribution: importlib.metadata.Distribution) -> str:
    paths = sorted(path for path in distribution.files or () if path.name.startswith("LICENSE"))
    if not paths:
        sys.exit(f"{distribution.name} comes with no licence to pass on; add its text in {_OWN}.")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if "-info" in path.parts[0])


def _parts() -> Iterator[tuple[str, str]]:
    yield "Empty Chair", (ROOT / "LICENSE").read_text(encoding="utf-8")
    yield PYODIDE_PACKAGE.replace("pyodide@", "Pyodide "), (_OWN / "pyodide.txt").read_text(encoding="utf-8")
    yield "The Mozilla Public License", (_OWN / "MPL-2.0.txt").read_text(encoding="utf-8")
    yield "Python", (_OWN / "python.txt").read_text(encoding="utf-8")
    yield "musl, the C library", (ZIG / "lib/libc/musl/COPYRIGHT").read_text(encoding="utf-8")
    yield "mypyc's runtime", _of(importlib.metadata.distribution("mypy"))
    for library in sorted(importlib.metadata.distributions(path=[str(LIBRARIES)]), key=lambda each: each.name):
        yield f"{library.name} {library.version}", _of(library)


def text() -> bytes:
    """It opens with a byte-order mark, since a host may not say that it is UTF-8."""
    return "\n\n".join(f"{'=' * 72}\n{title}\n{'=' * 72}\n\n{body.strip()}\n" for title, body in _parts()).encode(
        "utf-8-sig"
    )
