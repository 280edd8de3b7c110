"""Automa's reasons in words. `automa` records them while she decides; nothing is decided here."""

from typing import NamedTuple

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.events import Reasons
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.phase import PhaseNarrator
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


class Listing(NamedTuple):
    """An available die, as she weighed it."""

    steps: int
    rank: int
    landing: int
    brings: int


class ReasonNarrator(PhaseNarrator):
    def __init__(self, state: TokaidoState, names: Words) -> None:
        super().__init__(state, names)
        self._list: dict[int, Listing] = {}
        self._ties: list[Event] = []
        self._steps: list[Event] = []

    @tells(Reasons.listed)
    def listed(self, die: int, steps: int, rank: int, landing: int, brings: int) -> None:
        self._list[die] = Listing(steps, rank, landing, brings)

    @tells(Reasons.tied)
    def tied(self, higher: int, lower: int, rank: int) -> None:
        text = (
            f"The {CHARACTERS[higher]} and the {CHARACTERS[lower]} both have Rank {rank}; "
            f"the {CHARACTERS[higher]} die is higher in the column, so it is listed first."
        )
        self._ties.append(Event(text, "TOK-A26", (ids.die_id(higher), ids.die_id(lower))))

    def _step(self, wanted: int | None = None) -> str:
        """The step of her card that looks for something; by default the last, which takes any die."""
        return f"Step {[*self.setup.priorities, None].index(wanted) + 1}"

    @tells(Reasons.no_seashore)
    def no_seashore(self) -> None:
        pilgrim = self._list.get(constants.PILGRIM)
        if pilgrim is None:
            why = "the Pilgrim die is gone"
        elif self.setup.kinds[pilgrim.landing] == constants.SEASHORE:
            why = "she has all three Wave tiles"
        else:
            why = "her Pilgrim would not stop on a Seashore"
        text = f"{self._step(constants.WAVE_TILE)}, a Wave tile, does not apply: {why}."
        self._steps.append(Event(text, "TOK-A26", verdict="lost"))

    @tells(Reasons.for_seashore)
    def for_seashore(self, die: int) -> list[Event]:
        why = f"{self._step(constants.WAVE_TILE)}: her Pilgrim would stop on a Seashore and she lacks a Wave tile"
        return self._chosen(die, why, "TOK-A26")

    @tells(Reasons.for_advance)
    def for_advance(self, die: int) -> list[Event]:
        why = f"{self._step(constants.ADVANCE)}: the {CHARACTERS[die]} die is the first listed that advances her"
        return self._chosen(die, why, "TOK-A26")

    @tells(Reasons.no_advance)
    def no_advance(self) -> None:
        text = f"{self._step(constants.ADVANCE)} does not apply: no available die advances her."
        self._steps.append(Event(text, "TOK-A26", verdict="lost"))

    @tells(Reasons.heads_list)
    def heads_list(self, die: int) -> list[Event]:
        why = f"{self._step()}: the {CHARACTERS[die]} die heads the list"
        if self._list[die].brings == constants.NO_MOVE:
            return self._chosen(die, f"{why}, though nothing can move", "TOK-A27")
        return self._chosen(die, why, "TOK-A26")

    def _chosen(self, chosen: int, why: str, rule: str) -> list[Event]:
        marks = ids.die_id(chosen), ids.place_id(self.setup, self._list[chosen].landing)
        choice = Event(f"{why}, so she takes that die.", rule, marks, verdict="chosen")
        return [*(self._listing(die, die == chosen) for die in self._list), *self._ties, *self._steps, choice]

    def _listing(self, die: int, chosen: bool) -> Event:
        steps, rank, landing, brings = self._list[die]
        place, rule = self.names.place(landing), "TOK-A12"
        if brings == constants.NO_MOVE:
            result, rule = f"would land on {place}, which is occupied, so it cannot move or advance her", "TOK-A11"
        elif brings == constants.ADVANCE:
            result = f"would land on {place}, which advances her"
        elif brings == constants.WAVE_TILE:
            result, rule = f"would land on {place}, which gains a Wave tile but does not advance her", "TOK-A18"
        elif self.setup.is_marked(landing):
            result = f"would land on {place}, which is marked and does not advance her"
        else:
            result = f"would land on {place}, which does not advance her"
        if die == constants.ARTIST:
            result = result.replace("land on", "land in")
        marks = ids.die_id(die), ids.place_id(self.setup, landing)
        return Event(
            f"{CHARACTERS[die]} die ({steps}), Rank {rank}: {result}.",
            rule,
            marks,
            verdict="chosen" if chosen else "lost",
        )

    @tells(Reasons.route)
    def route(self, character: int, steps: int, origin: int, place: int) -> Event:
        if character == constants.PILGRIM:
            skipped = ", and on to the next free one" if (origin + steps) % self.setup.ring != place else ""
            way, rule = f"{count_of(steps, 'station')} clockwise{skipped}", "TOK-A9"
        else:
            way, rule = (
                f"{count_of(steps, 'town' if character == constants.MERCHANT else 'area')} round her loop",
                "TOK-A10",
            )
        text = f"Her {CHARACTERS[character]} goes {way}: from {self.names.place(origin)} to {self.names.place(place)}."
        return Event(text, rule, (ids.place_id(self.setup, origin), ids.place_id(self.setup, place)))

    @tells(Reasons.candidates)
    def candidates(self, holder: int, tiles: int, ranks: int) -> Event:
        source = "the tiles on the board" if holder == constants.BOARD else "your tiles, since the board has none"
        listed = join_words(f"the {CHARACTERS[tile]}’s (Rank {part(ranks, tile)})" for tile in members(tiles))
        return Event(f"She chooses among {source}: {listed}.", "TOK-A18", tuple(map(ids.wave_id, members(tiles))))

    @tells(Reasons.best_tile)
    def best_tile(self, best: int, tiles: int, ranks: int) -> Event:
        why = "it is the only one" if len(members(tiles)) == 1 else "its Rank is the highest"
        if [part(ranks, tile) for tile in members(tiles)].count(part(ranks, best)) > 1:
            why = "the highest Rank is shared, and ties go " + ", then ".join(
                CHARACTERS[tile] for tile in self.setup.wave_order
            )
        return Event(f"She takes {words.wave(best)}: {why}.", "TOK-A18", (ids.wave_id(best),), verdict="chosen")
