"""A later release, whose constants have other numbers: `EMPTYCHAIR_PURE=1 python -m tests.saves.renumbered`.

It prints what it makes of each of New Dawn's kept positions.
"""

import json

from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.rules import actions, cards, cell, frames

# The rules count on which group a number is in, such as a wonder's deck and era, so each pair is within one.
SWAPS = {
    frames: "TRAVEL ENVOY, PAY HOUSE, PLACE CHAIN, WEAKEN AIM, CORE_SIDE LAY_TILE, PLACED GARRISON",
    actions: "MOVE PLACE, CONQUER LIBERATE, FOCUS TRADE, USE WONDER, DIE DRAW",
    cards: (
        "STONEHENGE HANGING_GARDENS, ORACLE PYRAMIDS, BIG_BEN MARACANA, PETRA TERRACOTTA_ARMY, KUMASI SEOUL, "
        "AZTEC ROME, DEFENSIVE_PACT EMBASSY, BEGUN BUILT, MOVE_EVENT SPAWN_EVENT, "
        "EXPLORER POPULOUS, AESTHETIC PRESERVATIONIST"
    ),
    cell: "BARBARIAN CARAVAN, CAPTURED VISITED",
    choices: "RESOURCE BEST_DEFENCE, BARBARIAN WEAKEST",
}

if __name__ == "__main__":
    for module, pairs in SWAPS.items():
        for one, other in map(str.split, pairs.split(",")):
            vars(module).update({one: getattr(module, other), other: getattr(module, one)})

    from tests.saves.newdawn_frames import kept, lines, opened

    print(json.dumps([kept(opened(line)) for line in lines()]))
