"""No key, command or action's name in what a player reads of a refusal or of an option."""

import json
import re
from contextlib import closing

import pytest

from emptychair.matches.store import Store
from emptychair.table.dispatcher import Dispatcher
from emptychair.table.shelf import list_games
from tests.helpers import awaited

JARGON = re.compile(r"""[`@_\[\]{}"]|\w\.[a-z]|--|JSON|\b(null|true|false|seed|options?)\b""")
SAVE = {"game": "connect4", "steps": ["drop 1"]}


@pytest.fixture
def ask(home):
    with closing(Store(home)) as store:

        def ask(method, path, body=b""):
            content = body if isinstance(body, bytes) else json.dumps(body).encode()
            asked = Dispatcher(store, None).dispatch(method, f"/api/{path}", "", content)
            return json.loads(awaited(asked).content)

        yield ask


@pytest.mark.parametrize(
    ("path", "body", "detail", "plainly"),
    [
        ("previews", {"game": "newdawn", "options": {"first": 3}}, "options.first is 3", "under “First player”"),
        ("matches", {"game": "newdawn", "options": {"max_rounds": "x"}}, "options.max_rounds", "“Round limit”"),
        ("matches", {"game": "imhotep", "options": {"die_map": [1]}}, "options.die_map", "each of 1 to 9 once"),
        ("matches", {"game": "connect4", "seed": [1, 234]}, "seed is a list", "The deal number must be"),
        ("matches", {"game": "imhotep", "data": {"tomb": {"x": 1}}}, "unknown key", "under “Your box”"),
        ("matches", {"game": "connect4", "players": ["you", "wizard"]}, "no player", "an opponent that"),
        ("imports", b"\x89PNG\r\n", "not UTF-8", "not a saved match"),
        ("imports", b"<svg/>", "not valid JSON at line 1", "not a saved match"),
        ("imports", b"SQLite format 3", "EMPTYCHAIR_HOME", "not a saved match"),
        ("imports", {"name": "a list of songs"}, "game is missing", "not a saved match"),
        ("imports", b'{"game": "conn', "not valid JSON", "cut short"),
        ("imports", SAVE | {"format": 9}, "format is 9", "a newer Empty Chair"),
        ("imports", SAVE | {"game": "chess"}, "no game", "not installed"),
        ("imports", SAVE | {"steps": ["drop 1", "drop 9"]}, "drop 9", "Move 2 of that save"),
        ("imports", SAVE | {"players": ["os:system", "you"]}, "names code", "damaged"),
        ("matches/ID/actions", {"action": "drop 9", "step": 0}, "drop 9", "cannot be played now"),
        ("matches/ID/advance", {"step": 0}, "play an action", "not waiting for that"),
        ("matches/ID/fixes", {"step": 0, "fix": {"cols": 1}}, "unknown key", "cannot be used"),
        ("matches/none/undo", {"step": 0}, "`emptychair matches`", "not stored here"),
    ],
)
def test_a_refusal_has_words_for_a_program_and_for_a_player(ask, path, body, detail, plainly):
    refused = ask("POST", path.replace("ID", ask("POST", "imports", SAVE)["id"]), body)
    assert detail in refused["detail"]
    assert plainly in refused["plainly"]
    assert not JARGON.search(refused["plainly"])


def test_options_are_offered_in_a_players_words():
    shown = [o for game in list_games() for o in game["options"] if o["name"] not in ("solo", "automas", "light")]
    texts = [text for o in shown for text in (o["label"], o["plainly"], *(c["label"] for c in o["choices"]))]
    # The page turns a rule's id at the end into a link.
    texts = [re.sub(r" \([A-Z]+-\w+\)\.$", "", text) for text in texts]
    assert len(texts) > 100
    assert [text for text in texts if JARGON.search(text) or re.search(r"[A-Z]{3}-", text)] == []
