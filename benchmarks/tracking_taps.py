"""Counts the taps of full tracking, from the same questions and instructions that the page is sent.

uv run python -m benchmarks.tracking_taps [GAME] [GAMES] [PLAYER]

Its figures are in docs/measurements.md.
"""

import statistics
import sys

import emptychair
from emptychair.inputs.fields import Json
from emptychair.matches.match import PERSON, Match
from emptychair.table.beside import beside_of
from emptychair.table.scene import question


def taps_for(asked: Json, name: str) -> int:
    """A button is one tap. On the board it is one for each place, one to pick among equals, and one to confirm."""
    action = next(action for action in asked["actions"] if action["name"] == name)
    if not action["taps"] or any(list(shortcut["actions"]) == [name] for shortcut in asked["shortcuts"]):
        return 1 + bool(action["detail"])
    places = action["taps"][0]
    shared = sum(places in other["taps"] for other in asked["actions"]) > 1
    return len(places) + shared + bool(action["detail"])


def count(game: emptychair.Game, dealer: str, player: str, seed: int) -> tuple[int, int, int]:
    """The taps of set-up, those of play, and the rounds. `player` stands in for the person, and for their bag."""
    match, person = Match(game.new_state(), [PERSON], seed, dealer), emptychair.player(player, seed)
    taps, begun = [0, 0], False
    while match.waiting:
        begun |= match.state.to_move != emptychair.CHANCE
        if match.waiting == "program":
            match.advance()
            continue
        name, pages = person.choose(match.state), len((beside_of(match) or {})["orders"])
        taps[begun] += taps_for(question(match), name) + max(pages - 1, 0)
        match.play([name])
    return taps[0], taps[1], match.state.round


def main(name: str = "imhotep", games: str = "1000", player: str = "greedy") -> None:
    game = emptychair.load(name, solo=True)
    print(f"{game.title}: {games} solo games, with {player} for the person")
    for dealer, who in (("split", "we roll"), ("person", "the person rolls")):
        setting_up, playing, rounds = zip(*(count(game, dealer, player, s) for s in range(int(games))), strict=True)
        print(
            f"{who}: {sum(playing) / sum(rounds):.2f} taps a round over {statistics.mean(rounds):.1f} rounds; "
            f"{(sum(playing) + sum(setting_up)) / sum(rounds):.2f} with the {statistics.mean(setting_up):.0f} of set-up"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
