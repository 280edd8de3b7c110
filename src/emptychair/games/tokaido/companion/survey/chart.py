"""The island as the survey shows it: the owner's board before a game, with notes drawn over it."""

import dataclasses
import functools
import math
from collections.abc import Iterable, Mapping, Sequence

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge
from emptychair.drawing.spots import label
from emptychair.drawing.svg import Content, Svg, at, group, markup, path, stroke, through
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.board.layout import towards
from emptychair.games.tokaido.board.places import island_panel
from emptychair.games.tokaido.board.scenery import Scenery
from emptychair.games.tokaido.core import opening
from emptychair.games.tokaido.formats.maps import read_places
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.text.words import Words
from emptychair.inputs.fields import Field
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy

_scenery = functools.lru_cache(maxsize=4)(Scenery)


class Chart:
    def __init__(self, copy: OwnersCopy) -> None:
        self.components = copy.components
        self.names: Words = copy.ruleset(solo=True).names
        self.setup = self.names.setup
        self._scenery = _scenery(self.names)

    def listed(self, key: str) -> list[int]:
        """The places in one of Automa's lists, in its order."""
        return read_places(self.setup, Field(self.components["automa"][key]), constants.COASTAL, constants.AREA)

    def codes(self, places: Iterable[int]) -> list[str]:
        return [self.names.code(place) for place in places]

    def tag(self, place: int, words: object, colour: str) -> Svg:
        x, y = self._scenery.points[place]
        return label(x + 21, y - 24, badge(words, colour, 17), grows=3)

    def route(self, places: Sequence[int], closed: bool) -> Svg:
        points = [self._scenery.points[place] for place in places]
        legs = list(zip(points, points[1:] + points[:closed], strict=False))
        lines = "".join(through(leg) for leg in legs)
        head = path("M16 0-13-14-7 0-13 14Z", p.PURPLE, stroke=p.WHITE, stroke_width=2)
        heads = [
            at(*towards(start, end, 0.5), head, turn=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
            for start, end in legs
        ]
        numbers = (self.tag(place, number, p.PURPLE) for number, place in enumerate(places, 1))
        return markup([stroke(lines, p.WHITE, 11), stroke(lines, p.PURPLE, 6)] if legs else None, heads, numbers)

    def show(self, form: Form, taps: Mapping[int, Choice], notes: Content = None, focus: Iterable[int] = ()) -> None:
        panel = island_panel(opening(self.setup), self._scenery)
        noted = dataclasses.replace(panel, body=panel.body + group(notes, pointer_events="none"))
        spots = {ids.place_id(self.setup, place): choice for place, choice in taps.items()}
        form.picture(noted, spots, [ids.place_id(self.setup, place) for place in focus])
