"""The words for Nature."""

from emptychair.engine.events import MAJOR, Event
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import PhaseNarrator
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_HEADING = "Nature"


class NatureNarrator(PhaseNarrator):
    def __init__(self, state: FloodsState, world: Map) -> None:
        super().__init__(state, world)
        self._regrown: list[int] = []

    def _toll(self, level: int) -> str:
        """What the flood to a level takes in all, which only later notes tell."""
        drowned, sea = [], 0
        for note in self.notes:
            if rose := note.of(Events.rose):
                sea = rose[0]
            elif sea == level and (taken := note.of(Events.drowned)):
                drowned.append(taken)
        if not drowned:
            return ""
        cells, workers, warriors, built_on = zip(*drowned, strict=True)
        lost = words.pawns(sum(workers), sum(warriors))
        lost += [f"the buildings of {count_of(sum(built_on), 'cell')}"] if any(built_on) else []
        return f" It takes {count_of(len(cells), 'cell')}" + (f", with {', and '.join(lost)}." if lost else ".")

    @tells(Events.regrew)
    def regrew(self, cell: int) -> None:
        self._regrown.append(cell)

    @tells(Events.regrowth_ended)
    def regrowth_ended(self) -> Event | None:
        cells, self._regrown = self._regrown, []
        if not cells:
            return None
        names = join_words(self.cells[cell] for cell in cells)
        return Event(f"A tree grows back in {names}.", "FLO-53", tuple(map(ids.cell_id, cells)), heading=_HEADING)

    @tells(Events.rose)
    def rose(self, level: int, gauge: int) -> Event:
        if gauge < self.state.setup.thresholds[level - 1]:
            text, rule = f"No round follows this one, so the sea rises to level {level}.", "FLO-64"
        else:
            text, rule = f"The gauge stands at {gauge}, and the sea rises to level {level}.", "FLO-57"
        return Event(text + self._toll(level), rule, (ids.GAUGE_ID,), weight=MAJOR, heading=_HEADING)

    @tells(Events.drowned)
    def drowned(self, cell: int, workers: int, warriors: int, had_buildings: bool) -> Event:
        lost = words.pawns(workers, warriors) + (["its buildings"] if had_buildings else [])
        with_it = f", with {join_words(lost)}" if lost else ""
        return Event(f"The sea takes {self.cells[cell]}{with_it}.", "FLO-58", (ids.cell_id(cell),))
