"""Where the table's computer players think."""

from emptychair.matches.match import Match
from emptychair.players.chooser import Chooser


class Thinking:
    def choosers(self, id: str, match: Match) -> dict[int, Chooser]:
        """A chooser for each computer player of a stored match."""
        return match.choosers()

    def cancel(self, id: str) -> None:
        """Stops all thought about a match, which has changed or gone."""
