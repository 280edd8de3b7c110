"""What a person is asked."""

from emptychair.games.floods import pieces, words
from emptychair.games.floods.maps import Map
from emptychair.games.floods.notation import split
from emptychair.games.floods.rules import turns
from emptychair.games.floods.state import FloodsState
from emptychair.games.floods.words import COLOURS
from emptychair.kit.wording import count_of


def task(state: FloodsState, world: Map) -> str:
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
