"""The link that logs a finished game in the app BG Stats. Its fields follow other programs' notes on the app."""

import json
from datetime import datetime
from urllib.parse import quote

from emptychair.engine.game import ruleset_of
from emptychair.inputs.fields import Json
from emptychair.kit.wording import sentence
from emptychair.matches.log import is_between_turns
from emptychair.matches.match import PERSON, Match, Result
from emptychair.matches.store import Stored

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# A match that was left and taken up again says nothing of how long a play takes.
_LONGEST_SITTING = 8 * 60


def _who(match: Match, seat: int) -> tuple[str, str]:
    """A name, and the id by which the app remembers whom the person matched it with."""
    name, player = sentence(ruleset_of(match.game).seats[seat].name), match.seat_players[seat]
    if player == PERSON and match.players.count(PERSON) == 1:
        return "Me", "me"
    if player == PERSON:
        return name, f"person-{seat + 1}"
    twin = match.seat_players[:seat].count(player)
    name, id = (f"Empty Chair ({player})", player) if player else (name, f"{match.game.name}-automa")
    return name, f"{id}-{twin + 1}" if twin else id


def _players(match: Match, result: Result) -> list[Json]:
    starter = next((entry.owner for entry in match.entries if not is_between_turns(entry)), None)
    standings = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    players = []
    for seat, standing in enumerate(standings):
        name, id = _who(match, seat)
        outcome = {
            "winner": standing[0],
            "score": standing[1],
            "rank": 1 + sum(other > standing for other in standings),
        }
        players.append({"name": name, "sourcePlayerId": id, "startPlayer": seat == starter} | outcome)
    return players


def link(stored: Stored) -> str | None:
    """None until the game is over."""
    match = stored.match
    if not match.result:
        return None
    began, ended = datetime.fromisoformat(stored.created), datetime.fromisoformat(stored.updated)
    minutes, bgg_id = round((ended - began).total_seconds() / 60), ruleset_of(match.game).bgg_id
    game = {"name": match.game.title, "sourceGameId": match.game.name, "highestWins": True}
    play: Json = {
        "sourceName": "Empty Chair",
        "sourcePlayId": stored.id,
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",
        "game": game | ({"bggId": bgg_id} if bgg_id else {}),
        "players": _players(match, match.result),
        "comments": f"Played {'beside the box' if match.is_beside else 'on screen'}{', assisted' * match.assisted}.",
    }
    play |= {"durationMin": minutes} if 0 < minutes <= _LONGEST_SITTING else {}
    return _ADDRESS + quote(json.dumps(play, separators=(",", ":")), safe="")
