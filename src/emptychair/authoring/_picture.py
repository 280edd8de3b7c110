"""An author's own SVG document as a board, with a spot for each shape that plays an action."""

import functools
import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from emptychair.engine.view import Panel
from emptychair.kit.wording import sentence

_SHAPES = ("rect", "circle", "ellipse", "polygon", "path")
_GEOMETRY = ("x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "points", "d", "transform")
_OF_THE_DOCUMENT = ("viewBox", "width", "height", "x", "y", "version", "preserveAspectRatio")


@dataclass(frozen=True)
class Picture:
    panel: Panel
    spots: dict[str, list[str]]
    """For an action's name, the ids to tap."""


def _outline(element: Element) -> Element:
    """The area that takes the tap, and that the page lights up."""
    shape = next((child for child in element if child.tag in _SHAPES), None)
    if shape is None:
        raise ValueError(f"In a picture, data-action belongs on a {', '.join(_SHAPES)}, or a g that holds one.")
    geometry = {key: value for key, value in shape.attrib.items() if key in _GEOMETRY}
    looks = {"class": "outline", "fill": "none", "stroke": "none", "pointer-events": "all"}
    return Element(shape.tag, geometry | looks)


def _make_spot(element: Element, spots: dict[str, list[str]]) -> None:
    action = element.attrib.pop("data-action")
    earlier = spots.setdefault(action, [])
    id = element.attrib.pop("id", None) or "-".join(["tap", *action.split(), str(len(earlier))])
    title = element.attrib.pop("aria-label", None) or sentence(action)
    if element.tag != "g":
        shape = Element(element.tag, element.attrib)
        element.tag, element.attrib, element[:] = "g", {}, [shape]
    element.append(_outline(element))
    element.attrib |= {"id": id, "data-spot": title}
    earlier.append(id)


@functools.lru_cache(maxsize=8)
def read(document: str) -> Picture:
    try:
        root = ElementTree.fromstring(document)
        left, top, width, height = map(float, re.split(r"[\s,]+", root.attrib["viewBox"].strip()))
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise ValueError(f"A picture must be an SVG document with a viewBox of four numbers: {error!r}.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    spots: dict[str, list[str]] = {}
    for element in root.findall(".//*[@data-action]"):
        _make_spot(element, spots)
    # Only outlines take taps, so that words drawn over a spot do not hide it.
    placing = {"transform": f"translate({-left:g} {-top:g})", "pointer-events": "none"}
    root.tag = "g"
    root.attrib = {key: value for key, value in root.attrib.items() if key not in _OF_THE_DOCUMENT} | placing
    return Picture(
        Panel("the-board", "The board", width, height, ElementTree.tostring(root, "unicode"), "board"), spots
    )
