"""What the game's things are called in prose."""

from collections.abc import Sequence

from emptychair.games.imhotep.rules import constants, geometry
from emptychair.games.imhotep.rules.constants import site_of
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence

LINES = ("top row", "middle row", "bottom row", "left column", "middle column", "right column")
ORDINALS = ("first", "second", "third")
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
ACTION_TILES = {
    constants.TAKE: "Take",
    constants.PLACE: "Place",
    constants.PLACE_UNLOAD: "Place & unload",
    constants.SWAP: "Swap",
}
ACTION_TEXTS = {
    constants.TAKE: "Take any site tile from any boat. A reserve tile replaces it.",
    constants.PLACE: "Place 2 or 3 meeples.",
    constants.PLACE_UNLOAD: "Place 1 meeple, then unload 1 or 2 boats.",
    constants.SWAP: "Swap two tiles on one boat, then unload any one boat.",
}


def tile(kind: int) -> str:
    if kind >= constants.FIRST_ACTION_TILE:
        return f"a {ACTION_TILES[kind]} tile"
    if kind >= constants.FIRST_TOMB:
        return f"tomb {kind - constants.FIRST_TOMB + 1}"
    if kind >= constants.LIGHT:
        return f"a {'light' if kind == constants.LIGHT else 'dark'} pyramid stone"
    return "an obelisk" if kind == constants.OBELISK else f"a {kind}-symbol temple"


def tiles(kind: int, count: int) -> str:
    """`an obelisk`, `two obelisks`. No tomb has a copy."""
    return tile(kind) if count == 1 else f"{_NUMBERS.get(count, count)} {tile(kind).partition(' ')[2]}s"


def swap(first: int, second: int) -> str:
    """What follows "swaps"."""
    return f"{tile(first)} with {'another' if first == second else tile(second)}"


def boat(line: int) -> str:
    return f"the {LINES[line]}’s boat"


def sailed(line: int) -> str:
    return sentence(f"{boat(line)} has sailed away.")


def slot(number: int) -> str:
    return f"the {ORDINALS[number % 3]} slot of {boat(number // 3)}"


def tile_in(slot: int) -> str:
    return f"tile {slot % 3 + 1} of {boat(slot // 3)}"


def pair(swap: int) -> str:
    first, second = (slot % 3 + 1 for slot in geometry.swapped_slots(swap))
    return f"tiles {first} and {second} of {boat(swap // 3)}"


def share(claims: Sequence[int]) -> str:
    """The bot's tiles of a boat, from who gets each slot: `tiles 1 and 3`. Tile 1 is at the bow."""
    its = [slot for slot, seat in enumerate(claims[:3], 1) if seat == constants.BOT]
    return {0: "", 1: f"tile {join_words(its)}", 2: f"tiles {join_words(its)}", 3: "all three tiles"}[len(its)]


def site_rule(setup: Setup, site: int) -> str:
    """How a site scores on the side in use."""
    side_b = setup.on_side_b(site)
    if site == constants.OBELISK_SITE:
        if side_b:
            return (
                f"The first to own {setup.obelisk_race_to} scores {setup.obelisk_first}, and the second "
                f"{setup.obelisk_second}; owning {setup.obelisk_complete_at} scores {setup.obelisk_complete} instead."
            )
        return f"Each scores {setup.obelisk_per_tile}, and having the most scores {setup.obelisk_majority} more."
    if site == constants.TEMPLE_SITE:
        if side_b:
            return f"A set of 1 to 4 different temples scores {join_words(setup.temple_sets, 'or')}."
        return f"Each symbol scores {setup.temple_per_symbol}."
    if site == constants.PYRAMID_SITE:
        which = "Only the colour with fewer stones" if side_b else "Each colour"
        table = setup.pyramid_b if side_b else setup.pyramid_a
        return f"{which} scores: {join_words(table, 'or')} for 0 to {len(table) - 1} stones."
    if side_b:
        return f"Each run of consecutive numbers scores {setup.tomb_per_group}, however long."
    return f"A run of 1 to 5 consecutive numbers scores {join_words(setup.tomb_groups, 'or')}."


def tile_rule(setup: Setup, kind: int) -> str:
    return ACTION_TEXTS.get(kind) or site_rule(setup, site_of(kind))
