"""Why something cannot be done now: for a tap on the picture, and for a typed action."""

from emptychair.engine.bits import count_bits
from emptychair.games.floods import pieces, words
from emptychair.games.floods.maps import KINDS, Map
from emptychair.games.floods.notation import PIECES, THINGS
from emptychair.games.floods.pieces import own, rivals
from emptychair.games.floods.rules import building, harvest, land, movement, trade
from emptychair.games.floods.state import FloodsState
from emptychair.inputs.repairs import respelt
from emptychair.kit.wording import count_of

_PHASE_OF = {
    "move": pieces.MOVEMENT,
    "count": pieces.MOVEMENT,
    "harvest": pieces.HARVEST,
    **dict.fromkeys(("trade", "offer", "units", "accept", "refuse"), pieces.TRADE),
    "pay": pieces.BUILDING,
    "build": pieces.BUILDING,
    "birth": pieces.GROWTH,
}
_AWAITED = {
    pieces.COUNTING: ("count", "The move waits for its count."),
    pieces.OFFERING: (
        "offer",
        "The offer waits for a kind that you hold, and a different kind that your partner holds.",
    ),
    pieces.PRICING: ("units", "The offer waits for its units, which both sides must hold."),
    pieces.ANSWERING: ("accept", "The offer waits for its answer."),
    pieces.PLACING: ("build", "What has been paid for must be placed first."),
}


def _cannot_leave(state: FloodsState, cell: int, piece: int) -> str:
    noun = words.PIECES[piece]
    if not own(state.pieces(piece)[cell], state.turn):
        return f"You have no {noun} there."
    if piece < state.moving:
        return f"Boats move first, then Warriors, then Workers, so it is too late to move a {noun}."
    if movement.movable(state, piece, cell):
        return ""
    if piece == pieces.WORKERS and own(state.slaves[cell], state.turn):
        return "Slaves never move."
    return f"Each {noun} moves only once a round."


def _cannot_enter(state: FloodsState, cell: int, piece: int) -> str:
    if movement.may_enter(state, piece, cell, state.turn):
        return ""
    if piece == pieces.BOATS:
        return "Boats stay at sea."
    if state.ground[cell] == pieces.SEA:
        return "Pawns stay on land. With a Boat between, they cross to the far shore in one move."
    if state.ground[cell] == pieces.LOST:
        return "Nobody can enter a Lost cell."
    return "Workers may join another colour’s pawns only where you already have a Warrior."


def _movement(state: FloodsState, cell: int) -> str:
    if mine := [piece for piece in range(pieces.PIECES) if own(state.pieces(piece)[cell], state.turn)]:
        faults = [_cannot_leave(state, cell, piece) for piece in mine]
        return (
            faults[-1]
            if all(faults)
            else "A piece moves to a neighbouring cell that it may enter; pawns also cross by Boat."
        )
    if state.ground[cell] == pieces.SEA:
        return "You have no Boat there. Only a Boat from a neighbouring cell can go there; pawns stay on land."
    reach = "You have no pawn there. To go there, a pawn must start next to it, or be joined to it by your Boats."
    return _cannot_enter(state, cell, pieces.WORKERS) or reach


def _harvest(state: FloodsState, cell: int) -> str:
    if state.marks[cell]:
        return "That cell has been harvested."
    return "" if harvest.awaits(state, cell) else "You have no free Worker there, and hold no Slave."


def _no_boat(state: FloodsState, cell: int) -> str:
    price = building.boat_price(state, cell)
    if state.placements:
        return "Constructions go on land, and a Boat is bought apart from them."
    if state.ground[cell] != pieces.SEA:
        return "A Boat is built at sea."
    if rivals(state.boats[cell], state.turn):
        return "Another colour’s Boat is there."
    if price == pieces.NONE:
        return "A Boat is built next to a cell that you control."
    if not state.in_supply(state.turn, pieces.BOATS):
        return "You have no Boat left in your supply."
    wood = state.held(state.turn, pieces.WOOD)
    return f"A Boat there costs {price} Wood, and you have {wood}." if wood < price else ""


def _no_construction(state: FloodsState, cell: int, thing: int) -> str:
    if not state.setup.advanced and thing > pieces.DOLMEN:
        return "That building belongs to the advanced game."
    if not state.placements:
        return "Pay a row of the chart first, and then choose the cell."
    if state.placing_wonder != (thing == pieces.WONDER):
        return "Six kinds buy a Wonder and nothing else, and nothing else buys one."
    if land.controller(state, cell) != state.turn:
        return "You can build only on land that you control."
    if building.fits(state, thing, cell):
        return ""
    if thing == pieces.WARRIOR:
        return "You have no Warrior left in your supply."
    if thing == pieces.DOLMEN:
        return f"A cell holds at most {count_of(state.setup.dolmen_limit, 'Dolmen')} of each colour."
    return f"That cell already has {words.thing(thing)}." if state.has(cell, thing) else "A Port must touch the sea."


def _building(state: FloodsState, cell: int) -> str:
    if state.ground[cell] == pieces.SEA:
        return _no_boat(state, cell)
    things = [pieces.WONDER] if state.placing_wonder else range(pieces.WONDER if state.setup.advanced else pieces.PORT)
    faults = [_no_construction(state, cell, thing) for thing in things]
    return "" if not all(faults) else faults[0] if len(set(faults)) == 1 else "Nothing more can be built there."


