"""Where characters can go. `own` and `other` are the rows of places of the mover and the opponent."""

from mypy_extensions import i64

from emptychair.games.tokaido.pieces import (
    ARTIST,
    CHARACTERS,
    FIRST_MOUNTAIN,
    HASTY,
    MERCHANT,
    PILGRIM,
    PIPS,
    TRANQUIL,
    Setup,
    part,
)


def blocked(setup: Setup, character: i64, own: i64, other: i64) -> i64:
    """The set of places where the character cannot stop (TOK-21, TOK-28, TOK-33)."""
    if character == ARTIST:
        return 0 if setup.artists_share else 1 << part(other, ARTIST)
    places: i64 = 1 << part(own, MERCHANT if character == PILGRIM else PILGRIM)
    places |= 1 << part(other, PILGRIM)
    if part(other, MERCHANT) < FIRST_MOUNTAIN or not setup.merchants_share:
        places |= 1 << part(other, MERCHANT)
    return places


def pilgrim_stop(setup: Setup, steps: i64, own: i64, other: i64) -> i64:
    """Clockwise, and on to the next free station if the last one is taken (TOK-21)."""
    taken = blocked(setup, PILGRIM, own, other)
    station = (part(own, PILGRIM) + steps) % setup.ring
    while (taken >> station) & 1:
        station = (station + 1) % setup.ring
    return station


def stops(setup: Setup, character: i64, steps: i64, side: i64, own: i64, other: i64) -> i64:
    """The set of places where a person's character can stop; `side` is its Wave tile's, if held (TOK-18)."""
    if character != PILGRIM:
        return setup.reach[PIPS * part(own, character) + steps] & ~blocked(setup, character, own, other)
    places: i64 = 1 << pilgrim_stop(setup, steps, own, other)
    if side == HASTY:
        places |= 1 << pilgrim_stop(setup, steps + 1, own, other)
    elif side == TRANQUIL and steps > 1:
        places |= 1 << pilgrim_stop(setup, steps - 1, own, other)
    return places


def onlookers(setup: Setup, area: i64, own: i64, other: i64) -> i64:
    """The characters in or round an area, apart from the mover's Artist (TOK-35)."""
    near = setup.borders[area]
    count = ((near >> part(own, PILGRIM)) & 1) + ((near >> part(own, MERCHANT)) & 1)
    for character in range(i64(CHARACTERS)):
        count += (near >> part(other, character)) & 1
    return count
