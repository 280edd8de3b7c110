"""A game of Imhotep in light mode."""

from emptychair.engine.bits import count_bits, has
from emptychair.engine.core import OVER, Moves, legal_actions
from emptychair.engine.ruleset import ScoreRow
from emptychair.games.imhotep.companion.light import form, questions
from emptychair.games.imhotep.companion.light.events import LightEvents
from emptychair.games.imhotep.companion.light.questions import (
    ANY_SITE_TILE,
    DO_GAIN,
    DO_NO,
    Question,
    decide,
    unaccounted,
)
from emptychair.games.imhotep.rules import actions, constants, geometry, scoring, turn
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.light import Item, LightCore

ACTION_TILES = range(constants.FIRST_ACTION_TILE, constants.TILE_KINDS)
# What stands in every slot of the table for the real tile, which is not known.
_SOME_SITE_TILE = constants.FIRST_TEMPLE


def cover_the_unknown(full: ImhotepState) -> None:
    """Loads every boat with stand-ins, and lets the person hold any action tile that could be theirs."""
    slots = full.slots
    for slot in range(constants.SLOTS):
        slots[slot] = _SOME_SITE_TILE if has(full.boats, slot // 3) else constants.NONE
    full.unfilled = 0
    full.reserve = full.setup.tile_counts[constants.TAKE]
    for tile in ACTION_TILES:
        full.add_tiles(PERSON, tile, unaccounted(full, tile) - full.held(PERSON, tile))


def skip_the_unseen(full: ImhotepState) -> None:
    """Runs on past what changes only tiles: a refill, and which ones the person takes or swaps."""
    if full.turn == PERSON and full.stage in (constants.TAKING, constants.SWAPPING):
        full.stage = constants.REFILLING if full.stage == constants.TAKING else constants.UNLOADING
    cover_the_unknown(full)
    if full.to_move != OVER:
        turn.wait_for_next_step(full)


class LightImhotepState(LightCore):
    full: ImhotepState

    def __init__(self, full: ImhotepState) -> None:
        super().__init__(full)
        self.unreported = 0  # how many tiles the bot has just got, any of which may be an action tile
        self.answers: tuple[int, ...] = ()  # to the bot's questions about its next action
        self.question: Question | None = None

    def clone(self) -> "LightImhotepState":
        twin = LightImhotepState(self.full.clone())
        twin.copy_core(self)
        twin.entered, twin.unreported = self.entered, self.unreported
        twin.answers, twin.question = self.answers, self.question
        return twin

    def gains(self) -> list[int]:
        """The actions that report an action tile of the bot's. They come between turns."""
        if not self.unreported or self.full.stage != constants.TURN_START:
            return []
        return [DO_GAIN + tile for tile in ACTION_TILES if unaccounted(self.full, tile)]

    def owes_report(self) -> bool:
        """After the person's own unload the bot waits to hear, since it would play such a tile at once."""
        return self.full.to_move == BOT and bool(self.gains())

    def mover(self) -> int:
        self.question = None
        if self.owes_report():
            return PERSON
        if self.full.to_move == BOT and isinstance(outcome := decide(self.full, self.answers), Question):
            self.question = outcome
            return PERSON
        return self.full.to_move

    def decider(self) -> int:
        return BOT if self.question and self.question.subject != ANY_SITE_TILE else self.to_move

    def withdraw_question(self) -> None:
        self.question, self.to_move = None, BOT

    def allowed(self, moves: Moves) -> None:
        with self.full_is_heard():
            moves.add_each(0, questions.allowed(self.full, self.answers))

    def choices(self) -> list[int]:
        full = self.full
        if self.question:
            return self.question.answers()
        if self.owes_report():
            return [DO_NO, *self.gains()]
        if full.to_move == BOT:
            action = decide(full, self.answers)
            assert not isinstance(action, Question)
            return [action]
        legal = legal_actions(full)
        if full.to_move != PERSON or full.stage != constants.TURN_START:
            return legal
        # Only the person knows whether they hold an action tile, which they would have to play (IMH-19).
        may_pass = actions.DO_PLAY <= legal[0] < actions.DO_PASS
        return legal + [actions.DO_PASS] * may_pass + self.gains()

    def play(self, action: int) -> None:
        full = self.full
        if self.question:
            self.answers += (action,)
            self.heard(LightEvents).told(action)
        elif action == DO_NO:
            self.unreported = 0
            self.heard(LightEvents).gained_none()
        elif action >= DO_GAIN:
            full.add_tiles(BOT, action - DO_GAIN, 1)
            self.unreported -= 1
            self.heard(LightEvents).gained(action - DO_GAIN)
            cover_the_unknown(full)
        else:
            self.unreported = (self.unreported if full.stage != constants.TURN_START else 0) + self._handed_to_bot(
                action
            )
            self.answers = ()
            full.apply(action)
            skip_the_unseen(full)

    def _handed_to_bot(self, action: int) -> int:
        """An unload gives it every tile that the person's meeples do not claim (IMH-S17)."""
        if not actions.DO_UNLOAD <= action < actions.DO_PLAY:
            return 0
        return 3 - count_bits(self.full.squares(PERSON) & geometry.squares_of(action - actions.DO_UNLOAD))

    def turn_owner(self) -> int:
        return PERSON if self.is_scoring() or self.owes_report() else self.full.turn

    def at_turn_start(self) -> bool:
        if self.is_scoring():
            return not self.entered
        return self.full.at_turn_start() and not self.answers and not self.owes_report()

    def form(self) -> list[Item]:
        return form.lines(self.full, self.entered)

    def sheet(self) -> list[ScoreRow]:
        return form.sheet(self.full, self.entered)

    def has_won(self, seat: int) -> bool:
        return scoring.wins_by(self.full, seat, self.score(seat) - self.score(1 - seat))
