"""Fixing the table: what can be changed by a tap on each spot."""

import itertools
from collections.abc import Iterator

from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.companion.pad import boutique_icon, faces_of
from emptychair.games.tokaido.formats import notation, position
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.kit.edits import Change, Edit, counts, put, together
from emptychair.kit.wording import sentence

_HOLDERS = (0, 1, "board")


def _stops(names: Words, seat: int, character: int) -> dict[str, int | str]:
    """The spots where a character can stand, each with the value that a position has for it."""
    setup = names.setup
    if character == constants.PILGRIM:
        return {ids.place_id(names.setup, station): station for station in range(setup.ring)}
    kinds = (constants.COASTAL, constants.MOUNTAIN) if character == constants.MERCHANT else (constants.AREA,)
    on_a_loop = setup.solo and seat == constants.AUTOMA
    places = [place for place in notation.places_of(setup, *kinds) if not on_a_loop or setup.loops[place] >= 0]
    return {ids.place_id(names.setup, place): names.code(place) for place in places}


def traveller_edits(names: Words, now: Json, spot: str) -> Iterator[Edit]:
    for seat, character in itertools.product((0, 1), range(constants.CHARACTERS)):
        stops, key = _stops(names, seat, character), notation.CHARACTERS[character]
        who, place = f"{names.seats[seat]}’s {CHARACTERS[character]}", ("players", seat, key)
        if spot in stops and stops[spot] == now["players"][seat][key]:
            yield from (Edit(f"Move {who}", put(place, stop), to=to) for to, stop in stops.items() if to != spot)
        elif spot in stops:
            yield Edit(who, put(place, stops[spot]), "Put here")


def token_edits(names: Words, now: Json, spot: str) -> Iterator[Edit]:
    """The Wave tiles and the Hot Spring token."""
    holders = {holder: sentence(names.holder(index)) for index, holder in enumerate(_HOLDERS)}
    for tile, name in enumerate(notation.CHARACTERS):
        if spot == ids.wave_id(tile):
            wave = now["waves"][name]
            for holder in (holder for holder in holders if holder != wave["holder"]):
                yield Edit(holders[holder], put(("waves", name, "holder"), holder), "Held by")
            for side in notation.SIDES[2 * tile : 2 * tile + 2]:
                if wave.get("side") not in (None, side):
                    yield Edit(f"Turn it to {side.title()}", put(("waves", name, "side"), side))
    for holder in holders if spot == ids.SPRING_ID else ():
        if holder != now["spring"] and not (names.setup.solo and holder == constants.AUTOMA):
            yield Edit(holders[holder], together(put(("spring",), holder), _forget_repeat), "Held by")


def _forget_repeat(changed: Json) -> None:
    """Whether the mover may use the die again then follows from who holds the token."""
    changed.get("pending", {}).pop("may_repeat", None)


def dice_edits(names: Words, now: Json, spot: str) -> Iterator[Edit]:
    for die, name in enumerate(notation.CHARACTERS):
        if spot != ids.die_id(die):
            continue
        faces, pending = faces_of(names.setup, die), now.get("pending", {})
        if pending.get("die") == name:
            yield from counts("It shows", ("pending", "number"), pending.get("number"), faces)
        elif now["dice"].get(name):
            yield from counts("It shows", ("dice", name), now["dice"][name], faces)
        for column in map(list, itertools.permutations(notation.CHARACTERS) if now.get("column") else ()):
            if column != now["column"]:
                yield Edit(", ".join(column).title(), put(("column",), column), "The column, from the top")


def card_edits(names: Words, now: Json, spot: str) -> Iterator[Edit]:
    for card, name in enumerate(notation.CHARACTERS):
        if names.setup.solo and spot == ids.card_id(card):
            spaces, token = range(part(names.setup.last_spaces, card) + 1), now["players"][1]["tokens"][name]
            yield from counts("Her token is on space", ("players", constants.AUTOMA, "tokens", name), token, spaces)


def round_edits(names: Words, now: Json) -> Iterator[Edit]:
    for seat, name in enumerate(names.seats if now["leader"] is not None else ()):
        afresh = together(put(("leader",), seat), put(("dice",), None), put(("pending",), None), _unorder)
        yield Edit(f"{name} leads", afresh, "Roll this round again")
    if pending := now.get("pending"):
        back = together(put(("dice", pending["die"]), pending["number"]), put(("pending",), None))
        yield Edit("Put the die back, and start this turn again", back)


