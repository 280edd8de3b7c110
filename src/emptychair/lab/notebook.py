"""What an experiment found, as HTML for a notebook. Plain strings are always escaped."""

from emptychair.drawing.svg import Svg, tag
from emptychair.lab.experiment import Experiment
from emptychair.lab.summary import Table, heading_of, parts_of


def _table(table: Table) -> Svg:
    def row(name: str, cells: list[str]) -> Svg:
        sides = ["left", *["right"] * (len(cells) - 1)]
        return tag(
            "tr", [tag(name, cell, style=f"text-align: {side}") for cell, side in zip(cells, sides, strict=True)]
        )

    return tag("table", tag("thead", row("th", table[0])), tag("tbody", [row("td", cells) for cells in table[1:]]))


def as_html(experiment: Experiment) -> str:
    parts = [
        tag("p", part, style="white-space: pre-wrap") if isinstance(part, str) else _table(part)
        for part in parts_of(experiment)
    ]
    # Without these classes a notebook would typeset whatever stands between two dollar signs.
    return str(
        tag("div", tag("p", tag("strong", heading_of(experiment))), parts, class_="tex2jax_ignore mathjax_ignore")
    )
