"""The words for building cities and wonders."""

from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation, released
from emptychair.games.newdawn.formats.notation import POWERS
from emptychair.games.newdawn.rules import actions, cards, constants, frames, industry
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, numbers_of, space_verb
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells


def _offer_wonder(state: DawnState, wonder: int) -> Offer:
    cost, base = industry.cost(state, state.frame.seat, wonder), industry.base_production(state)
    rest = f"you pay {cost - base} more" if cost > base else "there is nothing more to pay"
    detail = f"{readings.wonder(state.setup, wonder)}\nIt costs you {cost}. The card gives {base}, so {rest}."
    return Offer(f"Build {notation.WONDERS[wonder]}", [[ids.deck_id(wonder // cards.DECK_SIZE)]], detail)


def _offer_payment(state: DawnState, number: int) -> Offer:
    seat = state.frame.seat
    if number >= actions.WITH_NATURAL:
        return Offer(f"Use {released.PAYMENTS[number]}, and keep it", [[ids.natural(number - actions.WITH_NATURAL)]])
    source = ids.slot_id(seat, state.slot) if number == actions.WITH_TRADE else ids.resource(seat, number)
    return Offer(f"Pay 1 {released.PAYMENTS[number]}", [[source]])


def _whole_payment(state: DawnState) -> list[Shortcut]:
    """Natural wonders first, since they are kept; then resources, with trade for an odd point."""
    trial, names, paid = state.clone(), [], []
    while trial.frame.kind == frames.PAY:
        ways = numbers_of(trial, actions.PAY)
        odd = trial.frame.missing % 2 and actions.WITH_TRADE in ways
        way = max(ways) if max(ways) >= actions.WITH_NATURAL else actions.WITH_TRADE if odd else min(ways)
        names.append(notation.action_name(trial, actions.PAY + way))
        paid.append(way)
        trial.apply(actions.PAY + way)
    if trial.frame.kind != frames.HOUSE:
        return []
    items = (
        released.PAYMENTS[way] if way >= actions.WITH_NATURAL else f"{paid.count(way)} {released.PAYMENTS[way]}"
        for way in dict.fromkeys(paid)
    )
    return [Shortcut(f"Pay with {join_words(items)}", names)]


def wonder_refusal(state: DawnState, wonder: int) -> str:
    """Why a face-up wonder cannot be built, or "" if it can."""
    seat = state.frame.seat
    if state.frame.kind != frames.BUILD:
        return "Wonders are built with the industry card."
    cost, most = industry.cost(state, seat, wonder), industry.most_production(state, seat, wonder)
    base, means = industry.base_production(state), f"{readings.accepted(state.setup, wonder)}, and trade"
    return {
        constants.NO_OBSTACLE: "",
        constants.NO_FREE_CITY: "Each of your cities already has a wonder.",
        constants.TOO_DEAR: (
            f"It costs you {cost}, and you can raise {most}: {base} from the card and {most - base} from {means}."
        ),
    }[industry.obstacle_to_wonder(state, seat, wonder)]


def _refusal_by_name(state: DawnState, name: str) -> str:
    tops = [top for top in state.face_up if top != NONE and notation.WONDERS[top].lower() == name]
    return wonder_refusal(state, tops[0]) if tops else "Only a wonder that is face up can be built."


def _build(state: DawnState) -> str:
    ways = [f"found a city within {state.text().reach} of your spaces"] if numbers_of(state, actions.CITY) else []
    wonders = [notation.WONDERS[wonder] for wonder in numbers_of(state, actions.WONDER)]
    ways += [f"build {join_words(wonders, 'or')}"] if wonders else []
    return ", or ".join(ways) or "there is nothing that you can build"


def _pay(state: DawnState) -> str:
    frame = state.frame
    means = f"{readings.accepted(state.setup, frame.wonder)} gives 2, trade 1"
    return f"pay {frame.missing} more production for {notation.WONDERS[frame.wonder]} ({means})"


def _closed_resources(state: DawnState) -> dict[str, str]:
    seat, wonder = state.frame.seat, state.frame.wonder
    only = f"{notation.WONDERS[wonder]} accepts only {readings.accepted(state.setup, wonder)}."
    return {
        ids.resource(seat, kind): "You have none." if industry.accepts(state, wonder, kind) else only
        for kind in {*range(cards.RESOURCES)} - {*numbers_of(state, actions.PAY)}
    }


PHASE = Phase(
    {
        actions.CITY: space_verb("Found a city on {space}"),
        actions.WONDER: Verb(_offer_wonder, refusal=_refusal_by_name),
        actions.PAY: Verb(
            _offer_payment, "You can pay only with what you have and the wonder accepts, or with the card’s trade."
        ),
        actions.HOUSE: space_verb("Put it in the city on {space}"),
        actions.DRAW: Verb(lambda state, wonder: Offer(notation.WONDERS[wonder])),
    },
    {
        frames.BUILD: Step(_build, "Build nothing", verbs=[actions.CITY, actions.WONDER]),
        frames.PAY: Step(_pay, refusals=_closed_resources, shortcuts=_whole_payment),
        frames.HOUSE: Step(lambda state: f"choose a city for {notation.WONDERS[state.frame.wonder]}"),
        frames.DRAW_WONDER: Step(lambda state: f"turn up the next {notation.DECKS[state.frame.deck]} wonder"),
    },
)


class IndustryNarrator(PhaseNarrator):
    @tells(Events.turned_up)
    def turned_up(self, wonder: int) -> Event:
        deck = wonder // cards.DECK_SIZE
        return self.say(f"the {notation.DECKS[deck]} deck shows {POWERS[wonder]}", "DAWN-67", ids.deck_id(deck))

    @tells(Events.founded)
    def founded(self, seat: int, space: int) -> Event:
        gist = f"builds a city on {self.briefly(space)}"
        told = self.does(seat, f"builds a city on {self.at(space)}", "DAWN-57", space, gist=gist)
        return told.weighing(NOTABLE)

    @tells(Events.began_wonder)
    def began_wonder(self, seat: int, wonder: int, cost: int, production: int) -> Event:
        text = f"starts on {POWERS[wonder]}, at a cost of {cost}; the card gives {production} production"
        return self.does(seat, text, "DAWN-64", ids.deck_id(wonder // cards.DECK_SIZE))

    @tells(Events.built)
    def built(self, seat: int, wonder: int, space: int) -> Event:
        gist = f"builds {POWERS[wonder]}"
        told = self.does(seat, f"{gist} in the city on {self.at(space)}", "DAWN-66", space, gist=gist)
        return told.weighing(NOTABLE)

    @tells(Events.carried_off)
    def carried_off(self, seat: int, wonder: int, start: int, end: int) -> Event:
        told = self.main_deed(
            seat, f"carries {POWERS[wonder]} off to the city on {self.at(end)}", "DAWN-96", start, end
        )
        return told.weighing(MAJOR)
