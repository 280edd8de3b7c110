"""What lies on a real table, and the instructions that change it."""

from collections.abc import Iterator

from emptychair.games.newdawn.companion.layout import entries, seats, spaces
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.kit.layout import Difference, Facts, Instruction, Layout


class DawnLayout(Layout[DawnState]):
    """The tiles of the map are left out: each is told as it is laid, since only the picture can say where."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def facts(self, core: DawnState) -> Facts:
        return spaces.facts(core) | seats.facts(core)

    def enter(self, table: Facts, core: DawnState, action: int) -> None:
        entries.enter(table, core, action)

    def instructions(self, difference: Difference) -> Iterator[Instruction]:
        yield from spaces.instructions(difference)
        yield from seats.instructions(difference, self.setup)
