"""The commands `games` and `matches`."""

import json
from contextlib import closing

from emptychair.cli.common import print_json, say_if_uncompiled
from emptychair.inputs.errors import one_of
from emptychair.inputs.fields import Json
from emptychair.matches.store import Store, home
from emptychair.players.roster import FORMS
from emptychair.table.shelf import list_games


def _typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def show_games(as_json: bool) -> None:
    say_if_uncompiled()
    if as_json:
        return print_json(list_games())
    for game in list_games():
        print(f"{game['name']}: {game['title']}\n  {game['blurb']}\n  {game['credits']}")
        for option in game["options"]:
            values = [_typed(choice["value"]) for choice in option["choices"]]
            choices = f" ({one_of(values, most=8)})" if values else ""
            print(f"    {option['name']}={_typed(option['default'])}{choices}\n        {option['help']}")
        print()
    return print(f"Set an option with --set KEY=VALUE.\nPlayers: you, {FORMS}.")


def _line(match: Json) -> str:
    if match.get("damaged"):
        return f"{match['id']}  {match['title']}"
    seats = zip(match["seats"], match["scores"] or [""] * len(match["seats"]), strict=True)
    scores = ", ".join(f"{seat['name']} {score}".strip() for seat, score in seats)
    stage = f"round {match['round']}" if match["waiting"] else "finished"
    return f"{match['id']}  {match['updated'][:10]}  {match['title']}, {stage}: {scores}"


def show_matches(as_json: bool) -> None:
    with closing(Store(home())) as store:
        listed, _ = store.page(None, 10**9)
    if as_json:
        print_json(listed)
    else:
        print("\n".join(map(_line, listed)) or f"No matches are stored in {store.path}.")
