"""The level below the ladder, which eases off when it is ahead.

A level that only erred at random would have to play almost at random to lose to a newcomer, and would look it. This
one gives ground only in the kinds of choice that its game lists, and makes all others as well as it can.
"""

import dataclasses

from emptychair.engine.core import CHANCE, Core
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.players.chooser import turn_is_over
from emptychair.players.evaluator import lead_for
from emptychair.players.search import Search, grow_to
from emptychair.players.tree import Tree, is_decided
from emptychair.players.tuning import Easing, Tuning


def _after(core: Core, action: int) -> Core:
    after = core.clone()
    after.apply(action)
    return after


class Beginner(Search):
    def __init__(self, game: Game, tuning: Tuning | None = None) -> None:
        super().__init__(tuning)
        self.ruleset = ruleset_of(game)

    def tuning_of(self, core: Core) -> Tuning:
        return dataclasses.replace(super().tuning_of(core), horizon=0)

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        easing = self.tuning_of(core).beginner
        grow_to(tree, 1)
        if is_decided(tree.root, tree.seat):
            return tree.choose(0.0)
        leads = {child.action: lead_for(child.chances[tree.seat]) for child in tree.root.children}
        actions = self._sensible(core, leads, easing)
        if len(actions) > 1 and easing.holds_back_at is not None and _points_ahead(core) >= easing.holds_back_at:
            gains = {action: self._points_gained(core, action, tree.luck) for action in actions}
            actions = [action for action in actions if gains[action] <= max(0, min(gains.values()))]

        def miss(action: int) -> float:
            off = -leads[action] if easing.aim is None else abs(leads[action] - easing.aim)
            return off + easing.whim * int(tree.generator.below(1001)) / 1000

        return min(actions, key=miss)

    def _verb(self, core: Core, action: int) -> str:
        return self.ruleset.action_name(core, action).partition(" ")[0]

    def _sensible(self, core: Core, leads: dict[int, float], easing: Easing) -> list[int]:
        """The best action, and those that it may play instead."""
        best = max(leads, key=leads.__getitem__)
        slack = easing.slack.get(self._verb(core, best), easing.slack.get("other", 0))
        most = slack * (leads[best] - min(leads.values()))
        near = [action for action in leads if leads[best] - leads[action] <= most]
        return [action for action in near if action == best or not self._is_shunned(core, action, easing)]

    def _is_shunned(self, core: Core, action: int, easing: Easing) -> bool:
        """So is a start to a turn whose natural next step is shunned, such as a card that would do nothing."""
        if self._verb(core, action) in easing.shuns:
            return True
        if not (easing.shuns and core.at_turn_start()):
            return False
        after = _after(core, action)
        if turn_is_over(after) or after.to_move != core.to_move:
            return False
        return self._verb(after, after.quick_action(Generator(0), self.moves)) in easing.shuns

    def _points_gained(self, core: Core, action: int, luck: int) -> int:
        """By the end of the turn, which the playout policy finishes."""
        after, dice = _after(core, action), Generator(luck)
        while not turn_is_over(after):
            step = after.sample if after.to_move == CHANCE else after.quick_action
            after.apply(step(dice, self.moves))
        return after.score(core.to_move) - core.score(core.to_move)


def _points_ahead(core: Core) -> int:
    rivals = [core.score(seat) for seat in range(core.seats) if seat != core.to_move]
    return core.score(core.to_move) - max(rivals, default=0)
