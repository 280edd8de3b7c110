"""The page of how to play."""

from dataclasses import replace

from emptychair.drawing.svg import at
from emptychair.engine.catalogue import load
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.stamps import definitions
from emptychair.games.newdawn.text.words import TERRAINS
from emptychair.inputs.fields import Json
from emptychair.kit.guide import Section, cropped, line_up, pictured

_OPENING: Json = {"map": ["G:cap F G:cap"]}


def _sections() -> list[Section]:
    game = load("newdawn")
    row = pictured("A focus row: five cards, in slots 1 to 5", game, _OPENING, "seat-0")
    grounds = line_up(
        "The five terrains, of difficulty 1 to 5",
        *((terrain.land(letter, 0), name.capitalize()) for letter, name in zip("GHFDM", TERRAINS, strict=False)),
    )
    pieces = line_up(
        "A capital, a city, a token, a reinforced token and a caravan",
        (figures.city(0, True), "Capital"),
        (figures.city(0, False), "City"),
        (figures.token(0, False), "Token"),
        (figures.token(0, True), "Reinforced|token"),
        (figures.caravan(0), "Caravan"),
        scale=1.3,
    )
    others = line_up(
        "A barbarian, a city-state and a trade token",
        (figures.barbarian("A"), "Barbarian"),
        (figures.city_state("science"), "City-state"),
        (at(0, 0, figures.trade(), scale=1.5), "Trade"),
        scale=1.3,
    )
    return [
        Section(
            "Victory cards",
            pictured(
                "Three victory cards, each with two agendas and a meter for each player", game, _OPENING, "victory"
            ),
            [
                "There is no score. Each card offers two agendas; meet either once, and you have claimed that card "
                "for good. Whoever has claimed them all when a round begins wins.",
            ],
        ),
        Section(
            "Your turn is one card",
            cropped(row, 0, 0, 360, 186),
            [
                "Play one of your five focus cards. Its slot, from 1 to 5, is its strength. It then goes back to slot "
                "1, and the cards that it passed move up. So a card grows stronger while you leave it.",
            ],
        ),
        Section(
            "Terrain",
            grounds,
            [
                "Tokens, caravans and new cities can use only terrain whose number is no higher than the slot. Water "
                "is closed until a better card opens it.",
            ],
        ),
        Section(
            "The five cards",
            pieces,
            [
                "Culture places tokens beside your cities, and collects the resources there. A city ringed by your "
                "tokens, water or the map’s edge is mature.",
                "Science turns your tech dial by the slot’s number. Each mark that you reach lets you swap a card for "
                "a better one.",
                "Economy moves caravans. One that visits a city-state or a rival’s city brings 2 trade and a "
                "diplomacy card, which gives you a bonus.",
                "Industry builds a city, not next to another, or a wonder.",
                "Military reinforces tokens, or attacks. A die plus the slot must beat the defender’s die plus the "
                "terrain, which counts double for a city. A city-state defends with a die plus 8. "
                "You see the odds first.",
            ],
        ),
        Section(
            "Wonders",
            pictured(
                "Four wonders, each with its cost and the two resources that it accepts", game, _OPENING, "wonders"
            ),
            [
                "A wonder gives an ability, and two of one type meet an agenda. To reach its cost, add the industry "
                "card’s slot, 2 for each resource that it accepts, and 1 for each trade. Each city holds one.",
            ],
        ),
        Section(
            "Trade and events",
            others,
            [
                "Trade lies on a focus card, up to 3 on each. Spend it with that card: each gives one more token, "
                "step, production or point in combat.",
                "An event dial turns every round. Barbarians move, and destroy tokens, caravans and any city but a "
                "capital; a reinforced token turns them back. In other rounds beaten barbarians return, or each "
                "mature city earns trade.",
                "The Automated Player has focus cards of its own. It always plays the one in slot 5, so you can "
                "see what is coming.",
            ],
        ),
    ]


def sections() -> list[Section]:
    """Each picture defines the shapes that it stamps, since there is no map to do so."""
    return [
        replace(
            each,
            picture=replace(
                each.picture, body=definitions(each.picture.body, id=f"stamps-{place}") + each.picture.body
            ),
        )
        for place, each in enumerate(_sections())
    ]
