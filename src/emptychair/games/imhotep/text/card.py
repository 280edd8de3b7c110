"""The bot's reference card, and which of its clauses settled a decision."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from emptychair.engine.notes import Note
from emptychair.games.imhotep.automa import contests, meeples
from emptychair.games.imhotep.board import figures
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.kit.cards import Clause, Section
from emptychair.kit.contest import ContestReasons, losers_of
from emptychair.kit.wording import count_of

_PRIORITIES = {
    actions.DO_PLAY: Clause("Play a usable action tile, even at a loss.", "IMH-S4", Reasons.plays),
    actions.DO_UNLOAD: Clause("Unload a line that qualifies.", "IMH-S4", Reasons.unloads),
    actions.DO_ROLL: Clause("Roll the die and place a meeple.", "IMH-S4", Reasons.rolls),
}
_COUNTS = ("none", "one", "two", "three")
_MEASURES = {
    contests.CLASS: "The best class.",
    contests.DISTANCE: "Its meeple closest to the boat.",
    contests.ACTION_TILES: "The most action tiles for itself.",
    contests.GAIN: "The most points for itself.",
    contests.ADVANTAGE: "The most advantage: its points less yours.",
    contests.RATING: "The most advantage over the whole turn, counting the tile spent.",
}


def _contest(subject: int, measures: Iterable[int], rule: str, fixed_order: str) -> list[Clause]:
    lines = [Clause(_MEASURES[measure], rule, (subject, measure)) for measure in measures]
    return [*lines, Clause(f"The first of: {fixed_order}.", "IMH-S9", (subject, contests.FIXED_ORDER))]


def _ranked(names: Iterable[str], ranks: Iterable[int]) -> str:
    return ", ".join(name for _, name in sorted(zip(ranks, names, strict=True)))


def _classes(setup: Setup) -> list[Clause]:
    classes = sorted((number, *divmod(index, 4)) for index, number in enumerate(setup.line_classes) if number)
    return [
        Clause(
            f"{its} of its meeples and {yours or 'none'} of yours.",
            "IMH-S13",
            ("class", number),
            figures.line(its, yours),
            f"{_COUNTS[its].title()} of its own, {_COUNTS[yours]} of yours.",
        )
        for number, its, yours in classes
    ]


def _action_tiles(setup: Setup) -> list[Clause]:
    in_hand = count_of(meeples.meeples_needed(setup, constants.PLACE), "meeple")
    uses = {
        constants.TAKE: ("usable if a boat carries a site tile", "IMH-S22"),
        constants.SWAP: ("usable if a line qualifies. It swaps, and unloads the same boat", "IMH-S27"),
        constants.PLACE_UNLOAD: ("usable with a meeple in hand. It places, and unloads up to two boats", "IMH-S25"),
        constants.PLACE: (f"usable with {in_hand} in hand. It places up to 3, with a roll for each", "IMH-S24"),
    }
    return [Clause(f"{words.ACTION_TILES[tile]}: {use}.", rule, ("tile", tile)) for tile, (use, rule) in uses.items()]


def _placing(setup: Setup) -> list[Clause]:
    squares = ", ".join(str(square + 1) for square in setup.die_squares)
    return [
        Clause(
            f"The die numbers 1 to 9 stand for the squares {squares}.",
            "IMH-S5",
            figure=figures.harbour(setup),
            on_paper="Roll the ten-sided die for a square, and again on a 10.",
        ),
        Clause(
            "If the square rolled is taken, count down to an empty one, going from 1 round to 9.",
            "IMH-S10",
            Reasons.square_taken,
        ),
    ]


def _other_rules(setup: Setup) -> list[Clause]:
    keeps = "It keeps the tile in any case." if setup.keep_place_unload else "It then keeps the tile."
    return [
        Clause(f"Place & unload may find no line to unload. {keeps}", "IMH-S25", (Reasons.stops, constants.UNLOADING)),
        Clause("Every leftover tile goes to the bot.", "IMH-S17"),
        Clause(f"Each unplayed action tile scores it {setup.action_tile_points[constants.BOT]}.", "IMH-S28"),
    ]


def sections(setup: Setup) -> list[Section]:
    turn = [*(_PRIORITIES[verb] for verb in setup.priorities), Clause("Pass.", "IMH-S6", Reasons.passes)]
    lines, tiles = _ranked(words.LINES, setup.line_ranks), _ranked(words.ACTION_TILES.values(), setup.tile_ranks)
    boats = "any boat that qualifies" if setup.swap_any_boat else "the boat that it would unload"
    return [
        Section("Its turn: the first that it can do", turn, ["bot.priorities"]),
        Section("Where it places", _placing(setup), ordered=False),
        Section("The lines that qualify, by class", _classes(setup), ["bot.classes"]),
        Section(
            "Which line to unload",
            _contest(contests.WHICH_LINE, [*setup.line_measures, contests.ADVANTAGE], "IMH-S15", lines),
            ["bot.unload_by", "bot.line_order"],
            note="Each later line only breaks a tie. Points are the change in a score if the game ended now.",
        ),
        Section("Its action tiles", _action_tiles(setup), ordered=False),
        Section(
            "Which action tile to play",
            _contest(contests.WHICH_TILE, [contests.RATING], "IMH-S21", tiles),
            ["bot.tile_order"],
        ),
        Section(
            "Which tile to take",
            _contest(
                contests.WHICH_SLOT, setup.take_measures, "IMH-S23", "the lines in their order, then slots 1, 2, 3"
            ),
            ["bot.take_by"],
            note="A boat’s slot 1 is the farthest from the harbour.",
        ),
        Section(
            f"Which swap to make, on {boats}",
            _contest(contests.WHICH_SWAP, setup.swap_measures, "IMH-S27a", "slots 1 and 2, 1 and 3, 2 and 3"),
            ["bot.swap_by"],
        ),
        Section("Also", _other_rules(setup), ["bot.action_tile"], ordered=False),
    ]


def fired(core: ImhotepState, notes: Sequence[Note]) -> Iterator[Hashable]:
    if core.stage == constants.TURN_START:
        yield notes[-1].kind
    for note in notes:
        if (narrowed := note.of(ContestReasons.narrowed)) and losers_of(*narrowed[2:]):
            yield narrowed[:2]
        elif plays := note.of(Reasons.plays):
            yield "tile", *plays
        elif unloads := note.of(Reasons.unloads) or note.of(Reasons.unloads_swapped):
            bot, person = core.squares(constants.BOT), core.squares(constants.PERSON)
            yield "class", meeples.line_class(core.setup, bot, person, *unloads)
        elif note.kind is Reasons.square_taken:
            yield note.kind
        elif stops := note.of(Reasons.stops):
            yield note.kind, *stops
