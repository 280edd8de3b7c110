"""The words for moving a character."""

from emptychair.engine.events import Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, moving
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import previews
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence

_MOVE_RULES = ("TOK-21", "TOK-27", "TOK-33")
_WRONG_STOPS = (
    "A Pilgrim stops only at the stations of the coast road.",
    "A Merchant stops only in towns.",
    "An Artist stops only in the areas between the routes.",
)


def _task(state: TokaidoState, names: Words) -> str:
    unit = ("station", "town", "area")[state.character]
    side = state.side_held(state.mover, state.character)
    leeway = {constants.HASTY: ", or one more", constants.TRANQUIL: ", or one fewer" if state.steps() > 1 else ""}
    extra = "" if state.is_automa(state.mover) else leeway.get(side, "")
    return f"move the {CHARACTERS[state.character]} {count_of(state.steps(), unit)}{extra}"


def _label(state: TokaidoState, names: Words, place: int) -> str:
    if state.is_automa(state.mover):
        return f"Move to {names.place(place)}"
    where = names.brief(place) if state.character != constants.PILGRIM else f"station {place}"
    return sentence(f"{where}: {previews.gain(state, state.character, place)}")


def _occupant(state: TokaidoState, names: Words, place: int) -> str:
    return next(
        f"{names.seats[seat]}’s {name}"
        for seat in (0, 1)
        for character, name in enumerate(CHARACTERS)
        if state.player(seat).place(character) == place
    )


def _refusal(state: TokaidoState, names: Words, place: int) -> str:
    who = CHARACTERS[state.character]
    match cause := moving.obstacle(state, place):
        case constants.NOT_NOW:
            return ""
        case constants.WRONG_KIND_OF_PLACE:
            return _WRONG_STOPS[state.character]
        case constants.MUST_LEAVE:
            return f"The {who} must leave, and may not come back in the same move."
        case constants.PLACE_TAKEN:
            return f"{_occupant(state, names, place)} is there, so the {who} cannot stop."
        case constants.OUT_OF_REACH:
            way = "clockwise" if state.character == constants.PILGRIM else "away by a path that does not double back"
            return sentence(f"{names.place(place)} is not {count_of(state.steps(), 'step')} {way}.")
    raise KeyError(cause)


def _places(state: TokaidoState) -> list[int]:
    return notation.places_of(state.setup, *range(constants.AREA + 1))


PHASE = Phase(
    {actions.DO_MOVE: Verb(_label, lambda state, names, place: ids.place_id(names.setup, place), _refusal, _places)},
    {constants.MOVING: _task},
)


class MovingNarrator(PhaseNarrator):
    @tells(Events.stuck)
    def stuck(self, seat: int, character: int, place: int) -> Event:
        rule = "TOK-A27" if self.state.is_automa(seat) else "TOK-19"
        more = f", which has nowhere to stop and stays in {self.names.place(place)}"
        deed = self.deed(
            seat, f"cannot move the {CHARACTERS[character]}", rule, ids.place_id(self.setup, place), more=more
        )
        order = f"{self.seat_names[seat]} takes the {CHARACTERS[character]} die, but cannot move."
        return deed.with_order(order)

    @tells(Events.moved)
    def moved(self, seat: int, character: int, place: int) -> Event:
        rule = "TOK-A9" if self.state.is_automa(seat) else _MOVE_RULES[character]
        gist = f"moves the {CHARACTERS[character]} to {self.names.place(place)}"
        return self.deed(seat, gist, rule, ids.place_id(self.setup, place))
