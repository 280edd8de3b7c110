"""The island: its stations, towns and areas, and what stands on them."""

import functools
from collections.abc import Mapping

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import badge, die
from emptychair.drawing.spots import box_outline, label, layer, near_or_far, piece, round_outline, spot
from emptychair.drawing.svg import Svg, Value, at, circle, ellipse, group, markup, path, rect, stroke, text, through
from emptychair.engine.bits import members
from emptychair.engine.view import Layer, Panel
from emptychair.games.tokaido.board import art, ids, tiles
from emptychair.games.tokaido.board.layout import HEIGHT, WIDTH
from emptychair.games.tokaido.board.scenery import NEAR, Scenery, stamp
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import previews, words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence

ROUTES = Layer("routes", "Automa’s routes")

_ABOUT = {
    constants.TEMPLE: "A Pilgrim who stops here adds 1 to the Temple count. The Pilgrim scores Temples times Gardens.",
    constants.GARDEN: "A Pilgrim who stops here adds 1 to the Garden count. The Pilgrim scores Temples times Gardens.",
    constants.HOT_SPRING: "A Pilgrim who stops here takes the Hot Spring token, from the board or from the opponent.",
    constants.SEASHORE: "A Pilgrim who stops here takes a Wave tile.",
}
_MARKED = " It is marked: stopping here does not advance Automa."
# Enough for the unchanging spots of the few games that a server shows at one time.
_cached = functools.lru_cache(maxsize=512)


def _is_marked(scenery: Scenery, place: int) -> bool:
    return scenery.setup.solo and scenery.setup.is_marked(place)


def _spot(scenery: Scenery, place: int, radius: float, about: str, *contents: Svg | None) -> Svg:
    x, y = scenery.points[place]
    about += _MARKED if _is_marked(scenery, place) else ""
    return spot(
        ids.place_id(scenery.setup, place),
        sentence(scenery.names.place(place)),
        round_outline(radius),
        *contents,
        about=about,
        x=x,
        y=y,
    )


def _name(y: float, name: str, grows: float) -> Svg:
    """It grows downwards, away from what it names."""
    halo = {"stroke": p.PAPER, "stroke_linejoin": "round", "paint_order": "stroke"}
    return label(0, y - 6, text(0, 6, name, 15, p.INK, "middle", True, stroke_width=4, **halo), grows=grows)


@_cached
def _area(scenery: Scenery, area: int) -> Svg:
    names = scenery.names
    neighbours = join_words(names.place(other) for other in names.island.links[area])
    about = (
        f"An Artist who stops here either gives a {names.symbol(area)} painting, or turns up one painting for each "
        f"other character in or round the area. Next to it: {neighbours or 'no area'}."
    )
    x, y = scenery.points[area]
    emblem = markup(
        rect(-21, -28, 42, 42, p.IVORY, 5, stroke=p.DARK_WOOD, stroke_width=2.5),
        at(0, -7, art.symbol(scenery.setup.symbols[area]), scale=1.15),
    )
    return _spot(
        scenery,
        area,
        40,
        about,
        at(-x, -y, path(scenery.outlines[area], "none", pointer_events="all")),
        near_or_far(NEAR, emblem, at(0, -4, emblem, scale=1.35)),
        _name(25, names.code(area), 2.7),
        at(22, -24, art.coin(12)) if _is_marked(scenery, area) else None,
    )


@_cached
def _station(scenery: Scenery, station: int) -> Svg:
    kind, (x, y) = scenery.setup.kinds[station], scenery.points[station]
    out_x, out_y = scenery.offshore(station, 37, 34)
    number = label(out_x - x, out_y - y, text(0, 0, station, 14))
    disc = markup(
        circle(0, 0, 23.5, art.STATION_COLOURS[kind], stroke=p.WOOD, stroke_width=2),
        at(0, 0, stamp(notation.STATIONS[kind]), scale=1.15),
    )
    return _spot(
        scenery,
        station,
        28,
        _ABOUT[kind],
        near_or_far(NEAR, disc, at(0, 0, disc, scale=1.2)),
        number,
    )


