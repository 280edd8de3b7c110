"""Automa's reference card, and which of its lines settled a decision."""

from collections.abc import Hashable, Iterator, Sequence

from emptychair.engine.bits import members
from emptychair.engine.notes import Note
from emptychair.games.tokaido import automa, notation, pieces
from emptychair.games.tokaido.pieces import Setup, part
from emptychair.games.tokaido.ruleset import Tokaido
from emptychair.games.tokaido.state import TokaidoState
from emptychair.games.tokaido.words import CHARACTERS, KINDS
from emptychair.inputs.errors import join_words
from emptychair.kit.cards import Clause, Section

_PRIORITIES = {
    automa.WAVE_TILE: Clause(
        "The Pilgrim die, if it leads to a Seashore and she lacks a Wave tile.", "TOK-A26", "for_seashore"
    ),
    automa.ADVANCE: Clause("The first listed die that advances her.", "TOK-A26", "for_advance"),
}
_LISTING = [
    Clause("The highest Rank first.", "TOK-A26"),
    Clause("Of equal Ranks, the die higher in the column.", "TOK-A26", "column"),
]


def _loop(ruleset: Tokaido, character: int) -> str:
    setup = ruleset.setup
    kind = pieces.COASTAL if character == pieces.MERCHANT else pieces.AREA
    loop = [next(place for place in notation.places_of(setup, kind) if setup.loops[place] != pieces.NONE)]
    while setup.loops[loop[-1]] != loop[0]:
        loop.append(setup.loops[loop[-1]])
    return ", ".join(map(ruleset.names.place, loop))


def _moves(ruleset: Tokaido) -> list[Clause]:
    setup = ruleset.setup
    kinds = sorted({setup.kinds[place] for place in members(setup.advancing)})
    marked = join_words(map(ruleset.names.place, members(setup.marked)))
    return [
        Clause("Her Pilgrim goes clockwise, as yours does.", "TOK-A9", ("route", pieces.PILGRIM)),
        *(
            Clause(f"Her {CHARACTERS[each]} goes round: {_loop(ruleset, each)}.", "TOK-A10", ("route", each))
            for each in (pieces.MERCHANT, pieces.ARTIST)
        ),
        Clause("A character whose destination is blocked stays where it is.", "TOK-A11", "blocked"),
        Clause(f"She advances on any {join_words((KINDS[kind] for kind in kinds), 'or')}.", "TOK-A12"),
        *([Clause(f"These are marked, and do not advance her: {marked}.", "TOK-A5")] if marked else []),
    ]


def _waves(setup: Setup) -> list[Clause]:
    order = ", ".join(CHARACTERS[tile] for tile in setup.wave_order)
    return [
        Clause("From the board, the tile of her highest Rank.", "TOK-A18", ("candidates", pieces.BOARD)),
        Clause("If the board has none, likewise from you.", "TOK-A18", ("candidates", pieces.PERSON)),
        Clause(f"Of equal Ranks, the first of: {order}.", "TOK-A18", "wave_order"),
    ]


def _track(setup: Setup, character: int) -> Clause:
    start, last = pieces.SPACES * character, part(setup.last_spaces, character)
    spaces = [
        f"{setup.numbers[start + space]}{'*' * (setup.next_icons[start + space - 1] == space)}"
        for space in range(1, last + 1)
    ]
    name = f"{CHARACTERS[character]}, level {part(setup.levels, character)}"
    return Clause(f"{name}: {' '.join(spaces)} ({setup.numbers[start + last + 1]})", "TOK-A13")


def sections(ruleset: Tokaido, seat: int) -> list[Section]:
    setup, characters = ruleset.setup, range(pieces.CHARACTERS)
    dice = [
        *(_PRIORITIES[wanted] for wanted in setup.priorities),
        Clause("The first listed die.", "TOK-A26", "heads_list"),
    ]
    routes = ("merchant_loop", "artist_loop", "advancing_stations", "marked_areas", "marked_towns")
    return [
        Section("How she lists the available dice", _LISTING),
        Section("Which die she takes: the first that applies", dice, ["automa.priorities"]),
        Section("Her moves", _moves(ruleset), [f"automa.{key}" for key in routes], ordered=False),
        Section("Which Wave tile she takes", _waves(setup), ["automa.wave_order"]),
        Section(
            "Her Rank tracks, with * for a Wave icon",
            [_track(setup, character) for character in characters],
            [f"tracks.{part(setup.levels, each)}.{notation.CHARACTERS[each]}" for each in characters],
            ordered=False,
        ),
    ]


def _die_taken(notes: Sequence[Note]) -> Iterator[Hashable]:
    """The column counts where it put the die taken ahead of another that would have done as well."""
    step, taken = notes[-1].kind, notes[-1].values[0]
    listed = {note.values[0]: note.values for note in notes if note.kind == "listed"}
    _, _, rank, _, brings = listed.pop(taken)
    level = [values[-1] for values in listed.values() if values[2] == rank]
    yield step
    if level and (step == "heads_list" or brings in level):
        yield "column"
    if brings == automa.NO_MOVE:
        yield "blocked"


def fired(core: TokaidoState, notes: Sequence[Note]) -> Iterator[Hashable]:
    if core.stage == pieces.TAKING:
        yield from _die_taken(notes)
    for note in notes:
        if note.kind in ("route", "candidates"):
            yield note.kind, note.values[0]
        elif note.kind == "best_tile":
            best, tiles, ranks = note.values[:3]
            if any(tile != best and part(ranks, tile) == part(ranks, best) for tile in members(tiles)):
                yield "wave_order"
