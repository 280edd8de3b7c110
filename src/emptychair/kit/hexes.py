"""Axial hex geometry. A hex is (q, r), drawn with a corner at the top: q runs east, and r south-east."""

import math

Hex = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise from east. The opposite of a direction is three places on."""
DIRECTION_NAMES = ("east", "south-east", "south-west", "west", "north-west", "north-east")


def shifted(place: Hex, by: Hex) -> Hex:
    return place[0] + by[0], place[1] + by[1]


def neighbours(place: Hex) -> list[Hex]:
    """The six hexes around one, in the order of `DIRECTIONS`."""
    q, r = place
    return [(q + east, r + south) for east, south in DIRECTIONS]


def rotated(place: Hex, turns: int) -> Hex:
    """The hex after so many sixths of a turn clockwise about (0, 0)."""
    q, r = place
    for _ in range(turns % 6):
        q, r = -r, q + r
    return q, r


def mirrored(place: Hex) -> Hex:
    """The hex reflected from east to west about (0, 0)."""
    return -place[0] - place[1], place[1]


def centre(place: Hex, radius: float) -> tuple[float, float]:
    """Where a hex is drawn, if `radius` is the distance from its centre to a corner."""
    return radius * math.sqrt(3) * (place[0] + place[1] / 2), radius * 1.5 * place[1]
