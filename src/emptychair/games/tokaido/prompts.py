"""What a person is asked, how each action is played on the picture, and why others cannot be."""

from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.view import Offer, Prompt, Shortcut
from emptychair.games.tokaido import notation, pieces, previews, words
from emptychair.games.tokaido.notation import action_name, places_of, split
from emptychair.games.tokaido.pieces import part, row_total
from emptychair.games.tokaido.rules import chance, choices
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import CHARACTERS, Words
from emptychair.kit.wording import count_of, sentence

_STOPS = (range(pieces.MOUNTAIN), (pieces.COASTAL, pieces.MOUNTAIN), (pieces.AREA,))
_WRONG_STOPS = (
    "A Pilgrim stops only at the stations of the coast road.",
    "A Merchant stops only in towns.",
    "An Artist stops only in the areas between the routes.",
)


def _chance_task(state: TokaidoState, names: Words) -> str:
    match state.stage:
        case pieces.DEALING:
            return f"deal a boutique to {names.place(chance.town_to_deal(state))}"
        case pieces.FLIPPING:
            return f"toss {words.wave(chance.first_with(state.sides, pieces.NO_SIDE))}"
        case pieces.LEADING:
            return "draw lots for the first leader"
        case pieces.ROLLING:
            return f"roll the {CHARACTERS[chance.first_with(state.dice, 0)]} die"
        case pieces.ORDERING:
            return "say how the dice lie, the farthest first"
        case pieces.DRAWING:
            return f"draw a ware from the bag ({state.left} to go)"
    player = state.player(state.mover)
    return f"turn up {names.seats[state.mover]}’s painting {player.given + player.shown + 1}"


def task(state: TokaidoState, names: Words) -> str:
    if state.to_move == CHANCE:
        return _chance_task(state, names)
    match state.stage:
        case pieces.TAKING:
            return "take a die"
        case pieces.MOVING:
            unit = ("station", "town", "area")[state.character]
            side = state.side_held(state.mover, state.character)
            leeway = {pieces.HASTY: ", or one more", pieces.TRANQUIL: ", or one fewer" if state.steps() > 1 else ""}
            extra = "" if state.is_automa(state.mover) else leeway.get(side, "")
            return f"move the {CHARACTERS[state.character]} {count_of(state.steps(), unit)}{extra}"
        case pieces.WAVING:
            return "take a Wave tile"
        case pieces.CHOOSING_SIDE:
            return f"choose the side of {words.wave(state.tile)}"
        case pieces.RETURNING:
            excess = row_total(state.player(state.to_move).wares) - choices.ware_limit(state, state.to_move)
            return f"return {count_of(excess, 'ware')} to the bag"
        case pieces.SELLING:
            price = count_of(choices.sale_price(state, state.mover, state.here()), "coin")
            return f"sell {words.wares(state.boutiques[state.here()] // pieces.PRICES)} at {price} each"
        case pieces.PAINTING:
            return (
                "paint, or give a painting"
                if choices.can_give(state, state.origin, state.steps(), state.here())
                else "paint"
            )
    return "spend the Hot Spring token to use the die again, or keep it"


def spot_of(state: TokaidoState, names: Words, action: int) -> str:
    """Where the action is tapped, if it has a place in the picture."""
    verb, number = split(action)
    match verb:
        case pieces.DO_TAKE:
            return words.die_id(number)
        case pieces.DO_MOVE:
            return names.place_id(number)
        case pieces.DO_WAVE:
            return words.wave_id(number)
        case pieces.DO_RETURN:
            return words.ware_id(state.to_move, number)
    return ""


def _label(state: TokaidoState, names: Words, action: int) -> str:
    verb, number = split(action)
    player = state.player(state.mover)
    match verb:
        case pieces.DO_TAKE:
            return f"Take the {CHARACTERS[number]} die ({part(state.dice, number)})"
        case pieces.DO_MOVE if state.is_automa(state.mover):
            return f"Move to {names.place(number)}"
        case pieces.DO_MOVE:
            where = names.brief(number) if state.character != pieces.PILGRIM else f"station {number}"
            return sentence(f"{where}: {previews.gain(state, state.character, number)}")
        case pieces.DO_WAVE:
            side = "" if state.setup.choose_wave_side else f" ({words.side(part(state.sides, number))})"
            holder = part(state.holders, number)
            return f"{CHARACTERS[number]}’s tile{side}" + (
                "" if holder == pieces.BOARD else f", from {names.seats[holder]}"
            )
        case pieces.DO_FLIP:
            return f"{words.side(number)}: {words.EFFECTS[number]}"
        case pieces.DO_RETURN:
            return f"Return {words.a_ware(number)}"
        case pieces.DO_SELL if number:
            coins = count_of(number * choices.sale_price(state, state.mover, state.here()), "coin")
            return f"Sell {words.wares(state.boutiques[state.here()] // pieces.PRICES, number)} for {coins}"
        case pieces.DO_PAINT:
            return f"Paint, and turn up {count_of(choices.paintings_turned(state, state.here()), 'painting')}"
        case pieces.DO_GIVE:
            points = state.setup.gift_points[player.given + 1] - state.setup.gift_points[player.given]
            return f"Give the {notation.SYMBOLS[player.painting(0)]} painting, for {count_of(points, 'point')}"
        case pieces.DO_REPEAT:
            return f"Use the die again: {previews.of_die(state, names, state.mover, state.character)}"
        case pieces.DO_DRAW:
            return notation.WARES[number].title()
        case pieces.DO_REVEAL:
            return notation.SYMBOLS[number].title()
        case pieces.DO_ROLL:
            return f"Rolled {number % pieces.PIPS}"
        case pieces.DO_ORDER:
            return ", ".join(CHARACTERS[die] for die in notation.ordered(number))
        case pieces.DO_DEAL:
            return sentence(words.boutique(number))
        case pieces.DO_LEAD:
            return f"{names.seats[number]} leads"
    return "Sell nothing" if verb == pieces.DO_SELL else "Keep the token"


