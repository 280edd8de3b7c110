"""Cards as markup for the page, and as one HTML file that needs nothing else: no script, no link and no font."""

from importlib.resources import files
from typing import TypedDict

from emptychair.drawing.palette import BODY
from emptychair.drawing.svg import Content, Svg, markup, tag
from emptychair.engine.game import Game, ruleset_of
from emptychair.kit.cards import Clause, Figure, Section
from emptychair.kit.manifest import manifest_of
from emptychair.kit.reference import ReferenceCard, reference_cards, with_automa
from emptychair.kit.wording import sentence
from emptychair.table.printing.fitting import fit_of, may_break, stands_beside

_LONGEST_NAME = 20
_MARK = "◆"


class PrintedCard(TypedDict):
    sheets: str
    """Markup, which needs `style`."""
    style: str
    document: str
    """Both, as a file."""
    file_name: str


def _figure(figure: Figure | None, label: str) -> Content:
    if not figure:
        return None
    size = {"width": f"{figure.width / BODY:.2f}em", "viewBox": f"0 0 {figure.width:g} {figure.height:g}"}
    return tag("svg", figure.drawing, **size, role="img", aria_label=label)


def _mark(is_changed: bool) -> Content:
    return [tag("span", _MARK, class_="differs", role="img", aria_label="Changed:"), " "] if is_changed else None


def _words(line: Clause) -> str:
    return line.on_paper or line.text


def _line(line: Clause, is_named: bool) -> Svg:
    name, colon, rest = _words(line).partition(": ")
    words = [tag("b", name + ":"), " ", rest] if is_named else name + colon + rest
    kinds = ["changed" * line.changed, "beside" if line.figure and stands_beside(line.figure) else ""]
    figure = _figure(line.figure, "A diagram of this line")
    return tag("li", tag("p", _mark(line.changed), words), figure, class_=" ".join(kinds).strip() or None)


def _section(section: Section) -> Svg:
    # Where every line starts with a name, as in "Take: …", the names are picked out.
    is_named = all(0 < _words(line).find(": ") <= _LONGEST_NAME for line in section.lines)
    return tag(
        "section",
        tag("h2", _mark(section.changed), section.heading),
        _figure(section.figure, f"A diagram: {section.heading}"),
        tag(
            "ol" if section.ordered and len(section.lines) > 1 else "ul",
            [_line(line, is_named) for line in section.lines],
        ),
        [tag("p", _mark(True), "Left out: ", tag("s", _words(line)), class_="gloss") for line in section.left_out],
        tag("p", section.note, class_="gloss") if section.note else None,
        class_="long" if may_break(section) else None,
    )


def _level(game: Game, seat: int) -> str:
    """Nothing if the automa has no levels, or a part of it has a level of its own."""
    options, declared = game.options, ruleset_of(game).OPTIONS
    if "level" not in options or any(each.part_of_level and options[each.name] for each in declared):
        return ""
    return f"level {options['automas'][seat] if options.get('automas') else options['level']}"


def _title(game: Game, card: ReferenceCard) -> str:
    """A card in the box belongs to no seat."""
    own = manifest_of(game).card()
    name = sentence(ruleset_of(game).automa_name) or card.title
    return own.title if own and own.title else ", ".join(filter(None, [name, _level(game, card.seats[0])]))


def _sheet(game: Game, card: ReferenceCard) -> tuple[Svg, float]:
    """With the size of its type on paper."""
    ruleset, title = ruleset_of(game), _title(game, card)
    legend = card.compared_with and f"{_MARK} marks what differs from {card.compared_with}."
    byline = f"{card.origin} {legend}".strip()
    maker = "An unofficial card, made with Empty Chair." if ruleset.bgg_id else "Made with Empty Chair."
    credits = " ".join(filter(None, [ruleset.credits, ruleset.caveat, maker]))
    fit = fit_of(title, [game.title, byline], card.sections, [credits])
    sheet = tag(
        "article",
        tag(
            "div",
            tag("p", game.title, class_="of-game"),
            tag("h1", title),
            tag("p", byline) if byline else None,
            class_="head",
        ),
        tag("div", list(map(_section, card.sections)), class_="sections"),
        tag("p", credits, class_="foot"),
        class_="automa-card",
        data_points=fit.points,
        data_columns=fit.columns,
    )
    return sheet, fit.points


def printed_card(game: Game) -> PrintedCard:
    """A sheet for each different automa of the game, or of its solo game if none is seated."""
    game = with_automa(game)
    cards = reference_cards(game)
    sized = dict(_sheet(game, card) for card in cards)
    sheets = markup(sized)
    style = files("emptychair.table.printing").joinpath("card.css").read_text(encoding="utf-8")
    for points in sized.values():
        style += f'@media print {{ .automa-card[data-points="{points:g}"] {{ font-size: {points:g}pt; }} }}\n'
    title = tag("title", f"{game.title}: {_title(game, cards[0])}")
    document = (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'{title}<style>{style}</style></head><body><main class="sheets">{sheets}</main></body></html>\n'
    )
    return {"sheets": sheets, "style": style, "document": document, "file_name": f"{game.name}-card.html"}
