"""A game of Imhotep in light mode."""

from emptychair.engine.bits import count_bits
from emptychair.engine.core import OVER, legal_actions
from emptychair.engine.light import LightCore, Line
from emptychair.engine.ruleset import ScoreRow
from emptychair.games.imhotep import pieces, rules, scoring
from emptychair.games.imhotep.light import form
from emptychair.games.imhotep.light.questions import DO_GAIN, DO_NO, Question, decide, unaccounted
from emptychair.games.imhotep.pieces import BOT, PERSON
from emptychair.games.imhotep.state import ImhotepState

ACTION_TILES = range(pieces.FIRST_ACTION_TILE, pieces.TILE_KINDS)
# What stands in every slot of the table for the real tile, which is not known.
_SOME_SITE_TILE = pieces.FIRST_TEMPLE


def cover_the_unknown(table: ImhotepState) -> None:
    """Loads every boat with stand-ins, and lets the person hold any action tile that could be theirs."""
    slots = table.slots
    for slot in range(pieces.SLOTS):
        slots[slot] = _SOME_SITE_TILE if table.boats >> slot // 3 & 1 else pieces.NONE
    table.unfilled = 0
    table.reserve = table.setup.tile_counts[pieces.TAKE]
    for tile in ACTION_TILES:
        table.add_tiles(PERSON, tile, unaccounted(table, tile) - table.held(PERSON, tile))


def skip_the_unseen(table: ImhotepState) -> None:
    """Runs on past what changes only tiles: a refill, and which ones the person takes or swaps."""
    if table.turn == PERSON and table.stage in (pieces.TAKING, pieces.SWAPPING):
        table.stage = pieces.REFILLING if table.stage == pieces.TAKING else pieces.UNLOADING
    cover_the_unknown(table)
    if table.to_move != OVER:
        rules.wait_for_next_step(table)


class LightImhotepState(LightCore):
    table: ImhotepState

    def __init__(self, table: ImhotepState) -> None:
        super().__init__(table)
        self.unreported = 0  # how many tiles the bot has just got, any of which may be an action tile
        self.answers: tuple[int, ...] = ()  # to the bot's questions about its next action
        self.question: Question | None = None

    def clone(self) -> "LightImhotepState":
        twin = LightImhotepState(self.table.clone())
        twin.copy_core(self)
        twin.entered, twin.unreported = self.entered, self.unreported
        twin.answers, twin.question = self.answers, self.question
        return twin

    def gains(self) -> list[int]:
        """The actions that report an action tile of the bot's. They come between turns."""
        if not self.unreported or self.table.stage != pieces.TURN_START:
            return []
        return [DO_GAIN + tile for tile in ACTION_TILES if unaccounted(self.table, tile)]

    def owes_report(self) -> bool:
        """After the person's own unload the bot waits to hear, since it would play such a tile at once."""
        return self.table.to_move == BOT and bool(self.gains())

    def mover(self) -> int:
        self.question = None
        if self.owes_report():
            return PERSON
        if self.table.to_move == BOT and isinstance(outcome := decide(self.table, self.answers), Question):
            self.question = outcome
            return PERSON
        return self.table.to_move

    def choices(self) -> list[int]:
        table = self.table
        if self.question:
            return self.question.answers()
        if self.owes_report():
            return [DO_NO, *self.gains()]
        if table.to_move == BOT:
            action = decide(table, self.answers)
            assert not isinstance(action, Question)
            return [action]
        actions = legal_actions(table)
        if table.to_move != PERSON or table.stage != pieces.TURN_START:
            return actions
        # Only the person knows whether they hold an action tile, which they would have to play (IMH-19).
        may_pass = pieces.DO_PLAY <= actions[0] < pieces.DO_PASS
        return actions + [pieces.DO_PASS] * may_pass + self.gains()

    def play(self, action: int) -> None:
        table = self.table
        if self.question:
            self.answers += (action,)
            self.tell("told", action)
        elif action == DO_NO:
            self.unreported = 0
            self.tell("gained_none")
        elif action >= DO_GAIN:
            table.add_tiles(BOT, action - DO_GAIN, 1)
            self.unreported -= 1
            self.tell("gained", action - DO_GAIN)
            cover_the_unknown(table)
        else:
            self.unreported = (self.unreported if table.stage != pieces.TURN_START else 0) + self._handed_to_bot(action)
            self.answers = ()
            table.apply(action)
            skip_the_unseen(table)

    def _handed_to_bot(self, action: int) -> int:
        """An unload gives it every tile that the person's meeples do not claim (IMH-S17)."""
        if not pieces.DO_UNLOAD <= action < pieces.DO_PLAY:
            return 0
        return 3 - count_bits(self.table.squares(PERSON) & pieces.squares_of(action - pieces.DO_UNLOAD))

    def turn_owner(self) -> int:
        return PERSON if self.is_scoring() or self.owes_report() else self.table.turn

    def at_turn_start(self) -> bool:
        if self.is_scoring():
            return not self.entered
        return self.table.at_turn_start() and not self.answers and not self.owes_report()

    def form(self) -> list[Line]:
        return form.lines(self.table, self.entered)

    def sheet(self) -> list[ScoreRow]:
        return form.sheet(self.table, self.entered)

    def has_won(self, seat: int) -> bool:
        return scoring.wins_by(self.table, seat, self.score(seat) - self.score(1 - seat))
