"""The words for painting, and for giving a painting."""

from emptychair.engine.events import NOTABLE, Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, painting
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _task(state: TokaidoState, names: Words) -> str:
    return "paint, or give a painting" if painting.obstacle_to_giving(state) == constants.NONE else "paint"


def _reveal_task(state: TokaidoState, names: Words) -> str:
    player = state.player(state.mover)
    return f"turn up {names.seats[state.mover]}’s painting {player.given + player.shown + 1}"


def _paint_label(state: TokaidoState, names: Words, _: int) -> str:
    return f"Paint, and turn up {count_of(painting.paintings_turned(state, state.here()), 'painting')}"


def _give_label(state: TokaidoState, names: Words, _: int) -> str:
    player = state.player(state.mover)
    points = state.setup.gift_points[player.given + 1] - state.setup.gift_points[player.given]
    return f"Give the {notation.SYMBOLS[player.painting(0)]} painting, for {count_of(points, 'point')}"


def _give_refusal(state: TokaidoState, names: Words, _: int) -> str:
    match cause := painting.obstacle_to_giving(state):
        case constants.NOT_NOW:
            return ""
        case constants.NONE_FACE_UP:
            return "You have no painting face up."
        case constants.WRONG_SYMBOL:
            shown = notation.SYMBOLS[state.player(state.mover).painting(0)]
            return f"Your next painting shows {shown}, and this area {names.symbol(state.here())}."
    raise KeyError(cause)


PHASE = Phase(
    {
        actions.DO_PAINT: Verb(_paint_label),
        actions.DO_REVEAL: Verb(lambda state, names, symbol: notation.SYMBOLS[symbol].title()),
        actions.DO_GIVE: Verb(_give_label, refusal=_give_refusal, numbers=lambda state: [0]),
    },
    {constants.PAINTING: _task, constants.REVEALING: _reveal_task},
)


class PaintingNarrator(PhaseNarrator):
    @tells(Events.painted)
    def painted(self, seat: int, area: int, count: int) -> Event:
        more = f", and turns up {count_of(count, 'painting') if count else 'nothing'}"
        return self.deed(seat, "paints", "TOK-35", ids.place_id(self.setup, area), more=more)

    @tells(Events.revealed)
    def revealed(self, seat: int, symbol: int, slot: int) -> Event:
        text = f"{self.seat_names[seat]}’s painting {slot} is a {notation.SYMBOLS[symbol]} scene."
        return Event(text, "TOK-35", (ids.board_id(seat, f"painting-{slot}"),))

    @tells(Events.gave)
    def gave(self, seat: int, symbol: int, given: int, area: int) -> list[Event]:
        rule = "TOK-36" if self.setup.symbols[area] == symbol else "TOK-26"
        more = f": {given} given, for {self.setup.gift_points[given]} points"
        gift = self.deed(
            seat,
            f"gives a {notation.SYMBOLS[symbol]} painting",
            rule,
            ids.board_id(seat, f"painting-{given}"),
            more=more,
        )
        return [gift.weighing(NOTABLE), *self.trigger(given == self.setup.last_gift())]
