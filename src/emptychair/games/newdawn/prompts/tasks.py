"""What each kind of frame asks for, in words."""

from emptychair.engine.core import CHANCE
from emptychair.games.newdawn import notation, words
from emptychair.games.newdawn.board import odds, readings
from emptychair.games.newdawn.pieces import cards, do, frames
from emptychair.games.newdawn.pieces.parts import NONE
from emptychair.games.newdawn.rules import military, science, turn
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of

# Those that need no more than the frame's own fields.
_TASKS = {
    frames.REPEAT: "the Venetian Arsenal lets you resolve this card again, as if in slot {lowest}",
    frames.EXTRA_CARD: "Capitalism lets you resolve another card, as if in slot {lowest}",
    frames.ECONOMY_FIRST: "resolve your economy card, before another",
    frames.GAIN_RESOURCE: "take a resource from the supply",
    frames.LACKING_RESOURCE: "take a resource of a kind you lack",
    frames.OCCUPY: "no token is in stock: take one of yours off the map, to put it on {space}",
    frames.FREE_MARKER: "no token is in stock: take one of yours off the map, to mark your victory card",
    frames.PLACE_BESIDE_FRIEND: "place a token beside any of your spaces, on terrain up to {strength}",
    frames.PLACE_AROUND: "place a token beside your new city ({left} left)",
    frames.GARDEN: "the Hanging Gardens let you place a token beside one of your cities",
    frames.CHAIN: "Stonehenge lets you place a token on hills beside {space}",
    frames.SUBVERT: "take over a rival token near your spaces, or turn over a reinforced one",
    frames.STRIKE: "choose a space to strike: every token on and around it is hit, yours too",
    frames.RAISE: "choose a card to raise by one level ({left} left)",
    frames.PROVISION: "you may spend trade to give every caravan more steps",
    frames.CARAVANS: "choose a caravan to move",
    frames.SWAP_RESOURCE: "you may swap one of your resources for another",
    frames.DISBAND: "your economy card allows fewer caravans: give one up",
    frames.RETURN_PACTS: "give back a diplomacy card",
    frames.ATTACK_ROLL: "roll the attacker’s die",
    frames.DEFENCE_ROLL: "roll the defender’s die",
    frames.CONQUER: "conquer {space}, or liberate it",
    frames.DESTROY: "the Forbidden City lets you destroy a rival token beside one of your spaces",
    frames.YIELD_TOKEN: "the Eiffel Tower takes one of these two tokens: choose which",
    frames.WITHDRAW: "choose a card for trade from Great Zimbabwe",
    frames.SWAP_PACT: "Geneva lets you exchange a rival’s diplomacy card for another of theirs",
    frames.BARBARIAN_ROLL: "roll the die for the barbarians’ direction",
    frames.SPLIT: "roll the die to part barbarians that share a space",
    frames.YIELD_CITY: "give up one of your cities, with the tokens around it",
    frames.DEAL_LEADER: "deal {seat} a leader",
    frames.DEAL_CAPITAL: "deal {seat} a capital tile",
    frames.CORE_SIDE: "roll for the side of the core’s tiles: A on 1 to 3, B on 4 to 6",
    frames.CORE_TILE: "draw a tile for the core",
    frames.DEAL_TILE: "deal {seat} a tile",
    frames.FIRST_BUILDER: "draw lots for who lays the first tile",
    frames.PICK_TILE: "choose a tile to lay, and its side",
    frames.TURN_TILE: "choose which way to turn the tile",
    frames.LAY_TILE: "choose where the tile’s pinned space goes",
    frames.FIRST_PLAYER: "draw lots for the first player",
    frames.DRAW_VICTORY: "turn up a victory card",
}
_ENTERING = {
    frames.PICK_TILE: "pick a tile of your map. Each must touch an earlier one",
    frames.TURN_TILE: "tap the picture in which the tile is turned as on your table",
    frames.LAY_TILE: "tap where the tile’s pinned space lies",
    frames.DEAL_CAPITAL: "tap {seat}’s capital",
}


def is_free_choice(state: DawnState) -> bool:
    """Whether a seat is to move, and one that no sheet dictates to."""
    return state.to_move >= 0 and not state.players[state.to_move].automa


def task(state: DawnState) -> str:
    frame = state.frame
    if state.ties:
        return f"draw lots among the Automated Player’s {state.ties} equal choices"
    if state.to_move != CHANCE and not is_free_choice(state):
        return "follow its cards"
    if state.setup.enters and frame.kind in _ENTERING:
        return _ENTERING[frame.kind].format(seat=words.SEAT_NAMES[frame.seat])
    if frame.kind in _TASKS:
        space = words.space(state.board, frame.space) if frame.space != NONE else ""
        seat, lowest = words.SEAT_NAMES[frame.seat], turn.lifted(state, frame.seat, 1)
        text = _TASKS[frame.kind]
        return text.format(left=frame.left, space=space, seat=seat, strength=state.strength, lowest=lowest)
    return _on_the_map(state) or _in_combat(state) or _off_the_map(state)


