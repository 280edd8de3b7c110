"""The folder that the app is written to. Of what is there, only an earlier app's files are ever removed."""

import json
from contextlib import suppress
from pathlib import Path

LISTING = "app-files.json"
# A browser takes a version up through these, so they go last.
_LAST = ("index.html", "service-worker.js")


def _earlier(folder: Path) -> set[Path]:
    """The files of the app that is there."""
    try:
        listed = json.loads((folder / LISTING).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return set()
    return {path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed}


def refusal(folder: Path, force: bool) -> str | None:
    if folder.exists() and not folder.is_dir():
        return f"{folder} is a file; name a folder"
    if force or not folder.exists() or not any(folder.iterdir()) or _earlier(folder):
        return None
    return f"{folder} holds other files, and its index.html would be replaced; name another folder, or add --force"


def write(folder: Path, files: dict[str, bytes]) -> None:
    outdated = _earlier(folder) - {folder / name for name in files}
    folder.mkdir(parents=True, exist_ok=True)
    # Until the end it names both versions' files, so that the next build tidies up after one that was stopped.
    (folder / LISTING).write_text(json.dumps([*files, *(path.relative_to(folder).as_posix() for path in outdated)]))
    for name in sorted(files, key=_LAST.__contains__):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_file() or path.read_bytes() != files[name]:
            path.write_bytes(files[name])
    for path in outdated:
        path.unlink()
        with suppress(OSError):
            for parent in path.parents:
                parent.rmdir()
    (folder / LISTING).write_text(json.dumps(sorted(files), indent=0))
