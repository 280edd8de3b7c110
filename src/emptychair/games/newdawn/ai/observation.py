"""A New Dawn's observation. It lists things in their released order, which `formats` hands it as tables."""

from collections.abc import Callable
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.encoder import Encoder
from emptychair.engine.tensor import Tensor
from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState

# The rules nest effects only a few deep, and set-up stacks one frame for each of its steps.
_FRAMES: Final = 32
_COUNTS: Final = 6


@final
class Order:
    """The place of each of some of the code's numbers along an axis."""

    def __init__(self, numbers: list[int]) -> None:
        self.size: i64 = len(numbers)
        self.places = vec[i64]([NONE] * max([64, *[number + 1 for number in numbers]]))
        for place, number in enumerate(numbers):
            self.places[number] = place

    def place(self, number: i64) -> i64:
        return self.places[number] if 0 <= number < len(self.places) else i64(NONE)

    def members(self, out: Tensor, name: str, bits: i64) -> None:
        out.part(name, self.size)
        out.flags_by(self.places, 0, bits)


def _player(state: DawnState, out: Tensor, rank: i64) -> Player:
    return state.players[out.seat_at(rank)]


def _written(meanings: Order | None, value: i64) -> i64:
    return value if meanings is None else meanings.place(value)


@final
class DawnEncoder(Encoder):
    def __init__(
        self,
        spaces: i64,
        faces: i64,
        orders: dict[str, list[int]],
        items: dict[int, list[int]],
        details: dict[int, list[int]],
        laid_faces: Callable[[DawnState], list[int]],
    ) -> None:
        """`items` and `details` give, by kind of frame, the code's number for each that a position writes."""
        super().__init__()
        self.spaces: i64 = spaces
        self.faces: i64 = faces
        self.cell_bits = Order(orders["cell_bits"])
        self.cards = Order(orders["cards"])
        self.wonders = Order(orders["wonders"])
        self.city_states = Order(orders["city_states"])
        self.victory_cards = Order(orders["victory_cards"])
        self.powers = Order(orders["powers"])
        self.pacts = Order(orders["pacts"])
        self.used = Order(orders["used"])
        self.spent = Order(orders["spent"])
        self.frame_kinds = Order(orders["frame_kinds"])
        self.items = {kind: Order(meanings) for kind, meanings in items.items()}
        self.details = {kind: Order(meanings) for kind, meanings in details.items()}
        self.laid_faces = laid_faces

    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(DawnState, core)
        events = len(state.setup.events)
        out.turn(state)
        out.which_seat("first_player", state.first)
        out.choice("event_dial", (state.round - 1) % events, events)
        self.victory_cards.members(out, "victory_cards", state.victory_cards)
        out.part("wonders_face_up", self.wonders.size)
        for wonder in state.face_up:
            out.flag(0, self.wonders.place(wonder))
        self.wonders.members(out, "wonders_drawn", state.drawn)
        out.numbers("supply", state.supply)
        out.part("tiles_laid", self.faces)
        if state.setup.builds:
            for face in self.laid_faces(state):
                out.flag(0, face)
        self.ground(state, out)
        self.figures(state, out)
        self.focus_rows(state, out)
        self.holdings(state, out)
        self.turn_so_far(state, out)

    def ground(self, state: DawnState, out: Tensor) -> None:
        """A number for each space that there can be, since a map that is being built has fewer."""
        board: Board = state.board
        spaces, laid = self.spaces, min(board.size, self.spaces)
        out.part("coordinates", 2, spaces)
        out.row(0, board.q, 0, laid)
        out.row(spaces, board.r, 0, laid)
        out.part("owners", state.seats, spaces)
        for space in range(laid):
            out.flag(space, out.rank_of(state.owner(space)), spaces)
        out.part("spaces", self.cell_bits.size, spaces)
        for space in range(spaces):
            bits = state.cells[space] if space < len(state.cells) else i64(cell.OFF_MAP)
            out.flags_by(self.cell_bits.places, space, bits, spaces)
        out.part("naturals", cards.NATURALS, spaces)
        for space in board.landmarks:
            if board.features[space] < cards.NATURALS:
                out.flag(space, board.features[space], spaces)
        out.part("city_states", self.city_states.size, spaces)
        for space in board.landmarks:
            out.flag(space, self.city_states.place(board.features[space]), spaces)
        out.part("wonders", self.wonders.size, spaces)
        for space in range(laid):
            out.flag(space, self.wonders.place(state.wonder_at(space)), spaces)

    def figures(self, state: DawnState, out: Tensor) -> None:
        out.part("barbarians", len(state.barbarians), self.spaces)
        out.flag_rows(0, state.barbarians, self.spaces)
        out.part("barbarian_homes", cards.BARBARIANS, self.spaces)
        out.flag_rows(0, state.board.homes, self.spaces)
        out.part("caravans", state.seats, cards.CARAVANS, self.spaces)
        for rank in range(state.seats):
            out.flag_rows(cards.CARAVANS * rank * self.spaces, _player(state, out, rank).caravans, self.spaces)
        out.choice("space_in_question", state.frame.space, self.spaces)

    def focus_rows(self, state: DawnState, out: Tensor) -> None:
        seats, slots = state.seats, i64(cards.SLOTS)
        out.part("focus_row", seats, slots, self.cards.size)
        for at in range(seats * slots):
            out.flag(at * self.cards.size, self.cards.place(_player(state, out, at // slots).card(at % slots)))
        out.part("trade", seats, slots)
        for at in range(seats * slots):
            out.put(at, _player(state, out, at // slots).trade(at % slots))
        out.part("naturals_on_cards", seats, slots, cards.NATURALS)
        for at in range(seats * slots):
            out.flag(at * cards.NATURALS, _player(state, out, at // slots).natural(at % slots))

    def holdings(self, state: DawnState, out: Tensor) -> None:
        seats = state.seats
        out.part("resources", seats, cards.RESOURCES)
        for rank in range(seats):
            out.row(cards.RESOURCES * rank, _player(state, out, rank).resources, 0, cards.RESOURCES)
        out.part("caravans_on_card", seats, cards.CARAVANS)
        for at in range(seats * cards.CARAVANS):
            out.put(at, i64(_player(state, out, at // cards.CARAVANS).caravans[at % cards.CARAVANS] == ON_CARD))
        out.part("powers", seats, self.powers.size)
        for rank in range(seats):
            out.flags_by(self.powers.places, self.powers.size * rank, _player(state, out, rank).powers)
        out.part("claims", seats, self.victory_cards.size)
        for rank in range(seats):
            out.flags_by(self.victory_cards.places, self.victory_cards.size * rank, _player(state, out, rank).claims)
        out.part("tiles_in_hand", seats, self.faces // 2)
        for rank in range(seats):
            out.flags(self.faces // 2 * rank, _player(state, out, rank).tiles)
        out.part("counts", seats, _COUNTS)
        for rank in range(seats):
            each = _player(state, out, rank)
            counts = vec[i64]([each.dial, each.peak, each.stored, i64(each.beat_capital), each.cities, each.tokens])
            out.row(_COUNTS * rank, counts, 0, _COUNTS)
        out.part("pacts", seats, seats, cards.PACT_KINDS)
        for at in range(seats * seats):
            held = _player(state, out, at // seats).pacts >> cards.PACT_KINDS * out.seat_at(at % seats)
            out.flags_by(self.pacts.places, cards.PACT_KINDS * at, held & (1 << cards.PACT_KINDS) - 1)

    def frames(self, state: DawnState, out: Tensor) -> None:
        """From the top down, without the one that ends the turn."""
        numbers = self.frame_kinds.size + state.seats
        out.part("frames", _FRAMES, numbers + 4)
        frame: Frame = state.frame
        for row in range(i64(_FRAMES)):
            below, first = frame.below, row * (numbers + 4)
            if below is None:
                return
            out.flag(first, self.frame_kinds.place(frame.kind))
            out.flag(first + self.frame_kinds.size, out.rank_of(frame.seat))
            out.put(first + numbers, frame.left)
            out.put(first + numbers + 1, _written(self.items.get(frame.kind), frame.item))
            out.put(first + numbers + 2, frame.space)
            out.put(first + numbers + 3, _written(self.details.get(frame.kind), frame.detail))
            frame = below

    def turn_so_far(self, state: DawnState, out: Tensor) -> None:
        """A card's figures and the dice outlast their use in the state, and count only during it."""
        in_card = state.card != NONE
        self.frames(state, out)
        self.used.members(out, "used", state.used)
        self.spent.members(out, "spent", state.spent)
        out.choice("card", self.cards.place(state.card), self.cards.size)
        out.choice("slot", state.slot if in_card else i64(NONE), cards.SLOTS)
        out.part("strength_and_attacks", 2)
        if in_card:
            out.put(0, state.strength)
            out.put(1, state.attacks)
        out.part("combat", 3)
        if state.attack_die:
            out.put(0, state.attack_die)
            out.put(1, state.defence_die)
            out.put(2, state.attack_trade)
        out.number("lot", state.lot + 1)
