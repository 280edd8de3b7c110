"""The label, the taps and the detail of each action."""

from emptychair.engine.bits import members
from emptychair.engine.core import Moves
from emptychair.engine.view import Offer
from emptychair.games.newdawn import notation, released, words
from emptychair.games.newdawn.board import ids, readings, tiles
from emptychair.games.newdawn.board.focus import economy_slot
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import NONE, ON_CARD
from emptychair.games.newdawn.prompts import attacks
from emptychair.games.newdawn.prompts.tasks import is_free_choice
from emptychair.games.newdawn.rules import diplomacy, economy, industry, science
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import join_words
from emptychair.kit.hexes import DIRECTION_NAMES
from emptychair.kit.wording import count_of, sentence

_ON_A_SPACE = {
    do.PLACE: "Place a token on {space}",
    do.LIFT: "Take back your token from {space}",
    do.SELECT: "Choose {holder}",
    do.MOVE: "Move to {space}",
    do.SUBVERT: "Take over {holder}",
    do.STRIKE: "Strike {space}",
    do.DESTROY: "Destroy {holder}",
    do.YIELD: "Give up {holder}",
    do.AIM: "Head for {holder}",
    do.CITY: "Found a city on {space}",
    do.HOUSE: "Put it in the city on {space}",
    do.ATTACK: "Attack {holder}",
    do.REINFORCE: "Reinforce the token on {space}",
}
_DECLINING = {
    **dict.fromkeys((frames.PLACE, frames.PLACE_AROUND, frames.CHAIN), "Place no more"),
    **dict.fromkeys((frames.REINFORCE, frames.REINFORCE_REST), "Reinforce no more"),
    **dict.fromkeys((frames.ENVOY, frames.PACT), "Take no card"),
    **dict.fromkeys((frames.UPGRADE, frames.RAISE, frames.EXCHANGE), "Keep these cards"),
    **dict.fromkeys((frames.BUILD, frames.BUILD_CITY, frames.BUILD_WONDER), "Build nothing"),
    frames.PICK_TILE: "That is the whole map",
    frames.OCCUPY: "Leave the space",
    frames.CARAVANS: "Move no more caravans",
    frames.TRAVEL: "Leave it where it is",
    frames.FIGHT_OR_REINFORCE: "Do nothing",
    frames.ATTACK: "Attack no more",
    frames.WITHDRAW: "Move no more trade",
}
# Why a card of each type may find nothing to do.
_IDLE = {
    cards.CULTURE: "No free space beside your cities is easy enough for this slot.",
    cards.INDUSTRY: "From this slot no site for a city is in reach, and you cannot build any wonder.",
    cards.MILITARY: "No target is in range, and you have no token to reinforce.",
}


def offer(state: DawnState, action: int) -> Offer:
    verb, number = notation.split(action)
    if notation.takes_space(verb):
        return _on_a_space(state, verb, number)
    if do.FOCUS <= verb <= do.EXCHANGE:
        return _on_a_card(state, verb, number)
    if verb >= do.TILE:
        return _laying(state, verb, number)
    return Offer(_outcome(state, verb, number)) if verb >= do.DIE else _other(state, verb, number)


def _on_a_space(state: DawnState, verb: int, space: int) -> Offer:
    bits, label, detail = state.cells[space], _ON_A_SPACE[verb], ""
    if state.frame.kind == frames.DEAL_CAPITAL:
        label = "The capital is on {space}"
    elif verb == do.ATTACK:
        detail = attacks.forecast(state, space)
    elif verb == do.STRIKE:
        detail = _fallout(state, space)
    elif verb == do.PLACE and bits & cell.RESOURCE:
        label += f", and gain {notation.RESOURCES[words.resource(bits)]}"
    elif verb == do.SUBVERT and bits & cell.REINFORCED:
        label = "Turn over {holder}"
    elif verb == do.MOVE and state.frame.kind == frames.TRAVEL:
        if bits & cell.BARBARIAN:
            label = "Remove {holder}" + ", and visit the city-state" * bool(bits & cell.CITY_STATE)
        elif economy.is_destination(bits, state.frame.seat):
            label = "Visit {holder}"
    names = {"space": words.space(state.board, space), "holder": readings.holder_at(state, space)}
    return Offer(label.format(**names), [[words.space_id(state.board, space)]], detail)


