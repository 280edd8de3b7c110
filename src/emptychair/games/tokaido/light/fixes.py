"""Fixing the table in light mode: the full game's edits for what is tracked, and whether the end is triggered."""

from collections.abc import Iterator

from emptychair.games.tokaido import fixes
from emptychair.games.tokaido.fixes import REFUSALS as REFUSALS
from emptychair.games.tokaido.light import notation
from emptychair.games.tokaido.light.narration import END_ID
from emptychair.games.tokaido.light.ruleset import LightTokaido
from emptychair.games.tokaido.light.state import LightTokaidoState
from emptychair.kit.edits import Edit, drop, put, together


def edits(ruleset: LightTokaido, state: LightTokaidoState, spot: str) -> Iterator[Edit]:
    now = notation.write(state)
    if not spot:
        yield from fixes.round_edits(ruleset.names, now)
    for offer in (fixes.traveller_edits, fixes.token_edits, fixes.dice_edits, fixes.card_edits):
        yield from offer(ruleset.names, now, spot)
    if spot == END_ID and now["ending"]:
        yield Edit("I have not triggered the end", together(put(("ending",), False), drop(("entered",))))
    elif spot == END_ID:
        yield Edit("I have triggered the end", put(("ending",), True))
