"""Floods, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, final

from emptychair.engine.ruleset import ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.floods import board, components, notation, pieces, position, prompts, scoring, words
from emptychair.games.floods.checklist import checklist
from emptychair.games.floods.options import OPTIONS
from emptychair.games.floods.reasons import FloodsNarrator
from emptychair.games.floods.state import FloodsState, opening
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.manifest import Manifest

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding


@final
class Floods(Manifest[FloodsState]):
    name = "floods"
    title = "Floods"
    blurb = "Spread over the islands, quarry, trade and build a Legacy, while every felled forest raises the sea."
    credits = (
        "Déluges, designed by Guillaume Besançon and Jean-François Marchal; published by Le Joueur. "
        "The solo mode is our own."
    )
    caveat = (
        "The advanced rules are the printed ones. The basic game beneath them and the maps are our reconstruction, "
        "so a printed copy will differ."
    )
    automa_name = "our automa"
    folder = Path(__file__).parent
    tuning = folder
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    samples = (
        {},
        {"solo": True},
        {"seats": 3, "advanced": False},
        {"seats": 4, "automas": [None, 1, None, 3]},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        self.setup, self.world = components.read_setup(options, data)
        self.seats = [
            Seat(words.COLOURS[seat], board.COLOURS[seat], automa=level > 0)
            for seat, level in enumerate(self.setup.levels)
        ]
        self._atlas = board.Atlas(self.world)

    def new_core(self) -> FloodsState:
        return opening(self.setup)

    def read_position(self, fields: dict[str, Field]) -> FloodsState:
        return position.read(self.setup, self.world, fields)

    def write_position(self, core: FloodsState) -> Json:
        return position.write(core, self.world)

    def action_name(self, core: FloodsState, action: int) -> str:
        return notation.action_name(self.world, action)

    def why_not(self, core: FloodsState, name: str) -> str:
        return prompts.why_not(core, self.world, name)

    def narrator(self, core: FloodsState) -> FloodsNarrator:
        return FloodsNarrator(core, self.world)

    def score_sheet(self, core: FloodsState) -> list[ScoreRow]:
        seats = range(core.seats)
        return [
            ScoreRow(f"{notation.THINGS[thing].title()}s", [scoring.relic_points(core, thing, seat) for seat in seats])
            for thing in words.relics(self.setup)
        ] + [
            ScoreRow(f"Most {words.MAJORITIES[majority]}", [scoring.bonus(core, majority, seat) for seat in seats])
            for majority in range(scoring.majorities(self.setup))
        ]

    def checklist(self) -> list[str]:
        return checklist(self.setup, self.world)

    def tie_break(self, core: FloodsState) -> str:
        scores = [core.score(seat) for seat in range(core.seats)]
        tied = [seat for seat, score in enumerate(scores) if score == max(scores)]
        if len(tied) == 1:
            return ""
        trees = scoring.standing(core, scoring.MOST_TREES)
        counts = join_words(f"{words.COLOURS[seat]} has {pieces.own(trees, seat)}" for seat in tied)
        return f"Of equal totals the most trees wins, and equal trees share the win: {counts}."

    def piece_counts(self, core: FloodsState) -> dict[str, int]:
        return {
            f"{name} of seat {seat}": pieces.own(sum(core.pieces(piece)) + core.supply[piece] + core.dead[piece], seat)
            for piece, name in enumerate(notation.PIECES)
            for seat in range(core.seats)
        }

    def panels(self, core: FloodsState) -> list[Panel]:
        return board.panels(core, self._atlas)

    def diagram(self, core: FloodsState) -> str:
        return board.diagram(core, self.world)

    def prompt(self, core: FloodsState) -> Prompt:
        return prompts.prompt(core, self.world)

    def offer(self, core: FloodsState, action: int) -> Offer:
        return prompts.offer(core, self.world, action)

    def cover(self) -> Panel:
        return board.cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: FloodsState, spot: str) -> Iterable[Edit]:
        from emptychair.games.floods import fixes

        return fixes.edits(self, core, spot)

    def entry_pad(self, core: FloodsState) -> list[Token]:
        return []

    def card(self) -> Card[FloodsState]:
        from emptychair.games.floods import card

        return Card(lambda seat: card.sections(self, seat), card.fired)

    def encoding(self) -> "Encoding[FloodsState]":
        from emptychair.games.floods.tensor import FloodsEncoding

        return FloodsEncoding(self)

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.floods.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()


RULESET = Floods
