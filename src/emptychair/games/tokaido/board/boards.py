"""The tracks of a person's three boards."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Content, Svg, at, circle, markup, path, rect, stroke, text
from emptychair.games.tokaido.board import art, ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants, trading
from emptychair.games.tokaido.rules.rows import part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of

# Tracks run across this part of a panel, between the character and its Wave tile.
LEFT, SPAN = 50, 234


def strip(id: str, title: str, about: str, y: float, height: float, *contents: Content) -> Svg:
    """A spot as wide as the tracks, whose contents are drawn from its left end."""
    return spot(
        id, title, box_outline(SPAN + 2, height), at(-SPAN / 2, 0, *contents), about=about, x=LEFT + SPAN / 2, y=y
    )


def _count(state: TokaidoState, seat: int, kind: int, y: float) -> Svg:
    setup, player = state.setup, state.player(seat)
    first, count, last = (
        (setup.first_temple, player.temple, setup.last_temple)
        if kind == constants.TEMPLE
        else (setup.first_garden, player.garden, setup.last_garden)
    )
    step, name = min(23.0, (SPAN - 27) / (last - first + 1)), notation.STATIONS[kind]
    xs = {number: 27 + step * (int(number - first) + 0.5) for number in range(first, last + 1)}
    cells = (
        markup(
            circle(x, 0, 9.5, art.STATION_COLOURS[kind] if number < count else p.WHITE, stroke=p.STONE),
            text(x, 0, number, p.SMALL, p.SOFT_INK),
        )
        for number, x in xs.items()
        if number != count
    )
    marker = piece(ids.board_id(seat, name), str(count), at(xs[count], 0, badge(count, art.COLOURS[seat], 11)))
    about = f"The Pilgrim scores Temples times Gardens. Reaching {last} triggers the end."
    return strip(
        ids.board_id(seat, name),
        f"{words.KINDS[kind]} count: {count}",
        about,
        y,
        25,
        at(12, 0, art.station(kind), scale=0.72),
        cells,
        marker,
    )


def pilgrim_board(state: TokaidoState, seat: int) -> Svg:
    return markup(_count(state, seat, constants.TEMPLE, 15), _count(state, seat, constants.GARDEN, 41))


def _ware(state: TokaidoState, seat: int, ware: int) -> Svg:
    count = part(state.player(seat).wares, ware)
    stack = (
        piece(
            notation.WARES[ware],
            f"{notation.COLOURS[seat]}-{index}",
            at(-2, -2, art.ware(ware), scale=1.1),
            home=ids.BAG_ID,
        )
        for index in range(count)
    )
    contents = markup(
        rect(-22, -22, 44, 44, p.WHITE if count else "none", 6, stroke=p.STONE),
        markup(stack, at(13, 13, badge(count, p.PAPER, 9))) if count else at(0, 0, art.ware(ware), opacity=0.2),
    )
    buyers = [f"{state.price_in(town)} at C{town}" for town in state.setup.towns if state.ware_wanted(town) == ware]
    about = f"Each sells for {join_words(buyers, 'or')}." if buyers else ""
    return spot(
        ids.ware_id(seat, ware),
        words.wares(ware, count),
        box_outline(44, 44),
        contents,
        about=about,
        x=LEFT + 22 + 47 * ware,
        y=26,
    )


def merchant_board(state: TokaidoState, seat: int) -> Svg:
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
        (_ware(state, seat, ware) for ware in range(constants.WARES)),
        text(LEFT + 211, 19, f"{row_total(player.wares)}/{trading.ware_limit(state, seat)}", p.BODY, bold=True),
        text(LEFT + 211, 34, "wares", p.SMALL, p.SOFT_INK),
        spot(
            ids.board_id(seat, "coins"),
            count_of(player.coins, "coin"),
            box_outline(54, 26),
            purse,
            about=about_coins,
            x=LEFT + 27,
            y=64,
        ),
        spot(
            ids.board_id(seat, "slabs"),
            count_of(player.slabs, "gold slab"),
            box_outline(178, 26),
            slabs,
            about=about_slabs,
            x=LEFT + 146,
            y=64,
        ),
    )


def _painting(state: TokaidoState, seat: int, slot: int) -> Svg:
    setup, player = state.setup, state.player(seat)
    step, index = min(26.0, SPAN / setup.last_gift()), slot - player.given - 1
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
        ids.board_id(seat, f"painting-{slot}"),
        f"Painting {slot}",
        box_outline(step, 50, 3),
        face,
        points,
        about=about,
        x=LEFT + step * (slot - 0.5),
        y=28,
    )


def artist_board(state: TokaidoState, seat: int) -> Svg:
    return markup(_painting(state, seat, slot) for slot in range(1, state.setup.last_gift() + 1))
