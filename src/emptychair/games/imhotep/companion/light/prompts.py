"""What a person is asked in light mode, and how each answer is given."""

from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.view import Offer, Prompt, Shortcut
from emptychair.games.imhotep.automa import choosing, contests
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.board.harbour import claims_on
from emptychair.games.imhotep.companion.light import questions
from emptychair.games.imhotep.companion.light.notation import action_name
from emptychair.games.imhotep.companion.light.questions import ANY_SITE_TILE, DO_GAIN, DO_NO, DO_YES, Question
from emptychair.games.imhotep.companion.light.state import ACTION_TILES, LightImhotepState
from emptychair.games.imhotep.rules import actions, constants, geometry
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import prompts, words
from emptychair.kit.wording import count_of, sentence, signed

_MEASURES = {
    contests.ACTION_TILES: "wins the bot most action tiles",
    contests.GAIN: "scores the bot most",
    contests.ADVANTAGE: "puts the bot furthest ahead",
    contests.RATING: "puts the bot furthest ahead",
}
_THINGS = {
    contests.WHICH_TILE: "action tile",
    contests.WHICH_LINE: "lettered boat",
    contests.WHICH_SLOT: "site tile",
    contests.WHICH_SWAP: "share of the boat",
}
_FIRST = {
    contests.WHICH_TILE: "the first listed",
    contests.WHICH_LINE: "the earliest letter",
    contests.WHICH_SLOT: "the earliest letter and lowest number",
    contests.WHICH_SWAP: "the first listed",
}


