"""The pad on which draws and rolls are entered from a real table."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, die
from emptychair.drawing.svg import Svg, at, markup, rect
from emptychair.engine.core import CHANCE
from emptychair.engine.view import Token
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, preparing
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.kit.wording import sentence


def on_paper(*contents: Svg) -> Svg:
    return markup(rect(-26, -26, 52, 52, p.PAPER, 7, stroke=p.SAND), contents)


def boutique_icon(boutique: int) -> Svg:
    ware, price = divmod(boutique, constants.PRICES)
    return on_paper(at(-6, -6, art.ware(ware), scale=1.1), at(13, 13, badge(price, p.GOLD, 11)))


def faces_of(setup: Setup, character: int) -> list[int]:
    return sorted({setup.faces[constants.FACES * character + face] for face in range(constants.FACES)})


def die_tokens(setup: Setup, character: int) -> list[Token]:
    name, colour = notation.CHARACTERS[character], art.CHARACTER_COLOURS[character]
    return [
        Token(f"roll {name} {face}", f"Rolled {face}", die(face, colour, 50)) for face in faces_of(setup, character)
    ]


def tokens(state: TokaidoState) -> list[Token]:
    def token(action: int, label: str, icon: Svg, caption: str = "") -> Token:
        return Token(notation.action_name(state, action), sentence(label), icon, sentence(caption))

    match state.stage if state.to_move == CHANCE else None:
        case constants.ROLLING:
            return die_tokens(state.setup, preparing.die_to_roll(state))
        case constants.DEALING:
            shops = sorted(set(state.setup.boutiques))
            return [token(actions.DO_DEAL + shop, words.boutique(shop), boutique_icon(shop)) for shop in shops]
        case constants.DRAWING:
            return [
                token(actions.DO_DRAW + ware, name, on_paper(at(0, 0, art.ware(ware), scale=1.4)), name)
                for ware, name in enumerate(notation.WARES)
            ]
        case constants.REVEALING:
            return [
                token(actions.DO_REVEAL + symbol, name, on_paper(at(0, 0, art.symbol(symbol), scale=1.3)), name)
                for symbol, name in enumerate(notation.SYMBOLS)
            ]
    return []
