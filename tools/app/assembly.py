"""Puts the app together. ./build-app runs it under Pyodide's version of Python, with the folder and the games.

Whatever changes between versions lies in a folder named by its hash, so that no page can meet another version's files.
"""

import gzip
import hashlib
import json
import re
import sys
from pathlib import Path

from tools.app import folder, licences, packing
from tools.bootstrap import ROOT

_HERE = Path(__file__).parent
_TABLE = ROOT / "src/emptychair/table"
_STATIC = _TABLE / "static"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; media-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'"
)
_COLOUR = "#f3ecdc"
_MANIFEST = {
    "name": "Empty Chair",
    "short_name": "Empty Chair",
    "description": "An opponent for the empty chair at your table.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _COLOUR,
    "theme_color": _COLOUR,
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}
_WORKERS = "app/js/workers/"


def _replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        sys.exit(f"The app's build looks for one {old!r}, and found {text.count(old)}; tell {__file__}.")
    return text.replace(old, new)


def _index(page: str, modules: list[str], facts: dict[str, str]) -> str:
    """The server's own index.html, which starts through app/js/start.js instead."""
    html = (_STATIC / "index.html").read_text(encoding="utf-8")
    title, script = "<title>Empty Chair</title>", '<script type="module" src="js/app.js"></script>'
    data = " ".join(f'data-{key}="{value}"' for key, value in facts.items())
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="emptychair-app" {data}>',
        f'<meta name="theme-color" content="{_COLOUR}" media="(prefers-color-scheme: light)">',
        '<meta name="theme-color" content="#1d1a18" media="(prefers-color-scheme: dark)">',
        title,
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
    ]
    start = [
        f'<link rel="stylesheet" href="{page}/app/app.css">',
        *(f'<link rel="modulepreload" href="{page}/{module}">' for module in modules),
        f'<script type="module" src="{page}/app/js/start.js"></script>',
    ]
    waiting = (_HERE / "waiting.html").read_text(encoding="utf-8")
    html = _replaced(_replaced(html, title, "\n    ".join(head)), script, "\n    ".join(start))
    html = _replaced(html, '<div id="ui-page"></div>', f'<div id="ui-page">{waiting}</div>')
    return re.sub(r'\b(href|src)="(css|js)/', rf'\1="{page}/static/\2/', html)


def assemble(games: list[str]) -> dict[str, bytes]:
    paths = [*_STATIC.glob("*/**/*.*"), *_TABLE.glob("app/js/**/*.js"), _TABLE / "app/app.css"]
    page = {path.relative_to(_TABLE).as_posix(): path.read_bytes() for path in paths if path.name != "types.js"}
    parts = {"page": page, "pyodide": packing.pyodide(), "python": {"emptychair.pack": packing.pack(games)}}
    folders = {name: f"{name}-{packing.digest(part)}" for name, part in parts.items()}
    files = {f"{folders[name]}/{path}": content for name, part in parts.items() for path, content in part.items()}
    files |= {path.name: path.read_bytes() for path in (_STATIC / "icon.svg", *_HERE.glob("icons/*.png"))}
    files |= {"manifest.json": json.dumps(_MANIFEST, indent=2).encode(), "licences.txt": licences.text()}

    modules = sorted(path for path in page if path.endswith(".js") and not path.startswith(_WORKERS))
    worker = (_HERE / "service-worker.js").read_text(encoding="utf-8")
    version = packing.digest(files | {"": (worker + _index(folders["page"], modules, folders)).encode()})
    index = _index(folders["page"], modules, folders | {"version": version})
    listed = [[name, len(content), hashlib.sha256(content).hexdigest()] for name, content in sorted(files.items())]
    build = json.dumps({"version": version, "index": index, "files": listed})
    worker = _replaced(worker, 'JSON.parse("BUILD")', build)
    return files | {"index.html": index.encode(), "service-worker.js": worker.encode()}


def main(target: Path, games: list[str]) -> None:
    files = assemble(games)
    try:
        folder.write(target, files)
    except OSError as error:
        sys.exit(f"{error.filename} cannot be written: {error.strerror}.")
    download = sum(len(gzip.compress(content, 6)) for content in files.values())
    print(f"Wrote the app to {target}: {', '.join(games)}; {download / 1e6:.1f} MB to download, compressed.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
