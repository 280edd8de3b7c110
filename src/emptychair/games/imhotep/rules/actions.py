"""An action is a verb plus a number. A batch's CSV holds a hash of its games' actions, so none is ever renumbered."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.imhotep.rules.constants import FIRST_ACTION_TILE, LINES, SLOTS, SQUARES, TILE_KINDS

# A person's actions are below 62, so that any set of them fits the bits of one integer.
DO_PLACE: Final = 0  # a square
DO_UNLOAD: Final = DO_PLACE + SQUARES  # a line
DO_PLAY: Final = DO_UNLOAD + LINES  # an action tile, less FIRST_ACTION_TILE
DO_TAKE: Final = DO_PLAY + TILE_KINDS - FIRST_ACTION_TILE  # a slot
DO_SWAP: Final = DO_TAKE + SLOTS  # 3 * line + pair, the pairs being 1-2, 1-3 and 2-3
DO_DONE: Final = DO_SWAP + SLOTS
DO_PASS: Final = DO_DONE + 1
DO_ROLL: Final = DO_PASS + 1
DO_START: Final = DO_ROLL + 1  # a seat
DO_DIE: Final = DO_START + 2  # the number rolled, less 1
DO_DRAW: Final = DO_DIE + SQUARES  # a tile
ACTIONS: Final = DO_DRAW + TILE_KINDS

VERBS: Final = [DO_PLACE, DO_UNLOAD, DO_PLAY, DO_TAKE, DO_SWAP, DO_DONE, DO_PASS, DO_ROLL, DO_START, DO_DIE, DO_DRAW]
_VERB_OF: Final = vec[i64]([max([verb for verb in VERBS if verb <= action]) for action in range(ACTIONS)])


def verb_of(action: i64) -> i64:
    return _VERB_OF[action]


def split(action: i64) -> tuple[i64, i64]:
    """An action's verb, and the square, line, tile, slot or other number that goes with it."""
    verb = verb_of(action)
    return verb, action - verb + (i64(FIRST_ACTION_TILE) if verb == DO_PLAY else i64(0))


def play_action(tile: i64) -> i64:
    """The action that plays an action tile."""
    return DO_PLAY + tile - FIRST_ACTION_TILE