def letter(question: Question, line: int) -> str:
    """The boats of a question are lettered in the fixed order. Others have no letter."""
    per_line = {contests.WHICH_LINE: 1, contests.WHICH_SLOT: 3, contests.WHICH_SWAP: 3}.get(question.subject)
    lines = list(dict.fromkeys(option // per_line for option in question.candidates)) if per_line else []
    return "ABCDEF"[lines.index(line)] if line in lines else ""


def question_text(setup: Setup, subject: int) -> str:
    if subject == ANY_SITE_TILE:
        return "Does any boat carry a site tile?"
    first = [_MEASURES[measure] for measure in choosing.measures_of(setup, subject)][:1] or ["comes first"]
    plain = "is best for the bot" if subject == contests.WHICH_SWAP else first[0]
    return f"Which {_THINGS[subject]} {plain}?"


def _question_note(setup: Setup, subject: int) -> str:
    if subject == ANY_SITE_TILE:
        return "The bot cannot use its Take tile if every tile afloat is an action tile."
    measures = [_MEASURES[measure] for measure in choosing.measures_of(setup, subject)]
    person, bot = setup.action_tile_points
    opening = {
        contests.WHICH_TILE: "Count its points less yours, over the whole turn. ",
        contests.WHICH_LINE: f"Count its points less yours; an action tile is {bot} to it and {person} to you. ",
        contests.WHICH_SWAP: f"The one that {measures[0]}. " if measures else "",
    }.get(subject, "")
    ties = [f"what {measure}" for measure in measures[1:]]
    return f"{opening}On a tie: {', then '.join([*ties, _FIRST[subject]])}."


def _worth(full: ImhotepState, tile: int) -> str:
    """As much of an action tile's rating as is known without the tiles (IMH-S21)."""
    if questions.moves_no_tile(full, tile):
        return f"exactly {signed(choosing.rating(full, tile) / constants.SQUARES)}"
    cost = full.setup.action_tile_points[BOT]
    if tile == constants.PLACE_UNLOAD:
        spent = "" if full.setup.keep_place_unload else f", less {cost}"
        return f"the average roll; {count_of(questions.rolls_that_unload(full), 'roll')} in 9 would unload{spent}"
    return f"its best {'site tile' if tile == constants.TAKE else 'swap and unload'}, less {cost}"


def _answer(full: ImhotepState, question: Question, answer: int) -> Offer:
    if question.subject == ANY_SITE_TILE:
        return Offer("Yes" if answer == DO_YES else "No, only action tiles")
    option = question.option(answer)
    match question.subject:
        case contests.WHICH_TILE:
            return Offer(f"{words.ACTION_TILES[option]}: {_worth(full, option)}")
        case contests.WHICH_LINE:
            return Offer(f"{letter(question, option)}: {words.boat(option)}", [[ids.boat_id(option)]])
        case contests.WHICH_SLOT:
            name = f"{letter(question, option // 3)}{option % 3 + 1}"
            return Offer(f"{name}: {words.slot(option)}", [[ids.slot_id(option)]])
    claims = claims_on(full, option // 3)
    first, second = (slot % 3 for slot in geometry.swapped_slots(option))
    claims[first], claims[second] = claims[second], claims[first]
    return Offer(f"{sentence(words.share(claims))} of boat {letter(question, option // 3)}")


def offer(state: LightImhotepState, action: int) -> Offer:
    if state.question:
        return _answer(state.full, state.question, action)
    if action == DO_NO:
        return Offer("No")
    if action >= DO_GAIN:
        return Offer(f"The bot got {words.tile(action - DO_GAIN)}", [[ids.holding_id(BOT, action - DO_GAIN)]])
    if state.to_move == PERSON and actions.DO_PLAY <= action < actions.DO_TAKE:
        tile = action - actions.DO_PLAY + constants.FIRST_ACTION_TILE
        return Offer(f"I played {words.tile(tile)}", [[ids.holding_id(PERSON, tile)]])
    if state.to_move == BOT:
        return Offer(f"The bot plays: {action_name(action)}")
    return prompts.offer(state.full, action)


def _tile_refusal(state: LightImhotepState, seat: int, tile: int) -> str:
    full = state.full
    if not questions.unaccounted(full, tile):
        return f"Every {words.ACTION_TILES[tile]} tile has been played or is the bot’s."
    if seat == PERSON:
        return prompts.refusal(full, actions.play_action(tile))
    if full.stage != constants.TURN_START:
        return "Finish your turn first; then you are asked what the bot got."
    return "The bot has not just got a tile. If you missed one earlier, fix the table."


def why_not(state: LightImhotepState, name: str) -> str:
    if state.to_move == PERSON and state.full.to_move == BOT:
        return f"First answer this: {prompt(state).text}"
    for tile in ACTION_TILES if state.to_move == PERSON else ():
        for seat, action in ((PERSON, actions.play_action(tile)), (BOT, DO_GAIN + tile)):
            if action_name(action).lower() == name:
                return _tile_refusal(state, seat, tile)
    if state.to_move == PERSON and name.startswith(("take ", "swap ")):
        return "Light mode does not track which tiles you take or swap."
    return prompts.why_not(state.full, name)


def _untapped_candidates(question: Question) -> list[str]:
    """The spots of the candidates that are picked by a button alone. The page lights the others as it is."""
    if question.subject == contests.WHICH_TILE:
        return [ids.holding_id(BOT, tile) for tile in question.candidates]
    swaps = question.candidates if question.subject == contests.WHICH_SWAP else ()
    return list(dict.fromkeys(ids.boat_id(swap // 3) for swap in swaps))


def _question_prompt(state: LightImhotepState, question: Question) -> Prompt:
    setup, tile = state.full.setup, state.full.playing
    opening = f"The bot plays {words.ACTION_TILES[tile]}. " if tile in (constants.TAKE, constants.SWAP) else ""
    on_boats = question.answers() if question.subject == contests.WHICH_LINE else []
    buttons = [Shortcut(offer(state, answer).label, [action_name(answer)]) for answer in on_boats]
    text, note = question_text(setup, question.subject), _question_note(setup, question.subject)
    return Prompt(opening + text, shortcuts=buttons, note=note, marks=_untapped_candidates(question))


def prompt(state: LightImhotepState) -> Prompt:
    full = state.full
    if state.question:
        return _question_prompt(state, state.question)
    if state.owes_report():
        return Prompt("Did the bot get an action tile?", note="If so, tap it beside “The bot got”, once for each.")
    if state.to_move in (CHANCE, BOT):
        return prompts.prompt(full)
    legal, usual = legal_actions(state), prompts.prompt(full)
    refusals = dict(usual.refusals) | {
        ids.holding_id(seat, tile): _tile_refusal(state, seat, tile)
        for tile in ACTION_TILES
        for seat, action in ((PERSON, actions.play_action(tile)), (BOT, DO_GAIN + tile))
        if action not in legal
    }
    if full.stage != constants.TURN_START:
        return Prompt(usual.text, refusals)
    note = "If the bot has just got an action tile, tap that first." if state.gains() else ""
    return Prompt("take your turn, and tap the square, boat or action tile", refusals, note=note)
