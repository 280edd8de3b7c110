"""The names that positions, actions and data files use, by the number that the code has for each.

Users have stored all of these, so none may change. Nor may a table's order: a stored frame, an action's id and an
observation give a thing by its place in its table, whatever its number in the code.
"""

from emptychair.games.newdawn.pieces import cards, do

TYPES = {
    cards.CULTURE: "culture",
    cards.SCIENCE: "science",
    cards.ECONOMY: "economy",
    cards.INDUSTRY: "industry",
    cards.MILITARY: "military",
}
_CARDS = {
    cards.CULTURE: ("Early Empire", "Drama and Poetry", "Civil Service", "Mass Media"),
    cards.SCIENCE: ("Astrology", "Mathematics", "Replaceable Parts", "Nuclear Power"),
    cards.ECONOMY: ("Foreign Trade", "Currency", "Steam Power", "Capitalism"),
    cards.INDUSTRY: ("Pottery", "Animal Husbandry", "Nationalism", "Urbanization"),
    cards.MILITARY: ("Masonry", "Iron Working", "Mass Production", "Flight"),
}
CARDS = {cards.LEVELS * type + level: name for type, names in _CARDS.items() for level, name in enumerate(names)}

WONDERS = {
    cards.STONEHENGE: "Stonehenge",
    cards.HANGING_GARDENS: "Hanging Gardens",
    cards.FORBIDDEN_CITY: "Forbidden City",
    cards.CHICHEN_ITZA: "Chichen Itza",
    cards.SYDNEY_OPERA_HOUSE: "Sydney Opera House",
    cards.EIFFEL_TOWER: "Eiffel Tower",
    cards.ORACLE: "Oracle",
    cards.PYRAMIDS: "Pyramids",
    cards.PORCELAIN_TOWER: "Porcelain Tower",
    cards.POTALA_PALACE: "Potala Palace",
    cards.OXFORD_UNIVERSITY: "Oxford University",
    cards.KREMLIN: "Kremlin",
    cards.COLOSSUS: "Colossus",
    cards.GREAT_LIGHTHOUSE: "Great Lighthouse",
    cards.GREAT_ZIMBABWE: "Great Zimbabwe",
    cards.MACHU_PICCHU: "Machu Picchu",
    cards.BIG_BEN: "Big Ben",
    cards.MARACANA: "Estadio do Maracana",
    cards.PETRA: "Petra",
    cards.TERRACOTTA_ARMY: "Terracotta Army",
    cards.ALHAMBRA: "Alhambra",
    cards.VENETIAN_ARSENAL: "Venetian Arsenal",
    cards.RUHR_VALLEY: "Ruhr Valley",
    cards.PENTAGON: "Pentagon",
}
CITY_STATES = {
    cards.CARTHAGE: "Carthage",
    cards.KUMASI: "Kumasi",
    cards.BRUSSELS: "Brussels",
    cards.SEOUL: "Seoul",
    cards.GENEVA: "Geneva",
    cards.MOHENJO_DARO: "Mohenjo Daro",
    cards.BUENOS_AIRES: "Buenos Aires",
    cards.KABUL: "Kabul",
}
LEADERS = {
    cards.AMERICA: "America",
    cards.AZTEC: "Aztec",
    cards.EGYPT: "Egypt",
    cards.FRANCE: "France",
    cards.JAPAN: "Japan",
    cards.ROME: "Rome",
    cards.SCYTHIA: "Scythia",
    cards.SUMERIA: "Sumeria",
}
PACTS = {
    cards.JOINT_WAR: "Joint War",
    cards.DEFENSIVE_PACT: "Defensive Pact",
    cards.OPEN_BORDERS: "Open Borders",
    cards.EMBASSY: "Embassy",
}
POWERS = WONDERS | CITY_STATES | LEADERS | PACTS
DECKS = {
    cards.STONEHENGE // cards.DECK_SIZE: "culture",
    cards.ORACLE // cards.DECK_SIZE: "science",
    cards.COLOSSUS // cards.DECK_SIZE: "economy",
    cards.PETRA // cards.DECK_SIZE: "military",
}