def _fallout(state: DawnState, space: int) -> str:
    around = [space, *(state.board.beside(space, direction) for direction in range(6))]
    hit = [readings.holder(state, other) for other in around if state.cells[other] & cell.TOKEN]
    counted = [f"{hit.count(token)} of {token}s" for token in dict.fromkeys(hit)]
    if not counted:
        return "It hits no token."
    return f"It hits {join_words(counted)}. Reinforced tokens are turned over, and others destroyed."


def card_in(state: DawnState, seat: int, slot: int) -> str:
    """`culture (slot 3)`."""
    return f"{notation.TYPES[state.players[seat].type(slot)]} (slot {slot + 1})"


def _does_nothing(state: DawnState, slot: int) -> bool:
    """Whether a card would leave its player nothing but to decline."""
    trial, moves = state.clone(), Moves()
    trial.apply(do.FOCUS + slot)
    while trial.card != NONE and trial.slot == slot and trial.to_move == state.to_move:
        trial.list_moves(moves)
        if moves.as_list() != [do.DONE]:
            return False
        trial.apply(do.DONE)
    return True


def _on_a_card(state: DawnState, verb: int, number: int) -> Offer:
    frame = state.frame
    seat = frame.item if frame.kind in (frames.GAIN_TRADE, frames.LOSE_TRADE) else frame.seat
    player = state.players[seat]
    if verb == do.TRADE and number == do.STORE:
        return Offer("Store it on Great Zimbabwe", [[ids.holding(cards.GREAT_ZIMBABWE, seat)]])
    slot, second = divmod(number, do.PAIR) if verb >= do.SPEND else (number, 0)
    card, taps = card_in(state, seat, slot), [[words.slot_id(seat, slot)]]
    match verb:
        case do.FOCUS:
            idle = player.type(slot) in _IDLE and is_free_choice(state) and _does_nothing(state, slot)
            detail = f"{_IDLE[player.type(slot)]} The card would do nothing." if idle else ""
            return Offer(f"Play {words.card_name(player.card(slot), player.automa)}, {card}", taps, detail)
        case do.TRADE:
            return Offer(f"Put 1 trade on {card}", taps)
        case do.DISCARD:
            return Offer(f"{'Discard' if seat == frame.seat else 'Take'} 1 trade from {card}", taps)
        case do.PUT:
            return Offer(f"Put {notation.NATURALS[frame.item]} on {card}", taps)
        case do.UPGRADE:
            old, new = notation.CARDS[player.card(slot)], notation.CARDS[second]
            detail = f"{new}, {notation.CARD_CODES[second]}: {words.card_text(state.setup, second, player.automa)}"
            lower = second % cards.LEVELS < player.level(slot)
            return Offer(f"Replace {old} with {new}", taps, detail + f"\nIt is of a lower level than {old}." * lower)
        case do.EXCHANGE:
            both = [words.slot_id(seat, slot), words.slot_id(seat, second)]
            return Offer(f"Exchange {card} and {card_in(state, seat, second)}", [both, both[::-1]])
    return Offer(_spending(state, slot, second))


def _spending(state: DawnState, slot: int, count: int) -> str:
    frame, player = state.frame, state.players[state.frame.seat]
    spend = f"Spend {count or 'none'}"
    match frame.kind:
        case frames.PLACE:
            return "Spend 1 trade for another token"
        case frames.PROVISION:
            return f"{spend}: {count_of(state.text().reach + count, 'step')}"
        case frames.ADVANCE:
            passed = [science.dial_after(player.dial, step + 1) for step in range(state.strength + count)]
            levels = [notation.LEVELS[level] for step in passed if (level := state.setup.marks[step])]
            return f"{spend}: dial to {passed[-1]}" + (f", level {join_words(levels)}" if levels else "")
    doubled = count and " " in notation.slot_name(player, slot)
    return f"{spend}{f' from slot {slot + 1}' if doubled else ''}: {attacks.spending(state, count)}"


