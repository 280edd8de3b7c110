"""Tokaido Duo's observation."""

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.encoder import Encoder
from emptychair.engine.tensor import Tensor
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.constants import CHARACTERS, NO_SIDE, NONE, PIPS, PLACES, SYMBOLS, WARES
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import Player, TokaidoState


def _rows(out: Tensor, name: str, own: i64, rivals: i64, count: i64) -> None:
    out.part(name, 2, count)
    for index in range(count):
        out.put(index, part(own, index))
        out.put(count + index, part(rivals, index))


def _tracks(player: Player, out: Tensor, first: i64) -> None:
    out.put(first, player.temple)
    out.put(first + 1, player.garden)
    out.put(first + 2, player.coins)
    out.put(first + 3, player.slabs)
    out.put(first + 4, player.given)


def _boards(state: TokaidoState, out: Tensor) -> None:
    own, rival, slots = state.player(out.seat), state.player(1 - out.seat), state.setup.last_gift()
    out.part("tracks", 2, 5)
    _tracks(own, out, 0)
    _tracks(rival, out, 5)
    _rows(out, "ranks", own.tokens, rival.tokens, CHARACTERS)
    _rows(out, "wares", own.wares, rival.wares, WARES)
    out.part("face_up", 2, slots, SYMBOLS)
    for rank in range(i64(2)):
        player = rival if rank else own
        for slot in range(min(player.shown, slots)):
            out.flag((rank * slots + slot) * SYMBOLS, player.painting(slot))
    _rows(out, "face_down", own.face_down, rival.face_down, SYMBOLS)


def _island(state: TokaidoState, out: Tensor) -> None:
    towns = state.setup.towns
    out.part("boutiques", len(towns), WARES)
    for index in range(len(towns)):
        if state.boutiques[towns[index]] != NONE:
            out.put(WARES * index + state.ware_wanted(towns[index]), state.price_in(towns[index]))
    out.part("wave_holders", CHARACTERS, 2)
    for tile in range(i64(CHARACTERS)):
        out.flag(2 * tile, out.rank_of(part(state.holders, tile)))
    out.part("wave_sides", NO_SIDE)
    for tile in range(i64(CHARACTERS)):
        if part(state.sides, tile) < NO_SIDE:
            out.flag(0, part(state.sides, tile))
    out.which_seat("spring", state.spring)


def _round_so_far(state: TokaidoState, out: Tensor) -> None:
    out.which_seat("leader", state.leader)
    out.part("dice", CHARACTERS, PIPS)
    for die in range(i64(CHARACTERS)):
        if state.is_available(die):
            out.flag(PIPS * die, part(state.dice, die))
    out.part("column", CHARACTERS, CHARACTERS)
    if state.column != NONE:
        for die in range(i64(CHARACTERS)):
            out.flag(CHARACTERS * die, part(state.column, die))


def _turn_so_far(state: TokaidoState, out: Tensor) -> None:
    """Each of these outlasts its stage in the state, and counts only during it."""
    in_turn, stage, none = state.in_turn(), state.stage, i64(NONE)
    out.choice("stage", stage, constants.REPEATING + 1)
    out.choice("character", state.character if in_turn else none, CHARACTERS)
    out.choice("steps", state.steps() if in_turn else none, PIPS)
    out.number("may_repeat", i64(in_turn and state.may_repeat))
    out.choice("origin", state.origin - constants.FIRST_AREA if stage == constants.PAINTING else none, constants.AREAS)
    out.choice("tile", state.tile if stage == constants.CHOOSING_SIDE else none, CHARACTERS)
    out.number("left", state.left if stage in (constants.DRAWING, constants.REVEALING) else i64(0))


@final
class TokaidoEncoder(Encoder):
    def __init__(self, places: list[int]) -> None:
        """The observation has a flag only for these places, which are those that the board has."""
        super().__init__()
        self.places: i64 = len(places)
        self.indexes = vec[i64]([places.index(place) if place in places else NONE for place in range(PLACES)])

    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(TokaidoState, core)
        out.turn(state)
        out.part("places", 2, CHARACTERS, self.places)
        for rank in range(i64(2)):
            player = state.player(out.seat_at(rank))
            for character in range(i64(CHARACTERS)):
                out.flag((CHARACTERS * rank + character) * self.places, self.indexes[player.place(character)])
        _boards(state, out)
        _island(state, out)
        _round_so_far(state, out)
        _turn_so_far(state, out)
