"""The diagram of the automa's card on paper."""

from emptychair.drawing import palette as p
from emptychair.drawing.svg import at, markup, rect, stroke, text
from emptychair.games.floods.board import art
from emptychair.games.floods.rules import constants
from emptychair.kit.cards import Figure

_STEP, _RISE, _SKY = 40, 7, 28


def high_ground(above: int) -> Figure:
    """Land that rises from the sea, with a Mine on each step that is high enough to build on (FLO-S16)."""
    steps = range(1, len(art.LAND))
    shore = _SKY + _RISE * len(steps)
    terraces = []
    for step in steps:
        top, middle = shore - _RISE * step, _STEP * (step + 0.5)
        terraces += [
            rect(_STEP * step, top, _STEP, shore + 12 - top, art.LAND[step], stroke=p.INK, stroke_width=0.9),
            text(middle, shore + 3, f"+{step}", bold=step >= above),
        ]
        if step >= min(above, steps[-1]):
            terraces.append(at(middle, top - 12, art.building(constants.MINE)))
    sea = markup(stroke(f"M2 {shore - 6}q4.5-5 9 0t9 0 9 0 9 0", p.DEEP_WATER, 1.5), text(_STEP / 2, shore + 3, "sea"))
    return Figure(
        _STEP * len(art.LAND) + 1, shore + 13, markup(sea, terraces, text(2, 12, "High enough:", anchor="start"))
    )
