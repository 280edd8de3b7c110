"""The words for claims, and for the win."""

from emptychair.engine.bits import count_bits
from emptychair.engine.events import MAJOR, Event
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.text.phase import PhaseNarrator
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells


class ScoringNarrator(PhaseNarrator):
    @tells(Events.claimed)
    def claimed(self, seat: int, agenda: int) -> Event:
        gist = f"claims a victory card as {notation.AGENDAS[agenda]}"
        return self.main_deed(seat, gist, "DAWN-207", ids.victory_id(agenda // 2)).weighing(MAJOR)

    @tells(Events.tie_break)
    def tie_break(self) -> Event | None:
        """What decides among several players with every victory card."""
        state, names = self.state, self.seat_names
        wonders = {
            seat: count_bits(player.powers & cards.ALL_WONDERS)
            for seat, player in enumerate(state.players)
            if player.claims == state.victory_cards
        }
        if len(wonders) < 2:
            return None
        most = max(wonders.values())
        spaces = {
            seat: state.players[seat].cities + state.players[seat].tokens for seat in wonders if wonders[seat] == most
        }

        def listed(counts: dict[int, int]) -> str:
            return join_words(f"{names[seat]} has {count}" for seat, count in counts.items())

        text = f"among players with every victory card, most wonders wins: {listed(wonders)}"
        if len(spaces) > 1:
            text += f". That is a tie, so most spaces wins: {listed(spaces)}"
        if list(spaces.values()).count(max(spaces.values())) > 1:
            return self.say(f"{text}. That is a tie too, so the win is shared", "DAWN-210")
        return self.say(text, "DAWN-209")

    @tells(Events.won)
    def won(self, seat: int) -> Event:
        return self.does(seat, "has claimed every victory card, and wins", "DAWN-209")
