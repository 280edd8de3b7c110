"""The names of actions and the codes of positions (docs/games/imhotep.md)."""

from emptychair.games.imhotep.rules import actions, geometry
from emptychair.games.imhotep.rules.actions import split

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


def action_name(action: int) -> str:
    verb, number = split(action)
    match verb:
        case actions.DO_PLACE:
            return f"place {number + 1}"
        case actions.DO_UNLOAD:
            return f"unload {LINE_CODES[number]}"
        case actions.DO_DRAW:
            return f"draw {TILE_CODES[number]}"
        case actions.DO_PLAY:
            return f"play {TILE_CODES[number]}"
        case actions.DO_TAKE:
            return f"take {LINE_CODES[number // 3]} {number % 3 + 1}"
        case actions.DO_SWAP:
            first, second = geometry.swapped_slots(number)
            return f"swap {LINE_CODES[number // 3]} {first % 3 + 1} {second % 3 + 1}"
        case actions.DO_DIE:
            return f"die {number + 1}"
        case actions.DO_START:
            return f"start {number}"
    return {actions.DO_ROLL: "roll", actions.DO_DONE: "done", actions.DO_PASS: "pass"}[verb]
