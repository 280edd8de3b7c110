"""Floods' observation."""

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.encoder import Encoder
from emptychair.engine.tensor import Tensor
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.actions import first_of, second_of, third_of
from emptychair.games.floods.rules.constants import KINDS, LAND, NONE, PIECES
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own


def _on_land(state: FloodsState, out: Tensor, name: str, counts: vec[i64]) -> None:
    out.part(name, len(counts))
    for cell in range(len(counts)):
        if state.ground[cell] == LAND:
            out.put(cell, counts[cell])


def _put_tally(out: Tensor, place: i64, step: i64, counts: i64) -> None:
    for rank in range(out.seats):
        out.put(place + step * rank, own(counts, out.seat_at(rank)))


def _by_seat(out: Tensor, name: str, tallies: vec[i64]) -> None:
    """Each tally's counts, with a row for each seat."""
    out.part(name, out.seats, len(tallies))
    for index in range(len(tallies)):
        if tallies[index]:
            _put_tally(out, index, len(tallies), tallies[index])


def _ground(state: FloodsState, out: Tensor) -> None:
    setup, cells = state.setup, state.setup.cells
    out.part("ground", constants.LOST + 1, cells)
    for cell in range(cells):
        out.flag(cell, state.ground[cell], cells)
    out.numbers("altitude", setup.altitude)
    out.part("ore", KINDS, cells)
    for cell in range(cells):
        if setup.altitude[cell] > 0:
            out.flag(cell, setup.ore[cell], cells)
    _on_land(state, out, "trees", state.trees)
    _on_land(state, out, "cut", state.cut)
    _on_land(state, out, "quarried", state.quarried)
    _on_land(state, out, "fanatics", state.fanatics)
    out.part("buildings", constants.BOAT, cells)
    for cell in range(cells):
        if state.ground[cell] == LAND:
            out.flags(cell, state.buildings[cell], cells)


def _tribes(state: FloodsState, out: Tensor) -> None:
    cells = state.setup.cells
    _by_seat(out, "workers", state.workers)
    _by_seat(out, "warriors", state.warriors)
    _by_seat(out, "boats", state.boats)
    _by_seat(out, "dolmens", state.dolmens)
    _by_seat(out, "monuments", state.monuments)
    _by_seat(out, "wonders", state.wonders)
    out.part("slaves", state.seats, cells)
    for cell in range(cells):
        if state.phase == constants.MOVEMENT and state.ground[cell] == LAND and state.slaves[cell]:
            _put_tally(out, cell, cells, state.slaves[cell])
    out.part("stock", state.seats, KINDS)
    for rank in range(state.seats):
        out.row(KINDS * rank, state.stock, KINDS * out.seat_at(rank), KINDS)
    _by_seat(out, "supply", state.supply)
    _by_seat(out, "dead", state.dead)
    _by_seat(out, "built", state.built)


def _turn_so_far(state: FloodsState, out: Tensor) -> None:
    """The parts of a half-made deed outlast it in the state, and count only during it."""
    stage, cells, none = state.stage, state.setup.cells, i64(NONE)
    out.choice("stage", stage, constants.PLACING + 1)
    out.numbers("marks", state.marks)
    out.choice("moving", state.moving, PIECES)
    out.part("move_cells", 2, cells)
    if stage == constants.COUNTING:
        out.flag(0, first_of(state.move))
        out.flag(cells, second_of(state.move))
    out.choice("move_piece", third_of(state.move) if stage == constants.COUNTING else none, PIECES)
    out.number("offers_made", state.offers)
    out.part("refused_by", state.seats)
    for rank in range(state.seats):
        out.put(rank, i64(state.has_refused(out.seat_at(rank))))
    out.which_seat("partner", state.partner if constants.OFFERING <= stage <= constants.ANSWERING else none)
    out.part("offer", 2, KINDS)
    if stage in (constants.PRICING, constants.ANSWERING):
        out.flag(0, first_of(state.offer))
        out.flag(KINDS, second_of(state.offer))
    out.part("units", 2)
    if stage == constants.ANSWERING:
        out.put(0, first_of(state.units))
        out.put(1, second_of(state.units))
    out.part("placements", 2)
    out.put(0, state.placements)
    out.put(1, i64(state.placements != 0 and state.placing_wonder))


@final
class FloodsEncoder(Encoder):
    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(FloodsState, core)
        out.turn(state)
        out.which_seat("first_player", state.first_player())
        out.choice("phase", state.phase, constants.ENDED + 1)
        out.choice("level", state.level, constants.LAST_LEVEL + 1)
        _ground(state, out)
        _tribes(state, out)
        _turn_so_far(state, out)
