"""Fixing the table: what can be changed by a tap on each spot."""

from collections.abc import Iterator

from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.companion.fixes.seats import seat_edits, shared_edits
from emptychair.games.newdawn.companion.fixes.spaces import space_edits
from emptychair.games.newdawn.formats import notation, position
from emptychair.games.newdawn.rules import frames
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.errors import InputError
from emptychair.kit.edits import Edit, counts, put, turns


def edits(state: DawnState, spot: str) -> Iterator[Edit]:
    if frames.is_set_up(state.frame.kind):
        raise InputError("The table is still being set up. Until that is done, Undo takes back a wrong entry.")
    now, names = position.write(state), notation.SEAT_NAMES[: state.seats]
    if not spot:
        yield from turns("turn", names, None if "pending" in now else state.turn)
        for seat in (seat for seat in range(state.seats) if seat != state.first):
            yield Edit(names[seat], put(("first",), seat), "First player")
    if spot in ("", ids.EVENT_DIAL_ID):
        reach = len(state.setup.events) - 1
        yield from counts("Round", ("round",), state.round, range(max(1, state.round - reach), state.round + reach + 1))
    for space in range(state.board.size):
        if spot == ids.space_id(state.board, space):
            yield from space_edits(state, now, space)
    yield from shared_edits(state, now, spot)
    for seat in range(state.seats):
        yield from seat_edits(state, now, seat, spot)
