"""How to lay the real table out (FLO-6, FLO-13)."""

from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.text.words import COLOURS
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of


def checklist(setup: Setup, world: Map) -> list[str]:
    starts = (f"{COLOURS[seat]} in {world.names[setup.starts[seat]]}" for seat in range(len(setup.levels)))
    return [
        "Lay out the map as in the picture. If it is not your board, draw it, or enter yours under “Your box”.",
        f"Put {count_of(setup.trees, 'tree')} on every land cell.",
        f"Put {count_of(setup.start_workers, 'Worker')} of each colour in its start cell: {join_words(starts)}.",
        "Keep the other pieces and all resources beside the board. The sea is at level 0.",
    ]
