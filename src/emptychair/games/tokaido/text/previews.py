"""What a die or a move would bring, in a few words, so that a person need not count it out."""

from emptychair.engine.bits import members
from emptychair.games.tokaido.rules import constants, moving, painting, rank_tracks, trading, travel, visiting
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.wording import count_of

_FOR_AUTOMA = {
    constants.ADVANCE: "advances",
    constants.WAVE_TILE: "gains a Wave tile",
    constants.NOTHING: "no advance",
    constants.NO_MOVE: "blocked",
}


def as_mover(state: TokaidoState, seat: int) -> TokaidoState:
    """The same state, were it this seat's turn."""
    twin = state.clone()
    twin.mover = seat
    return twin


def stops(state: TokaidoState, character: int) -> list[int]:
    return members(moving.destinations(state, character, part(state.dice, character)))


def allows_gift(state: TokaidoState, area: int) -> bool:
    return painting.can_give(
        state, state.player(state.mover).place(constants.ARTIST), part(state.dice, constants.ARTIST), area
    )


def _sale(state: TokaidoState, town: int) -> int:
    return trading.saleable(state, town) * trading.sale_price(state, state.mover, town)


def gain(state: TokaidoState, character: int, place: int) -> str:
    """What a person's character gets by stopping at a place."""
    kind, player = state.setup.kinds[place], state.player(state.mover)
    match kind:
        case constants.TEMPLE if player.temple < state.setup.last_temple:
            return f"Temple {player.temple + 1}"
        case constants.GARDEN if player.garden < state.setup.last_garden:
            return f"Garden {player.garden + 1}"
        case constants.HOT_SPRING if state.spring != state.mover:
            return "the Hot Spring token"
        case constants.SEASHORE if visiting.waves_on_offer(state):
            return "a Wave tile"
        case constants.COASTAL if character == constants.PILGRIM:
            return count_of(state.price_in(place), "coin")
        case constants.COASTAL if count := trading.saleable(state, place):
            return f"sell {words.wares(state.ware_wanted(place), count)} for {_sale(state, place)}"
        case constants.COASTAL:
            return "nothing to sell"
        case constants.MOUNTAIN:
            return f"draw {count_of(trading.wares_drawn(state, place), 'ware')}"
        case constants.AREA:
            return f"{'give or ' if allows_gift(state, place) else ''}paint {painting.paintings_turned(state, place)}"
    return "nothing"


def of_die(state: TokaidoState, names: Words, seat: int, die: int) -> str:
    """The best that a die would bring a seat, as things stand."""
    if state.is_automa(seat):
        facts = state.setup, die, part(state.dice, die), state.purple.places, state.green.places
        brings = rank_tracks.prospect(state.setup, travel.destination(*facts), state.holders)
        return f"{names.brief(travel.landing(*facts))}, {_FOR_AUTOMA[brings]}"
    state = as_mover(state, seat)
    places = stops(state, die)
    if not places:
        return "cannot move"
    if die == constants.MERCHANT:
        towns = [town for town in places if town < constants.FIRST_MOUNTAIN and _sale(state, town)]
        mountains = [town for town in places if town >= constants.FIRST_MOUNTAIN]
        best = sorted(towns, key=lambda town: _sale(state, town))[-1:]
        places = best + sorted(mountains, key=lambda town: state.setup.draws[town])[-1:] or places
    elif die == constants.ARTIST:
        gift = "give a painting, or " if any(allows_gift(state, area) for area in places) else ""
        return f"{gift}paint {max(painting.paintings_turned(state, area) for area in places)}"
    return ", or ".join(dict.fromkeys(gain(state, die, place) for place in places))
