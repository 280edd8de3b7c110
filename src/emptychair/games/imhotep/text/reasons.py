"""The bot's reasons in words. `automa` gives them while it decides; nothing is decided here."""

from collections import Counter
from collections.abc import Sequence

from emptychair.engine.bits import count_bits, members
from emptychair.engine.events import Event
from emptychair.games.imhotep.automa import contests
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.rules import actions, constants, geometry
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.phase import PhaseNarrator
from emptychair.inputs.errors import join_words
from emptychair.kit.contest import ContestReasons, Measured, leaders_of, losers_of
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of, sentence, signed

_ADVANTAGE = "advantage (the bot’s points less yours)"
# For each measure: what the best option has, and what options that tie are level on.
_MEASURES = {
    contests.CLASS: ("is in the best class", "for the best class"),
    contests.DISTANCE: ("has the bot’s meeple closest to its boat", "on how close the bot’s meeple is to the boat"),
    contests.ACTION_TILES: ("wins the bot the most action tiles", "on action tiles won"),
    contests.GAIN: ("scores the bot the most points", "on points for the bot"),
    contests.ADVANTAGE: (f"gives the most {_ADVANTAGE}", f"on {_ADVANTAGE}"),
    contests.RATING: ("gives the most advantage, counting the tile spent", "on advantage, counting the tile spent"),
}
_RULE_OF_MEASURE = {contests.CLASS: "IMH-S13", contests.DISTANCE: "IMH-S16", contests.FIXED_ORDER: "IMH-S9"}
RULE_OF_SUBJECT = {
    contests.WHICH_TILE: "IMH-S21",
    contests.WHICH_LINE: "IMH-S15",
    contests.WHICH_SLOT: "IMH-S23",
    contests.WHICH_SWAP: "IMH-S27a",
}


def _value(measure: int, value: int, options: Sequence[int]) -> str:
    match measure:
        case contests.CLASS:
            return f"class {-value}"
        case contests.DISTANCE:
            return f"{count_of(-value, 'square')} away"
        case contests.ACTION_TILES:
            return str(value or "none")
        case contests.RATING:
            return signed(value / constants.SQUARES) + (" on average" if constants.PLACE_UNLOAD in options else "")
    return signed(value)


