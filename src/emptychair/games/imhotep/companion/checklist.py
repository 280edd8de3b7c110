"""How to lay the real table out (IMH-5, IMH-6, IMH-S1)."""

from emptychair.games.imhotep.formats.notation import SITES
from emptychair.games.imhotep.rules import constants, setup
from emptychair.inputs.errors import join_words


def checklist(setup: setup.Setup, light: bool) -> list[str]:
    sides = join_words(f"{site} {'B' if setup.on_side_b(index) else 'A'}" for index, site in enumerate(SITES))
    loading = (
        "Put 3 tiles face up on each boat. Tile 1 is at the bow, farthest from the harbour."
        if light
        else "Leave the boats empty: you load them next, and enter each tile. Tile 1 is at the bow."
    )
    return [
        "Lay the harbour with the reserve at the top left, and moor three boats to its right and three below.",
        f"Lay out these site boards for each side: {sides}.",
        "Take the 4 white meeples; the 4 black ones are the bot’s." if setup.solo else "Give each side its 4 meeples.",
        f"Shuffle the tiles face down, and put {setup.tile_counts[constants.TAKE]} on the reserve.",
        loading,
        *(["When a boat is unloaded with two meeples, its leftover tile goes to the bot."] if setup.solo else []),
    ]
