"""An automa's card, with how often each of its lines settled a decision."""

from collections.abc import Sequence

from emptychair.drawing.svg import Content, tag
from emptychair.engine.game import ruleset_of
from emptychair.kit.cards import Clause, Section
from emptychair.kit.reference import ReferenceCard, cards_of
from emptychair.kit.wording import count_of, sentence
from emptychair.lab.details import Details, plain
from emptychair.lab.report.parts import note, section, table
from emptychair.lab.totals import Totals


def sample_note(totals: Totals) -> Content:
    """Which games the details come from, unless it is all of them."""
    games = totals.details.games
    if games in (0, totals.finished):
        return None
    return note(f"Counted over {games:,} of the {totals.finished:,} games: the first of the batch.")


def _times(details: Details, seats: Sequence[int], line: Clause) -> int:
    return sum(details.times[seat, plain(line.key)] for seat in seats)


def _row(details: Details, seats: Sequence[int], line: Clause) -> list[Content]:
    text = [line.text, " ", tag("span", line.rule, class_="rule")]
    times, games = _times(details, seats, line), details.games * len(seats)
    if not times:
        return [text, tag("strong", "never", class_="never"), ""]
    share = sum(details.games_with[seat, plain(line.key)] for seat in seats) / games
    bar = tag("span", tag("span", "", style=f"width:{share:.1%}"), class_="bar")
    often = f"{times / games:.2f}" if times / games >= 0.005 else "<0.01"
    return [text, often, [bar, f"{share:.0%}" if share >= 0.005 else "<1%"]]


def _counted(part: Section) -> list[Clause]:
    return [line for line in part.lines if line.key is not None]


def _card(details: Details, card: ReferenceCard, level: int) -> Content:
    parts = [part for part in card.sections if _counted(part)]
    idle = [
        tag("li", tag("strong", f"{part.heading}. "), line.text)
        for part in parts
        for line in _counted(part)
        if not _times(details, card.seats, line)
    ]
    never = [tag("p", f"{count_of(len(idle), 'rule')} never fired:"), tag("ul", idle)]
    tables = [
        table(
            [part.heading, "Times a game", "Games with it"],
            [_row(details, card.seats, line) for line in _counted(part)],
        )
        for part in parts
    ]
    every = tag("p", "Every rule listed here fired at least once." if parts else "It gave no reasons.")
    return section(card.title, never if idle else every, tag("div", tables, class_="rules"), level=level)


def automa_rules(totals: Totals, level: int) -> Content:
    game, details = totals.batch.game, totals.details
    if not game.automa_seats:
        return None
    if not details.games:
        return sample_note(totals)
    seats, cards = ruleset_of(game).seats, cards_of(game)
    meaning = "A rule fires when it settles a decision, and a tie-break when it rules out an option."
    if not any(_counted(part) for card in cards for part in card.sections):
        cards = [
            ReferenceCard([at], sentence(seats[at].name), [details.lines_heard(game, at)]) for at in game.automa_seats
        ]
        meaning = "This game has no card that lists its automa’s rules, so one that never fired is not shown."
    return [note(meaning), sample_note(totals), [_card(details, card, level) for card in cards]]