def _wonder(state: DawnState, wonder: int) -> Offer:
    cost, base = industry.cost(state, state.frame.seat, wonder), industry.base_production(state)
    rest = f"you pay {cost - base} more" if cost > base else "there is nothing more to pay"
    detail = f"{readings.wonder(state.setup, wonder)}\nIt costs you {cost}. The card gives {base}, so {rest}."
    return Offer(f"Build {notation.WONDERS[wonder]}", [[words.deck_id(wonder // cards.DECK_SIZE)]], detail)


def _caravan(state: DawnState, caravan: int) -> Offer:
    seat = state.frame.seat
    place, deed = state.players[seat].caravans[caravan], "Give up" if state.frame.kind == frames.DISBAND else "Move"
    if place != ON_CARD:
        return Offer(f"{deed} the caravan on {words.space(state.board, place)}", [[words.space_id(state.board, place)]])
    slot = economy_slot(state, seat)
    return Offer(f"{deed} a caravan from the card", [[words.slot_id(seat, slot)]] if slot != NONE else [])


def payment(number: int) -> str:
    return released.PAYMENTS[number]


def _paying(state: DawnState, number: int) -> Offer:
    seat = state.frame.seat
    if number >= do.WITH_NATURAL:
        return Offer(f"Use {payment(number)}, and keep it", [[ids.natural(number - do.WITH_NATURAL)]])
    source = words.slot_id(seat, state.slot) if number == do.WITH_TRADE else ids.resource(seat, number)
    return Offer(f"Pay 1 {payment(number)}", [[source]])


def _pact(state: DawnState, pact: int) -> Offer:
    player, detail = state.players[state.frame.seat], readings.pact_text(state.setup, pact)
    held = player.pacts & diplomacy.pacts_of(pact // cards.PACT_KINDS)
    if held and not player.has(cards.POTALA_PALACE):
        detail += f"\nYou give back {readings.pact(members(held)[0])}."
    return Offer(f"Take {readings.pact(pact)}", detail=detail)


def _other(state: DawnState, verb: int, number: int) -> Offer:
    seat = state.frame.seat
    match verb:
        case do.USE:
            return Offer(f"Use {notation.POWERS[number]}", [[ids.holding(number, seat)]])
        case do.WONDER:
            return _wonder(state, number)
        case do.ENVOY:
            return Offer(f"Take {notation.POWERS[number]}’s card")
        case do.CARAVAN:
            return _caravan(state, number)
        case do.GAIN:
            return Offer(f"Take {notation.RESOURCES[number]}")
        case do.GIVE:
            return Offer(f"Give up 1 {notation.RESOURCES[number]}", [[ids.resource(seat, number)]])
        case do.PAY:
            return _paying(state, number)
        case do.PACT:
            return _pact(state, number)
        case do.RETURN:
            return Offer(f"Give back {readings.pact(number)}", [[ids.pact(number)]])
        case do.CONQUER:
            has_city = state.players[seat].cities < cards.CITIES
            return Offer(f"Conquer it: {'your city' if has_city else 'a reinforced token'} goes there")
        case do.LIBERATE:
            return Offer("Liberate it: take its diplomacy card")
    return Offer(_DECLINING.get(state.frame.kind, "Skip this"))


def _laying(state: DawnState, verb: int, number: int) -> Offer:
    if verb == do.TILE:
        return Offer(f"Tile {notation.FACES[number]}: {tiles.contents(state.setup, number)}", [[ids.face(number)]])
    if verb == do.TURN:
        return Offer(f"Turn it {60 * number}° clockwise" if number else "Leave it unturned", [[ids.turn(number)]])
    place = notation.anchor(number)
    detail = "The map shows how it would lie."
    return Offer(f"Lay the tile at {notation.place_name(place)}", [[words.place_id(place)]], detail)


def _outcome(state: DawnState, verb: int, number: int) -> str:
    match verb:
        case do.DIE if state.frame.kind in (frames.BARBARIAN_ROLL, frames.SPLIT):
            return f"Rolled {number}: {DIRECTION_NAMES[number - 1]}"
        case do.DIE:
            return f"Rolled {number}"
        case do.LOT:
            return f"Lot {number + 1}"
        case do.DRAW:
            return notation.WONDERS[number]
        case do.LEADER:
            return sentence(words.leader(number))
        case do.VICTORY:
            return words.victory_card(number)
        case do.FIRST:
            return f"{words.SEAT_NAMES[number]} starts"
        case do.DEAL:
            return f"Tile {number + 1}"
    return f"Side {'AB'[number]}"
