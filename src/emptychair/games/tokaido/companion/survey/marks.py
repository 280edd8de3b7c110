"""What Automa's rules picture and we have not seen: her marks and routes; and the starting places."""

from collections.abc import Sequence

from emptychair.drawing import palette as p
from emptychair.games.tokaido.companion.survey.chart import Chart
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.notation import places_of
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import count_of, sentence

_COINS = 2
_LOOPS = {constants.MERCHANT: ("merchant_loop", constants.COASTAL), constants.ARTIST: ("artist_loop", constants.AREA)}


def _label(chart: Chart, place: int) -> str:
    return sentence(chart.names.place(place).removeprefix("the "))


def town(form: Form, copy: OwnersCopy) -> None:
    chart = Chart(copy)
    marked = chart.listed("marked_towns")
    form.section("Which Coastal town gets a purple painting?", wide=True)
    form.say("Look at the set-up picture in Automa’s rules, and tap that town. Ours is only a guess.", "TOK-A7")
    taps = {
        town: Choice(_label(chart, town), chosen=town in marked, data={"automa": {"marked_towns": chart.codes([town])}})
        for town in chart.setup.towns
    }
    chart.show(form, taps)
    form.buttons("The painted town", list(taps.values()))


def areas(form: Form, copy: OwnersCopy) -> None:
    chart = Chart(copy)
    marked, everywhere = chart.listed("marked_areas"), places_of(chart.setup, constants.AREA)
    form.section("Which two areas get a coin?", wide=True)
    form.say("Tap an area to put a coin there, or to take one off.", "TOK-A6")
    taps = {
        area: Choice(
            _label(chart, area),
            chosen=area in marked,
            data={"automa": {"marked_areas": chart.codes(sorted(set(marked) ^ {area}))}},
        )
        for area in everywhere
    }
    chart.show(form, taps)
    form.buttons("The areas with a coin", list(taps.values()))
    if len(marked) != _COINS:
        form.say(f"Automa’s rules use {_COINS} coins, and you have placed {len(marked)}.", "TOK-A5", tone="warning")


def _taken(chart: Chart, seat: int, character: int) -> set[int]:
    """The stations on which the other characters start."""
    starts = chart.setup.starts
    others = ((other, figure) for other in (0, 1) for figure in range(constants.CHARACTERS))
    places = (part(starts[other], figure) for other, figure in others if (other, figure) != (seat, character))
    return {place for place in places if place < constants.FIRST_MOUNTAIN}


def _start(chart: Chart, seat: int, character: int, place: int) -> Json:
    code = place if character == constants.PILGRIM else chart.names.code(place)
    return {"starts": {notation.COLOURS[seat]: {notation.CHARACTERS[character]: code}}}


def _loop(chart: Chart, character: int, loop: Sequence[int]) -> Json:
    """If she no longer starts on her route, she starts at its first free stop."""
    data = {"automa": {_LOOPS[character][0]: chart.codes(loop)}}
    free = [place for place in loop if place not in _taken(chart, constants.AUTOMA, character)]
    if part(chart.setup.starts[constants.AUTOMA], character) in loop or not free:
        return data
    return data | _start(chart, constants.AUTOMA, character, free[0])


def _route(form: Form, chart: Chart, character: int) -> None:
    key, kind = _LOOPS[character]
    stops, loop = places_of(chart.setup, kind), chart.listed(key)
    draft = list(dict.fromkeys(place for place in form.counts(key) if place in stops))
    form.section(f"Is this the way her {words.CHARACTERS[character]} goes round?", wide=True)
    form.say("If Automa’s rules picture another, tap its stops in order, and then the first again.", "TOK-A10")
    closing = Choice("Close the route", {key: []}, data=_loop(chart, character, draft), primary=True)
    # A stop that is tapped again is taken back, with all that follow it.
    choices = {
        stop: Choice(
            _label(chart, stop), {key: draft[: draft.index(stop)] if stop in draft else [*draft, stop]}, stop in draft
        )
        for stop in stops
    }
    taps = choices | {draft[0]: closing} if len(draft) > 1 else choices
    chart.show(form, taps, chart.route(draft or loop, closed=not draft))
    if draft:
        form.headline = f"{count_of(len(draft), 'stop')} so far. The new route counts once it is closed."
        form.draft = Choice("Your new route is not closed, so the old one would stay.", {key: []})
        form.buttons("", [*[closing] * (len(draft) > 1), Choice("Keep the route as it was", {key: []})])
    else:
        form.buttons("", [Choice("It runs the other way", data=_loop(chart, character, [loop[0], *loop[:0:-1]]))])
    form.buttons("Its stops", list(choices.values()))


def merchant_route(form: Form, copy: OwnersCopy) -> None:
    _route(form, Chart(copy), constants.MERCHANT)


def artist_route(form: Form, copy: OwnersCopy) -> None:
    _route(form, Chart(copy), constants.ARTIST)


def _standings(chart: Chart, seat: int, character: int) -> Sequence[int]:
    if character == constants.PILGRIM:
        return range(chart.setup.ring)
    key, kind = _LOOPS[character]
    if seat == constants.AUTOMA:
        return chart.listed(key)
    return places_of(chart.setup, kind, *[constants.MOUNTAIN] * (character == constants.MERCHANT))


def starts(form: Form, copy: OwnersCopy) -> None:
    chart = Chart(copy)
    form.section("Do the six characters start here?", wide=True)
    form.say("Choose one, then tap where it starts. We are least sure of her Pilgrim.", "TOK-12")
    figures = {
        (seat, character): f"{whose} {name}"
        for seat, whose in ((constants.AUTOMA, "Her"), (constants.PERSON, "Your"))
        for character, name in enumerate(words.CHARACTERS)
    }
    seat, character = form.pick("figure", "Character", figures)
    here, taken = part(chart.setup.starts[seat], character), _taken(chart, seat, character)
    taps = {
        place: Choice(_label(chart, place), chosen=place == here, data=_start(chart, seat, character, place))
        for place in _standings(chart, seat, character)
        if place not in taken
    }
    near = [(here + step) % chart.setup.ring for step in range(-2, 3)] if character == constants.PILGRIM else []
    chart.show(form, taps, chart.tag(here, "✓", p.GOLD), near)
    form.say(f"{figures[seat, character]} starts on {chart.names.place(here)}.")
