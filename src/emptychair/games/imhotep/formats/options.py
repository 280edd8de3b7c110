"""The options."""

import itertools

from emptychair.engine.options import Option, Terms, light_option, solo_option, switch
from emptychair.games.imhotep.formats.notation import SITES
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Field
from emptychair.inputs.repairs import tidy


def _read_sides(field: Field) -> str:
    sides = tidy(field.value).replace(" ", "").upper() if isinstance(field.value, str) else ""
    if len(sides) not in (1, 4) or set(sides) - {"A", "B"}:
        field.reject('"A", "B", or four such letters for the obelisk, temple, pyramid and tomb, as in "ABAA"')
    return sides * (4 // len(sides))


def _sides_in_words(sides: str) -> str:
    if len(set(sides)) == 1:
        return f"All {sides[0]} sides"
    return "B side for the " + join_words(site for site, side in zip(SITES, sides, strict=True) if side == "B")


def _read_die_map(field: Field) -> list[int]:
    return [square + 1 for square in field.ordering(list("123456789"))]


_ALL_SIDES = sorted(map("".join, itertools.product("AB", repeat=4)), key=lambda sides: sides.count("B") % 4)

OPTIONS = (
    solo_option("Seat 1 is the solo bot."),
    light_option("For play beside the box: only the meeples, the boats and the bot’s action tiles are tracked."),
    Option(
        "level",
        1,
        "The bot’s level",
        "Level 1 is the printed bot. Levels 2 to 4 are our own, each harder than the last (IMH-S31).",
        [(1, "1, as printed"), (2, "2, ours: hard"), (3, "3, ours: harder"), (4, "4, ours: the hardest")],
        solo_only=True,
        terms={4: Terms(note="This level has a handicap: it scores a point more for each unplayed action tile.")},
        added=True,
        levels_in="levels",
    ),
    Option(
        "first",
        None,
        "Who starts",
        "By default the bot starts a solo game, and White any other. Starting yourself makes solo play easier.",
        [
            (None, "As the rules say"),
            (0, "White (you, in a solo game)"),
            (1, "Black (the bot, in a solo game)"),
            ("random", "Draw lots"),
        ],
    ),
    Option(
        "sides",
        "AAAA",
        "Site boards",
        "Each site scores differently on its A and B side.",
        [(sides, _sides_in_words(sides)) for sides in _ALL_SIDES],
        _read_sides,
    ),
    Option(
        "die_map",
        list(range(1, 10)),
        "Squares of the die",
        "The squares that the die’s numbers stand for, in order: each of 1 to 9 once (IMH-S5).",
        reader=_read_die_map,
        advanced=True,
        solo_only=True,
    ),
    Option(
        "swap_boat",
        "priority",
        "Where the bot swaps",
        "The solo sheet can be read either way (IMH-S27a).",
        [
            ("priority", "On the boat it would unload anyway"),
            ("best", "On whichever qualifying boat is best"),
        ],
        advanced=True,
        solo_only=True,
    ),
    switch(
        "keep_place_unload",
        False,
        "The bot keeps Place & unload",
        "Another reading: it keeps the tile even after unloading (IMH-S26).",
        solo_only=True,
    ),
    switch(
        "place_two",
        False,
        "The bot plays Place with two meeples",
        "Another reading: two meeples in hand are enough (IMH-S20).",
        solo_only=True,
    ),
    Option(
        "persona",
        "akhenaten",
        "You play as",
        "A name only; the bot is the other.",
        [("akhenaten", "Akhenaten"), ("nefertiti", "Nefertiti")],
        solo_only=True,
    ),
)
