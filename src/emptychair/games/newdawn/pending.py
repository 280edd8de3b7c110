"""The half-done part of a position: the stack of frames, and what the turn has used up."""

from collections.abc import Iterator, Sequence

from emptychair.engine.bits import members
from emptychair.engine.core import Moves
from emptychair.engine.fields import Field, Json
from emptychair.games.newdawn import maps, notation, opening
from emptychair.games.newdawn.pieces import cards, cell, frames
from emptychair.games.newdawn.pieces.parts import NONE, Frame, Setup
from emptychair.games.newdawn.rules import flow
from emptychair.games.newdawn.state import DawnState

KEYS = ("frames", "used", "spent", "card", "dice", "captured", "visited", "lot")
_NAMES = [name for name in vars(frames) if name.isupper()]
KINDS = [name.lower().replace("_", " ") for name in _NAMES[frames.CHOOSE : frames.DEAL_LEADER]]
_USED = (
    *(*notation.POWERS, "turn begun", "extra card", "won an attack", "built"),
    *(f"caravan {caravan + 1} went home" for caravan in range(cards.CARAVANS)),
)
_SPENT = {
    name: bit
    for names, first in ((notation.NATURALS, 0), (notation.CITY_STATES, cards.CARTHAGE))
    for bit, name in enumerate(names, first)
}
_MARKS = {"captured": cell.CAPTURED, "visited": cell.VISITED}
_DEEPEST = 100

_COMBAT = range(frames.ATTACK_ROLL, frames.CONQUER + 1)
_NEED_A_SPACE = {frames.OCCUPY, frames.PLACE_AROUND, frames.CHAIN, frames.YIELD_TOKEN, *_COMBAT}
_MAY_HAVE_A_SPACE = {frames.SHIFT_TOKEN, frames.SHIFT_BARBARIAN, frames.TRAVEL, frames.HOUSE, frames.NAME_TOKENS}
_FOR_ANY_SEAT = {
    *(frames.GAIN_TRADE, frames.LOSE_TRADE, frames.SEAT_NATURAL, frames.FREE_MARKER, frames.RETURN_PACTS),
    *(frames.DEFENCE_SPEND, frames.YIELD_TOKEN, frames.YIELD_CITY),
}
_DURING_A_CARD = {
    *(frames.REPEAT, frames.PLACE, frames.PLACE_BESIDE_FRIEND, frames.PLACE_AROUND, frames.SUBVERT, frames.STRIKE),
    *(frames.ADVANCE, frames.PROVISION, frames.CARAVANS, frames.TRAVEL),
    *range(frames.BUILD, frames.CONQUER + 1),
    *range(frames.WEAKEN, frames.IMPROVE + 1),
}
_OUTSIDE_A_CARD = {
    *(frames.CHOOSE, frames.FINISH, frames.EXTRA_CARD, frames.ECONOMY_FIRST, frames.EXCHANGE, frames.CHECK_VICTORY),
    *(frames.FOLLOW_LAST, frames.FOLLOW_CULTURE),
}
# Revision 1 of the rules left other choices level in these, so a stored lot that no longer fits is drawn again.
_OTHER_TIES_ONCE = {frames.AIM, frames.TRAVEL, frames.BUILD_CITY, frames.ATTACK}
_DETAILS = {frames.GAIN_TRADE: (NONE, cards.SLOTS - 1), frames.RAISE: (0, 31), frames.CARAVANS: (0, 7)}


def stack(state: DawnState) -> Iterator[Frame]:
    """The frames from the top down, without the one that ends the turn."""
    frame = state.frame
    while frame.below is not None:
        yield frame
        frame = frame.below


def is_waiting(state: DawnState, kind: int, seat: int) -> bool:
    return any(frame.kind == kind and frame.seat == seat for frame in stack(state))


def _write_frame(state: DawnState, frame: Frame) -> Json:
    written: Json = {"kind": KINDS[frame.kind - frames.CHOOSE], "seat": frame.seat, "left": frame.left}
    written |= {key: getattr(frame, key) for key in ("item", "detail") if getattr(frame, key) != NONE}
    return written | ({} if frame.space == NONE else {"space": notation.space_name(state.board, frame.space)})


