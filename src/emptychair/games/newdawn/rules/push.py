"""Pushes the frames that have fields of their own, which frames.py describes. `DawnState.push` does for the rest."""

from mypy_extensions import i64

from emptychair.games.newdawn.rules import frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.state import DawnState


def _push(state: DawnState, kind: i64, seat: i64, left: i64, item: i64, space: i64 = NONE) -> None:
    state.frame = Frame(kind, seat, left, item, space, state.frame)


def finish(state: DawnState, seat: i64, resets: bool) -> None:
    _push(state, frames.FINISH, seat, 1 if resets else 0, NONE)


def exchange(state: DawnState, seat: i64, power: i64) -> None:
    _push(state, frames.EXCHANGE, seat, 1, power)


def gain_trade(state: DawnState, seat: i64, holder: i64, count: i64, card_type: i64 = NONE) -> None:
    _push(state, frames.GAIN_TRADE, seat, count, holder)
    state.frame.detail = card_type


def lose_trade(state: DawnState, seat: i64, holder: i64, count: i64) -> None:
    _push(state, frames.LOSE_TRADE, seat, count, holder)


def seat_natural(state: DawnState, seat: i64, natural: i64) -> None:
    _push(state, frames.SEAT_NATURAL, seat, 0, natural)


def occupy(state: DawnState, seat: i64, space: i64, arrival: i64) -> None:
    _push(state, frames.OCCUPY, seat, 0, arrival, space)


def upgrade(state: DawnState, seat: i64, level: i64) -> None:
    _push(state, frames.UPGRADE, seat, 0, level)


def raise_cards(state: DawnState, seat: i64, count: i64, level: i64) -> None:
    _push(state, frames.RAISE, seat, count, level)
    state.frame.detail = 0


def caravans(state: DawnState, seat: i64, steps: i64, shared_steps: i64, moved: i64) -> None:
    _push(state, frames.CARAVANS, seat, steps, shared_steps)
    state.frame.detail = moved


def travel(state: DawnState, seat: i64, caravan: i64, steps: i64) -> None:
    _push(state, frames.TRAVEL, seat, steps, caravan)


def aim(state: DawnState, seat: i64, caravan: i64, steps: i64) -> None:
    _push(state, frames.AIM, seat, steps, caravan)


def envoy(state: DawnState, seat: i64, city_state: i64) -> None:
    _push(state, frames.ENVOY, seat, 0, city_state)


def pact(state: DawnState, seat: i64, host: i64) -> None:
    _push(state, frames.PACT, seat, 1, host)


def embassy(state: DawnState, seat: i64, host: i64, held_before: bool) -> None:
    _push(state, frames.EMBASSY, seat, 1 if held_before else 0, host)


def return_pact(state: DawnState, seat: i64, new_pact: i64) -> None:
    _push(state, frames.RETURN_PACTS, seat, 0, new_pact)


def pay(state: DawnState, seat: i64, wonder: i64, missing: i64) -> None:
    _push(state, frames.PAY, seat, missing, wonder)


def house(state: DawnState, seat: i64, wonder: i64, space: i64) -> None:
    _push(state, frames.HOUSE, seat, 0, wonder, space)


def yield_token(state: DawnState, seat: i64, space: i64, other_space: i64) -> None:
    _push(state, frames.YIELD_TOKEN, seat, 0, other_space, space)


def march(state: DawnState, seat: i64, direction: i64) -> None:
    _push(state, frames.MARCH, seat, 0, direction)


def draw_wonder(state: DawnState, seat: i64, deck: i64) -> None:
    _push(state, frames.DRAW_WONDER, seat, 0, deck)


def core_tiles(state: DawnState, seat: i64, count: i64, side: i64) -> None:
    _push(state, frames.CORE_TILE, seat, count, side)


def turn_tile(state: DawnState, seat: i64, face: i64) -> None:
    _push(state, frames.TURN_TILE, seat, 0, face)


def lay_tile(state: DawnState, seat: i64, face: i64, turns: i64) -> None:
    _push(state, frames.LAY_TILE, seat, turns, face)


def the_rest(state: DawnState, frame: Frame) -> None:
    """A frame of set-up again, with one draw fewer."""
    _push(state, frame.kind, frame.seat, frame.left - 1, frame.item)
