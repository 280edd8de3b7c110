"""Tokaido Duo, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, final

from emptychair.engine.ruleset import Ruleset, ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.tokaido import board, components, narration, notation, pieces, position, prompts, scoring
from emptychair.games.tokaido.checklist import checklist
from emptychair.games.tokaido.options import OPTIONS
from emptychair.games.tokaido.pieces import part, row_total
from emptychair.games.tokaido.reasons import TokaidoNarrator
from emptychair.games.tokaido.state import TokaidoState, opening
from emptychair.games.tokaido.words import CHARACTERS, Words
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.manifest import Manifest

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding


@final
class Tokaido(Manifest[TokaidoState]):
    name = "tokaido"
    title = "Tokaido Duo"
    blurb = "Draft the dice, and lead a Pilgrim, a Merchant and an Artist round one island."
    credits = (
        "Designed by Antoine Bauza; published by Funforge and Stonemaier Games. "
        "Automa is by Morten Monrad Pedersen with Lines J. Hutter and David Studley."
    )
    caveat = "The board, dice and rank tracks are second-hand, and Automa’s routes and marks are our stand-ins."
    automa_name = "Automa"
    bgg_id = 363183
    folder = Path(__file__).parent
    tuning = folder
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
        self.seats = [Seat("Green", board.COLOURS[0]), Seat("Automa" if solo else "Purple", board.COLOURS[1], solo)]
        self.names = Words(self.setup, island, [seat.name for seat in self.seats])
        self.layers = [board.ROUTES] if solo else []
        self.scenery = board.SharedScenery(repr((options, data.value)), self.names)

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

    def tie_break(self, core: TokaidoState) -> str:
        return narration.tie_break(core, self.names)

    def is_roll(self, core: TokaidoState) -> bool:
        return core.stage in (pieces.LEADING, pieces.ROLLING, pieces.ORDERING)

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
            "Wave tiles": sum(part(core.holders, tile) <= pieces.BOARD for tile in range(pieces.CHARACTERS)),
        }

    def panels(self, core: TokaidoState) -> list[Panel]:
        return board.panels(core, self.scenery.get())

    def diagram(self, core: TokaidoState) -> str:
        return board.diagram(core, self.names)

    def prompt(self, core: TokaidoState) -> Prompt:
        return prompts.prompt(core, self.names)

    def offer(self, core: TokaidoState, action: int) -> Offer:
        return prompts.offer(core, self.names, action)

    def cover(self) -> Panel:
        return board.cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: TokaidoState, spot: str) -> Iterable[Edit]:
        from emptychair.games.tokaido import fixes

        return fixes.edits(self, core, spot)

    def entry_pad(self, core: TokaidoState) -> list[Token]:
        from emptychair.games.tokaido import palette

        return palette.tokens(self, core)

    def card(self) -> Card[TokaidoState]:
        from emptychair.games.tokaido import card

        return Card(lambda seat: card.sections(self, seat), card.fired)

    def encoding(self) -> "Encoding[TokaidoState]":
        from emptychair.games.tokaido.tensor import TokaidoEncoding

        return TokaidoEncoding(self)

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.tokaido.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        from emptychair.games.tokaido.survey import STEPS

        return STEPS

    @classmethod
    def light(cls, options: Json, components: Field) -> Ruleset[Any]:
        from emptychair.games.tokaido.light.ruleset import LightTokaido

        # The sides of the Wave tiles are not tracked, so nobody is asked to choose one.
        return LightTokaido(cls(options | {"choose_wave_side": False}, components), options)


RULESET = Tokaido
