"""Tokaido Duo in light mode, as the rest of the program sees it."""

from emptychair.engine.fields import Field, Json
from emptychair.engine.light import LightRuleset
from emptychair.engine.view import Offer, Panel, Prompt
from emptychair.games.tokaido.board import SharedScenery
from emptychair.games.tokaido.light import board, narration, notation, prompts
from emptychair.games.tokaido.light.state import LightTokaidoState
from emptychair.games.tokaido.ruleset import Tokaido


class LightTokaido(LightRuleset[LightTokaidoState]):
    FULL = Tokaido
    POSITION_KEYS = notation.KEYS

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        # The sides of the Wave tiles are not tracked, so nobody is asked to choose one.
        self.full = Tokaido(options | {"choose_wave_side": False}, data)
        self.setup, self.seats, self.layers = self.full.setup, self.full.seats, self.full.layers
        self.names = narration.LightWords(self.setup, self.full.names.island, self.full.names.seats)
        self.scenery = SharedScenery(self.full.scenery.key, self.names)

    def new_core(self) -> LightTokaidoState:
        return self.read_position(Field(notation.OPENING).record(self.POSITION_KEYS))

    def read_position(self, fields: dict[str, Field]) -> LightTokaidoState:
        return notation.read(self.setup, fields)

    def write_position(self, core: LightTokaidoState) -> Json:
        return notation.write(core)

    def step_name(self, core: LightTokaidoState, action: int) -> str:
        return notation.action_name(core, action)

    def step_refusal(self, core: LightTokaidoState, name: str) -> str:
        return prompts.why_not(core, self.names, name)

    def step_prompt(self, core: LightTokaidoState) -> Prompt:
        return prompts.prompt(core, self.names)

    def step_offer(self, core: LightTokaidoState, action: int) -> Offer:
        return prompts.offer(core, self.names, action)

    def checklist(self) -> list[str]:
        return self.full.checklist()

    def narrator(self, core: LightTokaidoState) -> narration.LightNarrator:
        return narration.LightNarrator(core, self.names)

    def tie_break(self, core: LightTokaidoState) -> str:
        return narration.tie_break(core)

    def piece_counts(self, core: LightTokaidoState) -> dict[str, int]:
        return {"Wave tiles": self.full.piece_counts(core.table)["Wave tiles"]}

    def panels(self, core: LightTokaidoState) -> list[Panel]:
        return board.panels(core.table, self.scenery.get())

    def diagram(self, core: LightTokaidoState) -> str:
        return board.diagram(core.table, self.names)


RULESET = LightTokaido
