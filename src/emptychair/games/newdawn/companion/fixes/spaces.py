"""The edits of one space of the map."""

from collections.abc import Callable, Iterator
from functools import partial

from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import maps, notation
from emptychair.games.newdawn.formats.notation import SEAT_NAMES
from emptychair.games.newdawn.rules import cards, cell, economy
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.kit.edits import Change, Edit, add, drop, put, refuse, take, together

_PIECES = {"tokens": "token", "reinforced": "reinforced token", "cities": "city"}


def _clear(name: str) -> Change:
    """Makes room for a token or a city: the piece there and any resource go back to their supplies."""

    def change(changed: Json) -> None:
        if name in changed["barbarians"].values():
            raise InputError("A barbarian is on that space. Move it or take it off first.")
        for spaces in [changed["resources"], *(player[key] for player in changed["players"] for key in _PIECES)]:
            spaces[:] = [space for space in spaces if space != name]

    return change


def _moves(state: DawnState, label: str, barred: int, to: Callable[[str], Change]) -> Iterator[Edit]:
    for space in range(state.board.size):
        if not state.cells[space] & barred:
            yield Edit(label, to(notation.space_name(state.board, space)), to=ids.space_id(state.board, space))


def _piece_edits(state: DawnState, now: Json, space: int, name: str) -> Iterator[Edit]:
    owner, taken = state.owner(space), cell.PIECE | cell.WATER | cell.BARBARIAN
    if state.cells[space] & cell.CAPITAL:
        place = ("players", owner, "capital")
        barred = taken | cell.CITY_STATE_SITE
        yield from _moves(state, "Move the capital", barred, lambda to: together(_clear(to), put(place, to)))
        return
    kind = next((key for key in _PIECES if owner != NONE and name in now["players"][owner][key]), None)
    if kind:
        pile = ("players", owner, kind)
        move = f"Move the {_PIECES[kind]}"
        yield from _moves(state, move, taken, lambda to: together(_clear(name), _clear(to), add(pile, to)))
        yield Edit(f"Take the {_PIECES[kind]} off", _clear(name))
    for seat in range(state.seats):
        for key, noun in _PIECES.items():
            if (seat, key) != (owner, kind):
                change = together(_clear(name), add(("players", seat, key), name))
                if key == "cities" and state.players[seat].cities == cards.CITIES:
                    change = refuse(f"All of {SEAT_NAMES[seat]}’s cities are on the map. Move one here instead.")
                yield Edit(noun.capitalize(), change, f"Put here for {SEAT_NAMES[seat]}")


def _stop(state: DawnState, seat: int, caravan: int, name: str) -> Change:
    if economy.is_destination(state.cells[maps.read_space(Field(name), state.board)], seat):
        return refuse("A caravan cannot stay on a city-state or a rival’s city.")
    return put(("players", seat, "caravans", caravan), name)


def _caravan_edits(state: DawnState, now: Json, name: str) -> Iterator[Edit]:
    for seat, player in enumerate(now["players"]):
        caravans, whose = player["caravans"], f"{SEAT_NAMES[seat]}’s caravan"
        if "card" in caravans:
            yield Edit("Caravan", _stop(state, seat, caravans.index("card"), name), f"Put here for {SEAT_NAMES[seat]}")
        if name in caravans:
            place = ("players", seat, "caravans", caravans.index(name))
            barred = cell.BARBARIAN | cell.CITY_STATE
            yield from _moves(state, f"Move {whose}", barred, partial(_stop, state, seat, caravans.index(name)))
            yield Edit(f"Put {whose} back on its card", put(place, "card"))


def _barbarian_edits(state: DawnState, now: Json, space: int, name: str) -> Iterator[Edit]:
    barred = cell.PIECE | cell.WATER | cell.CARAVAN
    for letter, home in zip(notation.LETTERS, state.board.homes, strict=True):
        place = ("barbarians", letter)
        if now["barbarians"].get(letter) == name:
            yield from _moves(state, f"Move barbarian {letter}", barred, partial(put, place))
            yield Edit(f"Take barbarian {letter} off", drop(place))
        elif home != NONE and not state.cells[space] & barred:
            yield Edit(letter, put(place, name), "Put here barbarian")


def _wonder_edits(state: DawnState, now: Json, space: int, name: str) -> Iterator[Edit]:
    if (wonder := state.wonder_at(space)) != NONE:
        title = notation.WONDERS[wonder]
        for other in range(state.board.size):
            if state.cells[other] & cell.CITY and not state.cells[other] & cell.WONDER:
                change = put(("wonders", title), notation.space_name(state.board, other))
                yield Edit(f"Move {title}", change, to=ids.space_id(state.board, other))
        yield Edit(f"Put {title} back in its deck", drop(("wonders", title)))
    elif state.cells[space] & cell.CITY:
        for title in (title for title in notation.WONDERS if title not in now["wonders"]):
            undeck = [take(("face_up",), title)] if title in now["face_up"] else []
            yield Edit(title, together(*undeck, put(("wonders", title), name)), "Put here the wonder")


def space_edits(state: DawnState, now: Json, space: int) -> Iterator[Edit]:
    name, bits = notation.space_name(state.board, space), state.cells[space]
    if not bits & cell.WATER:
        yield from _piece_edits(state, now, space, name)
    yield from _caravan_edits(state, now, name)
    yield from _barbarian_edits(state, now, space, name)
    yield from _wonder_edits(state, now, space, name)
    if (printed := cell.resource_in(state.board.cells[space])) != NONE and not bits & cell.PIECE:
        kind, lying = notation.RESOURCES[printed], bits & cell.RESOURCE
        label = f"Take the {kind} off" if lying else f"Put the {kind} back"
        yield Edit(label, (take if lying else add)(("resources",), name))