@_cached
def _coastal_town(scenery: Scenery, town: int, boutique: int) -> Svg:
    (x, y), (sign_x, sign_y) = scenery.points[town], scenery.signs[town]
    sign = sign_x - x, sign_y - y
    about, goods = "Its boutique has yet to be dealt.", text(0, 9, "?", 22)
    bold_goods = label(0, 0, text(0, 0, "?", 30))
    if boutique != NONE:
        ware, price = divmod(boutique, constants.PRICES)
        about = (
            f"A Merchant who stops here may sell {words.boutique(boutique)} each. "
            f"A Pilgrim gains {count_of(price, 'coin')}."
        )
        goods = markup(at(-6, 10, art.ware(ware), scale=1.05), at(31, 10, badge(price, p.GOLD, 14)))
        bold_goods = markup(at(-28, 0, art.ware(ware), scale=1.8), label(29, 0, badge(price, p.GOLD, 23), grows=1.5))
    name = text(0, -16, scenery.names.brief(town), 15, bold=True)
    code = text(-55, 11, scenery.names.code(town), 14, p.SOFT_INK, "start")
    board = at(
        *sign,
        rect(-60, -28, 120, 56, p.PAPER, 6, stroke=p.DARK_WOOD, stroke_width=2),
        near_or_far(NEAR, (name, code, goods), bold_goods),
    )
    return _quay(scenery, town, about, stroke(through([(0, 0), sign]), p.WOOD, 9), board)


def _quay(scenery: Scenery, town: int, about: str, *beneath: Svg) -> Svg:
    mark = at(22, 18, rect(-9, -11, 18, 22, p.PURPLE, 3, stroke=p.WHITE, stroke_width=2), art.crest(1, 4), turn=10)
    quay = markup(
        circle(0, 0, 27, p.PAPER, stroke=p.DARK_WOOD, stroke_width=3.5), at(0, 0, stamp("coastal"), scale=1.2)
    )
    return _spot(scenery, town, 31, about, *beneath, quay, mark if _is_marked(scenery, town) else None)


@_cached
def _mountain_town(scenery: Scenery, town: int) -> Svg:
    names, draws = scenery.names, scenery.setup.draws[town]
    routes = join_words(names.brief(other) for other in names.island.links[town])
    about = (
        f"A Merchant who stops here draws {count_of(draws, 'ware')} from the bag. Routes lead to {routes or 'no town'}."
    )
    peaks = markup(
        ellipse(0, 14, 38, 11, p.LEAF),
        art.shape("M-38 14-18-22 0 14Z", p.STONE),
        art.shape("M-18 14 8-38 38 14Z", p.blend(p.SLATE, p.STONE, 0.4)),
        art.shape("M8-38 18-21 11-24 7-17 3-24-1-20Z", p.WHITE),
        at(-9, 8, art.house(p.DARK_WOOD), scale=1.1),
        label(21, 8, _sack(), text(0, 3, draws, 20, bold=True), grows=2.1),
    )
    return _spot(scenery, town, 40, about, peaks, _name(36, names.brief(town), 1.7))


def _sack() -> Svg:
    return art.shape("M-7-16H7L4-10Q15-4 14 7q0 8-14 8T-14 7Q-15-4-4-10Z", p.SAND)


def _bag(state: TokaidoState) -> Svg:
    counts = [part(state.bag(), ware) for ware in range(constants.WARES)]
    contents = markup(
        rect(-104, -27, 208, 54, p.PAPER, 10, opacity=0.92),
        at(-78, 0, _sack(), text(0, 3, "Bag", 11), scale=1.4),
        (
            at(
                -32 + 37 * ware,
                -9,
                at(0, 0, art.ware(ware), scale=0.9),
                label(0, 25, text(0, 0, count, 15, bold=True), grows=2.7),
            )
            for ware, count in enumerate(counts)
        ),
    )
    about = f"It holds {join_words(words.wares(ware, count) for ware, count in enumerate(counts))}."
    return spot(ids.BAG_ID, "The bag of wares", box_outline(208, 54), contents, about=about, x=736, y=36)


def _supplies(state: TokaidoState) -> Svg:
    """The Wave tiles and the Hot Spring token that nobody holds."""
    berth: dict[str, Value] = {"stroke": p.WHITE, "stroke_width": 2, "stroke_dasharray": "5 6", "opacity": 0.6}
    return markup(
        (
            tiles.wave_spot(state, tile, 56 + 95 * tile, 41, 1.38)
            if part(state.holders, tile) == constants.BOARD
            else rect(12 + 95 * tile, 10, 88, 62, "none", 10, **berth)
            for tile in range(constants.CHARACTERS)
        ),
        tiles.spring_spot(state, 42, 116, 1.35)
        if state.spring == constants.BOARD
        else circle(42, 116, 29, "none", **berth),
    )


