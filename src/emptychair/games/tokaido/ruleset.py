"""Tokaido Duo, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, final

from emptychair.engine.ruleset import Ruleset, ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.board.cover import cover
from emptychair.games.tokaido.board.diagram import diagram
from emptychair.games.tokaido.board.dice import dice_panel
from emptychair.games.tokaido.board.places import ROUTES, island_panel
from emptychair.games.tokaido.board.scenery import SharedScenery
from emptychair.games.tokaido.board.seats import seat_panel
from emptychair.games.tokaido.companion.checklist import checklist
from emptychair.games.tokaido.core import opening
from emptychair.games.tokaido.formats import components, notation, position
from emptychair.games.tokaido.formats.options import OPTIONS
from emptychair.games.tokaido.rules import constants, scoring
from emptychair.games.tokaido.rules.rows import part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import prompts
from emptychair.games.tokaido.text.narrator import TokaidoNarrator
from emptychair.games.tokaido.text.scoring import tie_break
from emptychair.games.tokaido.text.words import CHARACTERS, Words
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
class Tokaido(Designable[TokaidoState]):
    name = "tokaido"
    title = "Tokaido Duo"
    blurb = "Draft the dice, and lead a Pilgrim, a Merchant and an Artist round one island."
    goal = "Score more than your rival, from Temples and Gardens, gold slabs, and paintings given away."
    minutes = 20
    weight = 2
    credits = (
        "Designed by Antoine Bauza; published by Funforge and Stonemaier Games. "
        "Automa is by Morten Monrad Pedersen with Lines J. Hutter and David Studley."
    )
    caveat = "The board, dice and rank tracks are second-hand, and Automa’s routes and marks are our stand-ins."
    automa_name = "Automa"
    bgg_id = 363183
    folder = Path(__file__).parent
    tuning = folder / "ai"
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    samples = (
        {},
        {"solo": True},
        {"waves_board_first": True, "choose_wave_side": True, "inspired_departure": False, "merchants_share": False},
        {"solo": True, "level": 6, "merchant_level": 1, "choose_wave_side": True, "artists_share": False},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        solo = options["solo"]
        self.setup, island = components.read_setup(options, data)
        self.seats = [Seat("Green", art.COLOURS[0]), Seat("Automa" if solo else "Purple", art.COLOURS[1], solo)]
        self.names = Words(self.setup, island, [seat.name for seat in self.seats])
        self.layers = [ROUTES] if solo else []
        self.scenery = SharedScenery(repr((options, data.value)), self.names)

    def new_core(self) -> TokaidoState:
        return opening(self.setup)

    def read_position(self, fields: dict[str, Field]) -> TokaidoState:
        return position.read(self.setup, fields)

    def write_position(self, core: TokaidoState) -> Json:
        return position.write(core)

    def action_name(self, core: TokaidoState, action: int) -> str:
        return notation.action_name(core, action)

    def why_not(self, core: TokaidoState, name: str) -> str:
        return prompts.why_not(core, self.names, name)

    def narrator(self, core: TokaidoState) -> TokaidoNarrator:
        return TokaidoNarrator(core, self.names)

    def score_sheet(self, core: TokaidoState) -> list[ScoreRow]:
        return [
            ScoreRow(name, [scoring.points(core, seat, character) for seat in (0, 1)])
            for character, name in enumerate(CHARACTERS)
        ]

    def progress(self, core: TokaidoState, seat: int) -> dict[str, int]:
        """Coins and paintings still count once they have become points, so that scoring is not told as a loss."""
        player = core.player(seat)
        return {
            "wares": row_total(player.wares),
            "coins earned": player.coins + player.slabs * self.setup.slab_price,
            "paintings made": player.shown + player.given,
        }

    def tie_break(self, core: TokaidoState) -> str:
        return tie_break(core, self.names)

    def is_roll(self, core: TokaidoState) -> bool:
        return core.stage in (constants.LEADING, constants.ROLLING, constants.ORDERING)

    def checklist(self) -> list[str]:
        return checklist(self.names, self.options["light"])

    def piece_counts(self, core: TokaidoState) -> dict[str, int]:
        players = core.green, core.purple
        wares = {
            name: part(core.bag(), ware) + sum(part(player.wares, ware) for player in players)
            for ware, name in enumerate(notation.WARES)
        }
        return wares | {
            "paintings": sum(player.given + player.shown + row_total(player.face_down) for player in players),
            "Wave tiles": sum(part(core.holders, tile) <= constants.BOARD for tile in range(constants.CHARACTERS)),
        }

    def panels(self, core: TokaidoState) -> list[Panel]:
        scenery = self.scenery.get()
        return [
            island_panel(core, scenery),
            dice_panel(core, scenery.names),
            *(seat_panel(core, scenery.names, seat) for seat in (0, 1)),
        ]

    def diagram(self, core: TokaidoState) -> str:
        return diagram(core, self.names)

    def prompt(self, core: TokaidoState) -> Prompt:
        return prompts.prompt(core, self.names)

    def offer(self, core: TokaidoState, action: int) -> Offer:
        return prompts.offer(core, self.names, action)

    def cover(self) -> Panel:
        return cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: TokaidoState, spot: str) -> Iterable[Edit]:
        from emptychair.games.tokaido.companion import fixes

        return fixes.edits(core, self.names, spot)

    def layout(self) -> Layout[TokaidoState]:
        from emptychair.games.tokaido.companion.layout import TokaidoLayout

        return TokaidoLayout(self.names)

    def entry_pad(self, core: TokaidoState) -> list[Token]:
        from emptychair.games.tokaido.companion import pad

        return pad.tokens(core)

    def card(self) -> Card[TokaidoState]:
        from emptychair.games.tokaido.text import card

        return Card(lambda seat: card.sections(self.names), card.fired)

    def costs(self) -> "Costs":
        from emptychair.games.tokaido.text.work import COSTS

        return COSTS

    def workbench(self) -> "Workbench":
        from emptychair.games.tokaido.text.workbench import workbench

        return workbench(self.names)

    def option(self, core: TokaidoState, action: int) -> Offer:
        from emptychair.games.tokaido.text.workbench import option_label

        # A Wave tile's own offer names its side, which light mode does not know.
        label, spot = option_label(action), prompts.spot_of(core, self.names, action)
        return Offer(label, [[spot]] if spot else ()) if label else self.offer(core, action)

    def encoding(self) -> "Encoding[TokaidoState]":
        from emptychair.games.tokaido.ai.tensor import TokaidoEncoding

        return TokaidoEncoding(self)

    def tips(self, core: TokaidoState, cited: Collection[str]) -> Iterable[Tip]:
        from emptychair.games.tokaido.text import tips

        return tips.tips(core)

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        from emptychair.games.tokaido.board import guide

        return guide.sections()

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.tokaido.companion.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        from emptychair.games.tokaido.companion.survey import STEPS

        return STEPS

    @classmethod
    def light(cls, options: Json, components: Field) -> Ruleset[Any]:
        from emptychair.games.tokaido.companion.light.ruleset import LightTokaido

        # The sides of the Wave tiles are not tracked, so nobody is asked to choose one.
        full = cls(options | {"choose_wave_side": False}, components)
        return LightTokaido(full, options, full.names, full.scenery)


RULESET = Tokaido
