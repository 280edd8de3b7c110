"""The page's own files."""

import re
import sys
from pathlib import Path

from emptychair import table
from tests.serving import serving
from tools import page_types

STATIC = Path(table.__file__).parent / "static"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_each_has_its_type_whatever_the_system_has_registered(home):
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    spoil = f"[mimetypes.add_type('text/plain', suffix) for suffix in {sorted({path.suffix for path in files})}]"
    program = f"import mimetypes, runpy; {spoil}; runpy.run_module('emptychair', run_name='__main__')"
    with serving(home, command=(sys.executable, "-c", program)) as server:
        for path in files:
            reply = server.client.get(path.relative_to(STATIC).as_posix())
            assert reply.headers["Content-Type"].partition(";")[0] == TYPES[path.suffix]


def test_only_the_transport_reaches_the_server():
    calls = re.compile(r"\b(?:fetch|XMLHttpRequest|EventSource|WebSocket|sendBeacon)\s*\(")
    # An address that is written out for a link or a picture is a screen's, the icon's, or BG Stats'.
    allowed = r"""["`]#/|lessonAddress\(|"icon\.svg"|view\.bg_stats|URL\.createObjectURL"""
    addresses = re.compile(rf"\b(?:href|src)(?::| =) (?!{allowed})")
    scripts = {path.name: path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js")}
    assert [name for name, text in scripts.items() for _ in calls.findall(text)] == ["api.js"]
    assert [name for name, text in scripts.items() if addresses.search(text)] == []


def test_its_types_are_those_of_the_replies():
    assert page_types.TARGET.read_text(encoding="utf-8") == page_types.types_js(), "Run python -m tools.page_types"


def test_no_type_of_the_page_is_any():
    untyped = re.compile(r"@(?:type|typedef|param|returns|property) {[^\n]*\bany\b[^\n]*}")
    assert [path.name for path in STATIC.rglob("*.js") if untyped.search(path.read_text(encoding="utf-8"))] == []
