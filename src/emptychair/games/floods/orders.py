"""Beside the box: what each event asks of whoever moves the pieces."""

from emptychair.games.floods import words
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import split
from emptychair.games.floods.pieces import Setup, total
from emptychair.games.floods.words import COLOURS, forces
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of


class Orders:
    """Its methods are named as the narrator's."""

    def __init__(self, setup: Setup, world: Map) -> None:
        self.setup = setup
        self.world = world
        self.cells = world.names
        self._regrown: list[int] = []

    def moved(self, seat: int, move: int, count: int) -> str:
        movers = count_of(count, f"{COLOURS[seat]} {words.PIECES[split(move)[3]]}")
        return f"Move {movers} {words.route(self.world, move)}."

    def fought(self, cell: int, piece: int, before: int, after: int) -> str:
        return f"Take {forces(before - after, words.PIECES[piece])} off {self.cells[cell]}."

    def calmed(self, cell: int, seat: int, count: int) -> str:
        return f"Take {count_of(count, 'Fanatic')} off {self.cells[cell]}."

    def changed_hands(self, cell: int, master: int, before: int, after: int) -> str:
        return f"In {self.cells[cell]}, mark {forces(after, 'Worker') or 'no Worker'} as enslaved."

    def harvested(self, seat: int, cell: int, ore: int, quarrying: int, cutting: int) -> str:
        felled = f", and take {count_of(cutting, 'tree')} off {self.cells[cell]}" if cutting else ""
        return f"Give {COLOURS[seat]} {words.yields(ore, quarrying, cutting)}{felled}." if quarrying + cutting else ""

    def idled(self, cell: int, idlers: int) -> str:
        fanatics = count_of(total(idlers), "Fanatic")
        return f"In {self.cells[cell]}, replace {forces(idlers, 'Worker')} with {fanatics}."

    def accepted(self, seat: int, partner: int, offer: int, units: int) -> str:
        (_, given, asked, _), (_, units_given, units_asked, _) = split(offer), split(units)
        there, back = words.goods(units_given, given), words.goods(units_asked, asked)
        return f"Pass {there} from {COLOURS[seat]} to {COLOURS[partner]}, and {back} back."

    def paid(self, seat: int, kinds: int) -> str:
        return f"Take {words.payment(self.setup, kinds)} from {COLOURS[seat]}."

    def launched(self, seat: int, cell: int, price: int) -> str:
        return f"Take {price} Wood from {COLOURS[seat]}, and put its Boat in {self.cells[cell]}."

    def recruited(self, seat: int, cell: int, count: int) -> str:
        return f"Put {count_of(count, f'{COLOURS[seat]} Warrior')} in {self.cells[cell]}."

    def built(self, seat: int, cell: int, thing: int) -> str:
        return f"Put {words.thing(thing)} in {self.cells[cell]}, for {COLOURS[seat]}."

    def born(self, seat: int, cell: int, count: int) -> str:
        return f"Add {count_of(count, f'{COLOURS[seat]} Worker')} to {self.cells[cell]}."

    def fanatics_born(self, cell: int, count: int) -> str:
        return f"Add {count_of(count, 'Fanatic')} to {self.cells[cell]}."

    def fell(self, cell: int) -> str:
        return f"Clear {self.cells[cell]} and mark it Lost. Its Workers and Warriors leave the game."

    def regrew(self, cell: int) -> str:
        self._regrown.append(cell)
        return ""

    def regrown(self) -> str:
        cells, self._regrown = self._regrown, []
        return f"Add a tree to {join_words(self.cells[cell] for cell in cells)}."

    def rose(self, level: int) -> str:
        return f"Raise the sea to level {level}."

    def drowned(self, cell: int) -> str:
        return f"Clear {self.cells[cell]}: it is sea now."
