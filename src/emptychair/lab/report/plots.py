"""Plots as SVG that stands in the page. Their text is text, and their ink is the page's own colour."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from emptychair.drawing.svg import Svg, tag

# Each can be told from the others without full colour vision, on a light or a dark page.
_COLOURS = ("#2f7fd0", "#d9731a", "#1a9c78", "#b565a7")
_DASHES = ("solid", "dashed", "dotted", "dashdot")
_HATCHES = ("", "////", "....", "xxxx")
# A colour that stands for the page's until the picture is written.
_INK = "#010203"
_WIDTH = 4.6
_LONGEST_LABEL = 26
_LONGEST_BESIDE_ANOTHER = 19
_MOST_BINS = 40
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon", "text.parse_math"), False),
    **{"grid.color": _INK, "grid.alpha": 0.12, "axes.axisbelow": True, "font.size": 10, "svg.fonttype": "none"},
}


class Estimate(NamedTuple):
    label: str
    value: float
    low: float | None
    high: float | None


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"…{label[1 - _LONGEST_LABEL :]}"


@contextmanager
def _drawing(height: float, out: io.StringIO) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE | {"svg.hashsalt": "emptychair"}), warnings.catch_warnings():
        # The browser draws the text, so a letter that matplotlib's own font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure((_WIDTH, height), layout="constrained")
        yield figure.add_subplot()
        figure.savefig(
            out, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )


def _figure(out: io.StringIO, description: str) -> Svg:
    drawn = out.getvalue()
    drawn = re.sub(r'<g id="[^"]*"|<style.*?</style>', lambda found: "<g" * (found[0][1] == "g"), drawn)
    drawn = re.sub(r' xmlns(:xlink)?="[^"]*"', "", drawn[drawn.index("<svg") :]).replace(_INK, "currentColor")
    return tag("figure", Svg(drawn), role="img", aria_label=description)


def _rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), list(map(_short, labels)))
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0, pad=7)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")


def _legend(axes: Axes, handles: Sequence[Any], names: Sequence[str]) -> None:
    if len(names) > 1:
        columns = 2 if max(map(len, names)) < _LONGEST_BESIDE_ANOTHER else 1
        axes.figure.legend(handles, list(map(_short, names)), loc="outside upper center", ncols=columns)


def intervals(estimates: Sequence[Estimate], measure: str, mark: float, rates: bool = False) -> Svg:
    """A dot and its interval for each estimate, and a line at the value that would mean no effect."""
    with _drawing(0.85 + 0.32 * len(estimates), out := io.StringIO()) as axes:
        axes.axvline(mark, color=_INK, linestyle="dashed", linewidth=0.8)
        for place, (_, value, low, high) in enumerate(estimates):
            if low is not None and high is not None:
                axes.plot([low, high], [place, place], "|-", color=_COLOURS[0], lw=2, ms=10, mew=1.5, clip_on=False)
            axes.plot(value, place, "o", color=_COLOURS[0], markersize=6, clip_on=False)
        _rows(axes, [estimate.label for estimate in estimates])
        axes.set_xlabel(measure)
        if rates:
            axes.set_xlim(0, 1)
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        else:
            axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    return _figure(out, f"{measure}, with 95% intervals")


def histogram(counts: Sequence[Counter[int]], names: Sequence[str], measure: str) -> Svg:
    least, most = min(map(min, counts)), max(map(max, counts))
    width = (most - least) // _MOST_BINS + 1
    edges = [edge - 0.5 for edge in range(least - width, most + 2 * width + 1, width)]
    with _drawing(2.7, out := io.StringIO()) as axes:
        outlines = []
        for index, own in enumerate(counts):
            shares, games, style = [0.0] * (len(edges) - 1), own.total(), index % len(_COLOURS)
            for value, count in sorted(own.items()):
                shares[(value - least) // width + 1] += count / games
            axes.stairs(shares, edges, fill=True, color=_COLOURS[style], alpha=0.22)
            outlines.append(axes.stairs(shares, edges, color=_COLOURS[style], linestyle=_DASHES[style], linewidth=1.6))
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set(xlabel=measure, ylabel="Share of games", xlim=(edges[1] - width / 2, edges[-2] + width / 2))
        axes.grid(axis="y")
        _legend(axes, outlines, names)
    return _figure(out, f"{measure}: the share of games with each value")


def bars(labels: Sequence[str], values: Sequence[Sequence[float]], names: Sequence[str], measure: str) -> Svg:
    """For each label, a bar for each name."""
    thickness = 0.8 / len(names)
    with _drawing(1.1 + len(labels) * (0.1 + 0.13 * len(names)), out := io.StringIO()) as axes:
        groups = []
        for index, own in enumerate(values):
            places, style = [at - 0.4 + (index + 0.5) * thickness for at in range(len(labels))], index % len(_COLOURS)
            look: dict[str, Any] = {"color": _COLOURS[style], "hatch": _HATCHES[style], "edgecolor": "white", "lw": 0}
            groups.append(axes.barh(places, own, thickness * 0.9, **look))
        _rows(axes, labels)
        axes.set_xlabel(measure)
        _legend(axes, groups, names)
    return _figure(out, measure)
