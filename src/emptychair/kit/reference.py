"""The reference cards of a game's automas, marked where they differ from the printed automa's."""

import functools
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from emptychair.engine.catalogue import chosen_options, load_game
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Clause, Section
from emptychair.kit.manifest import manifest_of
from emptychair.kit.wording import sentence


@dataclass(frozen=True)
class ReferenceCard:
    seats: list[int]
    """The automas that play by it."""
    title: str
    sections: list[Section]
    origin: str = ""
    """Whose design it is, unless it is the game's own automa."""
    compared_with: str = ""
    """What its changed lines differ from, if it has any: "the printed automa"."""

    def to_json(self) -> Json:
        sections = [
            {
                "heading": section.heading,
                "ordered": section.ordered,
                "data": list(section.data),
                "note": section.note,
                "changed": section.changed,
                "lines": [{"text": line.text, "rule": line.rule, "changed": line.changed} for line in section.lines],
                "left_out": [line.text for line in section.left_out],
            }
            for section in self.sections
        ]
        return {"title": self.title, "origin": self.origin, "seats": self.seats, "sections": sections}


def _with(game: Game, options: Json, data: Json | None = None) -> Game:
    return load_game(game.name, Field(options, ("options",)), data)


def _sections(game: Game, seat: int) -> list[Section]:
    card, seats = manifest_of(game).card(), game.automa_seats
    return card.sections(seat if seat in seats else seats[0]) if card and seats else []


def _as_it_comes(game: Game, options: Mapping[str, object]) -> Game:
    """The game with no data. A level or a map that only the data has gives way to the usual one."""
    with suppress(InputError):
        return _with(game, game.options | dict(options))
    return _with(game, {"solo": True} if "solo" in game.options else {})


def _usual_readings(game: Game) -> Json:
    """The options that read an automa's rules another way, at their defaults."""
    options = ruleset_of(game).OPTIONS
    return {each.name: each.default for each in options if each.solo_only and each.advanced and not each.part_of_level}


def _counterpart(section: Section, usual: Sequence[Section]) -> Section | None:
    alike = [other for other in usual if other.heading == section.heading]
    alike += [other for other in usual if section.data and other.data == section.data]
    return alike[0] if alike else None


def _marked(section: Section, usual: Sequence[Section], untrue: Collection[str] | None = None) -> Section:
    """A line differs if it is new, reworded or tried at another point. It then no longer cites its rule.

    If `untrue` is given, only those rules cease to be cited.
    """
    other = _counterpart(section, usual)
    before = [line.text for each in ([other] if other else usual) for line in each.lines]
    now = [line.text for line in section.lines]
    kept = zip((text for text in now if text in before), (text for text in before if text in now), strict=False)
    moved = {text for text, was in kept if text != was} if other and section.ordered else set()

    def marked(line: Clause) -> Clause:
        if line.text in before and line.text not in moved:
            return line
        return replace(line, changed=True, rule="" if untrue is None or line.rule in untrue else line.rule)

    reworded = {(line.key, line.rule) for line in section.lines if line.text not in before}
    gone = [
        line
        for line in (other.lines if other else ())
        if line.text not in now and (line.key, line.rule) not in reworded
    ]
    is_renamed = section.changed or bool(other and other.heading != section.heading)
    return replace(section, lines=list(map(marked, section.lines)), changed=is_renamed, left_out=gone)


def _rules(sections: Sequence[Section]) -> set[str]:
    return {line.rule for section in sections for line in section.lines if line.rule}


def cards_of(game: Game) -> list[ReferenceCard]:
    """One card for each different automa at the table; none if the game describes none."""
    ruleset, card = ruleset_of(game), manifest_of(game).card()
    if not card or not game.automa_seats:
        return []
    readings = _usual_readings(game)
    unchanged = _as_it_comes(game, readings)
    printed = _as_it_comes(unchanged, card.printed) if card.printed else None
    plain = {seat: card.sections(seat) for seat in game.automa_seats}
    cards = []
    for seat, own in plain.items():
        alike = [other for other in plain if plain[other] == own]
        if alike[0] != seat:
            continue
        usual = _sections(unchanged, seat)
        sections = [_marked(section, usual) for section in own]
        if printed:
            usual = _sections(printed, seat)
            sections = [_marked(section, usual, _rules(usual)) for section in sections]
        if card.origin:
            sections = [replace(section, left_out=()) for section in sections]
        is_printed = not all(map(read_rulebook(ruleset.folder).is_ours, _rules(usual)))
        differs = any(each.changed or each.left_out or any(line.changed for line in each.lines) for each in sections)
        title = card.title or sentence(join_words(ruleset.seats[each].name for each in alike))
        compared_with = f"the {'printed' if is_printed else 'standard'} automa" if differs else ""
        cards.append(ReferenceCard(alike, title, sections, card.origin, compared_with))
    return cards


def with_automa(game: Game) -> Game:
    """The full game, and the solo game if no automa is seated."""
    if ruleset_of(game).is_light:
        return _with(game, game.options | {"light": False, "solo": True}, game.data)
    if not game.automa_seats and "solo" in game.options:
        return _with(game, chosen_options(game) | {"solo": True}, game.data)
    return game


def reference_cards(game: Game) -> list[ReferenceCard]:
    """As `cards_of`, for the full solo game if no automa is seated."""
    game = with_automa(game)
    if not game.automa_seats:
        raise InputError(f"{game.title} has no automa, so there is no card to print.", "This game has no automa.")
    if not (cards := cards_of(game)):
        fault = f"{game.title} comes with no card for its automa"
        raise InputError(f"{fault}; `emptychair explain` gives its reasons.", f"{fault}.")
    return cards


@functools.lru_cache(maxsize=16)
def overruled(game: Game, seat: int) -> frozenset[str]:
    """The rules of the rulebook that the automa in a seat no longer follows, because of the game's data."""
    game = with_automa(game)
    now, usual = _sections(game, seat), _sections(_as_it_comes(game, {}), seat)
    return frozenset(line.rule for section in usual for line in _marked(section, now, ()).lines if line.changed)
