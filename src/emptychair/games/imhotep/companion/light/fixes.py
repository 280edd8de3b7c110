"""Fixing the table in light mode: the meeples, the boats, the supply, the bot's action tiles and the turn."""

from collections.abc import Iterator, Sequence

from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.companion.fixes import meeple_edits
from emptychair.games.imhotep.companion.light import notation
from emptychair.games.imhotep.companion.light.state import ACTION_TILES, LightImhotepState
from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.edits import Edit, add, counts, drop, put, take, together, turns

_ITS, _PLAYED = ("tiles", BOT), ("discards",)


def _tile_edits(now: Json, spot: str) -> Iterator[Edit]:
    for tile in ACTION_TILES:
        code, name = TILE_CODES[tile], words.tile(tile)
        if spot == ids.holding_id(BOT, tile):
            yield Edit(f"Give the bot {name}", add(_ITS, code))
            if code in now["tiles"][BOT]:
                yield Edit(f"Take {name} from the bot", take(_ITS, code))
        elif spot == ids.holding_id(PERSON, tile):
            yield Edit(f"Count {name} as played", add(_PLAYED, code))
            if code in now["discards"]:
                yield Edit(f"Count {name} as not yet played", take(_PLAYED, code))


def _boat_edits(now: Json, spot: str) -> Iterator[Edit]:
    for line, code in enumerate(LINE_CODES):
        if spot not in (ids.boat_id(line), *map(ids.slot_id, range(3 * line, 3 * line + 3))):
            continue
        if code in now["gone"]:
            yield Edit("The boat is still here", together(take(("gone",), code), drop(("entered",))))
        else:
            yield Edit(
                "The supply is empty, and this boat is gone", together(add(("gone",), code), put(("supply",), 0))
            )


def _edits(state: LightImhotepState, names: Sequence[str], spot: str) -> Iterator[Edit]:
    now, full = notation.write(state), state.full
    yield from meeple_edits(now, names, spot)
    yield from _tile_edits(now, spot)
    yield from _boat_edits(now, spot)
    if spot == "supply":
        yield from counts("Tiles left", ("supply",), full.supply, range(0, full.setup.full_supply + 1, 3))
    if not spot and full.starter != constants.NONE:
        yield from turns("turn", names, None if "pending" in now else full.turn)
        yield Edit(f"It was {names[1 - full.starter]} who started the game", put(("starter",), 1 - full.starter))


def _forget_answers(changed: Json) -> None:
    """They were about the table as it was, so the bot asks again."""
    changed.get("pending", {}).pop("answers", None)


def edits(state: LightImhotepState, names: Sequence[str], spot: str) -> Iterator[Edit]:
    for edit in _edits(state, names, spot):
        yield Edit(edit.label, together(edit.change, _forget_answers), edit.group, edit.to, edit.icon)
