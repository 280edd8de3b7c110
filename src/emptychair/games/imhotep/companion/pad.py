"""The pad on which draws and rolls are entered from a real table."""

from emptychair.drawing.pieces import die
from emptychair.engine.core import CHANCE
from emptychair.engine.view import Token
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.formats.notation import action_name
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.constants import BAG_SOURCE, DIE_SOURCE
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.kit.wording import sentence


def die_tokens() -> list[Token]:
    faces = range(constants.SQUARES)
    return [Token(action_name(actions.DO_DIE + face), f"Rolled {face + 1}", die(face + 1, size=50)) for face in faces]


def tokens(state: ImhotepState) -> list[Token]:
    source = state.chance_source() if state.to_move == CHANCE else None
    if source == BAG_SOURCE:
        tiles = range(constants.TILE_KINDS)
        return [
            Token(action_name(actions.DO_DRAW + tile), sentence(words.tile(tile)), art.tile(tile)) for tile in tiles
        ]
    return die_tokens() if source == DIE_SOURCE else []
