"""The tips of a first match."""

from collections.abc import Iterator

from emptychair.games.tokaido.rules import constants, scoring
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.kit.guide import Tip
from emptychair.kit.wording import sentence

_DICE = Tip("The dice", "A die moves its character exactly that far. The leader takes the first and last.", "TOK-17")
_PILGRIM = Tip(
    "The Pilgrim", "Walks clockwise round the coast. Your Temples times your Gardens is its score.", "TOK-22"
)
_ARTIST = Tip("The Artist", "Moves from area to area, and then paints or gives. Only gifts score.", "TOK-34")
_WAVES = Tip("Wave tiles", "A tile helps one character for as long as you hold it. Your rival can take it.", "TOK-25")
_WARES = Tip("Wares", "A Mountain town gives free wares. Put back any that you cannot carry.", "TOK-29")
_SELLING = Tip("Boutiques", "A Coastal town buys one kind of ware, and pays its price for each.", "TOK-30")
_PAINTING = Tip(
    "Paintings",
    "Paint one for each other character in or round the area. Give the next one where the area shows its symbol.",
    "TOK-35",
)
_SPRING = Tip("The Hot Spring", "Spend its token, on a later turn, to use one of your dice twice.", "TOK-23")
_AUTOMA = Tip(
    "Automa’s cards",
    "She scores her three Ranks, and mostly takes the die of the highest Rank that advances. Take it first.",
    "TOK-A26",
)
_END = Tip("The last round", "Only Temples, Gardens, slabs and gifts score. Coins break a tie.", "TOK-38")
_BY_STAGE = {
    constants.TAKING: _DICE,
    constants.WAVING: _WAVES,
    constants.CHOOSING_SIDE: _WAVES,
    constants.RETURNING: _WARES,
    constants.SELLING: _SELLING,
    constants.PAINTING: _PAINTING,
    constants.REPEATING: _SPRING,
}


def tips(state: TokaidoState) -> Iterator[Tip]:
    trading = (
        f"Fetches wares from the mountains and sells them on the coast. {state.setup.slab_price} coins make a slab"
    )
    characters = (_PILGRIM, Tip("The Merchant", f"{trading}, and slabs score.", "TOK-31"), _ARTIST)
    seat = state.to_move
    if state.stage in _BY_STAGE:
        yield _BY_STAGE[state.stage]
    if state.in_turn():
        yield characters[state.character]
    if scoring.end_is_triggered(state):
        yield _END
    for tile in range(constants.CHARACTERS):
        if part(state.holders, tile) == seat and (side := state.side_held(seat, tile)) != constants.NO_SIDE:
            yield _WAVES
            yield Tip(words.side(side), sentence(f"while you hold this Wave tile, {words.EFFECTS[side]}."), "TOK-26")
    if state.spring == seat:
        yield _SPRING
    if state.player(seat).wares:
        yield _SELLING
    if state.player(seat).shown:
        yield _PAINTING
    if state.stage == constants.TAKING:
        yield from characters
        if state.setup.solo:
            yield _AUTOMA
