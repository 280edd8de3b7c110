"""Fixing the table: what can be changed by a tap on each spot."""

from collections.abc import Iterator

from emptychair.engine.ruleset import Ruleset
from emptychair.games.newdawn import position, words
from emptychair.games.newdawn.fixes.seats import seat_edits, shared_edits
from emptychair.games.newdawn.fixes.spaces import space_edits
from emptychair.games.newdawn.pieces import frames
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import InputError
from emptychair.kit.edits import Edit, counts, put, turns

REFUSALS = {
    "caravan never stays": "A caravan cannot stay on a city-state or a rival’s city. Put it elsewhere first.",
    "which has a barbarian": "A barbarian is on that space. Move it or take it off first.",
    r"^(.+?)’s diplomacy\S* is (.+), which is conquered": (
        r"\1 cannot have the diplomacy card of \2 once it is conquered, or while two others have one. "
        "Hand a card back first."
    ),
    r"is (.+), which is held already": "Another player has that diplomacy card. Hand it back first.",
    "needs Potala Palace": "A second diplomacy card of one rival needs Potala Palace.",
    r"the economy card allows (\d+)": r"The economy card would have room for \1 of the caravans. Bring one home first.",
    r"has too many; .* a player has (\d+)": r"All \1 tokens of that colour are in use. Move one here instead.",
    r"row has a (card|type) twice": r"The focus row would have a \1 twice.",
}


def edits(ruleset: Ruleset[DawnState], state: DawnState, spot: str) -> Iterator[Edit]:
    if state.frame.kind >= frames.DEAL_LEADER:
        raise InputError("The table is still being set up. Until that is done, Undo takes back a wrong entry.")
    now, names = position.write(state), words.SEAT_NAMES[: state.seats]
    if not spot:
        yield from turns("turn", names, None if "pending" in now else state.turn)
        for seat in (seat for seat in range(state.seats) if seat != state.first):
            yield Edit(names[seat], put(("first",), seat), "First player")
    if spot in ("", words.EVENT_DIAL_ID):
        reach = len(state.setup.events) - 1
        yield from counts("Round", ("round",), state.round, range(max(1, state.round - reach), state.round + reach + 1))
    for space in range(state.board.size):
        if spot == words.space_id(state.board, space):
            yield from space_edits(state, now, space)
    yield from shared_edits(state, now, spot)
    for seat in range(state.seats):
        yield from seat_edits(state, now, seat, spot)
