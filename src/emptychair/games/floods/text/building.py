"""The words for Building."""

from emptychair.engine.bits import count_bits, members
from emptychair.engine.events import MAJOR, NOTABLE, Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.floods.automa import trading
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats import maps, notation
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, building, constants, turn
from emptychair.games.floods.rules.actions import first_of, second_of, split, verb_of
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import Phase, PhaseNarrator, Stage, Verb, on_each_cell, shortcut
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence

_BUILDING_RULES = {
    constants.PORT: "FLO-A9",
    constants.BARRACKS: "FLO-A14",
    constants.MONUMENT: "FLO-A18",
    constants.GRANARY: "FLO-A21",
    constants.WONDER: "FLO-A23",
}
_WAITS = "What has been paid for must be placed first."


def _task(state: FloodsState, world: Map) -> str:
    verbs = {verb_of(action) for action in turn.allowed_actions(state)}
    ways = {actions.DO_PAY: "pay to build", actions.DO_BUILD: "tap the sea for a Boat"}
    return ", or ".join(way for verb, way in ways.items() if verb in verbs)


def _task_to_place(state: FloodsState, world: Map) -> str:
    construction = ("a construction", "the first of two constructions")[state.placements - 1]
    return f"tap a cell for {'the Wonder' if state.placing_wonder else construction}"


def _offer_to_pay(state: FloodsState, world: Map, action: int) -> Offer:
    kinds = first_of(action)
    return Offer(f"Pay {words.payment(state.setup, kinds)}", [[ids.row_id(count_bits(kinds))]])


def _offer_to_build(state: FloodsState, world: Map, action: int) -> Offer:
    _, cell, thing, _ = split(action)
    price = f" for {building.boat_price(state, cell)} Wood" if thing == constants.BOAT else ""
    what = "two Warriors" if thing == constants.WARRIOR and building.recruits(state, cell) > 1 else words.thing(thing)
    return Offer(f"Build {what} in {world.names[cell]}{price}", [[ids.cell_id(cell)]])


def _no_row(state: FloodsState, row: int) -> str:
    cause = building.obstacle_to_paying(state, row)
    if cause == constants.TOO_FEW_KINDS:
        price, enough = state.setup.prices[row - 1], count_bits(building.payable_kinds(state, row))
        return f"This row takes {price} each of {count_of(row, 'kind')}, and you have that much of {enough}."
    return {
        constants.NONE: "",
        constants.NO_SUCH_ROW: f"The chart has no row for {row} kinds.",
        constants.NO_ROOM: "You control no cell with room for what this row buys.",
    }[cause]


def _no_boat(state: FloodsState, cell: int) -> str:
    price, wood = building.boat_price(state, cell), state.held(state.turn, constants.WOOD)
    return {
        constants.NONE: "",
        constants.PLACEMENT_WAITS: "Constructions go on land, and a Boat is bought apart from them.",
        constants.NOT_AT_SEA: "A Boat is built at sea.",
        constants.RIVAL_BOAT: "Another colour’s Boat is there.",
        constants.NO_SHORE: "A Boat is built next to a cell that you control.",
        constants.NONE_IN_SUPPLY: "You have no Boat left in your supply.",
        constants.TOO_LITTLE_WOOD: f"A Boat there costs {price} Wood, and you have {wood}.",
    }[building.obstacle_to_launching(state, cell)]


def _no_construction(state: FloodsState, cell: int, thing: int) -> str:
    return {
        constants.NONE: "",
        constants.ADVANCED_ONLY: "That building belongs to the advanced game.",
        constants.NOT_PAID: "Pay a row of the chart first, and then choose the cell.",
        constants.WRONG_PURCHASE: "Six kinds buy a Wonder and nothing else, and nothing else buys one.",
        constants.NOT_CONTROLLED: "You can build only on land that you control.",
        constants.NONE_IN_SUPPLY: "You have no Warrior left in your supply.",
        constants.DOLMEN_LIMIT: f"A cell holds at most {count_of(state.setup.dolmen_limit, 'Dolmen')} of each colour.",
        constants.ALREADY_BUILT: f"That cell already has {words.thing(thing)}.",
        constants.INLAND: "A Port must touch the sea.",
    }[building.obstacle_to_placing(state, thing, cell)]


def _refusal_to_pay(state: FloodsState, world: Map, typed: list[str]) -> str:
    """If the row can be paid, only the choice of kinds can be wrong."""
    if not typed or not set(typed) <= set(maps.KINDS):
        return ""
    return _no_row(state, len(typed)) or f"Name kinds of which you hold enough, in the order {', '.join(maps.KINDS)}."


def _refusal_to_build(state: FloodsState, world: Map, typed: list[str]) -> str:
    match typed:
        case [noun, name] if noun in notation.THINGS and name in world.names:
            thing, cell = notation.THINGS.index(noun), world.names.index(name)
            return _no_boat(state, cell) if thing == constants.BOAT else _no_construction(state, cell, thing)
    return ""


