"""What a tournament found, as tables and sentences."""

from emptychair.inputs.fields import Json
from emptychair.kit.wording import count_of
from emptychair.lab.round_robin import RoundRobin

SCALE = (
    "The ratings average 1500. A lead of 100 takes 64% of the points, and one of 400 takes 91%. "
    "To tell two players apart, read the interval of their gap."
)


def _figures(found: Json, key: str, sign: str = "") -> list[str]:
    if found[key] is None:
        return ["unknown", "unknown"]
    value, low, high = (f"{round(found[each]):{sign}}".replace("-", "−") for each in (key, "low", "high"))
    return [value, f"{low} to {high}"]


def ratings_table(tournament: RoundRobin) -> list[list[str]]:
    players = tournament.standings["players"]
    rows = [[player["name"], *_figures(player, "rating"), f"{player['decided']:,}"] for player in players]
    return [["Player", "Elo", "95% interval", "Decided games"], *rows]


def _with_the_better_first(meeting: Json, order: list[str]) -> Json:
    first, second = meeting["players"]
    if order.index(first) < order.index(second):
        return meeting
    turned = {"players": [second, first], "points": meeting["points"][::-1]}
    if meeting["difference"] is not None:
        turned |= {"difference": -meeting["difference"], "low": -meeting["high"], "high": -meeting["low"]}
    return meeting | turned


def meetings_table(tournament: RoundRobin) -> list[list[str]]:
    order = [player["name"] for player in tournament.standings["players"]]
    meetings = [_with_the_better_first(meeting, order) for meeting in tournament.standings["meetings"]]
    rows = [
        [
            " against ".join(meeting["players"]),
            " to ".join(f"{points:,.1f}".removesuffix(".0") for points in meeting["points"]),
            *_figures(meeting, "difference", "+"),
        ]
        for meeting in sorted(meetings, key=lambda meeting: list(map(order.index, meeting["players"])))
    ]
    return [["Meeting", "Points", "Gap in Elo", "95% interval"], *rows]


def _one_sided(meetings: list[Json], names: list[str]) -> list[str]:
    """Warnings of players that took all of the points or none."""
    said = []
    for name in names:
        own = [
            meeting["points"][:: 1 if meeting["players"][0] == name else -1]
            for meeting in meetings
            if name in meeting["players"]
        ]
        won, lost = map(sum, zip(*own, strict=True))
        if bool(won) != bool(lost):
            took, further = ("every point", "higher") if won else ("no point", "lower")
            said.append(f"{name} took {took}, so it may stand far {further} than these games can show.")
    return said


def cautions(tournament: RoundRobin) -> list[str]:
    """What a reader must know before trusting the ratings."""
    found, said = tournament.standings, []
    if repeats := sum(meeting["identical"] for meeting in found["meetings"]):
        deals = sum(meeting["deals"] for meeting in found["meetings"])
        said.append(
            f"{repeats:,} of the {deals:,} deals were identical, move for move, to an earlier one of their meeting. "
            "Such deals count once in the ratings."
        )
    if found["capped"]:
        said.append(
            f"{count_of(found['capped'], 'game')} reached the last round allowed, with no winner. "
            "The ratings are of the others; raise max_rounds to learn about these."
        )
    if found["failed"]:
        said.append(
            f"{count_of(found['failed'], 'game')} raised an error. The ratings are of the others, "
            "and the intervals allow for a player having won or lost all of its failed games."
        )
    return said + _one_sided(found["meetings"], [player["name"] for player in found["players"]])
