"""What a person is asked, how each action is played on the picture, and the one-tap suggestions."""

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.engine.errors import join_words
from emptychair.engine.events import count_of, sentence
from emptychair.engine.view import Offer, Prompt, Shortcut
from emptychair.games.floods import pieces, refusals, words
from emptychair.games.floods.automa import contest, sheet, trading
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import action_name, split
from emptychair.games.floods.pieces import own
from emptychair.games.floods.rules import building, land, movement, trade, turns
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS, cell_id, stock_id


def _shortcut(world: Map, label: str, actions: list[int]) -> Shortcut:
    return Shortcut(label, [action_name(world, action) for action in actions])


def _advised_turn(state: FloodsState) -> tuple[list[int], FloodsState]:
    """The rest of a Harvest or Growth turn as the automa would play it, and the state before its `done`."""
    after, actions = state.clone(), []
    while (action := sheet.advise(after, Moves())) != pieces.DO_DONE:
        after.apply(action)
        actions.append(action)
    return actions, after


def _suggested_harvest(state: FloodsState, world: Map) -> list[Shortcut]:
    actions, after = _advised_turn(state)
    if not actions:
        return []
    gains = [after.held(state.turn, kind) - state.held(state.turn, kind) for kind in range(pieces.KINDS)]
    label = "Suggested harvest: " + (
        ", ".join(words.goods(units, kind) for kind, units in enumerate(gains) if units) or "nothing"
    )
    cells = [pieces.first_of(action) for action in actions]
    if stripped := [world.names[cell] for cell in cells if state.trees[cell] and not after.trees[cell]]:
        label += f"; strips {join_words(stripped)}"
    if idle := [world.names[cell] for cell in cells if after.fanatics[cell] > state.fanatics[cell]]:
        label += f"; Fanatics in {join_words(idle)}"
    return [_shortcut(world, label, [*actions, pieces.DO_DONE])]


def _suggested_births(state: FloodsState, world: Map) -> list[Shortcut]:
    actions, _ = _advised_turn(state)
    cells = [world.names[pieces.first_of(action)] for action in actions]
    label = "Suggested births: " + ", ".join(f"{cells.count(name)} in {name}" for name in dict.fromkeys(cells))
    return [_shortcut(world, label, [*actions, pieces.DO_DONE])] if actions else []


def _suggested_offers(state: FloodsState, world: Map) -> list[Shortcut]:
    """The swaps that even out both stocks, scarcest kind first."""
    found = []
    for partner in range(state.seats):
        if trade.may_approach(state, partner) and not (state.refusers >> partner) & 1:
            options = contest.Contest(state, contest.BARTER)
            trading.weigh_offers(state, options, partner)
            if options.action != pieces.NONE:
                _, given, asked, _ = split(options.action)
                steps = [
                    pieces.act(pieces.DO_OFFER, given, asked),
                    pieces.act(pieces.DO_UNITS, options.count, options.count),
                ]
                label = f"Offer {COLOURS[partner]} {words.swap(*steps)}"
                found.append(_shortcut(world, label, [pieces.act(pieces.DO_TRADE, partner), *steps]))
    return found


def _cheapest_payments(state: FloodsState, world: Map) -> list[Shortcut]:
    """For each thing that the chart sells, the fewest units, taken from the largest piles."""
    stock = trading.stock_of(state, state.turn)
    best: dict[str, int] = {}

    def cost(action: int) -> tuple[int, int]:
        kinds = pieces.first_of(action)
        row = count_bits(kinds)
        return row * state.setup.prices[row - 1], -sum(units for kind, units in enumerate(stock) if (kinds >> kind) & 1)

    for action in sorted(
        (action for action in turns.allowed_actions(state) if pieces.verb_of(action) == pieces.DO_PAY), key=cost
    ):
        best.setdefault(words.purchase(count_bits(pieces.first_of(action))), action)
    return [
        _shortcut(world, f"{sentence(purchase)}: {words.payment(state.setup, pieces.first_of(action))}", [action])
        for purchase, action in best.items()
    ]


def _quick_relics(state: FloodsState, world: Map) -> list[Shortcut]:
    """Dolmens or a Wonder on the lowest land, where the room for them is the first to go."""
    after, actions = state.clone(), []
    thing = pieces.WONDER if state.placing_wonder else pieces.DOLMEN
    while after.placements and (
        sites := [action for action in turns.allowed_actions(after) if pieces.second_of(action) == thing]
    ):
        actions.append(min(sites, key=lambda action: state.setup.altitude[pieces.first_of(action)]))
        after.apply(actions[-1])
    cells = join_words(dict.fromkeys(world.names[pieces.first_of(action)] for action in actions))
    what = "two Dolmens" if len(actions) > 1 else words.thing(thing)
    label = f"Build {what} in {cells} (+{len(actions) * state.setup.points[thing]})"
    return [_shortcut(world, label, actions)] if actions else []


def _shortcuts(state: FloodsState, world: Map) -> list[Shortcut]:
    if state.setup.levels[state.to_move]:
        return []
    if state.stage == pieces.PLACING:
        return _quick_relics(state, world)
    suggest = {
        pieces.HARVEST: _suggested_harvest,
        pieces.TRADE: _suggested_offers,
        pieces.BUILDING: _cheapest_payments,
        pieces.GROWTH: _suggested_births,
    }.get(state.phase)
    return suggest(state, world) if suggest and state.stage < pieces.COUNTING else []


def _question(state: FloodsState, world: Map) -> str:
    match state.stage:
        case pieces.COUNTING:
            noun = words.PIECES[pieces.third_of(state.move)]
            return f"choose how many {noun}s go {words.route(world, state.move)}"
        case pieces.OFFERING:
            return f"tap what to give in your stock, then what to ask for in {COLOURS[state.partner]}’s"
        case pieces.PRICING:
            _, given, asked, _ = split(state.offer)
            return f"choose how much {words.kind(given)} to offer for how much {words.kind(asked)}"
        case pieces.ANSWERING:
            return f"answer {COLOURS[state.turn]}, who offers {words.swap(state.offer, state.units)}"
        case pieces.PLACING:
            what = (
                "the Wonder"
                if state.placing_wonder
                else ("a construction", "the first of two constructions")[state.placements - 1]
            )
            return f"tap a cell for {what}"
    legal = turns.allowed_actions(state)
    if legal == [pieces.DO_DONE]:
        return f"end the {words.PHASES[state.phase]} turn"
    match state.phase:
        case pieces.MOVEMENT:
            nouns = [f"{words.PIECES[piece]}s" for piece in sorted({pieces.third_of(move) for move in legal[:-1]})]
            return f"move {', then '.join(nouns)} by tapping a stack and where it goes"
        case pieces.HARVEST:
            return "take the suggested harvest, or tap a cell to choose its work"
        case pieces.TRADE:
            return f"make an offer ({state.setup.offers - state.offers} left), or end the turn"
        case pieces.GROWTH:
            left = count_of(state.in_supply(state.turn, pieces.WORKERS), "Worker is", "Workers are")
            return f"choose where your last {left} born"
    verbs = {pieces.verb_of(action) for action in legal}
    ways = {pieces.DO_PAY: "pay to build", pieces.DO_BUILD: "tap the sea for a Boat"}
    return ", or ".join(way for verb, way in ways.items() if verb in verbs)


def prompt(state: FloodsState, world: Map) -> Prompt:
    return Prompt(_question(state, world), refusals.refusals(state, world), _shortcuts(state, world))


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
