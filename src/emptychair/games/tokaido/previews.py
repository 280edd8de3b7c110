"""What a die or a move would bring, in a few words, so that a person need not count it out."""

from emptychair.engine.bits import members
from emptychair.games.tokaido import automa, pieces, words
from emptychair.games.tokaido.pieces import part
from emptychair.games.tokaido.rules import choices
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import Words
from emptychair.kit.wording import count_of

_FOR_AUTOMA = {
    automa.ADVANCE: "advances",
    automa.WAVE_TILE: "gains a Wave tile",
    automa.NOTHING: "no advance",
    automa.NO_MOVE: "blocked",
}


def as_mover(state: TokaidoState, seat: int) -> TokaidoState:
    """The same table, were it this seat's turn."""
    twin = state.clone()
    twin.mover = seat
    return twin


def stops(state: TokaidoState, character: int) -> list[int]:
    return members(choices.destinations(state, character, part(state.dice, character)))


def allows_gift(state: TokaidoState, area: int) -> bool:
    return choices.can_give(
        state, state.player(state.mover).place(pieces.ARTIST), part(state.dice, pieces.ARTIST), area
    )


def _sale(state: TokaidoState, town: int) -> int:
    return choices.saleable(state, town) * choices.sale_price(state, state.mover, town)


def gain(state: TokaidoState, character: int, place: int) -> str:
    """What a person's character gets by stopping at a place."""
    kind, player = state.setup.kinds[place], state.player(state.mover)
    match kind:
        case pieces.TEMPLE if player.temple < state.setup.last_temple:
            return f"Temple {player.temple + 1}"
        case pieces.GARDEN if player.garden < state.setup.last_garden:
            return f"Garden {player.garden + 1}"
        case pieces.HOT_SPRING if state.spring != state.mover:
            return "the Hot Spring token"
        case pieces.SEASHORE if choices.waves_on_offer(state):
            return "a Wave tile"
        case pieces.COASTAL if character == pieces.PILGRIM:
            return count_of(state.boutiques[place] % pieces.PRICES, "coin")
        case pieces.COASTAL if count := choices.saleable(state, place):
            return f"sell {words.wares(state.boutiques[place] // pieces.PRICES, count)} for {_sale(state, place)}"
        case pieces.COASTAL:
            return "nothing to sell"
        case pieces.MOUNTAIN:
            return f"draw {count_of(choices.wares_drawn(state, place), 'ware')}"
        case pieces.AREA:
            return f"{'give or ' if allows_gift(state, place) else ''}paint {choices.paintings_turned(state, place)}"
    return "nothing"


def of_die(state: TokaidoState, names: Words, seat: int, die: int) -> str:
    """The best that a die would bring a seat, as things stand."""
    if state.is_automa(seat):
        facts = state.setup, die, part(state.dice, die), state.purple.places, state.green.places
        brings = automa.prospect(state.setup, automa.destination(*facts), state.holders)
        return f"{names.brief(automa.landing(*facts))}, {_FOR_AUTOMA[brings]}"
    state = as_mover(state, seat)
    places = stops(state, die)
    if not places:
        return "cannot move"
    if die == pieces.MERCHANT:
        towns = [town for town in places if town < pieces.FIRST_MOUNTAIN and _sale(state, town)]
        mountains = [town for town in places if town >= pieces.FIRST_MOUNTAIN]
        best = sorted(towns, key=lambda town: _sale(state, town))[-1:]
        places = best + sorted(mountains, key=lambda town: state.setup.draws[town])[-1:] or places
    elif die == pieces.ARTIST:
        gift = "give a painting, or " if any(allows_gift(state, area) for area in places) else ""
        return f"{gift}paint {max(choices.paintings_turned(state, area) for area in places)}"
    return ", or ".join(dict.fromkeys(gain(state, die, place) for place in places))
