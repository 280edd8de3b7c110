"""Where characters can go. `own` and `other` are the rows of places of the mover and the opponent."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules.constants import (
    AREA,
    ARTIST,
    CHARACTERS,
    COASTAL,
    FIRST_MOUNTAIN,
    HASTY,
    MERCHANT,
    MOUNTAIN,
    NONE,
    PILGRIM,
    TRANQUIL,
)
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup


def may_stand(setup: Setup, character: i64, place: i64) -> bool:
    """A Pilgrim keeps to the stations, a Merchant to the towns, and an Artist to the areas."""
    kind = setup.kinds[place]
    if character == PILGRIM:
        return kind < MOUNTAIN
    return kind == AREA if character == ARTIST else kind in (COASTAL, MOUNTAIN)


def blocked(setup: Setup, character: i64, own: i64, other: i64) -> i64:
    """The set of places where the character cannot stop (TOK-21, TOK-28, TOK-33)."""
    if character == ARTIST:
        return 0 if setup.artists_share else 1 << part(other, ARTIST)
    places: i64 = 1 << part(own, MERCHANT if character == PILGRIM else PILGRIM)
    places |= 1 << part(other, PILGRIM)
    if part(other, MERCHANT) < FIRST_MOUNTAIN or not setup.merchants_share:
        places |= 1 << part(other, MERCHANT)
    return places


def is_blocked(setup: Setup, character: i64, place: i64, own: i64, other: i64) -> bool:
    return (blocked(setup, character, own, other) >> place) & 1 != 0


def pilgrim_stop(setup: Setup, steps: i64, own: i64, other: i64) -> i64:
    """Clockwise, and on to the next free station if the last one is taken (TOK-21)."""
    station = (part(own, PILGRIM) + steps) % setup.ring
    while is_blocked(setup, PILGRIM, station, own, other):
        station = (station + 1) % setup.ring
    return station


def stops(setup: Setup, character: i64, steps: i64, side: i64, own: i64, other: i64) -> i64:
    """The set of places where a person's character can stop; `side` is its Wave tile's, if held (TOK-18)."""
    if character != PILGRIM:
        return setup.reachable(part(own, character), steps) & ~blocked(setup, character, own, other)
    places: i64 = 1 << pilgrim_stop(setup, steps, own, other)
    if side == HASTY:
        places |= 1 << pilgrim_stop(setup, steps + 1, own, other)
    elif side == TRANQUIL and steps > 1:
        places |= 1 << pilgrim_stop(setup, steps - 1, own, other)
    return places


def onlookers(setup: Setup, area: i64, own: i64, other: i64) -> i64:
    """The characters in or round an area, apart from the mover's Artist (TOK-35)."""
    count = i64(setup.is_near(area, part(own, PILGRIM))) + i64(setup.is_near(area, part(own, MERCHANT)))
    for character in range(i64(CHARACTERS)):
        count += i64(setup.is_near(area, part(other, character)))
    return count


def landing(setup: Setup, character: i64, steps: i64, hers: i64, yours: i64) -> i64:
    """Where a die leads Automa: by the Pilgrims' rule, or round her loop, blocked or not (TOK-A9, TOK-A10)."""
    if character == PILGRIM:
        return pilgrim_stop(setup, steps, hers, yours)
    place = part(hers, character)
    for _ in range(steps):
        place = setup.loops[place]
    return place


def destination(setup: Setup, character: i64, steps: i64, hers: i64, yours: i64) -> i64:
    """Where her character would really stop, or NONE if it is blocked (TOK-A11)."""
    place = landing(setup, character, steps, hers, yours)
    return NONE if is_blocked(setup, character, place, hers, yours) else place
