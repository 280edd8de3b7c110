"""The JSON of hints, reviews and records (docs/advice.md)."""

from typing import TypedDict

from emptychair.inputs.fields import Json


class Play(TypedDict):
    """What a line of play does."""

    steps: list[str]
    labels: list[str]
    places: list[list[str]]
    events: list[str]
    gains: list[int]
    effect: str


class Suggestion(TypedDict):
    name: str
    win: float
    exact: bool
    margin: float
    as_good: bool
    same_as: str | None
    why: str
    line: Play


class Hint(TypedDict):
    seat: int
    has_points: bool
    actions: list[Suggestion]


class Figures(TypedDict):
    """An action's, in words."""

    chance: str
    lead: str
    short_lead: str


class JudgedChoice(TypedDict):
    """Only a fault has `left` and `better`. `why` is of `better` or `richer`."""

    at: int
    round: int
    seat: int
    verdict: str
    loss: float
    margin: float
    exact: bool
    left: float | None
    points: float
    points_margin: float
    why: str
    played: Play
    better: Play | None
    richer: Play | None
    missed: Play | None


class JudgedTurn(TypedDict):
    start: int
    end: int
    round: int
    seat: int | None
    steps: list[str]
    verdict: str
    loss: float
    luck: list[float]
    chances: list[float]
    choices: list[JudgedChoice]


class JudgedSeat(TypedDict):
    name: str
    colour: str
    player: str | None
    verdicts: dict[str, int]
    chances: dict[str, float]


class SearchDone(TypedDict):
    positions: int
    depth: float
    second_looks: int
    unjudged: int


class Review(TypedDict):
    game: str
    title: str
    over: bool
    first: int
    search: SearchDone
    seats: list[JudgedSeat]
    turns: list[JudgedTurn]
    costliest: list[JudgedChoice]


class Outcomes(TypedDict):
    won: int
    drawn: int
    lost: int


class RecordRow(Outcomes):
    opponent: int | str
    label: str
    assisted: Outcomes


class NextOpponent(TypedDict):
    opponent: int | str
    label: str
    why: str
    match: Json


class PersonalRecord(TypedDict):
    opponents: list[RecordRow]
    next: NextOpponent | None


class PlayedMatch(TypedDict):
    opponent: int | str
    ended: str
    outcome: str
    assisted: bool
    score: int | None
    margin: int | None


class OpponentStatistics(RecordRow):
    """Its scores and margins are of the matches that were played without help."""

    best_score: int | None
    best_margin: int | None
    mean_margin: float | None


class Statistics(TypedDict):
    opponents: list[OpponentStatistics]
    matches: list[PlayedMatch]
