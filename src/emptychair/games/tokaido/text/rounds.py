"""The words for the start of a round, and for the end of the game."""

from emptychair.engine.core import Core
from emptychair.engine.events import Event
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.text.phase import PhaseNarrator
from emptychair.games.tokaido.text.scoring import tie_break
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells


class RoundNarrator(PhaseNarrator):
    @tells(Events.led)
    def led(self, seat: int, round: int) -> Event:
        return Event(f"{self.seat_names[seat]} leads round {round}.", "TOK-17")

    @tells(Events.ended)
    def ended(self) -> Event:
        return self.outcome(self.state, "The journey is over.", tie_break(self.state, self.names))

    def outcome(self, game: Core, opening: str, tie: str) -> Event:
        scores = [game.score(seat) for seat in (0, 1)]
        winners = [self.seat_names[seat] for seat in (0, 1) if game.has_won(seat)]
        result = f"{join_words(winners)} {'wins' if len(winners) == 1 else 'win'}, {max(scores)} to {min(scores)}."
        return Event(f"{opening} {result} {tie}".strip(), "TOK-40")
