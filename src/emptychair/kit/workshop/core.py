"""A game in which a design plays the automa's seats, or some kinds of action are banned.

It wraps a state of the game itself, `inner`, which knows of neither. It adds only the design's luck.
"""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.engine.core import CHANCE, MAX_SOURCES, Core, Moves
from emptychair.engine.encoder import Encoder
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.engine.notes import recorder
from emptychair.engine.tensor import Tensor
from emptychair.kit.workshop.picking import AS_PRINTED, NO_LUCK, Picker, why_of
from emptychair.kit.workshop.reasons import DesignEvents

# An outcome of the design's die or deck is this plus its face, from 1. No game's own actions come near it.
DO_LUCK: Final = 1 << 36
LUCK_SOURCE: Final = MAX_SOURCES - 1
BITS_OF_A_FACE: Final = 4
MOST_COPIES: Final = (1 << BITS_OF_A_FACE) - 1

# The measures that every game has. A game numbers its own below these.
ROUND: Final = 1000
SCORE: Final = 1001
LEAD: Final = 1002
GAIN: Final = 1003
ADVANTAGE: Final = 1004

_UNDECIDED: Final = -2


@final
class Plan:
    """What all the states of one such game share."""

    def __init__(self, automas: i64, bans: list[int]) -> None:
        self.automas: i64 = automas  # the seats, as bits
        self.bans = vec[i64](bans)  # for each seat, its banned kinds as bits
        self.is_designed = False
        # A design with no picker leaves every allowed action legal.
        self.picker: Picker | None = None
        self.faces: i64 = 0
        self.copies = vec[i64]()  # of each face of a deck; a die has none


