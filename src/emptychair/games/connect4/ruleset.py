"""Connect Four, as the rest of the program sees it: its facts, and each of its parts."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, final

from emptychair.engine.bits import count_bits
from emptychair.engine.ruleset import ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.connect4.board import grid
from emptychair.games.connect4.board.diagram import diagram
from emptychair.games.connect4.core import Connect4Core
from emptychair.games.connect4.formats import notation, position
from emptychair.games.connect4.rules.constants import WHOLE_GRID
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.games.connect4.text import dropping
from emptychair.games.connect4.text.dropping import SEAT_NAMES, Connect4Narrator
from emptychair.inputs.fields import Field, Json
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Section
from emptychair.kit.manifest import Manifest

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding


@final
class Connect4(Manifest[Connect4State]):
    name = "connect4"
    title = "Connect Four"
    blurb = "Drop discs into the grid, and be the first to line up four."
    goal = "Be the first to get four of your discs in a line: across, up or diagonally."
    minutes = 5
    weight = 1
    credits = "Designed by Howard Wexler and Ned Strongin; published by Hasbro."
    folder = Path(__file__).parent
    tuning = folder / "ai"
    POSITION_KEYS = ("columns",)

    def __init__(self, options: Json, components: Field) -> None:
        super().__init__(options, components)
        components.record(())
        self.seats = [Seat(name, colour) for name, colour in zip(SEAT_NAMES, grid.COLOURS, strict=True)]

    def new_core(self) -> Connect4State:
        return Connect4Core()

    def read_position(self, fields: dict[str, Field]) -> Connect4State:
        return position.read(fields["columns"])

    def write_position(self, core: Connect4State) -> Json:
        return position.write(core)

    def action_name(self, core: Connect4State, action: int) -> str:
        return notation.action_name(action)

    def why_not(self, core: Connect4State, name: str) -> str:
        return dropping.why_not(core, name)

    def narrator(self, core: Connect4State) -> Connect4Narrator:
        return Connect4Narrator()

    def score_sheet(self, core: Connect4State) -> list[ScoreRow]:
        return [ScoreRow("Four in a row", [core.score(0), core.score(1)])]

    def piece_counts(self, core: Connect4State) -> dict[str, int]:
        empty = WHOLE_GRID & ~core.filled
        return {"cells": count_bits(core.discs(0)) + count_bits(core.discs(1)) + count_bits(empty)}

    def panels(self, core: Connect4State) -> list[Panel]:
        return grid.panels(core)

    def prompt(self, core: Connect4State) -> Prompt:
        return dropping.prompt(core)

    def offer(self, core: Connect4State, action: int) -> Offer:
        return dropping.offer(action)

    def diagram(self, core: Connect4State) -> str:
        return diagram(core)

    def cover(self) -> Panel:
        return grid.cover()

    # The parts that are imported only when they are needed.

    def edits(self, core: Connect4State, spot: str) -> Iterable[Edit]:
        from emptychair.games.connect4.companion import fixes

        return fixes.edits(core, spot)

    def encoding(self) -> "Encoding[Connect4State]":
        from emptychair.games.connect4.ai.tensor import Connect4Encoding

        return Connect4Encoding(self)

    # The parts that it does without.

    def entry_pad(self, core: Connect4State) -> list[Token]:
        return []

    def card(self) -> None:
        return None

    @staticmethod
    def how_to_play() -> Sequence[Section]:
        from emptychair.games.connect4.board import guide

        return guide.sections()

    @staticmethod
    def helpers() -> Sequence[Screen]:
        return ()

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()


RULESET = Connect4
