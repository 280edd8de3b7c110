"""Exits with 0 if the rules are not compiled, but now could be. The Python of .venv runs this, in the project."""

import runpy
import sys
from pathlib import Path

package = Path("src/emptychair")
build = runpy.run_path(str(package / "_build.py"))
stamp = package / build["STAMP_FILE"]
is_compiled = stamp.exists() and stamp.read_text() == build["stamp"](package)
sys.exit(is_compiled or not runpy.run_path("setup.py")["can_compile"]())
