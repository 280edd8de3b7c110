"""What the bot has to ask. It decides in `automa` as ever, but a person looks at the tiles for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.engine.bits import count_bits
from emptychair.engine.notes import recorder
from emptychair.games.imhotep.automa import allowing, choosing, contests, deciding, meeples
from emptychair.games.imhotep.companion.light.events import LightReasons
from emptychair.games.imhotep.rules import actions, constants, events, geometry
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.contest import Contest

# Light mode's own actions follow those of the full game.
DO_YES = 128
DO_NO = 129
DO_GAIN = 160  # an action tile
DO_PICK = 256  # the action of the bot that the answer stands for

# What is asked, beside the subjects of the bot's contests.
ANY_SITE_TILE = -1

_VERBS = {
    contests.WHICH_TILE: actions.DO_PLAY - constants.FIRST_ACTION_TILE,
    contests.WHICH_LINE: actions.DO_UNLOAD,
    contests.WHICH_SLOT: actions.DO_TAKE,
    contests.WHICH_SWAP: actions.DO_SWAP,
}


@dataclass(frozen=True)
class Question:
    subject: int
    candidates: tuple[int, ...] = ()
    """In the fixed order, so that of those that tie the first is right (IMH-S9)."""

    def answers(self) -> list[int]:
        if self.subject == ANY_SITE_TILE:
            return [DO_YES, DO_NO]
        return [DO_PICK + _VERBS[self.subject] + option for option in self.candidates]

    def option(self, answer: int) -> int:
        return answer - DO_PICK - _VERBS[self.subject]


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def unaccounted(full: ImhotepState, tile: int) -> int:
    """The copies of an action tile that the bot does not hold and nobody has played."""
    return full.setup.tile_counts[tile] - full.held(BOT, tile) - full.held(constants.DISCARDS, tile)


def rolls_that_unload(full: ImhotepState) -> int:
    """After how many of the nine rolls a line would qualify."""
    setup, bot, person = full.setup, full.squares(BOT), full.squares(PERSON)
    squares = (meeples.landing_square(events.UNASKED, setup, bot | person, die) for die in range(constants.SQUARES))
    return sum(
        meeples.qualifying_lines(events.UNASKED, setup, bot | 1 << square, person, full.boats) != 0
        for square in squares
    )


def moves_no_tile(full: ImhotepState, tile: int) -> bool:
    """Whether the turn that an action tile would make hands out nothing, so that its worth is known."""
    return tile == constants.PLACE or (tile == constants.PLACE_UNLOAD and not rolls_that_unload(full))


def _is_idle(full: ImhotepState, swap: int) -> bool:
    """Whether the bot gets the whole boat, however its tiles lie."""
    return not full.squares(PERSON) & geometry.squares_of(swap // 3)


class _Witness(choosing.TileReader):
    """Gives the person's answers in turn, and stops the bot at the first question that has none."""

    def __init__(self, answers: Sequence[int]) -> None:
        self._picks = [answer for answer in answers if answer >= DO_PICK]
        self._sightings = [answer for answer in answers if answer < DO_PICK]

    def _ask(self, question: Question) -> int:
        answers = self._sightings if question.subject == ANY_SITE_TILE else self._picks
        if not answers:
            raise _Unanswered(question)
        return answers.pop(0)

    def sees_site_tile(self, state: ImhotepState) -> bool:
        about = sum(unaccounted(state, tile) for tile in range(constants.FIRST_ACTION_TILE, constants.TILE_KINDS))
        return about < 3 * count_bits(state.boats) or self._ask(Question(ANY_SITE_TILE)) == DO_YES

    def narrow(self, state: ImhotepState, contest: Contest) -> None:
        subject, options = contest.subject, contest.options.as_list()
        if subject == contests.WHICH_TILE and all(moves_no_tile(state, tile) for tile in options):
            choosing.SCORER.narrow(state, contest)
            return
        if subject == contests.WHICH_SWAP:
            if not len(state.setup.swap_measures):
                return
            options = [swap for swap in options if swap % 3 == 0 or not _is_idle(state, swap)]
        why = LightReasons() if state.reasons is None else recorder(LightReasons, state.reasons)
        if len(options) == 1:
            why.all_swaps_alike(options[0] // 3)
        else:
            options.sort(key=lambda option: contests.fixed_place(state.setup, subject, option))
            question = Question(subject, tuple(options))
            options = [question.option(self._ask(question))]
            why.answered(subject, options[0], sum(1 << option for option in question.candidates))
        contest.begin()
        contest.enter(options[0], 0)


def allowed(full: ImhotepState, answers: Sequence[int]) -> int:
    """The set of the bot's allowed actions. `decide` asks first for whatever this needs."""
    return allowing.allowed(full, _Witness(answers))


def decide(full: ImhotepState, answers: Sequence[int]) -> int | Question:
    """The bot's action, or else what it must be told first."""
    try:
        if full.setup.picks_squares:
            allowed(full.clone(), answers)
        return deciding.decide(full, _Witness(answers))
    except _Unanswered as unanswered:
        return unanswered.question
