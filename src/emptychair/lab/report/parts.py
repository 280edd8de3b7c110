"""The parts that a report is built of. Plain strings are always escaped."""

from collections.abc import Iterable, Sequence

from emptychair.drawing.svg import Content, Svg, tag


def section(heading: str, *contents: Content, level: int = 2) -> Svg:
    return tag("section", tag(f"h{level}", heading), *contents)


def note(*text: Content) -> Svg:
    return tag("p", *text, class_="note")


def caution(text: str) -> Svg:
    return tag("p", text, class_="caution")


def command(line: str) -> Svg:
    return tag("code", line, class_="command") if line else Svg("")


def beside(*contents: Content) -> Svg:
    """Side by side, where there is room."""
    return tag("div", [tag("div", content) for content in contents], class_="beside")


def table(headings: Sequence[str], rows: Iterable[Sequence[Content]], words: int = 1) -> Svg:
    """The first `words` columns hold words, and the others numbers."""

    def row(name: str, cells: Sequence[Content]) -> Svg:
        return tag("tr", [tag(name, cell, class_=None if at < words else "number") for at, cell in enumerate(cells)])

    whole = tag("table", tag("thead", row("th", headings)), tag("tbody", [row("td", cells) for cells in rows]))
    return tag("div", whole, class_="table")
