"""Counts the taps and instructions of full tracking, from the same questions and instructions that the page is sent.

uv run python -m benchmarks.tracking_taps [GAME] [GAMES] [PLAYER]

Its figures are in docs/measurements.md.
"""

import sys
from collections import Counter

import emptychair
from emptychair.inputs.fields import Json
from emptychair.matches.match import PERSON, Match
from emptychair.table.beside import beside_of, ways
from emptychair.table.scene import question


def taps_for(asked: Json, name: str) -> int:
    """A button is one tap. On the board it is one for each place, one to pick among equals, and one to confirm."""
    action = next(action for action in asked["actions"] if action["name"] == name)
    if not action["taps"] or any(list(shortcut["actions"]) == [name] for shortcut in asked["shortcuts"]):
        return 1 + bool(action["detail"])
    places = action["taps"][0]
    shared = sum(places in other["taps"] for other in asked["actions"]) > 1
    return len(places) + shared + bool(action["detail"])


def count(game: emptychair.Game, dealer: str, player: str, seed: int) -> Counter[str]:
    """What one game takes. `player` stands in for the person, and for their bag."""
    match, person = Match(game.new_state(), [PERSON], seed, dealer), emptychair.player(player, seed)
    counts, begun = Counter[str](), False
    while match.waiting:
        begun |= match.state.to_move != emptychair.CHANCE
        if match.waiting == "program":
            match.advance()
            continue
        beside = beside_of(match)
        assert beside
        name, pages = person.choose(match.state), beside["orders"]
        turning = max(len(pages) - 1, 0)
        counts["taps" if begun else "set-up"] += taps_for(question(match), name) + turning
        if begun:
            counts.update(next=turning, instructions=sum(map(len, pages)))
            if any(entry.seat > 0 for entry in match.entries[match.last_decision() or 0 :]):
                counts.update(turns=1, screenfuls=int(not turning))
        match.play([name])
    return counts + Counter(rounds=match.state.round)


def main(name: str = "imhotep", games: str = "1000", player: str = "greedy") -> None:
    game = emptychair.load(name, solo=True)
    print(f"{game.title}: {games} solo games, with {player} for the person")
    for dealer, who in (("split", "we roll"), ("person", "the person rolls"))[: 1 + ways(name)["rolls"]]:
        total = sum((count(game, dealer, player, seed) for seed in range(int(games))), Counter[str]())
        taps, turning, told = (total[key] / total["rounds"] for key in ("taps", "next", "instructions"))
        print(
            f"{who}: {total['rounds'] / int(games):.1f} rounds, and {total['set-up'] / int(games):.0f} taps to set up. "
            f"A round: {taps:.2f} taps, of which {turning:.2f} on Next, and {told:.2f} instructions. "
            f"One screenful after {total['screenfuls'] / total['turns']:.0%} of the opponent's turns.",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
