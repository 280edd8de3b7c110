"""Why a space, a card or a wonder cannot be chosen now, from the rules' own obstacles."""

from emptychair.engine.bits import members
from emptychair.engine.core import legal_actions
from emptychair.games.newdawn import notation, words
from emptychair.games.newdawn.board import ids, readings
from emptychair.games.newdawn.board.odds import choices
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import NONE
from emptychair.games.newdawn.prompts.tasks import is_free_choice, task
from emptychair.games.newdawn.rules import ground, industry, military
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence

_PLACING = (frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.GARDEN, frames.CHAIN)
_ATTACKING = (frames.FIGHT_OR_REINFORCE, frames.ATTACK)
# The verbs that a frame takes, even when it has nothing to use them on.
_VERBS: dict[int, tuple[str, ...]] = {
    **dict.fromkeys(_PLACING, ("place",)),
    frames.TRAVEL: ("move",),
    frames.BUILD: ("city", "wonder"),
    frames.FIGHT_OR_REINFORCE: ("attack", "reinforce"),
    frames.ATTACK: ("attack",),
    frames.SUBVERT: ("subvert",),
    frames.DESTROY: ("destroy",),
}
# The first that applies is given: what no slot would change, then what a later turn might.
_OBSTACLES = {
    cell.NO_STOCK: "All your cities are on the map.",
    cell.WATER: "This card cannot use water.",
    cell.BARBARIAN: "A barbarian is in the way.",
    cell.CITY_STATE: "A city-state is here.",
    cell.CITY: "A city is already here.",
    cell.TOKEN: "{Holder} is already here.",
    cell.REINFORCED: "This token is already reinforced.",
    cell.CAPITAL: "Your capital cannot be given up.",
    cell.WONDER: "A wonder is already here.",
    cell.CARAVAN: "It must be empty, and a caravan is here.",
    cell.RESOURCE: "A resource lies here; a token must collect it first.",
    cell.VISITED: "One of your caravans has already visited it this turn.",
    cell.NOT_HILLS: "Stonehenge’s tokens go only on hills.",
    cell.NOT_BESIDE_CITY: "It is not beside one of your cities.",
    cell.NOT_BESIDE_FRIEND: "It is not beside one of your spaces.",
    cell.NOT_BESIDE_IT: "It is not beside {origin}.",
    cell.BESIDE_CITY: "A city cannot be founded beside another city.",
    cell.BESIDE_CITY_STATE: "A city cannot be founded beside a city-state.",
    cell.NOT_A_TARGET: "Only a barbarian, a city-state, or a rival’s city or token can be attacked.",
    cell.NOT_YOUR_TOKEN: "You have no token here.",
    cell.NOT_RIVAL_TOKEN: "No rival has a token here.",
    cell.NOT_YOUR_CITY: "You have no city here.",
    cell.NO_BARBARIAN: "No barbarian is here.",
    cell.NOT_NAMED: "The Eiffel Tower takes one of two named tokens of the same rival.",
    cell.NO_STEP: "The caravan starts from here.",
    cell.NO_ROOM: "It has no empty land beside it.",
}


def _first(state: DawnState) -> str:
    if state.frame.kind == frames.CHOOSE:
        return "Choose a focus card first."
    return f"That is not what is asked now: {task(state).removesuffix('.')}."


def _too_hard(state: DawnState, space: int) -> str:
    frame, bits = state.frame, state.cells[space]
    needed = ground.difficulty(state, frame.seat, bits, frame.kind in _PLACING)
    name = words.TERRAINS[words.terrain(bits)]
    subject = sentence(f"{name} need" if name.endswith("s") else f"a {name} needs")
    if frame.kind == frames.GARDEN:
        return f"{subject} {needed}; the Hanging Gardens reach {state.setup.figures[cards.HANGING_GARDENS]}."
    if (bits & cell.NATURAL and needed <= state.strength) or frame.kind in (frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN):
        return "A natural wonder lies here; a token must collect it first."
    where = "is in" if state.strength == state.slot + 1 else "counts as"
    return f"{subject} slot {needed}; this card {where} slot {state.strength}."


