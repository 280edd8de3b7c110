"""A review as one HTML file that needs nothing else: no script, no link and no font."""

import re
from importlib.resources import files

from emptychair.advice import words
from emptychair.advice.analysis import FAULTS
from emptychair.advice.graph import graph, sign_alone
from emptychair.advice.results import JudgedChoice, JudgedTurn, Play, Review
from emptychair.drawing.svg import Content, Svg, markup, tag
from emptychair.matches.match import Match

_MOST_BOARDS = 10
# Marks for more of a long line would cover the board.
_MARKED_STEPS = 3
_LINE_TITLES = {"played": "Played (dotted)", "better": "Better (solid)"}
_REFERENCE = re.compile(r'( id="|href="#|url\(#)')


def _board(match: Match, steps: int, marks: dict[str, str]) -> Svg:
    """The table after so many steps. Its ids get a prefix, since a page has several boards."""
    picture = match.state_at(steps).svg()
    for place, mark in marks.items():
        picture = picture.replace(f' id="{place}"', f' data-mark="{mark}" id="{place}"')
    return tag("div", Svg(_REFERENCE.sub(rf"\g<1>at{steps}-", picture)), class_="board")


def _grid(head: list[str], rows: list[list[Content]]) -> Svg:
    lines = [tag("tr", tag("th", row[0], scope="row"), [tag("td", cell or "") for cell in row[1:]]) for row in rows]
    top = tag("tr", [tag("th", name, scope="col") if name else tag("td", "") for name in head])
    return tag("div", tag("table", tag("thead", top), tag("tbody", lines)), class_="wide", tabindex=0)


def _line(kind: str, title: str, line: Play) -> Svg:
    heading = tag("h4", f"{title}: {'; '.join(line['labels'])}")
    return tag("div", heading, tag("p", " ".join([*line["events"], line["effect"]])), class_=f"line {kind}")


def _fault(match: Match, review: Review, choice: JudgedChoice) -> Svg:
    marks = {
        place: kind
        for kind, line in words.lines(choice).items()
        for places in line["places"][:_MARKED_STEPS]
        for place in places
    }
    heading = f" {words.whose(review, choice)}. {words.charge(choice)}"
    return tag(
        "article",
        tag("h3", sign_alone(choice["verdict"]) if choice["better"] else None, heading),
        [_line(kind, _LINE_TITLES[kind], line) for kind, line in words.lines(choice).items()],
        tag("p", choice["why"]),
        _board(match, choice["at"], marks),
    )


def _turn_row(review: Review, turn: JudgedTurn) -> list[Content]:
    verdict = ", ".join(filter(None, [words.verdict(turn), words.turn_cost(turn)]))
    played = "; ".join(label for choice in turn["choices"] for label in choice["played"]["labels"])
    cells = [
        words.percent(chance) + (f" (luck {words.points(luck)})" if round(100 * luck) else "")
        for chance, luck in zip(turn["chances"], turn["luck"], strict=True)
    ]
    return [[words.whose(review, turn), tag("small", played)], verdict, *cells]


def report(match: Match, review: Review) -> str:
    title, names = f"{review['title']}: a review", [seat["name"] for seat in review["seats"]]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, match.scores or [], strict=False))
    key = [tag("span", sign_alone(fault), f" {words.VERDICTS[fault]} ") for fault in FAULTS]
    faults = words.costliest(review)[:_MOST_BOARDS]
    body = markup(
        tag("h1", title),
        tag("p", f"{'Final scores' if review['over'] else 'Scores so far'}: {scores}."),
        tag("h2", "Winning chances"),
        graph(review, 720, 280),
        tag("p", key, class_="key"),
        tag("h2", "Luck and decisions"),
        _grid(["", *names], [list(row) for row in words.overview(review)]),
        [tag("p", note, class_="soft") for note in words.notes(review)],
        tag("h2", "The turns that cost most"),
        [_fault(match, review, choice) for choice in faults] or tag("p", words.NO_FAULT),
        [tag("p", missed) for missed in words.missed_wins(review)],
        tag("h2", "The final table" if review["over"] else "The table now"),
        _board(match, len(match.entries), {}),
        tag("h2", "Every turn"),
        _grid(["Turn", "Verdict", *names], [_turn_row(review, turn) for turn in review["turns"]]),
    )
    style = files("emptychair.advice").joinpath("report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{tag('title', title)}<style>{style}</style></head><body><main>{body}</main></body></html>\n"
    )
