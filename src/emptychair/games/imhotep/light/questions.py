"""What the bot has to ask. It decides in automa.py as ever, but a person looks at the tiles for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.engine.bits import count_bits, members
from emptychair.games.imhotep import automa, pieces
from emptychair.games.imhotep.pieces import BOT, PERSON
from emptychair.games.imhotep.state import ImhotepState

# Light mode's own actions follow those of pieces.py.
DO_YES = 128
DO_NO = 129
DO_GAIN = 160  # an action tile
DO_PICK = 256  # the action of the bot that the answer stands for

# What is asked, beside the subjects of automa.py's contests.
ANY_SITE_TILE = -1

_VERBS = {
    automa.WHICH_TILE: pieces.DO_PLAY - pieces.FIRST_ACTION_TILE,
    automa.WHICH_LINE: pieces.DO_UNLOAD,
    automa.WHICH_SLOT: pieces.DO_TAKE,
    automa.WHICH_SWAP: pieces.DO_SWAP,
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


def unaccounted(table: ImhotepState, tile: int) -> int:
    """The copies of an action tile that the bot does not hold and nobody has played."""
    return table.setup.tile_counts[tile] - table.held(BOT, tile) - table.held(pieces.DISCARDS, tile)


def rolls_that_unload(table: ImhotepState) -> int:
    """After how many of the nine rolls a line would qualify."""
    setup, bot, person = table.setup, table.squares(BOT), table.squares(PERSON)
    squares = (automa.landing_square(automa.NOBODY, setup, bot | person, die) for die in range(pieces.SQUARES))
    return sum(
        automa.qualifying_lines(automa.NOBODY, setup, bot | 1 << square, person, table.boats) != 0 for square in squares
    )


def moves_no_tile(table: ImhotepState, tile: int) -> bool:
    """Whether the turn that an action tile would make hands out nothing, so that its worth is known."""
    return tile == pieces.PLACE or (tile == pieces.PLACE_UNLOAD and not rolls_that_unload(table))


def _is_idle(table: ImhotepState, swap: int) -> bool:
    """Whether the bot gets the whole boat, however its tiles lie."""
    return not table.squares(PERSON) & pieces.squares_of(swap // 3)


class _Witness(automa.Judge):
    """Gives the person's answers in turn, and stops the bot at the first question that has none."""

    def __init__(self, answers: Sequence[int]) -> None:
        self._answers = list(answers)

    def _ask(self, question: Question) -> int:
        if not self._answers:
            raise _Unanswered(question)
        return self._answers.pop(0)

    def sees_site_tile(self, state: ImhotepState) -> bool:
        about = sum(unaccounted(state, tile) for tile in range(pieces.FIRST_ACTION_TILE, pieces.TILE_KINDS))
        return about < 3 * count_bits(state.boats) or self._ask(Question(ANY_SITE_TILE)) == DO_YES

    def narrow(self, state: ImhotepState, contest: automa.Contest) -> None:
        subject, options = contest.subject, members(contest.options)
        if subject == automa.WHICH_TILE and all(moves_no_tile(state, tile) for tile in options):
            automa.SCORER.narrow(state, contest)
            return
        if subject == automa.WHICH_SWAP:
            if not len(state.setup.swap_measures):
                return
            options = [swap for swap in options if swap % 3 == 0 or not _is_idle(state, swap)]
        if len(options) == 1:
            state.because("all_swaps_alike", options[0] // 3)
        else:
            options.sort(key=lambda option: automa.fixed_place(state.setup, subject, option))
            question = Question(subject, tuple(options))
            options = [question.option(self._ask(question))]
            state.because("answered", subject, options[0], sum(1 << option for option in question.candidates))
        contest.options = 1 << options[0]


def decide(table: ImhotepState, answers: Sequence[int]) -> int | Question:
    """The bot's action, or else what it must be told first."""
    try:
        return automa.decide(table, _Witness(answers))
    except _Unanswered as unanswered:
        return unanswered.question
