"""The table in plain words: what a cell holds, and all of it for a terminal."""

from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.rules import constants, land, nature
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.kit.wording import count_of

PLAIN_BUILDINGS = (constants.MINE, constants.PORT, constants.BARRACKS, constants.GRANARY)


def slaves(state: FloodsState, cell: int) -> int:
    return state.slaves[cell] if state.phase == constants.MOVEMENT else land.enslaved(state, cell)


def terrain(state: FloodsState, cell: int) -> str:
    altitude = state.setup.altitude[cell]
    if state.ground[cell] == constants.SEA:
        return "drowned land" if altitude else "sea"
    return (
        f"{'Lost' if state.ground[cell] == constants.LOST else words.kind(land.ore(state, cell))}, altitude {altitude}"
    )


def contents(state: FloodsState, cell: int) -> list[str]:
    tallies = {
        "Boat": state.boats[cell],
        "Warrior": state.warriors[cell],
        "Worker": state.workers[cell] - slaves(state, cell),
        "Slave": slaves(state, cell),
    } | {THINGS[thing].title(): state.relics(thing)[cell] for thing in words.relics(state.setup)}
    found = [count_of(state.trees[cell], "tree")] if state.ground[cell] == constants.LAND else []
    found += [words.forces(counts, noun) for noun, counts in tallies.items() if counts]
    found += [count_of(state.fanatics[cell], "Fanatic")] if state.fanatics[cell] else []
    return found + [words.thing(thing) for thing in PLAIN_BUILDINGS if state.has(cell, thing)]


def outlook(state: FloodsState) -> str:
    """What the sea will do next."""
    if state.phase == constants.ENDED:
        return "The last flood has come."
    tide = nature.forecast(state)
    if tide == constants.LAST_LEVEL:
        return "The last flood ends the game this round."
    if tide > state.level:
        return f"The sea rises to level {tide} this round."
    return f"Next flood at {state.setup.thresholds[state.level]}: it takes altitude {state.level + 1}."


def _sign(state: FloodsState, cell: int) -> str:
    if state.ground[cell] == constants.SEA:
        return "~"
    return ("Lost" if state.ground[cell] == constants.LOST else words.kind(land.ore(state, cell))[:3]) + str(
        state.setup.altitude[cell]
    )


def diagram(state: FloodsState, world: Map) -> str:
    lines = [
        f"Round {state.round}, {words.PHASES[state.phase]}. Gauge {nature.gauge(state, state.level)}. {outlook(state)}"
    ]
    for start in range(0, len(world.cells), world.columns) if world.columns else ():
        signs = "".join(
            f"{world.names[cell]} {_sign(state, cell)}".ljust(9) for cell in range(start, start + world.columns)
        )
        lines.append(" " * 4 * (start // world.columns % 2) + signs.rstrip())
    for cell, place in enumerate(world.cells):
        held = contents(state, cell)
        if not world.columns:
            held.append("next to " + ", ".join(world.names[near] for near in sorted(place.neighbours)))
        if held not in ([], [count_of(state.setup.trees, "tree")]):
            lines.append(f"{place.name} ({terrain(state, cell)}): {'; '.join(held)}")
    for seat in range(state.seats):
        stock = ", ".join(
            words.goods(state.held(seat, kind), kind) for kind in range(constants.KINDS) if state.held(seat, kind)
        )
        supply = ", ".join(count_of(state.in_supply(seat, piece), noun) for piece, noun in enumerate(words.PIECES))
        lines.append(f"{words.COLOURS[seat]} (seat {seat}): stock {stock or 'empty'}; supply {supply}")
    return "\n".join(lines)
