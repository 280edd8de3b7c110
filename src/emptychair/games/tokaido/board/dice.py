"""The dice in their column, each with what it would bring either seat."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die, mat
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.view import Panel
from emptychair.games.tokaido.board import art, ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants, scoring
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import previews
from emptychair.games.tokaido.text.words import CHARACTERS, Words

_ROW = 52
_HEIGHT = 34 + constants.CHARACTERS * _ROW


def heading(state: TokaidoState, names: Words) -> str:
    if state.stage == constants.ENDED:
        return "The journey is over"
    if state.leader == NONE:
        return "Setting up"
    round = "Last round" if scoring.end_is_triggered(state) else f"Round {state.round}"
    return f"{round}: {names.seats[state.leader]} leads"


def column(state: TokaidoState) -> list[int]:
    return list(range(constants.CHARACTERS)) if state.column == NONE else notation.top_first(state.column)


def _row(state: TokaidoState, names: Words, character: int, y: float) -> Svg:
    available, in_use = state.is_available(character), state.in_turn() and state.character == character
    number = part(state.dice, character) if available or in_use else 0
    faces = " ".join(str(state.setup.faces[constants.FACES * character + face]) for face in range(constants.FACES))
    if available and number:
        notes = [f"{names.seats[seat]}: {previews.of_die(state, names, seat, character)}" for seat in (0, 1)]
    elif available:
        notes = ["Not yet rolled"]
    else:
        notes = [f"{names.seats[state.mover]} is using it" if in_use else "Taken"]
    colour = art.CHARACTER_COLOURS[character]
    rank = f"Her Rank: {scoring.points(state, constants.AUTOMA, character)}" if state.setup.solo else ""
    contents = markup(
        rect(-174, -24, 348, 48, p.PAPER if available else p.PARCHMENT, 7, stroke=p.SAND),
        at(-149, 0, die(number or None, colour, 38))
        if available or in_use
        else rect(-167, -18, 36, 36, "none", 7, stroke=p.STONE, stroke_dasharray="4 4"),
        at(-108, 1, art.figure(character), scale=0.85, opacity=None if available or in_use else 0.45),
        text(-84, -13.5, CHARACTERS[character], p.BODY, anchor="start", bold=True),
        text(167, -14, rank, p.SMALL, p.PURPLE, "end", bold=True) if rank else None,
        (text(-84, 0.5 + 13 * line, note, p.SMALL, p.SOFT_INK, "start") for line, note in enumerate(notes)),
    )
    about = " ".join(f"{note}." for note in [*notes, rank, f"Its faces are {faces}"] if note)
    title = f"{CHARACTERS[character]} die" + (f", showing {number}" if number else "")
    return spot(ids.die_id(character), title, box_outline(348, 48), contents, about=about, x=p.PANEL_WIDTH / 2, y=y)


def dice_panel(state: TokaidoState, names: Words) -> Panel:
    rows = (_row(state, names, character, 32 + _ROW * (index + 0.5)) for index, character in enumerate(column(state)))
    return Panel("dice", "The dice", p.PANEL_WIDTH, _HEIGHT, markup(mat(_HEIGHT, heading(state, names)), rows))
