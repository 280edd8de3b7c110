"""The coast road: each station's kind, and stations that we have missed or made up."""

from collections.abc import Callable

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Point
from emptychair.games.tokaido.board.layout import towards
from emptychair.games.tokaido.companion.survey.chart import Chart
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.notation import places_of
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import sentence

# TOK-8, TOK-9.
_DOUBTFUL = (15, 21, 25, 26, 33, 34, 35, 36)


def _kinds(chart: Chart) -> list[str]:
    return [notation.STATIONS[chart.setup.kinds[station]] for station in range(chart.setup.ring)]


def _renumbered(chart: Chart, moved: Callable[[int], int]) -> Json:
    """Every value that names a station by its number, once the stations have moved."""
    setup, island = chart.setup, chart.names.island

    def code(place: int) -> str:
        return f"C{moved(place)}" if place < constants.FIRST_MOUNTAIN else chart.names.code(place)

    def start(row: int) -> Json:
        return {"pilgrim": moved(part(row, constants.PILGRIM)), "merchant": code(part(row, constants.MERCHANT))}

    mountains = places_of(setup, constants.MOUNTAIN)
    return {
        "mountain_towns": {code(town): {"routes": list(map(code, island.links[town]))} for town in mountains},
        "areas": {code(area): {"coast": [moved(ring[0]), moved(ring[-1])]} for area, ring in island.coasts.items()},
        "starts": {colour: start(row) for colour, row in zip(notation.COLOURS, setup.starts, strict=True)},
        "automa": {key: list(map(code, chart.listed(key))) for key in ("merchant_loop", "marked_towns")},
    }


def _spread(road: list[Point], count: int) -> list[Point]:
    """So many points at even steps along a road, from its start and short of its end."""
    shares = (divmod(index * (len(road) - 1), count) for index in range(count))
    return [towards(road[leg], road[leg + 1], rest / count) for leg, rest in shares]


def _redrawn(chart: Chart, station: int, more: int) -> list[list[float]]:
    """The stations' points, once the stretch from the town at or before a station has one more or one fewer."""
    ring, towns, points = chart.setup.ring, list(chart.setup.towns), chart.names.island.points
    first = max((town for town in towns if town <= station), default=0)
    last = min((town for town in towns if town > station), default=ring)
    stretch = _spread([points[number % ring] for number in range(first, last + 1)], last - first + more)
    road = [*(points[number] for number in range(first)), *stretch, *(points[number] for number in range(last, ring))]
    return [[round(x, 1), round(y, 1)] for x, y in road]


def _resized(chart: Chart, station: int, more: int) -> Json:
    """The components with a Temple added after a station, or with the station taken out."""
    kinds = _kinds(chart)
    kinds[station : station + 1] = [kinds[station], notation.STATIONS[constants.TEMPLE]] if more > 0 else []
    renumbered = _renumbered(chart, lambda number: (number + more * (number > station)) % len(kinds))
    return renumbered | {"ring": {"stations": kinds}, "drawing": {"stations": _redrawn(chart, station, more)}}


def _edit(form: Form, chart: Chart, station: int) -> None:
    kinds, ring, kind = _kinds(chart), chart.setup.ring, chart.setup.kinds[station]
    changes = [Choice("Add a station after it", {"station": station + 1}, data=_resized(chart, station, 1))]
    if kind == constants.COASTAL:
        form.say(f"Station {station} is the Coastal town {chart.names.brief(station)}.")
    else:
        others = [
            Choice(
                words.KINDS[other],
                chosen=other == kind,
                data={"ring": {"stations": [*kinds[:station], name, *kinds[station + 1 :]]}},
            )
            for other, name in enumerate(notation.STATIONS)
            if other != constants.COASTAL
        ]
        form.buttons(f"On your board, station {station} is a", others)
        changes.append(Choice("It is not on my board", data=_resized(chart, station, -1)))
    steps = [
        Choice(label, {"station": (station + step) % ring}) for label, step in (("Anticlockwise", -1), ("Clockwise", 1))
    ]
    form.buttons("", steps + changes)


def write(form: Form, copy: OwnersCopy) -> None:
    chart = Chart(copy)
    ring = chart.setup.ring
    station = form.count("station", 0, ring - 1, _DOUBTFUL[0])
    # The doubts are by our numbers, which no longer hold once a station has been added or taken out.
    doubtful = () if "drawing" in copy.corrections else _DOUBTFUL
    form.section("Does the coast road match your board?", wide=True)
    doubts = " A question mark shows where we are unsure." * bool(doubtful)
    form.say(f"Lay it with the compass at the lower right, and tap any station that differs.{doubts}", "TOK-9")
    taps = {
        number: Choice(sentence(chart.names.place(number)), {"station": number}, number == station)
        for number in range(ring)
    }
    near = [(station + step) % ring for step in range(-2, 3)]
    chart.show(form, taps, [chart.tag(number, "?", p.GOLD) for number in doubtful], near)
    _edit(form, chart, station)
    if doubtful:
        form.buttons("We are least sure of", [Choice(str(one), {"station": one}, one == station) for one in doubtful])
