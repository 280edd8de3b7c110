"""The names of actions and the codes of positions (docs/games/imhotep.md)."""

import bisect

from emptychair.games.imhotep import pieces

TILE_CODES = (
    "O",
    *(f"T{symbols}" for symbols in range(1, 5)),
    "L",
    "D",
    *(f"G{number}" for number in range(1, 13)),
    "TAKE",
    "PLACE",
    "PLACE-UNLOAD",
    "SWAP",
)
SITES = ("obelisk", "temple", "pyramid", "tomb")
LINE_CODES = ("R1", "R2", "R3", "C1", "C2", "C3")
_VERBS = (
    *(pieces.DO_PLACE, pieces.DO_UNLOAD, pieces.DO_PLAY, pieces.DO_TAKE, pieces.DO_SWAP, pieces.DO_DONE),
    *(pieces.DO_PASS, pieces.DO_ROLL, pieces.DO_START, pieces.DO_DIE, pieces.DO_DRAW),
)


def split(action: int) -> tuple[int, int]:
    """An action's verb, and the square, line, tile, slot or other number that goes with it."""
    verb = _VERBS[bisect.bisect(_VERBS, action) - 1]
    return verb, action - verb + (pieces.FIRST_ACTION_TILE if verb == pieces.DO_PLAY else 0)


def action_name(action: int) -> str:
    verb, number = split(action)
    match verb:
        case pieces.DO_PLACE:
            return f"place {number + 1}"
        case pieces.DO_UNLOAD:
            return f"unload {LINE_CODES[number]}"
        case pieces.DO_DRAW:
            return f"draw {TILE_CODES[number]}"
        case pieces.DO_PLAY:
            return f"play {TILE_CODES[number]}"
        case pieces.DO_TAKE:
            return f"take {LINE_CODES[number // 3]} {number % 3 + 1}"
        case pieces.DO_SWAP:
            first, second = pieces.swapped_slots(number)
            return f"swap {LINE_CODES[number // 3]} {first % 3 + 1} {second % 3 + 1}"
        case pieces.DO_DIE:
            return f"die {number + 1}"
        case pieces.DO_START:
            return f"start {number}"
    return {pieces.DO_ROLL: "roll", pieces.DO_DONE: "done", pieces.DO_PASS: "pass"}[verb]
