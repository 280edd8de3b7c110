"""What the rows do not hold: where the points came from, which of an automa's rules fired, and what was played."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, Core
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.engine.notes import Note
from emptychair.engine.rulebook import read_rulebook
from emptychair.engine.ruleset import ScoreRow
from emptychair.kit.cards import Clause, Section
from emptychair.kit.manifest import manifest_of
from emptychair.players.chooser import Chooser

# Listening to an automa takes several times as long as its game, so a large batch listens to no more than these.
MOST_DETAILED = 10_000
# Likewise for the kinds of action, which every batch counts.
MOST_COUNTED = 2000
_MOST_SENTENCES = 60


def plain(key: Hashable) -> Hashable:
    """A line's key with each reason by its name, so that a memo can hold it as text."""
    return tuple(map(plain, key)) if isinstance(key, tuple) else getattr(key, "__name__", key)


class Listener(Chooser):
    """Plays an automa's seat, and counts the lines of its card that settle its decisions.

    If the game has no card, its reasons stand in for the lines: each is known by its rule, or else by its text.
    """

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.ruleset = ruleset_of(game)
        self.card = manifest_of(game).card()
        self.fired: Counter[Hashable] = Counter()

    def decide(self, core: Core, generator: Generator) -> i64:
        notes: list[Note] = []
        core.reasons = notes
        core.list_moves(self.moves)
        core.reasons = None
        if self.card:
            self.fired.update(set(self.card.fired(core, notes)))
        else:
            reasons = self.ruleset.narrator(core).narrate(notes)
            self.fired.update({reason.rule or reason.text for reason in reasons if reason.verdict != "lost"})
        return self.moves.actions[0]


@dataclass
class Details:
    """Sums over some games. A player is an index into the batch's `names`."""

    games: int = 0
    points: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By item of the score, and player."""
    times: Counter[tuple[int, Hashable]] = field(default_factory=Counter)
    """By seat and line: how many decisions it settled."""
    games_with: Counter[tuple[int, Hashable]] = field(default_factory=Counter)
    """Likewise: in how many games it settled any."""
    endings: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By player, and whether it won: the decided games whose actions are counted."""
    actions: Counter[tuple[int, bool, int]] = field(default_factory=Counter)
    """Likewise, and by kind: how many it played."""

    def count_actions(self, core: Core, steps: Iterable[int], seating: Sequence[int], won: Sequence[bool]) -> None:
        """Goes through a game again from its opening, `core`."""
        kinds: list[list[int]] = [[] for _ in seating]
        for step in steps:
            if (seat := core.to_move) != CHANCE:
                kinds[seat].append(core.kind_of(step))
            core.apply(step)
        for player, has_won, own in zip(seating, won, kinds, strict=True):
            self.endings[player, has_won] += 1
            for kind, times in Counter(own).items():
                self.actions[player, has_won, kind] += times

    def note(self, sheet: Iterable[ScoreRow], seating: Sequence[int], listeners: dict[int, Listener]) -> None:
        self.games += 1
        for item in sheet:
            for player, points in zip(seating, item.points, strict=True):
                self.points[item.label, player] += points
        for seat, listener in listeners.items():
            for key, times in listener.fired.items():
                line = seat, plain(key)
                self.times[line] += times
                self.games_with[line] += 1

    def add(self, other: "Details") -> None:
        self.games += other.games
        self.points.update(other.points)
        self.times.update(other.times)
        self.games_with.update(other.games_with)
        self.endings.update(other.endings)
        self.actions.update(other.actions)

    def lines_heard(self, game: Game, seat: int) -> Section:
        """For a game with no card: the reasons that its automa gave most often."""
        rules = read_rulebook(ruleset_of(game).folder).rules
        heard = sorted((-times, str(key)) for (owner, key), times in self.times.items() if owner == seat)
        lines = [Clause(rules.get(key, key), key * (key in rules), key) for _, key in heard[:_MOST_SENTENCES]]
        return Section("The reasons that it gave", lines, ordered=False)
