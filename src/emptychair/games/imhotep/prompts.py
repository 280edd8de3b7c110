"""What a person is asked, how each action is played on the picture, and why others cannot be."""

from emptychair.engine.bits import count_bits, members
from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.errors import join_words
from emptychair.engine.events import count_of, sentence
from emptychair.engine.view import Offer, Prompt
from emptychair.games.imhotep import pieces, words
from emptychair.games.imhotep.notation import action_name, split
from emptychair.games.imhotep.state import ImhotepState

_FIRST_STEPS = {
    pieces.DO_PLACE: "place a meeple on an empty square",
    pieces.DO_UNLOAD: "unload a boat",
    pieces.DO_PLAY: "play an action tile",
    pieces.DO_PASS: "pass",
}
_UNPLAYABLE = {
    pieces.TAKE: "No boat carries a site tile to take.",
    pieces.PLACE: "Place needs at least 2 meeples in hand.",
    pieces.PLACE_UNLOAD: "Place & unload needs a meeple in hand, and a boat to unload once it is placed.",
    pieces.SWAP: "Swap ends by unloading a boat, and no boat has 2 meeples in its line.",
}
_ON_THE_BOARD = (
    *(pieces.DO_PLACE + square for square in range(pieces.SQUARES)),
    *(pieces.DO_UNLOAD + line for line in range(pieces.LINES)),
    *(pieces.play_action(tile) for tile in words.ACTION_TILES),
    *(pieces.DO_TAKE + slot for slot in range(pieces.SLOTS)),
)


def task(state: ImhotepState) -> str:
    if state.starter == pieces.NONE:
        return "draw lots for who starts"
    if state.unfilled:
        return f"draw a tile for {words.slot(members(state.unfilled)[0])}"
    if state.to_move == CHANCE:
        return "roll the bot’s die, rolling again on a 10"
    if state.is_bot(state.turn):
        return "follow its sheet"
    match state.stage:
        case pieces.TURN_START:
            return join_words(dict.fromkeys(_FIRST_STEPS[split(action)[0]] for action in legal_actions(state)), "or")
        case pieces.TAKING:
            return "take a site tile from any boat"
        case pieces.SWAPPING:
            return "swap two tiles on one boat"
        case pieces.UNLOADING:
            return "unload a boat"
        case pieces.UNLOADING_AGAIN:
            return "unload a second boat, or stop"
    if state.playing == pieces.PLACE_UNLOAD:
        return "place a meeple, so that you can then unload"
    return f"place your {words.ORDINALS[state.placed]} meeple{', or stop' if state.placed == 2 else ''}"


def offer(state: ImhotepState, action: int) -> Offer:
    verb, number = split(action)
    match verb:
        case pieces.DO_PLACE:
            return Offer(f"Place a meeple on square {number + 1}", [[words.square_id(number)]])
        case pieces.DO_UNLOAD:
            return Offer(f"Unload {words.boat(number)}", [[words.boat_id(number)]])
        case pieces.DO_PLAY:
            return Offer(f"Play {words.tile(number)}", [[words.holding_id(state.turn, number)]])
        case pieces.DO_TAKE:
            return Offer(f"Take {words.tile(state.slots[number])} from {words.slot(number)}", [[words.slot_id(number)]])
        case pieces.DO_SWAP:
            slots = pieces.swapped_slots(number)
            tiles = " with ".join(f"{words.tile(state.slots[slot])} ({words.ORDINALS[slot % 3]})" for slot in slots)
            taps = [words.slot_id(slot) for slot in slots]
            return Offer(f"Swap {tiles} on {words.boat(number // 3)}", [taps, taps[::-1]])
        case pieces.DO_DRAW:
            return Offer(sentence(words.tile(number)))
        case pieces.DO_DIE:
            return Offer(f"Rolled {number + 1}")
        case pieces.DO_START:
            return Offer(f"{('White', 'Black')[number]} starts")
    return Offer({pieces.DO_ROLL: "Roll the die", pieces.DO_DONE: "Stop here", pieces.DO_PASS: "Pass"}[verb])


def refusal(state: ImhotepState, action: int) -> str:
    """Why a person may not play an action that is not legal."""
    verb, number = split(action)
    starting = state.stage == pieces.TURN_START
    if verb == pieces.DO_PLACE and (starting or state.stage == pieces.PLACING):
        if state.occupied() >> number & 1:
            return f"Square {number + 1} is taken."
        if state.in_hand(state.turn) == 0:
            return "All four of your meeples are in the harbour; unloading a boat brings some back."
        return "Place & unload must end with a boat to unload, and a meeple here would not give one."
    if verb == pieces.DO_UNLOAD and not state.boats >> number & 1:
        return sentence(f"{words.boat(number)} has sailed away.")
    if verb == pieces.DO_UNLOAD and (starting or state.stage in (pieces.UNLOADING, pieces.UNLOADING_AGAIN)):
        there = count_of(count_bits(state.occupied() & pieces.squares_of(number)), "meeple")
        return f"A boat needs 2 meeples in its line, and the {words.LINES[number]} has {there}."
    if verb == pieces.DO_PLAY and starting:
        return _UNPLAYABLE[number] if state.held(state.turn, number) else "You hold no such action tile."
    if verb == pieces.DO_TAKE and state.stage == pieces.TAKING:
        if not state.boats >> (number // 3) & 1:
            return sentence(f"{words.boat(number // 3)} has sailed away.")
        return "Take gets a site tile, never an action tile."
    return "That needs a Take tile to be played first." if starting else f"First {task(state)}."


def why_not(state: ImhotepState, name: str) -> str:
    if state.to_move == CHANCE:
        return f"The next step is to {task(state)}."
    if state.is_bot(state.turn):
        return "The bot’s sheet dictates its move."
    if name == "pass" and state.stage == pieces.TURN_START:
        return "A player passes only with no other move."
    return next((refusal(state, action) for action in _ON_THE_BOARD if action_name(action).lower() == name), "")


def prompt(state: ImhotepState) -> Prompt:
    if state.to_move == CHANCE or state.is_bot(state.turn):
        return Prompt(task(state), marks=[words.slot_id(slot) for slot in members(state.unfilled)[:1]])
    legal = legal_actions(state)
    refused = [action for action in _ON_THE_BOARD if action not in legal]
    if state.stage != pieces.TAKING:
        refused = [action for action in refused if split(action)[0] != pieces.DO_TAKE]
    return Prompt(task(state), {_spot_of(state, action): refusal(state, action) for action in refused})


def _spot_of(state: ImhotepState, action: int) -> str:
    verb, number = split(action)
    if verb == pieces.DO_PLAY:
        return words.holding_id(state.turn, number)
    return {pieces.DO_PLACE: words.square_id, pieces.DO_UNLOAD: words.boat_id}.get(verb, words.slot_id)(number)
