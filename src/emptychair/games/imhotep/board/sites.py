"""A player's four site boards, action tiles and meeples in hand."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, mat, meeple
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Svg, at, circle, markup, path, rect, text
from emptychair.engine.view import Panel
from emptychair.games.imhotep.board import art, ids
from emptychair.games.imhotep.formats.notation import SITES, TILE_CODES
from emptychair.games.imhotep.rules import constants, scoring
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence

_HEIGHT = 222
_SITE_WIDTH, _SITE_HEIGHT = 83, 126
_POINTS = (scoring.obelisk, scoring.temple, scoring.pyramid, scoring.tomb)


def _owned(seat: int, tile: int, copy: int, picture: Svg) -> Svg:
    return piece(f"tile-{TILE_CODES[tile]}", f"seat-{seat}-{copy}", picture)


def _cell(
    state: ImhotepState, seat: int, tile: int, copy: int, size: tuple[float, float], fill: str, *sign: Svg
) -> Svg:
    """The place for one copy of a tile: built if the seat owns that many, and otherwise faint."""
    width, height = size
    box = (-width / 2, -height / 2, width, height)
    if copy >= state.held(seat, tile):
        return rect(*box, p.WHITE, 1.5, fill_opacity=0.45, stroke=p.SOFT_INK, stroke_opacity=0.3, stroke_width=0.8)
    return _owned(seat, tile, copy, markup(rect(*box, fill, 1.5, stroke=p.INK, stroke_width=0.9), sign))


def _obelisk(state: ImhotepState, seat: int) -> Svg:
    count, copies = int(state.held(seat, constants.OBELISK)), int(state.setup.tile_counts[constants.OBELISK]) or 1
    course = 66 / copies
    stones = (
        at(
            -16,
            36 - (copy + 0.5) * course,
            _cell(state, seat, constants.OBELISK, copy, (24 - copy * 0.8, course), p.STONE),
        )
        for copy in range(copies)
    )
    tip = path(
        f"M{-28 + count * 0.4:g} {36 - count * course:g}h{24 - count * 0.8:g}l{count * 0.4 - 12:g}-10Z",
        p.GOLD,
        stroke=p.INK,
    )
    return markup(
        stones,
        tip if count else None,
        rect(-32, 36, 32, 3, p.SLATE),
        text(19, 2, f"×{count}", p.HEADING, bold=True),
    )


def _temple(state: ImhotepState, seat: int) -> Svg:
    columns = []
    for index in range(4):
        tile = constants.FIRST_TEMPLE + index
        copies = int(state.setup.tile_counts[tile]) or 1
        drum, x = 57 / copies, (index - 1.5) * 18.5
        sign = markup(circle(0, 0, min(6.8, drum / 2), p.RED), text(0, 0, index + 1, p.SMALL, p.WHITE, bold=True))
        columns += [
            at(x, 35 - (copy + 0.5) * drum, _cell(state, seat, tile, copy, (16, drum), p.PAPER, sign))
            for copy in range(copies)
        ]
    return markup(path("M-39-34h78l-3 11h-72Z", p.OCHRE, stroke=p.WOOD), rect(-38, 35, 76, 4, p.OCHRE), columns)


def _pyramid(state: ImhotepState, seat: int) -> Svg:
    stones = []
    for tile, base in ((constants.LIGHT, -6), (constants.DARK, 33)):
        copies = state.setup.tile_counts[tile]
        rows = next(rows for rows in range(3, 9) if rows * (rows + 1) // 2 >= copies)
        width, height = 66 / rows, 34 / rows
        places = [(index - (rows - row - 1) / 2, row) for row in range(rows) for index in range(rows - row)]
        stones += [
            at(
                x * width,
                base - row * height,
                _cell(state, seat, tile, copy, (width, height), art.STONE_COLOURS[tile]),
            )
            for copy, (x, row) in enumerate(places[:copies])
        ]
    return markup(stones)


def _tomb(state: ImhotepState, seat: int) -> Svg:
    cells = []
    for index in range(12):
        tile = constants.FIRST_TOMB + index
        number = text(0, 0, index + 1, p.SMALL, p.WHITE, bold=True)
        cell = _cell(state, seat, tile, 0, (18, 22), p.blend(p.PURPLE, p.INK, 0.45), number)
        faint = None if state.held(seat, tile) else text(0, 0, index + 1, p.SMALL, p.SOFT_INK)
        cells.append(at((index % 4 - 1.5) * 19.5, index // 4 * 24.5 - 22, cell, faint))
    return markup(cells)


def _site(state: ImhotepState, seat: int, site: int, name: str) -> Svg:
    side, points = "B" if state.setup.on_side_b(site) else "A", _POINTS[site](state, seat)
    tiles = [
        f"{words.tile(tile)}{f' ×{count}' if count > 1 else ''}"
        for tile in range(constants.FIRST_ACTION_TILE)
        if constants.site_of(tile) == site and (count := state.held(seat, tile))
    ]
    standing = f"{sentence(name)} has {join_words(tiles) or 'none'}: {count_of(points, 'point')}."
    about = f"{words.site_rule(state.setup, site)}\n{standing}"
    left, top = -_SITE_WIDTH / 2, -_SITE_HEIGHT / 2
    board = markup(
        rect(left, top, _SITE_WIDTH, _SITE_HEIGHT, art.SITE_COLOURS[site], 7, stroke=p.WOOD),
        text(0, top + 13, f"{SITES[site].title()} {side}", p.BODY - 1, bold=True),
        (_obelisk, _temple, _pyramid, _tomb)[site](state, seat),
        text(0, -top - 12, count_of(points, "point").replace("-", "−"), p.BODY, bold=True),
    )
    title, outline = f"{SITES[site].title()}, side {side}", box_outline(_SITE_WIDTH, _SITE_HEIGHT, 7)
    return spot(f"site-{seat}-{site}", title, outline, board, about=about, x=49.5 + 87 * site, y=96)


def _action_tiles(state: ImhotepState, seat: int, tile: int) -> Svg:
    count = state.held(seat, tile)
    worth = count_of(state.setup.action_tile_points[seat], "point")
    about = f"{words.ACTION_TEXTS[tile]}\nHeld: {count}. Each one unplayed scores {worth}."
    contents = markup(
        at(0, 0, art.tile(tile), opacity=0.16, scale=0.94),
        (at(0, 0, _owned(seat, tile, copy, art.tile(tile)), scale=0.94) for copy in range(count)),
        at(22, -17, badge(count, radius=9)) if count > 1 else None,
    )
    x = 36 + 57 * (tile - constants.FIRST_ACTION_TILE)
    title = f"{words.ACTION_TILES[tile]} tile"
    return spot(ids.holding_id(seat, tile), title, box_outline(53, 53, 7), contents, about=about, x=x, y=190)


def _hand(state: ImhotepState, seat: int) -> Svg:
    count = int(state.in_hand(seat))
    figures = (
        at(27 * index - 40, -7, piece(f"meeple-{seat}", f"hand-{index}", meeple(art.COLOURS[seat], 27)))
        for index in range(count)
    )
    label = text(0, 18, f"{count} in hand", p.SMALL + 1, p.SOFT_INK)
    about = f"{count_of(count, 'meeple')} in hand. To place one, tap an empty square of the harbour."
    return spot(f"hand-{seat}", "Meeples", box_outline(112, 53, 7), figures, label, about=about, x=297, y=190)


def sites_panel(state: ImhotepState, seat: int, name: str) -> Panel:
    colour = art.COLOURS[seat]
    body = markup(
        mat(_HEIGHT, sentence(name), colour),
        text(
            p.PANEL_WIDTH - 12,
            14.5,
            count_of(state.score(seat), "point"),
            p.BODY,
            p.ink_on(colour),
            "end",
            True,
        ),
        (_site(state, seat, site, name) for site in range(len(SITES))),
        (_action_tiles(state, seat, tile) for tile in words.ACTION_TILES),
        _hand(state, seat),
    )
    return Panel(f"sites-{seat}", f"Boards of {name}", p.PANEL_WIDTH, _HEIGHT, body, "seat", seat)