def _refusal_on(state: FloodsState, cell: int) -> str:
    if state.ground[cell] == constants.SEA:
        return _no_boat(state, cell)
    things = range(building.first_thing(state.placing_wonder), building.last_thing(state, state.placing_wonder) + 1)
    faults = [_no_construction(state, cell, thing) for thing in things]
    return "" if not all(faults) else faults[0] if len(set(faults)) == 1 else "Nothing more can be built there."


def _refusal_on_row(state: FloodsState, row: int) -> str:
    if state.phase != constants.BUILDING:
        return "The chart is used in the Building phase."
    return _WAITS if state.stage == constants.PLACING else _no_row(state, row)


def chart_refusals(state: FloodsState) -> dict[str, str]:
    """The chart can be tapped in every phase."""
    return {ids.row_id(row): _refusal_on_row(state, row) for row in range(1, len(state.setup.prices) + 1)}


def _cheapest_payments(state: FloodsState, world: Map) -> list[Shortcut]:
    """For each thing that the chart sells, the fewest units, taken from the largest piles."""
    stock = trading.stock_of(state, state.turn)
    best: dict[str, int] = {}

    def cost(action: int) -> tuple[int, int]:
        kinds = first_of(action)
        row = count_bits(kinds)
        return row * state.setup.prices[row - 1], -sum(stock[kind] for kind in members(kinds))

    for action in sorted(
        (action for action in turn.allowed_actions(state) if verb_of(action) == actions.DO_PAY), key=cost
    ):
        best.setdefault(words.purchase(count_bits(first_of(action))), action)
    return [
        shortcut(world, f"{sentence(purchase)}: {words.payment(state.setup, first_of(action))}", [action])
        for purchase, action in best.items()
    ]


def _quick_relics(state: FloodsState, world: Map) -> list[Shortcut]:
    """Dolmens or a Wonder on the lowest land, where the room for them is the first to go."""
    after, steps = state.clone(), []
    thing = constants.WONDER if state.placing_wonder else constants.DOLMEN
    while after.placements and (
        sites := [action for action in turn.allowed_actions(after) if second_of(action) == thing]
    ):
        steps.append(min(sites, key=lambda action: state.setup.altitude[first_of(action)]))
        after.apply(steps[-1])
    cells = join_words(dict.fromkeys(world.names[first_of(action)] for action in steps))
    what = "two Dolmens" if len(steps) > 1 else words.thing(thing)
    label = f"Build {what} in {cells} (+{len(steps) * state.setup.points[thing]})"
    return [shortcut(world, label, steps)] if steps else []


def _shortcuts(state: FloodsState, world: Map) -> list[Shortcut]:
    return _quick_relics(state, world) if state.stage == constants.PLACING else _cheapest_payments(state, world)


PHASE = Phase(
    {actions.DO_PAY: Verb(_offer_to_pay, _refusal_to_pay), actions.DO_BUILD: Verb(_offer_to_build, _refusal_to_build)},
    _task,
    lambda state, world: on_each_cell(state, _refusal_on),
    _shortcuts,
    {constants.PLACING: Stage(_task_to_place, _WAITS, explained_by=actions.DO_BUILD)},
)


class BuildingNarrator(PhaseNarrator):
    @tells(Events.paid)
    def paid(self, seat: int, kinds: int) -> Event:
        setup = self.state.setup
        text = f"{words.COLOURS[seat]} pays {words.payment(setup, kinds)} for {words.purchase(count_bits(kinds))}."
        marks = tuple(ids.stock_id(seat, kind) for kind in members(kinds))
        return Event(text, "FLO-A5" if setup.advanced else "FLO-42", marks)

    @tells(Events.launched)
    def launched(self, seat: int, cell: int, price: int) -> Event:
        rule = "FLO-44" if price == self.state.setup.boat_price else "FLO-A9"
        deed = self.deed(
            seat, f"builds a Boat in {self.cells[cell]}", rule, ids.cell_id(cell), more=f" for {price} Wood"
        )
        return deed.counted("builds {count} Boats")

    @tells(Events.recruited)
    def recruited(self, seat: int, cell: int, count: int) -> Event:
        gist = f"raises {count_of(count, 'Warrior')} in {self.cells[cell]}"
        deed = self.deed(seat, gist, "FLO-45" if count == 1 else "FLO-A14", ids.cell_id(cell))
        return deed.counted("raises {count} Warriors", count)

    @tells(Events.built)
    def built(self, seat: int, cell: int, thing: int) -> Event:
        points = self.state.setup.points[thing]
        more = f", worth {count_of(points, 'point')}" if points else ""
        more += "; its quarry now gives Copper" if thing == constants.MONUMENT else ""
        gist = f"builds {words.thing(thing)} in {self.cells[cell]}"
        deed = self.deed(seat, gist, _BUILDING_RULES.get(thing, "FLO-45"), ids.cell_id(cell), more=more)
        if thing == constants.WONDER:
            deed = deed.weighing(MAJOR).counted("builds Wonders in {names}", name=self.cells[cell])
        else:
            deed = deed.weighing(NOTABLE).counted("builds {names}", name=gist.removeprefix("builds "))
        return deed

    @tells(Events.forfeited)
    def forfeited(self, seat: int) -> Event:
        text = f"{words.COLOURS[seat]} has no place for the second construction, which is lost."
        return Event(text, "FLO-A7", befalls=(seat,))
