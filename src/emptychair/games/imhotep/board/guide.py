"""The page of how to play."""

from emptychair.engine.catalogue import load
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.rules import constants
from emptychair.inputs.fields import Json
from emptychair.kit.guide import Section, cropped, line_up, pictured

_BOATS: Json = {
    "R1": ["T4", "O", "D"],
    "R2": ["G7", "L", "TAKE"],
    "R3": ["O", "T2", "G3"],
    "C1": ["L", "SWAP", "O"],
    "C2": ["G8", "T1", "D"],
    "C3": ["PLACE", "O", "G11"],
}


def sections() -> list[Section]:
    game = load("imhotep")
    harbour = pictured(
        "The harbour: nine squares, with a boat at the end of each row and of each column",
        game,
        {"boats": _BOATS, "meeples": [[3], [7]]},
        "harbour",
    )
    row = pictured(
        "A row with a black meeple and, nearer the boat, a white one. White is due the temple, and Black the obelisk",
        game,
        {"boats": _BOATS, "meeples": [[3], [1]]},
        "harbour",
    )
    site_tiles = line_up(
        "The four kinds of tile that score",
        (art.tile(constants.OBELISK), "Obelisk"),
        (art.tile(constants.FIRST_TEMPLE + 2), "Temple"),
        (art.tile(constants.LIGHT), "Light|pyramid"),
        (art.tile(constants.DARK), "Dark|pyramid"),
        (art.tile(constants.FIRST_TOMB + 6), "Tomb"),
    )
    action_tiles = line_up(
        "The four action tiles",
        (art.tile(constants.TAKE), "any site tile|from a boat"),
        (art.tile(constants.PLACE), "2 or 3|meeples"),
        (art.tile(constants.PLACE_UNLOAD), "1 meeple, then|1 or 2 boats"),
        (art.tile(constants.SWAP), "two tiles,|then unload"),
    )
    solo = pictured(
        "Against the bot, the third tile of a boat with two meeples in line is due to the bot",
        load("imhotep", solo=True),
        {"boats": _BOATS, "meeples": [[2, 3], []], "turn": 0},
        "harbour",
    )
    return [
        Section(
            "Your turn",
            harbour,
            [
                "Do one thing: place a meeple, unload a boat, or play an action tile.",
                "You have four meeples. Place one on any empty square. It then waits for two boats, that of its row "
                "and that of its column.",
            ],
        ),
        Section(
            "Unloading",
            cropped(row, 30, 38, 440, 72),
            [
                "Either player may unload a boat that has two or three meeples in its line, whoever owns them.",
                "The meeple nearest the boat gets the tile at the bow, which is the farthest out. The next meeple gets "
                "the middle tile, and a third gets the last. Here White would get the temple, and Black the obelisk.",
                "A tile left over is discarded. The meeples go back to their owners, and the boat is refilled.",
            ],
        ),
        Section(
            "What scores",
            site_tiles,
            [
                "Obelisks: 1 point each, and 6 more for having the most.",
                "Temples: 1 point for each red disc.",
                "Pyramids: each colour is counted apart. One to six stones score 1, 3, 6, 10, 15 or 21.",
                "Tombs: collect consecutive numbers. A run of one to five scores 1, 4, 9, 16 or 25.",
                "Those are the A sides of the sites. A B side scores in another way; tap a site to read how.",
            ],
        ),
        Section(
            "Action tiles",
            action_tiles,
            [
                "You get these from boats like any other tile. Play one later as your whole turn, and it is spent.",
                "Once the supply is empty, an unloaded boat sails away. The game ends when only one boat is left. Each "
                "unplayed action tile then scores 1, and so does each of your meeples in the harbour.",
            ],
        ),
        Section(
            "Against the bot",
            cropped(solo, 30, 38, 440, 72),
            [
                "The bot plays an action tile if it can. Next, it tries to unload a boat that one of its meeples waits "
                "for. Failing that, it places a meeple by a die.",
                "Every tile left over goes to the bot, even when you unload. Its unplayed action tiles score 3.",
            ],
        ),
    ]