# The code has no constants for these, and numbers them as they stand here.
RESOURCES = ("marble", "mercury", "oil", "diamond")
NATURALS = (
    "Torres del Paine",
    "Cliffs of Dover",
    "Mt. Everest",
    "Crater Lake",
    "Grand Mesa",
    "Galapagos Islands",
    "Mt. Kilimanjaro",
    "Pantanal",
)

PAYMENTS = dict(enumerate(RESOURCES)) | {do.WITH_TRADE: "trade"} | dict(enumerate(NATURALS, do.WITH_NATURAL))
USED = POWERS | {
    cards.BEGUN: "turn begun",
    cards.EXTRA_CARD: "extra card",
    cards.WON_ATTACK: "won an attack",
    cards.BUILT: "built",
    **{cards.WENT_HOME + caravan: f"caravan {caravan + 1} went home" for caravan in range(cards.CARAVANS)},
}
SPENT = dict(enumerate(NATURALS)) | CITY_STATES

AGENDAS = {
    cards.CIVILIZED: "Civilized",
    cards.MONEY_GRUBBER: "Money Grubber",
    cards.EXPLORER: "Explorer",
    cards.AESTHETIC: "Aesthetic",
    cards.WARMONGER: "Warmonger",
    cards.PARANOID: "Paranoid",
    cards.TECHNOPHILE: "Technophile",
    cards.SCHOLARLY: "Scholarly",
    cards.POPULOUS: "Populous",
    cards.PRESERVATIONIST: "Preservationist",
}
VICTORY_CARDS = {agenda // 2: name for agenda, name in list(AGENDAS.items())[::2]}
"""A victory card goes by the name of its first agenda."""
EVENTS = {
    cards.BLANK_EVENT: "blank",
    cards.MOVE_EVENT: "move",
    cards.TRADE_EVENT: "trade",
    cards.SPAWN_EVENT: "spawn",
}

SPACE_VERBS = {
    do.PLACE: "place",
    do.LIFT: "lift",
    do.SELECT: "select",
    do.MOVE: "move",
    do.SUBVERT: "subvert",
    do.STRIKE: "strike",
    do.DESTROY: "destroy",
    do.YIELD: "yield",
    do.AIM: "aim",
    do.CITY: "city",
    do.HOUSE: "house",
    do.ATTACK: "attack",
    do.REINFORCE: "reinforce",
}
VERBS = SPACE_VERBS | {
    do.DONE: "done",
    do.CONQUER: "conquer",
    do.LIBERATE: "liberate",
    do.FOCUS: "focus",
    do.TRADE: "trade",
    do.DISCARD: "discard",
    do.PUT: "put",
    do.SPEND: "spend",
    do.UPGRADE: "upgrade",
    do.EXCHANGE: "exchange",
    do.USE: "use",
    do.WONDER: "wonder",
    do.ENVOY: "envoy",
    do.CARAVAN: "caravan",
    do.GAIN: "gain",
    do.GIVE: "give",
    do.PAY: "pay",
    do.PACT: "pact",
    do.RETURN: "return",
    do.DIE: "die",
    do.LOT: "lot",
    do.DRAW: "draw",
    do.LEADER: "leader",
    do.VICTORY: "victory",
    do.FIRST: "first",
    do.DEAL: "deal",
    do.SIDE: "side",
    do.TILE: "tile",
    do.TURN: "turn",
    do.LAY: "lay",
}


def pacts(seats: int) -> list[int]:
    """The diplomacy cards of so many seats."""
    return [cards.PACT_KINDS * owner + power - cards.JOINT_WAR for owner in range(seats) for power in PACTS]


def among(table: dict[int, str], bits: int) -> list[str]:
    """The names of a set's members, in the table's order."""
    return [name for number, name in table.items() if bits >> number & 1]
