"""The reader of components.toml. The maps' part is in maps.py."""

import re
from collections.abc import Sequence

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.options import settle_automas
from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.core import stages
from emptychair.games.newdawn.formats import maps, notation, tiling
from emptychair.games.newdawn.rules import cards, cell, effects, frames
from emptychair.games.newdawn.rules.constants import CAPITAL_TILES, CORE_TILES, NONE
from emptychair.games.newdawn.rules.setup import Board, Card, Setup
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.repairs import plain_signs

_SECTIONS = (
    *("cards", "wonders", "city_states", "leaders", "diplomacy", "natural_wonders"),
    *("goals", "dials", "combat", "tiles", "cores", "maps", "automa"),
)
_MOST = 12
_FIGURES: dict[int, list[str]] = {
    cards.CULTURE: ["tokens"],
    cards.SCIENCE: [],
    cards.ECONOMY: ["caravans", "reach", "water"],
    cards.INDUSTRY: ["reach", "production", "water"],
    cards.MILITARY: ["attacks", "reach", "bonus", "barbarian_bonus", "water"],
}
_EXTRA_FIGURES = {"Mass Media": ["reach"], "Urbanization": ["tokens"]}
WITH_A_FIGURE = {
    *(cards.HANGING_GARDENS, cards.PYRAMIDS, cards.PORCELAIN_TOWER, cards.POTALA_PALACE, cards.KREMLIN),
    *(cards.COLOSSUS, cards.GREAT_LIGHTHOUSE, cards.GREAT_ZIMBABWE, cards.MACHU_PICCHU, cards.BIG_BEN),
    *(cards.PETRA, cards.TERRACOTTA_ARMY, cards.ALHAMBRA, cards.RUHR_VALLEY, cards.PENTAGON),
    *(cards.CARTHAGE, cards.KUMASI, cards.BRUSSELS, cards.MOHENJO_DARO, cards.BUENOS_AIRES),
    *(cards.KABUL, cards.EGYPT, cards.FRANCE, cards.JAPAN, cards.SCYTHIA),
    *(cards.JOINT_WAR, cards.DEFENSIVE_PACT),
}
"""The powers whose text has a figure."""
# The game ends only when somebody has met the agendas, so data must leave them possible: pieces can come onto the
# map, there is land for them, and no goal asks for more than there is. With two players a deck has four wonders.
_LIMITS = {"tokens": (1, _MOST), "reach": (1, _MOST), "caravans": (1, cards.CARAVANS)}
_MOST_WATER = 6
_MOST_OF_A_KIND = 4
_MOST_GOALS = {
    cards.CIVILIZED: cards.CITIES,
    cards.EXPLORER: cards.TOKENS,
    cards.TECHNOPHILE: cards.LAST_TECH,
    cards.POPULOUS: cards.CITIES,
}

