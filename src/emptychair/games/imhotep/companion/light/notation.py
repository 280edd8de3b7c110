"""The names of light mode's actions, and its positions (docs/light-mode.md)."""

from emptychair.games.imhotep.companion.light.questions import DO_GAIN, DO_NO, DO_PICK, DO_YES, unaccounted
from emptychair.games.imhotep.companion.light.state import LightImhotepState, cover_the_unknown, skip_the_unseen
from emptychair.games.imhotep.core import opening
from emptychair.games.imhotep.formats import notation, pending, position
from emptychair.games.imhotep.formats.notation import TILE_CODES
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.constants import BOT, DISCARDS, FIRST_ACTION_TILE
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.inputs.fields import Field, Json

KEYS = ("starter", "turn", "round", "meeples", "gone", "tiles", "discards", "supply", "pending", "entered")
_PENDING_KEYS = ("unreported", "answers")
_ACTION_TILES = TILE_CODES[FIRST_ACTION_TILE:]
_MOST_UNREPORTED = 6


def action_name(action: int) -> str:
    if action >= DO_PICK:
        return "pick " + notation.action_name(action - DO_PICK).partition(" ")[2]
    if action >= DO_GAIN:
        return f"gain {TILE_CODES[action - DO_GAIN]}"
    return {DO_YES: "yes", DO_NO: "no"}.get(action) or notation.action_name(action)


def write(state: LightImhotepState) -> Json:
    full = state.full
    written = {key: value for key, value in position.write(full).items() if key in KEYS}
    written["tiles"] = [[], [code for code in written["tiles"][BOT] if code in _ACTION_TILES]]
    if not state.is_scoring():
        ours = {"unreported": state.unreported, "answers": [action_name(answer) for answer in state.answers]}
        if half_done := written.get("pending", {}) | {key: value for key, value in ours.items() if value}:
            written["pending"] = half_done
    return written | state.write_form()


def _read_action_tiles(full: ImhotepState, holder: int, field: Field) -> None:
    for item in field.items():
        tile = FIRST_ACTION_TILE + item.choice(_ACTION_TILES)
        if not unaccounted(full, tile):
            position.refuse_copy(item, full.setup, tile, "tiles and discards")
        full.add_tiles(holder, tile, 1)


def read(setup: Setup, fields: dict[str, Field]) -> LightImhotepState:
    full = opening(setup)
    position.read_turn(full, fields)
    position.read_meeples(full, fields["meeples"])
    position.read_gone(full, fields["gone"])
    position.read_supply(full, fields["supply"], setup.full_supply)
    for seat, tiles in enumerate(position.by_seat(fields["tiles"])):
        if seat != BOT and tiles.items():
            tiles.fail("must be empty: light mode tracks only the bot’s action tiles.")
        _read_action_tiles(full, seat, tiles)
    _read_action_tiles(full, DISCARDS, fields["discards"])
    cover_the_unknown(full)
    half_done = fields["pending"].record([*pending.KEYS, *_PENDING_KEYS])
    if any(half_done[key].given for key in pending.KEYS):
        pending.read(full, fields["pending"], _PENDING_KEYS)
    skip_the_unseen(full)

    state = LightImhotepState(full)
    state.unreported = half_done["unreported"].integer(0, _MOST_UNREPORTED, default=0)
    state.read_form(fields["entered"])
    for item in half_done["answers"].items(most=constants.LINES):
        if state.question is None:
            item.fail("answers a question that the bot does not ask; leave it out.")
        answers = state.question.answers()
        state.apply(answers[item.choice([action_name(answer) for answer in answers])])
    return state