def _travellers(state: TokaidoState, scenery: Scenery, scale: float, lift: float) -> Svg:
    """Inland, where two may share a place, each colour has a stand of its own. On the coast they stand `lift` up."""
    drawn = []
    for seat, colour in enumerate(notation.COLOURS):
        for character, name in enumerate(notation.CHARACTERS):
            place = state.player(seat).place(character)
            x, y = scenery.points[place]
            if place >= constants.FIRST_AREA:
                x, y = scenery.stands[place][seat]
            elif place >= constants.FIRST_MOUNTAIN:
                x, y = x + (50 if seat else -42), y - 8
            else:
                y -= lift
            sizes = (at(x, y, art.figure(character, seat), scale=size) for size in (scale, max(scale, 2.1)))
            drawn.append((y, piece(f"{colour}-{name}", scenery.names.code(place), near_or_far(NEAR, *sizes))))
    return markup(figure for _, figure in sorted(drawn))


def _reach(state: TokaidoState, scenery: Scenery) -> Svg:
    """While a person chooses, a small die beside each place that it could lead to."""
    if state.stage != constants.TAKING or state.is_automa(state.mover):
        return markup()
    return markup(
        at(
            scenery.points[place][0] + (20 if character == constants.PILGRIM else -22),
            scenery.points[place][1] - 21,
            near_or_far(
                NEAR, *(die(part(state.dice, character), art.CHARACTER_COLOURS[character], size) for size in (26, 40))
            ),
        )
        for character in members(state.available)
        for place in previews.stops(state, character)
    )


def _gains(state: TokaidoState, scenery: Scenery) -> Svg:
    """While a person moves the Artist, a tag on each area in reach that says what stopping there brings."""
    if state.stage != constants.MOVING or state.character != constants.ARTIST or state.is_automa(state.mover):
        return markup()
    tags = []
    for area in previews.stops(state, constants.ARTIST):
        (x, y), gift = scenery.points[area], previews.allows_gift(state, area)
        gain, colour = ("Give", p.GOLD) if gift else (sentence(previews.gain(state, constants.ARTIST, area)), p.PAPER)
        plate = rect(-46, -15, 92, 30, colour, 15, stroke=p.INK)
        tags.append(label(x, y + 32, plate, text(0, 0, gain, 20, bold=True)))
    return markup(tags)


def _place(scenery: Scenery, place: int, boutique: int | None) -> Svg:
    match scenery.setup.kinds[place]:
        case constants.COASTAL if boutique is None:
            return _quay(scenery, place, "A Pilgrim or a Merchant may stop here.")
        case constants.COASTAL:
            return _coastal_town(scenery, place, boutique)
        case constants.MOUNTAIN:
            return _mountain_town(scenery, place)
    return _station(scenery, place)


def _island(state: TokaidoState, scenery: Scenery, boutiques: Mapping[int, int], *on_top: Svg) -> Panel:
    body = markup(
        scenery.below,
        (_area(scenery, area) for area in scenery.outlines),
        group(scenery.above, pointer_events="none"),
        layer(ROUTES.id, scenery.loops) if state.setup.solo else None,
        (_place(scenery, place, boutiques.get(place)) for place in scenery.points if place < constants.FIRST_AREA),
        _supplies(state),
        on_top,
    )
    return Panel("island", "The island", WIDTH, HEIGHT, body, "board", zooms=True)


def island_panel(state: TokaidoState, scenery: Scenery) -> Panel:
    boutiques = {town: state.boutiques[town] for town in state.setup.towns}
    hints = group(_reach(state, scenery), _gains(state, scenery), pointer_events="none")
    return _island(state, scenery, boutiques, _bag(state), _travellers(state, scenery, 1.4, 7), hints)


def bare_island_panel(state: TokaidoState, scenery: Scenery) -> Panel:
    """With no boutiques and no bag, and with characters large enough to be seen from across a table.

    They stand high, so that the mark of an instruction shows beneath them.
    """
    return _island(state, scenery, {}, _travellers(state, scenery, 1.9, 34))
