"""The bot's reference card, and which of its lines settled a decision."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from emptychair.engine.cards import Line, Section
from emptychair.engine.core import Note
from emptychair.engine.events import count_of
from emptychair.games.imhotep import automa, pieces, words
from emptychair.games.imhotep.pieces import Setup
from emptychair.games.imhotep.ruleset import Imhotep
from emptychair.games.imhotep.state import ImhotepState

_PRIORITIES = {
    pieces.DO_PLAY: Line("Play a usable action tile, even at a loss.", "IMH-S4", "plays"),
    pieces.DO_UNLOAD: Line("Unload a line that qualifies.", "IMH-S4", "unloads"),
    pieces.DO_ROLL: Line("Roll the die and place a meeple.", "IMH-S4", "rolls"),
}
_MEASURES = {
    automa.CLASS: "The best class.",
    automa.DISTANCE: "Its meeple closest to the boat.",
    automa.ACTION_TILES: "The most action tiles for itself.",
    automa.GAIN: "The most points for itself.",
    automa.ADVANTAGE: "The most advantage: its points less yours.",
    automa.RATING: "The most advantage over the whole turn, counting the tile spent.",
}


def _contest(subject: int, measures: Iterable[int], rule: str, fixed_order: str) -> list[Line]:
    lines = [Line(_MEASURES[measure], rule, (subject, measure)) for measure in measures]
    return [*lines, Line(f"The first of: {fixed_order}.", "IMH-S9", (subject, automa.FIXED_ORDER))]


def _ranked(names: Iterable[str], ranks: Iterable[int]) -> str:
    return ", ".join(name for _, name in sorted(zip(ranks, names, strict=True)))


def _classes(setup: Setup) -> list[Line]:
    classes = sorted((number, *divmod(index, 4)) for index, number in enumerate(setup.line_classes) if number)
    return [
        Line(f"{its} of its meeples and {yours or 'none'} of yours.", "IMH-S13", ("class", number))
        for number, its, yours in classes
    ]


def _action_tiles(setup: Setup) -> list[Line]:
    in_hand = count_of(automa.meeples_needed(setup, pieces.PLACE), "meeple")
    uses = {
        pieces.TAKE: ("usable if a boat carries a site tile", "IMH-S22"),
        pieces.SWAP: ("usable if a line qualifies. It swaps, and unloads the same boat", "IMH-S27"),
        pieces.PLACE_UNLOAD: ("usable with a meeple in hand. It places, and unloads up to two boats", "IMH-S25"),
        pieces.PLACE: (f"usable with {in_hand} in hand. It places up to 3, with a roll for each", "IMH-S24"),
    }
    return [Line(f"{words.ACTION_TILES[tile]}: {use}.", rule, ("tile", tile)) for tile, (use, rule) in uses.items()]


def _other_rules(setup: Setup) -> list[Line]:
    squares = ", ".join(str(square + 1) for square in setup.die_squares)
    keeps = "It keeps the tile in any case." if setup.keep_place_unload else "It then keeps the tile."
    return [
        Line(f"The die numbers 1 to 9 stand for the squares {squares}.", "IMH-S5"),
        Line("If the square rolled is taken, count down to an empty one.", "IMH-S10", "square_taken"),
        Line(f"Place & unload may find no line to unload. {keeps}", "IMH-S25", ("stops", pieces.UNLOADING)),
        Line("Every leftover tile goes to the bot.", "IMH-S17"),
        Line(f"Each unplayed action tile scores it {setup.action_tile_points[pieces.BOT]}.", "IMH-S28"),
    ]


def sections(ruleset: Imhotep, seat: int) -> list[Section]:
    setup = ruleset.setup
    turn = [*(_PRIORITIES[verb] for verb in setup.priorities), Line("Pass.", "IMH-S6", "passes")]
    lines, tiles = _ranked(words.LINES, setup.line_ranks), _ranked(words.ACTION_TILES.values(), setup.tile_ranks)
    boats = "any boat that qualifies" if setup.swap_any_boat else "the boat that it would unload"
    return [
        Section("Its turn: the first that it can do", turn, ["bot.priorities"]),
        Section("The lines that qualify, by class", _classes(setup), ["bot.classes"]),
        Section(
            "Which line to unload",
            _contest(automa.WHICH_LINE, [*setup.line_measures, automa.ADVANTAGE], "IMH-S15", lines),
            ["bot.unload_by", "bot.line_order"],
        ),
        Section("Its action tiles", _action_tiles(setup), ordered=False),
        Section(
            "Which action tile to play",
            _contest(automa.WHICH_TILE, [automa.RATING], "IMH-S21", tiles),
            ["bot.tile_order"],
        ),
        Section(
            "Which tile to take",
            _contest(automa.WHICH_SLOT, setup.take_measures, "IMH-S23", "the lines in their order, then slots 1, 2, 3"),
            ["bot.take_by"],
        ),
        Section(
            f"Which swap to make, on {boats}",
            _contest(automa.WHICH_SWAP, setup.swap_measures, "IMH-S27a", "slots 1 and 2, 1 and 3, 2 and 3"),
            ["bot.swap_by"],
        ),
        Section("Also", _other_rules(setup), ["bot.action_tile"], ordered=False),
    ]


def fired(core: ImhotepState, notes: Sequence[Note]) -> Iterator[Hashable]:
    if core.stage == pieces.TURN_START:
        yield notes[-1].kind
    for before, note in zip([None, *notes], notes, strict=False):
        first, second = note.values[:2]
        match note.kind:
            case "ahead" if before and before.kind == "behind":
                yield first, second
            case "plays":
                yield "tile", first
            case "unloads" | "unloads_swapped":
                meeples = core.squares(pieces.BOT), core.squares(pieces.PERSON)
                yield "class", automa.line_class(core.setup, *meeples, first)
            case "square_taken":
                yield note.kind
            case "stops":
                yield note.kind, first
