"""The half-done part of a position: the stack of frames, and what the turn has used up."""

from collections.abc import Iterator

from emptychair.engine.core import Moves
from emptychair.games.newdawn.core import flow, game, stages
from emptychair.games.newdawn.formats import maps, notation, released
from emptychair.games.newdawn.formats.frame_forms import FORMS, SET_UP, Numbers
from emptychair.games.newdawn.rules import cards, cell, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.fields import Field, Json

KEYS = ("frames", "used", "spent", "card", "dice", "captured", "visited", "lot")
_MARKS = {"captured": cell.CAPTURED, "visited": cell.VISITED}
_DEEPEST = 100

# Revision 1 of the rules left other choices level in these, so a stored lot that no longer fits is drawn again.
_OTHER_TIES_ONCE = {frames.AIM, frames.TRAVEL, frames.BUILD_CITY, frames.ATTACK}


def stack(state: DawnState) -> Iterator[Frame]:
    """The frames from the top down, without the one that ends the turn."""
    frame = state.frame
    while frame.below is not None:
        yield frame
        frame = frame.below


def is_waiting(state: DawnState, kind: int, seat: int) -> bool:
    return any(frame.kind == kind and frame.seat == seat for frame in stack(state))


def _write_frame(state: DawnState, frame: Frame) -> Json:
    form = FORMS[frame.kind]
    numbers = {"item": form.item.written(frame.item), "detail": form.detail.written(frame.detail)}
    written: Json = {"kind": form.name, "seat": frame.seat, "left": frame.left}
    written |= {key: number for key, number in numbers.items() if number != NONE}
    return written | ({} if frame.space == NONE else {"space": notation.space_name(state.board, frame.space)})


def write(state: DawnState) -> Json | None:
    lot = {} if state.lot == NONE else {"lot": state.lot + 1}
    if state.frame.kind in SET_UP:
        return {"set_up": [notation.action_name(state, action) for action in state.set_up]} | lot
    if state.frame.kind == frames.CHOOSE and not state.used:
        return None
    written: Json = {
        "used": released.among(released.USED, state.used),
        "spent": released.among(released.SPENT, state.spent),
    }
    if state.card != NONE:
        card = notation.CARDS[state.card]
        written["card"] = {"name": card, "slot": state.slot + 1, "strength": state.strength, "attacks": state.attacks}
    if state.attack_die:
        written["dice"] = {"attack": state.attack_die, "defence": state.defence_die, "trade": state.attack_trade}
    for key, mark in _MARKS.items():
        written[key] = [
            notation.space_name(state.board, space) for space, bits in enumerate(state.cells) if bits & mark
        ]
    listed = {"frames": [_write_frame(state, frame) for frame in stack(state)]}
    return listed | {key: value for key, value in written.items() if value} | lot


def _number(state: DawnState, field: Field, numbers: Numbers) -> int:
    last = numbers.last(state) if callable(numbers.last) else numbers.last
    return numbers.meant(field.integer(numbers.first, last, default=NONE if numbers.first == NONE else None))


def _read_frame(state: DawnState, field: Field, in_card: bool) -> None:
    fields = field.record(["kind", "seat", "left", "item", "space", "detail"])
    kind = list(FORMS)[fields["kind"].choice([form.name for form in FORMS.values()])]
    form = FORMS[kind]
    seat = fields["seat"].integer(0, state.seats - 1, default=state.turn)
    if seat != state.turn and not form.any_seat:
        fields["seat"].reject(f"{state.turn}, whose turn it is")
    if form.automas and not state.players[state.turn].automa:
        fields["kind"].fail("belongs to a turn of the Automated Player.")
    if form.in_card not in (None, in_card):
        fields["kind"].fail(f'must {"not " * in_card}lie above a "finish" frame, which stands for the card in play.')
    if kind == frames.CHOOSE and state.frame.below is not None:
        fields["kind"].fail("must be the last frame.")
    if fields["space"].given and form.has_space is False:
        fields["space"].fail("has no meaning for this kind of frame; leave it out.")
    space = maps.read_space(fields["space"], state.board) if form.has_space or fields["space"].given else NONE
    item = _number(state, fields["item"], form.item)
    state.push(kind, seat, fields["left"].integer(0, 99, default=0), space)
    state.frame.item = item
    state.frame.detail = _number(state, fields["detail"], form.detail)


def _bits(field: Field, named: dict[int, str]) -> int:
    numbers, names = list(named), list(named.values())
    return sum({1 << numbers[item.choice(names)] for item in field.items(most=len(names))})


def read(state: DawnState, pending: Field) -> None:
    """Fills an empty stack. Each stage checks for itself that its frame still fits the board."""
    if not pending.given:
        state.push(frames.CHOOSE, state.turn)
        return
    fields = pending.record(KEYS)
    if not fields["frames"].given:
        fields["frames"].reject("a list of frames, the top one first")
    in_card = False
    for field in reversed(fields["frames"].items(most=_DEEPEST)):
        _read_frame(state, field, in_card)
        in_card |= state.frame.kind == frames.FINISH
    if in_card:
        card = fields["card"].record(["name", "slot", "strength", "attacks"])
        state.card = card["name"].choice(notation.CARDS)
        state.slot = card["slot"].integer(1, cards.SLOTS) - 1
        state.strength = card["strength"].integer(1, cards.SLOTS)
        state.attacks = card["attacks"].integer(0, 99, default=0)
    elif fields["card"].given:
        fields["card"].fail('needs a "finish" frame.')
    dice = fields["dice"].record(["attack", "defence", "trade"])
    state.attack_die, state.defence_die = (dice[key].integer(0, 6, default=0) for key in ("attack", "defence"))
    state.attack_trade = dice["trade"].integer(0, 12, default=0)
    state.used = _bits(fields["used"], released.USED)
    state.spent = _bits(fields["spent"], released.SPENT)
    for key, mark in _MARKS.items():
        for field in fields[key].items(most=maps.MOST_SPACES):
            state.cells[maps.read_space(field, state.board)] |= mark


def read_lot(state: DawnState, pending: Field) -> None:
    """A lot that has been drawn for the Automated Player, in a state that has settled."""
    lot = pending.peek("lot")
    if lot.given and state.frame.kind in _OTHER_TIES_ONCE and lot.integer(1, maps.MOST_SPACES) > state.ties:
        return
    if lot.given and not state.ties:
        lot.fail("is given, but the Automated Player has no tie to break.")
    if lot.given:
        flow.draw_lot(state, lot.integer(1, state.ties) - 1)


def replay_set_up(setup: Setup, pending: Field) -> DawnState:
    state = game.opening(setup)
    for step in pending.record(["set_up", "lot"])["set_up"].items(most=200):
        if state.frame.kind not in SET_UP:
            step.fail("comes after the end of set-up.")
        moves = Moves()
        stages.current(state).offer(state, state.frame, moves)
        state.ties = 0
        state.apply(moves.actions[step.choice([notation.action_name(state, action) for action in moves.as_list()])])
    read_lot(state, pending)
    return state
