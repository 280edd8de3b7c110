"""Positions as plain data (docs/games/tokaido.md). The half-made turn is in pending.py."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits, members
from emptychair.engine.core import OVER
from emptychair.games.tokaido.core import opening
from emptychair.games.tokaido.formats import pending
from emptychair.games.tokaido.formats.components import read_order, row_of
from emptychair.games.tokaido.formats.maps import check_standing, read_standing
from emptychair.games.tokaido.formats.notation import (
    CHARACTERS,
    COLOURS,
    SIDES,
    SYMBOLS,
    WARES,
    boutique_code,
    place_code,
    top_first,
)
from emptychair.games.tokaido.rules import constants, preparing, scoring, trading
from emptychair.games.tokaido.rules.constants import NONE
from emptychair.games.tokaido.rules.rows import column_of, one, part, row_total, with_part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import Player, TokaidoState
from emptychair.inputs.fields import Field, Json

KEYS = ("boutiques", "waves", "spring", "round", "leader", "dice", "column", "players", "pending")
_BOARDS = ("temple", "garden", "coins", "slabs", "wares", "given", "face_up", "face_down")
_HOLDERS = (0, 1, "board")
_VERY_MANY = 10**12

# What chance decides, in the order of its steps: each value's field, and whether it is decided.
Decided = list[tuple[Field, bool]]


def _named(names: Sequence[str], row: int) -> Json:
    return {name: part(row, index) for index, name in enumerate(names)}


def _write_player(state: TokaidoState, seat: int) -> Json:
    player = state.player(seat)
    places: Json = {name: place_code(state.setup, player.place(index)) for index, name in enumerate(CHARACTERS)}
    places["pilgrim"] = player.place(constants.PILGRIM)
    if state.is_automa(seat):
        return places | {"tokens": _named(CHARACTERS, player.tokens)}
    return places | {
        "temple": player.temple,
        "garden": player.garden,
        "coins": player.coins,
        "slabs": player.slabs,
        "wares": _named(WARES, player.wares),
        "given": player.given,
        "face_up": [SYMBOLS[player.painting(index)] for index in range(player.shown)],
        "face_down": _named(SYMBOLS, player.face_down),
    }


def write(state: TokaidoState) -> Json:
    dealt = {town: state.boutiques[town] for town in state.setup.towns}
    position: Json = {
        "boutiques": {f"C{town}": None if shop == NONE else boutique_code(shop) for town, shop in dealt.items()},
        "waves": {
            name: {"holder": _HOLDERS[part(state.holders, tile)], "side": (*SIDES, None)[part(state.sides, tile)]}
            for tile, name in enumerate(CHARACTERS)
        },
        "spring": _HOLDERS[state.spring],
        "round": state.round,
        "leader": None if state.leader == NONE else state.leader,
        "dice": {CHARACTERS[die]: part(state.dice, die) or None for die in members(state.available)},
    }
    if state.setup.solo:
        position["column"] = None if state.column == NONE else [CHARACTERS[die] for die in top_first(state.column)]
    position["players"] = [_write_player(state, seat) for seat in (0, 1)]
    if state.in_turn():
        position["pending"] = pending.write(state)
    return position


def read(setup: Setup, fields: dict[str, Field]) -> TokaidoState:
    state = opening(setup)
    state.round = fields["round"].integer(1, _VERY_MANY, default=1)
    state.leader = NONE if _is_null(fields["leader"]) else fields["leader"].integer(0, 1, default=0)
    state.spring = read_holder(fields["spring"])
    if state.is_automa(state.spring):
        fields["spring"].reject('0 or "board", since Automa never holds the Hot Spring token')
    in_turn = fields["pending"].given
    decided = _read_boutiques(state, fields["boutiques"]) + _read_waves(state, fields["waves"])
    decided.append((fields["leader"], state.leader != NONE))
    decided += _read_dice(state, fields["dice"], fields["column"], in_turn)
    _check_order(decided, state.available != constants.ALL_DICE)
    wares = _read_players(state, fields["players"])

    dice_left = count_bits(state.available) + in_turn
    state.mover = max(state.leader, 0) ^ (dice_left == 2)
    if in_turn:
        pending.read(state, fields["pending"])
    elif (seat := trading.overloaded(state)) != NONE:
        held, limit = row_total(state.player(seat).wares), trading.ware_limit(state, seat)
        wares[seat].fail(
            f"adds up to {held}; this Merchant may carry at most {limit}.",
            plainly=f"That would make {held} wares, and this Merchant may carry {limit} at most. "
            "Lower another ware first.",
        )
    elif state.dice == 0 and scoring.end_is_triggered(state):
        state.available = 0
        state.ask(constants.ENDED, OVER)
    else:
        preparing.prepare(state)
    return state


def _is_null(field: Field) -> bool:
    return field.value is None


def read_holder(field: Field) -> int:
    return field.choice([str(holder) for holder in _HOLDERS], default=constants.BOARD)


def _check_order(decided: Decided, die_taken: bool) -> None:
    for index, (field, known) in enumerate(decided):
        if known:
            continue
        if later := next((other for other, settled in decided[index:] if settled), None):
            how = "" if later.given else " by default"
            field.fail(
                f"is null, but {later.where}, which chance decides later, "
                f"has a value{how}; give both a value or make both null."
            )
        if die_taken:
            field.fail("is null, but a die has been taken; it must have a value, or `dice` must list all three.")


def _read_boutiques(state: TokaidoState, field: Field) -> Decided:
    towns = field.record(f"C{town}" for town in state.setup.towns)
    if _is_null(field):
        return [(field, False)]
    unused = list(state.setup.boutiques)
    kinds = list(dict.fromkeys(unused))
    entries = list(zip(state.setup.towns, towns.values(), strict=True))
    for town, entry in entries:
        if entry.given:
            boutique = kinds[entry.choice([boutique_code(kind) for kind in kinds])]
            if boutique not in unused:
                copies = list(state.setup.boutiques).count(boutique)
                entry.fail(f"is one {boutique_code(boutique)} too many; the game has only {copies}.")
            unused.remove(boutique)
            state.boutiques[town] = boutique
    for town, entry in entries:
        if entry.missing:
            state.boutiques[town] = unused.pop(0)
    return [(entry, not _is_null(entry)) for entry in towns.values()]


def _read_waves(state: TokaidoState, field: Field) -> Decided:
    decided: Decided = []
    for tile, entry in enumerate(field.record(CHARACTERS).values()):
        holder, side = entry.record(["holder", "side"]).values()
        state.holders = with_part(state.holders, tile, read_holder(holder))
        names = SIDES[2 * tile : 2 * tile + 2]
        if not state.setup.choose_wave_side:
            decided.append((side, not _is_null(side)))
        elif _is_null(side):
            side.reject(f"{names[0]} or {names[1]}, since with choose_wave_side chance does not decide it")
        if not _is_null(side):
            state.sides = with_part(state.sides, tile, 2 * tile + side.choice(names, default=0))
    return decided


def _read_dice(state: TokaidoState, field: Field, column: Field, in_turn: bool) -> Decided:
    listed = field.entries(CHARACTERS)
    if listed or in_turn:
        state.available = sum(1 << die for die, _ in listed)
    for die, entry in listed:
        if entry.given:
            state.dice += one(die) * pending.read_face(state.setup, die, entry)
    decided = [(entry, entry.given) for _, entry in listed] or [(field, in_turn)]
    if not state.setup.solo:
        if not column.missing:
            column.fail("applies only to a solo game; leave it out, or set the option solo.")
        return decided
    if column.given:
        state.column = column_of(*read_order(column)[:2])
    elif column.missing and all(known for _, known in decided):
        state.column = column_of(constants.PILGRIM, constants.MERCHANT)
    return [*decided, (column, state.column != NONE)]


def read_tokens(setup: Setup, field: Field) -> int:
    tokens = enumerate(field.record(CHARACTERS).values())
    return row_of(token.integer(0, part(setup.last_spaces, card), 0) for card, token in tokens)


def _read_players(state: TokaidoState, field: Field) -> list[Field]:
    """Returns the fields of each person's wares."""
    setup, records = state.setup, []
    for seat, entry in enumerate(field.padded(2, why="one for each seat")):
        player = state.player(seat)
        fields = entry.record([*CHARACTERS, *(["tokens"] if state.is_automa(seat) else _BOARDS)])
        records.append(fields)
        for character, name in enumerate(CHARACTERS):
            if fields[name].given:
                player.places = with_part(player.places, character, read_standing(setup, character, fields[name]))
        if state.is_automa(seat):
            player.tokens = read_tokens(setup, fields["tokens"])
        else:
            _read_counts(state, player, fields)
            _read_paintings(setup, seat, player, fields)
    check_standing(setup, [state.green.places, state.purple.places], records)
    return [fields["wares"] for fields in records if "wares" in fields]


