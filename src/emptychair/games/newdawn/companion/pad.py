"""The entry pad, on which draws, rolls and map tiles are entered from a real table."""

from collections.abc import Iterable

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die
from emptychair.drawing.svg import Svg, at, markup, rect
from emptychair.engine.core import CHANCE
from emptychair.engine.view import Token
from emptychair.games.newdawn.board import tiles
from emptychair.games.newdawn.board.art.monuments import monument
from emptychair.games.newdawn.board.art.portraits import portrait
from emptychair.games.newdawn.board.art.stamps import definitions
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import odds
from emptychair.games.newdawn.text.prompts import offer


def _on_paper(picture: Svg) -> Svg:
    return markup(rect(-27, -27, 54, 54, p.PAPER, 7), picture)


def _faces(state: DawnState) -> Iterable[tuple[int, Svg, str]]:
    """Each action, with its picture and its caption."""
    setup, frame = state.setup, state.frame
    if frame.kind in odds.ROLLS:
        return ((actions.DIE + face, die(face, size=50), "") for face in odds.FACES)
    if frame.kind == frames.DEAL_LEADER:
        names = {leader: notation.POWERS[leader] for leader in cards.LEADERS}
        return ((actions.LEADER + n, at(0, 0, portrait(name.lower()), scale=1.4), name) for n, name in names.items())
    if frame.kind == frames.DRAW_WONDER:
        deck = range(cards.DECK_SIZE * frame.deck, cards.DECK_SIZE * (frame.deck + 1))
        return ((actions.DRAW + n, _on_paper(monument(notation.WONDERS[n])), notation.WONDERS[n]) for n in deck)
    if frame.kind == frames.DRAW_VICTORY:
        return ((actions.VICTORY + card, Svg(), "") for card in range(cards.VICTORY_CARDS))
    if setup.enters and frame.kind == frames.PICK_TILE:
        return ((actions.TILE + n, tiles.thumbnail(setup, n, 0, 62), name) for n, name in enumerate(notation.FACES))
    if not setup.enters and frame.kind in (frames.DEAL_CAPITAL, frames.CORE_TILE, frames.DEAL_TILE):
        tile_count = len(notation.FACES) // 2
        return ((actions.DEAL + n, tiles.thumbnail(setup, 2 * n, 0, 62), str(n + 1)) for n in range(tile_count))
    return ()


def tokens(state: DawnState) -> list[Token]:
    faces = list(_faces(state)) if state.to_move == CHANCE and not state.ties else []
    # The shapes that the pictures stamp are defined once, in the first.
    shapes = definitions(*(picture for _, picture, _ in faces), id="palette-stamps")
    return [
        Token(
            notation.action_name(state, action),
            offer(state, action).label,
            picture and markup(None if index else shapes, picture),
            caption,
        )
        for index, (action, picture, caption) in enumerate(faces)
    ]
