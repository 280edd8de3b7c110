"""`search:1.5s`: a search by the clock, which shares the actions of a choice among the cores."""

from emptychair.engine.core import Core
from emptychair.engine.game import Game, State
from emptychair.players import crew
from emptychair.players.search import Search, TurnClock, grow_until
from emptychair.players.tree import Tree
from emptychair.players.tuning import Tuning

# Less time than this is not worth sending a position to another process.
_SECONDS_WORTH_SHARING = 0.03
# This share of the time ranks the actions, so that the best few go to different cores.
_SHARE_FOR_RANKING = 0.1


class TimedSearch(Search):
    """With no game, by which to send a position, it keeps to one core."""

    def __init__(self, clock: TurnClock, game: Game | None, tuning: Tuning | None = None) -> None:
        super().__init__(tuning)
        self.clock = clock
        self.game = game

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        now, seconds = self.clock.now, self.clock.allow(core)
        began = now()
        if self.game is None or seconds < _SECONDS_WORTH_SHARING:
            grow_until(tree, began + seconds, now)
            return tree.choose(0.0)
        with crew.hired() as hands:
            grow_until(tree, began + _SHARE_FOR_RANKING * seconds, now)
            if tree.is_finished():
                return tree.choose(0.0)
            ranked = sorted(tree.root.children, key=lambda child: -child.chances[tree.seat])
            unsettled = [child.action for child in ranked if not child.settled]
            hands = hands[: max(len(unsettled) - 1, 0)]
            lots = [unsettled[first :: len(hands) + 1] for first in range(1, len(hands) + 1)]
            for hand, lot in zip(hands, lots, strict=True):
                hand.send(crew.Job(State(self.game, core), tree.seed, lot, began + seconds - now()))
            tree.leave_out([action for lot in lots for action in lot])
            grow_until(tree, began + seconds, now)
            found = {child.action: child.chances[tree.seat] for child in ranked}
            for hand in hands:
                found |= hand.receive()
        return max(found, key=lambda action: found[action])
