"""What a designer of automas has to work with: the kinds of action and the measures, by name and in words."""

from collections.abc import Collection
from dataclasses import replace

from emptychair.games.tokaido.automa import measures
from emptychair.games.tokaido.rules.actions import DO_WAVE, split
from emptychair.games.tokaido.text import card
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.cards import Clause, Section
from emptychair.kit.workshop.bench import FAR, Kind, Measure, Workbench, flag

_YOURS = {
    "sell": "sell wares",
    "paint": "paint",
    "give": "give a painting",
    "repeat": "spend the Hot Spring token",
    "return": "put a ware back",
    "side": "choose a Wave tile’s side",
    "done": "sell nothing, or keep the Hot Spring token",
}
KINDS = (
    *(Kind(name.lower(), f"take the {name} die", "die") for name in CHARACTERS),
    Kind("wave", "take a Wave tile"),
    Kind("move", "move a character", needs_rule=False, is_forced=True),
    *(Kind(name, words, for_automa=False) for name, words in _YOURS.items()),
)

_DIE, _EITHER = ("die",), ("die", "wave")
_RISE = "What one more advance would add to that character’s Rank."
MEASURES = (
    Measure("dice left", measures.DICE_LEFT, "dice left", high=3),
    Measure("her tiles", measures.HER_TILES, "Wave tile{s} of her own", high=3),
    Measure("your tiles", measures.YOUR_TILES, "Wave tile{s} of yours", high=3),
    Measure("rank", measures.RANK, "point{s} of Rank", _EITHER),
    Measure("spaces left", measures.SPACES_LEFT, "space{s} left on the track", _EITHER),
    Measure("rise", measures.NEXT_RISE, "point{s} for the next advance", _EITHER, -FAR, sums=1, help=_RISE),
    Measure("pips", measures.PIPS_SHOWN, "pip{s}", _DIE, high=7),
    # Light mode asks for the column only where the printed Automa would need it.
    Measure("dice above", measures.DICE_ABOVE, "dice above it in the column", _DIE, high=2, in_light_mode=False),
    replace(flag("advances", measures.ADVANCES, "an advance", _DIE), sums=1),
    replace(flag("seashore", measures.BRINGS_A_TILE, "a Wave tile to gain", _DIE), sums=1),
    replace(flag("blocked", measures.BLOCKED, "a blocked destination", _DIE), sums=1),
)


def option_label(action: int) -> str:
    """A Wave tile's effect is nothing to her (TOK-A21), so it is left out."""
    verb, tile = split(action)
    return f"Take the {CHARACTERS[tile]}’s Wave tile" if verb == DO_WAVE else ""


def _solo_rules(names: Words, left: Collection[str]) -> list[Section]:
    listing, dice, waves, tracks, moves = card.sections(names)
    tiles = Clause("On a Seashore she takes a Wave tile from the board or, if it has none, from you.", "TOK-A18")
    if "wave" not in left:
        moves = replace(moves, lines=[*moves.lines, tiles])
    return [*[listing, dice] * bool(set(left) - {"wave"}), *[waves] * ("wave" in left), tracks, moves]


def workbench(names: Words) -> Workbench:
    order = "the Pilgrim’s, then the Merchant’s, then the Artist’s"
    return Workbench(KINDS, MEASURES, order, lambda seat, done, left: _solo_rules(names, left), {"die": "take a die"})
