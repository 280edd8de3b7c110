"""A game's finished matches, read from the store without replaying them."""

import sqlite3
from collections import Counter
from typing import Any

from emptychair.inputs.fields import Json
from emptychair.matches.database import is_damage
from emptychair.matches.rows import read_options, read_outcome, read_step_name, read_summary

_ABOUT = """SELECT id, length, CASE WHEN json_valid(head) THEN json_extract(head, '$.seed') END, summary, updated,
    CASE WHEN json_valid(head) THEN json_extract(head, '$.data') END FROM matches WHERE number = ?"""


def _rows(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """None, if they are on a ruined page of the file."""
    try:
        return db.execute(query, values).fetchall()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return []


def _steps(db: sqlite3.Connection, id: str, length: int) -> tuple[str, ...]:
    rows = _rows(db, "SELECT entry FROM entries WHERE match = ? AND number < ? ORDER BY number", id, length)
    return tuple(read_step_name(entry) for (entry,) in rows)


def finished(db: sqlite3.Connection, game: str) -> list[Json]:
    """As `Store.results`. Outcomes come from an index, so a match on a ruined page loses only its scores and time."""
    query = "SELECT number, outcome FROM matches WHERE game = ? AND outcome IS NOT NULL"
    found: list[Any] = []
    for number, text in sorted(db.execute(query, (game,))):
        if outcome := read_outcome(text):
            [about] = _rows(db, _ABOUT, number) or [("", 0, None, "", "", None)]
            found.append((outcome, *about))
    alike = Counter((length, seed) for _, _, length, seed, *_ in found)
    results: dict[object, Json] = {}
    for place, (outcome, id, length, seed, summary, updated, data) in enumerate(found):
        may_be_copy = seed is not None and alike[length, seed] > 1
        result = outcome | {"scores": read_summary(summary).get("scores"), "ended": str(updated)}
        result["data"] = list(read_options(data))
        results.setdefault((seed, _steps(db, id, length)) if may_be_copy else place, result)
    return sorted(results.values(), key=lambda result: result["ended"])
