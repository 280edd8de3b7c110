"""The fast face of a game: integer actions that are trusted, and no strings built.

A game's `rules/state.py` subclasses `Core` with its data, and its `core.py` subclasses that with its rules.
`State` (game.py) is the public, checked face over it.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from emptychair.engine.bits import lowest_bit
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.engine.notes import Note

CHANCE: Final = -1
OVER: Final = -2

MAX_SEATS: Final = 4
# A game's sources of chance are numbered below this.
MAX_SOURCES: Final = 64
# Where a game with no end of its own is stopped, if nobody has set `max_rounds`.
DEFAULT_ROUND_CAP: Final = 100


@final
class Moves:
    """A reusable buffer that the rules fill with legal actions."""

    def __init__(self) -> None:
        self.actions = vec[i64]([0] * 16)
        self.count: i64 = 0

    def add(self, action: i64) -> None:
        count = self.count
        if count == len(self.actions):
            self.grow()
        self.actions[count] = action
        self.count = count + 1

    def grow(self) -> None:
        self.actions = extend(self.actions, self.actions)

    def add_each(self, verb: i64, numbers: i64) -> None:
        """Adds the verb with each member of a set of bits."""
        while numbers:
            self.add(verb + lowest_bit(numbers))
            numbers &= numbers - 1

    def as_list(self) -> list[int]:
        return [self.actions[index] for index in range(self.count)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Core:
    """One game in progress, as plain data. It waits for a seat, for `CHANCE`, or is `OVER`."""

    def __init__(self, seats: i64) -> None:
        self.seats: i64 = seats
        self.to_move: i64 = 0
        self.round: i64 = 1
        self.round_cap: i64 = 0
        self.capped = False
        # While somebody listens: the events of `apply`, and the reasons of an automa that `legal` decides for.
        self.events: list[Note] | None = None
        self.reasons: list[Note] | None = None

    # What every game defines.

    def clone(self) -> "Core":
        """An independent copy that nobody listens to. It starts with `copy_core`."""
        raise NotImplementedError

    def legal(self, moves: Moves) -> None:
        """Adds each legal action, or each possible outcome, and changes nothing. Not called when over.

        Actions are not negative, and the same position always lists them in the same order.
        """
        raise NotImplementedError

    def apply(self, action: i64) -> None:
        """Plays a legal action, and runs on until the state waits again."""
        raise NotImplementedError

    def turn_owner(self) -> i64:
        raise NotImplementedError

    def at_turn_start(self) -> bool:
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        """The seat's score if the game ended now."""
        raise NotImplementedError

    def has_won(self, seat: i64) -> bool:
        """Whether the seat wins, alone or not. Called only when the game is over and not capped."""
        raise NotImplementedError

    def evaluate(self, seat: i64) -> float:
        """How well the seat stands. Only differences between seats count: a lead of 1 wins 73% of duels.

        It is called in mid-turn too, and should credit what the half-made turn has still to bring.
        """
        raise NotImplementedError

    def tuned_as(self) -> str:
        """The name of the game whose ladder and weights search uses, or "" for the usual ladder and `evaluate`."""
        raise NotImplementedError

    # What games with chance define.

    def weight(self, outcome: i64) -> i64:
        return 1

    def sample(self, generator: Generator, moves: Moves) -> i64:
        """An outcome, by its weight. A game overrides this where it can draw without listing."""
        self.list_moves(moves)
        total: i64 = 0
        for index in range(moves.count):
            total += self.weight(moves.actions[index])
        ticket = generator.below(total)
        for index in range(moves.count):
            ticket -= self.weight(moves.actions[index])
            if ticket < 0:
                return moves.actions[index]
        raise AssertionError("a chance step has no outcome")

    def chance_source(self) -> i64:
        """Which bag or die is waited for, so that each draws from a stream of its own."""
        return 0

    # What a game may define.

    def is_endless(self) -> bool:
        """Whether play can go on for ever unless `round_cap` stops it."""
        return False

    def has_long_turns(self) -> bool:
        """Whether a turn has so many steps that search should spend all its effort on the turn itself."""
        return False

    def has_fixed_names(self) -> bool:
        """Whether the names of the actions that are legal now follow from their numbers alone, so can be kept."""
        return False

    def has_fixed_events(self) -> bool:
        """Likewise, whether the words for a step follow from its notes alone. Only a game with few says so."""
        return False

    def turn_digest(self) -> i64:
        """A hash of all that stays as it is through this turn, or 0. With one, `greedy` judges each position once.

        Only a game whose turns meet no chance, and whose playout policy draws nothing, may give one.
        """
        return 0

    def progress_digest(self) -> i64:
        """Beside that, a hash of all that the turn can change. It is 0 between turns, and wherever else it likes."""
        return 0

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        """Adds what tells whether a seat will finish ahead of a rival who moves after it. Not called when over.

        It always adds the same number of features, and its game's weights must be fitted again if they change.
        """
        row.add(self.evaluate(seat) - self.evaluate(rival))

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        """The playout policy: a cheap choice for the seat to move, with which search finishes a turn."""
        return self.random_action(generator, moves)

    # What a game defines so that users can design its automas, and ban its actions (kit/workshop).

    def kind_of(self, action: i64) -> i64:
        """The place among its workbench's kinds of an action that a seat can play now."""
        raise NotImplementedError

    def allowed(self, moves: Moves) -> None:
        """As `legal`, at an automa's decision: all that its solo rules allow, the printed automa's pick included."""
        raise NotImplementedError

    def measure(self, measure: i64, action: i64) -> i64:
        """One of the workbench's measures, at an automa's decision: of an allowed action, or of the table."""
        raise NotImplementedError

    def decider(self) -> i64:
        """As `to_move`, but the automa's seat while the printed automa's pick waits for an answer or for lots."""
        return self.to_move

    def withdraw_question(self) -> None:
        """Gives the move to `decider` after all, since a design has picked without that answer."""
        raise NotImplementedError

    # What every game is given.

    @final
    def copy_core(self, source: "Core") -> None:
        self.to_move = source.to_move
        self.round = source.round
        self.round_cap = source.round_cap
        self.capped = source.capped

    def list_moves(self, moves: Moves) -> None:
        moves.count = 0
        self.legal(moves)

    def random_action(self, generator: Generator, moves: Moves) -> i64:
        self.list_moves(moves)
        return moves.actions[generator.below(moves.count)]

    def next_round(self) -> bool:
        """Starts the next round, or ends the game with no winner if this was the last one allowed."""
        if self.round_cap != 0 and self.round >= self.round_cap:
            self.capped = True
            self.to_move = OVER
            return False
        self.round += 1
        return True

    def ensure_an_end(self) -> None:
        if self.round_cap == 0 and self.is_endless():
            self.round_cap = DEFAULT_ROUND_CAP

    def ensure_a_near_end(self) -> None:
        """For search, which must not play on for ever however late the game is, or however far off its cap."""
        if self.is_endless() and not 0 < self.round_cap < self.round + DEFAULT_ROUND_CAP:
            self.round_cap = self.round + DEFAULT_ROUND_CAP

    def is_winner(self, seat: i64) -> bool:
        return self.to_move == OVER and not self.capped and self.has_won(seat)


def legal_actions(core: Core) -> list[int]:
    """The legal actions or possible outcomes, and none when over, for code that need not be fast."""
    moves = Moves()
    if core.to_move != OVER:
        core.legal(moves)
    return moves.as_list()
