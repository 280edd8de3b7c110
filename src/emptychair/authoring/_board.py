"""The picture that a game has without drawing one: each attribute of its state, as a row of counters."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from emptychair.authoring._core import AuthoredCore
from emptychair.authoring._shapes import plain
from emptychair.drawing import palette
from emptychair.drawing.pieces import die, mat, meeple
from emptychair.drawing.svg import Svg, at, group, markup, rect, text
from emptychair.engine.view import Panel
from emptychair.kit.wording import sentence

if TYPE_CHECKING:
    from emptychair.authoring._ruleset import AuthoredRuleset

_MARGIN, _TOP, _GAP = 14, 38, 6
_SIZE, _LETTER, _CAPTION = 40, 10, 15
_HEADING = 20
_INNER_WIDTH = palette.PANEL_WIDTH - 2 * _MARGIN
_LEAST_BOARD_HEIGHT = 270
_LONGEST_WORDS = 34
_DICE = ("die", "dice")


@dataclasses.dataclass(frozen=True)
class _Counter:
    id: str
    words: str
    caption: str = ""
    pips: int | None = None
    least_width: float = _SIZE

    @property
    def width(self) -> float:
        return max(self.least_width, _LETTER * len(self.words) + 14, 6.5 * len(self.caption))

    def draw(self) -> Svg:
        """About the middle of its face."""
        face = markup(
            rect(-self.width / 2, -_SIZE / 2, self.width, _SIZE, palette.PAPER, 8, stroke=palette.OCHRE),
            text(0, 0, self.words, palette.HEADING, bold=True),
        )
        caption = self.caption and text(0, _SIZE / 2 + 9, self.caption, palette.SMALL, palette.SOFT_INK)
        return group(face if self.pips is None else die(self.pips or None), caption, id=self.id)


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return " ".join(map(_words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "–" if value is None else str(value)


def _counter(id: str, value: Any, caption: str = "", is_die: bool = False) -> _Counter:
    words = _words(value)
    words = words if len(words) <= _LONGEST_WORDS else words[: _LONGEST_WORDS - 1] + "…"
    return _Counter(id, words, caption[:_LONGEST_WORDS], value if is_die and type(value) is int else None)


def _wrapped(counters: Sequence[_Counter]) -> Iterator[list[_Counter]]:
    row: list[_Counter] = []
    for counter in counters:
        if row and sum(each.width + _GAP for each in row) + counter.width > _INNER_WIDTH:
            yield row
            row = []
        row.append(counter)
    yield row


def _grid(id: str, value: list[list[Any]]) -> list[list[_Counter]]:
    rows = [
        [_counter(f"{id}-{y}-{x}", item) for x, item in enumerate(row)] or [_counter(f"{id}-{y}", row)]
        for y, row in enumerate(value)
    ]
    widest = max(counter.width for row in rows for counter in row)
    return [[dataclasses.replace(counter, least_width=widest) for counter in row] for row in rows]


def _table_rows(id: str, name: str, table: Mapping[str, Any]) -> Iterator[list[_Counter]]:
    """One of several tables, such as a deck's pile and its discards."""
    counters = [_counter(f"{id}-{key}", item, key) for key, item in sorted(table.items())]
    return _wrapped([_counter(id, f"{name}:" if counters else f"{name}: none"), *counters])


def _rows(id: str, value: Any, is_die: bool) -> list[list[_Counter]]:
    """A list of lists keeps its rows, as a grid. Other lists and tables wrap, with each place or key beneath it."""
    if not value or not isinstance(value, list | dict):
        return [[_counter(f"{id}-value", value if value != {} else [], is_die=is_die)]]
    if isinstance(value, dict) and all(isinstance(table, dict) for table in value.values()):
        return [row for key, table in value.items() for row in _table_rows(f"{id}-{key}", key, table)]
    if isinstance(value, dict):
        return list(_wrapped([_counter(f"{id}-{key}", item, key) for key, item in value.items()]))
    if all(isinstance(row, list) for row in value):
        return _grid(id, value)
    places = ["" if is_die else str(index + 1) for index in range(len(value))]
    return list(_wrapped([_counter(f"{id}-{at}", item, places[at], is_die) for at, item in enumerate(value)]))


def _attribute(key: str, id: str, value: Any) -> tuple[Svg, float, float]:
    """An attribute's heading and counters from its top left corner, with their width and height."""
    heading = sentence(key.replace("_", " "))
    rows = _rows(id, plain(value), key.rpartition("_")[2] in _DICE)
    widest = max(sum(counter.width + _GAP for counter in row) - _GAP for row in rows)
    scale = min(1, _INNER_WIDTH / widest)
    drawn, y = [], 0.0
    for row in rows:
        x = 0.0
        for counter in row:
            drawn.append(at(x + counter.width / 2, y + _SIZE / 2, counter.draw()))
            x += counter.width + _GAP
        y += _SIZE + _GAP + _CAPTION * any(counter.caption for counter in row)
    title = text(0, 8, heading, palette.BODY, palette.SOFT_INK, "start", bold=True)
    body = group(title, at(0, _HEADING, drawn, scale=scale), id=id)
    return body, max(widest * scale, 8.0 * len(heading)), _HEADING + y * scale + _GAP


def _laid_out(values: Mapping[str, Any], suffix: str = "") -> tuple[Svg, float]:
    """The attributes from left to right and then down, and the height of their mat."""
    drawn, x, top, bottom = [], 0.0, float(_TOP), float(_TOP)
    for key, value in values.items():
        body, width, height = _attribute(key, key + suffix, value)
        if x and x + width > _INNER_WIDTH:
            x, top = 0, bottom
        drawn.append(at(_MARGIN + x, top, body))
        x, bottom = x + width + 3 * _GAP, max(bottom, top + height)
    return markup(drawn), bottom + 2


def _values(core: AuthoredCore, per_seat: bool) -> dict[str, Any]:
    return {key: getattr(core.rules, key) for key, shape in core.ruleset.shapes.items() if shape.per_seat == per_seat}


def shared_panel(core: AuthoredCore) -> Panel:
    body, height = _laid_out(_values(core, per_seat=False))
    height = max(height, _LEAST_BOARD_HEIGHT)
    ground = mat(height, core.ruleset.title, palette.SAND)
    return Panel("the-board", "The board", palette.PANEL_WIDTH, height, markup(ground, body), "board")


def seat_panels(core: AuthoredCore) -> list[Panel]:
    held = _values(core, per_seat=True)
    panels = []
    for index, seat in enumerate(core.ruleset.seats if held else ()):
        body, height = _laid_out({key: values[index] for key, values in held.items()}, f"-{index}")
        title = sentence(seat.name)
        picture = markup(mat(height, title, seat.colour), body)
        panels.append(Panel(f"the-seat-{index}", title, palette.PANEL_WIDTH, height, picture, "seat", index))
    return panels


def cover(ruleset: "AuthoredRuleset", board: Panel | None) -> Panel:
    """The author's opening board, or else the seats' meeples."""
    width, height = palette.PANEL_WIDTH, palette.COVER_HEIGHT
    if board is None:
        step = width / (len(ruleset.seats) + 1)
        art = markup(at(step * at_, height / 2, meeple(seat.colour, 80)) for at_, seat in enumerate(ruleset.seats, 1))
    else:
        scale = min(width / board.width, height / board.height)
        corner = (width - scale * board.width) / 2, (height - scale * board.height) / 2
        art = at(*corner, Svg(board.body), scale=scale)
    return Panel("cover", ruleset.title, width, height, markup(rect(0, 0, width, height, palette.SAND), art))
