"""The table as plain text, for play in a terminal."""

from emptychair.engine.bits import members
from emptychair.games.tokaido.board import dice
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants, scoring
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import previews, words
from emptychair.games.tokaido.text.words import CHARACTERS, Words


def _map(state: TokaidoState, names: Words) -> list[str]:
    """A line for each area with its stretch of coast, and one for each Mountain town."""

    def station(place: int) -> str:
        boutique = state.boutiques[place]
        return (
            f"{names.code(place)} "
            f"{words.KINDS[state.setup.kinds[place]] if boutique == NONE else f'[{notation.boutique_code(boutique)}]'}"
        )

    def links(place: int) -> str:
        return " ".join(map(names.code, names.island.links[place]))

    lines = [
        f"{names.code(area):2} {names.symbol(area):9} by {links(area):8} {', '.join(map(station, coast[:-1]))}"
        for area, coast in names.island.coasts.items()
    ]
    towns = [
        f"{names.code(town)} draws {state.setup.draws[town]}, to {links(town)}"
        for town in notation.places_of(state.setup, constants.MOUNTAIN)
    ]
    marked = [f"Marked: {' '.join(map(names.code, members(state.setup.marked)))}"] if state.setup.solo else []
    return [*lines, "; ".join(towns[:2]), "; ".join(towns[2:]), *marked]


def _holdings(state: TokaidoState, seat: int, character: int) -> str:
    player = state.player(seat)
    if state.is_automa(seat):
        return (
            f"Rank {scoring.points(state, seat, character)}, "
            f"space {part(player.tokens, character)} of {part(state.setup.last_spaces, character)}"
        )
    if character == constants.PILGRIM:
        return f"Temple {player.temple}, Garden {player.garden}"
    if character == constants.MERCHANT:
        wares = [words.wares(ware, count) for ware in range(constants.WARES) if (count := part(player.wares, ware))]
        return ", ".join([f"slabs {player.slabs}", f"coins {player.coins}", *wares])
    face_up = " ".join(notation.SYMBOLS[player.painting(index)] for index in range(player.shown))
    return f"given {player.given}, face up: {face_up or 'none'}"


def diagram(state: TokaidoState, names: Words) -> str:
    lines = [*_map(state, names), ""]
    for seat, name in enumerate(names.seats):
        lines.append(name + (", with the Hot Spring token" if state.spring == seat else ""))
        for character, title in enumerate(CHARACTERS):
            side = state.side_held(seat, character)
            tile = "" if side == constants.NO_SIDE else f"; Wave tile {words.side(side)}"
            lines.append(
                f"  {title:8} {names.code(state.player(seat).place(character)):3} "
                f" {_holdings(state, seat, character)}{tile}"
            )
    free = [state.side_held(constants.BOARD, tile) for tile in range(constants.CHARACTERS)]
    sides = ", ".join(words.side(side) for side in free if side != constants.NO_SIDE)
    lines += [
        f"Wave tiles on the board: {sides or 'none'}",
        "",
        dice.heading(state, names),
    ]
    for die in dice.column(state):
        if state.is_available(die) and part(state.dice, die):
            lines.append(
                f"  {CHARACTERS[die]:8} {part(state.dice, die)}    {previews.of_die(state, names, state.mover, die)}"
            )
    return "\n".join(lines)