def _no_row(state: FloodsState, row: int) -> str:
    if row > len(state.setup.prices):
        return f"The chart has no row for {row} kinds."
    price = state.setup.prices[row - 1]
    enough = count_bits(trade.kinds_held(state, state.turn, price))
    if enough < row:
        return f"This row takes {price} each of {count_of(row, 'kind')}, and you have that much of {enough}."
    fits = building.add_placements(state, row == pieces.WONDER_ROW, None)
    return "" if fits else "You control no cell with room for what this row buys."


def _no_partner(state: FloodsState, partner: int) -> str:
    if partner == state.turn:
        return "An offer is made to another seat."
    if state.offers >= state.setup.offers:
        return f"A turn has {count_of(state.setup.offers, 'offer')} at most."
    if not (trade.contacts(state, state.turn) >> partner) & 1:
        return f"Trade needs contact: a piece of yours in or next to a cell with one of {words.COLOURS[partner]}’s."
    return (
        ""
        if trade.may_approach(state, partner)
        else "An offer needs one kind that you hold and another that they hold."
    )


def _on_cell(state: FloodsState, cell: int) -> str:
    match state.phase:
        case pieces.MOVEMENT:
            return _AWAITED[state.stage][1] if state.stage == pieces.COUNTING else _movement(state, cell)
        case pieces.HARVEST:
            return _harvest(state, cell)
        case pieces.BUILDING:
            return _building(state, cell)
        case pieces.GROWTH:
            return "" if state.marks[cell] else "No birth of yours is due there."
    return "Nothing on the map changes during Trade."


def _second_taps(state: FloodsState, world: Map) -> dict[str, str]:
    """For each stack that can move, why it cannot go to a cell. Those out of reach share the cell's own refusal."""
    found = {}
    for source in range(len(world.cells)):
        for piece in range(state.moving, pieces.PIECES):
            if movement.movable(state, piece, source):
                for target in world.cells[source].neighbours | set(movement.within_reach(state, source, state.turn)):
                    found[f"{words.cell_id(source)} {words.cell_id(target)}"] = _cannot_enter(state, target, piece)
    return found


def refusals(state: FloodsState, world: Map) -> dict[str, str]:
    found = {words.cell_id(cell): _on_cell(state, cell) for cell in range(len(world.cells))}
    if state.phase == pieces.MOVEMENT and state.stage != pieces.COUNTING:
        found |= _second_taps(state, world)
    for row in range(1, len(state.setup.prices) + 1):
        elsewhen = _AWAITED[pieces.PLACING][1] if state.placements else "The chart is used in the Building phase."
        found[words.row_id(row)] = (
            _no_row(state, row) if state.phase == pieces.BUILDING and not state.placements else elsewhen
        )
    if state.phase == pieces.TRADE:
        for seat in range(state.seats):
            fault = (
                _AWAITED[state.stage][1] if state.stage in _AWAITED else seat != state.turn and _no_partner(state, seat)
            )
            for kind in range(pieces.KINDS if state.setup.advanced else pieces.COPPER):
                found[words.stock_id(seat, kind)] = fault or "Choose your partner first."
    return {spot: fault for spot, fault in found.items() if fault}


def _typed_fault(state: FloodsState, cells: list[str], typed: list[str]) -> str:
    match typed:
        case ["move", noun, source, target] if noun in PIECES and source in cells and target in cells:
            piece = PIECES.index(noun)
            fault = _cannot_leave(state, cells.index(source), piece) or _cannot_enter(state, cells.index(target), piece)
            return fault or f"There is no way from {source} to {target} in one move."
        case ["harvest", name, *_] if name in cells:
            cell = cells.index(name)
            return _harvest(state, cell) or (
                f"There are {count_of(land.labour(state, cell, state.turn), 'labourer')} in {name}, "
                f"{count_of(harvest.free_places(state, cell), 'free quarry place')} "
                f"and {count_of(state.trees[cell], 'tree')}."
            )
        case ["trade", seat] if seat in map(str, range(state.seats)):
            return _no_partner(state, int(seat))
        case ["pay", *kinds] if kinds and set(kinds) <= set(KINDS):
            return (
                _no_row(state, len(kinds))
                or "Name kinds of which you hold enough, in the order " + ", ".join(KINDS) + "."
            )
        case ["build", thing, name] if thing in THINGS and name in cells:
            cell = cells.index(name)
            return _no_boat(state, cell) if thing == "boat" else _no_construction(state, cell, THINGS.index(thing))
        case ["birth", name] if name in cells:
            return _on_cell(state, cells.index(name))
        case ["done"]:
            return (
                "Every cell with labour must be harvested."
                if state.phase == pieces.HARVEST
                else "Births are compulsory."
            )
    return ""


def why_not(state: FloodsState, world: Map, name: str) -> str:
    verb = name.partition(" ")[0]
    if state.setup.levels[state.to_move]:
        return "The automa plays only what its page dictates."
    if _PHASE_OF.get(verb, state.phase) != state.phase:
        return f"It is the {words.PHASES[state.phase]} phase."
    if state.stage in _AWAITED and (verb != _AWAITED[state.stage][0] or state.stage != pieces.PLACING):
        return _AWAITED[state.stage][1]
    return _typed_fault(state, world.names, respelt(name.split(), world.names))
