"""The one-tap suggestions."""

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.engine.view import Shortcut
from emptychair.games.floods import pieces, words
from emptychair.games.floods.automa import contest, sheet, trading
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import action_name, split
from emptychair.games.floods.rules import trade, turns
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence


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


def shortcuts(state: FloodsState, world: Map) -> list[Shortcut]:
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
