"""The key `pending` of a position: the turn that is under way."""

from emptychair.engine.core import CHANCE
from emptychair.games.tokaido.formats.maps import read_place
from emptychair.games.tokaido.formats.notation import CHARACTERS, place_code
from emptychair.games.tokaido.rules import chance, constants, moving, trading, visiting
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import one, part, row_total
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.inputs.fields import Field, Json

_NEXT_STEPS = {
    constants.MOVING: "move",
    constants.WAVING: "wave",
    constants.CHOOSING_SIDE: "flip",
    constants.DRAWING: "draw",
    constants.RETURNING: "return",
    constants.SELLING: "sell",
    constants.PAINTING: "paint",
    constants.REVEALING: "reveal",
    constants.REPEATING: "repeat",
}
_EXTRA_KEYS = {
    constants.CHOOSING_SIDE: "tile",
    constants.DRAWING: "left",
    constants.PAINTING: "from",
    constants.REVEALING: "left",
}
_MOST_AT_ONCE = 7


def read_face(setup: Setup, die: int, field: Field) -> int:
    faces = sorted({setup.faces[constants.FACES * die + face] for face in range(constants.FACES)})
    if isinstance(field.value, float) and field.value in faces:
        return int(field.value)
    return faces[field.choice([str(face) for face in faces])]


def write(state: TokaidoState) -> Json:
    pending: Json = {
        "die": CHARACTERS[state.character],
        "number": state.steps(),
        "next": _NEXT_STEPS[state.stage],
        "may_repeat": state.may_repeat,
    }
    match _EXTRA_KEYS.get(state.stage):
        case "tile":
            pending["tile"] = CHARACTERS[state.tile]
        case "left":
            pending["left"] = state.left
        case "from":
            pending["from"] = place_code(state.setup, state.origin)
    return pending


def read(state: TokaidoState, field: Field) -> None:
    """The rest of the state has been read."""
    state.stage = list(_NEXT_STEPS)[field.peek("next").choice(list(_NEXT_STEPS.values()))]
    extra = _EXTRA_KEYS.get(state.stage)
    fields = field.record(["die", "number", "next", "may_repeat", *([extra] if extra else [])])
    state.character = fields["die"].choice(CHARACTERS)
    if state.is_available(state.character):
        fields["die"].fail(f"is {CHARACTERS[state.character]}, which has been taken; leave that die out of `dice`.")
    state.dice += one(state.character) * read_face(state.setup, state.character, fields["number"])
    state.may_repeat = fields["may_repeat"].flag(default=state.spring == state.mover)
    if state.may_repeat and state.spring != state.mover:
        fields["may_repeat"].reject("false, since the mover does not hold the Hot Spring token")

    if need := _unmet_need(state):
        fields["next"].fail(f"is {_NEXT_STEPS[state.stage]}, which needs {need}.")
    state.to_move = trading.overloaded(state) if state.stage == constants.RETURNING else state.mover
    match extra:
        case "tile":
            state.tile = fields["tile"].choice(CHARACTERS)
            if part(state.holders, state.tile) != state.mover:
                fields["tile"].reject("a Wave tile that the mover holds")
        case "left":
            state.left = fields["left"].integer(1, min(_MOST_AT_ONCE, row_total(chance.pile(state))))
            state.to_move = CHANCE
        case "from":
            state.origin = read_place(state.setup, fields["from"], constants.AREA)


def _unmet_need(state: TokaidoState) -> str:
    """What the next step needs and the position lacks, if anything."""
    stage, here = state.stage, state.here()
    kind = state.setup.kinds[here]
    if state.is_automa(state.mover) and stage not in (constants.MOVING, constants.WAVING, constants.RETURNING):
        return "a person’s turn, and this is Automa’s"
    if (
        stage not in (constants.CHOOSING_SIDE, constants.DRAWING, constants.RETURNING)
        and trading.overloaded(state) != NONE
    ):
        return "every Merchant to be within the limit of wares"
    match stage:
        case constants.MOVING:
            met, need = (
                moving.destinations(state, state.character, state.steps()) != 0,
                "a place where the character can stop",
            )
        case constants.WAVING:
            met, need = (
                kind == constants.SEASHORE and visiting.waves_on_offer(state) != 0,
                "a Pilgrim on a Seashore who lacks a tile",
            )
        case constants.CHOOSING_SIDE:
            met, need = (
                kind == constants.SEASHORE and state.setup.choose_wave_side,
                "a Pilgrim on a Seashore, and choose_wave_side",
            )
        case constants.DRAWING:
            met, need = (
                kind == constants.MOUNTAIN and state.bag() != 0,
                "a Merchant in a Mountain town, and wares in the bag",
            )
        case constants.RETURNING:
            met, need = trading.overloaded(state) != NONE, "a Merchant who is over the limit of wares"
        case constants.SELLING:
            met = (
                state.character == constants.MERCHANT
                and kind == constants.COASTAL
                and trading.saleable(state, here) > 0
            )
            need = "a Merchant in a Coastal town, holding its ware"
        case constants.PAINTING:
            met, need = kind == constants.AREA, "the Artist’s die"
        case constants.REVEALING:
            met, need = kind == constants.AREA and chance.pile(state) != 0, "the Artist’s die, and a painting face down"
        case _:
            met, need = state.may_repeat, "a mover who may spend the Hot Spring token"
    return "" if met else need
