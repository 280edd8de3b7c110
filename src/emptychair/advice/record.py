"""A person's record against each opponent of a game, and whom to play next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from emptychair.advice.difficulty import NEWCOMERS_RATING, easiest_first, first_opponent, measured
from emptychair.advice.opponents import Kind, Opponent, is_helped, label, levels_of, outcome, seating, seating_in
from emptychair.advice.results import NextOpponent, Outcomes, PersonalRecord, RecordRow
from emptychair.engine.catalogue import ruleset_class
from emptychair.inputs.fields import Json
from emptychair.kit.wording import count_of
from emptychair.matches.match import PERSON, Match
from emptychair.players.tuning import BEGINNER, LEVELS, tuning_of

# After so many losses with no win, an easier opponent is suggested.
_DISHEARTENING = 3


@dataclass
class _Tally:
    alone: Counter[str] = field(default_factory=Counter)
    assisted: Counter[str] = field(default_factory=Counter)


class RatedOpponent(RecordRow):
    rating: int | None
    at_least: bool
    newcomer: float | None


class Opponents(TypedDict):
    opponents: list[RatedOpponent]
    newcomer: int
    """The rating of the simulated newcomer."""
    suggested: int | str
    why: str


def _track(kind: Kind, last: Opponent) -> list[Opponent]:
    """The opponents that a person climbs through, easiest first. Whoever plays an automa climbs all its levels."""
    scale, levels = easiest_first(kind), levels_of(kind)
    if last not in levels:
        return scale
    lowest = LEVELS.index(tuning_of(kind.name).after_automa)
    below, above = scale[: min(map(scale.index, levels))], scale[scale.index(levels[-1]) :]
    if not measured(kind):
        below, above = [BEGINNER], scale
    return [*below, *levels, *(level for level in LEVELS[lowest:] if level in above)]


def _suggest(kind: Kind, tallies: dict[Opponent, _Tally], last: Opponent, ended: str) -> tuple[Opponent, str]:
    """An opponent, and the reason. Only a win without help moves a person up."""
    track, tally = _track(kind, last), tallies[last].alone
    place, won = track.index(last) if last in track else -1, ended == "won" and tally["won"] > 0
    unbeaten = [opponent for opponent in track[place + 1 :] if not tallies[opponent].alone["won"]]
    if place < 0:
        return (unbeaten[0], "The easiest that you have not beaten.") if unbeaten else (track[-1], "")
    if won and unbeaten:
        return unbeaten[0], "You won your last match, so here is the next that you have not beaten."
    if won:
        return track[-1], "You have beaten the strongest there is."
    if tally["won"]:
        return last, "You have beaten this one before."
    if not any(each.alone["won"] for each in tallies.values()):
        # Today's deal, or curiosity, may have set a newcomer against a much harder opponent.
        for easier in track[:place]:
            if tallies[easier].alone or tallies[easier].assisted:
                return easier, "This one is easier, and you have yet to beat it without help."
    if tally["lost"] >= _DISHEARTENING and place:
        return track[place - 1], f"After {count_of(tally['lost'], 'loss', 'losses')}, one step down may suit you."
    return last, "A win without help moves you up."


def _match_against(match: Match, seat: int, opponent: Opponent) -> Json:
    """The request that starts a match like this one, against another opponent and with today's corrections."""
    game, kind = match.game, ruleset_class(match.game.name)
    options, players = game.options, match.players
    if isinstance(opponent, str):
        solo_only = ["solo", "automas", *(option.name for option in kind.OPTIONS if option.solo_only)]
        options = {name: value for name, value in options.items() if name not in (*solo_only, "light")}
        players = [PERSON if index == seat else opponent for index in range(game.seats)]
    elif options.get("automas"):
        options["automas"], players = [None if index == seat else opponent for index in range(game.seats)], [PERSON]
    else:
        options, players = options | {"solo": True}, [PERSON]
        if "level" in options:
            options |= {option.name: None for option in kind.OPTIONS if option.part_of_level} | {"level": opponent}
    return {"game": game.name, "options": options, "players": players}


def _tallies(kind: Kind, results: Iterable[Json]) -> dict[Opponent, _Tally]:
    tallies = defaultdict(_Tally, {opponent: _Tally() for opponent in easiest_first(kind)})
    for result in results:
        if seated := seating_in(kind, result):
            tally = tallies[seated[1]]
            (tally.assisted if is_helped(result) else tally.alone)[outcome(seated[0], result["winners"])] += 1
    return tallies


def _row(kind: Kind, opponent: Opponent, tally: _Tally) -> RecordRow:
    def counts(outcomes: Counter[str]) -> Outcomes:
        return {"won": outcomes["won"], "drawn": outcomes["drawn"], "lost": outcomes["lost"]}

    return {
        "opponent": opponent,
        "label": label(kind, opponent),
        "assisted": counts(tally.assisted),
        **counts(tally.alone),
    }


def record(match: Match, results: Iterable[Json]) -> PersonalRecord:
    """From `Store.results`."""
    game, kind = match.game, ruleset_class(match.game.name)
    tallies = _tallies(kind, results)
    following: NextOpponent | None = None
    if match.result and (seated := seating(kind, game.options, match.players, game.data or ())):
        seat, last = seated
        opponent, why = _suggest(kind, tallies, last, outcome(seat, match.result.winners))
        request = _match_against(match, seat, opponent) | {"dealer": match.dealer}
        following = {"opponent": opponent, "label": label(kind, opponent), "why": why, "match": request}
    return {"opponents": [_row(kind, *each) for each in tallies.items()], "next": following}


def opponents(kind: Kind, results: Sequence[Json]) -> Opponents:
    """Those on offer, easiest first, and the one that suits the person after their last match in `Store.results`."""
    tallies, known = _tallies(kind, results), measured(kind)
    suggested, why = first_opponent(kind), "A good opponent for a first game." if known else "The usual opponent."
    for result in reversed(results):
        if seated := seating_in(kind, result):
            suggested, why = _suggest(kind, tallies, seated[1], outcome(seated[0], result["winners"]))
            break

    def rated(opponent: Opponent) -> RatedOpponent:
        found = known.get(opponent)
        return {
            **_row(kind, opponent, tallies[opponent]),
            "rating": found.rating if found else None,
            "at_least": bool(found and found.at_least),
            "newcomer": found.newcomer if found else None,
        }

    rows = [rated(opponent) for opponent in easiest_first(kind)]
    return {"opponents": rows, "newcomer": NEWCOMERS_RATING, "suggested": suggested, "why": why}