def _unorder(changed: Json) -> None:
    if "column" in changed:
        changed["column"] = None


def _boutique_edits(names: Words, now: Json, spot: str) -> Iterator[Edit]:
    """Every boutique is in play, so one that is put right changes places with another."""
    shops = now["boutiques"]
    for town in (names.code(town) for town in names.setup.towns if ids.place_id(names.setup, town) == spot):
        for boutique in sorted(set(names.setup.boutiques)):
            code, copies = notation.boutique_code(boutique), list(names.setup.boutiques).count(boutique)
            homes = [other for other in shops if shops[other] == code]
            if shops[town] not in (None, code):
                swap = [put(("boutiques", homes[0]), shops[town])] if len(homes) == copies else []
                change = together(put(("boutiques", town), code), *swap)
                yield Edit(sentence(words.boutique(boutique)), change, "Its boutique is", icon=boutique_icon(boutique))


def _repaint(setup: Setup, seat: int, given: int, face_up: list[str]) -> Change:
    """Sets a seat's paintings. Those that were given are remembered as far as they can be."""

    def change(changed: Json) -> None:
        player = changed["players"][seat]
        mix = {name: part(setup.paintings[seat], symbol) for symbol, name in enumerate(notation.SYMBOLS)}
        rest = {name: count - face_up.count(name) for name, count in mix.items()}
        if lacking := [name for name, count in rest.items() if count < 0]:
            raise InputError(f"There are only {mix[lacking[0]]} {lacking[0]} paintings, and all are face up.")
        gone = [
            name for name in mix for _ in range(mix[name] - player["face_down"][name] - player["face_up"].count(name))
        ]
        for name in [*gone, *player["face_up"], *notation.SYMBOLS * setup.last_gift()]:
            if rest[name] and sum(rest.values()) + len(face_up) + given > setup.last_gift():
                rest[name] -= 1
        player.update(given=given, face_up=face_up, face_down=rest)

    return change


def _painting_edits(setup: Setup, seat: int, player: Json, slot: int) -> Iterator[Edit]:
    """Paintings are turned up and given in order, so an edit reaches all those before or after it too."""
    given, shown = player["given"], player["face_up"]
    index = slot - given - 1
    if index >= 0:
        yield Edit("It has been given, as have those before it", _repaint(setup, seat, slot, shown[index + 1 :]))
    if index < len(shown):
        hide = _repaint(setup, seat, min(given, slot - 1), shown[: max(index, 0)])
        yield Edit("It is face down, as are those after it", hide)
    for symbol in notation.SYMBOLS:
        if index == -1:
            yield Edit(symbol.title(), _repaint(setup, seat, given - 1, [symbol, *shown]), "It is face up")
        elif 0 <= index <= len(shown) and shown[index : index + 1] != [symbol]:
            face_up = [*shown[:index], symbol, *shown[index + 1 :]]
            yield Edit(symbol.title(), _repaint(setup, seat, given, face_up), "It is face up")


def _board_edits(setup: Setup, seat: int, player: Json, spot: str) -> Iterator[Edit]:
    ranges = {
        "temple": range(setup.first_temple, setup.last_temple + 1),
        "garden": range(setup.first_garden, setup.last_garden + 1),
        "coins": range(setup.slab_price + (player["coins"] if player["slabs"] == setup.last_slab() else 0)),
        "slabs": range(setup.last_slab() + 1),
    }
    for key in (key for key in ranges if spot == ids.board_id(seat, key)):
        yield from counts("Set it to", ("players", seat, key), player[key], ranges[key])
    for ware, name in enumerate(notation.WARES):
        if spot == ids.ware_id(seat, ware):
            numbers = range(part(setup.wares, ware) + 1)
            yield from counts("Set it to", ("players", seat, "wares", name), player["wares"][name], numbers)
    for slot in range(1, setup.last_gift() + 1):
        if spot == ids.board_id(seat, f"painting-{slot}"):
            yield from _painting_edits(setup, seat, player, slot)


def edits(state: TokaidoState, names: Words, spot: str) -> Iterator[Edit]:
    now = position.write(state)
    if not spot:
        yield from round_edits(names, now)
    for offer in (traveller_edits, _boutique_edits, token_edits, dice_edits, card_edits):
        yield from offer(names, now, spot)
    for seat in (seat for seat in (0, 1) if not state.is_automa(seat)):
        yield from _board_edits(state.setup, seat, now["players"][seat], spot)
