"""Events in words."""

from emptychair.engine.bits import count_bits, members
from emptychair.engine.events import Event
from emptychair.games.floods import pieces, words
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import split
from emptychair.games.floods.orders import Orders
from emptychair.games.floods.pieces import own, total
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS, GAUGE_ID, cell_id, forces
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import Narrator
from emptychair.kit.wording import count_of, sentence

_BUILDING_RULES = {
    pieces.PORT: "FLO-A9",
    pieces.BARRACKS: "FLO-A14",
    pieces.MONUMENT: "FLO-A18",
    pieces.GRANARY: "FLO-A21",
    pieces.WONDER: "FLO-A23",
}
_DOES_NOTHING = {pieces.MOVEMENT: "moves nothing", pieces.TRADE: "makes no offer", pieces.BUILDING: "builds nothing"}


def _pawns(workers: int, warriors: int) -> list[str]:
    return [forces(counts, noun) for counts, noun in ((workers, "Worker"), (warriors, "Warrior")) if counts]


class EventNarrator(Narrator):
    def __init__(self, state: FloodsState, world: Map) -> None:
        super().__init__(COLOURS)
        self.state = state
        self.world = world
        self.cells = world.names
        self.orders = Orders(state.setup, world)
        self._regrown: list[int] = []

    def _there(self, cell: int, text: str, rule: str) -> Event:
        return Event(f"In {self.cells[cell]}, {text}.", rule, (cell_id(cell),))

    def finished(self, seat: int, phase: int, stage: int) -> Event | None:
        return self.deed(seat, _DOES_NOTHING[phase], "FLO-20") if stage == pieces.TURN_START else None

    def moved(self, seat: int, move: int, count: int) -> Event:
        _, source, target, piece = split(move)
        gist = f"moves {count_of(count, words.PIECES[piece])} {words.route(self.world, move)}"
        rule = "FLO-21" if target in self.world.cells[source].neighbours else "FLO-25"
        return self.deed(seat, gist, rule, cell_id(source), cell_id(target))

    def fought(self, cell: int, piece: int, before: int, after: int) -> Event:
        noun = words.PIECES[piece]
        left = f"{forces(after, noun)} {'is' if total(after) == 1 else 'are'}" if after else "none is"
        rule = "FLO-30" if piece == pieces.BOATS else "FLO-28"
        return self._there(cell, f"{forces(before, noun)} fight, and {left} left", rule)

    def calmed(self, cell: int, seat: int, count: int) -> Event:
        return self._there(cell, f"{COLOURS[seat]}’s Warriors remove {count_of(count, 'Fanatic')}", "FLO-31")

    def changed_hands(self, cell: int, master: int, before: int, after: int) -> list[Event]:
        seats = range(self.state.seats)
        freed = sum(pieces.tally(seat, max(0, own(before, seat) - own(after, seat))) for seat in seats)
        taken = after - (before - freed)
        told = [f"{COLOURS[master]} enslaves {forces(taken, 'Worker')}"] if taken else []
        told += [f"{forces(freed, 'Slave')} {'goes' if total(freed) == 1 else 'go'} free"] if freed else []
        return [self._there(cell, text, "FLO-16") for text in told]

    def harvested(self, seat: int, cell: int, ore: int, quarrying: int, cutting: int) -> Event:
        gist = f"harvests {words.yields(ore, quarrying, cutting)} in {self.cells[cell]}"
        return self.deed(seat, gist, "FLO-35", cell_id(cell))

    def deforested(self, cell: int) -> Event:
        text = f"The last tree of {self.cells[cell]} is gone for good, and the gauge gains 1."
        return Event(text, "FLO-33", (cell_id(cell), GAUGE_ID))

    def idled(self, cell: int, idlers: int) -> Event:
        turn = "is idle and turns Fanatic" if total(idlers) == 1 else "are idle and turn Fanatic"
        return self._there(cell, f"{forces(idlers, 'Worker')} {turn}", "FLO-36")

    def offered(self, seat: int, partner: int, offer: int, units: int) -> Event:
        marks = words.stock_id(seat, pieces.first_of(offer)), words.stock_id(partner, pieces.second_of(offer))
        return self.deed(seat, f"offers {COLOURS[partner]} {words.swap(offer, units)}", "FLO-39", *marks)

    def accepted(self, seat: int, partner: int, offer: int, units: int) -> Event:
        marks = words.stock_id(partner, pieces.first_of(offer)), words.stock_id(seat, pieces.second_of(offer))
        return Event(f"{COLOURS[partner]} accepts, and gets {words.swap(offer, units)}.", "FLO-39", marks)

    def refused(self, partner: int) -> Event:
        return Event(f"{COLOURS[partner]} refuses.", "FLO-39")

    def paid(self, seat: int, kinds: int) -> Event:
        setup = self.state.setup
        text = f"{COLOURS[seat]} pays {words.payment(setup, kinds)} for {words.purchase(count_bits(kinds))}."
        marks = tuple(words.stock_id(seat, kind) for kind in members(kinds))
        return Event(text, "FLO-A5" if setup.advanced else "FLO-42", marks)

    def launched(self, seat: int, cell: int, price: int) -> Event:
        rule = "FLO-44" if price == self.state.setup.boat_price else "FLO-A9"
        return self.deed(seat, f"builds a Boat in {self.cells[cell]}", rule, cell_id(cell), more=f" for {price} Wood")

    def recruited(self, seat: int, cell: int, count: int) -> Event:
        gist = f"raises {count_of(count, 'Warrior')} in {self.cells[cell]}"
        return self.deed(seat, gist, "FLO-45" if count == 1 else "FLO-A14", cell_id(cell))

    def built(self, seat: int, cell: int, thing: int) -> Event:
        points = self.state.setup.points[thing]
        more = f", worth {count_of(points, 'point')}" if points else ""
        more += "; its quarry now gives Copper" if thing == pieces.MONUMENT else ""
        gist = f"builds {words.thing(thing)} in {self.cells[cell]}"
        return self.deed(seat, gist, _BUILDING_RULES.get(thing, "FLO-45"), cell_id(cell), more=more)

    def forfeited(self, seat: int) -> Event:
        return Event(f"{COLOURS[seat]} has no place for the second construction, which is lost.", "FLO-A7")

    def born(self, seat: int, cell: int, count: int) -> Event:
        born = f"{count_of(count, f'{COLOURS[seat]} Worker')} {'is' if count == 1 else 'are'} born"
        return self._there(cell, born, "FLO-47")

    def fanatics_born(self, cell: int, count: int) -> Event:
        return self._there(cell, f"{count_of(count, 'Fanatic')} {'is' if count == 1 else 'are'} born", "FLO-48")

    def fell(self, cell: int, fanatics: int, workers: int, warriors: int) -> Event:
        text = f"Fanatics are the majority in {self.cells[cell]}, {fanatics} to {total(workers) + total(warriors)}"
        dead = f" Out of the game: {join_words(_pawns(workers, warriors))}." if workers or warriors else ""
        return Event(f"{text}, and the cell is Lost.{dead}", "FLO-49", (cell_id(cell),))

    def regrew(self, cell: int) -> None:
        self._regrown.append(cell)

    def regrown(self) -> Event | None:
        cells, self._regrown = self._regrown, []
        if not cells:
            return None
        text = f"A tree grows back in {join_words(self.cells[cell] for cell in cells)}."
        return Event(text, "FLO-53", tuple(map(cell_id, cells)))

    def rose(self, level: int, gauge: int) -> Event:
        if gauge < self.state.setup.thresholds[level - 1]:
            return Event(f"No round follows this one, so the sea rises to level {level}.", "FLO-64", (GAUGE_ID,))
        return Event(f"The gauge stands at {gauge}, and the sea rises to level {level}.", "FLO-57", (GAUGE_ID,))

    def drowned(self, cell: int, workers: int, warriors: int, buildings: int) -> Event:
        lost = _pawns(workers, warriors) + (["its buildings"] if buildings else [])
        with_it = f", with {join_words(lost)}" if lost else ""
        return Event(f"The sea takes {self.cells[cell]}{with_it}.", "FLO-58", (cell_id(cell),))

    def round_began(self, number: int, first: int, gauge: int, level: int) -> Event:
        text = f"the gauge is at {gauge}, and the next flood comes at {self.state.setup.thresholds[level]}"
        return Event(f"Round {number} begins, with {COLOURS[first]} first. {sentence(text)}.", "FLO-20")

    def ended(self) -> Event:
        return Event("That was the last flood, and the game is over.", "FLO-59")
