"""The reference cards of a game's automas."""

from dataclasses import dataclass

from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Json
from emptychair.kit.cards import Section
from emptychair.kit.manifest import manifest_of
from emptychair.kit.wording import sentence
from emptychair.lab.settings import changed


@dataclass(frozen=True)
class Card:
    seats: list[int]
    """The automas that play by it."""
    title: str
    sections: list[Section]

    def to_json(self) -> Json:
        sections = [
            {
                "heading": section.heading,
                "ordered": section.ordered,
                "data": list(section.data),
                "lines": [{"text": line.text, "rule": line.rule} for line in section.lines],
            }
            for section in self.sections
        ]
        return {"title": self.title, "seats": self.seats, "sections": sections}


def cards_of(game: Game) -> list[Card]:
    """One card for each different automa at the table; none if the game describes none."""
    ruleset = ruleset_of(game)
    card = manifest_of(game).card()
    sections = {seat: card.sections(seat) for seat in game.automa_seats} if card else {}
    cards: list[Card] = []
    for seat, own in sections.items():
        alike = [other for other in sections if sections[other] == own]
        if alike[0] == seat:
            cards.append(Card(alike, sentence(join_words(ruleset.seats[each].name for each in alike)), own))
    return cards


def reference_cards(game: Game) -> list[Card]:
    """As `cards_of`, for the full solo game if no automa is seated."""
    if ruleset_of(game).is_light:
        game = changed(game, {"light": False, "solo": True})
    if not game.automa_seats and "solo" in game.options:
        game = changed(game, {"solo": True})
    if not game.automa_seats:
        raise InputError(f"{game.title} has no automa, so there is no card to print.")
    if not (cards := cards_of(game)):
        raise InputError(f"{game.title} comes with no card for its automa; `emptychair explain` gives its reasons.")
    return cards
