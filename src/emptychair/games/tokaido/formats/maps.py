"""Reads the map from components.toml, and works out where each move can lead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.notation import place_code, places_of
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.inputs.fields import Field

_FEWEST_STATIONS = 16


@dataclass(frozen=True)
class Island:
    """What words and pictures need to know of the map. Each mapping is by place."""

    points: dict[int, tuple[float, float]]
    town_names: dict[int, str]
    links: dict[int, list[int]]
    """The towns one route away, or the adjacent areas."""
    coasts: dict[int, list[int]]
    """An area's stations, clockwise."""


def read_place(setup: Setup, field: Field, *kinds: int) -> int:
    places = places_of(setup, *kinds)
    return places[field.choice([place_code(setup, place) for place in places])]


def read_places(setup: Setup, field: Field, *kinds: int) -> list[int]:
    """A list of places, none of them twice."""
    places: list[int] = []
    for item in field.items(most=len(places_of(setup, *kinds))):
        place = read_place(setup, item, *kinds)
        if place in places:
            item.fail(f"is {place_code(setup, place)} again; each may be listed once.")
        places.append(place)
    return places


def read_standing(setup: Setup, character: int, field: Field) -> int:
    """A place where this character can stand."""
    if character == constants.PILGRIM:
        return field.integer(0, setup.ring - 1)
    kinds = (constants.COASTAL, constants.MOUNTAIN) if character == constants.MERCHANT else (constants.AREA,)
    return read_place(setup, field, *kinds)


def check_standing(setup: Setup, rows: Sequence[int], fields: Sequence[dict[str, Field]]) -> None:
    """No two characters share a place that holds only one, and Automa is on her loops."""
    shared = {constants.MOUNTAIN: setup.merchants_share, constants.AREA: setup.artists_share}
    switches = {constants.MOUNTAIN: "merchants_share", constants.AREA: "artists_share"}
    taken: dict[int, Field] = {}
    for seat, row in enumerate(rows):
        for character, name in enumerate(notation.CHARACTERS):
            place, field = part(row, character), fields[seat][name]
            kind, code = setup.kinds[place], place_code(setup, place)
            if place in taken and not shared.get(kind):
                rule = f"while {switches[kind]} is false" if kind in switches else "since a station holds one"
                first, second = (field, taken[place]) if field.given else (taken[place], field)
                first.fail(
                    f"is on {code}, and so is {second.where}; they must stand apart, {rule}.",
                    plainly="Another character stands there, and that place holds only one. Move the other first.",
                )
            taken[place] = field
            if setup.solo and seat == constants.AUTOMA and character != constants.PILGRIM and setup.loops[place] < 0:
                loop = [
                    stop
                    for stop in places_of(setup, constants.COASTAL if character == constants.MERCHANT else kind)
                    if setup.loops[stop] >= 0
                ]
                field.fail(
                    f"is {code}; Automa keeps to her loop: {', '.join(place_code(setup, stop) for stop in loop)}."
                )


def _read_ring(setup: Setup, section: Field) -> None:
    field = section.record(["stations"])["stations"]
    kinds = [item.choice(notation.STATIONS) for item in field.items(most=constants.FIRST_MOUNTAIN)]
    if len(kinds) < _FEWEST_STATIONS:
        field.fail(f"has {len(kinds)} stations and needs {_FEWEST_STATIONS} to {constants.FIRST_MOUNTAIN}.")
    if (towns := kinds.count(constants.COASTAL)) != constants.COASTAL_TOWNS:
        field.fail(f"has {towns} Coastal towns and needs {constants.COASTAL_TOWNS}, one for each boutique.")
    if min(kinds.count(constants.TEMPLE), kinds.count(constants.GARDEN)) < 2:
        field.fail("needs at least 2 Temples and 2 Gardens, so that a game is sure to end.")
    setup.ring = len(kinds)
    kinds += [constants.NONE] * (constants.FIRST_MOUNTAIN - len(kinds))
    setup.kinds = vec[i64](kinds + [constants.MOUNTAIN] * len(notation.MOUNTAINS) + [constants.AREA] * constants.AREAS)
    setup.towns = vec[i64](places_of(setup, constants.COASTAL))


