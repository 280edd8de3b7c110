"""A match as one JSON document, and back (docs/formats.md)."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from emptychair.engine.catalogue import game_of
from emptychair.engine.game import Game, State, read_format, ruleset_of
from emptychair.engine.generator import MAX_SEED
from emptychair.engine.ruleset import ScoreRow
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, FieldError, Json
from emptychair.inputs.repairs import tidied
from emptychair.matches.fixes import Fix
from emptychair.matches.log import Entry, read_entry, read_points, read_step
from emptychair.matches.match import DEALERS, MAX_STEPS, Match, Result, read_players
from emptychair.players.roster import UNTRUSTED

# Format 2 gave events more keys. All are optional, so format 1 is read as it is.
SAVE_FORMAT = 2
_LONGEST_NOTICE = 4000
_LAST_REVISION = 10**6
_KEYS = (
    *("format", "game", "options", "data", "revision", "players", "dealer", "seed", "assisted", "notice"),
    *("result", "start", "position", "turn_position", "steps", "log"),
)


def save_head(match: Match) -> Json:
    """All of a save but its `steps` and `log`."""
    game = match.game

    def own_keys(state: State) -> Json:
        """The save itself holds the data."""
        return {key: value for key, value in state.position().items() if key != "data"}

    start = own_keys(match.state_at(match.first))
    from_opening = match.first == 0 and start == own_keys(game.new_state())
    return {
        "format": SAVE_FORMAT,
        "game": game.name,
        "options": game.options,
        "data": game.data or None,
        "revision": ruleset_of(game).revision,
        "players": match.players,
        "dealer": match.dealer,
        "seed": match.seed,
        "assisted": match.assisted,
        "notice": match.notice,
        "result": dataclasses.asdict(match.result) if match.result else None,
        "start": None if from_opening else {"steps": match.first, "position": start},
        "position": own_keys(match.state),
        "turn_position": own_keys(match.state_at_turn_start()),
    }


def write_save(match: Match) -> Json:
    steps, log = [entry.step_to_json() for entry in match.entries], [entry.to_json() for entry in match.entries]
    return save_head(match) | {"steps": steps, "log": log}


def is_save(document: object) -> bool:
    """Whether a file's contents are a save rather than a position."""
    whole = Field(document, whole="The file")
    return any(not whole.peek(key).missing for key in ("steps", "seed", "log"))


def _position(game: Game, field: Field) -> State:
    if not field.given:
        field.reject("a position")
    with field.within(f"In {field.where}:"):
        return game.state_from(field.value)


def _read_result(field: Field, seats: int, revision: int) -> Result:
    fields = field.record(Result.__dataclass_fields__)
    rows = (item.record(["label", "points"]) for item in fields["sheet"].items(most=100))
    return Result(
        scores=read_points(fields["scores"], seats),
        winners=sorted({item.integer(0, seats - 1) for item in fields["winners"].items(most=seats)}),
        capped=fields["capped"].flag(default=False),
        sheet=[ScoreRow(row["label"].text(), read_points(row["points"], seats)) for row in rows],
        tie_break=fields["tie_break"].text(1000, default=""),
        revision=fields["revision"].integer(0, _LAST_REVISION, default=revision),
    )


