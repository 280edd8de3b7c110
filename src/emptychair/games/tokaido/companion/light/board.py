"""Light mode's picture: the bare island, the dice with what the person holds, and Automa's cards."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die, mat
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.bits import members
from emptychair.engine.view import Panel
from emptychair.games.tokaido.board import art, dice, ids, tiles
from emptychair.games.tokaido.board.places import bare_island_panel
from emptychair.games.tokaido.board.scenery import Scenery
from emptychair.games.tokaido.board.seats import seat_panel
from emptychair.games.tokaido.companion.light.state import person_has_triggered
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import scoring
from emptychair.games.tokaido.rules.constants import AUTOMA, PERSON
from emptychair.games.tokaido.rules.rows import part, tiles_of
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import CHARACTERS, Words

_HEIGHT = 172


def _die(full: TokaidoState, character: int, x: float) -> Svg:
    available, in_use = full.is_available(character), full.in_turn() and full.character == character
    number = part(full.dice, character) if available or in_use else 0
    rank = f"Her Rank {scoring.points(full, AUTOMA, character)}"
    contents = markup(
        rect(-56, -40, 112, 80, p.PAPER if available else p.PARCHMENT, 7, stroke=p.SAND),
        at(-20, -13, die(number or None, art.CHARACTER_COLOURS[character], 46))
        if available or in_use
        else rect(-42, -35, 44, 44, "none", 8, stroke=p.STONE, stroke_dasharray="4 4"),
        at(29, -12, art.figure(character), opacity=None if available or in_use else 0.45),
        text(0, 20, CHARACTERS[character], p.BODY + 1, bold=True),
        text(0, 33, rank, p.SMALL, p.PURPLE),
    )
    title = f"{CHARACTERS[character]} die" + (f", showing {number}" if number else "")
    about = f"{rank}." + ("" if available else " It has been taken.")
    return spot(ids.die_id(character), title, box_outline(112, 80), contents, about=about, x=x, y=74)


def _end_button(full: TokaidoState) -> Svg:
    setup, pressed = full.setup, person_has_triggered(full)
    contents = markup(
        rect(-76, -23, 152, 46, p.GREEN if pressed else p.PAPER, 8, stroke=p.WOOD),
        text(0, 0, "I triggered the end", p.BODY, p.WHITE if pressed else p.INK, bold=True),
    )
    about = (
        f"Tap this when you reach Temple {setup.last_temple} or Garden {setup.last_garden}, "
        f"gain slab {setup.last_slab()} or give painting {setup.last_gift()}."
    )
    return spot(ids.END_ID, "I triggered the end", box_outline(152, 46, 8), contents, about=about, x=82, y=143)


def _dice_panel(full: TokaidoState, names: Words) -> Panel:
    yours = members(tiles_of(full.holders, PERSON))
    body = markup(
        mat(_HEIGHT, dice.heading(full, names)),
        (_die(full, character, 62 + 118 * place) for place, character in enumerate(dice.column(full))),
        _end_button(full),
        (tiles.wave_spot(full, tile, 189 + 50 * place, 143, 0.74) for place, tile in enumerate(yours)),
        tiles.spring_spot(full, 335, 143, 0.8) if full.spring == PERSON else None,
    )
    return Panel("dice", "The dice, and what you hold", p.PANEL_WIDTH, _HEIGHT, body)


def panels(full: TokaidoState, scenery: Scenery) -> list[Panel]:
    names = scenery.names
    return [bare_island_panel(full, scenery), _dice_panel(full, names), seat_panel(full, names, AUTOMA)]


def diagram(full: TokaidoState, names: Words) -> str:
    lines = []
    for seat, name in enumerate(names.seats):
        lines.append(name + (", with the Hot Spring token" if full.spring == seat else ""))
        for character, title in enumerate(CHARACTERS):
            place = full.player(seat).place(character)
            rank = f"; Rank {scoring.points(full, seat, character)}" if seat == AUTOMA else ""
            tile = "; Wave tile" if part(full.holders, character) == seat else ""
            lines.append(f"  {title:8} {names.code(place):3}  {names.landmark(place)}{rank}{tile}")
    rolled = [each for each in dice.column(full) if full.is_available(each) and part(full.dice, each)]
    left = ", ".join(f"{notation.CHARACTERS[each]} {part(full.dice, each)}" for each in rolled)
    return "\n".join([*lines, "", dice.heading(full, names) + (f". Dice: {left}" if left else "")])
