"""Imhotep: The Duel, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, final

from emptychair.engine.bits import count_bits
from emptychair.engine.ruleset import Ruleset, ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.board.cover import cover
from emptychair.games.imhotep.board.diagram import diagram
from emptychair.games.imhotep.board.harbour import harbour_panel
from emptychair.games.imhotep.board.sites import sites_panel
from emptychair.games.imhotep.companion.checklist import checklist
from emptychair.games.imhotep.core import opening
from emptychair.games.imhotep.formats import components, levels, notation, position
from emptychair.games.imhotep.formats.options import OPTIONS
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.constants import BAG_SOURCE
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import prompts
from emptychair.games.imhotep.text.narrator import ImhotepNarrator
from emptychair.games.imhotep.text.scoring import SCORE_ROWS, TIE_BREAK
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Section, Tip
from emptychair.kit.manifest import Designable

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding
    from emptychair.kit.work import Costs
    from emptychair.kit.workshop.bench import Workbench

# The evaluator has never met a user's design, and takes it for the middle one of ours.
_LEVEL_OF_A_DESIGN = 3


@final
class Imhotep(Designable[ImhotepState]):
    name = "imhotep"
    title = "Imhotep: The Duel"
    blurb = "Crowd the harbour, unload the boats at the right moment, and build the finer monuments."
    goal = "Score more than your rival, with the tiles that your meeples get from the boats."
    minutes = 30
    weight = 2
    credits = "Designed by Phil Walker-Harding; published by Kosmos. The solo bot follows a fan-made sheet."
    caveat = "Rebuilt from second-hand sources, without the printed rulebook."
    automa_name = "the solo bot"
    bgg_id = 255674
    folder = Path(__file__).parent
    tuning = folder / "ai"
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    samples = (
        {},
        {"solo": True},
        {"sides": "B", "first": "random"},
        {"solo": True, "sides": "BABA", "swap_boat": "best", "keep_place_unload": True, "place_two": True},
        {"solo": True, "level": 4},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        solo = options["solo"]
        if options["first"] is None:
            options["first"] = constants.BOT if solo else 0
        self._levels = levels.read(options, data)
        self._level = self._levels[options["level"] - 1 if solo else 0]
        self.setup = components.read_setup(options, data, self._level.handicap)
        self.names = names = (options["persona"].title(), "the bot") if solo else ("White", "Black")
        self.seats = [Seat(names[0], art.COLOURS[0]), Seat(names[1], art.COLOURS[1], automa=solo)]

    def new_core(self) -> ImhotepState:
        return opening(self.setup)

    def read_position(self, fields: dict[str, Field]) -> ImhotepState:
        return position.read(self.setup, fields)

    def write_position(self, core: ImhotepState) -> Json:
        return position.write(core)

    def action_name(self, core: ImhotepState, action: int) -> str:
        return notation.action_name(action)

    def why_not(self, core: ImhotepState, name: str) -> str:
        return prompts.why_not(core, name)

    def narrator(self, core: ImhotepState) -> ImhotepNarrator:
        return ImhotepNarrator(core, self.names)

    def score_sheet(self, core: ImhotepState) -> list[ScoreRow]:
        return [ScoreRow(label, [points(core, 0), points(core, 1)]) for label, points in SCORE_ROWS.items()]

    def tie_break(self, core: ImhotepState) -> str:
        return TIE_BREAK if core.score(0) == core.score(1) else ""

    def is_roll(self, core: ImhotepState) -> bool:
        return core.chance_source() != BAG_SOURCE

    def checklist(self) -> list[str]:
        return checklist(self.setup, self.options["light"])

    def piece_counts(self, core: ImhotepState) -> dict[str, int]:
        afloat = list(core.slots)
        counts = {
            code: afloat.count(tile) + sum(core.held(holder, tile) for holder in range(constants.BAG + 1))
            for tile, code in enumerate(notation.TILE_CODES)
        }
        unassigned = core.in_bag - core.supply - core.reserve - count_bits(core.unfilled)
        return counts | {
            "tiles in no stack": unassigned,
            "meeples": count_bits(core.occupied()) + core.in_hand(0) + core.in_hand(1),
        }

    def panels(self, core: ImhotepState) -> list[Panel]:
        return [
            harbour_panel(core, self.names),
            *(sites_panel(core, seat, name) for seat, name in enumerate(self.names)),
        ]

    def prompt(self, core: ImhotepState) -> Prompt:
        return prompts.prompt(core)

    def offer(self, core: ImhotepState, action: int) -> Offer:
        return prompts.offer(core, action)

    def diagram(self, core: ImhotepState) -> str:
        return diagram(core, self.names)

    def cover(self) -> Panel:
        return cover()

    def leave_the_picks_open(self) -> None:
        self.setup.picks_squares = True
        if self.setup.level == 1:
            self.setup.level = _LEVEL_OF_A_DESIGN

    def amended(self, design: Field, ban: Field, data: Json) -> Ruleset[Any]:
        """A level that the data changes is checked even if another plays."""
        if "levels" in data:
            from emptychair.kit.workshop import checking, reading

            bench = self.workbench()
            for table in filter(None, (level.design for level in self._levels)):
                checking.check(reading.read_design(table, bench, is_light=False), bench, table, [set()])
        return super().amended(design, ban, data)

    def own_design(self) -> tuple[Field, str] | None:
        return None if self._level.design is None else (self._level.design, "IMH-S31")

    # The parts that are imported only when they are needed.

    def edits(self, core: ImhotepState, spot: str) -> Iterable[Edit]:
        from emptychair.games.imhotep.companion import fixes

        return fixes.edits(core, self.names, spot)

    def entry_pad(self, core: ImhotepState) -> list[Token]:
        from emptychair.games.imhotep.companion import pad

        return pad.tokens(core)

    def card(self) -> Card[ImhotepState]:
        from emptychair.games.imhotep.text import card

        title = "" if self._level.design is None else f"Level {self.options['level']}"
        return Card(lambda seat: card.sections(self.setup), card.fired, title)

    def workbench(self) -> "Workbench":
        from emptychair.games.imhotep.text.workbench import workbench

        return workbench(self.setup, self._level.handicap)

    def costs(self) -> "Costs":
        from emptychair.games.imhotep.text.work import COSTS

        return COSTS

    def encoding(self) -> "Encoding[ImhotepState]":
        from emptychair.games.imhotep.ai.tensor import ImhotepEncoding

        return ImhotepEncoding(self)

    def tips(self, core: ImhotepState, cited: Collection[str]) -> Iterable[Tip]:
        from emptychair.games.imhotep.text import tips

        return tips.tips(core)

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        from emptychair.games.imhotep.board import guide

        return guide.sections()

    @staticmethod
    def helpers() -> Sequence[Screen]:
        from emptychair.games.imhotep.companion.helpers import HELPERS

        return HELPERS

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()

    @classmethod
    def light(cls, options: Json, components: Field) -> Ruleset[Any]:
        from emptychair.games.imhotep.companion.light.ruleset import LightImhotep

        return LightImhotep(cls(options, components))


RULESET = Imhotep
