"""The page of how to play."""

from emptychair.engine.catalogue import load
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.rules import constants
from emptychair.inputs.fields import Json
from emptychair.kit.guide import Section, cropped, line_up, pictured

_ROLLED: Json = {"dice": {"pilgrim": 3, "merchant": 1, "artist": 2}}


def sections() -> list[Section]:
    solo = load("tokaido", solo=True)
    stations = line_up(
        "The Pilgrim, and four kinds of station",
        (art.figure(constants.PILGRIM, 0), "Pilgrim"),
        (art.station(constants.TEMPLE), "Temple"),
        (art.station(constants.GARDEN), "Garden"),
        (art.spring_token(), "Hot|Spring"),
        (art.station(constants.SEASHORE), "Seashore"),
        scale=1.3,
    )
    wares = line_up(
        "The Merchant, and the four wares",
        (art.figure(constants.MERCHANT, 0), "Merchant"),
        *((art.ware(ware), name) for ware, name in enumerate(("Kimono", "Pot", "Doll", "Fan"))),
        scale=1.3,
    )
    symbols = line_up(
        "The Artist, and the four symbols of areas and paintings",
        (art.figure(constants.ARTIST, 0), "Artist"),
        *((art.symbol(symbol), name) for symbol, name in enumerate(("Mountain", "Bamboo", "Moon", "Waterfall"))),
        scale=1.3,
    )
    under_way: Json = {"temple": 4, "garden": 3, "slabs": 2, "coins": 4, "given": 3, "face_up": ["moon"]}
    boards = pictured(
        "A player’s boards: 4 Temples and 3 Gardens score 12, two slabs 11, and three gifts 7",
        solo,
        {**_ROLLED, "players": [under_way, {}]},
        "seat-0",
    )
    card = pictured("Automa’s Pilgrim card: her token at the start, and her Rank marked", solo, _ROLLED, "seat-1")
    return [
        Section(
            "A round is three dice",
            pictured("The three dice, each with what it would bring either player", solo, _ROLLED, "dice"),
            [
                "You have three characters, and there is a die for each. The leader takes one die, the rival takes "
                "another, and the leader gets the last. The lead changes every round.",
                "A die moves your own character exactly that many steps. Only the place where it stops does anything.",
            ],
        ),
        Section(
            "The Pilgrim",
            stations,
            [
                "The Pilgrim walks clockwise round the coast, and goes on to the next free station if one is occupied.",
                "A Temple or a Garden adds one to your count of them. A Coastal town pays a few coins. A Hot Spring "
                "gives a token, to use a later die twice. A Seashore gives a Wave tile, which helps one character "
                "until your rival takes it.",
            ],
        ),
        Section(
            "The Merchant",
            wares,
            [
                "The Merchant follows the routes between towns. A Mountain town gives free wares, and you can carry "
                "five. Each Coastal town buys one kind, but you cannot stop in one that is occupied.",
                "Every ten coins become a gold slab.",
            ],
        ),
        Section(
            "The Artist",
            symbols,
            [
                "The Artist moves between the island’s areas, and then paints or gives.",
                "To paint, turn up one painting for each other character in the area or on its border. You may "
                "instead give your first face-up painting, if the area shows its symbol.",
            ],
        ),
        Section(
            "The score",
            boards,
            [
                "Multiply your Temples by your Gardens. Add the points for your slabs, up to 45, and for your gifts, "
                "up to 40. Each slab or gift tends to bring more than the last.",
                "When anyone reaches nine Temples, six Gardens, six slabs or ten gifts, that round is the last.",
            ],
        ),
        Section(
            "Against Automa",
            cropped(card, 0, 0, 360, 100),
            [
                "Automa collects no coins, wares or paintings. Each of her characters has a card, on which most moves "
                "advance a token. The next number beyond it is its Rank, and she scores her three Ranks.",
                "She takes a Wave tile if she can. Otherwise she takes the die of the highest Rank that advances her, "
                "so you may want it first. A token on its last space also ends the game.",
            ],
        ),
    ]