def write(state: DawnState) -> Json | None:
    lot = {} if state.lot == NONE else {"lot": state.lot + 1}
    if state.frame.kind >= frames.DEAL_LEADER:
        return {"set_up": list(state.set_up)} | lot
    if state.frame.kind == frames.CHOOSE and not state.used:
        return None
    written: Json = {
        "used": [_USED[bit] for bit in members(state.used)],
        "spent": [name for name, bit in _SPENT.items() if state.spent >> bit & 1],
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


def _item_bounds(state: DawnState, kind: int) -> tuple[int, int]:
    last_seat = state.seats - 1
    bounds = {
        (frames.FINISH,): (NONE, 1),
        (frames.EXCHANGE,): (cards.ORACLE, cards.AZTEC),
        (frames.GAIN_TRADE, frames.LOSE_TRADE, frames.EMBASSY): (0, last_seat),
        (frames.PACT,): (NONE, last_seat),
        (frames.SEAT_NATURAL,): (0, cards.NATURALS - 1),
        (frames.OCCUPY,): (frames.PLACED, frames.GARRISON),
        (frames.UPGRADE,): (1, cards.LEVELS - 1),
        (frames.RAISE,): (0, cards.LEVELS - 2),
        (frames.CARAVANS,): (0, 12),
        (frames.TRAVEL, frames.AIM): (0, cards.CARAVANS - 1),
        (frames.ENVOY,): (cards.CARTHAGE, cards.KABUL),
        (frames.RETURN_PACTS,): (NONE, cards.PACT_KINDS * state.seats - 1),
        (frames.PAY, frames.HOUSE): (0, cards.WONDERS - 1),
        (frames.YIELD_TOKEN,): (0, state.board.size - 1),
        (frames.MARCH,): (0, 5),
        (frames.DRAW_WONDER,): (0, cards.DECKS - 1),
    }
    return next((found for kinds, found in bounds.items() if kind in kinds), (NONE, NONE))


def _number(field: Field, low: int, high: int) -> int:
    return field.integer(low, high, default=NONE if low == NONE else None)


def _read_frame(state: DawnState, field: Field, in_card: bool) -> None:
    fields = field.record(["kind", "seat", "left", "item", "space", "detail"])
    kind = fields["kind"].choice(KINDS) + frames.CHOOSE
    seat = fields["seat"].integer(0, state.seats - 1, default=state.turn)
    if seat != state.turn and kind not in _FOR_ANY_SEAT:
        fields["seat"].reject(f"{state.turn}, whose turn it is")
    if kind >= frames.WEAKEN and not state.players[state.turn].automa:
        fields["kind"].fail("belongs to a turn of the Automated Player.")
    if kind in (_OUTSIDE_A_CARD if in_card else _DURING_A_CARD):
        fields["kind"].fail(f'must {"not " * in_card}lie above a "finish" frame, which stands for the card in play.')
    if kind == frames.CHOOSE and state.frame.below is not None:
        fields["kind"].fail("must be the last frame.")
    space = NONE
    if kind in _NEED_A_SPACE or (kind in _MAY_HAVE_A_SPACE and fields["space"].given):
        space = maps.read_space(fields["space"], state.board)
    elif fields["space"].given:
        fields["space"].fail("has no meaning for this kind of frame; leave it out.")
    item = _number(fields["item"], *_item_bounds(state, kind))
    state.push(kind, seat, fields["left"].integer(0, 99, default=0), item, space)
    state.frame.detail = _number(fields["detail"], *_DETAILS.get(kind, (NONE, NONE)))


def _bits(field: Field, names: Sequence[str], numbers: Sequence[int]) -> int:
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
    state.used = _bits(fields["used"], _USED, range(len(_USED)))
    state.spent = _bits(fields["spent"], list(_SPENT), list(_SPENT.values()))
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
    state = opening.new_state(setup)
    for step in pending.record(["set_up", "lot"])["set_up"].items(most=200):
        if state.frame.kind < frames.DEAL_LEADER:
            step.fail("comes after the end of set-up.")
        moves = Moves()
        state.stage().offer(state, state.frame, moves)
        state.ties = 0
        state.apply(moves.actions[step.choice([notation.action_name(state, action) for action in moves.as_list()])])
    read_lot(state, pending)
    return state