class ReasonNarrator(PhaseNarrator):
    def __init__(self, state: ImhotepState, names: Sequence[str]) -> None:
        super().__init__(state, names)
        self._last_tie: tuple[int, int] | None = None
        self._named_losers = False

    def _option(self, subject: int, option: int, located: bool = False) -> str:
        match subject:
            case contests.WHICH_TILE:
                return words.ACTION_TILES[option]
            case contests.WHICH_LINE:
                return f"the {words.LINES[option]}"
            case contests.WHICH_SLOT:
                where = f" ({words.LINES[option // 3]}, {words.ORDINALS[option % 3]} slot)" if located else ""
                return words.tile(self.state.slots[option]) + where
        first, second = (words.ORDINALS[slot % 3] for slot in geometry.swapped_slots(option))
        where = f" of the {words.LINES[option // 3]}" if self.state.setup.swap_any_boat else ""
        return f"swapping the {first} and {second} tiles{where}"

    def _tied(self, subject: int, options: int, all_of_them: bool) -> str:
        """Who ties. Options that have just been named, or all the swaps, are not listed again."""
        if self._last_tie == (subject, options):
            return "those left also" if self._named_losers else "they also"
        if subject == contests.WHICH_SWAP and all_of_them:
            return f"all {count_bits(options)} swaps"
        if subject == contests.WHICH_SLOT:
            copies = Counter(self.state.slots[slot] for slot in members(options))
            return join_words(words.tiles(kind, count) for kind, count in copies.items())
        return join_words(self._option(subject, option) for option in members(options))

    def _marks(self, subject: int, options: Sequence[int]) -> tuple[str, ...]:
        match subject:
            case contests.WHICH_TILE:
                return tuple(ids.holding_id(constants.BOT, tile) for tile in options)
            case contests.WHICH_LINE:
                return tuple(map(ids.boat_id, options))
            case contests.WHICH_SLOT:
                return tuple(map(ids.slot_id, options))
        return tuple({ids.slot_id(slot): 0 for swap in options for slot in geometry.swapped_slots(swap)})

    @tells(ContestReasons.narrowed)
    def narrowed(self, subject: int, measure: int, best: int, measured: Measured) -> list[Event]:
        leaders, behind = leaders_of(best, measured), losers_of(best, measured)
        options = sum(1 << option for option in leaders)
        rule = _RULE_OF_MEASURE.get(measure) or RULE_OF_SUBJECT[subject]
        marks, beaten = self._marks(subject, leaders), self._marks(subject, [option for option, _ in behind])
        if measure == contests.FIXED_ORDER:
            first = self._option(subject, leaders[0], located=True)
            return [Event(f"A fixed order breaks the tie, and {first} comes first.", rule, marks)]
        has_most, level_on = _MEASURES[measure]
        if len(leaders) == 1:
            verdict = f"{self._option(subject, leaders[0])} {has_most}"
        else:
            verdict = f"{self._tied(subject, options, not behind)} tie {level_on}"
        self._last_tie, self._named_losers = (subject, options), bool(behind)
        events = [Event(sentence(f"{verdict}: {_value(measure, best, leaders)}."), rule, marks)]
        if behind:
            losers = (f"{self._option(subject, loser)} ({_value(measure, value, [loser])})" for loser, value in behind)
            events.append(Event(f"That rules out {join_words(dict.fromkeys(losers))}.", rule, beaten, verdict="lost"))
        return events

    @tells(Reasons.tile_unusable)
    def tile_unusable(self, tile: int, meeples: int) -> Event:
        lack = {
            constants.TAKE: "no boat carries a site tile",
            constants.SWAP: "no line qualifies for unloading",
        }.get(tile, f"it needs {count_of(meeples, 'meeple')} in hand and has {self.state.in_hand(constants.BOT)}")
        text = f"It cannot use its {words.ACTION_TILES[tile]} tile: {lack}."
        return Event(text, "IMH-S20", (ids.holding_id(constants.BOT, tile),), verdict="lost")

    @tells(Reasons.no_tile)
    def no_tile(self, held: int) -> Event:
        text = f"It cannot play an action tile: it holds none{' that it can use' if held else ''}."
        return Event(text, "IMH-S4", verdict="lost")

    @tells(Reasons.line_classed)
    def line_classed(self, line: int, found: int) -> Event:
        its, yours = (count_bits(self.state.squares(seat) & geometry.squares_of(line)) for seat in (1, 0))
        start, marks = f"The {words.LINES[line]} holds", (ids.boat_id(line),)
        if not its:
            text = f"{start} only your meeples, and the bot never unloads such a line."
            return Event(text, "IMH-S12", marks, verdict="lost")
        counts = f"{start} {its} of the bot’s meeples and {yours or 'none'} of yours"
        if not found:
            return Event(f"{counts}, which is in no class of line that it unloads.", "IMH-S13", marks, verdict="lost")
        return Event(f"{counts}, so it qualifies, in class {found} (class 1 is best).", "IMH-S13", marks)

    @tells(Reasons.no_line)
    def no_line(self) -> Event:
        text = "It cannot unload: no line qualifies. A boat needs 2 or more meeples, at least one of them the bot’s."
        return Event(text, "IMH-S13", verdict="lost")

    @tells(Reasons.no_meeple)
    def no_meeple(self) -> Event:
        return Event("It cannot place: it has no meeple in hand.", "IMH-S4", verdict="lost")

    @tells(Reasons.square_taken)
    def square_taken(self, die: int, number: int, square: int) -> Event:
        if die == number:
            text = f"It rolled {die + 1}, but square {square + 1} is taken, so it counts down."
        else:
            text = f"Square {square + 1}{'' if number == square else f', for {number + 1},'} is taken too."
        return Event(text, "IMH-S10", (ids.square_id(square),), verdict="lost")

    @tells(Reasons.square_empty)
    def square_empty(self, die: int, number: int, square: int) -> Event:
        if die == number:
            text = f"It rolled {die + 1}, and square {square + 1} is empty."
        else:
            text = f"The first empty one{', going from 1 round to 9,' if number > die else ''} is square {square + 1}."
        return Event(text, "IMH-S10", (ids.square_id(square),), verdict="chosen")

    @tells(Reasons.swapping_on)
    def swapping_on(self, lines: int) -> Event:
        text = f"It tries every swap on {join_words(map(words.boat, members(lines)))}."
        return Event(text, "IMH-S27a", tuple(map(ids.boat_id, members(lines))))

    @tells(Reasons.plays)
    def plays(self, tile: int) -> Event:
        why = (
            "It plays an action tile whenever it can, so" if self.state.setup.priorities[0] == actions.DO_PLAY else "So"
        )
        text = f"{why} it plays {words.ACTION_TILES[tile]}."
        return Event(text, "IMH-S4", (ids.holding_id(constants.BOT, tile),), verdict="chosen")

    @tells(Reasons.unloads)
    def unloads(self, line: int) -> Event:
        rule = "IMH-S4" if self.state.playing == constants.NONE else "IMH-S26"
        return Event(f"So it unloads {words.boat(line)}.", rule, (ids.boat_id(line),), verdict="chosen")

    @tells(Reasons.unloads_swapped)
    def unloads_swapped(self, line: int) -> Event:
        return Event("It unloads the boat on which it swapped.", "IMH-S27a", (ids.boat_id(line),), verdict="chosen")

    @tells(Reasons.takes)
    def takes(self, slot: int) -> Event:
        text = f"So it takes {self._option(contests.WHICH_SLOT, slot, located=True)}."
        return Event(text, "IMH-S22", (ids.slot_id(slot),), verdict="chosen")

    @tells(Reasons.swaps)
    def swaps(self, swap: int) -> Event:
        first, second = (self.state.slots[slot] for slot in geometry.swapped_slots(swap))
        effect = ", which changes nothing" if first == second else ""
        marks = self._marks(contests.WHICH_SWAP, [swap])
        return Event(f"So it swaps {words.swap(first, second)}{effect}.", "IMH-S27", marks, verdict="chosen")

    @tells(Reasons.rolls)
    def rolls(self) -> Event:
        return Event("It has a meeple in hand, so it rolls the die to place one.", "IMH-S4", verdict="chosen")

    @tells(Reasons.passes)
    def passes(self) -> Event:
        return Event("It can do nothing, so it passes.", "IMH-S6", verdict="chosen")

    @tells(Reasons.stops)
    def stops(self, stage: int) -> Event:
        if stage == constants.UNLOADING:
            return Event("So the turn counts as a plain placing, and it keeps the tile.", "IMH-S25", verdict="chosen")
        return Event("So it stops after one boat.", "IMH-S26", verdict="chosen")