def _on_the_map(state: DawnState) -> str:
    frame, begun = state.frame, state.frame.space != NONE
    match frame.kind:
        case frames.PLACE if frame.left:
            return f"place a token beside one of your cities, on terrain up to {state.strength} ({frame.left} left)"
        case frames.PLACE:
            return "you may spend trade to place another token"
        case frames.SHIFT_TOKEN:
            return "move the token one step onto empty land" if begun else "you may choose a token to shift one step"
        case frames.SHIFT_BARBARIAN:
            return "move the barbarian one step onto empty land" if begun else "Seoul lets you shift a barbarian"
        case frames.NAME_TOKENS:
            return "name a second token of that rival" if begun else "name the first of two tokens of one rival"
        case frames.TRAVEL:
            return f"move the caravan up to {count_of(frame.left, 'step')}, over terrain up to {state.strength}"
        case frames.HOUSE:
            return f"choose a city for {notation.WONDERS[frame.item]}"
        case frames.BUILD:
            ways = [f"found a city within {state.text().reach} of your spaces"] if odds.choices(state, do.CITY) else []
            wonders = [notation.WONDERS[wonder] for wonder in odds.choices(state, do.WONDER)]
            ways += [f"build {join_words(wonders, 'or')}"] if wonders else []
            return ", or ".join(ways) or "there is nothing that you can build"
    return ""


def _in_combat(state: DawnState) -> str:
    frame = state.frame
    match frame.kind:
        case frames.FIGHT_OR_REINFORCE | frames.ATTACK | frames.REINFORCE | frames.REINFORCE_REST:
            ways = [f"attack ({count_of(frame.left, 'attack')} left)"] if odds.choices(state, do.ATTACK) else []
            if odds.choices(state, do.REINFORCE):
                ways.append(f"reinforce a token ({military.reinforcements(state, frame)} left)")
            return ", or ".join(ways) or "there is nothing to attack or reinforce"
        case frames.ATTACK_SPEND:
            attack, defence = odds.totals(state)
            return f"you have {attack} against {defence}, and may spend trade. A tie loses"
        case frames.DEFENCE_SPEND:
            attack, defence = odds.totals(state)
            attacker, target = words.SEAT_NAMES[state.turn], words.space(state.board, frame.space)
            return f"{attacker} attacks {target} with {attack} against your {defence}; you may spend trade. A tie holds"
    return ""


def _off_the_map(state: DawnState) -> str:
    frame = state.frame
    whose = "your" if frame.item == frame.seat else f"{words.SEAT_NAMES[frame.item % state.seats]}’s"
    match frame.kind:
        case frames.CHOOSE:
            return "choose a focus card" + (", or first use an ability" if odds.choices(state, do.USE) else "")
        case frames.EXCHANGE:
            return f"you may exchange two {'neighbouring ' * (frame.item == cards.ORACLE)}cards of your row"
        case frames.GAIN_TRADE:
            return f"put 1 trade on one of {whose} cards" + f" ({frame.left} to place)" * (frame.left > 1)
        case frames.LOSE_TRADE:
            deed = "your capital is raided: discard" if frame.item == frame.seat else "take"
            return f"{deed} 1 trade from one of {whose} cards ({frame.left} to go)"
        case frames.SEAT_NATURAL:
            return f"put {notation.NATURALS[frame.item]} on a card, where it can also be spent as trade"
        case frames.ADVANCE:
            end = science.dial_after(state.players[frame.seat].dial, state.strength)
            return f"the tech dial turns to {end}, or further if you spend trade"
        case frames.UPGRADE:
            return f"choose a card to replace with one of level {notation.LEVELS[frame.item]}"
        case frames.ENVOY:
            gift = words.power_text(state.setup, frame.item)
            return f"you may take {notation.POWERS[frame.item]}’s diplomacy card. {gift}"
        case frames.PACT if frame.item == NONE:
            return f"take a rival’s diplomacy card ({frame.left} left)"
        case frames.PACT:
            return f"choose one of {whose} diplomacy cards"
        case frames.PAY:
            means = f"{readings.accepted(state.setup, frame.item)} gives 2, trade 1"
            return f"pay {frame.left} more production for {notation.WONDERS[frame.item]} ({means})"
        case frames.DRAW_WONDER:
            return f"turn up the next {notation.DECKS[frame.item]} wonder"
    raise AssertionError(f"nobody is asked at a frame of kind {frame.kind}")