# For each of the Automated Player's lists: the frames that it serves, and the preferences that it may hold.
PREFERENCES = {
    "token": (
        (frames.PLACE, frames.PLACE_BESIDE_FRIEND),
        "natural wonder, resource, barbarian home, beside a prize, beside most cities, nearest maturity, "
        "beside a rival, highest difficulty",
    ),
    "raise": ((frames.RAISE,), "lowest level, highest slot"),
    "upgrade": ((frames.UPGRADE,), "lowest level, highest slot"),
    "goal": ((frames.AIM,), "new city-state, rival city, nearest goal"),
    "wonder": ((frames.BUILD_WONDER,), "agenda, cheapest"),
    "house": ((frames.HOUSE,), "best defence"),
    "site": ((frames.BUILD_CITY,), "beside most prizes, barbarian home, best defence"),
    "target": ((frames.ATTACK,), "barbarian, weak city, city-state, nearest target, weakest"),
    "reinforce": ((frames.REINFORCE_REST,), "beside a wonder, beside a city"),
    "trade": ((frames.GAIN_TRADE,), "least trade, highest slot"),
    "payment": ((frames.PAY,), "pay natural wonder, pay trade"),
    "lift": ((frames.OCCUPY, frames.FREE_MARKER), "holds nothing, beside fewest cities"),
}
_CHOICES = {
    "natural wonder": choices.NATURAL_WONDER,
    "resource": choices.RESOURCE,
    "barbarian home": choices.BARBARIAN_HOME,
    "beside a prize": choices.BESIDE_A_PRIZE,
    "beside most cities": choices.BESIDE_MOST_CITIES,
    "nearest maturity": choices.NEAREST_MATURITY,
    "beside a rival": choices.BESIDE_A_RIVAL,
    "highest difficulty": choices.HIGHEST_DIFFICULTY,
    "best defence": choices.BEST_DEFENCE,
    "beside most prizes": choices.BESIDE_MOST_PRIZES,
    "beside a wonder": choices.BESIDE_A_WONDER,
    "beside a city": choices.BESIDE_A_CITY,
    "holds nothing": choices.HOLDS_NOTHING,
    "beside fewest cities": choices.BESIDE_FEWEST_CITIES,
    "new city-state": choices.NEW_CITY_STATE,
    "rival city": choices.RIVAL_CITY,
    "nearest goal": choices.NEAREST_GOAL,
    "barbarian": choices.BARBARIAN,
    "weak city": choices.WEAK_CITY,
    "city-state": choices.CITY_STATE,
    "nearest target": choices.NEAREST_TARGET,
    "weakest": choices.WEAKEST,
    "lowest level": choices.LOWEST_LEVEL,
    "highest slot": choices.HIGHEST_SLOT,
    "least trade": choices.LEAST_TRADE,
    "agenda": choices.AGENDA,
    "cheapest": choices.CHEAPEST,
    "pay natural wonder": choices.PAY_NATURAL_WONDER,
    "pay trade": choices.PAY_TRADE,
}


def read_setup(options: Json, data: Field) -> Setup:
    sections = data.record(_SECTIONS)
    faces = _read_tiles(sections["tiles"])
    board, capitals = _read_map(options, sections["maps"], faces)
    cores = [_read_core(core, side, faces) for side, core in sections["cores"].record("AB").items()]
    setup = Setup(options["seats"], board, tiling.PrintedTiles(faces, cores))
    setup.faces, setup.capitals, setup.builds = faces, capitals, options["map"] in ("build", "table")
    setup.enters = options["map"] == "table"
    setup.city_state_defence = sections["combat"].record(["city_state"])["city_state"].integer(0, 30)
    goals = enumerate(sections["goals"].record(notation.AGENDAS).values())
    setup.goals = vec[i64]([goal.integer(1, _MOST_GOALS.get(agenda, _MOST_OF_A_KIND)) for agenda, goal in goals])
    naturals = sections["natural_wonders"].record(notation.NATURALS).values()
    setup.natural_resources = vec[i64]([natural.choice(notation.RESOURCES) for natural in naturals])
    _read_options(setup, options)
    _read_powers(setup, sections)
    _read_dials(setup, sections["dials"])
    automa = sections["automa"].record(["cards", "attacks", "abilities", "preferences"])
    setup.cards = _read_cards(sections["cards"], automa["cards"])
    _read_automa(setup, automa)
    return setup


def _read_options(setup: Setup, options: Json) -> None:
    setup.automas = sum(level << seat for seat, level in enumerate(settle_automas(options)))
    setup.victory_cards = 4 if options["epic"] else 3
    setup.round_cap = options["max_rounds"] or 0
    first = Field(options["first"], ("options", "first"))
    setup.first = NONE if first.value == "random" else first.integer(0, setup.seats - 1)
    leaders = options["leaders"]
    if isinstance(leaders, str):
        leaders = [leaders] * (setup.seats if leaders == "none" else 1)
    named = Field(leaders, ("options", "leaders")).padded(setup.seats, why="one for each seat")
    known = {"none": NONE} | dict(zip(notation.LEADERS, cards.LEADERS, strict=True))
    setup.leaders = [known.get(name.value) for name in named]


