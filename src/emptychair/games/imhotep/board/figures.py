"""The diagrams of the bot's card on paper."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import meeple
from emptychair.drawing.svg import Svg, at, markup, outlined, rect, text
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.kit.cards import Figure

_PITCH, _SMALL_PITCH = 30, 21
_LEFT = 58
_GROUND = p.blend(p.SAND, p.WHITE, 0.6)


def _boat() -> Svg:
    """From its stern, with the bow to the right."""
    slots = (rect(4 + 9 * slot, -3.5, 7, 7, p.WHITE, 1, stroke=p.INK, stroke_width=0.7) for slot in range(3))
    return markup(outlined("M0-6q1-3 5-3h22q9 1 14 9-5 8-14 9H5q-4 0-5-3Z", p.SAND), slots)


def harbour(setup: Setup) -> Figure:
    """Each square with the number of the die that stands for it (IMH-S5)."""
    squares = (
        at(
            _PITCH * int(square % 3),
            _PITCH * int(square // 3),
            rect(0, 0, _PITCH, _PITCH, _GROUND, stroke=p.INK, stroke_width=1.2),
            text(_PITCH / 2, _PITCH / 2, number, 19, bold=True),
        )
        for number, square in enumerate(setup.die_squares, 1)
    )
    quay, lanes = 3 * _PITCH + 4, [_PITCH * (lane + 0.5) for lane in range(3)]
    boats = [[at(quay, lane, _boat()), at(lane, quay, _boat(), turn=90)] for lane in lanes]
    reserve = text(-6, 6, "reserve", fill=p.SOFT_INK, anchor="end")
    return Figure(_LEFT + quay + 44, quay + 46, at(_LEFT, 2, reserve, squares, boats))


def line(its: int, yours: int) -> Figure:
    """A line of three squares with so many meeples, the bot's dark."""
    seats = [constants.BOT] * its + [constants.PERSON] * yours
    side = _SMALL_PITCH
    squares = (rect(1 + side * place, 1, side, side, _GROUND, stroke=p.INK, stroke_width=0.8) for place in range(3))
    meeples = (
        at(1 + side * (place + 0.5), 1 + side / 2, meeple(art.COLOURS[seat], 16)) for place, seat in enumerate(seats)
    )
    return Figure(3 * side + 2, side + 2, markup(squares, meeples))
