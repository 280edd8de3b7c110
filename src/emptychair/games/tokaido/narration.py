"""Events in words."""

from emptychair.engine.core import Core
from emptychair.engine.events import Event
from emptychair.games.tokaido import automa, notation, pieces, words
from emptychair.games.tokaido.orders import Orders
from emptychair.games.tokaido.pieces import NONE, part
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import CHARACTERS, Words, board_id
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import Narrator
from emptychair.kit.wording import count_of, sentence

_MOVE_RULES = ("TOK-21", "TOK-27", "TOK-33")


def tie_break(state: TokaidoState, names: Words) -> str:
    if state.score(0) != state.score(1):
        return ""
    coins = [state.green.coins, state.purple.coins]
    if coins[0] == coins[1]:
        return "Points and coins are level, so the win is shared."
    return f"Points are level, and {names.seats[coins.index(max(coins))]} has more coins: {max(coins)} to {min(coins)}."


class EventNarrator(Narrator):
    def __init__(self, state: TokaidoState, names: Words) -> None:
        super().__init__(names.seats)
        self.state = state
        self.setup = state.setup
        self.names = names
        self.orders = Orders(state, names)

    def _trigger(self, reached: bool, rule: str = "TOK-37") -> list[Event]:
        return (
            [Event("That triggers the end: this round is the last.", rule, order="This round is the last.")]
            if reached
            else []
        )

    def _what_it_shows(self, tile: int) -> str:
        side = part(self.state.sides, tile)
        if self.setup.choose_wave_side or side == pieces.NO_SIDE:
            return ""
        return f". It shows {words.side(side)}: {words.EFFECTS[side]}"

    def dealt(self, town: int, boutique: int) -> Event:
        text = f"The boutique of {self.names.place(town)} buys {words.boutique(boutique)}."
        return Event(text, "TOK-14", (self.names.place_id(town),))

    def flipped(self, side: int) -> Event:
        text = sentence(f"{words.wave(side // 2)} shows {words.side(side)}: {words.EFFECTS[side]}.")
        return Event(text, "TOK-26", (words.wave_id(side // 2),))

    def led(self, seat: int, round: int) -> Event:
        return Event(f"{self.seat_names[seat]} leads round {round}.", "TOK-17")

    def rolled(self, die: int, number: int) -> Event:
        return Event(f"The {CHARACTERS[die]} die shows {number}.", "TOK-17", (words.die_id(die),))

    def ordered(self, column: int) -> Event:
        dice = ", ".join(CHARACTERS[die] for die in notation.top_first(column))
        return Event(f"The column, from the top: {dice}.", "TOK-A25")

    def took_die(self, seat: int, die: int, number: int) -> Event:
        rule = "TOK-A26" if self.state.is_automa(seat) else "TOK-17"
        return self.deed(seat, f"takes the {CHARACTERS[die]} die ({number})", rule, words.die_id(die))

    def stuck(self, seat: int, character: int, place: int) -> Event:
        rule = "TOK-A27" if self.state.is_automa(seat) else "TOK-19"
        more = f", which has nowhere to stop and stays in {self.names.place(place)}"
        return self.deed(seat, f"cannot move the {CHARACTERS[character]}", rule, self.names.place_id(place), more=more)

    def moved(self, seat: int, character: int, place: int) -> Event:
        rule = "TOK-A9" if self.state.is_automa(seat) else _MOVE_RULES[character]
        gist = f"moves the {CHARACTERS[character]} to {self.names.place(place)}"
        return self.deed(seat, gist, rule, self.names.place_id(place))

    def counted(self, seat: int, kind: int, count: int, other: int) -> list[Event]:
        last = self.setup.last_temple if kind == pieces.TEMPLE else self.setup.last_garden
        mark = board_id(seat, notation.STATIONS[kind])
        more = f", so the Pilgrim scores {count * other}"
        return [
            self.deed(seat, f"reaches {words.KINDS[kind]} {count}", "TOK-22", mark, more=more),
            *self._trigger(count == last),
        ]

    def was_paid(self, seat: int, coins: int) -> Event:
        return self.deed(
            seat, f"gains {count_of(coins, 'coin')}", "TOK-22", board_id(seat, "coins"), more=", the boutique’s price"
        )

    def took_spring(self, seat: int, holder: int) -> Event:
        return self.deed(
            seat, f"takes the Hot Spring token from {self.names.holder(holder)}", "TOK-22", words.SPRING_ID
        )

    def gained_nothing(self, seat: int, kind: int) -> Event:
        why = {pieces.HOT_SPRING: "holds the Hot Spring token", pieces.SEASHORE: "holds all three Wave tiles"}
        has = why.get(kind, f"has the highest {words.KINDS[kind]} count")
        return Event(f"{self.seat_names[seat]} already {has}, and gains nothing.", "TOK-22")

    def made_slab(self, seat: int, slabs: int, coins: int) -> list[Event]:
        more = (
            f": {count_of(slabs, 'slab')} for {self.setup.slab_points[slabs]} points, "
            f"and {count_of(coins, 'coin')} over"
        )
        made = self.deed(
            seat, f"turns {self.setup.slab_price} coins into a gold slab", "TOK-31", board_id(seat, "slabs"), more=more
        )
        return [made, *self._trigger(slabs == self.setup.last_slab())]

    def took_wave(self, seat: int, tile: int, holder: int) -> list[Event]:
        gist, mark = f"takes {words.wave(tile)} from {self.names.holder(holder)}", words.wave_id(tile)
        tokens = self.state.purple.tokens
        if self.state.is_automa(seat):
            space = automa.tile_space(self.setup, tile, part(tokens, tile))
            where = "beside the track of that card" if space == NONE else f"on space {space} of that card"
            events = [self.deed(seat, gist, "TOK-A18", mark, more=f", and lays it {where}")]
        else:
            events = [self.deed(seat, gist, "TOK-25", mark, more=self._what_it_shows(tile))]
        if self.setup.solo:
            holders = self.state.holders
            was, now = (
                part(automa.ranks_of(self.setup, tokens, row), tile)
                for row in (pieces.with_part(holders, tile, holder), holders)
            )
            if was != now:
                events.append(
                    Event(f"Her {CHARACTERS[tile]}’s Rank goes from {was} to {now}.", "TOK-A14", (words.card_id(tile),))
                )
        return events

    def chose_side(self, seat: int, side: int) -> Event:
        return self.deed(
            seat, f"chooses {words.side(side)}", "TOK-26", words.wave_id(side // 2), more=f": {words.EFFECTS[side]}"
        )

    def drew(self, seat: int, ware: int) -> Event:
        return self.deed(seat, f"draws {words.a_ware(ware)}", "TOK-29", words.ware_id(seat, ware))

    def returned(self, seat: int, ware: int, limit: int) -> Event:
        text = (
            f"{self.seat_names[seat]} may carry only {count_of(limit, 'ware')}, "
            f"and returns {words.a_ware(ware)} to the bag."
        )
        return Event(
            text, "TOK-29" if self.state.character == pieces.MERCHANT else "TOK-32", (words.ware_id(seat, ware),)
        )

    def had_nothing_to_sell(self, seat: int, town: int) -> Event:
        return Event(
            f"{self.seat_names[seat]} has no {words.wares(self.state.boutiques[town] // pieces.PRICES)} to sell there.",
            "TOK-30",
        )

    def sold(self, seat: int, count: int, town: int, coins: int) -> Event:
        if count == 0:
            return self.deed(seat, "sells nothing", "TOK-30")
        gist = f"sells {words.wares(self.state.boutiques[town] // pieces.PRICES, count)} for {count_of(coins, 'coin')}"
        return self.deed(seat, gist, "TOK-30", self.names.place_id(town), board_id(seat, "coins"))

    def painted(self, seat: int, area: int, count: int) -> Event:
        more = f", and turns up {count_of(count, 'painting') if count else 'nothing'}"
        return self.deed(seat, "paints", "TOK-35", self.names.place_id(area), more=more)

    def revealed(self, seat: int, symbol: int, slot: int) -> Event:
        text = f"{self.seat_names[seat]}’s painting {slot} is a {notation.SYMBOLS[symbol]} scene."
        return Event(text, "TOK-35", (board_id(seat, f"painting-{slot}"),))

    def gave(self, seat: int, symbol: int, given: int, area: int) -> list[Event]:
        rule = "TOK-36" if self.setup.symbols[area] == symbol else "TOK-26"
        more = f": {given} given, for {self.setup.gift_points[given]} points"
        gift = self.deed(
            seat, f"gives a {notation.SYMBOLS[symbol]} painting", rule, board_id(seat, f"painting-{given}"), more=more
        )
        return [gift, *self._trigger(given == self.setup.last_gift())]

    def repeated(self, seat: int, die: int, number: int) -> Event:
        more = f", to use the {CHARACTERS[die]} die ({number}) again"
        return self.deed(seat, "spends the Hot Spring token", "TOK-23", words.SPRING_ID, more=more)

    def kept_spring(self, seat: int) -> Event:
        return Event(f"{self.seat_names[seat]} keeps the Hot Spring token.", "TOK-23")

    def advanced(self, card: int, before: int, after: int, holders: int) -> list[Event]:
        start, space, mark = part(before, card), part(after, card), words.card_id(card)
        rank = part(automa.ranks_of(self.setup, after, holders), card)
        if space == start:
            return [
                Event(f"Her {CHARACTERS[card]}’s token is on its final space, and stays there.", "TOK-A17", (mark,))
            ]
        more = f": her {CHARACTERS[card]}’s token is on space {space}"
        events = [self.deed(pieces.AUTOMA, f"advances (Rank now {rank})", "TOK-A16", mark, more=more)]
        if space > start + 1:
            tile = automa.tile_space(self.setup, card, space)
            where = "leaves the track" if tile == NONE else f"moves on to space {tile}"
            order = f"Move its Wave tile {'off the track' if tile == NONE else 'to the next Wave icon'}."
            text = f"The token jumped her Wave tile, which {where}."
            events.append(Event(text, "TOK-A19", (words.wave_id(card),), order=order))
        return events + self._trigger(space == part(self.setup.last_spaces, card), "TOK-A28")

    def did_not_advance(self, place: int) -> Event:
        kind = self.setup.kinds[place]
        why = "it is marked" if self.setup.marked >> place & 1 else f"a {words.KINDS[kind]} does nothing for her"
        if kind == pieces.SEASHORE:
            why = "she has all three Wave tiles"
        return self.deed(pieces.AUTOMA, "does not advance", "TOK-A12", more=f": {why}")

    def ended(self) -> Event:
        return self.outcome(self.state, "The journey is over.", tie_break(self.state, self.names))

    def outcome(self, game: Core, opening: str, tie: str) -> Event:
        scores = [game.score(seat) for seat in (0, 1)]
        winners = [self.seat_names[seat] for seat in (0, 1) if game.has_won(seat)]
        result = f"{join_words(winners)} {'wins' if len(winners) == 1 else 'win'}, {max(scores)} to {min(scores)}."
        return Event(f"{opening} {result} {tie}".strip(), "TOK-40")
