"""The tips of a first match."""

from collections.abc import Iterator

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules import constants, unloading
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.kit.guide import Tip

_PLACING = Tip("Meeples", "A meeple waits for two boats: that of its row, and that of its column.", "IMH-11")
_UNLOADING = Tip(
    "Unloading",
    "Anyone may unload a boat with 2 or 3 meeples in line. The nearest gets tile 1, at the bow, and the next tile 2.",
    "IMH-13",
)
_BOT = Tip(
    "The bot", "It places by a die, and gets every tile that an unloading leaves over.", "IMH-S17", of_printed=True
)
_END = Tip("The end", "The supply is empty, so unloaded boats sail away. The game ends when one is left.", "IMH-27")
# Each site's tiles, and the rules of its sides A and B.
_SITES = (
    ("Obelisks", "IMH-29", "IMH-34"),
    ("Temples", "IMH-30", "IMH-35"),
    ("Pyramids", "IMH-31", "IMH-36"),
    ("Tombs", "IMH-33", "IMH-37"),
)
_ACTION_TILES = {
    constants.TAKE: ("Take", "IMH-20"),
    constants.PLACE: ("Place", "IMH-21"),
    constants.PLACE_UNLOAD: ("Place and unload", "IMH-22"),
    constants.SWAP: ("Swap", "IMH-24"),
}


def _of_tile(state: ImhotepState, tile: int) -> Tip:
    if tile in _ACTION_TILES:
        name, rule = _ACTION_TILES[tile]
        return Tip(f"{name} tile", f"Once it is yours, play it as a turn. {words.ACTION_TEXTS[tile]}", rule)
    site = constants.site_of(tile)
    name, side_a, side_b = _SITES[site]
    title, rule = (f"{name}, side B", side_b) if state.setup.on_side_b(site) else (name, side_a)
    return Tip(title, words.site_rule(state.setup, site), rule)


def tips(state: ImhotepState) -> Iterator[Tip]:
    if state.playing != constants.NONE:
        yield _of_tile(state, state.playing)
    if state.in_hand(state.to_move):
        yield _PLACING
    if unloading.ready_lines(state.boats, state.occupied()):
        yield _UNLOADING
    if not state.supply:
        yield _END
    held = [tile for tile in range(constants.TILE_KINDS) if state.held(state.to_move, tile)]
    afloat = [state.slots[slot] for slot in range(constants.SLOTS) if has(state.boats, slot // 3)]
    yield from (_of_tile(state, tile) for tile in reversed(held))
    if state.setup.solo:
        yield _BOT
    yield from (_of_tile(state, tile) for tile in sorted(afloat) if tile != constants.NONE)
