"""The words for the tech dial, better cards, and the science cards."""

from emptychair.engine.events import MAJOR, Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import actions, cards, cell, constants, frames, science
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, readings
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, on_card, on_space, spend_label
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _fallout(state: DawnState, space: int) -> str:
    around = [space, *(state.board.beside(space, direction) for direction in range(6))]
    hit = [readings.holder(state, other) for other in around if state.cells[other] & cell.TOKEN]
    counted = [f"{hit.count(token)} of {token}s" for token in dict.fromkeys(hit)]
    if not counted:
        return "It hits no token."
    return f"It hits {join_words(counted)}. Reinforced tokens are turned over, and others destroyed."


def _offer_steps(state: DawnState, number: int) -> Offer:
    dial, steps = state.players[state.frame.seat].dial, state.strength + actions.second_of(number)
    passed = [science.dial_after(dial, step + 1) for step in range(steps)]
    levels = [notation.LEVELS[level] for step in passed if (level := state.setup.marks[step])]
    return Offer(f"{spend_label(number)}: dial to {passed[-1]}" + (f", level {join_words(levels)}" if levels else ""))


def _offer_upgrade(state: DawnState, number: int) -> Offer:
    player, (slot, card) = state.players[state.frame.seat], divmod(number, actions.PAIR)
    old, new = notation.CARDS[player.card(slot)], notation.CARDS[card]
    detail = f"{new}, {notation.CARD_CODES[card]}: {effects.card_text(state.setup, card, player.automa)}"
    lower = card % cards.LEVELS < player.level(slot)
    return on_card(state, slot, f"Replace {old} with {new}", detail + f"\nIt is of a lower level than {old}." * lower)


def _advance(state: DawnState) -> str:
    end = science.dial_after(state.players[state.frame.seat].dial, state.strength)
    return f"the tech dial turns to {end}, or further if you spend trade"


def _upgrade(state: DawnState) -> str:
    return f"choose a card to replace with one of level {notation.LEVELS[state.frame.level]}"


def _closed_to_upgrade(state: DawnState, slot: int) -> str:
    return f"Its level-{notation.LEVELS[state.frame.level]} card is already in your row."


def _closed_to_raising(state: DawnState, slot: int) -> str:
    return {
        constants.JUST_RAISED: "It has just been raised.",
        constants.LEVEL_TOO_HIGH: "Its level is too high to be raised now.",
        constants.NEXT_CARD_HELD: "Its card of the next level is already in your row.",
    }[science.obstacle_to_raising(state.players[state.frame.seat], state.frame, slot)]


PHASE = Phase(
    {
        actions.STRIKE: Verb(lambda state, space: on_space(state, space, "Strike {space}", _fallout(state, space))),
        actions.UPGRADE: Verb(
            _offer_upgrade,
            "The new card must not be in your row. Only Oxford University allows another type, and not for science.",
        ),
    },
    {
        frames.STRIKE: Step("choose a space to strike: every token on and around it is hit, yours too"),
        frames.ADVANCE: Step(_advance, offers={actions.SPEND: _offer_steps}),
        frames.UPGRADE: Step(_upgrade, "Keep these cards", closed_slot=_closed_to_upgrade),
        frames.RAISE: Step(
            lambda state: f"choose a card to raise by one level ({state.frame.left} left)",
            "Keep these cards",
            closed_slot=_closed_to_raising,
        ),
    },
)


class ScienceNarrator(PhaseNarrator):
    @tells(Events.advanced)
    def advanced(self, seat: int, steps: int, dial: int) -> Event:
        return self.main_deed(
            seat, f"turns the tech dial {count_of(steps, 'step')} to {dial}", "DAWN-37", ids.dial_id(seat)
        )

    @tells(Events.struck)
    def struck(self, seat: int, space: int) -> Event:
        return self.main_deed(seat, f"strikes {self.at(space)}", "DAWN-111", space).weighing(MAJOR)