class SaveReader:
    """A save whose parts have been checked, ready to be replayed."""

    def __init__(self, document: Any, seed: int = 0) -> None:
        whole = Field(document, whole="The save")
        if not whole.given:
            whole.reject("an object of keys and values")
        read_format(whole.peek("format"), SAVE_FORMAT)
        self.fields = fields = whole.record(_KEYS)
        self.game = game_of(whole, to_read=True)
        if not fields["steps"].given:
            fields["steps"].reject("a list of every action and chance outcome, by name")
        self.steps = [read_step(item) for item in fields["steps"].items(most=MAX_STEPS)]
        self.players = read_players(fields["players"], self.game, UNTRUSTED)
        self.dealer = DEALERS[fields["dealer"].choice(DEALERS, default=0)]
        self.seed = fields["seed"].integer(0, MAX_SEED, default=seed)
        self.log = [read_entry(item, self.game.seats) for item in fields["log"].items(most=MAX_STEPS)]
        self.revision = fields["revision"].integer(0, _LAST_REVISION, default=0)
        # A save whose steps were typed or edited by hand has a log that tells another game, or none.
        typed = [step.to_json() if isinstance(step, Fix) else step for step in self.steps]
        self.log_fits = tidied(typed) == tidied([entry.step_to_json() for entry in self.log])

    def _match(self, start: State, earlier: Sequence[Entry]) -> Match:
        match = Match(start, self.players, self.seed, self.dealer, earlier)
        match.assisted = self.fields["assisted"].flag(default=False)
        match.notice = self.fields["notice"].text(_LONGEST_NOTICE, default="")
        return match

    def _unplayed(self) -> Match:
        """The match at the point from which its steps are replayed."""
        start = self.fields["start"].record(["steps", "position"])
        first = start["steps"].integer(0, min(len(self.log), len(self.steps)), default=0)
        opening = _position(self.game, start["position"]) if self.fields["start"].given else self.game.new_state()
        return self._match(opening, self.log[:first])

    def _replay(self, match: Match) -> None:
        for index, step in enumerate(self.steps[match.first :], match.first):
            try:
                if self.log_fits:
                    match.replay(self.log[index])
                elif isinstance(step, Fix):
                    match.fix(step)
                else:
                    match.record(step, chosen=match.waiting == "person")
            except InputError as error:
                raise FieldError(f"Step {index + 1} is illegal. {error}", ("steps", index)) from None

    def replayed(self) -> Match:
        """The match that the steps lead to under today's rules. An illegal step is an error."""
        match = self._unplayed()
        self._replay(match)
        return match

    def _last_sound_state(self) -> tuple[State, str]:
        """Where a match goes on from if today's rules refuse its position, and that place in words."""
        with suppress(InputError):
            return _position(self.game, self.fields["turn_position"]), "the start of the turn in which it was left"
        try:
            match = self._unplayed()
        except InputError:
            match = self._match(self.game.new_state(), [])
        with suppress(InputError):
            self._replay(match)
        return match.state, f"the position after step {len(match.entries)}"

    def _resumed(self, left: State | None, why: InputError) -> Match:
        state, where = (left, "where it was left") if left else self._last_sound_state()
        match = self._match(state, self.log)
        # The new start hides that the match began from a position, which the record counts as help.
        start = self.fields["start"]
        match.assisted |= start.given and not start.peek("steps").value
        match.notice = (
            f"This match’s steps do not replay under today’s rules, so it goes on from {where}, "
            f"and undo stops there. {why}"
        )[:_LONGEST_NOTICE]
        return match

    def opened(self, *, trusted: bool = False) -> Match:
        """The match as it was left. If today's rules do not replay it, it goes on from its stored position.

        Outside our own store (`trusted`), a position that its own rules refuse is damage, and an error.
        """
        today = ruleset_of(self.game).revision
        strict = self.revision == today and not trusted
        try:
            match = self.replayed()
        except InputError as error:
            if not self.fields["position"].given:
                raise
            match = self._resumed(self._left(strict), error)
        else:
            if self.log and not self.log_fits:
                match.notice = "This save’s steps were edited, so its log and position were worked out afresh."
            if not (self.log_fits and self.fields["position"].given):
                return match
            if (left := self._left(strict)) and left.position() != match.state.position():
                match = self._resumed(left, InputError("Its steps now lead to another position."))
        if self.fields["result"].given:
            result = _read_result(self.fields["result"], self.game.seats, self.revision)
            # Only other rules can have ended a game that is not over now, and a match that was resumed has met some.
            if result.revision == today and not (trusted or match.result or match.first):
                self.fields["result"].reject("null, since the game is not over")
            played = match.result
            is_other = played and (result.scores, result.winners) != (played.scores, played.winners)
            if is_other and strict and result.revision == today:
                match.notice = match.notice or "This save’s result was edited, so it was worked out afresh."
            else:
                match.result = result
        return match

    def _left(self, strict: bool) -> State | None:
        """The stored position, if today's rules accept it."""
        try:
            return _position(self.game, self.fields["position"])
        except InputError:
            if strict:
                raise
            return None
