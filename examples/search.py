"""A Monte Carlo tree search on `state.fast()`, for any game, with the fitted evaluator in place of rollouts.

    python examples/search.py [GAME] [GAMES] [SIMULATIONS]

It plays seat 0 against `random`. From the project's folder it is also the player `examples.search:Searcher`.
"""

import math
import sys

import emptychair
from emptychair import CHANCE, OVER

EXPLORATION = 0.4


class Node:
    """What is known of one position: for each action, how often it was tried and what it brought the mover."""

    def __init__(self, actions):
        self.visits = dict.fromkeys(actions, 0)
        self.worth = dict.fromkeys(actions, 0.0)

    def pick(self):
        """An action that is untried, or else the one with the highest upper bound."""
        log_total = math.log(1 + sum(self.visits.values()))

        def bound(action):
            visits = self.visits[action]
            return self.worth[action] / visits + EXPLORATION * math.sqrt(log_total / visits) if visits else math.inf

        return max(self.visits, key=bound)


def simulate(fast, nodes):
    """Follows the tree to a new position, and credits its worth to every choice on the way."""
    path = []
    while fast.to_move != OVER:
        if fast.to_move == CHANCE:
            fast.draw()
            continue
        actions = fast.legal_actions()
        if len(actions) == 1:
            fast.apply(actions[0])
            continue
        key = fast.key()  # Lines that reach one position share its node.
        if key not in nodes:
            nodes[key] = Node(actions)
            break
        action = nodes[key].pick()
        nodes[key].visits[action] += 1
        path.append((nodes[key], action, fast.to_move))
        fast.apply(action)
    chances = fast.evaluate()
    for node, action, seat in path:
        node.worth[action] += chances[seat]


class Searcher:
    def __init__(self, seed=0, simulations=300):
        self.seed, self.simulations = seed, simulations

    def choose(self, state):
        root = state.fast(self.seed)
        actions = root.legal_actions()
        node = Node(actions)
        nodes = {root.key(): node}
        for _ in range(self.simulations if len(actions) > 1 else 0):
            simulate(root.clone(), nodes)  # Each clone has luck of its own.
        return root.action_name(max(actions, key=node.visits.get))


def main(name="imhotep", games=10, simulations=300):
    game, wins = emptychair.load(name), 0
    for seed in range(int(games)):
        state, searcher, others = game.new_state(), Searcher(seed, int(simulations)), emptychair.player("random", seed)
        while state.to_move != OVER:
            state.play((searcher if state.to_move == 0 else others).choose(state))
        wins += state.winners() == [0]
    print(f"The search won {wins} of {games} games of {game.title} against random play.")


if __name__ == "__main__":
    main(*sys.argv[1:])
