"""The rest of a design's card: the solo rules that it can meet, and the printed bot's way with what it leaves."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from emptychair.games.imhotep.automa import meeples
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.text import card, words
from emptychair.inputs.errors import join_words
from emptychair.kit.cards import Clause, Section
from emptychair.kit.wording import count_of, signed

PLAYS = {tile: f"play {name.lower().replace(' & ', '-')}" for tile, name in words.ACTION_TILES.items()}
"""The kind of action that playing each action tile is."""
_CLASSES = 5


def _tiles_among(kinds: Collection[str]) -> list[int]:
    return [tile for tile, kind in PLAYS.items() if kind in kinds]


def _named(tiles: Sequence[int], word: str) -> str:
    return join_words((words.ACTION_TILES[tile] for tile in tiles), word)


def _printed_turn(turn: Section, setup: Setup, left: Collection[str]) -> Section:
    """Only the priorities that the design's own rules can leave open."""
    tiles = _tiles_among(left)
    is_open = {actions.DO_PLAY: bool(tiles), actions.DO_UNLOAD: "unload" in left, actions.DO_ROLL: "roll" in left}
    *listed, passing = turn.lines
    lines = [line for verb, line in zip(setup.priorities, listed, strict=True) if is_open[verb]]
    if len(tiles) < len(PLAYS):
        fewer = f"Play a usable {_named(tiles, 'or')} tile."
        lines = [replace(line, text=fewer) if line.key is Reasons.plays else line for line in lines]
    return replace(turn, heading="As printed: the first that it can do", lines=[*lines, passing])


def _as_printed(setup: Setup, kinds: Collection[str], left: Collection[str]) -> list[Section]:
    turn, _, classes, line, _, tile, take, swap, _ = card.sections(setup)
    rated = _tiles_among(left) if len(_tiles_among(left)) > 1 else []
    swaps = constants.SWAP in rated or ("swap" in left and PLAYS[constants.SWAP] in kinds)
    takes = constants.TAKE in rated or ("take" in left and PLAYS[constants.TAKE] in kinds)
    unloads = "unload" in left or constants.PLACE_UNLOAD in rated or (swaps and not setup.swap_any_boat)
    return [
        *[_printed_turn(turn, setup, left)] * bool(_tiles_among(left) or {"roll", "unload"} & set(left)),
        *[classes] * (unloads or len(classes.lines) < _CLASSES),
        *[line] * unloads,
        *[tile] * bool(rated),
        *[take] * takes,
        *[swap] * swaps,
    ]


def _action_tiles(section: Section, setup: Setup, done: Collection[str], left: Collection[str]) -> Section:
    played = _tiles_among([*done, *left])
    clauses = dict(
        zip((constants.TAKE, constants.SWAP, constants.PLACE_UNLOAD, constants.PLACE), section.lines, strict=True)
    )
    if "place" in done or not (done or left):
        in_hand = count_of(meeples.meeples_needed(setup, constants.PLACE), "meeple")
        text = f"Place: usable with {in_hand} in hand. It places up to 3, and chooses afresh for each."
        clauses[constants.PLACE] = replace(clauses[constants.PLACE], text=text, rule="IMH-S30")
    text = "Place & unload: usable with a meeple in hand. It places, then unloads up to two boats, each by its rules."
    clauses[constants.PLACE_UNLOAD] = replace(clauses[constants.PLACE_UNLOAD], text=text, rule="IMH-S30")
    kept = [tile for tile in PLAYS if tile not in played] if done or left else []
    lines = [clause for tile, clause in clauses.items() if tile not in kept]
    if kept:
        lines.append(Clause(f"It never plays {_named(kept, 'or')}. It keeps those tiles for their points.", "IMH-S30"))
    return replace(section, lines=lines)


def _notes(done: Collection[str]) -> str:
    """What a design's own rules need said."""
    names = [words.ACTION_TILES[tile] for tile in _tiles_among(done)]
    notes = {
        "A square’s lines are its row and its column, while they have their boats; count over both.": "place" in done,
        f"If a rule leaves several action tiles, play the first of: {', '.join(names)}.": len(names) > 1,
        "On a boat, tile 1 is the farthest from the harbour, and comes first in a tie.": "take" in done,
        "Swaps that tie go in the order 1 and 2, 1 and 3, 2 and 3, from the far end.": "swap" in done,
    }
    return " ".join(note for note, is_needed in notes.items() if is_needed)


def sections(setup: Setup, handicap: int, done: Collection[str], left: Collection[str]) -> list[Section]:
    """`done` are the kinds that the design's own rules do. One that is written in Python has none, and may do any."""
    _, rolling, classes, _, tiles, *_, also = card.sections(setup)
    kinds = {*done, *left} or {"roll", *PLAYS.values()}
    qualifies = "holds 2 or 3 meeples, at least one of them its own"
    if len(classes.lines) < _CLASSES:
        qualifies = "is in one of the classes"
    may = [Clause(f"It unloads only a line that qualifies: one that {qualifies}.", "IMH-S30")]
    if not left:
        may.append(Clause("If it can do nothing, it passes.", "IMH-S6"))
    keeping, leftover, scoring = also.lines
    if handicap:
        text = f"{scoring.text.removesuffix('.')}, which includes its handicap of {signed(handicap)}."
        scoring = Clause(text, "IMH-S31")
    lines = [*may, *[keeping] * (PLAYS[constants.PLACE_UNLOAD] in kinds), leftover, scoring]
    return [
        *_as_printed(setup, kinds, left),
        *[replace(rolling, heading="When it rolls" if "place" in done else rolling.heading)] * ("roll" in kinds),
        _action_tiles(tiles, setup, done, left),
        replace(also, lines=lines, note=_notes(done)),
    ]
