"""One game being played: who sits where, what has happened, undo and redo."""

import copy
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from emptychair.engine.core import CHANCE, OVER, legal_actions
from emptychair.engine.events import Event
from emptychair.engine.game import Game, State, core_of, find_action, play_action, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.engine.luck import Luck
from emptychair.engine.ruleset import ScoreRow
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.repairs import tidy
from emptychair.kit.wording import count_of, sentence
from emptychair.matches.fixes import Fix, changed_keys
from emptychair.matches.log import FIX, Entry, turn_start
from emptychair.players import installed
from emptychair.players.chooser import Chooser
from emptychair.players.roster import Limits, chooser_for, proper_name

PERSON = "you"
# Who answers chance. With "split", a person enters what is drawn and the program rolls the dice.
DEALERS = ("program", "person", "split")
MAX_STEPS = 20_000
MAX_FIXES = 500
# A copy of the state is kept this often, so that undo and history never replay far.
_CHECKPOINT_EVERY = 32


class OutOfTurn(InputError):
    """The request does not fit where the match now stands."""


@dataclass(frozen=True)
class Result:
    """How a game ended. It is kept as it was, whatever the rules say later."""

    scores: list[int]
    winners: list[int]
    capped: bool
    sheet: list[ScoreRow]
    tie_break: str
    revision: int
    """Of the rules under which it ended."""


def new_seed() -> int:
    return secrets.randbelow(10**9)


def tracked_scores(state: State) -> list[int] | None:
    return state.scores() if ruleset_of(state.game).keeps_score(core_of(state)) else None


def read_players(field: Field, game: Game, limits: Limits) -> list[str]:
    """A name for each seat that is not an automa's. By default, people take them all."""
    needed = game.seats - len(game.automa_seats)
    if not field.given:
        return [PERSON] * needed
    why = f"one for each seat{' that is not an automa’s' if game.automa_seats else ''}"
    names = [item.text() for item in field.items(needed, why=why)]
    players = [PERSON if tidy(name) == PERSON else proper_name(name, limits) for name in names]
    if not limits.own_players:
        # A match is stored before its players first move, so one that cannot play this game is refused now.
        for name in (name for name in set(players) - {PERSON} if not installed.NAME.fullmatch(name)):
            chooser_for(name, game, 0)
    return players


def _after(state: State, entry: Entry) -> State:
    """Plays a logged step, using up the state that is given."""
    if entry.fix:
        return entry.fix.applied_to(state)
    core_of(state).apply(find_action(state, entry.step)[1])
    return state


def _facts_of_next_step(state: State, *, is_fix: bool = False) -> Json:
    """The fields of an entry that the state before it settles."""
    return {
        "seat": CHANCE if is_fix else state.to_move,
        "owner": state.turn_owner,
        "round": state.round,
        "starts_turn": state.at_turn_start,
        "source": core_of(state).chance_source() if state.to_move == CHANCE and not is_fix else 0,
    }


def _gains(before: list[int] | None, after: list[int] | None) -> tuple[int, ...]:
    gains = tuple(now - then for now, then in zip(after, before, strict=True)) if before and after else ()
    return gains if any(gains) else ()


