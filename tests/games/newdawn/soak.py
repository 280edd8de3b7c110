"""Random games that must break no invariant: `python -m tests.games.newdawn.soak COUNT [FIRST_SEED]`."""

import sys
from collections import Counter

import emptychair
from emptychair import CHANCE, OVER
from emptychair.engine.core import Moves
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.games.newdawn.formats import pending
from emptychair.games.newdawn.rules import cards, cell, frames

LONGEST_LIST = 200
STEPS_BETWEEN_CHECKS = 499


def options_for(seed):
    """Each count of seats in turn; now and then with an Automated Player, a built map or four victory cards."""
    seats = 2 + seed % 3
    automas = [None] * (seats - 1) + [1] if seed % 5 == 4 else None
    built = "build" if seed % 7 == 6 else "ready"
    return {"seats": seats, "automas": automas, "map": built, "epic": seed % 11 == 10, "max_rounds": 100}


def derived(core):
    players = [
        (p.powers, p.capital, p.cities, p.tokens, p.reinforced, p.rim, p.naturals, p.conquests) for p in core.players
    ]
    return list(core.cells), list(core.supply), core.drawn, core.to_move, core.ties, players


def check(game, core, pieces):
    """The position's reader refuses what is impossible, and works out afresh all that the rules keep up to date."""
    assert ruleset_of(game).piece_counts(core) == pieces
    assert derived(core_of(game.state_from(State(game, core).position()))) == derived(core)
    if frames.is_set_up(core.frame.kind):
        return
    for seat, player in enumerate(core.players):
        assert core.cells[player.capital] & (cell.OWNERS | cell.CAPITAL) == 1 << seat | cell.CAPITAL
        assert player.cities <= cards.CITIES
        assert core.stock(seat) >= 0 or pending.is_waiting(core, frames.FREE_MARKER, seat)


def soak(count, first_seed=0):
    totals, games, moves = Counter(), {}, Moves()
    for seed in range(first_seed, first_seed + count):
        options = options_for(seed)
        game = games.get(str(options)) or games.setdefault(str(options), emptychair.load("newdawn", **options))
        core, generator, step = core_of(game.new_state()), Generator(seed), seed
        pieces = ruleset_of(game).piece_counts(core)
        try:
            while core.to_move != OVER:
                core.apply((core.sample if core.to_move == CHANCE else core.random_action)(generator, moves))
                if moves.count > totals["longest list"]:
                    totals["longest list"] = moves.count
                step += 1
                if step % STEPS_BETWEEN_CHECKS == 0 or core.to_move == OVER:
                    check(game, core, pieces)
                    totals["checks"] += 1
        except Exception as error:
            error.add_note(f"In the game of seed {seed}, at step {step - seed}.")
            raise
        totals.update({"games": 1, "steps": step - seed, "won": not core.capped})
    assert totals["longest list"] <= LONGEST_LIST
    return totals


if __name__ == "__main__":
    print(dict(soak(*map(int, sys.argv[1:]))))
