"""Civilization: A New Dawn, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, final

from emptychair.engine.bits import count_bits, members
from emptychair.engine.ruleset import ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.newdawn.board.art.figures import COLOURS
from emptychair.games.newdawn.board.cover import cover
from emptychair.games.newdawn.board.diagram import diagram
from emptychair.games.newdawn.board.panels import panels
from emptychair.games.newdawn.board.world import LAYERS
from emptychair.games.newdawn.companion.checklist import checklist
from emptychair.games.newdawn.core import game
from emptychair.games.newdawn.formats import components, notation, position
from emptychair.games.newdawn.formats.options import OPTIONS
from emptychair.games.newdawn.rules import cards, cell, frames, scoring
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import odds, prompts, words
from emptychair.games.newdawn.text.narrator import DawnNarrator
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Section, Tip
from emptychair.kit.layout import Layout
from emptychair.kit.manifest import Designable

_ROLLS = (*odds.ROLLS, frames.CORE_SIDE, frames.FIRST_BUILDER, frames.FIRST_PLAYER)


if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding
    from emptychair.kit.work import Costs
    from emptychair.kit.workshop.bench import Workbench


@final
class NewDawn(Designable[DawnState]):
    name = "newdawn"
    title = "Civilization: A New Dawn"
    blurb = "Spread across the map, race up the tech dial, raise wonders, and be first to meet three agendas."
    goal = "Be the first to claim every victory card, by meeting one of the two agendas on each."
    minutes = 120
    weight = 4
    credits = (
        "Designed by James Kniffen; published by Fantasy Flight Games. "
        "The Automated Player follows the publisher's solo rules."
    )
    caveat = (
        "Card figures are second-hand. The ready-made maps, the Automated Player's military card "
        "and parts of its rule sheet are our stand-ins."
    )
    revision = 2
    automa_name = "the Automated Player"
    folder = Path(__file__).parent
    tuning = folder / "ai"
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    bgg_id = 233247
    beside_options: ClassVar[Json] = {"map": "table"}
    layers = LAYERS
    samples = (
        {"max_rounds": 30},
        {"solo": True, "max_rounds": 25},
        {"seats": 4, "automas": [None, 1, None, None], "map": "build", "epic": True, "max_rounds": 6},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        self.setup = components.read_setup(options, data)
        automas = members(self.setup.automas)
        self.seats = []
        for seat, name in enumerate(notation.SEAT_NAMES[: self.setup.seats]):
            if seat in automas:
                name = self.automa_name if len(automas) == 1 else f"Automated {name}"
            self.seats.append(Seat(name, COLOURS[seat], seat in automas))

    def new_core(self) -> DawnState:
        return game.opening(self.setup)

    def read_position(self, fields: dict[str, Field]) -> DawnState:
        return position.read(self.setup, fields)

    def write_position(self, core: DawnState) -> Json:
        return position.write(core)

    def action_name(self, core: DawnState, action: int) -> str:
        return notation.action_name(core, action)

    def why_not(self, core: DawnState, name: str) -> str:
        return prompts.why_not(core, name)

    def narrator(self, core: DawnState) -> DawnNarrator:
        return DawnNarrator(core, [seat.name for seat in self.seats])

    def score_sheet(self, core: DawnState) -> list[ScoreRow]:
        return [
            ScoreRow(words.victory_card(card), [player.claims >> card & 1 for player in core.players])
            for card in members(core.victory_cards)
        ]

    def progress(self, core: DawnState, seat: int) -> dict[str, int]:
        """The open agendas, and then what they are won with, unless one of them counts that very thing."""
        player = core.players[seat]
        agendas = [2 * card + half for card in members(core.victory_cards & ~player.claims) for half in (0, 1)]
        counts = {f"the {notation.AGENDAS[each]} agenda": scoring.progress(core, seat, each) for each in agendas}
        counts |= {} if cards.CIVILIZED in agendas else {"cities": player.cities}
        counts |= {} if cards.TECHNOPHILE in agendas else {"the tech dial": player.dial}
        return counts | {"wonders": player.wonder_count(), "control tokens": player.tokens}

    def is_roll(self, core: DawnState) -> bool:
        return bool(core.ties) or core.frame.kind in _ROLLS

    def checklist(self) -> list[str]:
        return checklist(self.new_core())

    def tie_break(self, core: DawnState) -> str:
        told = None if core.capped else self.narrator(core).tie_break()
        return told.text if told else ""

    def piece_counts(self, core: DawnState) -> dict[str, int]:
        """The pieces on the map are counted afresh, and those off it by the players' own counts."""
        cells = list(core.cells)
        pieces = [bits & (cell.OWNERS | cell.TOKEN | cell.CITY) for bits in cells]
        lying = [cell.resource_in(bits) for bits in cells if bits & cell.RESOURCE]
        counts = {}
        for kind, name in enumerate(notation.RESOURCES):
            counts[name] = lying.count(kind) + core.supply[kind] + sum(p.resources[kind] for p in core.players)
        for seat, player in enumerate(core.players):
            tokens = pieces.count(cell.TOKEN | 1 << seat)
            counts[f"tokens {seat}"] = tokens + core.stock(seat) + count_bits(player.claims)
            counts[f"cities {seat}"] = pieces.count(cell.CITY | 1 << seat) + cards.CITIES - player.cities
        shown = sum(bits & cell.WONDER != 0 for bits in cells) + sum(wonder != NONE for wonder in core.face_up)
        return counts | {"wonders": shown + cards.WONDERS - count_bits(core.drawn)}

    def panels(self, core: DawnState) -> list[Panel]:
        return panels(core, self.seats)

    def diagram(self, core: DawnState) -> str:
        return diagram(core, [seat.name for seat in self.seats])

    def prompt(self, core: DawnState) -> Prompt:
        return prompts.prompt(core)

    def offer(self, core: DawnState, action: int) -> Offer:
        return prompts.offer(core, action)

    def cover(self) -> Panel:
        return cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: DawnState, spot: str) -> Iterable[Edit]:
        from emptychair.games.newdawn.companion import fixes

        return fixes.edits(core, spot)

    def layout(self) -> Layout[DawnState]:
        from emptychair.games.newdawn.companion.layout import DawnLayout

        return DawnLayout(self.setup)

    def entry_pad(self, core: DawnState) -> list[Token]:
        from emptychair.games.newdawn.companion import pad

        return pad.tokens(core)

    def card(self) -> Card[DawnState]:
        from emptychair.games.newdawn.text import card

        return Card(lambda seat: card.sections(self.setup), card.fired)

    def costs(self) -> "Costs":
        from emptychair.games.newdawn.text.work import COSTS

        return COSTS

    def workbench(self) -> "Workbench":
        from emptychair.games.newdawn.text.workbench import workbench

        return workbench(self.setup)

    def encoding(self) -> "Encoding[DawnState]":
        from emptychair.games.newdawn.formats.tensor import DawnEncoding

        return DawnEncoding(self)

    def tips(self, core: DawnState, cited: Collection[str]) -> Iterable[Tip]:
        from emptychair.games.newdawn.text import tips

        return tips.tips(core, cited)

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        from emptychair.games.newdawn.board import guide

        return guide.sections()

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.newdawn.companion.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()


RULESET = NewDawn
