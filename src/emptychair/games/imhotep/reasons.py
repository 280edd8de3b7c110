"""The bot's reasons in words. automa.py records them while it decides; nothing is decided here."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits, members
from emptychair.engine.errors import join_words
from emptychair.engine.events import Event, count_of, sentence, signed
from emptychair.games.imhotep import automa, pieces, words
from emptychair.games.imhotep.narration import EventNarrator
from emptychair.games.imhotep.state import ImhotepState

# For each measure: what is compared, and what the best option has.
_MEASURES = {
    automa.CLASS: ("the best class", "IMH-S13"),
    automa.DISTANCE: ("the bot’s meeple closest to the boat", "IMH-S16"),
    automa.ACTION_TILES: ("the most action tiles for the bot", "IMH-S27a"),
    automa.GAIN: ("the most points for the bot", "IMH-S8"),
    automa.ADVANTAGE: ("the most advantage, which is the bot’s points less yours", "IMH-S8"),
    automa.RATING: ("the most advantage over the whole turn, counting the tile spent", "IMH-S21"),
}


def _value(measure: int, value: int) -> str:
    match measure:
        case automa.CLASS:
            return f"class {-value}"
        case automa.DISTANCE:
            return f"{count_of(-value, 'square')} away"
        case automa.ACTION_TILES:
            return count_of(value, "action tile")
        case automa.RATING:
            return signed(value / pieces.SQUARES)
    return signed(value)


class ImhotepNarrator(EventNarrator):
    def __init__(self, state: ImhotepState, names: Sequence[str]) -> None:
        super().__init__(state, names)
        self._behind: list[tuple[int, int]] = []

    def _option(self, subject: int, option: int, located: bool = True) -> str:
        match subject:
            case automa.WHICH_TILE:
                return words.ACTION_TILES[option]
            case automa.WHICH_LINE:
                return f"the {words.LINES[option]}"
            case automa.WHICH_SLOT:
                where = f" ({words.LINES[option // 3]}, {words.ORDINALS[option % 3]} slot)" if located else ""
                return words.tile(self.state.slots[option]) + where
        first, second = (words.ORDINALS[slot % 3] for slot in pieces.swapped_slots(option))
        where = f" of the {words.LINES[option // 3]}" if self.state.setup.swap_any_boat else ""
        return f"swapping the {first} and {second} tiles{where}"

    def _marks(self, subject: int, options: Sequence[int]) -> tuple[str, ...]:
        match subject:
            case automa.WHICH_TILE:
                return tuple(words.holding_id(pieces.BOT, tile) for tile in options)
            case automa.WHICH_LINE:
                return tuple(map(words.boat_id, options))
            case automa.WHICH_SLOT:
                return tuple(map(words.slot_id, options))
        return tuple({words.slot_id(slot): 0 for swap in options for slot in pieces.swapped_slots(swap)})

    def behind(self, option: int, value: int) -> None:
        self._behind.append((option, value))

    def ahead(self, subject: int, measure: int, options: int, best: int) -> list[Event]:
        behind, self._behind = sorted(self._behind, key=lambda loser: -loser[1]), []
        leaders = members(options)
        names = join_words(self._option(subject, option) for option in leaders)
        if measure == automa.FIXED_ORDER:
            text, rule = f"The tie goes by a fixed order, in which {names} comes first.", "IMH-S9"
            losers = [self._option(subject, option) for option, _ in behind]
        else:
            what, rule = _MEASURES[measure]
            verb = "has" if len(leaders) == 1 else "tie for"
            text = sentence(f"{names} {verb} {what}: {_value(measure, best)}.")
            losers = [f"{self._option(subject, option, False)} ({_value(measure, value)})" for option, value in behind]
        events = [Event(text, rule, self._marks(subject, leaders))]
        if behind:
            marks = self._marks(subject, [option for option, _ in behind])
            events.append(Event(f"That rules out {join_words(dict.fromkeys(losers))}.", rule, marks, verdict="lost"))
        return events

    def tile_unusable(self, tile: int, meeples: int) -> Event:
        lack = {
            pieces.TAKE: "no boat carries a site tile",
            pieces.SWAP: "no line qualifies for unloading",
        }.get(tile, f"it needs {count_of(meeples, 'meeple')} in hand and has {self.state.in_hand(pieces.BOT)}")
        text = f"It cannot use its {words.ACTION_TILES[tile]} tile: {lack}."
        return Event(text, "IMH-S20", (words.holding_id(pieces.BOT, tile),), verdict="lost")

    def no_tile(self, held: int) -> Event:
        text = f"It cannot play an action tile: it holds none{' that it can use' if held else ''}."
        return Event(text, "IMH-S4", verdict="lost")

    def line_classed(self, line: int, found: int) -> Event:
        its, yours = (count_bits(self.state.squares(seat) & pieces.squares_of(line)) for seat in (1, 0))
        start, marks = f"The {words.LINES[line]} holds", (words.boat_id(line),)
        if not its:
            return Event(f"{start} only your meeples, so it never unloads there.", "IMH-S12", marks, verdict="lost")
        counts = f"{start} {its} of its meeples and {yours or 'none'} of yours"
        if not found:
            return Event(f"{counts}, which is not one of its classes.", "IMH-S13", marks, verdict="lost")
        return Event(f"{counts}, so it qualifies, in class {found}.", "IMH-S13", marks)

    def no_line(self) -> Event:
        text = "It cannot unload: no line qualifies, with a boat, two or more meeples, and one of them the bot’s."
        return Event(text, "IMH-S13", verdict="lost")

    def no_meeple(self) -> Event:
        return Event("It cannot place: it has no meeple in hand.", "IMH-S4", verdict="lost")

    def square_taken(self, number: int, square: int) -> Event:
        text = f"{number + 1} stands for square {square + 1}, which is taken, so it counts down."
        text = f"Square {square + 1} is taken, so it counts down." if number == square else text
        return Event(text, "IMH-S10", (words.square_id(square),), verdict="lost")

    def square_empty(self, die: int, number: int, square: int) -> Event:
        how = "that is" if die == number else "the first empty square counting down is"
        text = f"It rolled {die + 1}, and {how} square {square + 1}{', which is empty' if die == number else ''}."
        return Event(text, "IMH-S10", (words.square_id(square),), verdict="chosen")

    def swapping_on(self, lines: int) -> Event:
        text = f"It tries every swap on {join_words(map(words.boat, members(lines)))}."
        return Event(text, "IMH-S27a", tuple(map(words.boat_id, members(lines))))

    def plays(self, tile: int) -> Event:
        text = f"It plays an action tile whenever it can, so it plays {words.ACTION_TILES[tile]}."
        return Event(text, "IMH-S4", (words.holding_id(pieces.BOT, tile),), verdict="chosen")

    def unloads(self, line: int) -> Event:
        rule = "IMH-S4" if self.state.playing == pieces.NONE else "IMH-S26"
        return Event(f"So it unloads {words.boat(line)}.", rule, (words.boat_id(line),), verdict="chosen")

    def unloads_swapped(self, line: int) -> Event:
        return Event("It unloads the boat on which it swapped.", "IMH-S27a", (words.boat_id(line),), verdict="chosen")

    def takes(self, slot: int) -> Event:
        text = f"So it takes {self._option(automa.WHICH_SLOT, slot)}."
        return Event(text, "IMH-S22", (words.slot_id(slot),), verdict="chosen")

    def swaps(self, swap: int) -> Event:
        first, second = (words.tile(self.state.slots[slot]) for slot in pieces.swapped_slots(swap))
        marks = self._marks(automa.WHICH_SWAP, [swap])
        return Event(f"So it swaps {first} with {second}.", "IMH-S27", marks, verdict="chosen")

    def rolls(self) -> Event:
        return Event("It has a meeple in hand, so it rolls for a square to place it on.", "IMH-S4", verdict="chosen")

    def passes(self) -> Event:
        return Event("It can do nothing, so it passes.", "IMH-S6", verdict="chosen")

    def stops(self, stage: int) -> Event:
        if stage == pieces.UNLOADING:
            return Event("So the turn counts as a plain placing, and it keeps the tile.", "IMH-S25", verdict="chosen")
        return Event("So it stops after one boat.", "IMH-S26", verdict="chosen")
