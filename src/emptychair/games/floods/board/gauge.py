"""Above the map: the round, its phases, and the flood gauge."""

from emptychair.drawing.palette import DEEP_WATER, GOLD, INK, OCHRE, PAPER, PARCHMENT, SHALLOWS, SOFT_INK, WATER, WHITE
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, markup, rect, stroke, text
from emptychair.games.floods.board import ids
from emptychair.games.floods.board.diagram import outlook
from emptychair.games.floods.rules import constants, nature
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.kit.wording import count_of

WIDTH = 900
HEIGHT = 92
_TRACK = 560
_PHASE_WIDTH = 84


def _phases(state: FloodsState) -> Svg:
    chips = []
    for phase in range(constants.ENDED):
        now = phase == state.phase
        plate = rect(-_PHASE_WIDTH / 2, -11, _PHASE_WIDTH, 22, GOLD, 11, stroke=INK) if now else None
        chips.append(
            at(phase * _PHASE_WIDTH, 0, plate, text(0, 0, words.PHASES[phase], 13, INK if now else SOFT_INK, bold=now))
        )
    return markup(chips)


def _track(state: FloodsState) -> Svg:
    """Bare land fills the track first, and the melt after it."""
    thresholds = [int(threshold) for threshold in state.setup.thresholds]
    step = _TRACK / thresholds[-1]
    bare, reading = (
        min(int(count), thresholds[-1])
        for count in (nature.bare_cells(state, state.level), nature.gauge(state, state.level))
    )
    marks = []
    for level, threshold in enumerate(thresholds, 1):
        label = f"{'Last flood' if level == constants.LAST_LEVEL else f'Flood {level}'} at {threshold}"
        share = _TRACK / constants.LAST_LEVEL
        crowded = threshold * step - (thresholds[level - 2] * step if level > 1 else 0) < 0.8 * share
        marks += [
            stroke(f"M{threshold * step:.1f} -12V24", INK, 2),
            text(
                threshold * step - 5, 18, threshold if crowded else label, 12, INK, "end", bold=level == state.level + 1
            ),
        ]
    return markup(
        rect(0, -10, _TRACK, 18, PAPER, stroke=INK),
        rect(0, -10, reading * step, 18, SHALLOWS),
        rect(0, -10, bare * step, 18, WATER),
        stroke("".join(f"M{count * step:.1f} -10v18" for count in range(thresholds[-1])), DEEP_WATER, 0.6)
        if step > 4
        else None,
        marks,
    )


def header(state: FloodsState) -> Svg:
    setup = state.setup
    reading = nature.gauge(state, state.level)
    melt = f"From round {setup.first_melt} the melt adds {setup.melt} a round. " if setup.melt else ""
    about = (
        f"{count_of(nature.bare_cells(state, state.level), 'cell')} without a tree (stripped, Lost or drowned), plus a "
        f"melt of {nature.melt(state)}. {melt}The sea is at level {state.level}. {outlook(state)} "
        "Drowned forests count too, so one flood can bring on the next."
    )
    urgent = state.phase != constants.ENDED and nature.forecast(state) > state.level
    dial = markup(
        rect(-436, -22, 302, 44, DEEP_WATER if urgent else PAPER, 8, stroke=OCHRE),
        text(-426, -9, f"Gauge {reading} · sea level {state.level}", 20, WHITE if urgent else INK, "start", bold=True),
        text(-426, 12, outlook(state), 13, WHITE if urgent else INK, "start"),
        at(-124, -5, _track(state)),
    )
    return markup(
        rect(6, 6, WIDTH - 12, HEIGHT - 6, PARCHMENT, 9, stroke=OCHRE),
        text(18, 23, f"Round {state.round}", 21, anchor="start", bold=True),
        text(140, 24, f"{words.COLOURS[state.first_player()]} goes first", 13, SOFT_INK, "start"),
        at(342, 23, _phases(state)),
        spot(ids.GAUGE_ID, f"The gauge: {reading}", box_outline(880, 48), dial, about=about, x=WIDTH / 2, y=64),
    )
