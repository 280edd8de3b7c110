"""Automa's reference card, and which of its clauses settled a decision."""

from collections.abc import Hashable, Iterator, Sequence

from emptychair.engine.bits import members
from emptychair.engine.notes import Note
from emptychair.games.tokaido.board import figures
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.events import Reasons
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import CHARACTERS, KINDS, Words
from emptychair.inputs.errors import join_words
from emptychair.kit.cards import Clause, Section

_PRIORITIES = {
    constants.WAVE_TILE: Clause(
        "The Pilgrim die, if it leads to a Seashore and she lacks a Wave tile.", "TOK-A26", Reasons.for_seashore
    ),
    constants.ADVANCE: Clause("The first listed die that advances her.", "TOK-A26", Reasons.for_advance),
}
_LISTING = [
    Clause("The highest Rank first.", "TOK-A26"),
    Clause("Of equal Ranks, the die higher in the column.", "TOK-A26", "column"),
]


def _loop(names: Words, character: int) -> Clause:
    setup = names.setup
    kind = constants.COASTAL if character == constants.MERCHANT else constants.AREA
    loop = [next(place for place in notation.places_of(setup, kind) if setup.loops[place] != constants.NONE)]
    while setup.loops[loop[-1]] != loop[0]:
        loop.append(setup.loops[loop[-1]])
    return Clause(
        f"Her {CHARACTERS[character]} goes round: {', '.join(map(names.place, loop))}.",
        "TOK-A10",
        (Reasons.route, character),
        figures.loop(names, loop),
        f"Her {CHARACTERS[character]} follows the arrows, one {KINDS[kind]} for each pip.",
    )


def _moves(names: Words) -> list[Clause]:
    setup = names.setup
    kinds = sorted({setup.kinds[place] for place in members(setup.advancing)})
    marked = Clause(
        f"These are marked, and do not advance her: {join_words(map(names.place, members(setup.marked)))}.",
        "TOK-A5",
        on_paper="The places with a cross are marked, and do not advance her.",
    )
    return [
        Clause("Her Pilgrim goes clockwise, as yours does.", "TOK-A9", (Reasons.route, constants.PILGRIM)),
        *(_loop(names, each) for each in (constants.MERCHANT, constants.ARTIST)),
        Clause("A character whose destination is blocked stays where it is.", "TOK-A11", "blocked"),
        Clause(f"She advances on any {join_words((KINDS[kind] for kind in kinds), 'or')}.", "TOK-A12"),
        *([marked] if setup.marked else []),
    ]


def _waves(setup: Setup) -> list[Clause]:
    order = ", ".join(CHARACTERS[tile] for tile in setup.wave_order)
    return [
        Clause("From the board, the tile of her highest Rank.", "TOK-A18", (Reasons.candidates, constants.BOARD)),
        Clause("If the board has none, likewise from you.", "TOK-A18", (Reasons.candidates, constants.PERSON)),
        Clause(f"Of equal Ranks, the first of: {order}.", "TOK-A18", "wave_order"),
    ]


def _track(setup: Setup, character: int) -> Clause:
    start, last = constants.SPACES * character, part(setup.last_spaces, character)
    spaces = [
        f"{setup.numbers[start + space]}{' (wave)' * (setup.next_icons[start + space - 1] == space)}"
        for space in range(1, last + 1)
    ]
    name = f"{CHARACTERS[character]}, level {part(setup.levels, character)}"
    text = f"{name}: {', '.join(spaces)}, ({setup.numbers[start + last + 1]})"
    return Clause(text, "TOK-A13", figure=figures.track(setup, character), on_paper=name)


def sections(names: Words) -> list[Section]:
    setup, characters = names.setup, range(constants.CHARACTERS)
    dice = [
        *(_PRIORITIES[wanted] for wanted in setup.priorities),
        Clause("The first listed die.", "TOK-A26", Reasons.heads_list),
    ]
    routes = ("merchant_loop", "artist_loop", "advancing_stations", "marked_areas", "marked_towns")
    return [
        Section(
            "How she lists the available dice",
            _LISTING,
            note="In the column, the die that lands nearest the far side of the table is on top.",
        ),
        Section("Which die she takes: the first that applies", dice, ["automa.priorities"]),
        Section("Which Wave tile she takes", _waves(setup), ["automa.wave_order"]),
        Section(
            "Her Rank tracks",
            [_track(setup, character) for character in characters],
            [f"tracks.{part(setup.levels, each)}.{notation.CHARACTERS[each]}" for each in characters],
            ordered=False,
            note="A Rank is the first uncovered number beyond the token. A Wave tile covers the next wave, and the "
            "token jumps it. A token on its last space triggers the end, and she scores her three Ranks.",
        ),
        Section("Her moves", _moves(names), [f"automa.{key}" for key in routes], ordered=False),
    ]


def _die_taken(notes: Sequence[Note]) -> Iterator[Hashable]:
    """The column counts where it put the die taken ahead of another that would have done as well."""
    step, taken = notes[-1].kind, notes[-1].values[0]
    listed = {values[0]: values for note in notes if (values := note.of(Reasons.listed))}
    _, _, rank, _, brings = listed.pop(taken)
    level = [values[-1] for values in listed.values() if values[2] == rank]
    yield step
    if level and (step is Reasons.heads_list or brings in level):
        yield "column"
    if brings == constants.NO_MOVE:
        yield "blocked"


def fired(core: TokaidoState, notes: Sequence[Note]) -> Iterator[Hashable]:
    if core.stage == constants.TAKING:
        yield from _die_taken(notes)
    for note in notes:
        if note.kind in (Reasons.route, Reasons.candidates):
            yield note.kind, note.values[0]
        elif chosen := note.of(Reasons.best_tile):
            best, tiles, ranks = chosen
            if any(tile != best and part(ranks, tile) == part(ranks, best) for tile in members(tiles)):
                yield "wave_order"
