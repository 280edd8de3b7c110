"""Each action's label, and how it is played on the picture."""

from emptychair.engine.bits import count_bits
from emptychair.engine.view import Offer
from emptychair.games.floods import pieces, words
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import split
from emptychair.games.floods.pieces import own
from emptychair.games.floods.rules import building, land, movement
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS, cell_id, stock_id
from emptychair.kit.wording import count_of


def _harvest_label(state: FloodsState, world: Map, cell: int, quarrying: int, cutting: int) -> str:
    label = f"{world.names[cell]}: {words.yields(land.ore(state, cell), quarrying, cutting)}"
    if cutting and cutting == state.trees[cell]:
        label += "; strips it"
    elif cutting and state.cut[cell] + cutting > 1:
        label += "; no regrowth"
    idle = land.labour(state, cell, state.turn) - quarrying - cutting
    return label + (f"; {count_of(idle, 'Fanatic')}" if idle else "")


def _count_offer(state: FloodsState, count: int) -> Offer:
    _, _, target, piece = split(state.move)
    label = count_of(count, words.PIECES[piece])
    if count > 1 and count == movement.most_movers(state):
        label = f"All {label}"
    enemies = pieces.most(pieces.rivals(state.pieces(piece)[target], state.turn))
    if piece != pieces.WORKERS and enemies:
        left = own(state.pieces(piece)[target], state.turn) + count - enemies
        label += f" (wins, with {left} left)" if left > 0 else " (loses)" if left else " (all fall)"
    return Offer(label)


def offer(state: FloodsState, world: Map, action: int) -> Offer:
    verb, first, second, third = split(action)
    there = [[cell_id(first)]]
    match verb:
        case pieces.DO_MOVE:
            return Offer(
                f"Move {words.PIECES[third]}s {words.route(world, action)}", [[cell_id(first), cell_id(second)]]
            )
        case pieces.DO_COUNT:
            return _count_offer(state, first)
        case pieces.DO_HARVEST:
            return Offer(_harvest_label(state, world, first, second, third), there)
        case pieces.DO_TRADE:
            return Offer(f"Trade with {COLOURS[first]}")
        case pieces.DO_OFFER:
            taps = [stock_id(state.turn, first), stock_id(state.partner, second)]
            return Offer(f"Offer {words.kind(first)} for {words.kind(second)}", [taps])
        case pieces.DO_UNITS:
            return Offer(words.swap(state.offer, action))
        case pieces.DO_ACCEPT:
            _, taken, given, _ = split(state.offer)
            _, units_taken, units_given, _ = split(state.units)
            return Offer(f"Accept: give {words.goods(units_given, given)}, get {words.goods(units_taken, taken)}")
        case pieces.DO_REFUSE:
            return Offer("Refuse")
        case pieces.DO_PAY:
            return Offer(f"Pay {words.payment(state.setup, first)}", [[words.row_id(count_bits(first))]])
        case pieces.DO_BUILD:
            price = f" for {building.boat_price(state, first)} Wood" if second == pieces.BOAT else ""
            pair = (
                second == pieces.WARRIOR
                and state.has(first, pieces.BARRACKS)
                and state.in_supply(state.turn, pieces.WARRIORS) > 1
            )
            return Offer(
                f"Build {'two Warriors' if pair else words.thing(second)} in {world.names[first]}{price}", there
            )
        case pieces.DO_BIRTH:
            return Offer(f"A birth in {world.names[first]}", there)
    return Offer(f"End {words.PHASES[state.phase]}")
