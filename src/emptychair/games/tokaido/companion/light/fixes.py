"""Fixing the table in light mode: the full game's edits for what is tracked, and whether the end is triggered."""

from collections.abc import Iterator

from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.companion import fixes
from emptychair.games.tokaido.companion.light import notation
from emptychair.games.tokaido.companion.light.state import LightTokaidoState
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.edits import Edit, drop, put, together


def edits(state: LightTokaidoState, names: Words, spot: str) -> Iterator[Edit]:
    now = notation.write(state)
    if not spot:
        yield from fixes.round_edits(names, now)
    for offer in (fixes.traveller_edits, fixes.token_edits, fixes.dice_edits, fixes.card_edits):
        yield from offer(names, now, spot)
    if spot == ids.END_ID and now["ending"]:
        yield Edit("I have not triggered the end", together(put(("ending",), False), drop(("entered",))))
    elif spot == ids.END_ID:
        yield Edit("I have triggered the end", put(("ending",), True))