def _out_of_reach(state: DawnState, obstacle: int) -> str:
    frame, card = state.frame, state.text()
    bars = [] if card.water else ["water"]
    if frame.kind == frames.TRAVEL:
        reach, limit = count_of(frame.left, "step"), f"the caravan has {count_of(frame.left, 'step')}"
        bars += ["barbarians", f"terrain above {state.strength}"]
    elif frame.kind in _ATTACKING:
        reach, limit = "range", f"this card attacks within {military.attack_range(state, frame.seat)} of your spaces"
        limit += ", leaving out those just captured" * (state.attacks > 0)
        bars += ["barbarians", "city-states", "rival spaces"]
    else:
        reach, limit = "range", f"this card reaches {card.reach} from your spaces"
        bars += ["barbarians", "rival spaces", f"terrain above {state.strength}"]
    if obstacle & cell.TOO_FAR:
        return f"It is too far: {limit}."
    return f"No path within {reach} avoids {join_words(bars)}."


def _of_space(state: DawnState, space: int, first: str) -> str:
    """Why a space cannot be chosen, or "" if it can. `first` is the answer if no space is asked for."""
    obstacle = state.obstacle(space)
    if not obstacle:
        return ""
    if obstacle & cell.NOT_ASKED:
        return first
    for bits, text in _OBSTACLES.items():
        if obstacle & bits:
            if bits == cell.WATER and state.frame.kind != frames.TRAVEL:
                return "It must be land."
            origin = words.space(state.board, state.frame.space) if state.frame.space != NONE else ""
            return text.format(Holder=sentence(readings.holder(state, space)), origin=origin)
    return _too_hard(state, space) if obstacle & cell.LAND else _out_of_reach(state, obstacle)


def _of_wonder(state: DawnState, wonder: int) -> str:
    seat = state.frame.seat
    if state.frame.kind != frames.BUILD:
        return "Wonders are built with the industry card."
    if not industry.has_room(state, seat):
        return "Each of your cities already has a wonder."
    cost, most = industry.cost(state, seat, wonder), industry.most_production(state, seat, wonder)
    base, means = industry.base_production(state), f"{readings.accepted(state.setup, wonder)}, and trade"
    short = f"It costs you {cost}, and you can raise {most}: {base} from the card and {most - base} from {means}."
    return short if most < cost else ""


def _of_slot(state: DawnState, slot: int) -> str:
    """Why a card of the row in question cannot be chosen, given that it cannot."""
    frame = state.frame
    match frame.kind:
        case frames.CHOOSE:
            return "After the Maracana, the card must be of another type than economy."
        case frames.GAIN_TRADE if frame.detail not in (NONE, state.players[frame.item].type(slot)):
            return f"This trade goes on the {notation.TYPES[frame.detail]} card."
        case frames.GAIN_TRADE | frames.WITHDRAW:
            return f"A card holds at most {cards.MOST_TRADE} trade."
        case frames.LOSE_TRADE:
            return "It has no trade."
        case frames.SEAT_NATURAL:
            return "It already has a natural wonder."
        case frames.EXTRA_CARD:
            return "Capitalism resolves another card, not itself."
        case frames.UPGRADE:
            return f"Its level-{notation.LEVELS[frame.item]} card is already in your row."
        case frames.RAISE:
            return "It has just been raised." if frame.detail >> slot & 1 else "Its level is too high to be raised now."
    return _first(state)


