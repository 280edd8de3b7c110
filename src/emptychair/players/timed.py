"""`search:1.5s`: a search by the clock, on every core."""

from emptychair.engine.core import Core, legal_actions
from emptychair.engine.game import Game, State
from emptychair.players import endings, foresight, side_searches
from emptychair.players.search import MOST_WHEN_SURE, Search, TurnClock, grow_until, ponder_until
from emptychair.players.tree import Tree

# Less time than this is not worth sending a position to another process.
_SECONDS_WORTH_SHARING = 0.03
# This share of the time ranks the actions, so that the best few go to different cores.
_SHARE_FOR_RANKING = 0.1


class TimedSearch(Search):
    """With no game, by which to send a position, it keeps to one core."""

    def __init__(self, clock: TurnClock, game: Game | None) -> None:
        super().__init__()
        self.clock = clock
        self.game = game

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        seconds, tuning = self.clock.allow(core), self.tuning_of(core)
        deadline = self.clock.now() + seconds
        if self.game is None or seconds < _SECONDS_WORTH_SHARING:
            ponder_until(tree, tuning, deadline, self.clock.now)
            self._make_the_most(tree, deadline)
            return tree.choose(0.0)
        with side_searches.available() as sides:
            share = self._share_luck if foresight.applies(core, tuning) else self._share_actions
            found = share(State(self.game, core), tree, sides, deadline)
        return max(found, key=lambda action: found[action])

    def _make_the_most(self, tree: Tree, deadline: float) -> None:
        endings.make_the_most(tree, MOST_WHEN_SURE, lambda: self.clock.now() < deadline)

    def _share_actions(
        self, state: State, tree: Tree, sides: list[side_searches.SideSearch], deadline: float
    ) -> dict[int, float]:
        """Each core searches some of the actions."""
        now = self.clock.now
        grow_until(tree, now() + _SHARE_FOR_RANKING * (deadline - now()), now)
        ranked = sorted(tree.root.children, key=lambda child: -child.chances[tree.seat])
        unsettled = [] if tree.is_finished() else [child.action for child in ranked if not child.settled]
        sides = sides[: max(len(unsettled) - 1, 0)]
        lots = [unsettled[first :: len(sides) + 1] for first in range(1, len(sides) + 1)]
        for side, lot in zip(sides, lots, strict=True):
            side.send(side_searches.Job(state, tree.seed, lot, deadline - now()))
        tree.leave_out([action for lot in lots for action in lot])
        grow_until(tree, deadline, now)
        if not sides:
            self._make_the_most(tree, deadline)
        found = {child.action: child.chances[tree.seat] for child in ranked}
        for side in sides:
            found |= side.receive()
        return found

    def _share_luck(
        self, state: State, tree: Tree, sides: list[side_searches.SideSearch], deadline: float
    ) -> dict[int, float]:
        """Each core plays the same few plans on against other luck."""
        for number, side in enumerate(sides, 1):
            side.send(
                side_searches.Job(state, tree.seed ^ number, legal_actions(tree.start), deadline - self.clock.now())
            )
        ponder_until(tree, self.tuning_of(tree.start), deadline, self.clock.now)
        self._make_the_most(tree, deadline)
        found = side_searches.values_of(tree)
        for side in sides:
            answer = side.receive()
            if not tree.root.exact:
                found = {action: value + answer.get(action, 0.0) for action, value in found.items()}
        return found
