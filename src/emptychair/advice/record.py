"""A person's record against each opponent of a game, and whom to play next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from emptychair.advice.opponents import Opponent, is_helped, label, levels_of, outcome, seating
from emptychair.advice.results import NextOpponent, Outcomes, PersonalRecord, RecordRow
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.fields import Json
from emptychair.kit.wording import count_of
from emptychair.matches.match import PERSON, Match
from emptychair.players.tuning import LADDER, tuning_of

# After so many losses with no win, an easier opponent is suggested.
_DISHEARTENING = 3


@dataclass
class _Tally:
    alone: Counter[str] = field(default_factory=Counter)
    assisted: Counter[str] = field(default_factory=Counter)


def _track(game: Game, levels: list[int], last: Opponent) -> list[Opponent]:
    """The opponents that a person climbs through, easiest first."""
    if last not in levels:
        return [*LADDER]
    # By its name, since light mode has no players of its own.
    tuning = tuning_of(game.name)
    return [*levels, *LADDER[LADDER.index(tuning.after_automa) :]]


def _suggest(tallies: dict[Opponent, _Tally], track: list[Opponent], last: Opponent, won: bool) -> tuple[Opponent, str]:
    """An opponent, and the reason. Only a win without help moves a person up."""
    place, tally = track.index(last) if last in track else -1, tallies[last].alone
    unbeaten = [opponent for opponent in track[place + 1 :] if not tallies[opponent].alone["won"]]
    if place < 0:
        return (unbeaten[0], "The first of the ladder that you have not beaten.") if unbeaten else (track[-1], "")
    if won and unbeaten:
        return unbeaten[0], "You won, so here is the next that you have not beaten."
    if won:
        return track[-1], "You have beaten the strongest there is."
    if tally["won"]:
        return last, "You have beaten this one before."
    if tally["lost"] >= _DISHEARTENING and place:
        return track[place - 1], f"After {count_of(tally['lost'], 'loss', 'losses')}, one step down may suit you."
    return last, "A win without help moves you up."


def _match_against(match: Match, seat: int, opponent: Opponent) -> Json:
    """The request that starts a match like this one, against another opponent and with today's corrections."""
    game = match.game
    options, players = game.options, match.players
    if isinstance(opponent, str):
        solo_only = ["solo", "automas", *(option.name for option in ruleset_of(game).OPTIONS if option.solo_only)]
        options = {name: value for name, value in options.items() if name not in (*solo_only, "light")}
        players = [PERSON if index == seat else opponent for index in range(game.seats)]
    elif options.get("automas"):
        options["automas"] = [level and opponent for level in options["automas"]]
    elif "level" in options:
        options |= {option.name: None for option in ruleset_of(game).OPTIONS if option.part_of_level}
        options["level"] = opponent
    return {"game": game.name, "options": options, "players": players}


def record(match: Match, results: Iterable[Json]) -> PersonalRecord:
    """From `Store.results`."""
    game, kind = match.game, ruleset_class(match.game.name)
    levels = levels_of(kind)
    offered: list[Opponent] = [*levels, *LADDER]
    tallies = {opponent: _Tally() for opponent in offered}
    for result in results:
        if seated := seating(kind, result["options"], result["players"]):
            tally = tallies.setdefault(seated[1], _Tally())
            (tally.assisted if is_helped(result) else tally.alone)[outcome(seated[0], result["winners"])] += 1

    def counts(outcomes: Counter[str]) -> Outcomes:
        return {"won": outcomes["won"], "drawn": outcomes["drawn"], "lost": outcomes["lost"]}

    following: NextOpponent | None = None
    if match.result and (seated := seating(kind, game.options, match.players)):
        seat, last = seated
        won = outcome(seat, match.result.winners) == "won" and tallies.setdefault(last, _Tally()).alone["won"] > 0
        opponent, why = _suggest(tallies, _track(game, levels, last), last, won)
        request = _match_against(match, seat, opponent) | {"dealer": match.dealer}
        following = {"opponent": opponent, "label": label(kind, opponent), "why": why, "match": request}
    rows: list[RecordRow] = [
        {
            "opponent": opponent,
            "label": label(kind, opponent),
            "assisted": counts(tally.assisted),
            **counts(tally.alone),
        }
        for opponent, tally in tallies.items()
    ]
    return {"opponents": rows, "next": following}
