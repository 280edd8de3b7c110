"""The games on offer, for the first screen and the command line."""

import functools
import re
import sys
from contextlib import suppress
from html import escape
from typing import Any

from markdown_it import MarkdownIt

from emptychair.drawing.palette import ink_on
from emptychair.engine.catalogue import game_names, load, ruleset_class
from emptychair.engine.components import built_in
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.options import MOST_LEVELS, Option, Terms
from emptychair.engine.rulebook import RULE_ID, read_rulebook
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError
from emptychair.kit.manifest import manifest_class, manifest_of
from emptychair.kit.wording import sentence
from emptychair.matches.lessons import has_lessons
from emptychair.players import installed
from emptychair.players.roster import OFFERED
from emptychair.table import shapes
from emptychair.table.corrections import Corrections
from emptychair.table.screens import helpers_of, listed, survey_of

# A rule's id, where it neither opens that rule nor stands in a tag.
_CITED = re.compile(rf"(?<!<strong>)\b{RULE_ID}\b(?![^<]*>)")


def _choice(option: Option, value: object, label: str) -> shapes.Choice:
    terms = next((terms for named, terms in option.terms.items() if named == value), Terms())
    return {"value": value, "label": label, "seats": terms.seats, "beside": terms.beside, "note": terms.note}


def _added_levels(option: Option, kind: type[Ruleset[Any]], corrections: Corrections | None) -> list[tuple[int, str]]:
    """Those that the owner's data has after the game's own."""
    if not (option.levels_in and corrections):
        return []
    own = max(map(int, built_in(kind.folder)[option.levels_in]))
    # Corrections that are spoilt are reported under Your box.
    with suppress(InputError):
        levels = corrections.copy_of(kind.name).components[option.levels_in]
        return [(level, f"{level}, your own") for level in range(own + 1, MOST_LEVELS + 1) if str(level) in levels]
    return []


def _option(option: Option, added: list[tuple[int, str]]) -> shapes.Option:
    return {
        "name": option.name,
        "default": option.default,
        "label": option.label,
        "help": option.help,
        "plainly": option.plainly or option.help,
        "choices": [_choice(option, value, label) for value, label in [*option.choices, *added]],
        "advanced": option.advanced,
        "solo_only": option.solo_only,
    }


@functools.cache
def _working(name: str) -> type[Ruleset[Any]] | None:
    """An outsider's game that cannot be imported is reported once, and does not hide the others."""
    try:
        return ruleset_class(name)
    except InputError as error:
        print(f"emptychair: {error}", file=sys.stderr)
        return None


def list_games(corrections: Corrections | None = None) -> list[shapes.Game]:
    """Every game with its options and players; the easiest comes first, and those that state no weight last."""
    kinds = sorted(
        filter(None, map(_working, game_names())), key=lambda kind: (not kind.weight, kind.weight, kind.title)
    )
    players = OFFERED | {name: f"{installed.label(name)}: installed by you" for name in installed.entry_points()}
    return [
        {
            "name": kind.name,
            "title": kind.title,
            "blurb": kind.blurb,
            "goal": manifest_class(kind.name).goal,
            "minutes": kind.minutes,
            "weight": kind.weight,
            "credits": kind.credits,
            "caveat": kind.caveat,
            "automa": kind.automa_name or None,
            "options": [_option(option, _added_levels(option, kind, corrections)) for option in kind.OPTIONS],
            "players": [{"name": name, "label": label} for name, label in players.items()],
            "has_components": bool(built_in(kind.folder)),
            "takes_designs": bool(kind.AMENDMENTS),
            "has_lessons": has_lessons(kind.folder),
            "helpers": listed(helpers_of(kind)),
            "survey": listed(survey_of(kind)),
        }
        for kind in kinds
    ]


def seats_of(game: Game) -> list[shapes.Seat]:
    has_card = manifest_of(game).has_card
    return [
        {
            "name": sentence(seat.name),
            "colour": seat.colour,
            "ink": ink_on(seat.colour),
            "automa": seat.automa,
            "has_card": seat.automa and has_card,
        }
        for seat in ruleset_of(game).seats
    ]


def preview(game: Game) -> shapes.Preview:
    """The seats that a game has with its options, without starting it."""
    return {"options": game.options, "on_screen": ruleset_of(game).screen_options(), "seats": seats_of(game)}


@functools.lru_cache(maxsize=32)
def cover(name: str) -> str:
    ruleset = ruleset_of(load(name))
    return (ruleset.cover() or next(p for p in ruleset.panels(ruleset.new_core()) if p.role == "board")).svg()


@functools.lru_cache(maxsize=32)
def rules(name: str) -> shapes.Rulebook:
    """The rulebook as HTML, in which each rule is a list item with `data-rule`. Raw HTML in it stays text."""
    kind = ruleset_class(name)
    book = read_rulebook(kind.folder)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(book.markdown)
    for rule in map(escape, book.rules):
        for start in (f"<strong>{rule}</strong>", f"\n<p><strong>{rule}</strong>"):
            html = html.replace(f"<li>{start}", f'<li data-rule="{rule}">{start}', 1)

    def link(found: re.Match[str]) -> str:
        rule = found[0]
        return f'<a href="#/rules/{kind.name}/{rule}" data-cites="{rule}">{rule}</a>' if rule in book.rules else rule

    return {"game": kind.name, "title": kind.title, "html": _CITED.sub(link, html)}
