"""A person's three boards, or Automa's three cards."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, mat
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Content, Svg, at, circle, markup, path, rect, stroke, text
from emptychair.engine.errors import join_words
from emptychair.engine.events import count_of
from emptychair.engine.view import Panel
from emptychair.games.tokaido import automa, notation, pieces, scoring, words
from emptychair.games.tokaido.board import art, tiles
from emptychair.games.tokaido.pieces import NONE, part, row_total
from emptychair.games.tokaido.rules import turn
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import CHARACTERS, Words, board_id

# Tracks run across this part of a panel, between the character and its Wave tile.
_LEFT, _SPAN = 50, 234
_BOARD_HEIGHTS = (56, 80, 56)
_CARD_HEIGHTS = (66, 66, 66)


def _strip(id: str, title: str, about: str, y: float, height: float, *contents: Content) -> Svg:
    """A spot as wide as the tracks, whose contents are drawn from its left end."""
    return spot(
        id, title, box_outline(_SPAN + 2, height), at(-_SPAN / 2, 0, *contents), about=about, x=_LEFT + _SPAN / 2, y=y
    )


def _count(state: TokaidoState, seat: int, kind: int, y: float) -> Svg:
    setup, player = state.setup, state.player(seat)
    first, count, last = (
        (setup.first_temple, player.temple, setup.last_temple)
        if kind == pieces.TEMPLE
        else (setup.first_garden, player.garden, setup.last_garden)
    )
    step, name = min(23.0, (_SPAN - 27) / (last - first + 1)), notation.STATIONS[kind]
    xs = {number: 27 + step * (int(number - first) + 0.5) for number in range(first, last + 1)}
    cells = (
        markup(
            circle(x, 0, 9.5, art.STATION_COLOURS[kind] if number < count else p.WHITE, stroke=p.STONE),
            text(x, 0, number, p.SMALL, p.SOFT_INK),
        )
        for number, x in xs.items()
        if number != count
    )
    marker = piece(board_id(seat, name), str(count), at(xs[count], 0, badge(count, art.COLOURS[seat], 11)))
    about = f"The Pilgrim scores Temples times Gardens. Reaching {last} triggers the end."
    return _strip(
        board_id(seat, name),
        f"{words.KINDS[kind]} count: {count}",
        about,
        y,
        25,
        at(12, 0, art.station(kind), scale=0.72),
        cells,
        marker,
    )


def _pilgrim_board(state: TokaidoState, seat: int) -> Svg:
    return markup(_count(state, seat, pieces.TEMPLE, 15), _count(state, seat, pieces.GARDEN, 41))


def _ware(state: TokaidoState, seat: int, ware: int) -> Svg:
    count = part(state.player(seat).wares, ware)
    stack = (
        piece(
            notation.WARES[ware],
            f"{notation.COLOURS[seat]}-{index}",
            at(-2, -2, art.ware(ware), scale=1.1),
            home=words.BAG_ID,
        )
        for index in range(count)
    )
    contents = markup(
        rect(-22, -22, 44, 44, p.WHITE if count else "none", 6, stroke=p.STONE),
        markup(stack, at(13, 13, badge(count, p.PAPER, 9))) if count else at(0, 0, art.ware(ware), opacity=0.2),
    )
    buyers = [
        f"{state.boutiques[town] % pieces.PRICES} at C{town}"
        for town in state.setup.towns
        if state.boutiques[town] // pieces.PRICES == ware
    ]
    about = f"Each sells for {join_words(buyers, 'or')}." if buyers else ""
    return spot(
        words.ware_id(seat, ware),
        words.wares(ware, count),
        box_outline(44, 44),
        contents,
        about=about,
        x=_LEFT + 22 + 47 * ware,
        y=26,
    )


def _merchant_board(state: TokaidoState, seat: int) -> Svg:
    setup, player = state.setup, state.player(seat)
    step = min(29.0, 176 / setup.last_slab())
    slabs = (
        at(
            step * (int(slab) - 0.5 - int(setup.last_slab()) / 2),
            0,
            path(
                "M-10-9h20l3 18h-26Z",
                p.GOLD if slab <= player.slabs else "none",
                stroke=p.INK if slab <= player.slabs else p.STONE,
            ),
            text(
                0,
                0,
                setup.slab_points[slab],
                p.SMALL,
                p.INK if slab <= player.slabs else p.SOFT_INK,
                bold=slab == player.slabs,
            ),
        )
        for slab in range(1, setup.last_slab() + 1)
    )
    about_slabs = f"They score the number on the last one gained. Gaining all {setup.last_slab()} triggers the end."
    about_coins = f"{setup.slab_price} coins turn into a gold slab at once. Coins left over break a tie."
    purse = markup(at(-15, 0, art.coin()), text(-1, 0, player.coins, p.HEADING, anchor="start", bold=True))
    return markup(
        (_ware(state, seat, ware) for ware in range(pieces.WARES)),
        text(_LEFT + 211, 19, f"{row_total(player.wares)}/{turn.ware_limit(state, seat)}", p.BODY, bold=True),
        text(_LEFT + 211, 34, "wares", p.SMALL, p.SOFT_INK),
        spot(
            board_id(seat, "coins"),
            count_of(player.coins, "coin"),
            box_outline(54, 26),
            purse,
            about=about_coins,
            x=_LEFT + 27,
            y=64,
        ),
        spot(
            board_id(seat, "slabs"),
            count_of(player.slabs, "gold slab"),
            box_outline(178, 26),
            slabs,
            about=about_slabs,
            x=_LEFT + 146,
            y=64,
        ),
    )


def _painting(state: TokaidoState, seat: int, slot: int) -> Svg:
    setup, player = state.setup, state.player(seat)
    step, index = min(26.0, _SPAN / setup.last_gift()), slot - player.given - 1
    frame = -step / 2 + 1, -23, step - 2, 31
    if index < 0:
        about = "Given."
        face = markup(rect(*frame, "none", 2, stroke=p.STONE), stroke("M-5-7-1-3 5-12", art.COLOURS[seat], 2.4))
    elif index < player.shown:
        symbol = player.painting(index)
        about = f"A {notation.SYMBOLS[symbol]} painting" + (", the next to give." if index == 0 else ".")
        face = markup(
            rect(*frame, p.WHITE, 2, stroke=p.INK, stroke_width=1 if index else 2),
            at(0, -7.5, art.symbol(symbol), scale=0.66),
        )
    else:
        hidden = (
            f"{count} {name}"
            for symbol, name in enumerate(notation.SYMBOLS)
            if (count := part(player.face_down, symbol))
        )
        about = f"Face down, as are in all: {join_words(hidden)}."
        face = markup(
            rect(*frame, p.blend(art.COLOURS[seat], p.PAPER, 0.45), 2), at(0, -7.5, art.crest(seat, 4.4, p.PAPER))
        )
    points = text(0, 17, setup.gift_points[slot], p.SMALL, p.INK if index == -1 else p.SOFT_INK, bold=index == -1)
    about += f" Giving {count_of(slot, 'painting')} scores {setup.gift_points[slot]}."
    return spot(
        board_id(seat, f"painting-{slot}"),
        f"Painting {slot}",
        box_outline(step, 50, 3),
        face,
        points,
        about=about,
        x=_LEFT + step * (slot - 0.5),
        y=28,
    )


def _artist_board(state: TokaidoState, seat: int) -> Svg:
    return markup(_painting(state, seat, slot) for slot in range(1, state.setup.last_gift() + 1))


def _card(state: TokaidoState, card: int) -> Svg:
    """Start, the spaces and the bracketed number, in two rows (TOK-A13)."""
    setup, token, last = state.setup, part(state.purple.tokens, card), part(state.setup.last_spaces, card)
    held = part(state.holders, card) == pieces.AUTOMA
    tile = automa.tile_space(setup, card, token) if held else NONE
    ranking = automa.next_space(setup, card, token, state.holders)
    across = max((last + 3) // 2, 6)
    step = _SPAN / across
    cells = []
    for space in range(last + 2):
        number = setup.numbers[pieces.SPACES * card + space]
        icon = space > 0 and automa.tile_space(setup, card, space - 1) == space
        ground = (
            p.DEEP_WATER
            if space == tile
            else p.PURPLE
            if space == ranking
            else p.blend(p.SHALLOWS, p.WHITE, 0.4)
            if icon
            else p.WHITE
        )
        cell = [
            rect(
                -step / 2 + 1,
                -10.5,
                step - 2,
                21,
                ground if space <= last or space == ranking else "none",
                4,
                stroke=p.STONE if space <= last else None,
            )
        ]
        if space == token:
            cell.append(piece(f"token-{card}", str(space), art.coin()))
        elif space == tile:
            cell.append(piece(f"cover-{card}", str(space), stroke("M-8-3q4-5 8 0t8 0M-8 4q4-5 8 0t8 0", p.WHITE, 1.8)))
        elif space == 0:
            cell.append(path("M-3-5 5 0-3 5Z", p.SOFT_INK))
        else:
            cell.append(
                text(
                    0,
                    -1.5 if icon else 0,
                    number if space <= last else f"({number})",
                    p.SMALL,
                    p.ink_on(ground),
                    bold=space == ranking and space <= last,
                )
            )
            cell += (
                [stroke("M-7 7q1.75-3 3.5 0t3.5 0 3.5 0 3.5 0", p.WHITE if space == ranking else p.DEEP_WATER, 1.1)]
                if icon
                else []
            )
        cells.append(at(step * (int(space % across) + 0.5), -4 + 23 * int(space // across), cell))
    title = f"{CHARACTERS[card]}, level {part(setup.levels, card)}"
    about = (
        f"Her token is on space {token} of {last}. Its Rank is {scoring.points(state, pieces.AUTOMA, card)}, "
        "the first uncovered number beyond it; she scores her three Ranks."
    )
    if held:
        about += " Her Wave tile is off the track." if tile == NONE else f" Her Wave tile covers space {tile}."
    about += " The final space triggers the end."
    heading = markup(
        text(1, -24, title, p.SMALL, anchor="start", bold=True),
        text(_SPAN - 1, -24, f"space {token} of {last}", p.SMALL, p.SOFT_INK, "end"),
    )
    return _strip(words.card_id(card), f"Her {title}", about, 33, 64, heading, cells)


def _frame(state: TokaidoState, seat: int, character: int, height: float, contents: Svg) -> Svg:
    """A board or a card: the character with its points, the tracks, and the place of its Wave tile."""
    berth = markup(
        rect(289, height / 2 - 22, 62, 44, "none", 7, stroke=p.STONE, stroke_dasharray="4 4"),
        at(320, height / 2, art.station(pieces.SEASHORE), opacity=0.13),
    )
    return markup(
        rect(5, 0, 350, height, p.PAPER, 6, stroke=p.SAND),
        rect(5, 0, 42, height, p.blend(art.CHARACTER_COLOURS[character], p.PAPER, 0.78), 6),
        at(26, height / 2 - 7, art.figure(character, seat), scale=0.78),
        text(26, height / 2 + 19, scoring.points(state, seat, character), p.BODY, bold=True),
        contents,
        tiles.wave_spot(state, character, 320, height / 2) if part(state.holders, character) == seat else berth,
    )


def seat_panel(state: TokaidoState, names: Words, seat: int) -> Panel:
    if state.is_automa(seat):
        title, heights, contents = (
            "Automa’s cards",
            _CARD_HEIGHTS,
            [_card(state, card) for card in range(pieces.CHARACTERS)],
        )
    else:
        title, heights = f"{names.seats[seat]}’s boards", _BOARD_HEIGHTS
        contents = [board(state, seat) for board in (_pilgrim_board, _merchant_board, _artist_board)]
    tops = [32 + sum(heights[:character]) + 3 * character for character in range(pieces.CHARACTERS + 1)]
    body = markup(
        mat(tops[-1] + 2, title, art.COLOURS[seat]),
        at(344, 14.5, art.crest(seat, 6)),
        markup(text(292, 14.5, "Hot Spring", p.SMALL, p.WHITE, "end"), tiles.spring_spot(state, 312, 15, 0.62))
        if state.spring == seat
        else None,
        (
            at(0, tops[character], _frame(state, seat, character, heights[character], contents[character]))
            for character in range(pieces.CHARACTERS)
        ),
    )
    return Panel(f"seat-{seat}", title, p.PANEL_WIDTH, tops[-1] + 2, body, "seat", seat)
