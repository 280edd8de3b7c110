"""Winning chances over a game: a band for each seat, a sign for each fault, and one seat's luck beneath."""

import math
from itertools import accumulate

from emptychair.advice.analysis import FAULTS, log_odds
from emptychair.advice.results import JudgedTurn, Review
from emptychair.advice.words import is_one_sided, percent, points, verdict, viewer, whose
from emptychair.drawing import palette
from emptychair.drawing.svg import Point, Svg, Value, at, circle, group, markup, path, rect, stroke, tag, text, through
from emptychair.engine.view import SVG_ATTRIBUTES

_LEFT, _RIGHT, _TOP = 40, 10, 22
_LUCK_HEIGHT, _AXIS_HEIGHT, _GAP = 26, 18, 4
# Luck of this size fills its half of the strip, unless there was greater.
_GREAT_LUCK = 0.1
_ROOM_FOR_A_ROUND, _ROOM_FOR_FIVE_TICKS, _ROOM_FOR_A_LETTER = 34, 80, 6.5


def sign(verdict: str) -> Svg:
    """A fault's sign, about the origin. Each has a shape of its own, since colour never stands alone."""
    edge: dict[str, Value] = {"stroke": palette.WHITE, "stroke_width": 1.2, "stroke_linejoin": "round"}
    if verdict == "blunder":
        return path("M-6.5 -5H6.5L0 6.5Z", palette.RED, **edge)
    if verdict == "mistake":
        return path("M0 -5.5L5.5 0L0 5.5L-5.5 0Z", "#d9730d", **edge)
    if verdict == "slip":
        return rect(-2.6, -2.6, 5.2, 5.2, palette.PURPLE, 0, **edge)
    return circle(0, 0, 3.4, palette.BLUE, **edge)


