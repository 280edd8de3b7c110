"""The harbour with its meeples, the boats on the Nile, and the stacks of tiles."""

import functools
from collections.abc import Sequence

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, die, meeple
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Content, Point, Svg, at, markup, path, rect, stroke, text
from emptychair.engine.bits import has, members
from emptychair.engine.view import Panel
from emptychair.games.imhotep.ai import evaluator
from emptychair.games.imhotep.board import art, ids
from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules import constants, geometry, unloading
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence

_SIZE = 470
_CORNER, _PITCH = 42, 66
_QUAY = _CORNER + 3 * _PITCH + 5
_BOAT_MIDDLE, _SLOT_PITCH = _QUAY + 98, 57


def _lane(index: int) -> float:
    return _CORNER + (index + 0.5) * _PITCH


def afloat(line: int, along: float, across: float = 0) -> Point:
    """A point on a boat, measured from its middle slot towards the bow."""
    out, lane = _BOAT_MIDDLE + along, _lane(line % 3) + across
    return (out, lane) if line < 3 else (lane, out)


@functools.cache
def _scenery() -> Svg:
    edge = _QUAY
    shore = f"M14 0H{edge + 40}Q{edge + 20} 26 {edge} 34V{edge}H34Q26 {edge + 20} 0 {edge + 40}V14Q0 0 14 0Z"
    island = "M470 272Q400 250 330 272 268 290 272 360 262 420 284 470H456Q470 470 470 456Z"
    return markup(
        rect(0, 0, _SIZE, _SIZE, p.WATER, 14),
        (art.ripple(x, y) for x, y in ((320, 18), (400, 26), (8, 330), (12, 410), (250, 256), (436, 250), (246, 440))),
        (path(land, p.SAND) for land in (shore, island)),
        stroke("M470 272Q400 250 330 272 268 290 272 360 262 420 284 470", p.SHALLOWS, 3),
        rect(
            _CORNER - 5,
            _CORNER - 5,
            3 * _PITCH + 10,
            3 * _PITCH + 10,
            p.OCHRE,
            6,
            stroke=p.WOOD,
            stroke_width=1.5,
        ),
        (at(x, y, art.palm(), scale=0.72) for x, y in ((112, 33), (204, 33), (18, 132), (18, 222))),
        (at(x, y, art.reeds()) for x, y in ((256, 24), (14, 268), (290, 330), (296, 466), (452, 292))),
        at(158, 30, path("M0-22 22 0H-22Z", p.PAPER), path("M0-22 22 0H5Z", p.OCHRE)),
    )


