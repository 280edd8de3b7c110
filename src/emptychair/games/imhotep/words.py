"""What the game's things are called in prose, and the ids of their elements in the picture."""

from collections.abc import Sequence

from emptychair.engine.errors import join_words
from emptychair.games.imhotep import pieces
from emptychair.games.imhotep.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.pieces import Setup

LINES = ("top row", "middle row", "bottom row", "left column", "middle column", "right column")
ORDINALS = ("first", "second", "third")
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
ACTION_TILES = {
    pieces.TAKE: "Take",
    pieces.PLACE: "Place",
    pieces.PLACE_UNLOAD: "Place & unload",
    pieces.SWAP: "Swap",
}
ACTION_TEXTS = {
    pieces.TAKE: "Take any site tile from any boat. A reserve tile replaces it.",
    pieces.PLACE: "Place 2 or 3 meeples.",
    pieces.PLACE_UNLOAD: "Place 1 meeple, then unload 1 or 2 boats.",
    pieces.SWAP: "Swap two tiles on one boat, then unload any one boat.",
}


def tile(kind: int) -> str:
    if kind >= pieces.FIRST_ACTION_TILE:
        return f"a {ACTION_TILES[kind]} tile"
    if kind >= pieces.FIRST_TOMB:
        return f"tomb {kind - pieces.FIRST_TOMB + 1}"
    if kind >= pieces.LIGHT:
        return f"a {'light' if kind == pieces.LIGHT else 'dark'} pyramid stone"
    return "an obelisk" if kind == pieces.OBELISK else f"a {kind}-symbol temple"


def tiles(kind: int, count: int) -> str:
    """`an obelisk`, `two obelisks`. No tomb has a copy."""
    return tile(kind) if count == 1 else f"{_NUMBERS.get(count, count)} {tile(kind).partition(' ')[2]}s"


def swap(first: int, second: int) -> str:
    """What follows "swaps"."""
    return f"{tile(first)} with {'another' if first == second else tile(second)}"


def boat(line: int) -> str:
    return f"the {LINES[line]}’s boat"


def slot(number: int) -> str:
    return f"the {ORDINALS[number % 3]} slot of {boat(number // 3)}"


def share(claims: Sequence[int]) -> str:
    """The bot's tiles of a boat, from who gets each slot: `tiles 1 and 3`. Tile 1 is at the bow."""
    its = [slot for slot, seat in enumerate(claims[:3], 1) if seat == pieces.BOT]
    return {0: "", 1: f"tile {join_words(its)}", 2: f"tiles {join_words(its)}", 3: "all three tiles"}[len(its)]


def site_of(kind: int) -> int:
    """The site that a site tile goes to."""
    return sum(kind >= first for first in (pieces.FIRST_TEMPLE, pieces.LIGHT, pieces.FIRST_TOMB))


def site_rule(setup: Setup, site: int) -> str:
    """How a site scores on the side in use."""
    side_b = setup.on_side_b(site)
    if site == pieces.OBELISK_SITE:
        if side_b:
            return (
                f"The first to own {setup.obelisk_race_to} scores {setup.obelisk_first}, and the second "
                f"{setup.obelisk_second}; owning {setup.obelisk_complete_at} scores {setup.obelisk_complete} instead."
            )
        return f"Each scores {setup.obelisk_per_tile}, and having the most scores {setup.obelisk_majority} more."
    if site == pieces.TEMPLE_SITE:
        if side_b:
            return f"A set of 1 to 4 different temples scores {join_words(setup.temple_sets, 'or')}."
        return f"Each symbol scores {setup.temple_per_symbol}."
    if site == pieces.PYRAMID_SITE:
        which = "Only the colour with fewer stones" if side_b else "Each colour"
        table = setup.pyramid_b if side_b else setup.pyramid_a
        return f"{which} scores: {join_words(table, 'or')} for 0 to {len(table) - 1} stones."
    if side_b:
        return f"Each run of consecutive numbers scores {setup.tomb_per_group}, however long."
    return f"A run of 1 to 5 consecutive numbers scores {join_words(setup.tomb_groups, 'or')}."


def tile_rule(setup: Setup, kind: int) -> str:
    return ACTION_TEXTS.get(kind) or site_rule(setup, site_of(kind))


def square_id(square: int) -> str:
    return f"square-{square + 1}"


def boat_id(line: int) -> str:
    return f"boat-{LINE_CODES[line]}"


def slot_id(number: int) -> str:
    return f"slot-{LINE_CODES[number // 3]}-{number % 3 + 1}"


def holding_id(seat: int, kind: int) -> str:
    """Where a seat keeps a tile."""
    return f"held-{seat}-{TILE_CODES[kind]}" if kind in ACTION_TILES else f"site-{seat}-{site_of(kind)}"
