"""The part of a real table that light mode tracks."""

from collections.abc import Iterator

from emptychair.games.tokaido.companion.layout import TokaidoLayout
from emptychair.games.tokaido.companion.light.state import LightTokaidoState
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.layout import Difference, Facts, Instruction, Layout


class LightTokaidoLayout(Layout[LightTokaidoState]):
    def __init__(self, names: Words) -> None:
        self.tracked = TokaidoLayout(names, light=True)

    def facts(self, core: LightTokaidoState) -> Facts:
        return self.tracked.facts(core.full)

    def enter(self, table: Facts, core: LightTokaidoState, action: int) -> None:
        if not core.is_scoring():
            self.tracked.enter(table, core.full, action)

    def instructions(self, difference: Difference) -> Iterator[Instruction]:
        return self.tracked.instructions(difference)
