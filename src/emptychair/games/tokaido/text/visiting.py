"""The words for what a Pilgrim does at a station, and for the Wave tiles."""

from emptychair.engine.events import NOTABLE, Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, rank_tracks, visiting
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.rows import part, with_part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _label(state: TokaidoState, names: Words, tile: int) -> str:
    """Whoever may choose the side is told of both."""
    sides = (2 * tile, 2 * tile + 1) if state.setup.choose_wave_side else (part(state.sides, tile),)
    effects = "; or ".join(f"{words.side(side)}: {words.EFFECTS[side]}" for side in sides)
    holder = part(state.holders, tile)
    source = "" if holder == constants.BOARD else f", from {names.seats[holder]}"
    return f"{CHARACTERS[tile]}’s tile{source}. {effects}"


def _refusal(state: TokaidoState, names: Words, tile: int) -> str:
    return {
        constants.TILE_HELD: "You hold that tile already.",
        constants.BOARD_COMES_FIRST: "While the board has a tile, you must take one from there.",
        constants.NOT_NOW: "",
    }[visiting.obstacle(state, tile)]


def _tiles(state: TokaidoState) -> range:
    return range(constants.CHARACTERS if state.stage == constants.WAVING else 0)


PHASE = Phase(
    {
        actions.DO_WAVE: Verb(_label, lambda state, names, tile: ids.wave_id(tile), _refusal, _tiles),
        actions.DO_FLIP: Verb(lambda state, names, side: f"{words.side(side)}: {words.EFFECTS[side]}"),
    },
    {
        constants.WAVING: lambda state, names: "take a Wave tile",
        constants.CHOOSING_SIDE: lambda state, names: f"choose the side of {words.wave(state.tile)}",
    },
)


def _taken(deed: Event, holder: int) -> Event:
    return (deed if holder == constants.BOARD else deed.befalling(holder)).weighing(NOTABLE)


class VisitingNarrator(PhaseNarrator):
    @tells(Events.counted)
    def counted(self, seat: int, kind: int, count: int, other: int) -> list[Event]:
        last = self.setup.last_temple if kind == constants.TEMPLE else self.setup.last_garden
        mark = ids.board_id(seat, notation.STATIONS[kind])
        more = f", so the Pilgrim scores {count * other}"
        deed = self.deed(seat, f"reaches {words.KINDS[kind]} {count}", "TOK-22", mark, more=more)
        return [deed, *self.trigger(count == last)]

    @tells(Events.was_paid)
    def was_paid(self, seat: int, coins: int) -> Event:
        return self.deed(
            seat,
            f"gains {count_of(coins, 'coin')}",
            "TOK-22",
            ids.board_id(seat, "coins"),
            more=", the boutique’s price",
        )

    @tells(Events.took_spring)
    def took_spring(self, seat: int, holder: int) -> Event:
        said = self.deed(seat, f"takes the Hot Spring token from {self.names.holder(holder)}", "TOK-22", ids.SPRING_ID)
        return _taken(said, holder)

    @tells(Events.gained_nothing)
    def gained_nothing(self, seat: int, kind: int) -> Event:
        why = {constants.HOT_SPRING: "holds the Hot Spring token", constants.SEASHORE: "holds all three Wave tiles"}
        has = why.get(kind, f"has the highest {words.KINDS[kind]} count")
        return Event(f"{self.seat_names[seat]} already {has}, and gains nothing.", "TOK-22")

    def _what_it_shows(self, tile: int) -> str:
        side = part(self.state.sides, tile)
        if self.setup.choose_wave_side or side == constants.NO_SIDE:
            return ""
        return f". It shows {words.side(side)}: {words.EFFECTS[side]}"

    @tells(Events.took_wave)
    def took_wave(self, seat: int, tile: int, holder: int) -> list[Event]:
        gist, mark = f"takes {words.wave(tile)} from {self.names.holder(holder)}", ids.wave_id(tile)
        tokens = self.state.purple.tokens
        if self.state.is_automa(seat):
            space = rank_tracks.tile_space(self.setup, tile, part(tokens, tile))
            where = "beside the track of that card" if space == NONE else f"on space {space} of that card"
            deed = self.deed(seat, gist, "TOK-A18", mark, more=f", and lays it {where}")
        else:
            deed = self.deed(seat, gist, "TOK-25", mark, more=self._what_it_shows(tile))
        events = [_taken(deed, holder)]
        if self.setup.solo:
            holders = self.state.holders
            was, now = (
                part(rank_tracks.ranks_of(self.setup, tokens, row), tile)
                for row in (with_part(holders, tile, holder), holders)
            )
            if was != now:
                events.append(
                    Event(f"Her {CHARACTERS[tile]}’s Rank goes from {was} to {now}.", "TOK-A14", (ids.card_id(tile),))
                )
        return events

    @tells(Events.chose_side)
    def chose_side(self, seat: int, side: int) -> Event:
        return self.deed(
            seat, f"chooses {words.side(side)}", "TOK-26", ids.wave_id(side // 2), more=f": {words.EFFECTS[side]}"
        )