@final
class WorkshopCore(Core):
    def __init__(self, plan: Plan, inner: Core, face: i64, drawn: i64) -> None:
        super().__init__(inner.seats)
        self.plan = plan
        self.inner = inner
        self.face: i64 = face  # this turn's luck
        self.drawn: i64 = drawn  # how many cards of each face have left the deck
        self.awaits_luck = False
        self.picked: i64 = _UNDECIDED

    def clone(self) -> "WorkshopCore":
        twin = WorkshopCore(self.plan, self.inner.clone(), self.face, self.drawn)
        twin.copy_core(self)
        twin.awaits_luck = self.awaits_luck
        twin.picked = self.picked
        return twin

    def settle(self) -> None:
        """Says who is to move. The luck of a turn is drawn before the automa's first real choice in it."""
        inner, plan = self.inner, self.plan
        self.copy_core(inner)
        self.awaits_luck = False
        self.picked = _UNDECIDED
        seat = inner.decider()
        if not plan.is_designed or seat < 0 or not has(plan.automas, seat):
            return
        if plan.faces != 0 and self.face == NO_LUCK and self.has_a_choice():
            self.awaits_luck = True
            self.to_move = CHANCE
        elif inner.to_move != seat and (plan.picker is None or self.pick(plan.picker) != AS_PRINTED):
            inner.withdraw_question()
            self.to_move = seat

    def has_a_choice(self) -> bool:
        moves = Moves()
        self.allowed(moves)
        return moves.count > 1

    # What may be played.

    def legal(self, moves: Moves) -> None:
        plan, seat = self.plan, self.to_move
        if self.awaits_luck:
            for face in range(1, plan.faces + 1):
                if self.copies_left(face) > 0:
                    moves.add(DO_LUCK + face)
        elif seat == CHANCE:
            self.inner.legal(moves)
        elif not has(plan.automas, seat):
            self.inner.legal(moves)
            self.leave_out_banned(moves)
        elif plan.is_designed and plan.picker is None:
            self.allowed(moves)
        else:
            action = i64(AS_PRINTED) if plan.picker is None else self.pick(plan.picker)
            moves.add(self.as_printed() if action == AS_PRINTED else action)

    def allowed(self, moves: Moves) -> None:
        self.inner.reasons = self.reasons
        self.inner.allowed(moves)
        self.inner.reasons = None
        self.leave_out_banned(moves)

    def is_banned(self, action: i64) -> bool:
        seat = self.inner.decider()
        return seat >= 0 and self.plan.bans[seat] != 0 and has(self.plan.bans[seat], self.inner.kind_of(action))

    def leave_out_banned(self, moves: Moves) -> None:
        """A ban gives way where nothing else is left."""
        kept: i64 = 0
        for index in range(moves.count):
            if not self.is_banned(moves.actions[index]):
                moves.actions[kept] = moves.actions[index]
                kept += 1
        if kept != 0:
            moves.count = kept

    def pick(self, picker: Picker) -> i64:
        if self.picked == _UNDECIDED or self.reasons is not None:
            allowed = Moves()
            self.allowed(allowed)
            if allowed.count == 1:
                self.picked = allowed.actions[0]
                why_of(self).only_choice(self.picked)
            else:
                if self.face != NO_LUCK:
                    why_of(self).has_luck(self.face)
                self.picked = picker.pick(self, allowed, self.face)
        return self.picked

    def as_printed(self) -> i64:
        moves = Moves()
        self.inner.reasons = self.reasons
        self.inner.legal(moves)
        self.inner.reasons = None
        action = moves.actions[0]
        if not self.is_banned(action):
            return action
        moves.count = 0
        self.inner.allowed(moves)
        self.leave_out_banned(moves)
        if self.is_banned(moves.actions[0]):
            return action
        instead = self.most_promising(moves)
        why_of(self).banned(action, instead)
        return instead

    def most_promising(self, moves: Moves) -> i64:
        """What stands in for a banned pick of the printed automa or of the playout policy, which have no second."""
        seat, best, most = self.to_move, moves.actions[0], -math.inf
        for index in range(moves.count):
            after = self.inner.clone()
            after.apply(moves.actions[index])
            worth = after.evaluate(seat)
            if worth > most:
                best, most = moves.actions[index], worth
        return best

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        if has(self.plan.automas, self.to_move):
            self.list_moves(moves)
            return moves.actions[0] if moves.count == 1 else self.most_promising(moves)
        action = self.inner.quick_action(generator, moves)
        if not self.is_banned(action):
            return action
        self.list_moves(moves)
        return action if self.is_banned(moves.actions[0]) else self.most_promising(moves)

    def apply(self, action: i64) -> None:
        inner = self.inner
        inner.round_cap = self.round_cap
        if self.awaits_luck:
            self.take_luck(action - DO_LUCK)
        else:
            is_an_answer = inner.decider() != inner.to_move
            inner.events = self.events
            inner.apply(action)
            inner.events = None
            if self.face != NO_LUCK and inner.at_turn_start() and not is_an_answer:
                self.face = NO_LUCK
        self.settle()

    # Luck.

    def copies_drawn(self, face: i64) -> i64:
        return (self.drawn >> (BITS_OF_A_FACE * (face - 1))) & MOST_COPIES

    def copies_left(self, face: i64) -> i64:
        return self.plan.copies[face - 1] - self.copies_drawn(face) if len(self.plan.copies) else i64(1)

    def take_luck(self, face: i64) -> None:
        """A deck is shuffled again as soon as its last card is drawn."""
        self.face = face
        left: i64 = 1
        if len(self.plan.copies):
            self.drawn += 1 << (BITS_OF_A_FACE * (face - 1))
            left = 0
            for other in range(1, self.plan.faces + 1):
                left += self.copies_left(other)
        if left == 0:
            self.drawn = 0
        if self.events is not None:
            recorder(DesignEvents, self.events).luck_drawn(face, left == 0)

    def weight(self, outcome: i64) -> i64:
        return self.copies_left(outcome - DO_LUCK) if self.awaits_luck else self.inner.weight(outcome)

    def sample(self, generator: Generator, moves: Moves) -> i64:
        return super().sample(generator, moves) if self.awaits_luck else self.inner.sample(generator, moves)

    def chance_source(self) -> i64:
        return i64(LUCK_SOURCE) if self.awaits_luck else self.inner.chance_source()

    # Measures.

    def kind_of(self, action: i64) -> i64:
        return self.inner.kind_of(action)

    def measure(self, measure: i64, action: i64) -> i64:
        inner = self.inner
        if measure < ROUND:
            return inner.measure(measure, action)
        if measure == ROUND:
            return inner.round
        seat = inner.decider()
        if measure == SCORE or measure == LEAD:  # noqa: SIM109
            return inner.score(seat) if measure == SCORE else lead_of(inner, seat)
        after = carried_out(inner, seat, action)
        return after.score(seat) - inner.score(seat) if measure == GAIN else lead_of(after, seat) - lead_of(inner, seat)

    # The rest is the game's own.

    def turn_owner(self) -> i64:
        return self.inner.turn_owner()

    def at_turn_start(self) -> bool:
        return self.inner.at_turn_start()

    def score(self, seat: i64) -> i64:
        return self.inner.score(seat)

    def has_won(self, seat: i64) -> bool:
        return self.inner.has_won(seat)

    def evaluate(self, seat: i64) -> float:
        return self.inner.evaluate(seat)

    def tuned_as(self) -> str:
        return self.inner.tuned_as()

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        self.inner.describe(seat, rival, row)

    def is_endless(self) -> bool:
        return self.inner.is_endless()

    def has_long_turns(self) -> bool:
        return self.inner.has_long_turns()

    def has_fixed_names(self) -> bool:
        return self.inner.has_fixed_names()

    def turn_digest(self) -> i64:
        return self.inner.turn_digest() if self.plan.faces == 0 else i64(0)

    def progress_digest(self) -> i64:
        return self.inner.progress_digest()


def lead_of(core: Core, seat: i64) -> i64:
    """Over the best rival."""
    best = core.score((seat + 1) % core.seats)
    for rival in range(2, core.seats):
        best = max(best, core.score((seat + rival) % core.seats))
    return core.score(seat) - best


def carried_out(core: Core, seat: i64, action: i64) -> Core:
    """The table after an action, and after whatever its solo rules then leave the automa no choice about."""
    after, moves = core.clone(), Moves()
    after.apply(action)
    while after.to_move == seat and not after.at_turn_start():
        moves.count = 0
        after.allowed(moves)
        if moves.count > 1:
            break
        after.apply(moves.actions[0])
    return after


def wrapped(plan: Plan, inner: Core, face: i64 = NO_LUCK, drawn: i64 = 0) -> WorkshopCore:
    core = WorkshopCore(plan, inner, face, drawn)
    core.settle()
    return core


@final
class WorkshopEncoder(Encoder):
    def __init__(self, inner: Encoder) -> None:
        super().__init__()
        self.inner = inner

    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(WorkshopCore, core)
        self.inner.describe(state.inner, out)
        faces = state.plan.faces
        if faces != 0:
            out.choice("automa_luck", state.face - 1, faces)
        if len(state.plan.copies):
            out.part("automa_deck", faces)
            for face in range(faces):
                out.put(face, state.copies_left(face + 1))