def _closed_slots(state: DawnState) -> dict[int, str]:
    verbs = (do.FOCUS, do.TRADE, do.DISCARD, do.PUT)
    open = {slot for verb in verbs for slot in choices(state, verb)}
    open |= {number // do.PAIR for number in choices(state, do.UPGRADE)}
    return {slot: _of_slot(state, slot) for slot in range(cards.SLOTS) if open and slot not in open}


def _row_in_question(state: DawnState) -> int:
    frame = state.frame
    return frame.item if frame.kind in (frames.GAIN_TRADE, frames.LOSE_TRADE) else frame.seat


def _while_building(state: DawnState) -> dict[str, str]:
    frame, rule = state.frame, "it must touch 4 spaces, and the core if it can"
    if frame.kind == frames.PICK_TILE:
        faces = {2 * tile + side for tile in members(state.players[frame.seat].tiles) for side in (0, 1)}
        return {ids.face(face): f"This side fits nowhere: {rule}." for face in faces - {*choices(state, do.TILE)}}
    if frame.kind == frames.TURN_TILE:
        return {
            ids.turn(turns): f"Turned so, it fits nowhere: {rule}."
            for turns in {*range(6)} - {*choices(state, do.TURN)}
        }
    return {ids.turn(turns): "Undo to turn the tile another way." for turns in range(6)}


def refusals(state: DawnState) -> dict[str, str]:
    """By the id of each spot that a person may well try, and that plays nothing."""
    frame, board = state.frame, state.board
    if frame.kind in (frames.PICK_TILE, frames.TURN_TILE, frames.LAY_TILE):
        return _while_building(state)
    first = _first(state)
    found = {words.space_id(board, space): _of_space(state, space, first) for space in range(board.size)}
    if frame.kind in (frames.CARAVANS, frames.DISBAND):
        for caravan in choices(state, do.CARAVAN):
            if (space := state.players[frame.seat].caravans[caravan]) >= 0:
                del found[words.space_id(board, space)]
    found |= {words.slot_id(_row_in_question(state), slot): why for slot, why in _closed_slots(state).items()}
    found |= {words.deck_id(deck): _of_wonder(state, top) for deck, top in enumerate(state.face_up) if top != NONE}
    if frame.kind == frames.EXCHANGE and frame.item == cards.ORACLE:
        row = [words.slot_id(frame.seat, slot) for slot in range(cards.SLOTS)]
        apart = (f"{one} {other}" for a, one in enumerate(row) for b, other in enumerate(row) if abs(a - b) > 1)
        found |= dict.fromkeys(apart, "The Oracle exchanges only neighbouring cards.")
    if frame.kind == frames.PAY:
        for kind in {*range(cards.RESOURCES)} - {*choices(state, do.PAY)}:
            only = f"{notation.WONDERS[frame.item]} accepts only {readings.accepted(state.setup, frame.item)}."
            found[ids.resource(frame.seat, kind)] = (
                "You have none." if industry.accepts(state, frame.item, kind) else only
            )
    return {id: why for id, why in found.items() if why}


def _of_name(state: DawnState, verb: str, argument: str) -> str:
    """Why an action of a verb that is legal now cannot take this argument, if there is more to say."""
    place = next(
        (space for space in range(state.board.size) if notation.space_name(state.board, space) == argument), NONE
    )
    if verb == "wonder":
        tops = [top for top in state.face_up if top != NONE and notation.WONDERS[top].lower() == argument]
        return _of_wonder(state, tops[0]) if tops else "Only a wonder that is face up can be built."
    if verb == "lay":
        return "A tile must lie off the map so far, and touch 4 spaces and, if it can, the core."
    if "," in argument and verb != "caravan":
        return _of_space(state, place, _first(state)) if place != NONE else f"The map has no space {argument}."
    player = state.players[_row_in_question(state)]
    return next((why for slot, why in _closed_slots(state).items() if notation.slot_name(player, slot) == argument), "")


def _legal_verbs(state: DawnState) -> set[str]:
    return {notation.action_name(state, action).split()[0] for action in legal_actions(state)}


def why_not(state: DawnState, name: str) -> str:
    if not is_free_choice(state):
        asked = f"The next step is to {task(state)}."
        return asked if state.to_move < 0 else "The Automated Player’s cards dictate its move."
    verb, _, argument = name.partition(" ")
    if verb not in _VERBS.get(state.frame.kind, ()) and verb not in _legal_verbs(state):
        return _first(state)
    return _of_name(state, verb, argument)
