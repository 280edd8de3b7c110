"""The Wave tiles and the Hot Spring token, which are the same spots wherever they lie."""

from emptychair.drawing.spots import box_outline, piece, round_outline, spot
from emptychair.drawing.svg import Svg, at
from emptychair.games.tokaido.board import art, ids
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.kit.wording import sentence


def wave_spot(state: TokaidoState, tile: int, x: float, y: float, scale: float = 1) -> Svg:
    side, holder = part(state.sides, tile), part(state.holders, tile)
    undecided = side == constants.NO_SIDE or (state.setup.choose_wave_side and holder == constants.BOARD)
    shown = (2 * tile, 2 * tile + 1) if undecided else (side,)
    about = " ".join(f"{words.side(each)}: {words.EFFECTS[each]}." for each in shown)
    if state.is_automa(holder):
        about += " Automa ignores that: for her it covers a space of the track, which her token jumps."
    drawn = at(0, 0, art.wave_tile(tile, words.CHARACTERS[tile] if undecided else words.side(side)), scale=scale)
    travelling = piece(ids.wave_id(tile), f"holder-{holder}", drawn)
    return spot(
        ids.wave_id(tile),
        sentence(words.wave(tile)),
        box_outline(66 * scale, 48 * scale),
        travelling,
        about=about,
        x=x,
        y=y,
    )


def spring_spot(state: TokaidoState, x: float, y: float, scale: float) -> Svg:
    about = (
        "After resolving a die, its holder may put it back on the board "
        "to resolve that die again, though not on the turn of taking it."
    )
    travelling = piece(ids.SPRING_ID, f"holder-{state.spring}", at(0, 0, art.spring_token(), scale=scale))
    return spot(ids.SPRING_ID, "Hot Spring token", round_outline(23 * scale), travelling, about=about, x=x, y=y)
