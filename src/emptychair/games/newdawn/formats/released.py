"""The names that positions, actions and data files use, by the number that the code has for each.

Users have stored all of these, so none may change. Nor may their order: a stored frame, an action's id and an
observation give a thing by its place in its list, whatever its number in the code.
"""

from emptychair.games.newdawn.rules import actions, cards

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

PAYMENTS = dict(enumerate(RESOURCES)) | {actions.WITH_TRADE: "trade"} | dict(enumerate(NATURALS, actions.WITH_NATURAL))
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
    actions.PLACE: "place",
    actions.LIFT: "lift",
    actions.SELECT: "select",
    actions.MOVE: "move",
    actions.SUBVERT: "subvert",
    actions.STRIKE: "strike",
    actions.DESTROY: "destroy",
    actions.YIELD: "yield",
    actions.AIM: "aim",
    actions.CITY: "city",
    actions.HOUSE: "house",
    actions.ATTACK: "attack",
    actions.REINFORCE: "reinforce",
}
VERBS = SPACE_VERBS | {
    actions.DONE: "done",
    actions.CONQUER: "conquer",
    actions.LIBERATE: "liberate",
    actions.FOCUS: "focus",
    actions.TRADE: "trade",
    actions.DISCARD: "discard",
    actions.PUT: "put",
    actions.SPEND: "spend",
    actions.UPGRADE: "upgrade",
    actions.EXCHANGE: "exchange",
    actions.USE: "use",
    actions.WONDER: "wonder",
    actions.ENVOY: "envoy",
    actions.CARAVAN: "caravan",
    actions.GAIN: "gain",
    actions.GIVE: "give",
    actions.PAY: "pay",
    actions.PACT: "pact",
    actions.RETURN: "return",
    actions.DIE: "die",
    actions.LOT: "lot",
    actions.DRAW: "draw",
    actions.LEADER: "leader",
    actions.VICTORY: "victory",
    actions.FIRST: "first",
    actions.DEAL: "deal",
    actions.SIDE: "side",
    actions.TILE: "tile",
    actions.TURN: "turn",
    actions.LAY: "lay",
}


def pacts(seats: int) -> list[int]:
    """The diplomacy cards of so many seats."""
    return [cards.PACT_KINDS * owner + power - cards.JOINT_WAR for owner in range(seats) for power in PACTS]


def among(named: dict[int, str], bits: int) -> list[str]:
    """The names of a set's members, in the released order."""
    return [name for number, name in named.items() if bits >> number & 1]
