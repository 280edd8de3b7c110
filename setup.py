"""Builds the compiled engine with mypyc, or installs plain Python where there is no C compiler."""

import os
import runpy
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools._distutils.ccompiler import new_compiler
from setuptools._distutils.sysconfig import customize_compiler
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/emptychair")
BUILD = runpy.run_path(str(PACKAGE / "_build.py"))
FLAGS = [
    # A fused multiply-add rounds differently from Python, and both modes must play alike.
    "-ffp-contract=off",
    # mypyc's error checks make a one-line rule look too long for GCC to inline.
    "-finline-limit=160",
    "-Wno-error",
]


def can_compile() -> bool:
    """Whether this machine has a C compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\n")
        try:
            if sys.platform == "darwin" and "CC" not in os.environ:
                # Without Apple's tools, merely calling the compiler opens a dialog.
                subprocess.run(["xcode-select", "--print-path"], capture_output=True, check=True)
            compiler = new_compiler()
            customize_compiler(compiler)
            compiler.compile([str(probe)], output_dir=folder, include_dirs=[sysconfig.get_path("include")])
        except Exception as error:
            print(f"emptychair: installing as plain Python, since C does not compile: {error}", file=sys.stderr)
            return False
    return True


def extensions() -> list:
    # An installer also runs this file just to read the metadata.
    builds = not {"egg_info", "dist_info", "sdist"} & set(sys.argv)
    if not builds or os.environ.get("EMPTYCHAIR_PURE") == "1" or not can_compile():
        return []
    from mypyc.build import mypycify

    groups = [([str(path) for path in paths], name) for name, paths in BUILD["groups"](PACKAGE).items()]
    # mypyc fails on a cached group whose base classes have changed, so it keeps no cache.
    flags = ["--config-file=", "--follow-imports=silent", f"--cache-dir={os.devnull}"]
    modules = mypycify(
        flags + [path for paths, _ in groups for path in paths],
        separate=groups,
        opt_level="2",
        debug_level="0",
    )
    for module in modules:
        if "-O2" in module.extra_compile_args:
            module.extra_compile_args = [*module.extra_compile_args, *FLAGS]
    # The largest first, so that the cores finish together.
    return sorted(modules, key=lambda module: -sum(Path(source).stat().st_size for source in module.sources))


class StampedBuild(build_ext):
    """Compiles on every core, and records which sources it compiled."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        if self.inplace:
            # Kept between builds, so that an edit recompiles only its own game.
            self.build_lib, self.build_temp = "build/inplace", "build/objects"
        stamp = BUILD["stamp"](PACKAGE)
        super().run()
        folder = PACKAGE if self.inplace else Path(self.build_lib, "emptychair")
        (folder / BUILD["STAMP_FILE"]).write_text(stamp)


# tools/compiler.py reads this file too.
if __name__ == "__main__":
    setup(
        ext_modules=extensions(),
        cmdclass={"build_ext": StampedBuild},
        entry_points={
            "console_scripts": ["emptychair = emptychair.cli:main"],
            "emptychair.games": [
                f"{path.parent.name} = emptychair.games.{path.parent.name}.ruleset:RULESET"
                for path in sorted(PACKAGE.glob("games/*/ruleset.py"))
            ],
        },
    )
