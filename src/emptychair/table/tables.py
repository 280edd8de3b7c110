"""What the page asks of matches, from JSON to JSON. It knows nothing of HTTP."""

from collections.abc import Callable

from emptychair.engine.game import read_seed
from emptychair.inputs.fields import Field, Json
from emptychair.matches.files import open_document, save_text
from emptychair.matches.match import DEALERS, Match, new_seed, read_players
from emptychair.matches.store import Store, Stored, stale
from emptychair.players.roster import UNTRUSTED
from emptychair.table import fixing
from emptychair.table.corrections import Corrections
from emptychair.table.reply import encoded
from emptychair.table.request import request
from emptychair.table.scene import TURNS_IN_A_PAGE, frame, table_of
from emptychair.table.story import turns_before
from emptychair.table.thinking import Thinking

_MATCHES_IN_A_PAGE = 20
_LONGEST_SHORTCUT = 200
_CORRECTED = "This match uses the corrections remembered in Your box; built_in: true leaves them out."


def as_of(store: Store, id: str, step: Field) -> Stored:
    """A stored match, unless it has moved on from the step that a request is for."""
    stored = store.get(id)
    if not step.given:
        step.reject("the `step` of the table that this change is for")
    if step.integer(-(2**53), 2**53) != stored.step:
        raise stale(stored.step)
    return stored


def _answerable(stored: Stored) -> Json:
    """The reply to a change is made before the change is stored, so that a reply that fails has changed nothing."""
    table = table_of(stored)
    encoded(table)
    return table


def add_match(store: Store, match: Match) -> Json:
    """Stores a new match, and returns its table."""
    table = _answerable(new := Stored.new(match))
    store.insert(new)
    return table


def replace_match(store: Store, old: Stored, match: Match) -> Json:
    """Stores a changed match, and returns its table."""
    table = _answerable(new := old.changed(match))
    store.update(old, new)
    return table


class Tables:
    def __init__(self, store: Store, thinking: Thinking | None = None) -> None:
        self._store = store
        self._thinking = thinking or Thinking()
        self._corrections = Corrections(store.path.parent)

    def start(self, body: object) -> Json:
        fields = request(body).record(["game", "options", "players", "seed", "data", "built_in", "dealer", "position"])
        game, is_corrected = self._corrections.game_for(request(body))
        match = Match(
            game.state_from(fields["position"].value) if fields["position"].given else game.new_state(),
            read_players(fields["players"], game, UNTRUSTED),
            read_seed(fields["seed"].value) if fields["seed"].given else new_seed(),
            DEALERS[fields["dealer"].choice(DEALERS, default=0)],
        )
        match.settle()
        return add_match(self._store, match) | ({"corrections": _CORRECTED} if is_corrected else {})

    def import_save(self, body: object) -> Json:
        return add_match(self._store, open_document(body))

    def page(self, before: str | None) -> Json:
        listed, following = self._store.page(Field(before, ("before",)).integer(1, 2**62, 0), _MATCHES_IN_A_PAGE)
        return {"matches": listed, "next": following and f"/api/matches?before={following}"}

    def table(self, id: str) -> Json:
        return table_of(self._store.get(id))

    def save(self, id: str) -> tuple[str, str]:
        """A file name, and the save's text."""
        stored = self._store.get(id)
        return f"{stored.match.game.name}-{stored.id}.json", save_text(stored.match)

    def delete(self, id: str) -> Json:
        self._store.delete(id)
        self._thinking.cancel(id)
        return {"deleted": id}

    def history(self, id: str, steps: str) -> Json:
        match = self._store.get(id).match
        at = Field(steps, ("steps",)).integer(match.first, len(match.entries))
        return frame(match.state_at(at), at)

    def log(self, id: str, before: str | None) -> Json:
        match = self._store.get(id).match
        end = Field(before, ("before",)).integer(0, len(match.entries), default=len(match.entries))
        return {"log": turns_before(match, end, TURNS_IN_A_PAGE)}

    def act(self, id: str, body: object) -> Json:
        fields = request(body).record(["step", "action", "then"])
        names = [field.text() for field in (fields["action"], *fields["then"].items(most=_LONGEST_SHORTCUT))]
        return self.change(id, fields["step"], lambda match: match.play(names))

    def advance(self, id: str, body: object) -> Json:
        step = request(body).record(["step"])["step"]
        return self.change(id, step, lambda match: self._thinking.advance(id, match))

    def fixes(self, id: str, spot: str) -> Json:
        return fixing.offered(self._store.get(id).match.state, Field(spot, ("spot",)).text())

    def fix(self, id: str, body: object) -> Json:
        fields = request(body).record(["step", *fixing.REQUEST_KEYS])
        return self.change(id, fields["step"], lambda match: fixing.make_fix(match, fields))

    def undo(self, id: str, body: object) -> Json:
        return self.change(id, request(body).record(["step"])["step"], Match.undo)

    def redo(self, id: str, body: object) -> Json:
        return self.change(id, request(body).record(["step"])["step"], Match.redo)

    def change(self, id: str, step: Field, change: Callable[[Match], None]) -> Json:
        """Changes a copy and holds no lock meanwhile, so that of two rival changes exactly one is stored."""
        stored = as_of(self._store, id, step)
        match = stored.match.copy()
        change(match)
        table = replace_match(self._store, stored, match)
        self._thinking.cancel(id)
        return table
