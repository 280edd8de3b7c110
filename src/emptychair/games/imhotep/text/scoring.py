"""The words of the score sheet."""

from emptychair.games.imhotep.rules import scoring

TIE_BREAK = "Of equal totals, the player who did not start wins."
SCORE_ROWS = {
    "Obelisk": scoring.obelisk,
    "Temple": scoring.temple,
    "Pyramids": scoring.pyramid,
    "Tomb": scoring.tomb,
    "Unplayed action tiles": scoring.action_tiles,
    "Meeples in the harbour": scoring.meeples,
}
