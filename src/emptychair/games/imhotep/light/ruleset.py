"""Imhotep in light mode, as the rest of the program sees it."""

from emptychair.engine.bits import count_bits
from emptychair.engine.fields import Field, Json
from emptychair.engine.light import LightRuleset
from emptychair.engine.view import Offer, Panel, Prompt
from emptychair.games.imhotep import pieces
from emptychair.games.imhotep.light import board, form, notation, prompts
from emptychair.games.imhotep.light.narration import LightNarrator
from emptychair.games.imhotep.light.state import ACTION_TILES, LightImhotepState
from emptychair.games.imhotep.notation import TILE_CODES
from emptychair.games.imhotep.ruleset import TIE_BREAK, Imhotep


class LightImhotep(LightRuleset[LightImhotepState]):
    FULL = Imhotep
    POSITION_KEYS = notation.KEYS

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        self.full = Imhotep(options, data)
        self.setup, self.seats = self.full.setup, self.full.seats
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

    def narrator(self, core: LightImhotepState) -> LightNarrator:
        return LightNarrator(core, self._names)

    def tie_break(self, core: LightImhotepState) -> str:
        return TIE_BREAK if core.score(0) == core.score(1) else ""

    def piece_counts(self, core: LightImhotepState) -> dict[str, int]:
        table, holders = core.table, (pieces.PERSON, pieces.BOT, pieces.DISCARDS)
        tiles = {TILE_CODES[tile]: sum(table.held(holder, tile) for holder in holders) for tile in ACTION_TILES}
        return tiles | {"meeples": count_bits(table.occupied()) + table.in_hand(0) + table.in_hand(1)}

    def panels(self, core: LightImhotepState) -> list[Panel]:
        return board.panels(core, self._names)

    def diagram(self, core: LightImhotepState) -> str:
        return board.diagram(core, self._names)


RULESET = LightImhotep
