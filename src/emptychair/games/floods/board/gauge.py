"""Next to the map: the round, its phases, and the flood gauge."""

from emptychair.drawing.palette import (
    DEEP_WATER,
    GOLD,
    INK,
    OCHRE,
    PANEL_WIDTH,
    PAPER,
    PARCHMENT,
    SHALLOWS,
    SMALL,
    SOFT_INK,
    WATER,
    WHITE,
    blend,
)
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, circle, markup, rect, stroke, text
from emptychair.engine.view import Panel
from emptychair.games.floods.board import ids
from emptychair.games.floods.board.diagram import outlook
from emptychair.games.floods.rules import constants, nature
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of

KEY = "A triangle gives the altitude; a wet shore marks what the next flood takes."
_HEIGHT = 64
_TRACK = 256


def _phase(state: FloodsState) -> Svg | None:
    """The phase in play, between a dot for each that comes before and after it."""
    if state.phase == constants.ENDED:
        return None
    dots = (
        circle(8 * phase + 78 * (phase > state.phase), 0, 2.5, SOFT_INK if phase < state.phase else PAPER, stroke=OCHRE)
        for phase in range(constants.ENDED)
        if phase != state.phase
    )
    plate = rect(-40, -9, 80, 18, GOLD, 9, stroke=INK, stroke_width=0.8)
    return markup(dots, at(8 * int(state.phase) + 39, 0, plate, text(0, 0, words.PHASES[state.phase], 12, bold=True)))


def _track(state: FloodsState) -> Svg:
    """Bare land fills the track first, and the melt after it."""
    thresholds = [int(threshold) for threshold in state.setup.thresholds]
    step = _TRACK / thresholds[-1]
    bare, reading = (
        min(int(count), thresholds[-1])
        for count in (nature.bare_cells(state, state.level), nature.gauge(state, state.level))
    )
    ends = [threshold * step for threshold in thresholds]
    return markup(
        rect(0, -8, _TRACK, 16, PAPER, stroke=INK),
        rect(0, -8, reading * step, 16, SHALLOWS),
        rect(0, -8, bare * step, 16, blend(WATER, SHALLOWS, 0.35)),
        stroke("".join(f"M{count * step:.1f} 5v3" for count in range(thresholds[-1])), DEEP_WATER, 0.6)
        if step > 4
        else None,
        stroke("".join(f"M{end:.1f} -9v18" for end in ends), INK, 2),
        (
            text(end - 2, -1, threshold, SMALL, anchor="end", bold=level == state.level)
            for level, (end, threshold) in enumerate(zip(ends, thresholds, strict=True))
        ),
    )


def gauge_panel(state: FloodsState) -> Panel:
    setup = state.setup
    reading = nature.gauge(state, state.level)
    melt = f"From round {setup.first_melt} the melt adds {setup.melt} a round. " if setup.melt else ""
    about = (
        f"{count_of(nature.bare_cells(state, state.level), 'cell')} without a tree (stripped, Lost or drowned), plus a "
        f"melt of {nature.melt(state)}. {melt}The sea is at level {state.level}. {outlook(state)} "
        f"Drowned forests count too, so one flood can bring on the next.\nOn the map: {KEY.lower()}\n"
        f"A round’s phases are {join_words(words.PHASES[: constants.ENDED])}."
    )
    urgent = state.phase != constants.ENDED and nature.forecast(state) > state.level
    ink = WHITE if urgent else INK
    dial = markup(
        rect(-176, -19, 352, 38, DEEP_WATER if urgent else PARCHMENT, 6),
        text(-172, -8, f"Gauge {reading}", 13, ink, "start", bold=True),
        at(-86, -8, _track(state)),
        text(-172, 10, f"Sea level {state.level}", SMALL, ink, "start"),
        text(-86, 10, outlook(state), SMALL, ink, "start"),
    )
    body = markup(
        rect(0.5, 0.5, PANEL_WIDTH - 1, _HEIGHT - 1, PARCHMENT, 10, stroke=OCHRE),
        text(8, 12.5, f"Round {state.round}", 14, anchor="start", bold=True),
        at(97, 12.5, _phase(state)),
        text(PANEL_WIDTH - 8, 12.5, f"{words.COLOURS[state.first_player()]} goes first", SMALL, SOFT_INK, "end"),
        spot(ids.GAUGE_ID, f"The gauge: {reading}", box_outline(352, 38), dial, about=about, x=PANEL_WIDTH / 2, y=42),
    )
    return Panel("round", "The round and the gauge", PANEL_WIDTH, _HEIGHT, body, "status")
