"""The names of light mode's actions, and its positions: the full game's, less what is not tracked."""

from emptychair.games.tokaido.companion.light import state as light
from emptychair.games.tokaido.companion.light.state import DO_END, DO_END_EARLIER, Cards, LightTokaidoState
from emptychair.games.tokaido.formats import notation, position
from emptychair.games.tokaido.formats.components import row_of
from emptychair.games.tokaido.formats.notation import CHARACTERS
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.inputs.fields import Field, Json

_SHARED_KEYS = ("waves", "spring", "round", "leader", "dice", "column", "players", "pending")
KEYS = (*_SHARED_KEYS, "ending", "last_round", "entered")
OPENING = {"leader": None}
_NEXT_STEPS = ("move", "wave", "repeat")


def action_name(state: LightTokaidoState, action: int) -> str:
    return {DO_END: "end", DO_END_EARLIER: "end earlier"}.get(action) or notation.action_name(state.full, action)


def _write_tracked(full: TokaidoState) -> Json:
    written = {key: value for key, value in position.write(full).items() if key in _SHARED_KEYS}
    written["waves"] = {name: {"holder": tile["holder"]} for name, tile in written["waves"].items()}
    written["players"][0] = {name: written["players"][0][name] for name in CHARACTERS}
    return written


def write(state: LightTokaidoState) -> Json:
    written = _write_tracked(state.full) | {"ending": light.person_has_triggered(state.full)}
    if state.last_round:
        then = state.full.clone()
        then.purple.tokens, then.holders = state.last_round
        cards = _write_tracked(then)
        written["last_round"] = {"tokens": cards["players"][1]["tokens"], "waves": cards["waves"]}
    return written | state.write_form()


def _refuse_the_untracked(fields: dict[str, Field]) -> None:
    for tile in fields["waves"].record(CHARACTERS).values():
        tile.record(["holder"])
    fields["players"].padded(2, why="one for each seat")[0].record(CHARACTERS)
    if fields["pending"].given:
        fields["pending"].peek("next").choice(_NEXT_STEPS)


def _read_cards(setup: Setup, field: Field) -> Cards:
    tokens, waves = field.record(["tokens", "waves"]).values()
    holders = (position.read_holder(tile.record(["holder"])["holder"]) for tile in waves.record(CHARACTERS).values())
    return Cards(position.read_tokens(setup, tokens), row_of(holders))


def read(setup: Setup, fields: dict[str, Field]) -> LightTokaidoState:
    _refuse_the_untracked(fields)
    full = position.read(setup, Field({}).record(position.KEYS) | {key: fields[key] for key in _SHARED_KEYS})
    light.forget_the_unknown(full)
    if fields["ending"].flag(default=False):
        if full.leader == NONE:
            fields["ending"].reject("false until the first leader is drawn")
        light.trigger_the_end(full)
        if full.dice == 0 and full.stage == constants.ROLLING:
            light.stop_play(full)
    light.skip_a_needless_column(full)
    state = LightTokaidoState(full)
    if fields["last_round"].given:
        state.last_round = _read_cards(setup, fields["last_round"])
    state.read_form(fields["entered"])
    return state
