"""The palette on which draws and rolls are entered from a real table."""

from emptychair.drawing.pieces import die
from emptychair.engine.core import CHANCE
from emptychair.engine.events import sentence
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import Token
from emptychair.games.imhotep import pieces, words
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.notation import action_name
from emptychair.games.imhotep.state import BAG_SOURCE, DIE_SOURCE, ImhotepState


def die_tokens() -> list[Token]:
    faces = range(pieces.SQUARES)
    return [Token(action_name(pieces.DO_DIE + face), f"Rolled {face + 1}", die(face + 1, size=50)) for face in faces]


def tokens(ruleset: Ruleset[ImhotepState], state: ImhotepState) -> list[Token]:
    source = state.chance_source() if state.to_move == CHANCE else None
    if source == BAG_SOURCE:
        tiles = range(pieces.TILE_KINDS)
        return [Token(action_name(pieces.DO_DRAW + tile), sentence(words.tile(tile)), art.tile(tile)) for tile in tiles]
    return die_tokens() if source == DIE_SOURCE else []
