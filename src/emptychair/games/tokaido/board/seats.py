"""A person's three boards, or Automa's three cards."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import mat
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.view import Panel
from emptychair.games.tokaido.board import art, tiles
from emptychair.games.tokaido.board.boards import artist_board, merchant_board, pilgrim_board
from emptychair.games.tokaido.board.cards import track
from emptychair.games.tokaido.rules import constants, scoring
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import Words

_BOARD_HEIGHTS = (56, 80, 56)
_CARD_HEIGHTS = (66, 66, 66)


def _frame(state: TokaidoState, seat: int, character: int, height: float, contents: Svg) -> Svg:
    """A board or a card: the character with its points, the tracks, and the place of its Wave tile."""
    berth = markup(
        rect(289, height / 2 - 22, 62, 44, "none", 7, stroke=p.STONE, stroke_dasharray="4 4"),
        at(320, height / 2, art.station(constants.SEASHORE), opacity=0.13),
    )
    return markup(
        rect(5, 0, 350, height, p.PAPER, 6, stroke=p.SAND),
        rect(5, 0, 42, height, p.blend(art.CHARACTER_COLOURS[character], p.PAPER, 0.78), 6),
        at(26, height / 2 - 7, art.figure(character, seat), scale=0.78),
        text(26, height / 2 + 19, scoring.points(state, seat, character), p.BODY, bold=True),
        contents,
        tiles.wave_spot(state, character, 320, height / 2) if part(state.holders, character) == seat else berth,
    )


def seat_panel(state: TokaidoState, names: Words, seat: int) -> Panel:
    if state.is_automa(seat):
        title, heights, contents = (
            "Automa’s cards",
            _CARD_HEIGHTS,
            [track(state, card) for card in range(constants.CHARACTERS)],
        )
    else:
        title, heights = f"{names.seats[seat]}’s boards", _BOARD_HEIGHTS
        contents = [board(state, seat) for board in (pilgrim_board, merchant_board, artist_board)]
    tops = [32 + sum(heights[:character]) + 3 * character for character in range(constants.CHARACTERS + 1)]
    body = markup(
        mat(tops[-1] + 2, title, art.COLOURS[seat]),
        at(344, 14.5, art.crest(seat, 6)),
        markup(text(292, 14.5, "Hot Spring", p.SMALL, p.WHITE, "end"), tiles.spring_spot(state, 312, 15, 0.62))
        if state.spring == seat
        else None,
        (
            at(0, tops[character], _frame(state, seat, character, heights[character], contents[character]))
            for character in range(constants.CHARACTERS)
        ),
    )
    return Panel(f"seat-{seat}", title, p.PANEL_WIDTH, tops[-1] + 2, body, "seat", seat)