class _Graph:
    def __init__(self, review: Review, width: float, height: float) -> None:
        self.review, self.turns, self.seats = review, review["turns"], review["seats"]
        self.order = sorted(range(len(self.seats)), key=lambda seat: seat != viewer(review))
        self.right, self.foot = width - _RIGHT, height - _AXIS_HEIGHT
        self.has_luck = any(any(turn["luck"]) for turn in self.turns)
        self.bottom = self.foot - _LUCK_HEIGHT * self.has_luck - _GAP
        self.stretched = is_one_sided(review)
        self.pitch = (self.right - _LEFT) / len(self.turns)
        series = [[seat["chances"]["start"] for seat in self.seats], *(turn["chances"] for turn in self.turns)]
        # For each point in time, the upper edge of each band.
        self.edges = [list(accumulate(chances[seat] for seat in self.order)) for chances in series]

    def point(self, turns_played: int, chance: float) -> Point:
        height = (1 + log_odds(chance) / log_odds(1)) / 2 if self.stretched else min(chance, 1)
        return _LEFT + turns_played * self.pitch, self.bottom - height * (self.bottom - _TOP)

    def bands(self) -> list[Svg]:
        drawn, floor = [], [(self.right, self.bottom), (_LEFT, self.bottom)]
        for band, seat in reversed(list(enumerate(self.order))):
            edge = [self.point(index, edges[band]) for index, edges in enumerate(self.edges)]
            colour = palette.blend(self.seats[seat]["colour"], palette.PARCHMENT, 0.5 if band else 0.2)
            drawn += [path(through(edge + floor, closed=True), colour), stroke(through(edge), palette.INK, 1.2)]
        return [*drawn, rect(_LEFT, _TOP, self.right - _LEFT, self.bottom - _TOP, "none", stroke=palette.SOFT_INK)]

    def legend(self) -> list[Svg]:
        drawn, room = [], min(110, (self.right - _LEFT) / len(self.seats))
        for place, seat in enumerate(self.seats[seat] for seat in self.order):
            swatch = circle(5, 0, 4.5, seat["colour"], stroke=palette.SOFT_INK)
            fits = len(seat["name"]) * _ROOM_FOR_A_LETTER <= room - 14
            name = text(
                14, 0, seat["name"] if fits else seat["name"].split()[-1].capitalize(), palette.SMALL, anchor="start"
            )
            drawn.append(at(_LEFT + place * room, _TOP / 2, swatch, name))
        return drawn

    def axes(self) -> list[Svg]:
        def label(x: float, y: float, words: object, anchor: str = "end") -> Svg:
            return text(x, y, words, palette.SMALL, palette.SOFT_INK, anchor)

        ticks: tuple[float, ...] = (0.01, 0.1, 0.5, 0.9, 0.99) if self.stretched else (0, 0.5, 1)
        if self.stretched and self.bottom - _TOP < _ROOM_FOR_FIVE_TICKS:
            ticks = ticks[::2]
        middle, baseline = self.point(0, 0.5)[1], self.foot + _AXIS_HEIGHT / 2
        drawn = [label(_LEFT - 4, self.point(0, chance)[1], f"{chance:.0%}") for chance in ticks]
        drawn += [stroke(f"M{_LEFT} {middle}H{self.right}", palette.STONE, stroke_dasharray="3 4")]
        drawn += [label(3, baseline, "Round", "start")]
        starts = {turn["round"]: index for index, turn in reversed(list(enumerate(self.turns)))}
        every = math.ceil(len(starts) * _ROOM_FOR_A_ROUND / (self.right - _LEFT))
        places = {round: self.point(index, 0)[0] for round, index in starts.items() if round % every == 0}
        return drawn + [label(x, baseline, round, "middle") for round, x in places.items() if x > _LEFT + 12]

    def luck(self) -> list[Svg]:
        swings, middle = [turn["luck"][self.order[0]] for turn in self.turns], self.foot - _LUCK_HEIGHT / 2
        scale, width = _LUCK_HEIGHT / 2 / max(_GREAT_LUCK, *map(abs, swings)), min(0.8 * self.pitch, 8)
        name = text(_LEFT - 4, middle, "Luck", palette.SMALL, palette.SOFT_INK, "end")
        drawn = [name, stroke(f"M{_LEFT} {middle}H{self.right}", palette.STONE)]
        for index, swing in enumerate(swings):
            x, colour = _LEFT + (index + 0.5) * self.pitch - width / 2, palette.GREEN if swing > 0 else palette.RED
            drawn += [rect(x, middle - max(swing, 0) * scale, width, abs(swing) * scale, colour)] if swing else []
        return drawn

    def signs(self) -> list[Svg]:
        """Each stands on its seat's band where the turn ends. The top band's own edge is its lower one."""
        drawn = []
        for index, turn in enumerate(self.turns, 1):
            for choice in (choice for choice in turn["choices"] if choice["verdict"] in FAULTS):
                band = min(self.order.index(choice["seat"]), max(len(self.seats) - 2, 0))
                drawn.append(at(*self.point(index, self.edges[index][band]), sign(choice["verdict"])))
        return drawn

    def column(self, index: int, turn: JudgedTurn) -> Svg:
        """What is pointed at and tapped."""
        seat = self.order[0]
        about = (
            f"{whose(self.review, turn)}. {verdict(turn)}. {self.seats[seat]['name']} then has "
            f"{percent(turn['chances'][seat])}, after luck of {points(turn['luck'][seat])}."
        )
        box = {"x": _LEFT + index * self.pitch, "y": _TOP, "width": self.pitch, "height": self.foot - _TOP}
        return tag("rect", tag("title", about), fill="none", pointer_events="all", data_turn=index, **box)


def graph(review: Review, width: float, height: float) -> Svg:
    drawing = _Graph(review, width, height)
    body = markup(
        rect(0, 0, width, height, palette.PAPER, 8),
        drawing.bands(),
        drawing.axes(),
        drawing.legend(),
        drawing.luck() if drawing.has_luck else None,
        [drawing.column(index, turn) for index, turn in enumerate(review["turns"])],
        group(drawing.signs(), pointer_events="none"),
    )
    about = 'class="graph" role="img" aria-label="Each seat’s winning chances over the game"'
    return Svg(f'<svg {SVG_ATTRIBUTES} viewBox="0 0 {width:g} {height:g}" {about}>{body}</svg>')


def sign_alone(verdict: str) -> Svg:
    """A fault's sign as a picture of its own, to stand beside its name."""
    return Svg(f'<svg {SVG_ATTRIBUTES} class="sign" viewBox="-8 -8 16 16" aria-hidden="true">{sign(verdict)}</svg>')
