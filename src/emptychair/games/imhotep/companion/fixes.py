"""Fixing the table: what can be changed by a tap on each spot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from emptychair.engine.bits import count_bits
from emptychair.games.imhotep.board import art, ids
from emptychair.games.imhotep.formats import position
from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.inputs.fields import Json, Place
from emptychair.kit.edits import Change, Edit, add, counts, drop, put, refuse, take, together, turns
from emptychair.kit.wording import sentence

_DISCARDS: Place = ("discards",)
_SQUARES = {ids.square_id(square): square + 1 for square in range(constants.SQUARES)}
_SLOTS = {ids.slot_id(slot): (LINE_CODES[slot // 3], slot % 3) for slot in range(constants.SLOTS)}
_BOATS = {ids.boat_id(line): code for line, code in enumerate(LINE_CODES)}
_SUPPLY_EMPTY = "A boat sails away only once the supply is empty. Tap the supply and set it to 0 first."
_NO_CARGO = "A boat needs three tiles. Tap where they are now, and put them back among the unseen first."


def _name(code: str) -> str:
    return words.tile(TILE_CODES.index(code))


def meeple_edits(now: Json, names: Sequence[str], spot: str) -> Iterator[Edit]:
    if spot not in _SQUARES:
        return
    square, owners = _SQUARES[spot], {square: seat for seat in (0, 1) for square in now["meeples"][seat]}
    owner = owners.get(square)
    lift = together() if owner is None else take(("meeples", owner), square)
    if owner is not None:
        for to, other in _SQUARES.items():
            if other not in owners:
                yield Edit("Move the meeple", together(lift, add(("meeples", owner), other)), to=to)
        yield Edit("Take the meeple off", lift)
    for seat, name in enumerate(names):
        if seat != owner:
            change = together(lift, add(("meeples", seat), square))
            if len(now["meeples"][seat]) == constants.MEEPLES:
                change = refuse(f"All {constants.MEEPLES} meeples of {name} are in the harbour. Move one here instead.")
            yield Edit(f"Put a meeple of {name} here", change)


def _unseen(setup: Setup, now: Json) -> dict[str, int]:
    afloat = [code for boat in now["boats"].values() for code in boat]
    seen = [*afloat, *now["tiles"][0], *now["tiles"][1], *now["discards"]]
    return {code: setup.tile_counts[tile] - seen.count(code) for tile, code in enumerate(TILE_CODES)}


def _tile_edit(code: str, change: Change, group: str) -> Edit:
    return Edit(sentence(_name(code)), change, group, icon=art.tile(TILE_CODES.index(code)))


def _replacements(setup: Setup, now: Json, old: str | None) -> Iterator[tuple[str, Change]]:
    """The tiles that one may have been mistaken for: any unseen, and any discard, with which it changes places."""
    for code, left in _unseen(setup, now).items():
        if code != old and left:
            yield code, together()
        elif code != old and code in now["discards"]:
            yield code, together(take(_DISCARDS, code), *([add(_DISCARDS, old)] if old else []))


def _slot_edits(setup: Setup, now: Json, line: str, index: int) -> Iterator[Edit]:
    place, here = ("boats", line, index), now["boats"][line][index]
    for to, (other, slot) in _SLOTS.items():
        if here and other in now["boats"] and (there := now["boats"][other][slot]) != here:
            yield Edit("Swap it with another", together(put(place, there), put(("boats", other, slot), here)), to=to)
    if here:
        yield Edit("Empty the slot, to draw again", put(place, None))
    for code, fetch in _replacements(setup, now, here):
        yield _tile_edit(code, together(fetch, put(place, code)), "It is really")


def _spare(state: ImhotepState) -> int:
    """The unseen tiles that no stack and no empty slot needs."""
    return state.in_bag - state.supply - state.reserve - count_bits(state.unfilled)


def _boat_edits(state: ImhotepState, now: Json, line: str) -> Iterator[Edit]:
    if line in now["gone"]:
        back = take(("gone",), line) if _spare(state) >= 3 else refuse(_NO_CARGO)
        yield Edit("The boat is still here; enter its tiles next", back)
        return
    cargo = [add(_DISCARDS, code) for code in now["boats"][line] if code]
    sail = together(*cargo, drop(("boats", line)), add(("gone",), line))
    yield Edit("The boat has sailed; discard its tiles", refuse(_SUPPLY_EMPTY) if now["supply"] else sail)


def _pile_edits(setup: Setup, now: Json, pile: Place, codes: Sequence[str], piles: dict[str, Place]) -> Iterator[Edit]:
    """For each of these tiles in a pile: send it to another pile, turn it face down again, or correct it."""
    for code in dict.fromkeys(codes):
        lift, group = take(pile, code), sentence(_name(code))
        for name, other in piles.items():
            if other != pile:
                yield Edit(f"To {name}", together(lift, add(other, code)), group)
        yield Edit("Back among the unseen", lift, group)
        for new, fetch in _replacements(setup, now, code) if pile != _DISCARDS else ():
            yield _tile_edit(new, together(lift, fetch, add(pile, new)), f"{group} here is really")


def _additions(state: ImhotepState, now: Json, pile: Place, codes: Sequence[str]) -> Iterator[Edit]:
    lacking = refuse("Every unseen tile is in the supply or the reserve. Tap the supply and lower it first.")
    for code, left in _unseen(state.setup, now).items():
        if code in codes and code in now["discards"] and pile != _DISCARDS:
            yield _tile_edit(code, together(take(_DISCARDS, code), add(pile, code)), "Add")
        elif code in codes and left:
            yield _tile_edit(code, add(pile, code) if _spare(state) else lacking, "Add")


def _edits(state: ImhotepState, names: Sequence[str], spot: str) -> Iterator[Edit]:
    now, setup = position.write(state), state.setup
    piles: dict[str, Place] = {name: ("tiles", seat) for seat, name in enumerate(names)} | {"the discards": _DISCARDS}
    yield from meeple_edits(now, names, spot)
    if spot in _SLOTS and _SLOTS[spot][0] in now["boats"]:
        yield from _slot_edits(setup, now, *_SLOTS[spot])
    elif spot in _BOATS:
        yield from _boat_edits(state, now, _BOATS[spot])
    elif spot == "supply":
        yield from counts("Tiles left", ("supply",), state.supply, range(0, setup.full_supply + 1, 3))
    elif spot == "reserve":
        takes, played = setup.tile_counts[constants.TAKE], now["discards"].count("TAKE")
        yield from counts("Tiles left", ("reserve",), state.reserve, range(takes - played, takes + 1))
    elif spot == "discards":
        yield from _pile_edits(setup, now, _DISCARDS, now["discards"], piles)
        yield from _additions(state, now, _DISCARDS, TILE_CODES)
    elif not spot and state.starter != constants.NONE:
        yield from turns("turn", names, None if "pending" in now else state.turn)
        yield Edit(f"It was {names[1 - state.starter]} who started the game", put(("starter",), 1 - state.starter))
    for seat in (0, 1):
        kept_here = [code for tile, code in enumerate(TILE_CODES) if ids.holding_id(seat, tile) == spot]
        held = [code for code in now["tiles"][seat] if code in kept_here]
        yield from _additions(state, now, ("tiles", seat), kept_here)
        yield from _pile_edits(setup, now, ("tiles", seat), held, piles)
        if "O" in held and held.count("O") >= setup.obelisk_race_to and state.first_five != seat:
            yield Edit(f"Was first to own {setup.obelisk_race_to}", put(("first_five",), seat))


def edits(state: ImhotepState, names: Sequence[str], spot: str) -> Iterator[Edit]:
    def follow(changed: Json) -> None:
        """The reserve has a tile for each Take tile still to be played, and the race goes by the obelisks."""
        unplayed = state.setup.tile_counts[constants.TAKE] - changed["discards"].count("TAKE")
        changed["reserve"] = max(changed["reserve"], unplayed)
        leader = changed["first_five"]
        if leader is not None and changed["tiles"][leader].count("O") < state.setup.obelisk_race_to:
            changed["first_five"] = None

    for edit in _edits(state, names, spot):
        yield replace(edit, change=together(edit.change, follow))
