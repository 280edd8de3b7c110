"""Floods, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, final

from emptychair.engine.components import built_in
from emptychair.engine.ruleset import ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.floods.board import art
from emptychair.games.floods.board.atlas import Atlas
from emptychair.games.floods.board.cover import cover
from emptychair.games.floods.board.diagram import diagram
from emptychair.games.floods.board.gauge import gauge_panel
from emptychair.games.floods.board.islands import map_panel
from emptychair.games.floods.board.mats import chart_panel, seat_panel
from emptychair.games.floods.companion.checklist import checklist
from emptychair.games.floods.core import opening
from emptychair.games.floods.formats import components, notation, position
from emptychair.games.floods.formats.options import OPTIONS
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import prompts, scoring, words
from emptychair.games.floods.text.narrator import FloodsNarrator
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Section, Tip
from emptychair.kit.layout import Layout
from emptychair.kit.manifest import Designable

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding
    from emptychair.kit.work import Costs
    from emptychair.kit.workshop.bench import Workbench


@final
class Floods(Designable[FloodsState]):
    name = "floods"
    title = "Floods"
    blurb = "Spread over the islands, quarry, trade and build a Legacy, while every felled forest raises the sea."
    goal = "Have the most Legacy points, mainly from Dolmens and Wonders, when the fourth flood comes."
    minutes = 90
    weight = 3
    credits = (
        "Déluges, designed by Guillaume Besançon and Jean-François Marchal; published by Le Joueur. "
        "The solo mode is our own."
    )
    caveat = (
        "The advanced rules are the printed ones. The basic game beneath them and the maps are our reconstruction, "
        "so a printed copy will differ."
    )
    automa_name = "our automa"
    revision = 2
    folder = Path(__file__).parent
    tuning = folder / "ai"
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    samples = (
        {},
        {"solo": True},
        {"seats": 3, "advanced": False},
        {"seats": 4, "automas": [None, 1, None, 3]},
        {"solo": True, "level": 3, "map": "dealt", "deal": 7, "first": 1},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        self.setup, self.world = components.read_setup(options, data)
        self.seats = [
            Seat(words.COLOURS[seat], art.COLOURS[seat], automa=level > 0)
            for seat, level in enumerate(self.setup.levels)
        ]
        self.is_dealt = components.is_dealt(options)
        self._atlas = Atlas(self.world)
        self._data = data

    def unchanged_since(self) -> int:
        return components.unchanged_since(self.setup)

    def screen_options(self) -> Json:
        """An owner who has entered a map of their own expects to play on it."""
        seats = str(self.setup.seats)
        is_ours = self._data.peek("maps").peek(seats).value == built_in(self.folder)["maps"][seats]
        return {"map": "dealt"} if is_ours else {}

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
        return scoring.score_sheet(core)

    def progress(self, core: FloodsState, seat: int) -> dict[str, int]:
        return scoring.progress(core, seat)

    def checklist(self) -> list[str]:
        return checklist(self.setup, self.world)

    def tie_break(self, core: FloodsState) -> str:
        return scoring.tie_break(core)

    def piece_counts(self, core: FloodsState) -> dict[str, int]:
        return {
            f"{name} of seat {seat}": own(sum(core.pieces(piece)) + core.supply[piece] + core.dead[piece], seat)
            for piece, name in enumerate(notation.PIECES)
            for seat in range(core.seats)
        }

    def panels(self, core: FloodsState) -> list[Panel]:
        return [
            map_panel(core, self._atlas),
            gauge_panel(core),
            *(seat_panel(core, seat) for seat in range(core.seats)),
            chart_panel(core),
        ]

    def diagram(self, core: FloodsState) -> str:
        return diagram(core, self.world)

    def prompt(self, core: FloodsState) -> Prompt:
        return prompts.prompt(core, self.world)

    def offer(self, core: FloodsState, action: int) -> Offer:
        return prompts.offer(core, self.world, action)

    def cover(self) -> Panel:
        return cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: FloodsState, spot: str) -> Iterable[Edit]:
        from emptychair.games.floods.companion import fixes

        return fixes.edits(core, self.world, spot)

    def layout(self) -> Layout[FloodsState]:
        from emptychair.games.floods.companion.layout import FloodsLayout

        return FloodsLayout(self.world)

    def entry_pad(self, core: FloodsState) -> list[Token]:
        return []

    def card(self) -> Card[FloodsState]:
        from emptychair.games.floods.text import card

        return Card(lambda seat: card.sections(self.setup, seat), card.fired)

    def workbench(self) -> "Workbench":
        from emptychair.games.floods.text.workbench import workbench

        return workbench(self.setup)

    def costs(self) -> "Costs":
        from emptychair.games.floods.text.work import COSTS

        return COSTS

    def encoding(self) -> "Encoding[FloodsState]":
        from emptychair.games.floods.ai.tensor import FloodsEncoding

        return FloodsEncoding(self)

    def tips(self, core: FloodsState, cited: Collection[str]) -> Iterable[Tip]:
        from emptychair.games.floods.text import tips

        return tips.tips(core, cited)

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        from emptychair.games.floods.board import guide

        return guide.sections()

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.floods.companion.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        from emptychair.games.floods.companion.survey import STEPS

        return STEPS


RULESET = Floods
