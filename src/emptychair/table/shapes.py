"""The JSON that the routes send (docs/http.md). `python -m tools.page_types` writes the page's types from these."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from emptychair.advice.results import Figures, Hint, Review, Statistics
from emptychair.inputs.fields import Json

Waiting = Literal["person", "program", "package"] | None


# The games on offer


class Choice(TypedDict):
    value: object
    label: str
    seats: int
    beside: bool
    note: str


class Option(TypedDict):
    name: str
    default: object
    label: str
    help: str
    plainly: str
    choices: list[Choice]
    advanced: bool
    solo_only: bool


class Labelled(TypedDict):
    name: str
    label: str


class Titled(TypedDict):
    name: str
    title: str


class Game(TypedDict):
    name: str
    title: str
    blurb: str
    goal: str
    minutes: int
    weight: int
    credits: str
    caveat: str
    automa: str | None
    options: list[Option]
    players: list[Labelled]
    has_components: bool
    has_lessons: bool
    takes_designs: bool
    helpers: list[Titled]
    survey: list[Titled]


class Seat(TypedDict):
    name: str
    colour: str
    ink: str
    automa: bool
    has_card: bool


class Preview(TypedDict):
    options: Json
    on_screen: Json
    seats: list[Seat]


class Rulebook(TypedDict):
    game: str
    title: str
    html: str


class GuideSection(TypedDict):
    title: str
    svg: str
    alt: str
    paragraphs: list[str]


class HowToPlay(TypedDict):
    game: str
    title: str
    goal: str
    sections: list[GuideSection]
    has_lessons: bool


class Tip(TypedDict):
    title: str
    text: str
    rule: str


class WaysBeside(TypedDict):
    rolls: bool
    options: Json


class Change(TypedDict):
    key: str
    ours: str
    yours: str


class KeptCorrections(TypedDict):
    data: Json | None
    changes: list[Change]
    checked: bool
    unchecked: list[str]
    path: str
    fault: str | None


# Quick helpers and surveys, as `kit.forms` writes them


class Tap(TypedDict):
    label: str
    values: Json
    chosen: bool | None
    data: Json | None
    primary: bool


class NumberBlock(TypedDict):
    kind: Literal["number"]
    key: str
    label: str
    low: int
    high: int
    value: int


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    label: str
    choices: list[Tap]


class WordsBlock(TypedDict):
    kind: Literal["words"]
    text: str
    rule: str
    lead: str
    tone: str
    ours: NotRequired[bool]


class GridBlock(TypedDict):
    kind: Literal["table"]
    head: list[str]
    rows: list[list[str | float]]
    total: list[str | float]


class PictureBlock(TypedDict):
    kind: Literal["picture"]
    title: str
    svg: str
    width: float
    height: float
    zooms: bool
    taps: dict[str, Tap]
    focus: list[str]


class Section(TypedDict):
    title: str
    colour: str
    wide: bool
    blocks: list[NumberBlock | ButtonsBlock | WordsBlock | GridBlock | PictureBlock]


class WrittenScreen(TypedDict):
    title: str
    printed: bool
    headline: str
    sections: list[Section]
    forgotten: list[str]
    onward: Tap
    draft: Tap | None


# The list of stored matches, as `matches.store` makes it


class Listed(TypedDict):
    id: str
    step: int
    title: str
    options: Json
    created: str
    updated: str


class ListedSeat(TypedDict):
    name: str
    colour: str
    player: str | None


class Summary(Listed):
    game: str
    seats: list[ListedSeat]
    round: int
    scores: list[int] | None
    design: NotRequired[str]
    waiting: Waiting
    winners: list[int]
    assisted: bool
    against: str
    """The opponents that are not people, in words."""


class Damaged(Listed):
    damaged: Literal[True]


class MatchList(TypedDict):
    matches: list[Summary | Damaged]
    next: str | None


class Deleted(TypedDict):
    deleted: str


# A match


class Told(TypedDict):
    text: str
    rule: str
    ours: bool
    marks: Sequence[str]
    at: int


class LogEntry(Told):
    gains: Sequence[int]
    deed: bool
    heading: str


class News(TypedDict):
    text: str
    marks: Sequence[str]
    at: int
    seats: list[int]
    major: bool
    in_summary: bool
    heading: str


class Decision(TypedDict):
    seat: int
    at: int


class Reason(Told):
    verdict: str


class Turn(TypedDict):
    start: int
    end: int
    round: int
    seat: int | None
    summary: str
    news: list[News]
    decisions: list[Decision]
    lines: list[LogEntry]
    reasons: list[Reason]


class Step(TypedDict):
    step: int


class Log(TypedDict):
    log: list[Turn]


class Panel(TypedDict):
    id: str
    title: str
    role: Literal["board", "status", "shared", "seat"]
    seat: int | None
    zooms: bool
    width: float
    height: float
    svg: str


class SheetRow(TypedDict):
    label: str
    points: list[int]


class Frame(TypedDict):
    length: int
    round: int
    to_move: int
    turn_owner: int
    scores: list[int] | None
    sheet: list[SheetRow]
    panels: list[Panel]


class Action(Labelled):
    taps: Sequence[Sequence[str]]
    detail: str


class Shortcut(TypedDict):
    label: str
    actions: Sequence[str]


class Token(Labelled):
    icon: str
    caption: str


class Blank(TypedDict):
    label: str
    choices: list[Labelled]
    default: int
    stock: str


class Question(TypedDict):
    prompt: str
    note: str
    marks: list[str]
    entry_pad: list[Token]
    actions: list[Action]
    shortcuts: list[Shortcut]
    refusals: dict[str, str]
    form: list[Blank]


class Order(TypedDict):
    text: str
    marks: Sequence[str]
    at: int


class Beside(TypedDict):
    light: bool
    checklist: list[str]
    orders: list[list[Order]]
    since: int
    take_back: list[list[Order]]


class TakenSeat(Seat):
    player: str | None


class Layer(TypedDict):
    id: str
    label: str
    shown: bool


class MatchView(Frame, Question):
    id: str
    step: int
    game: str
    title: str
    options: Json
    data: Json | None
    players: list[str]
    dealer: str
    seed: int
    seats: list[TakenSeat]
    layers: list[Layer]
    waiting: Waiting
    winners: list[int]
    first: int
    beside: Beside | None
    bg_stats: str | None
    fixable: bool
    can_undo: bool
    undo_assists: bool
    half_made: bool
    start: Json | None
    can_redo: bool
    assisted: bool
    notice: str
    goal: str
    tips: list[Tip]
    position: Json
    log: list[Turn]


class CorrectedView(MatchView):
    corrections: str


class Edit(TypedDict):
    group: str
    label: str
    icon: str
    to: list[str]


class Edits(TypedDict):
    edits: list[Edit]


# Advice


class GivenHint(Hint):
    figures: list[Figures]
    table: MatchView


class Wording(TypedDict):
    graph: str
    signs: dict[str, str]
    verdicts: dict[str, str]
    costs: dict[str, str]
    """By the `at` of each choice that cost something."""
    standings: list[str]
    """After each turn."""
    overview: list[list[str]]
    notes: list[str]


class ReviewUnderWay(TypedDict):
    progress: float
    review: None


class ReviewDone(TypedDict):
    progress: float
    review: Review
    wording: Wording


# Phones


class PhoneLink(TypedDict):
    link: str
    svg: str


class Invitation(TypedDict):
    on: bool
    host: bool
    links: list[PhoneLink]


class Paired(TypedDict):
    secret: str


class Reset(Invitation, Paired):
    pass


# Any status but 200


class Plot(TypedDict):
    label: str
    svg: str


class PlottedStatistics(Statistics):
    plots: list[Plot]
    """Of the trend: against all opponents, if there are several, and then against each."""


class Refused(TypedDict):
    detail: str
    plainly: str
    """The same for a player, with no key, command or action's name."""
