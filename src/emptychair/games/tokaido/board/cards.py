"""The rank tracks of Automa's cards."""

from emptychair.drawing import palette as p
from emptychair.drawing.spots import piece
from emptychair.drawing.svg import Svg, at, markup, path, rect, stroke, text
from emptychair.games.tokaido.board import art, ids
from emptychair.games.tokaido.board.boards import SPAN, strip
from emptychair.games.tokaido.rules import constants, rank_tracks, scoring
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import CHARACTERS


def track(state: TokaidoState, card: int) -> Svg:
    """Start, the spaces and the bracketed number, in two rows (TOK-A13)."""
    setup, token, last = state.setup, part(state.purple.tokens, card), part(state.setup.last_spaces, card)
    held = part(state.holders, card) == constants.AUTOMA
    tile = rank_tracks.tile_space(setup, card, token) if held else NONE
    ranking = rank_tracks.next_space(setup, card, token, state.holders)
    across = max((last + 3) // 2, 6)
    step = SPAN / across
    cells = []
    for space in range(last + 2):
        number = setup.numbers[constants.SPACES * card + space]
        icon = space > 0 and rank_tracks.tile_space(setup, card, space - 1) == space
        ground = (
            p.DEEP_WATER
            if space == tile
            else p.PURPLE
            if space == ranking
            else p.blend(p.SHALLOWS, p.WHITE, 0.4)
            if icon
            else p.WHITE
        )
        cell = [
            rect(
                -step / 2 + 1,
                -10.5,
                step - 2,
                21,
                ground if space <= last or space == ranking else "none",
                4,
                stroke=p.STONE if space <= last else None,
            )
        ]
        if space == token:
            cell.append(piece(f"token-{card}", str(space), art.coin()))
        elif space == tile:
            cell.append(piece(f"cover-{card}", str(space), stroke("M-8-3q4-5 8 0t8 0M-8 4q4-5 8 0t8 0", p.WHITE, 1.8)))
        elif space == 0:
            cell.append(path("M-3-5 5 0-3 5Z", p.SOFT_INK))
        else:
            cell.append(
                text(
                    0,
                    -1.5 if icon else 0,
                    number if space <= last else f"({number})",
                    p.SMALL,
                    p.ink_on(ground),
                    bold=space == ranking and space <= last,
                )
            )
            cell += (
                [stroke("M-7 7q1.75-3 3.5 0t3.5 0 3.5 0 3.5 0", p.WHITE if space == ranking else p.DEEP_WATER, 1.1)]
                if icon
                else []
            )
        cells.append(at(step * (int(space % across) + 0.5), -4 + 23 * int(space // across), cell))
    title = f"{CHARACTERS[card]}, level {part(setup.levels, card)}"
    about = (
        f"Her token is on space {token} of {last}. Its Rank is {scoring.points(state, constants.AUTOMA, card)}, "
        "the first uncovered number beyond it; she scores her three Ranks."
    )
    if held:
        about += " Her Wave tile is off the track." if tile == NONE else f" Her Wave tile covers space {tile}."
    about += " The final space triggers the end."
    heading = markup(
        text(1, -24, title, p.SMALL, anchor="start", bold=True),
        text(SPAN - 1, -24, f"space {token} of {last}", p.SMALL, p.SOFT_INK, "end"),
    )
    return strip(ids.card_id(card), f"Her {title}", about, 33, 64, heading, cells)