def _read_counts(state: TokaidoState, player: Player, fields: dict[str, Field]) -> None:
    setup = state.setup
    player.temple = fields["temple"].integer(setup.first_temple, setup.last_temple, setup.first_temple)
    player.garden = fields["garden"].integer(setup.first_garden, setup.last_garden, setup.first_garden)
    player.slabs = fields["slabs"].integer(0, setup.last_slab(), 0)
    player.coins = fields["coins"].integer(0, _VERY_MANY, 0)
    if player.coins >= setup.slab_price and player.slabs < setup.last_slab():
        fields["coins"].reject(
            f"below {setup.slab_price} until there are {setup.last_slab()} slabs, since so many turn into one"
        )
    for ware, entry in fields["wares"].entries(WARES):
        count = entry.integer(0, part(setup.wares, ware), 0)
        if count > part(state.bag(), ware):
            entry.reject(
                f"at most {part(state.bag(), ware)}, "
                f"since the other player has the rest of the {part(setup.wares, ware)}"
            )
        player.wares += count * one(ware)


def _read_paintings(setup: Setup, seat: int, player: Player, fields: dict[str, Field]) -> None:
    whole, mix = setup.last_gift(), setup.paintings[seat]
    player.given = fields["given"].integer(0, whole, 0)
    rest = [part(mix, symbol) for symbol in range(constants.SYMBOLS)]

    def use(symbol: int, count: int, field: Field) -> int:
        if count > rest[symbol]:
            owned = f"{COLOURS[seat]} has only {part(mix, symbol)}, face up and down together"
            field.fail(f"makes too many {SYMBOLS[symbol]} paintings; {owned}.")
        rest[symbol] -= count
        return count

    for item in fields["face_up"].items(most=whole):
        symbol = item.choice(SYMBOLS)
        use(symbol, 1, item)
        player.turn_up(symbol)
    if fields["face_down"].given:
        counts = enumerate(fields["face_down"].record(SYMBOLS).values())
        player.face_down = row_of(use(symbol, entry.integer(0, whole, 0), entry) for symbol, entry in counts)
    else:
        hidden = [symbol for symbol, count in enumerate(rest) for _ in range(count)]
        player.face_down = sum(map(one, hidden[player.given :]))
    down = row_total(player.face_down)
    if player.given + player.shown + down != whole:
        blamed = fields["face_down" if fields["face_down"].given else "given"]
        blamed.fail(
            f"leaves {player.given} paintings given, "
            f"{player.shown} face up and {down} face down; they must total {whole}."
        )
