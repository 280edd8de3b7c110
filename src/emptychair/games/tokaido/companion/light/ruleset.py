"""Tokaido Duo in light mode, as the rest of the program sees it."""

from collections.abc import Iterable
from typing import final

from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.games.tokaido.board.scenery import SharedScenery
from emptychair.games.tokaido.companion import pad
from emptychair.games.tokaido.companion.light import board, fixes, narration, notation, prompts
from emptychair.games.tokaido.companion.light.layout import LightTokaidoLayout
from emptychair.games.tokaido.companion.light.state import LightTokaidoState
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import Words
from emptychair.inputs.fields import Field, Json
from emptychair.kit.edits import Edit
from emptychair.kit.light import LightRuleset


@final
class LightTokaido(LightRuleset[LightTokaidoState]):
    POSITION_KEYS = notation.KEYS

    def __init__(self, full: Ruleset[TokaidoState], options: Json, names: Words, scenery: SharedScenery) -> None:
        super().__init__(full, options)
        self.full, self.setup = full, names.setup
        self.names = narration.LightWords(self.setup, names.island, names.seats)
        self.scenery = SharedScenery(scenery.key, self.names)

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

    def narrator(self, core: LightTokaidoState) -> narration.LightTokaidoNarrator:
        return narration.LightTokaidoNarrator(core, self.names)

    def tie_break(self, core: LightTokaidoState) -> str:
        return narration.tie_break(core)

    def piece_counts(self, core: LightTokaidoState) -> dict[str, int]:
        return {"Wave tiles": self.full.piece_counts(core.full)["Wave tiles"]}

    def panels(self, core: LightTokaidoState) -> list[Panel]:
        return board.panels(core.full, self.scenery.get())

    def diagram(self, core: LightTokaidoState) -> str:
        return board.diagram(core.full, self.names)

    def layout(self) -> LightTokaidoLayout:
        return LightTokaidoLayout(self.names)

    def edits(self, core: LightTokaidoState, spot: str) -> Iterable[Edit]:
        return fixes.edits(core, self.names, spot)

    def entry_pad(self, core: LightTokaidoState) -> list[Token]:
        return pad.tokens(core.full)
