"""Light mode's picture: the harbour with numbered slots in place of tiles, and the action tiles to tap."""

from collections.abc import Sequence

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, meeple
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, markup, rect, text
from emptychair.engine.bits import has, members
from emptychair.engine.core import legal_actions
from emptychair.engine.view import Panel
from emptychair.games.imhotep.automa import contests
from emptychair.games.imhotep.board import art, harbour, ids
from emptychair.games.imhotep.companion.light import notation, prompts
from emptychair.games.imhotep.companion.light.questions import DO_GAIN
from emptychair.games.imhotep.companion.light.state import ACTION_TILES, LightImhotepState
from emptychair.games.imhotep.formats.notation import LINE_CODES
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.text import words
from emptychair.kit.wording import count_of, sentence

_ROW = 57


def _slot(slot: int, claims: Sequence[int]) -> Svg:
    x, y = harbour.slot_point(slot)
    plate = markup(
        rect(-23, -23, 46, 46, p.PARCHMENT, 6, stroke=p.DARK_WOOD, stroke_width=1.2),
        text(0, 0, slot % 3 + 1, p.LARGE + 2, p.SOFT_INK, bold=True),
        at(19, -17, meeple(art.COLOURS[claims[slot % 3]], 22), pointer_events="none") if claims else None,
    )
    about = "Light mode does not track the tiles on the boats."
    return spot(ids.slot_id(slot), sentence(words.slot(slot)), box_outline(56, 56, 8), plate, about=about, x=x, y=y)


def _boat(state: LightImhotepState, line: int) -> Svg:
    full, question = state.full, state.question
    subject, letter = (question.subject, prompts.letter(question, line)) if question else (None, "")
    # While a tile or a swap is chosen, who would get what is not yet settled.
    claims = [] if subject in (contests.WHICH_SLOT, contests.WHICH_SWAP) else harbour.claims_on(full, line)
    slots = markup(_slot(slot, claims) for slot in range(3 * line, 3 * line + 3))
    lettered = at(*harbour.afloat(line, 104), badge(letter, p.GOLD, 19), pointer_events="none") if letter else None
    return markup(harbour.boat(full, line, slots, "", subject == contests.WHICH_SLOT), lettered)


def _harbour_panel(state: LightImhotepState, names: Sequence[str]) -> Panel:
    about = "It refills unloaded boats; once it is empty they sail away."
    supply = spot(
        "supply", "Supply", box_outline(58, 58), harbour.stack_of(state.full.supply), about=about, x=378, y=330
    )
    boats = (_boat(state, line) for line in range(constants.LINES))
    reserve = at(20, 20, art.tile_back(), scale=0.56)
    return harbour.harbour_with(state.full, names, reserve, supply, text(378, 374, "Supply", p.HEADING - 1), boats)


def _action_tile(state: LightImhotepState, seat: int, tile: int, offered: bool) -> Svg:
    held = state.full.held(BOT, tile) if seat == BOT else 0
    contents = markup(
        at(0, 0, art.tile(tile), scale=0.92, opacity=None if offered or held else 0.3),
        at(21, -16, badge(held, p.GOLD)) if held else None,
    )
    about = words.ACTION_TEXTS[tile] + (f"\nThe bot holds {held}." if seat == BOT else "")
    x, y = 151 + 58 * (tile - constants.FIRST_ACTION_TILE), 3 + _ROW * (seat + 0.5)
    title = f"{('Your', 'The bot’s')[seat]} {words.ACTION_TILES[tile]} tile"
    return spot(ids.holding_id(seat, tile), title, box_outline(52, 52, 7), contents, about=about, x=x, y=y)


def _tiles_panel(state: LightImhotepState) -> Panel:
    legal = legal_actions(state) if state.to_move == PERSON and not state.is_scoring() else []
    held = sum(state.full.held(BOT, tile) for tile in ACTION_TILES)
    headings = (
        ("I played", "an action tile"),
        ("The bot got", f"It holds {count_of(held, 'tile') if held else 'none'}"),
    )
    height = 2 * _ROW + 6
    body = markup(
        rect(0.5, 0.5, p.PANEL_WIDTH - 1, height - 1, p.PARCHMENT, 10, stroke=p.OCHRE),
        rect(10, 3 + _ROW, p.PANEL_WIDTH - 20, 1, p.SAND),
        (
            markup(
                text(12, 22 + _ROW * seat, heading, p.HEADING - 1, anchor="start", bold=True),
                text(12, 40 + _ROW * seat, more, p.BODY, p.SOFT_INK, "start"),
            )
            for seat, (heading, more) in enumerate(headings)
        ),
        (_action_tile(state, PERSON, tile, actions.play_action(tile) in legal) for tile in ACTION_TILES),
        (_action_tile(state, BOT, tile, DO_GAIN + tile in legal) for tile in ACTION_TILES),
    )
    return Panel("action-tiles", "Action tiles", p.PANEL_WIDTH, height, body)


def panels(state: LightImhotepState, names: Sequence[str]) -> list[Panel]:
    return [_harbour_panel(state, names), _tiles_panel(state)]


def diagram(state: LightImhotepState, names: Sequence[str]) -> str:
    full = state.full
    owners = {square: "WB"[seat] for seat in (PERSON, BOT) for square in members(full.squares(seat))}
    boats = [code if has(full.boats, line) else "(gone)" for line, code in enumerate(LINE_CODES)]
    rows = [
        "".join(f"{square + 1} [{owners.get(square, ' ')}]   " for square in range(3 * row, 3 * row + 3)) + boats[row]
        for row in range(3)
    ]
    tiles = " ".join(notation.write(state)["tiles"][BOT]) or "none"
    key = f"W is {names[PERSON]}, B the bot. Supply {full.supply}. The bot’s action tiles: {tiles}."
    return "\n".join([*rows, "".join(boat.ljust(8) for boat in boats[3:]).rstrip(), "", key])
