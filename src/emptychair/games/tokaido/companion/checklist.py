"""How to lay the real table out (TOK-14 to TOK-16, TOK-A3 to TOK-A5)."""

from emptychair.engine.bits import members
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of


def _station(names: Words, station: int) -> str:
    """A station, counted from the town before it."""
    ring = names.setup.ring
    town = min(names.setup.towns, key=lambda town: (station - town) % ring)
    if town == station:
        return names.landmark(town)
    distance = count_of((station - town) % ring, "station")
    return f"{names.landmark(station)} {distance} clockwise from {names.landmark(town)}"


def _starts(names: Words, seat: int, whose: str) -> str:
    pilgrim, merchant, artist = (part(names.setup.starts[seat], each) for each in range(constants.CHARACTERS))
    return (
        f"Put {whose} Merchant on {names.landmark(merchant)}, {whose} Artist in {names.landmark(artist)}, "
        f"and {whose} Pilgrim on {_station(names, pilgrim)}."
    )


def _automa(names: Words) -> list[str]:
    setup = names.setup
    levels = [part(setup.levels, card) for card in range(constants.CHARACTERS)]
    each = join_words(f"level {level} {name}" for level, name in zip(levels, CHARACTERS, strict=True))
    cards = f"three level {levels[0]}" if len(set(levels)) == 1 else each
    marks = [
        f"{'a coin in' if place >= constants.FIRST_AREA else 'a purple painting on'} {names.landmark(place)}"
        for place in members(setup.marked)
    ]
    return [
        f"Lay out Automa’s {cards} cards, with a coin on each Start.",
        *([f"Put {join_words(marks)}."] if marks else []),
    ]


def checklist(names: Words, light: bool) -> list[str]:
    solo = names.setup.solo
    if light:
        chance = "Deal a boutique to each Coastal town, and lay the Wave tiles and the Hot Spring token on the board."
    else:
        chance = "Lay the Hot Spring token on the board. Keep the boutiques and Wave tiles by: you enter them next."
    return [
        "Lay the board long side across, with the compass at the lower right.",
        chance,
        f"Put the wares in the bag. {'Take the green' if solo else 'Give each side its'} boards, "
        "and shuffle the paintings face down onto them.",
        _starts(names, 0, "your" if solo else "the green"),
        _starts(names, 1, "Automa’s" if solo else "the purple"),
        *(_automa(names) if solo else []),
    ]
