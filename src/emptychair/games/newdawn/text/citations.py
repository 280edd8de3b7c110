"""The rule behind each focus card and each power."""

from emptychair.games.newdawn.rules import cards

_OF_CARDS = {
    cards.EARLY_EMPIRE: "DAWN-104",
    cards.DRAMA_AND_POETRY: "DAWN-105",
    cards.CIVIL_SERVICE: "DAWN-106",
    cards.MASS_MEDIA: "DAWN-107",
    cards.ASTROLOGY: "DAWN-108",
    cards.MATHEMATICS: "DAWN-109",
    cards.REPLACEABLE_PARTS: "DAWN-110",
    cards.NUCLEAR_POWER: "DAWN-111",
    cards.FOREIGN_TRADE: "DAWN-112",
    cards.CURRENCY: "DAWN-113",
    cards.STEAM_POWER: "DAWN-114",
    cards.CAPITALISM: "DAWN-115",
    cards.POTTERY: "DAWN-116",
    cards.ANIMAL_HUSBANDRY: "DAWN-117",
    cards.NATIONALISM: "DAWN-118",
    cards.URBANIZATION: "DAWN-119",
    cards.MASONRY: "DAWN-120",
    cards.IRON_WORKING: "DAWN-121",
    cards.MASS_PRODUCTION: "DAWN-122",
    cards.FLIGHT: "DAWN-123",
}
_OF_AUTOMA_CARDS = {
    cards.CULTURE: "DAWN-258",
    cards.SCIENCE: "DAWN-260",
    cards.ECONOMY: "DAWN-261",
    cards.INDUSTRY: "DAWN-262",
    cards.MILITARY: "DAWN-263",
}
_OF_POWERS = {
    cards.STONEHENGE: "DAWN-134",
    cards.HANGING_GARDENS: "DAWN-135",
    cards.FORBIDDEN_CITY: "DAWN-136",
    cards.CHICHEN_ITZA: "DAWN-137",
    cards.SYDNEY_OPERA_HOUSE: "DAWN-138",
    cards.EIFFEL_TOWER: "DAWN-139",
    cards.ORACLE: "DAWN-146",
    cards.PYRAMIDS: "DAWN-147",
    cards.PORCELAIN_TOWER: "DAWN-148",
    cards.POTALA_PALACE: "DAWN-149",
    cards.OXFORD_UNIVERSITY: "DAWN-150",
    cards.KREMLIN: "DAWN-151",
    cards.COLOSSUS: "DAWN-140",
    cards.GREAT_LIGHTHOUSE: "DAWN-141",
    cards.GREAT_ZIMBABWE: "DAWN-142",
    cards.MACHU_PICCHU: "DAWN-143",
    cards.BIG_BEN: "DAWN-144",
    cards.MARACANA: "DAWN-145",
    cards.PETRA: "DAWN-152",
    cards.TERRACOTTA_ARMY: "DAWN-153",
    cards.ALHAMBRA: "DAWN-154",
    cards.VENETIAN_ARSENAL: "DAWN-155",
    cards.RUHR_VALLEY: "DAWN-156",
    cards.PENTAGON: "DAWN-157",
    cards.CARTHAGE: "DAWN-164",
    cards.KUMASI: "DAWN-165",
    cards.BRUSSELS: "DAWN-166",
    cards.SEOUL: "DAWN-167",
    cards.GENEVA: "DAWN-168",
    cards.MOHENJO_DARO: "DAWN-169",
    cards.BUENOS_AIRES: "DAWN-170",
    cards.KABUL: "DAWN-171",
    cards.AMERICA: "DAWN-125",
    cards.AZTEC: "DAWN-126",
    cards.EGYPT: "DAWN-127",
    cards.FRANCE: "DAWN-128",
    cards.JAPAN: "DAWN-129",
    cards.ROME: "DAWN-130",
    cards.SCYTHIA: "DAWN-131",
    cards.SUMERIA: "DAWN-132",
    cards.JOINT_WAR: "DAWN-172",
    cards.DEFENSIVE_PACT: "DAWN-173",
    cards.OPEN_BORDERS: "DAWN-174",
    cards.EMBASSY: "DAWN-175",
}


def card_rule(card: int, automa: bool = False) -> str:
    return _OF_AUTOMA_CARDS[cards.type_of(card)] if automa else _OF_CARDS[card]


def power_rule(power: int) -> str:
    return _OF_POWERS[power]
