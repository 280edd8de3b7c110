"""How often each kind of action is played by those who win, and by those who lose."""

from collections.abc import Sequence

from emptychair.engine.game import Game
from emptychair.inputs.fields import Json
from emptychair.kit.manifest import manifest_of
from emptychair.lab.batch import Batch
from emptychair.lab.details import Details

_CAUTION = (
    "Winning may lead to an action as well as follow from it. To see what one is worth, compare with a ban on it."
)


def kinds_of(game: Game) -> Sequence[str]:
    """Empty for a game that does not name them."""
    bench = manifest_of(game).workbench()
    return [kind.name for kind in bench.kinds] if bench else []


def _of_player(batch: Batch, details: Details, name: str) -> Json:
    """Players of one name are taken together."""
    places = [place for place, each in enumerate(batch.names) if each == name]
    games = {won: sum(details.endings[place, won] for place in places) for won in (True, False)}

    def mean(kind: int, won: bool) -> float | None:
        return sum(details.actions[place, won, kind] for place in places) / games[won] if games[won] else None

    kinds = enumerate(kinds_of(batch.game))
    counts = [{"name": each, "winners": mean(kind, True), "losers": mean(kind, False)} for kind, each in kinds]
    return {"name": name, "wins": games[True], "losses": games[False], "kinds": counts}


def kinds_json(batch: Batch, details: Details) -> Json | None:
    if not (games := details.endings.total() // len(batch.names)):
        return None
    return {"games": games, "players": [_of_player(batch, details, name) for name in dict.fromkeys(batch.names)]}


def kinds_table(batch: Batch, details: Details) -> list[list[str]]:
    if not (found := kinds_json(batch, details)):
        return []
    columns = [["Actions a game", *kinds_of(batch.game)]]
    for player in found["players"]:
        for side, games, words in (("winners", "wins", "won"), ("losers", "losses", "lost")):
            if player[games]:
                heading = f"{player['name']}, {player[games]:,} {words}"
                columns.append([heading, *(f"{kind[side]:.2f}" for kind in player["kinds"])])
    return list(map(list, zip(*columns, strict=True)))


def kinds_note(batch: Batch, details: Details, decided: int) -> str:
    games = details.endings.total() // len(batch.names)
    return f"Actions are counted in {games:,} of the {decided:,} decided games. " * (games < decided) + _CAUTION
