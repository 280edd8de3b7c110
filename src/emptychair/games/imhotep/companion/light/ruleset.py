"""Imhotep in light mode, as the rest of the program sees it."""

from collections.abc import Iterable
from typing import final

from emptychair.engine.bits import count_bits
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.imhotep.companion.light import board, fixes, form, notation, pad, prompts
from emptychair.games.imhotep.companion.light.narration import LightImhotepNarrator
from emptychair.games.imhotep.companion.light.state import ACTION_TILES, LightImhotepState
from emptychair.games.imhotep.formats.notation import TILE_CODES
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text.scoring import TIE_BREAK
from emptychair.inputs.fields import Field, Json
from emptychair.kit.edits import Edit
from emptychair.kit.light import LightRuleset


@final
class LightImhotep(LightRuleset[LightImhotepState]):
    POSITION_KEYS = notation.KEYS

    def __init__(self, full: Ruleset[ImhotepState]) -> None:
        super().__init__(full, full.options)
        self.full, self.setup = full, full.new_core().setup
        self._names = [seat.name for seat in self.seats]

    def new_core(self) -> LightImhotepState:
        return self.read_position(Field({}).record(self.POSITION_KEYS))

    def read_position(self, fields: dict[str, Field]) -> LightImhotepState:
        return notation.read(self.setup, fields)

    def write_position(self, core: LightImhotepState) -> Json:
        return notation.write(core)

    def step_name(self, core: LightImhotepState, action: int) -> str:
        return notation.action_name(action)

    def step_refusal(self, core: LightImhotepState, name: str) -> str:
        return prompts.why_not(core, name)

    def step_prompt(self, core: LightImhotepState) -> Prompt:
        return prompts.prompt(core)

    def step_offer(self, core: LightImhotepState, action: int) -> Offer:
        return prompts.offer(core, action)

    def form_note(self, core: LightImhotepState) -> str:
        return form.note(self.setup)

    def checklist(self) -> list[str]:
        return self.full.checklist()

    def narrator(self, core: LightImhotepState) -> LightImhotepNarrator:
        return LightImhotepNarrator(core, self._names)

    def tie_break(self, core: LightImhotepState) -> str:
        return TIE_BREAK if core.score(0) == core.score(1) else ""

    def piece_counts(self, core: LightImhotepState) -> dict[str, int]:
        full, holders = core.full, (constants.PERSON, constants.BOT, constants.DISCARDS)
        tiles = {TILE_CODES[tile]: sum(full.held(holder, tile) for holder in holders) for tile in ACTION_TILES}
        return tiles | {"meeples": count_bits(full.occupied()) + full.in_hand(0) + full.in_hand(1)}

    def panels(self, core: LightImhotepState) -> list[Panel]:
        return board.panels(core, self._names)

    def diagram(self, core: LightImhotepState) -> str:
        return board.diagram(core, self._names)

    def edits(self, core: LightImhotepState, spot: str) -> Iterable[Edit]:
        return fixes.edits(core, self._names, spot)

    def entry_pad(self, core: LightImhotepState) -> list[Token]:
        return pad.tokens(core)
