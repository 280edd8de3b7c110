"""The names of actions and the words of positions (docs/games/floods.md)."""

from emptychair.engine.bits import members
from emptychair.games.floods.formats.maps import KINDS, Map
from emptychair.games.floods.rules import actions
from emptychair.games.floods.rules.actions import split, verb_of

PIECES = ("boats", "warriors", "workers")
THINGS = ("mine", "warrior", "dolmen", "port", "barracks", "monument", "granary", "wonder", "boat")
PHASES = ("movement", "combat", "harvest", "trade", "building", "growth", "nature", "over")
VERBS = {
    actions.DO_DONE: "done",
    actions.DO_MOVE: "move",
    actions.DO_COUNT: "count",
    actions.DO_HARVEST: "harvest",
    actions.DO_TRADE: "trade",
    actions.DO_OFFER: "offer",
    actions.DO_UNITS: "units",
    actions.DO_ACCEPT: "accept",
    actions.DO_REFUSE: "refuse",
    actions.DO_PAY: "pay",
    actions.DO_BUILD: "build",
    actions.DO_BIRTH: "birth",
}


def _arguments(world: Map, action: int) -> list[object]:
    verb, first, second, third = split(action)
    match verb:
        case actions.DO_DONE | actions.DO_ACCEPT | actions.DO_REFUSE:
            return []
        case actions.DO_MOVE:
            return [PIECES[third], world.names[first], world.names[second]]
        case actions.DO_COUNT | actions.DO_TRADE:
            return [first]
        case actions.DO_HARVEST:
            return [world.names[first], second, third]
        case actions.DO_OFFER:
            return [KINDS[first], KINDS[second]]
        case actions.DO_UNITS:
            return [first, second]
        case actions.DO_PAY:
            return [KINDS[kind] for kind in members(first)]
        case actions.DO_BUILD:
            return [THINGS[second], world.names[first]]
        case actions.DO_BIRTH:
            return [world.names[first]]
    raise ValueError(f"The verb {verb} has no notation.")


def action_name(world: Map, action: int) -> str:
    return " ".join([VERBS[verb_of(action)], *map(str, _arguments(world, action))])
