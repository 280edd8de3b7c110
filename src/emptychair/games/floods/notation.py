"""The names of actions and the words of positions (docs/games/floods.md)."""

from emptychair.engine.bits import members
from emptychair.games.floods import pieces
from emptychair.games.floods.maps import KINDS, Map

PIECES = ("boats", "warriors", "workers")
THINGS = ("mine", "warrior", "dolmen", "port", "barracks", "monument", "granary", "wonder", "boat")
PHASES = ("movement", "combat", "harvest", "trade", "building", "growth", "nature", "over")


def split(action: int) -> tuple[int, int, int, int]:
    """An action's verb and its three numbers."""
    return pieces.verb_of(action), pieces.first_of(action), pieces.second_of(action), pieces.third_of(action)


def action_name(world: Map, action: int) -> str:
    verb, first, second, third = split(action)
    match verb:
        case pieces.DO_MOVE:
            return f"move {PIECES[third]} {world.names[first]} {world.names[second]}"
        case pieces.DO_COUNT:
            return f"count {first}"
        case pieces.DO_HARVEST:
            return f"harvest {world.names[first]} {second} {third}"
        case pieces.DO_TRADE:
            return f"trade {first}"
        case pieces.DO_OFFER:
            return f"offer {KINDS[first]} {KINDS[second]}"
        case pieces.DO_UNITS:
            return f"units {first} {second}"
        case pieces.DO_PAY:
            return "pay " + " ".join(KINDS[kind] for kind in members(first))
        case pieces.DO_BUILD:
            return f"build {THINGS[second]} {world.names[first]}"
        case pieces.DO_BIRTH:
            return f"birth {world.names[first]}"
    return {pieces.DO_DONE: "done", pieces.DO_ACCEPT: "accept", pieces.DO_REFUSE: "refuse"}[verb]