def _read_tiles(section: Field) -> list[list[str]]:
    """Any tiles can then be laid together."""
    faces = []
    tile_of: dict[maps.Printed, int] = {}
    for face, field in enumerate(section.record(notation.FACES).values()):
        codes = field.text().split()
        try:
            spaces = [maps.printed(code) for code in codes]
        except InputError as error:
            field.fail(str(error))
        if len(codes) != len(maps.TILE_SHAPE):
            field.fail(f"has {len(codes)} spaces and needs {len(maps.TILE_SHAPE)}.")
        if sum(space.capital for space in spaces) != (face // 2 in CAPITAL_TILES):
            field.fail("has the wrong number of capitals; tiles 7, 9, 11 and 16 have one, and the others none.")
        if (water := sum(space.bits == cell.WATER for space in spaces)) > _MOST_WATER:
            field.fail(f"has {water} spaces of water and may have at most {_MOST_WATER}, so that a game can be won.")
        icons = [space._replace(bits=0) for space in spaces]
        for code, icon in zip(codes, icons, strict=True):
            is_unique = icon.feature != NONE or icon.home != NONE
            if is_unique and (tile_of.setdefault(icon, face // 2) != face // 2 or icons.count(icon) > 1):
                field.fail(f"has {code}, whose icon is also on tile {tile_of[icon] + 1}; there is one of it.")
        faces.append(codes)
    return faces


def _read_core(field: Field, side: str, faces: list[list[str]]) -> str:
    places = plain_signs(field.text()).split()
    if len(places) != CORE_TILES or not all(re.fullmatch(r"@-?\d,-?\d/[0-5]", place) for place in places):
        field.reject('four places such as "@-3,2/2", with q and r from -9 to 9')
    trial = " ".join(f"{tile + 1}{side}{place}" for tile, place in enumerate(places))
    if not tiling.legal_anchors(maps.read_board(Field(trial, field.place), faces)):
        field.fail("leaves no place for another tile.")
    return " ".join(places)


def _read_ready_map(section: Field, seats: int, faces: list[list[str]]) -> tuple[Board, list[int]]:
    fields = section.record(["tiles", "capitals"])
    board = maps.read_board(fields["tiles"], faces)
    capitals = [maps.read_space(capital, board) for capital in fields["capitals"].items(seats, why="one for each seat")]
    if len(set(capitals) & set(board.capitals)) != seats:
        fields["capitals"].fail("must be different spaces, each with a capital icon.")
    return board, capitals


def _read_map(options: Json, section: Field, faces: list[list[str]]) -> tuple[Board, list[int]]:
    counts = {"2": 2, "3": 3, "4": 4, "alternative": 4}
    ready = {name: _read_ready_map(field, counts[name], faces) for name, field in section.record(counts).items()}
    field, seats = Field(options["map"], ("options", "map")), options["seats"]
    if field.value in ("build", "table"):
        return maps.board_of("", faces), []
    if field.value == "alternative" and seats != 4:
        field.fail(f'is "alternative", which is for 4 seats, and there are {seats}.')
    if field.value in ("ready", "alternative"):
        return ready[str(seats) if field.value == "ready" else "alternative"]
    board = maps.read_board(field, faces)
    if len(board.capitals) < seats:
        field.fail(f"needs a capital icon for each of {seats} seats, and has {len(board.capitals)}.")
    return board, board.capitals[:seats]


def _read_powers(setup: Setup, sections: dict[str, Field]) -> None:
    def entries(section: str, names: Sequence[str], *keys: str) -> list[dict[str, Field]]:
        """A figure for a power whose text has none would be ignored, so it is an unknown key."""
        return [
            entry.record([*keys, *["figure"] * (notation.POWERS.index(name) in WITH_A_FIGURE)])
            for name, entry in sections[section].record(names).items()
        ]

    wonders = entries("wonders", notation.WONDERS, "cost", "accepts")
    envoys = entries("city_states", notation.CITY_STATES, "type")
    leaders = entries("leaders", notation.LEADERS, "row")
    powers = wonders + envoys + leaders + entries("diplomacy", notation.PACTS)
    setup.figures = vec[i64]([power["figure"].integer(0, _MOST) if "figure" in power else 0 for power in powers])
    setup.costs = vec[i64]([wonder["cost"].integer(0, 30) for wonder in wonders])
    accepted = ({kind.choice(notation.RESOURCES) for kind in wonder["accepts"].items(most=4)} for wonder in wonders)
    setup.accepts = vec[i64]([sum(1 << kind for kind in kinds) for kinds in accepted])
    setup.envoy_types = vec[i64]([NONE] * cards.WONDERS + [envoy["type"].choice(notation.TYPES) for envoy in envoys])
    for leader in leaders:
        setup.rows.append([type.choice(notation.TYPES) for type in leader["row"].items(cards.SLOTS)])
        if len(set(setup.rows[-1])) != cards.SLOTS:
            leader["row"].fail(f"must hold each of {join_words(notation.TYPES)} once.")


def _read_dials(setup: Setup, section: Field) -> None:
    fields = section.record([*notation.LEVELS[1:], "events"])
    setup.marks = vec[i64]([0] * (cards.LAST_TECH + 1))
    for level in range(1, cards.LEVELS):
        for mark in fields[notation.LEVELS[level]].items(most=cards.LAST_TECH):
            if setup.marks[mark.integer(1, cards.LAST_TECH)]:
                mark.fail("is a step that has a mark already.")
            setup.marks[mark.integer(1, cards.LAST_TECH)] = level
    setup.events = vec[i64]([event.choice(notation.EVENTS) for event in fields["events"].items(most=_MOST)])
    if not len(setup.events):
        fields["events"].fail("is empty; the dial needs at least one section.")


def _read_figures(fields: dict[str, Field]) -> Card:
    def figure(key: str) -> int:
        return fields[key].integer(*_LIMITS.get(key, (0, _MOST))) if key in fields else 0

    card = Card()
    card.tokens = figure("tokens")
    card.caravans = figure("caravans")
    card.attacks = figure("attacks")
    card.reach = figure("reach")
    card.bonus = figure("bonus")
    card.barbarian_bonus = figure("barbarian_bonus")
    card.production = figure("production")
    card.water = "water" in fields and fields["water"].flag()
    return card


def _read_cards(section: Field, automa: Field) -> list[Card]:
    entries = list(section.record(notation.CARDS).values())
    own = {key: field.items(cards.LEVELS) for key, field in automa.record(["tokens", "production"]).items()}
    found = []
    for index in range(2 * cards.FOCUS_CARDS):
        is_automas, number = divmod(index, cards.FOCUS_CARDS)
        kinds = (effects.OF_AUTOMA_CARDS if is_automas else effects.OF_CARDS)[number]
        type, level = divmod(number, cards.LEVELS)
        card = _read_figures(entries[number].record(_FIGURES[type] + _EXTRA_FIGURES.get(notation.CARDS[number], [])))
        card.from_caravans = number == cards.ANIMAL_HUSBANDRY
        card.clears_barbarians = number == cards.CURRENCY and not is_automas
        card.flies = number == cards.FLIGHT
        if is_automas:
            card.tokens = own["tokens"][level].integer(*_LIMITS["tokens"]) if type == cards.CULTURE else 0
            card.production = own["production"][level].integer(0, _MOST)
        counts = {frames.PLACE: card.tokens, frames.ATTACK: card.attacks, frames.FIGHT_OR_REINFORCE: card.attacks}
        counts |= {frames.REINFORCE: 0, frames.REINFORCE_REST: 0}
        during = [kind for kind in kinds if kind not in effects.AFTER_RESET]
        card.effects = vec[i64]([value for kind in during for value in (kind, counts.get(kind, 1))])
        card.after_reset = NONE if during == kinds else kinds[-1]
        found.append(card)
    return found


def _read_automa(setup: Setup, sections: dict[str, Field]) -> None:
    setup.city_states_from = (
        sections["attacks"].record(["city_states_from"])["city_states_from"].choice(notation.LEVELS)
    )
    unused = sections["abilities"].record(["unused"])["unused"].items(most=cards.POWERS)
    setup.unused_by_automa = sum({1 << power.choice(notation.POWERS[: cards.JOINT_WAR]) for power in unused})
    preferences = {frames.TRAVEL: [choices.CLOSEST_TO_GOAL], frames.CARAVANS: [choices.FIRST_CARAVAN]}
    for name, field in sections["preferences"].record(PREFERENCES).items():
        kinds, allowed = PREFERENCES[name][0], PREFERENCES[name][1].split(", ")
        listed = [_CHOICES[allowed[item.choice(allowed)]] for item in field.items(most=len(allowed))]
        preferences |= dict.fromkeys(kinds, listed)
    setup.preferences = [preferences.get(kind, []) for kind in range(len(stages.STAGES))]
