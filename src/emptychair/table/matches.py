"""What the page asks of matches."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import cast
from urllib.parse import urlencode

from emptychair.advice.opponents import against
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import Game, State, dealt, read_seed
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.matches.files import open_document, save_text
from emptychair.matches.log import Entry
from emptychair.matches.match import DEALERS, PERSON, Match, new_seed, read_players
from emptychair.matches.store import NotFound, Store, Stored, stale
from emptychair.players.roster import UNTRUSTED
from emptychair.table import fixing, plain
from emptychair.table.corrections import Corrections
from emptychair.table.reply import json_reply
from emptychair.table.request import request
from emptychair.table.scene import TURNS_IN_A_PAGE, frame, view_of
from emptychair.table.shapes import CorrectedView, Damaged, Deleted, Edits, Frame, Log, MatchList, MatchView, Summary
from emptychair.table.story import turns_before
from emptychair.table.thinking import Thought, Thoughtful

_MATCHES_IN_A_PAGE = 20
_LONGEST_SHORTCUT = 200
_THOUGHTLESS = (None, PERSON, "random")
_CORRECTED = "This match uses the corrections remembered in Your box; built_in: true leaves them out."
_UNOPENED = "This match is damaged, or its game is no longer installed. Your other matches are unharmed."


def as_of(store: Store, id: str, step: Field) -> Stored:
    """A stored match, unless it has moved on from the step that a request is for."""
    stored = store.get(id)
    if not step.given:
        step.reject("the `step` of the table that this change is for")
    if step.integer(-(2**53), 2**53) != stored.step:
        raise stale(stored.step)
    return stored


def _answerable(stored: Stored) -> MatchView:
    """The reply to a change is made before the change is stored, so that a reply that fails has changed nothing."""
    view = view_of(stored)
    json_reply(view)
    return view


def add_match(store: Store, match: Match) -> MatchView:
    """Stores a new match, and returns its view."""
    view = _answerable(new := Stored.new(match))
    store.insert(new)
    return view


def replace_match(store: Store, old: Stored, match: Match) -> MatchView:
    """Stores a changed match, and returns its view."""
    view = _answerable(new := old.changed(match))
    store.update(old, new)
    return view


def _play_turn(state: State, players: list[str], seed: int, dealer: str, earlier: list[Entry]) -> list[Entry]:
    match = Match(state, players, seed, dealer, earlier)
    match.advance()
    return match.entries[len(earlier) :]


def _with_opponents(listed: Json) -> Json:
    """A match of a game that is no longer installed, or with damaged options, is listed without them."""
    if listed.get("damaged"):
        return listed
    try:
        players = [seat["player"] for seat in listed["seats"]]
        words = against(ruleset_class(listed["game"]), listed["options"], players, listed.get("design", ""))
    except (InputError, TypeError, AttributeError, KeyError):
        words = ""
    return listed | {"against": words}


class Matches:
    def __init__(self, store: Store, changed: Callable[[str], None] = lambda id: None) -> None:
        self._store = store
        self._changed = changed
        self.corrections = Corrections(store.path.parent)

    def game_for(self, body: object) -> tuple[Game, bool]:
        """The game that a request names, and whether it has the remembered corrections."""
        with plain.explaining(partial(plain.of_setup, request(body))):
            return self.corrections.game_for(request(body))

    def start(self, body: object) -> MatchView | CorrectedView:
        fields = request(body).record(["game", "options", "players", "seed", "data", "built_in", "dealer", "position"])
        game, is_corrected = self.game_for(body)
        with plain.explaining(partial(plain.of_setup, request(body))):
            seed = read_seed(fields["seed"].value) if fields["seed"].given else new_seed()
            position = fields["position"]
            match = Match(
                game.state_from(position.value) if position.given else dealt(game, seed, anew=True).new_state(),
                read_players(fields["players"], game, UNTRUSTED),
                seed,
                DEALERS[fields["dealer"].choice(DEALERS, default=0)],
            )
        match.check_it_can_go_on()
        match.settle()
        view = add_match(self._store, match)
        corrected: CorrectedView = {**view, "corrections": _CORRECTED}
        return corrected if is_corrected else view

    def import_save(self, body: object) -> MatchView:
        with plain.explaining(partial(plain.of_import, body)):
            match = open_document(body)
        return add_match(self._store, match)

    def page(self, before: str | None = None, played: str = "") -> MatchList:
        number = Field(before, ("before",)).integer(1, 2**62, 0)
        place = (Field(played, ("played",)).text(), number) if number else None
        listed, last = self._store.page(place, _MATCHES_IN_A_PAGE)
        following = f"/api/matches?{urlencode({'before': last[1], 'played': last[0]})}" if last else None
        return {"matches": cast(list[Summary | Damaged], list(map(_with_opponents, listed))), "next": following}

    def view(self, id: str) -> MatchView:
        with plain.explaining(lambda error: "" if isinstance(error, NotFound) else _UNOPENED):
            return view_of(self._store.get(id))

    def save(self, id: str) -> tuple[str, str]:
        """A file name, and the save's text."""
        stored = self._store.get(id)
        return f"{stored.match.game.name}-{stored.id}.json", save_text(stored.match)

    def delete(self, id: str) -> Deleted:
        self._store.delete(id)
        self._changed(id)
        return {"deleted": id}

    def history(self, id: str, steps: str) -> Frame:
        match = self._store.get(id).match
        at = Field(steps, ("steps",)).integer(match.first, len(match.entries))
        return frame(match.state_at(at), at)

    def log(self, id: str, before: str | None = None) -> Log:
        match = self._store.get(id).match
        end = Field(before, ("before",)).integer(0, len(match.entries), default=len(match.entries))
        return {"log": turns_before(match, end, TURNS_IN_A_PAGE)}

    def act(self, id: str, body: object) -> MatchView:
        fields = request(body).record(["step", "action", "then"])
        names = [field.text() for field in (fields["action"], *fields["then"].items(most=_LONGEST_SHORTCUT))]
        return self._change(id, fields["step"], lambda match: match.play(names))

    def advance(self, id: str, body: object) -> Thoughtful[MatchView]:
        """As `Match.advance`. The whole turn is one job, so that a player keeps its tree through it."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        match = stored.match.copy()
        if match.waiting != "program" or all(name in _THOUGHTLESS for name in match.seat_players):
            match.advance()
            return self._keep(stored, match)
        # Luck and the players' seeds depend on the steps so far, but not on their words.
        earlier = [dataclasses.replace(entry, events=(), reasons=()) for entry in match.entries]
        turn = partial(_play_turn, match.state, match.players, match.seed, match.dealer, earlier)
        [entries] = yield Thought(stored.id, [turn])
        for entry in entries:
            match.replay(entry)
        match.undone = []
        return self._keep(stored, match)

    def fixes(self, id: str, spot: str = "") -> Edits:
        return fixing.offered(self._store.get(id).match.state, Field(spot, ("spot",)).text())

    def fix(self, id: str, body: object) -> MatchView:
        fields = request(body).record(["step", *fixing.REQUEST_KEYS])
        return self._change(id, fields["step"], lambda match: fixing.make_fix(match, fields))

    def undo(self, id: str, body: object) -> MatchView:
        return self._change(id, request(body).record(["step"])["step"], Match.undo)

    def redo(self, id: str, body: object) -> MatchView:
        return self._change(id, request(body).record(["step"])["step"], Match.redo)

    def _change(self, id: str, step: Field, change: Callable[[Match], None]) -> MatchView:
        """Changes a copy and holds no lock meanwhile, so that of two rival changes exactly one is stored."""
        stored = as_of(self._store, id, step)
        match = stored.match.copy()
        change(match)
        return self._keep(stored, match)

    def _keep(self, old: Stored, match: Match) -> MatchView:
        view = replace_match(self._store, old, match)
        self._changed(old.id)
        return view
