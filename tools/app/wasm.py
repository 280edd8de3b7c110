"""Compiles the rules to WebAssembly: mypyc writes C, and zig's clang and linker make Pyodide's side modules of it.

It needs no Emscripten. libc and Python's C interface are left as imports, which Pyodide supplies.
"""

import hashlib
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ziglang

from tools.app.toolchain import PYODIDE, PYODIDE_PACKAGE, WORK, tool_pins
from tools.bootstrap import ROOT, say

SUFFIX = ".cpython-314-wasm32-emscripten.so"
ZIG = Path(ziglang.__file__).parent
_PACKAGE = Path("src/emptychair")
_BUILD = runpy.run_path(str(ROOT / _PACKAGE / "_build.py"))
_CONFIG = "_sysconfigdata__emscripten_wasm32-emscripten"
_SCRATCH = WORK / "c"
_OBJECTS = WORK / "objects"
_MODULES = WORK / "modules"
_CLANG = (
    *(ZIG / "zig", "clang", "--target=wasm32-unknown-emscripten", "-O2", "-w", "-fPIC", "-DNDEBUG"),
    # A fused multiply-add rounds differently from Python, and every build must play alike.
    *("-fvisibility=hidden", "-ffp-contract=off"),
    *("-nostdinc", "-isystem", ZIG / "lib/include", "-isystem", _SCRATCH / "libc", "-isystem", _SCRATCH / "python"),
)
_LINK = (ZIG / "zig", "wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all")
_TOOLS = " ".join([*tool_pins(), PYODIDE_PACKAGE, Path(__file__).read_text(encoding="utf-8")]).encode()


def _write_c() -> None:
    """Runs in a child whose sysconfig is Pyodide's, from which mypyc learns that pointers have 32 bits."""
    from mypyc.build import mypycify

    groups = [([str(path) for path in paths], name) for name, paths in _BUILD["groups"](_PACKAGE).items()]
    flags = ["--config-file=", "--follow-imports=silent", f"--cache-dir={os.devnull}"]
    sources = [path for paths, _ in groups for path in paths]
    modules = mypycify(flags + sources, separate=groups, target_dir=str(_SCRATCH / "mypyc"))
    (_SCRATCH / "modules.json").write_text(json.dumps([[m.name, m.sources, m.include_dirs] for m in modules]))


def _write_headers() -> None:
    """Python's headers with Pyodide's pyconfig.h, and a 32-bit musl whose size_t is a long, as Emscripten's is."""
    include = Path(sysconfig.get_path("include"))
    shutil.copytree(include, _SCRATCH / "python")
    values = runpy.run_path(str(_SCRATCH / f"{_CONFIG}.py"))["build_time_vars"]
    # Debian's pyconfig.h only includes that of the platform.
    configs = [include / "pyconfig.h", *include.parent.glob(f"*/{include.name}/pyconfig.h")]
    config = "".join(path.read_text(encoding="utf-8") for path in configs)
    names = set(re.findall(r"^(?:#\s*define|/\* #\s*undef) (\w+)", config, re.M))
    defines = "".join(f"#define {name} {values[name]}\n" for name in sorted(names) if values.get(name))
    (_SCRATCH / "python/pyconfig.h").write_text(defines)
    for folder in ("generic-musl", "x86-linux-musl"):
        shutil.copytree(ZIG / "lib/libc/include" / folder, _SCRATCH / "libc", dirs_exist_ok=True)
    types = _SCRATCH / "libc/bits/alltypes.h"
    types.write_text(re.sub(r"#define (_Addr|_Reg) int", r"#define \1 long", types.read_text()))
    subprocess.run([*_CLANG, "-xc-header", _SCRATCH / "python/Python.h", "-o", _SCRATCH / "Python.pch"], check=True)


def _object(source: str, includes: list[str]) -> Path:
    """It is kept by the hash of its whole C text, so that an edit recompiles only its own game."""
    text = Path(source).read_bytes()
    # Most files are the small shim of one module, and would take longer over Python.h than over themselves.
    is_shim = re.findall(rb"#include (.*)", text) == [b"<Python.h>"]
    flags = ["-include-pch", _SCRATCH / "Python.pch"] if is_shim else [f"-I{path}" for path in includes]
    if not is_shim:
        text = subprocess.run([*_CLANG, *flags, "-E", "-P", source], check=True, stdout=subprocess.PIPE).stdout
    target = _OBJECTS / f"{hashlib.sha256(_TOOLS + text).hexdigest()}.o"
    if not target.exists():
        draft = f"{source}.{target.name}"
        subprocess.run([*_CLANG, *flags, "-c", source, "-o", draft], check=True)
        Path(draft).replace(target)
    return target


def _compile() -> None:
    for folder in (_SCRATCH, _MODULES):
        shutil.rmtree(folder, ignore_errors=True)
    _OBJECTS.mkdir(exist_ok=True)
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        library.extract(f"{_CONFIG}.py", _SCRATCH)
    as_pyodide = os.environ | {"_PYTHON_SYSCONFIGDATA_NAME": _CONFIG, "PYTHONPATH": str(_SCRATCH)}
    if subprocess.call([sys.executable, "-m", "tools.app.wasm"], env=as_pyodide):
        sys.exit("The rules could not be compiled; the cause is above.")
    _write_headers()
    modules = json.loads((_SCRATCH / "modules.json").read_text())
    includes = {source: folders for _, sources, folders in modules for source in sources}
    largest_first = sorted(includes, key=lambda source: -Path(source).stat().st_size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = dict(
            zip(largest_first, pool.map(_object, largest_first, map(includes.get, largest_first)), strict=True)
        )

        def link(module: list) -> None:
            name, sources, _ = module
            target = _MODULES / f"{name.replace('.', '/')}{SUFFIX}"
            target.parent.mkdir(parents=True, exist_ok=True)
            export = f"--export=PyInit_{name.rpartition('.')[2]}"
            subprocess.run([*_LINK, export, *map(objects.get, sources), "-o", target], check=True)

        list(pool.map(link, modules))
    for unused in set(_OBJECTS.iterdir()) - set(objects.values()):
        unused.unlink()


def modules() -> dict[str, bytes]:
    """Every compiled file, by its path below src. They are compiled anew only when a compiled source has changed."""
    paths = " ".join(str(path) for sources in _BUILD["groups"](_PACKAGE).values() for path in sources)
    stamp = hashlib.sha256(_TOOLS + f"{paths} {_BUILD['stamp'](_PACKAGE)}".encode()).hexdigest()
    mark = _MODULES / "stamp.txt"
    if not mark.exists() or mark.read_text() != stamp:
        say("Compiling the rules to WebAssembly; this takes a minute or so…")
        _compile()
        mark.write_text(stamp)
    return {path.relative_to(_MODULES).as_posix(): path.read_bytes() for path in _MODULES.rglob(f"*{SUFFIX}")}


if __name__ == "__main__":
    _write_c()
