"""What lies on the map. A space is known by its place, since laying a tile numbers the spaces anew."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats.notation import LETTERS, RESOURCES, SEAT_NAMES, WONDERS
from emptychair.games.newdawn.rules import cell
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD, UNUSED
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.layout import Difference, Facts, Instruction, grouped

Place = tuple[int, int]
CARD = "card"
"""A caravan's place while it is at home."""
TOKEN, REINFORCED, CITY, CAPITAL = "token", "reinforced token", "city", "capital"
_PIECES = {
    cell.TOKEN: TOKEN,
    cell.TOKEN | cell.REINFORCED: REINFORCED,
    cell.CITY: CITY,
    cell.CITY | cell.CAPITAL: CAPITAL,
}


def piece(seat: int, kind: str) -> str:
    return f"{SEAT_NAMES[seat]} {kind}"


def facts(state: DawnState) -> Facts:
    places = state.board.places
    found: Facts = {("board",): state.board}
    for space, place in enumerate(places):
        bits = state.cells[space]
        if bits & cell.PIECE:
            found["piece", place, piece(state.owner(space), _PIECES[bits & cell.PIECE])] = True
        if bits & cell.RESOURCE:
            found["piece", place, RESOURCES[cell.resource_in(bits)]] = True
        if bits & cell.WONDER:
            found["marker", WONDERS[state.wonder_at(space)]] = place
    found |= {("barbarian", letter): places[space] for letter, space in enumerate(state.barbarians) if space != NONE}
    for seat, player in enumerate(state.players):
        caravans = (space for space in player.caravans if space != UNUSED)
        found["caravans", seat] = Counter(CARD if space == ON_CARD else places[space] for space in caravans)
    return found


def _with_icons_filled(table: Facts, board: Board) -> Facts:
    """The checklist has a piece put on each icon of a tile that is laid, and they go with a tile that is lifted."""
    known, filled = table["board",].spaces, dict(table)
    for space, place in enumerate(board.places):
        if place not in known and board.cells[space] & cell.RESOURCE:
            filled["piece", place, RESOURCES[cell.resource_in(board.cells[space])]] = True
    for letter, home in enumerate(board.homes):
        if home != NONE and board.places[home] not in known:
            filled["barbarian", letter] = board.places[home]
    return filled


def instructions(difference: Difference) -> Iterator[Instruction]:
    old, new = difference.old, difference.new
    board = max(old["board",], new["board",], key=lambda board: board.size)
    if old["board",].size != new["board",].size:
        difference = Difference(_with_icons_filled(old, board), _with_icons_filled(new, board))
    if old["board",].size > new["board",].size:
        yield Instruction("Lift the tile that is not in the picture.")
    on_map = _Map(board)
    yield from on_map.pieces(difference)
    yield from on_map.barbarians(difference)
    for seat, before, after in difference.of("caravans"):
        yield from on_map.caravans(SEAT_NAMES[seat], before - after, after - before)
    for wonder, start, end in difference.of("marker"):
        yield on_map.say(
            f"Put the {wonder} marker on {{}}." if end else f"Take the {wonder} marker off {{}}.", [end or start]
        )


class _Map:
    def __init__(self, board: Board) -> None:
        self.board = board

    def name(self, place: Place) -> str:
        return words.grid_reference(self.board, self.board.spaces[place])

    def say(self, text: str, places: Iterable[Place]) -> Instruction:
        places = list(places)
        return Instruction(text.format(join_words(map(self.name, places))), tuple(map(ids.place_id, places)))

    def pieces(self, difference: Difference) -> Iterator[Instruction]:
        """Spaces that change alike share a line."""
        lifted = grouped((place, name) for place, name, _, lies in difference.of("piece") if not lies)
        laid = grouped((place, name) for place, name, _, lies in difference.of("piece") if lies)
        changes = (((tuple(lifted.get(at, ())), tuple(laid.get(at, ()))), at) for at in lifted | laid)
        for (off, on), places in grouped(changes).items():
            gone, come = (
                join_words(f"{article} {name}" for name in names) for article, names in (("the", off), ("a", on))
            )
            come = come.replace("a oil", "an oil")
            if len(off) == len(on) == 1 and off[0].replace(REINFORCED, TOKEN) == on[0].replace(REINFORCED, TOKEN):
                text = f"Turn the token on {{}} to its {'reinforced' if REINFORCED in on[0] else 'plain'} side."
            elif on:
                text = f"Put {come} on {{}}{f', in place of {gone}' if off else ''}."
            else:
                text = f"Take {gone} off {{}}."
            yield self.say(text, places)

    def barbarians(self, difference: Difference) -> Iterator[Instruction]:
        changes = difference.of("barbarian")
        for letter, start, end in changes:
            if not end:
                yield self.say(f"Take barbarian {LETTERS[letter]} off {{}}.", [start])
        if moved := [(LETTERS[letter], end) for letter, _, end in changes if end]:
            text = join_words(f"{letter} on {self.name(end)}" for letter, end in moved)
            yield Instruction(f"Put barbarian {text}.", tuple(ids.place_id(end) for _, end in moved))

    def caravans(self, colour: str, left: Counter[Place | str], reached: Counter[Place | str]) -> Iterator[Instruction]:
        """Caravans of a colour are alike, so it does not matter which goes where."""
        for start, end in zip_longest(left.elements(), reached.elements()):
            origin, goal = (self.name(at) if isinstance(at, tuple) else "its card" for at in (start, end))
            if start and end:
                text = f"Move a {colour} caravan from {origin} to {goal}."
            else:
                text = f"Add a {colour} caravan to {goal}." if end else f"Remove a {colour} caravan from {origin}."
            yield Instruction(text, tuple(ids.place_id(at) for at in (end, start) if isinstance(at, tuple))[:1])