class Match:
    def __init__(
        self, start: State, players: Sequence[str], seed: int, dealer: str = "program", earlier: Sequence[Entry] = ()
    ) -> None:
        """`earlier` is the log of what led to `start`: it can be read, but not undone."""
        self.game = start.game
        self.players = list(players)
        self.seed = seed
        self.dealer = dealer
        self.entries = list(earlier)
        self.first = len(earlier)
        self.undone: list[Entry] = []
        self.assisted = False
        self.notice = ""
        self.state = start.clone()
        self.result = self._reckon()
        self._checkpoints = [start.clone()]
        self._draws = Counter(entry.source for entry in earlier if entry.is_luck)
        named = iter(players)
        self.seat_players = [None if seat.automa else next(named) for seat in ruleset_of(self.game).seats]

    def copy(self) -> "Match":
        twin = copy.copy(self)
        twin.entries, twin.undone, twin.state = list(self.entries), list(self.undone), self.state.clone()
        twin._checkpoints, twin._draws = list(self._checkpoints), self._draws.copy()
        return twin

    @property
    def waiting(self) -> Literal["person", "program"] | None:
        """Who plays the next step. The program plays any that has only one option."""
        if self.result:
            return None
        seat = self.state.to_move
        if not (self._person_deals() if seat == CHANCE else self.seat_players[seat] == PERSON):
            return "program"
        return "person" if len(legal_actions(core_of(self.state))) > 1 else "program"

    @property
    def is_light(self) -> bool:
        """Whether only part of the table is tracked."""
        return ruleset_of(self.game).is_light

    @property
    def is_beside(self) -> bool:
        """Whether the game is played on a real table."""
        return self.dealer != "program" or self.is_light

    def _person_deals(self) -> bool:
        if self.dealer == "split":
            return not ruleset_of(self.game).is_roll(core_of(self.state))
        return self.dealer == "person"

    @property
    def scores(self) -> list[int] | None:
        """The final scores or the standing ones; None while they are on the real table alone."""
        return self.result.scores if self.result else tracked_scores(self.state)

    def state_at(self, steps: int) -> State:
        """The state after so many steps, from `first` on."""
        checkpoint, rest = divmod(steps - self.first, _CHECKPOINT_EVERY)
        state = self._checkpoints[checkpoint].clone()
        for entry in self.entries[steps - rest : steps]:
            state = _after(state, entry)
        return state

    def state_at_turn_start(self) -> State:
        if self.state.at_turn_start or self.result or not self.entries:
            return self.state
        return self.state_at(max(turn_start(self.entries, len(self.entries)), self.first))

    # Moving forward.

    def play(self, names: Sequence[str]) -> None:
        """A person's decision: one action, or a shortcut of several, which are undone together."""
        if self.waiting != "person":
            raise OutOfTurn(self._not_waiting_for("a person"))
        self.check_it_can_go_on()
        mover = self.state.to_move
        for index, name in enumerate(names):
            if self.state.to_move != mover:
                raise InputError(f"Only the first {count_of(index, 'action')} can be played in one go.")
            self.record(name, chosen=index == 0)
        self.undone = []
        self.settle()

    def advance(self, choosers: Mapping[int, Chooser] | None = None) -> None:
        """Plays the next turn of an automa or a computer player, or as much of it as needs no person."""
        if self.waiting != "program":
            raise OutOfTurn(self._not_waiting_for("the program"))
        self.check_it_can_go_on()
        choosers = choosers or self.choosers()
        while self.waiting == "program":
            decides = self.state.to_move != CHANCE
            self.play_for_program(choosers)
            if self.state.at_turn_start and (decides or self.state.to_move != CHANCE):
                break
        self.undone = []
        self.settle()

    def settle(self) -> None:
        """Plays what needs no thought and no pause: chance, and a person's steps that have one option."""
        while self.waiting == "program" and not self.missing:
            if self.state.to_move != CHANCE and self.seat_players[self.state.to_move] != PERSON:
                return
            self.play_for_program({})

    def choosers(self) -> dict[int, Chooser]:
        names = enumerate(self.seat_players)
        return {seat: chooser_for(name, self.game, self.seed) for seat, name in names if name and name != PERSON}

    def play_for_program(self, choosers: Mapping[int, Chooser]) -> None:
        """One step: chance by the seed, or a decision by the seat's chooser, which a forced step does not need."""
        core, luck = core_of(self.state), Luck(self.seed)
        if core.to_move == CHANCE:
            luck.draws[core.chance_source()] = self._draws[core.chance_source()]
            action = luck.draw(core)
        else:
            generator = Generator(luck.player_seed(len(self.entries)))
            action = (choosers.get(core.to_move) or Chooser()).decide(core, generator)
        self.record(ruleset_of(self.game).action_name(core, action), chosen=False)

    def record(self, typed: str, chosen: bool) -> None:
        """Plays one step and writes it in the log."""
        state = self.state
        self._check_room()
        name, action = find_action(state, typed)
        facts, before, reasons = _facts_of_next_step(state), tracked_scores(state), tuple(state.explain())
        events = tuple(play_action(state, action))
        gains = _gains(before, tracked_scores(state))
        self._append(Entry(name, **facts, chosen=chosen, gains=gains, events=events, reasons=reasons))

    def fix(self, fix: Fix, marks: Sequence[str] = ()) -> None:
        """Fixes the table, whoever is to move. Nothing is played after it, since more fixes may follow."""
        self._check_room(for_fix=True)
        state = self.state
        before = state.position()
        keys = changed_keys(before, fix.applied_to(state).position())
        if not keys:
            raise InputError("That would leave the table as it is.")
        # The log keeps the keys as the game writes them, however they were typed.
        fix = Fix(keys, fix.label)
        self.state = fix.applied_to(state)
        told = Event(f"The table is fixed. {fix.label or sentence(join_words(keys))}.", "", tuple(marks))
        gains = _gains(tracked_scores(state), tracked_scores(self.state))
        facts = _facts_of_next_step(state, is_fix=True)
        self._append(Entry(FIX, **facts, chosen=True, gains=gains, events=(told,), fix=fix))
        self.undone = []
        self.assisted |= not self.is_beside

    def replay(self, entry: Entry) -> None:
        """Plays a step again, keeping the words that it had. Who played it and when is for the rules to say."""
        self._check_room(for_fix=bool(entry.fix))
        facts = _facts_of_next_step(self.state, is_fix=bool(entry.fix))
        if any(getattr(entry, key) != value for key, value in facts.items()):
            entry = replace(entry, **facts)
        self.state = _after(self.state, entry)
        self._append(entry)

    @property
    def missing(self) -> str:
        """If an opponent's package is not installed, and the game is not over: sentences that say so."""
        causes = [ruleset_of(self.game).missing, *map(installed.why_missing, dict.fromkeys(self.players))]
        cause = "" if self.result else " ".join(filter(None, causes))
        return cause and f"{cause} Without it, this match can be read but not played."

    def check_it_can_go_on(self) -> None:
        if missing := self.missing:
            raise OutOfTurn(missing, missing)

    def _check_room(self, *, for_fix: bool = False) -> None:
        if len(self.entries) >= MAX_STEPS:
            raise InputError(f"A match may have at most {MAX_STEPS} steps.")
        if for_fix and sum(entry.fix is not None for entry in self.entries) >= MAX_FIXES:
            raise InputError(f"A match may have at most {MAX_FIXES} fixes.")

    def _append(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.is_luck:
            self._draws[entry.source] += 1
        if (len(self.entries) - self.first) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state.clone())
        self.result = self._reckon()

    def _reckon(self) -> Result | None:
        state, ruleset = self.state, ruleset_of(self.game)
        if state.to_move != OVER:
            return None
        tie_break = "" if state.capped else ruleset.tie_break(core_of(state))
        sheet = ruleset.score_sheet(core_of(state))
        return Result(state.scores(), state.winners(), state.capped, sheet, tie_break, ruleset.revision)

    def _not_waiting_for(self, whom: str) -> str:
        if self.result:
            return "The game is over; undo, or start another match."
        seat = self.state.to_move
        mover = "chance" if seat == CHANCE else ruleset_of(self.game).seats[seat].name
        next_step = "play an action" if self.waiting == "person" else "advance the match"
        return sentence(f"{mover} is to move, and the match is not waiting for {whom}; {next_step} instead.")

    # Moving back.

    def last_decision(self) -> int | None:
        indexes = range(len(self.entries) - 1, self.first - 1, -1)
        return next((index for index in indexes if self.entries[index].chosen), None)

    def is_half_made(self) -> bool:
        """Whether the seat to move has made a decision in this turn, which undo would take back."""
        index = self.last_decision()
        if index is None or self.state.at_turn_start or self.entries[index].seat != self.state.to_move:
            return False
        return index >= turn_start(self.entries, len(self.entries))

    def undo_would_assist(self) -> bool:
        """Whether undo would mark the match as assisted, which it is not yet."""
        index = self.last_decision()
        return index is not None and not self.assisted and self._reveals(self.entries[index:])

    def _reveals(self, taken_back: Sequence[Entry]) -> bool:
        """Whether the last steps have shown the person what they could not know before them."""
        # A finished game can be reviewed, which shows the better moves. On a real table, undo mends a wrong entry.
        if self.result is not None and not self.is_beside:
            return True
        luck = (entry for entry in taken_back if entry.is_luck)
        return self.dealer != "person" and any(self.dealer == "program" or not entry.chosen for entry in luck)

    def undo(self) -> None:
        """Takes back a person's last decision and all that followed it."""
        index = self.last_decision()
        if index is None:
            raise OutOfTurn("There is no decision to undo.")
        self._go_back(index)

    def branch(self, steps: int) -> "Match":
        """Another match, which goes on from where this one stood after so many steps. It counts as assisted."""
        twin = self.copy()
        twin._go_back(steps)
        twin.undone, twin.assisted = [], True
        return twin

    def assist(self) -> None:
        """Marks the match as assisted, as a hint does."""
        self.assisted = True

    def _go_back(self, index: int) -> None:
        self.state = self.state_at(index)
        taken_back, self.entries = self.entries[index:], self.entries[:index]
        self.undone = taken_back + self.undone
        del self._checkpoints[(index - self.first) // _CHECKPOINT_EVERY + 1 :]
        self._draws.subtract(entry.source for entry in taken_back if entry.is_luck)
        self.assisted |= self._reveals(taken_back)
        self.result = None

    def redo(self) -> None:
        """Plays the undone decision again, and all that followed it up to the next."""
        if not self.undone:
            raise OutOfTurn("There is no decision to redo.")
        count = next((index for index, entry in enumerate(self.undone) if index and entry.chosen), len(self.undone))
        for entry in self.undone[:count]:
            self.replay(entry)
        self.undone = self.undone[count:]