def _square(state: ImhotepState, square: int, names: Sequence[str]) -> Svg:
    seat = next((seat for seat in (0, 1) if has(state.squares(seat), square)), None)
    about = f"In the {words.LINES[square // 3]} and the {words.LINES[3 + square % 3]}."
    figure = None
    if seat is not None:
        about += f" A meeple of {names[seat]} stands here."
        figure = piece(f"meeple-{seat}", f"square-{square + 1}", meeple(art.COLOURS[seat], 44))
    rolled_on = list(state.setup.die_squares).index(square) + 1
    stone = markup(
        rect(-31, -31, 62, 62, p.PARCHMENT, 5, stroke=p.WOOD, stroke_width=1),
        stroke("M-31 10h12M-19 10v21M31-12h-10M21-12v-19", p.SAND, 1.5),
        text(-23, -21, square + 1, p.BODY, p.SOFT_INK, bold=True),
        at(21, 21, die(rolled_on, size=16)) if state.setup.solo and rolled_on != square + 1 else None,
    )
    title, x, y = f"Square {square + 1}", _lane(square % 3), _lane(square // 3)
    return spot(ids.square_id(square), title, box_outline(61, 61, 5), stone, figure, about=about, x=x, y=y)


def claims_on(state: ImhotepState, line: int) -> list[int]:
    """Who would get each slot if the boat were unloaded now."""
    if not has(unloading.ready_lines(state.boats, state.occupied()), line):
        return []
    squares = (geometry.square_at(line, distance) for distance in (1, 2, 3))
    seats = [state.squares(1) >> square & 1 for square in squares if has(state.occupied(), square)]
    return [*seats, constants.BOT][:3] if state.setup.solo else seats


def slot_point(slot: int) -> Point:
    return afloat(slot // 3, (1 - slot % 3) * _SLOT_PITCH)


def _slot(state: ImhotepState, slot: int, claims: list[int]) -> Svg:
    tile, (x, y) = state.slots[slot], slot_point(slot)
    title, about, contents = "Empty slot", sentence(f"{words.slot(slot)}."), []
    if tile != constants.NONE:
        title, about = sentence(words.tile(tile)), words.tile_rule(state.setup, tile)
        stack = "reserve" if state.playing == constants.TAKE else "supply"
        contents.append(piece(f"tile-{TILE_CODES[tile]}", ids.slot_id(slot), art.tile(tile), home=stack))
    if slot % 3 < len(claims) and tile != constants.NONE:
        contents.append(at(20, -20, meeple(art.COLOURS[claims[slot % 3]], 18), pointer_events="none"))
    return spot(ids.slot_id(slot), title, box_outline(56, 56, 8), contents, about=about, x=x, y=y)


def boat(state: ImhotepState, line: int, tiles: Svg, about: str, by_tile: bool) -> Svg:
    """A boat with these tiles, or its wake. What a tap can mean lies on top: single tiles, or the whole boat."""
    x, y = afloat(line, 12)
    outline = box_outline(218, 63, 14) if line < 3 else box_outline(63, 218, 14)
    title = sentence(words.boat(line))
    if not has(state.boats, line):
        wake = [art.ripple(*afloat(line, along, across)) for along, across in ((-60, -8), (0, 2), (56, -10))]
        return markup(wake, spot(ids.boat_id(line), title, outline, about="It has sailed away.", x=x, y=y))
    about = f"{about}\nThe meeple nearest the boat gets the first tile, at the bow.".lstrip()
    whole = spot(ids.boat_id(line), title, outline, about=about, x=x, y=y)
    hull = piece(f"hull-{LINE_CODES[line]}", "mooring", at(*afloat(line, 0), art.hull(), turn=0 if line < 3 else 90))
    return markup(hull, (whole, tiles) if by_tile else (tiles, whole))


def _loaded_boat(state: ImhotepState, line: int) -> Svg:
    slots = range(3 * line, 3 * line + 3)
    cargo = [
        f"{words.ORDINALS[slot % 3].title()}: {words.tile(tile)}. {words.tile_rule(state.setup, tile)}"
        for slot in slots
        if (tile := state.slots[slot]) != constants.NONE
    ]
    bow = text(*afloat(line, 92), "1", p.SMALL, p.WHITE, bold=True, pointer_events="none")
    tiles = markup(bow, (_slot(state, slot, claims_on(state, line)) for slot in slots))
    return boat(state, line, tiles, "\n".join(cargo), state.stage in (constants.TAKING, constants.SWAPPING))


def stack_of(count: int) -> Svg:
    if not count:
        return rect(-25, -25, 50, 50, "none", 6, stroke=p.WOOD, stroke_dasharray="4 4")
    layers = min(count, 3)
    return markup(
        (at(2 * (layers - 1 - index), 3 * (layers - 1 - index), art.tile_back()) for index in range(layers)),
        text(0, 0, count, p.LARGE + 2, p.WHITE, bold=True),
    )


def _discards(state: ImhotepState) -> Svg:
    tiles = [tile for tile in range(constants.TILE_KINDS) for _ in range(state.held(constants.DISCARDS, tile))]
    copies = [tiles[:index].count(tile) for index, tile in enumerate(tiles)]
    heap = (
        at(
            0,
            0,
            piece(f"tile-{TILE_CODES[tile]}", f"discards-{copy}", art.tile(tile)),
            turn=tile % 5 * 4 - 8,
            scale=0.9,
        )
        for tile, copy in zip(tiles, copies, strict=True)
    )
    about = sentence(f"{join_words(map(words.tile, tiles))}.") if tiles else "No tile has left the game yet."
    count = at(22, -22, badge(len(tiles))) if tiles else None
    return spot("discards", "Discards", box_outline(58, 58), stack_of(0), heap, count, about=about, x=418, y=330)


def _stacks(state: ImhotepState) -> Svg:
    unseen = [
        f"{words.tile(tile)}{f' ×{count}' if count > 1 else ''}"
        for tile in range(constants.TILE_KINDS)
        if (count := state.held(constants.BAG, tile))
    ]
    supply = (
        f"It refills unloaded boats; once it is empty they sail away.\nNot yet seen: {join_words(unseen) or 'nothing'}."
    )
    reserve = f"{count_of(state.reserve, 'face-down tile')}, to replace those taken with a Take tile."
    return markup(
        spot(
            "reserve",
            "Reserve",
            box_outline(40, 40),
            at(0, 0, stack_of(state.reserve), scale=0.56),
            about=reserve,
            x=20,
            y=20,
        ),
        spot("supply", "Supply", box_outline(58, 58), stack_of(state.supply), about=supply, x=340, y=330),
        _discards(state),
        text(340, 374, "Supply", p.HEADING - 1),
        text(418, 374, "Discards", p.HEADING - 1),
    )


def _countdown(state: ImhotepState) -> Svg:
    left = evaluator.unloads_left(state)
    return markup(
        text(378, 412, f"{count_of(left, 'unload')} to go" if left else "The last boat", p.HEADING, bold=True),
        text(378, 436, count_of(len(members(state.boats)), "boat") + " in the harbour", p.BODY + 1, p.SOFT_INK),
    )


def harbour_with(state: ImhotepState, names: Sequence[str], *contents: Content) -> Panel:
    """The Nile, the squares and the die, with the boats and stacks that are given."""
    rolled = None
    if state.die != constants.NONE:
        rolled = at(272, 272, piece("die", "harbour", die(state.die + 1, size=42)), turn=8)
    squares = (_square(state, square, names) for square in range(constants.SQUARES))
    body = markup(_scenery(), _countdown(state), squares, contents, rolled)
    return Panel("harbour", "The harbour", _SIZE, _SIZE, body, "board")


def harbour_panel(state: ImhotepState, names: Sequence[str]) -> Panel:
    return harbour_with(state, names, _stacks(state), (_loaded_boat(state, line) for line in range(constants.LINES)))
