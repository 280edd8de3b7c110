"""What lies on a real table, and the instructions that change it."""

from collections.abc import Iterator

from emptychair.engine.core import legal_actions
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.rules import actions, constants
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import words
from emptychair.games.floods.text.words import COLOURS, PIECES
from emptychair.inputs.errors import join_words
from emptychair.kit.layout import Difference, Facts, Instruction, Layout, add, grouped
from emptychair.kit.wording import count_of

_OWNED = (constants.DOLMEN, constants.MONUMENT, constants.WONDER)
_UNOWNED = (constants.MINE, constants.PORT, constants.BARRACKS, constants.GRANARY)
_GROUNDS = {
    constants.SEA: "Clear {}: the sea is there now.",
    constants.LOST: "Clear {}: Lost.",
    constants.LAND: "Make {} land again.",
}


def _pieces(seat: int, piece: int) -> str:
    return f"{COLOURS[seat]} {PIECES[piece]}s"


def _things(seat: int, thing: int) -> str:
    name = {constants.BARRACKS: "Barracks", constants.GRANARY: "Granaries"}.get(thing, f"{THINGS[thing].title()}s")
    return name if thing in _UNOWNED else f"{COLOURS[seat]} {name}"


class FloodsLayout(Layout[FloodsState]):
    """Slaves and the gauge follow from what lies in the cells, so they have no facts."""

    def __init__(self, world: Map) -> None:
        self.names = world.names

    def facts(self, core: FloodsState) -> Facts:
        cells, seats = range(len(self.names)), range(core.seats)
        facts: Facts = {("ground", cell): core.ground[cell] for cell in cells}
        facts["level",] = core.level
        counts: Facts = {}
        for seat in seats:
            tallies = {_pieces(seat, piece): core.pieces(piece) for piece in range(constants.PIECES)}
            for thing in _OWNED:
                tallies[_things(seat, thing)] = relics = core.relics(thing)
                ruins = own(core.built[thing] - sum(relics), seat)
                counts["aside", seat, "ruins", THINGS[thing].title()] = ruins
            for name, by_cell in tallies.items():
                counts |= {("count", name, cell): own(tally, seat) for cell, tally in enumerate(by_cell) if tally}
            for piece in (constants.WORKERS, constants.WARRIORS):
                counts["aside", seat, "dead", PIECES[piece]] = own(core.dead[piece], seat)
            counts |= {("stock", seat, kind): core.held(seat, kind) for kind in range(constants.KINDS)}
        for cell in cells:
            if core.ground[cell] == constants.LAND:
                counts["count", "Trees", cell] = core.trees[cell]
                counts["count", "Fanatics", cell] = core.fanatics[cell]
                counts |= {("count", _things(0, thing), cell): 1 for thing in _UNOWNED if core.has(cell, thing)}
        return facts | {key: count for key, count in counts.items() if count}

    def enter(self, table: Facts, core: FloodsState, action: int) -> None:
        verb, first, second, _ = actions.split(action)
        seat = core.to_move
        if verb == actions.DO_MOVE:
            counting = core.clone()
            counting.apply(action)
            if len(legal_actions(counting)) == 1:
                self._move(table, seat, action, 1)
        elif verb == actions.DO_COUNT:
            self._move(table, seat, core.move, first)
        elif verb == actions.DO_BUILD:
            add(table, ("count", _things(seat, second), first), 1)
        elif verb == actions.DO_BIRTH:
            add(table, ("count", _pieces(seat, constants.WORKERS), first), 1)

    @staticmethod
    def _move(table: Facts, seat: int, move: int, count: int) -> None:
        _, source, target, piece = actions.split(move)
        add(table, ("count", _pieces(seat, piece), source), -count)
        add(table, ("count", _pieces(seat, piece), target), count)

    def instructions(self, difference: Difference) -> Iterator[Instruction]:
        for _, level in difference.of("level"):
            yield Instruction(f"{'Lower' if difference.back else 'Raise'} the sea to level {level}.", (ids.GAUGE_ID,))
        changed = {cell: ground for cell, _, ground in difference.of("ground")}
        for ground, cells in grouped((ground, cell) for cell, ground in changed.items()).items():
            yield Instruction(_GROUNDS[ground].format(self._cells(cells)), tuple(map(ids.cell_id, cells)))
        yield from self._counts(difference, {cell for cell, ground in changed.items() if ground != constants.LAND})
        stocks = grouped((seat, (kind, units or 0)) for seat, kind, _, units in difference.of("stock"))
        for seat, goods in sorted(stocks.items()):
            totals = ", ".join(words.goods(units, kind) for kind, units in sorted(goods))
            marks = tuple(ids.stock_id(seat, kind) for kind, _ in goods)
            yield Instruction(f"{COLOURS[seat]} now has {totals}.", marks)
        aside = (((seat, heap), count_of(count or 0, noun)) for seat, heap, noun, _, count in difference.of("aside"))
        for (seat, heap), counts in grouped(aside).items():
            yield Instruction(f"{COLOURS[seat]}’s {heap}: now {', '.join(counts)}.")

    def _counts(self, difference: Difference, cleared: set[int]) -> Iterator[Instruction]:
        """A line for each kind of piece, with what each cell should then hold."""
        changes = (
            (name, (count or 0, cell))
            for name, cell, _, count in difference.of("count")
            if count or cell not in cleared
        )
        for name, counts in grouped(changes).items():
            totals = (f"{count or 'none'} in {self._cells(cells)}" for count, cells in grouped(sorted(counts)).items())
            yield Instruction(f"{name}: now {'; '.join(totals)}.", tuple(ids.cell_id(cell) for _, cell in counts))

    def _cells(self, cells: list[int]) -> str:
        return join_words(self.names[cell] for cell in cells)
