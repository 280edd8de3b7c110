"""What a person is asked in light mode, and how each answer is given."""

from dataclasses import replace

from emptychair.engine.core import legal_actions
from emptychair.engine.view import Offer, Prompt, Shortcut
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.companion.light.notation import action_name
from emptychair.games.tokaido.companion.light.state import (
    DO_END,
    DO_END_EARLIER,
    LightTokaidoState,
    is_rolling,
    person_has_triggered,
)
from emptychair.games.tokaido.rules import actions, constants
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.constants import PERSON
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import prompts, words
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.wording import sentence


def _stop(full: TokaidoState, names: Words, place: int) -> str:
    """Short, so that every stop's button is in view on a phone."""
    kind = full.setup.kinds[place]
    if full.character == constants.PILGRIM:
        return f"{(place - full.here()) % full.setup.ring} on: {words.KINDS[kind]}"
    if kind != constants.COASTAL:
        return sentence(names.brief(place)) + " Mountain" * (kind == constants.MOUNTAIN)
    town = names.coastal_town(place)
    namesakes = [other for other in full.setup.towns if names.coastal_town(other) == town]
    return sentence(town) + (f" ({names.code(place)})" if len(namesakes) > 1 else "")


def _label(state: LightTokaidoState, names: Words, action: int) -> str:
    full, (verb, number) = state.full, split(action)
    if action == DO_END_EARLIER and not is_rolling(full):
        return f"My last turn, in round {full.round - 1}, triggered the end"
    if action >= DO_END:
        is_twofold = {DO_END, DO_END_EARLIER} <= set(legal_actions(state))
        return "This round’s turn triggers the end" if is_twofold else "I triggered the end"
    match verb:
        case actions.DO_MOVE:
            return _stop(full, names, number)
        case actions.DO_WAVE:
            hers = part(full.holders, number) == constants.AUTOMA
            return f"{CHARACTERS[number]}’s tile{', from Automa' if hers else ''}"
        case actions.DO_REPEAT:
            return "I used the Hot Spring"
        case actions.DO_DONE:
            return "I kept it"
    return prompts.offer(full, names, action).label


def offer(state: LightTokaidoState, names: Words, action: int) -> Offer:
    spot = ids.END_ID if action >= DO_END else prompts.spot_of(state.full, names, action)
    return Offer(_label(state, names, action), [[spot]] if spot else ())


def _end_refusal(full: TokaidoState) -> str:
    if person_has_triggered(full):
        return "You have said so already: this round is the last."
    if is_rolling(full) and full.round > 1:
        return "This round has had no turn yet; if your last one triggered the end, that is `end earlier`."
    if full.to_move == PERSON and full.stage == constants.TAKING:
        return "Your last turn was not in the round before."
    return "Say so when you are next asked for a die; a move that Automa makes too many is then taken back."


def why_not(state: LightTokaidoState, names: Words, name: str) -> str:
    if name in ("end", "end earlier"):
        return _end_refusal(state.full)
    if name.partition(" ")[0] in ("paint", "give", "sell", "draw", "reveal", "return", "deal", "flip"):
        return "Light mode does not track wares, coins, paintings, boutiques or the sides of Wave tiles."
    return prompts.why_not(state.full, names, name)


def _text(full: TokaidoState) -> str:
    match full.stage:
        case constants.TAKING:
            return "take a die, and tap it"
        case constants.MOVING:
            return f"Where did your {CHARACTERS[full.character]} stop?"
        case constants.WAVING:
            return "Which Wave tile did you take?"
    return f"Did you spend the Hot Spring token to use the {CHARACTERS[full.character]} die again?"


def _button(state: LightTokaidoState, names: Words, action: int) -> Shortcut:
    return Shortcut(_label(state, names, action), [action_name(state, action)])


def prompt(state: LightTokaidoState, names: Words) -> Prompt:
    full = state.full
    legal = legal_actions(state)
    if state.to_move != PERSON:
        usual = prompts.prompt(full, names)
        if DO_END_EARLIER in legal:
            return replace(usual, shortcuts=[_button(state, names, DO_END_EARLIER)])
        return replace(usual, refusals={ids.END_ID: _end_refusal(full)})
    refusals = prompts.refused_taps(full, names, legal)
    if DO_END not in legal:
        refusals[ids.END_ID] = _end_refusal(full)
    # Places and tiles are small on a phone, so they get buttons as well.
    small = legal if full.stage in (constants.MOVING, constants.WAVING) else []
    return Prompt(_text(full), refusals, [_button(state, names, action) for action in small])