def offer(state: TokaidoState, names: Words, action: int) -> Offer:
    spot = spot_of(state, names, action)
    return Offer(_label(state, names, action), [[spot]] if spot else ())


def _move_refusal(state: TokaidoState, names: Words, place: int) -> str:
    character, kind = state.character, state.setup.kinds[place]
    if kind not in _STOPS[character]:
        return _WRONG_STOPS[character]
    if place == state.here():
        return f"The {CHARACTERS[character]} must leave, and may not come back in the same move."
    in_reach = character == pieces.PILGRIM or state.setup.reach[pieces.PIPS * state.here() + state.steps()] >> place & 1
    for seat in (0, 1):
        for other in range(pieces.CHARACTERS):
            if in_reach and state.player(seat).place(other) == place:
                return (
                    f"{names.seats[seat]}’s {CHARACTERS[other]} is there, so the {CHARACTERS[character]} cannot stop."
                )
    way = "clockwise" if character == pieces.PILGRIM else "away by a path that does not double back"
    return sentence(f"{names.place(place)} is not {count_of(state.steps(), 'step')} {way}.")


def refusal(state: TokaidoState, names: Words, action: int) -> str:
    """Why a person may not play an action that is not legal."""
    verb, number = split(action)
    player = state.player(state.to_move)
    match state.stage, verb:
        case pieces.TAKING, pieces.DO_TAKE:
            return f"The {CHARACTERS[number]} die has been taken this round."
        case pieces.MOVING, pieces.DO_MOVE:
            return _move_refusal(state, names, number)
        case pieces.WAVING, pieces.DO_WAVE:
            return (
                "You hold that tile already."
                if part(state.holders, number) == state.mover
                else "While the board has a tile, you must take one from there."
            )
        case pieces.RETURNING, pieces.DO_RETURN:
            return f"You hold no {words.wares(number)}."
        case pieces.SELLING, pieces.DO_SELL:
            return (
                "You hold only "
                f"{words.wares(state.boutiques[state.here()] // pieces.PRICES, choices.saleable(state, state.here()))}."
            )
        case pieces.PAINTING, pieces.DO_GIVE if player.shown:
            return (
                f"Your next painting shows {notation.SYMBOLS[player.painting(0)]}, "
                f"and this area {names.symbol(state.here())}."
            )
        case pieces.PAINTING, pieces.DO_GIVE:
            return "You have no painting face up."
    return f"First {task(state, names)}."


def on_the_picture(state: TokaidoState) -> list[int]:
    """The actions that a tap might mean."""
    actions = [pieces.DO_TAKE + die for die in range(pieces.CHARACTERS)]
    actions += [pieces.DO_MOVE + place for place in places_of(state.setup, *range(pieces.AREA + 1))]
    if state.stage == pieces.WAVING:
        actions += [pieces.DO_WAVE + tile for tile in range(pieces.CHARACTERS)]
    if state.stage == pieces.RETURNING:
        actions += [pieces.DO_RETURN + ware for ware in range(pieces.WARES)]
    return actions


def why_not(state: TokaidoState, names: Words, name: str) -> str:
    if state.to_move == CHANCE:
        return f"The next step is to {task(state, names)}."
    if state.is_automa(state.to_move):
        return "Automa’s rules dictate her move."
    known = [*on_the_picture(state), pieces.DO_GIVE, *range(pieces.DO_SELL, pieces.DO_SELL + pieces.VERB_STEP)]
    refusals = (refusal(state, names, action) for action in known if action_name(state, action).lower() == name)
    return next(refusals, f"The next step is to {task(state, names)}.")


def prompt(state: TokaidoState, names: Words) -> Prompt:
    if state.to_move == CHANCE or state.is_automa(state.to_move):
        dealt_to = [names.place_id(chance.town_to_deal(state))] if state.stage == pieces.DEALING else []
        return Prompt(task(state, names), marks=dealt_to)
    legal = legal_actions(state)
    refusals = {
        spot_of(state, names, action): refusal(state, names, action)
        for action in on_the_picture(state)
        if action not in legal
    }
    # On a phone stations, towns and tiles are small, and the wares may be out of sight, so they get buttons as well.
    small = state.stage in (pieces.MOVING, pieces.WAVING, pieces.RETURNING) and state.character != pieces.ARTIST
    buttons = legal if small else []
    shortcuts = [Shortcut(_label(state, names, action), [action_name(state, action)]) for action in buttons]
    return Prompt(task(state, names), refusals, shortcuts)
