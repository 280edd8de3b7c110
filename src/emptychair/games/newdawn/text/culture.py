"""The words for placing tokens, and for the culture cards."""

from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.formats.notation import RESOURCES
from emptychair.games.newdawn.rules import actions, cell, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text.phase import (
    Phase,
    PhaseNarrator,
    Step,
    Verb,
    on_space,
    seats_among,
    space_in_question,
    space_verb,
)
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _offer_place(state: DawnState, space: int) -> Offer:
    kind = cell.resource_in(state.cells[space])
    return on_space(
        state, space, "Place a token on {space}" + ("" if kind == NONE else f", and gain {RESOURCES[kind]}")
    )


def _offer_subvert(state: DawnState, space: int) -> Offer:
    return on_space(
        state, space, "Turn over {holder}" if state.cells[space] & cell.REINFORCED else "Take over {holder}"
    )


def _place(state: DawnState) -> str:
    if left := state.frame.left:
        return f"place a token beside one of your cities, on terrain up to {state.strength} ({left} left)"
    return "you may spend trade to place another token"


def _shift_token(state: DawnState) -> str:
    begun = state.frame.space != NONE
    return "move the token one step onto empty land" if begun else "you may choose a token to shift one step"


PHASE = Phase(
    {
        actions.PLACE: Verb(_offer_place),
        actions.LIFT: space_verb("Take back your token from {space}"),
        actions.SELECT: space_verb("Choose {holder}"),
        actions.MOVE: space_verb("Move to {space}"),
        actions.SUBVERT: Verb(_offer_subvert),
    },
    {
        frames.OCCUPY: Step(
            lambda state: (
                f"no token is in stock: take one of yours off the map, to put it on {space_in_question(state)}"
            ),
            "Leave the space",
        ),
        frames.FREE_MARKER: Step("no token is in stock: take one of yours off the map, to mark your victory card"),
        frames.PLACE: Step(
            _place,
            "Place no more",
            verbs=[actions.PLACE],
            offers={actions.SPEND: lambda state, number: Offer("Spend 1 trade for another token")},
        ),
        frames.PLACE_BESIDE_FRIEND: Step(
            lambda state: f"place a token beside any of your spaces, on terrain up to {state.strength}",
            verbs=[actions.PLACE],
        ),
        frames.PLACE_AROUND: Step(
            lambda state: f"place a token beside your new city ({state.frame.left} left)",
            "Place no more",
            verbs=[actions.PLACE],
        ),
        frames.GARDEN: Step(
            "the Hanging Gardens let you place a token beside one of your cities", verbs=[actions.PLACE]
        ),
        frames.CHAIN: Step(
            lambda state: f"Stonehenge lets you place a token on hills beside {space_in_question(state)}",
            "Place no more",
            verbs=[actions.PLACE],
        ),
        frames.SHIFT_TOKEN: Step(_shift_token),
        frames.SUBVERT: Step(
            "take over a rival token near your spaces, or turn over a reinforced one", verbs=[actions.SUBVERT]
        ),
    },
)


class CultureNarrator(PhaseNarrator):
    @tells(Events.occupied)
    def occupied(self, seat: int, space: int, arrival: int, loser: int) -> Event:
        if arrival == frames.PLACED:
            told = self.does(seat, f"places a token on {self.at(space)}", "DAWN-30", space, gist="places a token")
            return told.counted("places {count} tokens")
        if arrival == frames.GARRISON:
            text = f"has no city left, and puts a reinforced token on {self.at(space)}"
            told = self.does(seat, text, "DAWN-98", space, gist=f"takes {self.briefly(space)} with a token")
            return told.weighing(MAJOR).befalling(*seats_among(loser))
        whose = "a" if loser == NONE else f"{self.seat_names[loser]}'s"
        gist = f"takes {whose} token on {self.briefly(space)}"
        told = self.does(seat, f"takes over {whose} token on {self.at(space)}", "DAWN-87", space, gist=gist)
        told = told.counted(f"takes {'the' if loser == NONE else whose} tokens on {{names}}", name=self.briefly(space))
        return told.weighing(NOTABLE).befalling(*seats_among(loser))

    @tells(Events.collected)
    def collected(self, seat: int, kind: int, space: int) -> Event:
        told = self.main_deed(seat, f"collects {RESOURCES[kind]}", "DAWN-34", space)
        return told.counted("collects {names}", name=RESOURCES[kind])

    @tells(Events.extra_tokens)
    def extra_tokens(self, seat: int, count: int) -> Event:
        return self.does(seat, f"may place {count_of(count, 'extra token')}, as France", "DAWN-128")

    @tells(Events.tokens_to_trade)
    def tokens_to_trade(self, seat: int, count: int) -> Event:
        return self.does(seat, f"has no space for {count_of(count, 'token')}, and takes trade instead", "DAWN-258")

    @tells(Events.lifted)
    def lifted(self, seat: int, space: int) -> Event:
        return self.does(seat, f"has no token in stock, and takes one off {self.at(space)}", "DAWN-36", space)

    @tells(Events.shifted_token)
    def shifted_token(self, seat: int, start: int, end: int) -> Event:
        return self.does(seat, f"shifts a token from {self.at(start)} to {self.at(end)}", "DAWN-105", start, end)