def _read_links(setup: Setup, fields: dict[int, Field], *kinds: int) -> dict[int, list[int]]:
    """Links run both ways. One between two places that both have a list must be in both."""
    links = {place: read_places(setup, field, *kinds) for place, field in fields.items()}
    for place, field in fields.items():
        for other in links[place]:
            if other == place:
                field.fail(f"lists {place_code(setup, place)} itself; it must list only others.")
            if other not in fields:
                links.setdefault(other, []).append(place)
            elif place not in links[other]:
                field.fail(
                    f"lists {place_code(setup, other)}, so {fields[other].where} must list {place_code(setup, place)}."
                )
    return links


def _walks(links: dict[int, list[int]], walk: list[int]) -> Iterator[list[int]]:
    """Every way on from here that enters no place twice (TOK-27, TOK-33)."""
    for place in links[walk[-1]]:
        if place not in walk:
            yield [*walk, place]
            if len(walk) < constants.FACES:
                yield from _walks(links, [*walk, place])


def _chart(setup: Setup, links: dict[int, list[int]], inspired_departure: bool) -> None:
    for start in links:
        for walk in _walks(links, [start]):
            steps, end = len(walk) - 1, walk[-1]
            setup.reach[constants.PIPS * start + steps] |= 1 << end
            if start >= constants.FIRST_AREA:
                pair = constants.AREAS * (start - constants.FIRST_AREA) + end - constants.FIRST_AREA
                for area in walk if inspired_departure else walk[1:]:
                    setup.views[constants.PIPS * pair + steps] |= 1 << setup.symbols[area]


def _read_area(setup: Setup, area: int, fields: dict[str, Field]) -> list[int]:
    """Fills in its symbol and its borders, and returns its coast."""
    setup.symbols[area] = fields["symbol"].choice(notation.SYMBOLS)
    setup.areas_showing[setup.symbols[area]] |= 1 << area
    first, last = (
        item.integer(0, setup.ring - 1) for item in fields["coast"].items(2, why="its first and last station")
    )
    coast = [(first + step) % setup.ring for step in range((last - first) % setup.ring + 1)]
    setup.borders[area] = sum(
        1 << place for place in (area, *coast, *read_places(setup, fields["towns"], constants.MOUNTAIN))
    )
    return coast


def _point(field: Field) -> tuple[float, float]:
    x, y = field.items(2, why="x and y")
    return x.number(0, 200), y.number(0, 100)


def read_island(setup: Setup, sections: dict[str, Field], inspired_departure: bool) -> Island:
    _read_ring(setup, sections["ring"])
    routes, neighbours, coasts = {}, {}, {}
    for town, entry in enumerate(
        sections["mountain_towns"].record(notation.MOUNTAINS).values(), constants.FIRST_MOUNTAIN
    ):
        fields = entry.record(["wares", "routes"])
        setup.draws[town] = fields["wares"].integer(1, 6)
        routes[town] = fields["routes"]
    for area, entry in enumerate(sections["areas"].record(notation.AREAS).values(), constants.FIRST_AREA):
        fields = entry.record(["symbol", "adjacent", "coast", "towns"])
        coasts[area] = _read_area(setup, area, fields)
        neighbours[area] = fields["adjacent"]
    links = _read_links(setup, routes, constants.COASTAL, constants.MOUNTAIN) | _read_links(
        setup, neighbours, constants.AREA
    )
    _chart(setup, links, inspired_departure)

    inland = (*notation.MOUNTAINS, *notation.AREAS)
    drawing = sections["drawing"].record(["stations", *inland, "town_names"])
    points = dict(enumerate(map(_point, drawing["stations"].items(setup.ring, why="one for each station"))))
    points |= {place: _point(drawing[code]) for place, code in enumerate(inland, constants.FIRST_MOUNTAIN)}
    towns = places_of(setup, constants.COASTAL, constants.MOUNTAIN)
    names = [item.text(16) for item in drawing["town_names"].items(len(towns), why="one for each town")]
    return Island(points, dict(zip(towns, names, strict=True)), links, coasts)
