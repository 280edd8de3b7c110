"""A plot of a person's margins against one opponent or all, and the trend through them."""

from collections.abc import Sequence

from emptychair.advice.results import PlayedMatch
from emptychair.advice.statistics import TREND, trend
from emptychair.drawing import palette
from emptychair.drawing.svg import Svg, circle, markup, rect, stroke, tag, text, through
from emptychair.engine.view import SVG_ATTRIBUTES
from emptychair.kit.wording import count_of

# No wider than a small phone's dialog, so that its text is never shrunk.
_WIDTH, _HEIGHT = 280, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 268, 16, 144
_MOST_SHOWN = 40
_COLOURS = {"won": palette.GREEN, "drawn": palette.SOFT_INK, "lost": palette.RED}


def _signed(margin: float) -> str:
    return f"{margin:+g}".replace("-", "−") if margin else "0"


def _label(x: float, y: float, words: str, anchor: str) -> Svg:
    return text(x, y, words, palette.SMALL, palette.SOFT_INK, anchor)


def trend_plot(matches: Sequence[PlayedMatch]) -> str | None:
    """The latest matches that were played without help; None if there are none."""
    scored = [(match, match["margin"]) for match in matches if match["margin"] is not None and not match["assisted"]]
    if not scored:
        return None
    means, shown = trend([margin for _, margin in scored])[-_MOST_SHOWN:], scored[-_MOST_SHOWN:]
    reach = max(1, *(abs(margin) for _, margin in scored[-_MOST_SHOWN - TREND :]))
    pitch = (_RIGHT - _LEFT) / len(shown)

    def point(index: int, margin: float) -> tuple[float, float]:
        return _LEFT + (index + 0.5) * pitch, (_TOP + _BOTTOM - margin / reach * (_BOTTOM - _TOP)) / 2

    drawn = [rect(0, 0, _WIDTH, _HEIGHT, palette.PAPER, 8)]
    for tick in (-reach, 0, reach):
        y = point(0, tick)[1]
        line = stroke(f"M{_LEFT} {y:g}H{_RIGHT}", palette.STONE, stroke_dasharray="3 4" if tick else None)
        drawn += [line, _label(_LEFT - 5, y, _signed(tick), "end")]
    drawn += [_label(_LEFT, _HEIGHT - 11, "Earlier", "start"), _label(_RIGHT, _HEIGHT - 11, "Latest", "end")]
    drawn.append(stroke(through([point(*each) for each in enumerate(means)]), palette.BLUE, 2))
    for index, (match, margin) in enumerate(shown):
        about = tag("title", f"{match['ended'][:10]}: {match['outcome']}, {_signed(margin)}")
        drawn.append(tag("g", about, circle(*point(index, margin), min(4, pitch / 2), _COLOURS[match["outcome"]])))
    ends = " to ".join(_signed(round(mean, 1)) for mean in (means[0], means[-1]))
    about_all = f"Your margins in {count_of(len(shown), 'match', 'matches')}. The trend goes from {ends}."
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" class="trend" role="img" aria-label="{about_all}"'
    return f"<svg {SVG_ATTRIBUTES} {frame}>{markup(drawn)}</svg>"
