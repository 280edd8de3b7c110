"""Every route of the server answers a damaged request with success or a reason, and a refusal changes nothing."""

import json
import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from hypothesis import note
from hypothesis import strategies as st

from emptychair.engine.catalogue import ruleset_class
from emptychair.table.screens import helpers_of, survey_of
from tests.fuzzing import samples
from tests.fuzzing.harm import ANY_JSON, damaged, fuzzed, garbled
from tests.fuzzing.samples import MODES, WITH_DATA, pick
from tests.serving import serving
from tools.page_types import all_routes

ODD_WORDS = st.text(min_size=1, max_size=6) | st.sampled_from(
    ["-1", "0", "1e9", "9" * 5000, "²", "\x00", "' OR 1", " "]
)


ROUTES = {route.name: route.query for route in all_routes()}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


class Visit:
    """Makes up sound requests about one sample, as the page would."""

    def __init__(self, server, route, dice):
        self.server, self.dice = server, dice
        self.method, self.path = route.split()
        self.sample = pick(dice.choice(WITH_DATA if "{name}" in route else MODES), dice)
        self.save = dice.choice(samples.saves(self.sample))
        self.table = server.post("imports", **self.save) if "{id}" in route else {"id": "", "step": 0, "panels": []}
        kind = ruleset_class(self.save["game"])
        pictures = (ElementTree.fromstring(panel["svg"]) for panel in self.table["panels"])
        spots = [spot.get("id") for svg in pictures for spot in svg.iterfind(".//*[@data-spot]")]
        number = str(dice.randint(0, len(self.save["steps"])))
        self.words = {
            "id": self.table["id"],
            "name": kind.name,
            "helper": dice.choice([screen.name for screen in helpers_of(kind)] or ["none"]),
            "step": dice.choice([screen.name for screen in survey_of(kind)] or ["none"]),
            "lesson": "goal",
            "steps": number,
            "before": number,
            "spot": dice.choice(spots or ["none"]),
        }

    def address(self, words):
        return "/".join(
            quote(words.get(part[1:-1], "1"), safe="").replace(".", "%2E") if part.startswith("{") else part
            for part in self.path.split("/")
        )

    def fix(self):
        reply = self.server.client.get(self.address(self.words), params={"spot": self.words["spot"]})
        offered = reply.json().get("edits")
        if not offered or self.dice.random() < 0.3:
            keys = list(samples.position(self.sample, self.dice).items())
            return {"fix": dict(self.dice.sample(keys, 1)), "label": "A fix"}
        edit = self.dice.choice(offered)
        to = self.dice.choice(edit["to"] or [""])
        return {"spot": self.words["spot"], "group": edit["group"], "label": edit["label"], "to": to}

    def entries(self):
        """A few taps on a helper's screen."""
        values = {}
        for _ in range(3):
            screen = self.server.client.post(self.address(self.words), json={"values": values}).json()
            blocks = [block for section in screen.get("sections", ()) for block in section["blocks"]]
            taps = [choice["values"] for block in blocks for choice in block.get("choices", ())]
            taps += [{block["key"]: block["high"]} for block in blocks if block["kind"] == "number"]
            values |= self.dice.choice(taps or [{}])
        return values

    def body(self):
        """A route that is not known here is taken to want the table's step."""
        step = {"step": self.table["step"]}
        match self.path.rpartition("/")[2]:
            case "imports":
                return self.save
            case "matches" | "previews":
                return {key: self.save[key] for key in ("game", "options", "players", "seed", "dealer", "position")}
            case "actions":
                names = [action["name"] for action in self.table["actions"]] or ["done"]
                return step | {
                    "action": self.dice.choice(names),
                    "then": self.dice.sample(names, self.dice.randrange(2)),
                }
            case "fixes":
                return step | self.fix()
            case "retry":
                return step | {"at": int(self.words["steps"])}
            case "{helper}" | "{step}":
                return {"values": self.entries()}
            case "{lesson}" | "{steps}":
                return {"played": [[], [self.dice.choice(["place 3", "take pilgrim", "done"])], []]}
            case "corrections":
                return {"data": samples.components(self.sample)}
        return step

    def content(self, odd, noise):
        if self.method in ("GET", "DELETE"):
            return None
        if self.method == "PUT":
            return garbled(self.dice, samples.components_text(self.sample).encode(), noise)
        if self.dice.random() < 0.1:
            return self.dice.choice([json.dumps(odd), garbled(self.dice, json.dumps(self.body()).encode(), noise)])
        return json.dumps(damaged(self.dice, self.body(), odd, donor=self.save))


@pytest.mark.parametrize("route", ROUTES)
@fuzzed(0.2, odd=ANY_JSON, word=ODD_WORDS, noise=st.binary(max_size=6))
def test_a_damaged_request(server, route, dice, odd, word, noise):
    visit = Visit(server, route, dice)
    content, words = visit.content(odd, noise), dict(visit.words)
    named = [*re.findall(r"{(\w+)}", route), *ROUTES[route]]
    if named and dice.random() < (0.2 if content else 0.6):
        words[dice.choice(named)] = word
    query = {key: words[key] for key in ROUTES[route] if key in words}
    note(f"{visit.sample}: {visit.address(words)} {query}")
    reply = server.client.request(visit.method, visit.address(words), params=query, content=content)
    assert reply.status_code < 500, reply.text
    if reply.status_code >= 400:
        assert isinstance(reply.json()["detail"], str)
        assert not visit.table["id"] or server.table(visit.table["id"]) == visit.table
