"""The words for what a stop does for Automa's cards."""

from emptychair.engine.events import NOTABLE, Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.rules import constants, rank_tracks
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.phase import PhaseNarrator
from emptychair.games.tokaido.text.words import CHARACTERS
from emptychair.kit.narration import tells


class RankTrackNarrator(PhaseNarrator):
    @tells(Events.advanced)
    def advanced(self, card: int, before: int, after: int, holders: int) -> list[Event]:
        start, space, mark = part(before, card), part(after, card), ids.card_id(card)
        rank = part(rank_tracks.ranks_of(self.setup, after, holders), card)
        if space == start:
            return [
                Event(f"Her {CHARACTERS[card]}’s token is on its final space, and stays there.", "TOK-A17", (mark,))
            ]
        more = f": her {CHARACTERS[card]}’s token is on space {space}"
        deed = self.deed(constants.AUTOMA, f"advances (Rank now {rank})", "TOK-A16", mark, more=more).weighing(NOTABLE)
        events = [deed]
        if space > start + 1:
            tile = rank_tracks.tile_space(self.setup, card, space)
            where = "leaves the track" if tile == NONE else f"moves on to space {tile}"
            text = f"The token jumped her Wave tile, which {where}."
            events.append(Event(text, "TOK-A19", (ids.wave_id(card),)))
        return events + self.trigger(space == part(self.setup.last_spaces, card), "TOK-A28")

    @tells(Events.did_not_advance)
    def did_not_advance(self, place: int) -> Event:
        kind = self.setup.kinds[place]
        why = "it is marked" if self.setup.is_marked(place) else f"a {words.KINDS[kind]} does nothing for her"
        if kind == constants.SEASHORE:
            why = "she has all three Wave tiles"
        return self.deed(constants.AUTOMA, "does not advance", "TOK-A12", more=f": {why}")
